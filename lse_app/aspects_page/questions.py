"""Asking the workers about the reviews, without keeping the window waiting."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QObject, Signal

from lse_app.aspects_page.tasks import ask_curator
from lse_app.workspace import Workspace
from lse_core.lexicon.findings import Count


class Question:
    """Calls a method of `Curator`. Asking again withdraws the last question."""

    def __init__(self, workspace: Workspace, owner: QObject, worker: str = "terms") -> None:
        self._path = workspace.project.path
        self._worker = workspace.worker(worker)
        self.query = workspace.query(owner)

    def ask(self, method: str, *arguments: object, done: Callable[[Any], object]) -> None:
        self.query.run(
            lambda progress: self._worker.call(ask_curator, self._path, method, *arguments, progress=progress), done
        )


class Counter(QObject):
    """Hit counts: estimates at once, and then exact ones from a second worker, so that typing never waits for those."""

    counted = Signal()

    def __init__(self, workspace: Workspace, parent: QObject, exact_worker: str) -> None:
        super().__init__(parent)
        self._quick = Question(workspace, self)
        self._exact = Question(workspace, self, exact_worker)
        self._known: dict[tuple[str, ...], dict[str, Count]] = {}  # by exclusions, then by term
        self._asked: tuple[tuple[str, ...], tuple[str, ...]] = ((), ())
        workspace.reviews_changed.connect(self._forget)

    def get(self, term: str) -> Count | None:
        return self._known.get(self._asked[1], {}).get(term)

    def count(self, terms: Sequence[str], exclusions: Sequence[str] = ()) -> None:
        asked = tuple(terms), tuple(exclusions)
        if asked != self._asked:
            self._asked = asked
            self._quick.query.cancel()
            self._exact.query.cancel()
            self._ask()

    def _ask(self) -> None:
        terms, exclusions = self._asked
        counts = {term: self.get(term) for term in terms}
        if missing := [term for term, count in counts.items() if count is None]:
            self._quick.ask("count", missing, exclusions, done=self._answered)
        elif estimated := [term for term, count in counts.items() if count and not count.exact]:
            self._exact.ask("count_exactly", estimated, exclusions, done=self._answered)

    def _answered(self, counts: dict[str, Count]) -> None:
        self._known.setdefault(self._asked[1], {}).update(counts)
        self._ask()
        self.counted.emit()

    def _forget(self) -> None:
        self._known.clear()
        self.count(())
