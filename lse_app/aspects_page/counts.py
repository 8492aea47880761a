"""How many sentences hold a phrase: asking for the count, and putting it into words."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from lse_app.aspects_page.questions import CuratorQuery
from lse_app.translation import tr
from lse_app.workspace import Workspace
from lse_core.lexicon.findings import Count


class Counter(QObject):
    """Hit counts: estimates at once, and then exact ones from a second worker, so that typing never waits for those."""

    counted = Signal()

    def __init__(self, workspace: Workspace, parent: QObject, exact_worker: str) -> None:
        super().__init__(parent)
        self._quick = CuratorQuery(workspace, self)
        self._exact = CuratorQuery(workspace, self, exact_worker)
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


def figure_of(count: Count | None) -> str:
    return "…" if count is None else f"{count.sentences:,}" if count.exact else f"≈ {_roughly(count)}"


def _roughly(count: Count) -> str:
    return f"{round(count.sentences, 2 - len(str(count.sentences))):,}"


def sentences_found(count: Count | None) -> str:
    if count is None:
        return tr("Counting…")
    if count == Count(0, exact=False):
        return tr("Not in a sample. Searching every review…")
    if not count.exact:
        return tr("About {count} sentences, from a sample. Counting them all…", count=_roughly(count))
    if count.sentences == 0:
        return tr("Never occurs in these reviews.")
    return tr("In 1 sentence.") if count.sentences == 1 else tr("In {count} sentences.", count=f"{count.sentences:,}")
