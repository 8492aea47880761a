"""When a project cannot be saved where it is: saying so, and saving it elsewhere."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from lse_app.translation import tr
from lse_app.widgets.basics import Button
from lse_app.widgets.dialogs import tell
from lse_app.widgets.files import ask_to_save, new_project_path, project_filter
from lse_app.workspace import Workspace


def is_in_trash(path: Path) -> bool:
    return any(part.startswith(".Trash") for part in path.parts) or "Trash/files/" in path.as_posix()


def save_elsewhere(parent: QWidget, workspace: Workspace, then: Callable[[], object] = lambda: None) -> None:
    def save(path: Path) -> None:
        workspace.continue_in(path)
        then()

    suggested = new_project_path(workspace.project.path.stem)
    ask_to_save(parent, tr("Save elsewhere"), project_filter(), suggested, save, replace=False)


def ask_before_losing(parent: QWidget, workspace: Workspace, leave: Callable[[], object]) -> None:
    text = tr(
        "{file} has been deleted, replaced or moved to another disk. This window may hold the only copy of your work.",
        file=workspace.project.path.name,
    )
    if not workspace.lost:
        text = tr("A note that you typed could not be saved in {file}.", file=workspace.project.path.name)
    dialog = tell(parent, tr("Save the project elsewhere?"), text, tr("Save elsewhere…"), cancellable=True)
    dialog.accepted.connect(lambda: save_elsewhere(parent, workspace, leave))

    def discard() -> None:
        dialog.reject()
        leave()

    dialog.footer.insertWidget(0, Button(tr("Close without saving"), discard))
