"""From files to a trained project in one dialog."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QTabWidget, QWidget

from lse_app.background import tasks
from lse_app.background.queries import Background
from lse_app.theme.current import theme
from lse_app.theme.icons import icon
from lse_app.transfer.account import announce_import
from lse_app.transfer.file_preview import FilePreview
from lse_app.transfer.removing import record_import
from lse_app.translation import tr, translate
from lse_app.widgets.basics import Button, ElidedLabel, column, label, literal, row
from lse_app.widgets.dialogs import Dialog
from lse_app.widgets.files import ask_to_save, new_project_path
from lse_app.widgets.panels import Notice
from lse_app.widgets.starters import starter_titles
from lse_app.workspace import Workspace
from lse_core.reviews.options import ImportOptions
from lse_core.support.messages import UserError
from lse_core.workflows.aspects import AUTO
from lse_core.workflows.import_report import ImportReport


class ImportDialog(Dialog):
    def __init__(
        self,
        window: QWidget,
        files: list[Path],
        current: Callable[[], Workspace | None],
        create_project: Callable[[Path], Workspace | None],
        ended: Callable[[], None],
    ) -> None:
        """Without a `current` workspace, a project is created. `ended` is called however the import ends."""
        title = tr("Import {file}", file=files[0].name[:60]) if len(files) == 1 else tr("Import reviews")
        super().__init__(window, title, tr("Import"))
        self._window, self._current, self._create_project, self._ended = window, current, create_project, ended
        workspace = current()
        self._background = Background()
        self._has_aspects = bool(workspace and workspace.lexicon.aspects)
        self._new_path = new_project_path(files[0].stem)
        self.previews = [FilePreview(path, self._background) for path in files]
        self._tabs = QTabWidget(tabBarAutoHide=True)
        for preview in self.previews:
            preview.setContentsMargins(0, 8 if len(files) > 1 else 0, 0, 0)
            preview.changed.connect(self._compare)
            self._tabs.addTab(preview, literal(preview.path.name))
        self._notice = Notice()
        self.body.addWidget(self._tabs, 1)
        self.body.addWidget(self._notice)
        self._comparing = self._background.query(self)
        self.outlook = label(wrap=True)
        self.as_new = QCheckBox(tr("They are other reviews: add them all"))
        self.as_new.toggled.connect(lambda ticked: self.outlook.setEnabled(not ticked))
        self.as_new.hide()
        self.outlook.setVisible(bool(workspace and len(workspace.project.reviews)))
        self.body.addLayout(column(self.outlook, self.as_new, spacing=4))
        self._starter = QComboBox(maxVisibleItems=20)
        self._starter.setAccessibleName(tr("Aspects"))
        self._starter.addItem(tr("Propose from the reviews"), AUTO)
        for name, starter in starter_titles().items():
            self._starter.addItem(starter, name)
        self._starter.addItem(tr("I will write my own"), None)
        self._starter.currentIndexChanged.connect(self._show_readiness)
        self._place = ElidedLabel(str(self._new_path), "muted")
        if not self._has_aspects:
            self.footer.insertLayout(0, row(label(tr("Aspects"), "section"), self._starter, 12))
        self._has_model = bool(workspace and workspace.run and workspace.run.has_model and self._has_aspects)
        self._labelling = QComboBox()
        self._labelling.setAccessibleName(tr("Labels"))
        self._labelling.addItem(tr("Use the current model: earlier labels stay"), False)
        self._labelling.addItem(tr("Train again: earlier labels may change"), True)
        self._labelling.currentIndexChanged.connect(self._show_readiness)
        if self._has_model:
            self.footer.insertLayout(0, row(label(tr("Labels"), "section"), self._labelling, 12))
        if workspace is None:
            change = Button(tr("Change…"), self._ask_for_place, "link")
            self.footer.insertLayout(1, row(label(tr("Project"), "section"), self._place, change))
        self.resize(min(1000, window.width() - 40), min(660, window.height() - 30))
        self.finished.connect(lambda: self._background.close())
        self._show_readiness()

    @property
    def comparing(self) -> bool:
        return self._comparing.busy

    def _compare(self) -> None:
        """With the reviews that the project has, so that she sees what would be updated before it is."""
        workspace = self._current()
        self._comparing.cancel()
        self.outlook.clear()
        if workspace and len(workspace.project.reviews) and all(preview.ready for preview in self.previews):
            self.outlook.setText(tr("Comparing with the project…"))
            arguments = (workspace.project.path, *self._files_and_options())
            worker = self._background.worker("preview")
            self._comparing.ask(worker, tasks.preview_import, *arguments, done=self._foresee, failed=self._foresee)
        self._show_readiness()

    def _foresee(self, total: ImportReport | UserError) -> None:
        if isinstance(total, UserError):
            self.outlook.setText(translate(total.message))
        else:
            counts = {"added": total.added, "updated": len(total.updated), "same": len(total.duplicates)}
            text = tr(
                "To add: {added}. To update: {updated}. There already: {same}.",
                **{n: f"{c:,}" for n, c in counts.items()},
            )
            self.outlook.setText(" ".join([text, *map(translate, total.updates())]))
            self.as_new.setVisible(bool(total.updated) or self.as_new.isChecked())
        self._show_readiness()

    def _files_and_options(self) -> tuple[list[Path], list[ImportOptions]]:
        return [preview.path for preview in self.previews], [preview.options for preview in self.previews]

    def _show_readiness(self) -> None:
        for place, preview in enumerate(self.previews):
            mark = ("success", theme.colours.positive) if preview.ready else ("warning", theme.colours.warning)
            self._tabs.setTabIcon(place, icon(*mark))
        self.confirm.setEnabled(all(preview.ready for preview in self.previews) and not self.comparing)
        labelled = tr("Import and train") if self._trains else tr("Import and label")
        self.confirm.setText(labelled if self._has_aspects or self._starter.currentData() else tr("Import"))

    @property
    def _trains(self) -> bool:
        return not self._has_model or self._labelling.currentData()

    def _ask_for_place(self) -> None:
        ask_to_save(self, tr("New project"), "*.lse", self._new_path, self.set_place, replace=False)

    def set_place(self, path: Path) -> None:
        self._new_path = path
        self._place.setText(str(path))

    def accept(self) -> None:
        first = self._current() is None
        workspace = self._current() or self._create_project(self._new_path)
        if workspace is None:
            refusal = tr("The project cannot be created as {file}. Choose another name or place.", file=self._new_path)
            self._notice.say(refusal, "error")
            return
        arguments = (
            workspace.project.path,
            *self._files_and_options(),
            self._starter.currentData(),
            self.as_new.isChecked(),
        )
        workspace.provisional |= first
        job = workspace.start_job(
            tr("Importing"),
            tasks.import_reviews,
            *arguments,
            done=partial(_imported, workspace, self._window, self._trains, self._has_aspects),
        )
        job.ended.connect(self._ended, Qt.ConnectionType.QueuedConnection)
        super().accept()


def _imported(
    workspace: Workspace, window: QWidget, train: bool, had_aspects: bool, reports: list[ImportReport]
) -> None:
    announce_import(workspace, window, reports)
    record_import(workspace, window, reports, had_aspects)
    if not workspace.lexicon.aspects:
        workspace.page_requested.emit("aspects")
    elif not train:
        if any(report.added for report in reports):
            workspace.label_new_reviews()
    elif any(report.added or report.updated for report in reports):
        first = workspace.run is None
        workspace.train()
        if first:
            workspace.page_requested.emit("insights")
