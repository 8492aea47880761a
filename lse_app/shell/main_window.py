"""The main window: it opens and closes projects, and holds the welcome page or a project's pages."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QGridLayout, QMainWindow, QWidget

from lse_app.background import tasks
from lse_app.page import Page
from lse_app.people.menu import begin_sample
from lse_app.people.naming import Naming
from lse_app.shell.encoder import ask_for_encoder
from lse_app.shell.menus import fill_menu_bar
from lse_app.shell.notices import Notices
from lse_app.shell.preferences import Preferences
from lse_app.shell.project_view import ProjectView
from lse_app.shell.rescue import ask_before_losing, is_in_trash, save_elsewhere
from lse_app.shell.welcome import Welcome
from lse_app.theme.current import theme
from lse_app.theme.icons import icon
from lse_app.translation import has_chinese_font, install_language, system_language, tr, translate
from lse_app.widgets.basics import column, frame
from lse_app.widgets.dialogs import tell
from lse_app.widgets.files import (
    ask_to_open,
    ask_to_open_several,
    ask_to_save,
    demo_folder,
    new_project_path,
    project_filter,
)
from lse_app.widgets.panels import Action
from lse_app.workspace import Workspace
from lse_core.project.project import Project
from lse_core.reviews.options import SUFFIXES
from lse_core.support.messages import UserError
from lse_core.support.saving import make_folder

_FRAME = QSize(16, 56)  # room for the title bar and borders, which have no size until the window is shown


class MainWindow(QMainWindow):
    naming: Naming  # while a project is open

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.preferences = preferences
        self.workspace: Workspace | None = None
        self.content = QWidget()
        theme.apply(preferences.theme)
        install_language(preferences.language)
        self.notices = Notices()
        self._layout = column(self.content)
        layers = QGridLayout()
        layers.setContentsMargins(0, 0, 0, 0)
        layers.addWidget(frame(self._layout), 0, 0)
        layers.addWidget(self.notices, 0, 0, Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignLeft)
        self.setCentralWidget(frame(layers))
        self.setWindowIcon(icon("logo", ""))
        self.setAcceptDrops(True)
        if not self.restoreGeometry(preferences.geometry):
            self.resize((self.screen().availableSize() - _FRAME).boundedTo(QSize(1400, 860)))
        self._rebuild()
        if not has_chinese_font():
            fix = "sudo apt install fonts-noto-cjk"
            missing = tr("Chinese cannot be shown without a Chinese font. On Debian or Ubuntu, run: {fix}", fix=fix)
            self.announce(missing, "warning")

    def announce(self, text: str, tone: str = "info", actions: tuple[Action, ...] = ()) -> None:
        self.notices.add(text, tone, actions)

    def complain(self, error: UserError) -> None:
        if self.workspace:
            self.workspace.complain(error)
        else:
            self.announce(translate(error.message), "error")

    # The view

    def show_page(self, name: str) -> Page:
        assert isinstance(self.content, ProjectView)
        return self.content.show_page(name)

    def start_search(self) -> None:
        self.show_page("reviews").start_search()  # type: ignore[attr-defined]

    def set_theme(self, choice: str) -> None:
        self.preferences.theme = choice
        theme.apply(choice)

    def set_language(self, choice: str) -> None:
        self.preferences.language = choice
        install_language(choice)
        self.notices.clear()
        self._rebuild(self.content.page_name if isinstance(self.content, ProjectView) else "reviews")

    def _rebuild(self, page: str = "reviews") -> None:
        self._drop_content()
        workspace = self.workspace
        self.content = ProjectView(workspace, self.export) if workspace else Welcome(self)
        self._layout.addWidget(self.content)
        self._show_title()
        fill_menu_bar(self)
        if workspace:
            self.show_page(page)

    def _show_title(self) -> None:
        self.setWindowTitle(f"{self.workspace.project.path.stem} – LSE Studio" if self.workspace else "LSE Studio")

    def _drop_content(self) -> None:
        self.content.hide()
        self._layout.removeWidget(self.content)
        self.content.deleteLater()

    # Projects

    def open_project(self, path: Path) -> None:
        self.when_idle(partial(self._switch, Project.open, path))

    def create_project(self, path: Path) -> Workspace | None:
        def create(path: Path) -> Project:
            make_folder(path.parent)
            return Project.create(path)

        return self._switch(create, path)

    def open_demo(self, language: str) -> None:
        from lse_core.workflows.demo import create_demo

        language = language or self.preferences.language or system_language()

        def open_or_create(path: Path) -> Project:
            if not path.exists():
                make_folder(path.parent)
                create_demo(path, language)
            return Project.open(path)

        name = "酒店示例.lse" if language == "zh" else "Hotel demo.lse"
        if workspace := self._switch(open_or_create, demo_folder() / name):
            workspace.train()
            self.show_page("insights")

    def _switch(self, open_file: Callable[[Path], Project], path: Path) -> Workspace | None:
        """A project that does not open leaves the current one as it is."""
        try:
            project = open_file(path.absolute())
            workspace = Workspace(project, self)
        except UserError as error:
            self.announce(translate(error.message), "error")
            return None
        self._close_workspace()
        self.workspace, self.naming = workspace, Naming(workspace, self.preferences, self)
        workspace.announced.connect(self.announce)
        workspace.retracted.connect(self.notices.retract)
        workspace.compiling.connect(self.notices.explain_compiling)
        workspace.jobs.woken.connect(self.notices.clear_errors)
        workspace.run_changed.connect(self.notices.clear_results)
        workspace.reviews_changed.connect(self.notices.clear_accounts)
        workspace.saved.connect(self.notices.clear_errors)
        workspace.travelled.connect(self.notices.clear_successes)
        workspace.moved.connect(self._follow_project)
        workspace.changes_requested.connect(self._show_changes)
        workspace.rescue_requested.connect(lambda: save_elsewhere(self, workspace))
        workspace.import_requested.connect(self.ask_for_reviews)
        workspace.encoder_requested.connect(lambda: ask_for_encoder(self, workspace))
        self.preferences.remember_project(project.path)
        self._rebuild()
        if project.curation.sample():
            begin_sample(workspace, self.naming)
        return workspace

    def _follow_project(self) -> None:
        assert self.workspace is not None
        path = self.workspace.project.path
        self.preferences.remember_project(path)
        self._show_title()
        self.notices.clear_errors()
        if is_in_trash(path):
            text = tr("{file} is in the trash, and will be gone when that is emptied.", file=path.name)
            self.announce(text, "warning", ((tr("Save elsewhere…"), self.workspace.rescue_requested.emit),))
        else:
            self.notices.clear_warnings()
            self.announce(tr("The project is now {file}. Your work is saved there.", file=path), "success")

    def _show_changes(self) -> None:
        from lse_app.model_page.changes import show_changes

        assert self.workspace is not None
        show_changes(self.workspace, self)

    def close_project(self) -> None:
        self._close_workspace()
        self._rebuild()

    def close_if_unused(self) -> None:
        """After a first import that was cancelled or failed. The reason stays on screen."""
        if self.workspace and self.workspace.unused and not self.workspace.jobs.current:
            errors = self.notices.errors()
            self.close_project()
            for error in errors:
                self.announce(error, "error")

    def _close_workspace(self) -> None:
        if workspace := self.workspace:
            self.content.hide()  # a field that loses the focus saves itself, so the project must still be open
            self.notices.clear()
            self.workspace = None
            workspace.close()
            workspace.deleteLater()

    def when_idle(self, act: Callable[[], object]) -> None:
        """Ask first, if `act` would end a running job or drop the only copy of the project."""
        if self.workspace and self.workspace.at_risk:
            ask_before_losing(self, self.workspace, act)
            return
        job = self.workspace.jobs.wanted if self.workspace else None
        if job is None:
            act()
            return
        text = tr("Still running: {job}. If you stop it, your edits and the last model are kept.", job=job.title)
        dialog = tell(self, tr("Stop the running job?"), text, tr("Stop it"), cancellable=True)
        dialog.accepted.connect(act)
        job.succeeded.connect(dialog.reject)  # there is nothing left to stop

    def closeEvent(self, event: QCloseEvent) -> None:
        def leave() -> None:
            self._close_workspace()
            self.close()

        if self.workspace and (self.workspace.jobs.wanted or self.workspace.at_risk):
            event.ignore()
            self.when_idle(leave)
        else:
            self.preferences.geometry = self.saveGeometry()
            self._close_workspace()

    # Files

    def ask_for_project(self) -> None:
        ask_to_open(self, tr("Open project"), project_filter(), self.open_project)

    def ask_for_new_project(self) -> None:
        def create(path: Path) -> None:
            self.when_idle(partial(self.create_project, path))

        ask_to_save(self, tr("New project"), project_filter(), new_project_path(tr("Reviews")), create, replace=False)

    def ask_for_copy(self) -> None:
        workspace = self.workspace
        assert workspace is not None
        if workspace.lost:
            save_elsewhere(self, workspace)
            return

        def save(copy: Path) -> None:
            path = workspace.project.path
            saved = tr("Saved a copy as {file}.", file=copy)
            workspace.start_job(
                tr("Saving a copy"), tasks.save_copy, path, copy, done=lambda _: self.announce(saved, "success")
            )

        suggested = new_project_path(workspace.project.path.stem)
        ask_to_save(self, tr("Save a copy"), project_filter(), suggested, save, replace=False)

    def ask_for_reviews(self) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in SUFFIXES)
        filters = f"{tr('Reviews')} ({patterns});;{tr('All files')} (*)"
        ask_to_open_several(self, tr("Import reviews"), filters, self.import_files)

    def import_files(self, files: list[Path]) -> None:
        from lse_app.transfer.import_dialog import ImportDialog

        ImportDialog(self, files, lambda: self.workspace, self.create_project, self.close_if_unused).open()

    def export(self) -> None:
        from lse_app.transfer.export_dialog import ExportDialog

        if self.workspace:
            ExportDialog(self.workspace, self).open()

    def write_report(self) -> None:
        from lse_app.insights_page.report_dialog import ReportDialog

        if self.workspace:
            ReportDialog(self.workspace, self).open()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _files_in(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        files = _files_in(event.mimeData())
        event.setDropAction(Qt.DropAction.CopyAction)  # never a move, after which the file manager would delete it
        event.accept()
        if len(files) == 1 and files[0].suffix.lower() == ".lse":
            self.open_project(files[0])
        elif files:
            self.import_files(files)


def _files_in(dragged: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in dragged.urls() if url.isLocalFile()]
