"""Asking before reviews are removed for good, or an import is undone."""

from collections.abc import Callable, Sequence

import numpy as np
from PySide6.QtWidgets import QWidget

from lse_app.background import tasks
from lse_app.translation import tr, translate
from lse_app.widgets.dialogs import tell
from lse_app.workspace import Workspace
from lse_core.lexicon.aspects import Lexicon
from lse_core.project.filters import Filter
from lse_core.project.history import Step
from lse_core.workflows.import_report import ImportReport
from lse_core.workflows.removing import Removal, removal_of


def ask_to_remove(workspace: Workspace, parent: QWidget, numbers: np.ndarray, title: str) -> None:
    def removed(removal: Removal) -> None:
        if not len(workspace.numbers):
            workspace.set_filter(Filter())
        text = tr("Reviews removed: {count}.", count=f"{len(removal.numbers):,}")
        workspace.announce(text, "success")

    def remove() -> None:
        was_training = _stop_training(workspace)
        workspace.start_job(tr("Removing reviews"), tasks.remove, workspace.project.path, numbers, done=removed)
        if was_training and len(numbers) < len(workspace.project.reviews):
            workspace.train()  # afresh, without them

    if len(numbers):
        lines = list(map(translate, removal_of(workspace.project, numbers).consequences()))
        _ask(parent, title, [*lines, tr("This cannot be undone.")], tr("Remove"), remove)


def record_import(workspace: Workspace, parent: QWidget, reports: list[ImportReport], had_aspects: bool) -> None:
    """Make it the step that Undo takes back."""
    project, updated = workspace.project, sum(len(report.updated) for report in reports)

    def undone(_: object) -> None:
        workspace.history.drop(step)
        if not had_aspects and not len(project.reviews):
            project.aspects.replace_all(Lexicon())  # they came with the reviews
        workspace.history_changed.emit()
        workspace.set_filter(Filter())
        workspace.reload()
        workspace.announce(tr("The import has been undone."), "success")

    def undo() -> None:
        _stop_training(workspace)
        job = workspace.start_job(tr("Undoing the import"), tasks.undo_import, project.path, reports, done=undone)
        workspace.undoing_import = True
        job.ended.connect(lambda: setattr(workspace, "undoing_import", False))

    def ask() -> None:
        if workspace.undoing_import:
            return
        numbers = [project.reviews.of_source(report.source) for report in reports if report.source]
        lines = [tr("Updated reviews that go back to what they were: {count}.", count=f"{updated:,}")] * bool(updated)
        if numbers:
            lines += map(translate, removal_of(project, np.concatenate(numbers)).consequences(undoing=True))
        _ask(parent, tr("Undo the import?"), [*lines, tr("To redo it, import again.")], tr("Undo the import"), undo)

    step = Step(tr("Import"), None, ask)
    if updated or any(report.added for report in reports):
        workspace.history.record(step)
        workspace.history_changed.emit()


def _stop_training(workspace: Workspace) -> bool:
    if training := workspace.training:
        workspace.jobs.cancel(training)
    return training is not None


def _ask(parent: QWidget, title: str, lines: Sequence[str], confirm: str, act: Callable[[], object]) -> None:
    dialog = tell(parent, title, "\n\n".join(lines), confirm, cancellable=True)
    dialog.prefer_cancel()
    dialog.accepted.connect(act)
