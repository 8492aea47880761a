"""Drawing a sample for a colleague."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QSpinBox, QWidget

from lse_app.people import tasks
from lse_app.translation import tr
from lse_app.widgets.basics import label
from lse_app.widgets.column_choice import ColumnChoice
from lse_app.widgets.dialogs import Dialog
from lse_app.widgets.files import ask_to_save, show_folder, usual_folder
from lse_app.workspace import Workspace
from lse_core.project.filters import Filter
from lse_core.workflows.sheets.samples import MOST_SENTENCES


class SampleDialog(Dialog):
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent, tr("Send a sample to a colleague"), tr("Save…"))
        self._workspace = workspace
        self._count = QSpinBox(minimum=1, maximum=MOST_SENTENCES, value=50)
        self._scope, self._format = QComboBox(), QComboBox()
        self._scope.addItem(tr("Everything ({count})", count=f"{len(workspace.project.reviews):,}"), Filter())
        if workspace.filter != Filter():
            self._scope.addItem(tr("The current filter ({count})", count=f"{len(workspace.numbers):,}"))
            self._scope.setCurrentIndex(int(workspace.narrowed))
        formats = {"lse": tr("A small project, to open in LSE Studio"), "xlsx": tr("An Excel workbook"), "csv": "CSV"}
        for suffix, title in formats.items():
            self._format.addItem(title, suffix)
        self._columns = ColumnChoice(workspace.project.reviews.column_names(), chosen=())
        self._answers = QCheckBox(tr("Show the model's answers"))
        form = QFormLayout(horizontalSpacing=16, verticalSpacing=10)
        fields = {tr("Sentences"): self._count, tr("From"): self._scope, tr("Format"): self._format}
        for title, field in (fields | {tr("Your columns"): self._columns}).items():
            field.setAccessibleName(title)
            form.addRow(label(title), field)
        form.addRow("", self._answers)
        about = tr(
            "Your colleague gets random sentences in their reviews, and never your labels. Up to half are "
            "sentences that you have labelled, so that your agreement can be measured."
        )
        self.body.addWidget(
            label(about if workspace.run else tr("Train first, so that every review has labels."), "muted", True)
        )
        self.body.addLayout(form)
        self.confirm.setEnabled(workspace.run is not None)
        self.setMinimumWidth(520)

    def accept(self) -> None:
        path, suffix = self._workspace.project.path, self._format.currentData()
        suggested = usual_folder(path) / f"{path.stem}-sample.{suffix}"
        ask_to_save(self, tr("Save the sample"), f"*.{suffix}", suggested, self._draw, replace=suffix != "lse")

    def _draw(self, out: Path) -> None:
        workspace = self._workspace
        choices = {
            "count": self._count.value(),
            "selection": workspace.filter if self._scope.currentIndex() else None,
            "answers": self._answers.isChecked(),
            "columns": self._columns.chosen(),
        }
        done = partial(_drawn, workspace, out)
        workspace.start_job(tr("Drawing a sample"), tasks.draw_sample, workspace.project.path, out, choices, done=done)
        super().accept()


def _drawn(workspace: Workspace, out: Path, count: int) -> None:
    text = tr(
        "Wrote {count} sentences to {file}. When it comes back, choose Together, Take labels from a file.",
        count=f"{count:,}",
        file=out,
    )
    workspace.announce(text, "success", (tr("Open the folder"), partial(show_folder, out)))
