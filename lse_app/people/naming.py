"""The name that labels bear. It is asked for once, and never taken from the computer's account."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from lse_app.shell.preferences import Preferences
from lse_app.translation import tr
from lse_app.widgets.basics import label
from lse_app.widgets.prompt import Prompt
from lse_app.workspace import Workspace
from lse_core.labels.people import checked_person


class Naming(QObject):
    def __init__(self, workspace: Workspace, preferences: Preferences, window: QWidget) -> None:
        super().__init__(workspace)
        self._workspace, self._preferences, self._window = workspace, preferences, window
        workspace.project.corrections.author = preferences.name
        workspace.corrected.connect(self._sign)

    def ask(self, then: Callable[[], object] = lambda: None) -> None:
        self._preferences.asked_for_name = True
        prompt = Prompt(self._window, tr("Your name"), tr("Save"), self._preferences.name, self._take)
        about = tr("It goes with each label that you give, so that colleagues can tell whose it is.")
        prompt.body.insertWidget(0, label(about, "muted", wrap=True))
        prompt.accepted.connect(then)
        prompt.open()

    def require(self, then: Callable[[], object]) -> None:
        """For work in which labels are told apart by name."""
        if self._preferences.name:
            self._workspace.project.curation.claim(self._preferences.name)
            then()
        else:
            self.ask(then)

    def _take(self, name: str) -> None:
        name, project = checked_person(name), self._workspace.project
        project.curation.claim(name)
        project.corrections.author = self._preferences.name = name
        self._workspace.retracted.emit(_offer())
        self._workspace.labels_changed.emit()

    def _sign(self) -> None:
        """No dialog comes between her and the next key."""
        if self._preferences.name:
            self._workspace.project.curation.claim(self._preferences.name)
        elif not self._preferences.asked_for_name:
            self._preferences.asked_for_name = True
            self._workspace.announce(_offer(), "info", (tr("Add my name…"), self.ask))


def _offer() -> str:
    return tr("Put your name to your labels? Colleagues can then tell whose they are.")
