"""Asking the workers about the reviews, without keeping the window waiting."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject

from lse_app.aspects_page.tasks import ask_curator
from lse_app.workspace import Workspace


class CuratorQuery:
    """Calls a method of `Curator`. Asking again withdraws the last question."""

    def __init__(self, workspace: Workspace, owner: QObject, worker: str = "terms") -> None:
        self._path = workspace.project.path
        self._worker = workspace.worker(worker)
        self.query = workspace.query(owner)

    def ask(self, method: str, *arguments: object, done: Callable[[Any], object]) -> None:
        self.query.ask(self._worker, ask_curator, self._path, method, *arguments, done=done)
