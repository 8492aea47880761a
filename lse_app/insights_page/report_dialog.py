"""Choosing the report's reviews and language."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QComboBox, QFormLayout, QWidget

from lse_app.insights_page import tasks
from lse_app.translation import LANGUAGES, tr
from lse_app.widgets.basics import label
from lse_app.widgets.dialogs import Dialog
from lse_app.widgets.files import ask_to_save, usual_folder
from lse_app.workspace import Workspace
from lse_core.insights.analysis import Choices
from lse_core.project.filters import Filter


class ReportDialog(Dialog):
    def __init__(self, workspace: Workspace, parent: QWidget, choices: Choices | None = None) -> None:
        super().__init__(parent, tr("Report"), tr("Save…"))
        self._workspace, self._choices = workspace, choices or Choices()
        self._scope, self._language = QComboBox(), QComboBox()
        self._scope.addItem(tr("Everything ({count})", count=f"{len(workspace.project.reviews):,}"))
        if workspace.filter != Filter():
            self._scope.addItem(tr("The current filter ({count})", count=f"{len(workspace.numbers):,}"))
            self._scope.setCurrentIndex(int(workspace.narrowed))
        for code, name in LANGUAGES.items():
            self._language.addItem(name, code)
        self._language.setCurrentIndex(max(self._language.findData(QLocale().name()[:2]), 0))
        form = QFormLayout()
        for title, box in ((tr("Reviews"), self._scope), (tr("Language"), self._language)):
            box.setAccessibleName(title)
            form.addRow(title, box)
        about = tr("One web page with the findings, charts and quotes. It opens in any browser, and prints to PDF.")
        self.body.addWidget(
            label(about if workspace.run else tr("Train first, so that every review has labels."), "muted", True)
        )
        self.body.addLayout(form)
        self.confirm.setEnabled(workspace.run is not None)
        self.setMinimumWidth(440)

    def accept(self) -> None:
        path = self._workspace.project.path
        ask_to_save(self, tr("Report"), "HTML (*.html)", usual_folder(path) / f"{path.stem}.html", self._write)

    def _write(self, out: Path) -> None:
        workspace = self._workspace
        selection = workspace.filter if self._scope.currentIndex() else Filter()
        arguments = (workspace.project.path, out, selection, self._language.currentData(), self._choices)
        workspace.start_job(tr("Writing the report"), tasks.report, *arguments, done=partial(_written, workspace, out))
        super().accept()


def _written(workspace: Workspace, out: Path, _: int) -> None:
    show = partial(QDesktopServices.openUrl, QUrl.fromLocalFile(str(out)))
    workspace.announce(tr("Wrote the report to {file}.", file=out), "success", (tr("Open it"), show))
