"""Taking labels from a file, with a preview of what they will change."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLineEdit, QWidget

from lse_app.people import tasks
from lse_app.people.wording import label_text
from lse_app.translation import tr, translate
from lse_app.widgets.basics import label, row
from lse_app.widgets.dialogs import Dialog
from lse_app.widgets.panels import Notice
from lse_app.widgets.tables import TextTable
from lse_app.workspace import Workspace
from lse_core.project.filters import Filter, View
from lse_core.support.messages import UserError
from lse_core.workflows.sheets.taking import Effect, LabelsPreview, LabelsResult

_TYPING_PAUSE_MS = 350


class TakingDialog(Dialog):
    def __init__(self, workspace: Workspace, file: Path, parent: QWidget) -> None:
        super().__init__(parent, tr("Take labels from {file}", file=file.name[:60]), tr("Take them"))
        self._workspace, self._file = workspace, file
        self._asking = workspace.query(self)
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._pause.timeout.connect(self._look)
        self.name = QLineEdit(placeholderText=tr("Your colleague's name; leave it empty if the labels are your own"))
        self.name.setAccessibleName(tr("Labelled by"))
        self.name.textEdited.connect(self._wait)
        self._summary = label(role="heading", wrap=True)
        self._notice = Notice()
        self._table = TextTable(tr("Labels in the file"))
        self.body.addLayout(row(label(tr("Labelled by")), self.name))
        for widget in (self._summary, self._notice, self._table):
            self.body.addWidget(widget)
        self.body.setStretchFactor(self._table, 1)
        self.resize(min(940, parent.width() - 40), min(560, parent.height() - 30))
        self.confirm.setEnabled(False)
        self._look()

    @property
    def _by(self) -> str | None:
        return self.name.text().strip() or None

    def _wait(self) -> None:
        self._asking.cancel()
        self.confirm.setEnabled(False)
        self._pause.start()

    def _look(self) -> None:
        self._summary.setText(tr("Reading the file…"))
        arguments = (self._workspace.project.path, self._file, self._by)
        worker = self._workspace.worker("labels")
        self._asking.ask(worker, tasks.preview_labels, *arguments, done=self._show, failed=self._refuse)

    def _refuse(self, error: UserError) -> None:
        self._summary.setText(tr("Nothing can be taken."))
        self._notice.say(translate(error.message), "error")
        self._table.fill([], [])

    def _show(self, preview: LabelsPreview) -> None:
        if preview.author and not self.name.isModified():
            self.name.setText(preview.author)
        counts, aspects = preview.counts, self._workspace.lexicon.aspects
        self._summary.setText(
            tr(
                "{total} labels by {name}. Agree: {agree}. Change what is shown: {change}. "
                "Conflicts to decide: {conflict}.",
                total=f"{sum(counts.values()):,}",
                name=preview.author or tr("you"),
                agree=f"{counts[Effect.AGREES]:,}",
                change=f"{counts[Effect.CHANGES]:,}",
                conflict=f"{counts[Effect.CONFLICTS]:,}",
            )
        )
        notes = " ".join(map(translate, preview.notes))
        self._notice.say(notes) if notes else self._notice.clear()
        effects = {Effect.CONFLICTS: tr("Conflict"), Effect.CHANGES: tr("Changes"), Effect.AGREES: tr("Agrees")}
        self._table.fill(
            [tr("Effect"), tr("Shown now"), tr("In the file"), tr("Sentence")],
            [
                [effects[each.effect], label_text(each.shown, aspects), label_text(each.given, aspects), each.text]
                for each in preview.labels
            ],
        )
        self.confirm.setEnabled(any(counts.values()))

    def accept(self) -> None:
        workspace = self._workspace
        arguments = (workspace.project.path, self._file, self._by)
        workspace.start_job(tr("Taking labels"), tasks.import_labels, *arguments, done=partial(_taken, workspace))
        super().accept()


def _taken(workspace: Workspace, result: LabelsResult) -> None:
    if result.edit is not None:
        workspace.record_correction(tr("Take labels"), result.edit)
    text = tr("Labels taken: {count}.", count=f"{result.taken:,}")
    if result.conflicts:
        decide = (tr("Decide them"), partial(workspace.show_reviews, Filter(view=View.CONFLICTS)))
        workspace.announce(f"{text} {tr('Conflicts: {count}.', count=f'{result.conflicts:,}')}", "success", decide)
    else:
        workspace.announce(text, "success")
