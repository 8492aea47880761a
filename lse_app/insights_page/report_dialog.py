"""Her report: its title, conclusions, sections, quotes and names, which are kept, and its reviews and language."""

from dataclasses import fields, replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QGridLayout,
    QLineEdit,
    QListWidget,
    QPlainTextEdit,
    QTabWidget,
    QWidget,
)

from lse_app.insights_page import tasks
from lse_app.translation import LANGUAGES, tr, translate
from lse_app.widgets.basics import Button, column, frame, label, row, stretched
from lse_app.widgets.dialogs import Dialog
from lse_app.widgets.files import ask_to_save, usual_folder
from lse_app.widgets.panels import scrolling
from lse_app.workspace import Workspace
from lse_core.export.report_contents import long_group_names, pinned_quotes, section_titles
from lse_core.project.filters import Filter
from lse_core.project.report_plan import ReportPlan

_MARGINS = (0, 12, 0, 0)


class ReportDialog(Dialog):
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent, tr("Report"), tr("Save…"), cancellable=False)
        self._workspace = workspace
        self._plan = workspace.project.curation.report_plan()
        self._short_names: dict[str, QLineEdit] = {}
        tabs = QTabWidget()
        tabs.addTab(self._contents_tab(), tr("Contents"))
        tabs.addTab(self._quotes_tab(), tr("Pinned quotes"))
        tabs.addTab(self._names_tab(), tr("Short names"))
        self.body.addWidget(tabs, 1)
        self._scope, self._language, self._format = QComboBox(), QComboBox(), QComboBox()
        self._scope.addItem(tr("Everything ({count})", count=f"{len(workspace.project.reviews):,}"))
        if workspace.filter != Filter():
            self._scope.addItem(tr("The current filter ({count})", count=f"{len(workspace.numbers):,}"))
            self._scope.setCurrentIndex(int(workspace.narrowed))
        for code, name in LANGUAGES.items():
            self._language.addItem(name, code)
        self._language.setCurrentIndex(max(self._language.findData(QLocale().name()[:2]), 0))
        self._format.addItems(["HTML", "PDF"])
        choosing = row(margins=_MARGINS)
        for title, box in (
            (tr("Reviews"), self._scope),
            (tr("Language"), self._language),
            (tr("Format"), self._format),
        ):
            box.setAccessibleName(title)
            choosing.addLayout(stretched(row(label(title, "section"), box, 8), 0, 1))
        self.body.addLayout(choosing)
        kept = tr("What you write here is kept in the project.")
        self.footer.insertWidget(
            0, label(kept if workspace.run else tr("Train first, so that every review has labels."), "muted")
        )
        self.footer.insertWidget(2, Button(tr("Close"), self.reject))
        self.confirm.setEnabled(workspace.run is not None)
        self.resize(min(740, parent.window().width() - 40), min(560, parent.window().height() - 30))
        self._title.setFocus()

    def _contents_tab(self) -> QWidget:
        self._title = QLineEdit(self._plan.title, placeholderText=self._workspace.project.path.stem)
        self._conclusions = QPlainTextEdit(self._plan.conclusions, tabChangesFocus=True)
        self._conclusions.setPlaceholderText(tr("What should be done? This opens the report."))
        parts = column(spacing=6, margins=_MARGINS)
        for title, field in ((tr("Title"), self._title), (tr("Conclusions"), self._conclusions)):
            field.setAccessibleName(title)
            parts.addWidget(label(title, "section"))
            parts.addWidget(field)
        self._sections = {key: QCheckBox(translate(title)) for key, title in section_titles().items()}
        grid = QGridLayout()
        for place, (key, box) in enumerate(self._sections.items()):
            box.setChecked(key not in self._plan.left_out)
            grid.addWidget(box, *divmod(place, 3))
        parts.addWidget(label(tr("Sections"), "section"))
        parts.addLayout(grid)
        return frame(parts)

    def _quotes_tab(self) -> QWidget:
        self._spans = list(self._plan.quotes)
        self._quotes = QListWidget()
        self._quotes.setWordWrap(True)
        self._quotes.setAlternatingRowColors(True)
        self._quotes.setAccessibleName(tr("Pinned quotes"))
        self._quotes.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._quotes.addItems([quote.text for quote in pinned_quotes(self._workspace.project, self._spans)])
        self._quotes.setCurrentRow(0)
        hint = label(
            tr("Press P on a sentence in the reader to pin it. A report shows those from its own reviews."),
            "muted",
            True,
        )
        return frame(column(stretched(row(hint, Button(tr("Unpin"), self._unpin)), 1), self._quotes, margins=_MARGINS))

    def _unpin(self) -> None:
        if (place := self._quotes.currentRow()) >= 0:
            self._quotes.takeItem(place)
            del self._spans[place]

    def _names_tab(self) -> QWidget:
        self._names = column(spacing=10)
        project = self._workspace.project
        self._workspace.query(self).run(lambda _: long_group_names(project), self._list_names)
        hint = label(
            tr("Products, branches and versions with long names are listed here, to be shortened."), "muted", True
        )
        return frame(stretched(column(hint, scrolling(frame(column(self._names, None))), margins=_MARGINS), 0, 1))

    def _list_names(self, values: list[str]) -> None:
        for value in dict.fromkeys([*self._plan.short_names, *values]):
            field = QLineEdit(self._plan.short_names.get(value, ""), placeholderText=tr("Short name"))
            field.setAccessibleName(value)
            self._short_names[value] = field
            self._names.addLayout(column(label(value, wrap=True), field, spacing=3))

    def _keep(self) -> None:
        """Only what she has changed here, since another window may have changed the rest."""
        plan = ReportPlan(
            self._title.text(),
            self._conclusions.toPlainText(),
            frozenset(key for key, box in self._sections.items() if not box.isChecked()),
            tuple(self._spans),
            {**self._plan.short_names, **{value: field.text() for value, field in self._short_names.items()}},
        )
        plan = ReportPlan.from_json(plan.to_json())
        names = [each.name for each in fields(plan) if getattr(plan, each.name) != getattr(self._plan, each.name)]
        if names:
            edit = partial(replace, **{name: getattr(plan, name) for name in names})
            self._workspace.curate(tr("Edit the report"), self._workspace.project.curation.edit_report_plan, edit)
        self._plan = plan

    def reject(self) -> None:
        try:
            self._keep()
        finally:
            super().reject()

    def accept(self) -> None:
        self._keep()
        path, kind = self._workspace.project.path, self._format.currentText()
        suggested = usual_folder(path) / f"{path.stem}.{kind.lower()}"
        ask_to_save(self, tr("Report"), f"{kind} (*{suggested.suffix})", suggested, self._write)

    def _write(self, out: Path) -> None:
        workspace = self._workspace
        selection = workspace.filter if self._scope.currentIndex() else Filter()
        arguments = (workspace.project.path, out, selection, self._language.currentData())
        workspace.start_job(tr("Writing the report"), tasks.report, *arguments, done=partial(_written, workspace, out))
        super().accept()


def _written(workspace: Workspace, out: Path, _: int) -> None:
    show = partial(QDesktopServices.openUrl, QUrl.fromLocalFile(str(out)))
    workspace.announce(tr("Wrote the report to {file}.", file=out), "success", (tr("Open it"), show))
