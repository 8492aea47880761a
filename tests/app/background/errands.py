"""Functions for workers to run."""

import os
import sys
import time

from lse_app.background import tasks
from lse_core.support.messages import UserError
from lse_core.support.progress import Progress


def count(total, progress):
    progress.stage("Counting", total)
    for step in range(total):
        progress.point("Squares", step, step**2)
        progress.advance()
    return os.getpid(), "PySide6" in sys.modules


def linger(listening, progress):
    progress.stage(str(os.getpid()))
    while True:
        time.sleep(0.01)
        if listening:
            progress.advance()


def refuse(progress):
    raise UserError("Row {row} is wrong.", row=7)


def fail(progress):
    raise KeyError("a bug")


def crash(progress):
    os._exit(9)


def compile_and_linger(progress):
    from lse_core.support.compiled import kernel

    namespace = {}
    exec("def double(number): return 2 * number", namespace)  # with no file, so it is never found compiled
    kernel(namespace["double"])(21)
    linger(False, progress)


class _Stalling(Progress):
    def __init__(self, progress):
        self._progress = progress

    def stage(self, name, total=0):
        linger(True, self._progress)


def train_until_cancelled(path, progress):
    """A real training that has begun its run, and cannot finish before a slow machine gets to click Cancel."""
    tasks.train(path, _Stalling(progress))
