"""The themes of the last few filters, found in a worker and counted again after each edit."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QObject, Signal

from lse_app.discovery import tasks
from lse_app.translation import translate
from lse_app.workspace import Workspace
from lse_core.discovery.themes.rules import Theme
from lse_core.insights.themes import ThemeFindings
from lse_core.project.filters import Filter
from lse_core.support.messages import UserError
from lse_core.support.progress import Progress

_REMEMBERED = 4  # filters


def finder_of(workspace: Workspace) -> "ThemeFinder":
    return workspace.findChild(ThemeFinder) or ThemeFinder(workspace)


class ThemeFinder(QObject):
    changed = Signal()
    progressed = Signal(str, int, int)  # the stage, its steps done, and all of them or 0
    pointed_at = Signal(object)  # the Theme to show, or None for the list

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.selection = Filter()
        self.stopped = False  # by the analyst, or by `refusal`
        self.refusal = ""
        self._workspace = workspace
        self._query = workspace.query(self)
        self._found: dict[Filter, ThemeFindings] = {}
        self._current: set[Filter] = set()  # counted since the last edit
        self._overtaken = False  # by an edit, while the worker was busy
        workspace.run_changed.connect(self._forget)
        workspace.labels_changed.connect(self._outdate)

    @property
    def findings(self) -> ThemeFindings | None:
        """Of `selection`. While they are counted again, the earlier counts."""
        return self._found.get(self.selection)

    @property
    def widest(self) -> ThemeFindings | None:
        return max(self._found.values(), key=lambda findings: findings.reviews, default=None)

    @property
    def busy(self) -> bool:
        return self._query.busy

    def turn_to(self, selection: Filter) -> None:
        """A search that she has cancelled stays cancelled until she turns to another filter."""
        if selection != self.selection:
            self._query.cancel()
            self.selection, self.stopped = selection, False
        if selection not in self._current and not self.busy and not self.stopped:
            self.start()
        else:
            self.changed.emit()

    def start(self) -> None:
        self.stopped, self.refusal, self._overtaken = False, "", False
        worker, path = self._workspace.worker("themes"), self._workspace.project.path
        task: Callable[..., ThemeFindings] = tasks.recount if self.findings else tasks.find
        argument = self.findings or self.selection
        self._query.run(
            lambda ticket: worker.call(task, path, argument, progress=_FinderRelay(ticket, self)),
            self._take,
            self._refused,
        )
        self.changed.emit()

    def show_all(self, selected: Theme | None = None) -> None:
        """Turn the window to the list of themes."""
        self._workspace.page_requested.emit("insights")
        self.pointed_at.emit(selected)

    def cancel(self) -> None:
        self._query.cancel()
        self.stopped = True
        self.changed.emit()

    def _take(self, findings: ThemeFindings) -> None:
        findings.speed_up(self._workspace.project)
        self._found.pop(self.selection, None)
        self._found = dict(list(self._found.items())[1 - _REMEMBERED :]) | {self.selection: findings}
        if self._overtaken:
            self.start()
        else:
            self._current = (self._current | {self.selection}) & self._found.keys()
            self.changed.emit()

    def _refused(self, error: UserError) -> None:
        self._found.pop(self.selection, None)
        self.refusal = translate(error.message)
        self.cancel()

    def _outdate(self) -> None:
        """A first search goes on, and is counted again when it is done."""
        self._current.clear()
        self._overtaken = True
        if self.findings:
            self._query.cancel()

    def _forget(self) -> None:
        self._query.cancel()
        self._found, self._current, self.stopped = {}, set(), False


class _FinderRelay(Progress):
    def __init__(self, ticket: Progress, finder: ThemeFinder) -> None:
        self._ticket, self._finder = ticket, finder
        self._name, self._done, self._total = "", 0, 0

    def stage(self, name: str, total: int = 0) -> None:
        self._name, self._done, self._total = name, 0, total
        self.advance(0)

    def advance(self, steps: int = 1) -> None:
        self._ticket.advance()
        self._done += steps
        with suppress(RuntimeError):  # the project was closed meanwhile
            self._finder.progressed.emit(self._name, self._done, self._total)
