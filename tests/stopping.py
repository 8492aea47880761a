"""Cancelling a job at a chosen moment."""

from lse_core.support.progress import Cancelled, Progress


class CancelIn(Progress):
    """Cancels at the first step of the stage with this name."""

    def __init__(self, stage):
        self._wanted, self._current = stage, None

    def stage(self, name, total=0):
        self._current = name

    def advance(self, steps=1):
        if self._current == self._wanted:
            raise Cancelled
