"""The menu bar. It is filled afresh whenever the project or the language changes."""

from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Protocol

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from lse_app.people.menu import together_commands
from lse_app.people.naming import Naming
from lse_app.reviews_page.keys import show_keys
from lse_app.shell.pages import page_titles
from lse_app.shell.preferences import Preferences
from lse_app.transfer.removing import ask_to_remove
from lse_app.translation import LANGUAGES, tr
from lse_app.widgets.basics import literal
from lse_app.widgets.dialogs import tell
from lse_app.workspace import Workspace

_Key = QKeySequence.StandardKey


class MenuTarget(Protocol):
    """What the menus ask of the window."""

    naming: Naming
    preferences: Preferences
    workspace: Workspace | None

    def menuBar(self) -> QMenuBar: ...
    def close(self) -> bool: ...
    def when_idle(self, act: Callable[[], object]) -> None: ...
    def open_project(self, path: Path) -> None: ...
    def close_project(self) -> None: ...
    def ask_for_new_project(self) -> None: ...
    def ask_for_project(self) -> None: ...
    def ask_for_reviews(self) -> None: ...
    def ask_for_copy(self) -> None: ...
    def export(self) -> None: ...
    def write_report(self) -> None: ...
    def start_search(self) -> None: ...
    def show_page(self, name: str) -> object: ...
    def set_theme(self, choice: str) -> None: ...
    def set_language(self, choice: str) -> None: ...


def fill_menu_bar(window: MenuTarget) -> None:
    bar = window.menuBar()
    for earlier in bar.findChildren(QMenu):
        earlier.deleteLater()
    bar.clear()
    _fill_file(window, bar.addMenu(tr("&File")))
    if workspace := window.workspace:
        menu = bar.addMenu(tr("&Edit"))
        _add_history(workspace, menu)
        menu.addSeparator()
        _add(menu, tr("Search reviews"), window.start_search, "Ctrl+F")
        _add(menu, tr("Remove the listed reviews…"), partial(_remove_listed, workspace, bar.window()))
        menu = bar.addMenu(tr("&Model"))
        _add(menu, tr("Train"), workspace.train, "Ctrl+T")
        _add(menu, tr("Label the new reviews"), workspace.label_new_reviews)
        _add(menu, tr("Cancel the running job"), workspace.jobs.cancel_current, "Ctrl+.")
        menu = bar.addMenu(tr("&Together"))
        for command in together_commands(bar.window(), workspace, window.naming):
            _add(menu, *command)
    _fill_view(window, bar.addMenu(tr("&View")))
    menu = bar.addMenu(tr("&Help"))
    _add(menu, tr("Keys for reading and correcting"), partial(show_keys, bar.window()), "F1")
    _add(menu, tr("About LSE Studio"), partial(_show_about, bar.window())).setMenuRole(QAction.MenuRole.AboutRole)


def _add_history(workspace: Workspace, menu: QMenu) -> None:
    undo, redo = _HistoryAction(workspace, menu, forwards=False), _HistoryAction(workspace, menu, forwards=True)
    undo.setShortcuts(_Key.Undo)
    redo.setShortcuts([QKeySequence("Ctrl+Y"), QKeySequence("Ctrl+Shift+Z")])
    menu.addActions([undo, redo])


class _HistoryAction(QAction):
    def __init__(self, workspace: Workspace, menu: QMenu, forwards: bool) -> None:
        super().__init__(menu)
        self._workspace, self._forwards = workspace, forwards
        self.triggered.connect(workspace.redo if forwards else workspace.undo)
        workspace.history_changed.connect(self._name_step)
        self._name_step()

    def _name_step(self) -> None:
        history = self._workspace.history
        verb, steps = (tr("Redo"), history.undone) if self._forwards else (tr("Undo"), history.done)
        self.setText(f"{verb} {steps[-1].title}" if steps else verb)
        self.setEnabled(bool(steps))


def _fill_file(window: MenuTarget, menu: QMenu) -> None:
    _add(menu, tr("New project…"), window.ask_for_new_project, "Ctrl+N")
    _add(menu, tr("Open project…"), window.ask_for_project, "Ctrl+O")
    recent = menu.addMenu(tr("Recent projects"))
    for path in window.preferences.recent_projects():
        _add(recent, literal(str(path)), partial(window.open_project, path))
    recent.setEnabled(not recent.isEmpty())
    menu.addSeparator()
    _add(menu, tr("Import reviews…"), window.ask_for_reviews, "Ctrl+I")
    for action in (
        _add(menu, tr("Imports…"), partial(_show_imports, window)),
        _add(menu, tr("Export…"), window.export, "Ctrl+E"),
        _add(menu, tr("Report…"), window.write_report, "Ctrl+R"),
        _add(menu, tr("Save a copy…"), window.ask_for_copy, "Ctrl+Shift+S"),
        menu.addSeparator(),
        _add(menu, tr("Close project"), partial(window.when_idle, window.close_project), "Ctrl+W"),
    ):
        action.setEnabled(window.workspace is not None)
    _add(menu, tr("Quit"), window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)


def _show_imports(window: MenuTarget) -> None:
    from lse_app.transfer.imports_dialog import ImportsDialog

    if window.workspace:
        ImportsDialog(window.workspace, window.menuBar().window()).open()


def _remove_listed(workspace: Workspace, window: QWidget) -> None:
    if not workspace.selecting:  # or the numbers would be those of the filter before
        workspace.page_requested.emit("reviews")
        ask_to_remove(workspace, window, workspace.numbers, tr("Remove all the reviews in the list?"))


def _fill_view(window: MenuTarget, menu: QMenu) -> None:
    if window.workspace:
        for number, (name, title) in enumerate(page_titles().items(), 1):
            _add(menu, title, partial(window.show_page, name), f"Ctrl+{number}")
        menu.addSeparator()
    themes = {"light": tr("Light"), "dark": tr("Dark")}
    _add_choice(menu.addMenu(tr("Colours")), themes, window.preferences.theme, window.set_theme)
    _add_choice(menu.addMenu(tr("Language")), LANGUAGES, window.preferences.language, window.set_language)


def _add_choice(menu: QMenu, titles: dict[str, str], current: str, choose: Callable[[str], None]) -> None:
    group = QActionGroup(menu)
    for choice, title in ({"": tr("Follow the system")} | titles).items():
        action = group.addAction(_add(menu, title, partial(choose, choice)))
        action.setCheckable(True)
        action.setChecked(choice == current)


def _add(menu: QMenu, title: str, act: Callable[[], object], keys: str = "") -> QAction:
    action = menu.addAction(title)
    action.setShortcut(QKeySequence(keys))
    action.triggered.connect(lambda: act())
    return action


def _show_about(window: QWidget) -> None:
    text = tr(
        "Version {version}, under the MIT licence. Built with Qt, under the LGPL.\n\n"
        "The models follow Fang, Huang and Zhu (2013) on latent sentiment explanations, "
        "and McDonald and others (2007) on joint review and sentence labels.",
        version=version("lse-studio"),
    )
    tell(window, "LSE Studio", text, tr("Close"))
