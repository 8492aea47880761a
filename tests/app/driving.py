"""Working the window as an analyst does."""

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QFileDialog,
    QLabel,
    QLineEdit,
    QMenu,
    QTabBar,
    QWidget,
)

JOB_TIMEOUT = 300_000  # the first training compiles the kernels


def named(parent, name, kind=QWidget):
    """The one visible widget with this accessible name or button text."""
    QApplication.processEvents()
    found = [
        widget
        for widget in parent.findChildren(kind)
        if widget.isVisible()
        and (widget.accessibleName() == name or (isinstance(widget, QAbstractButton) and widget.text() == name))
    ]
    assert len(found) == 1, f"{len(found)} widgets are called {name!r}"
    return found[0]


def click(parent, name):
    button = named(parent, name, QAbstractButton)
    assert button.isEnabled(), f"{name!r} is disabled"
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)


def choose_file(window, *paths):
    """Type into the open file dialog, and confirm."""
    QApplication.processEvents()
    [dialog] = [dialog for dialog in window.findChildren(QFileDialog) if dialog.isVisible()]
    field = dialog.findChild(QLineEdit, "fileNameEdit")
    field.setText(str(paths[0]) if len(paths) == 1 else " ".join(f'"{path}"' for path in paths))
    QTest.keyClick(field, Qt.Key.Key_Return)
    QApplication.processEvents()


def choose_from_menu(*titles):
    """Go through the open menu and its submenus."""
    menu = QApplication.activePopupWidget()
    for title in titles:
        assert isinstance(menu, QMenu)
        [action] = [action for action in menu.actions() if action.text() == title]
        assert action.isEnabled(), f"{title!r} is disabled"
        menu.setActiveAction(action)  # which opens a submenu
        if QApplication.activePopupWidget() is menu:
            QTest.keyPress(menu, Qt.Key.Key_Return)
        menu = QApplication.activePopupWidget()
    QApplication.processEvents()


def choose_from_menu_bar(window, menu, *titles):
    bar = window.menuBar()
    QApplication.processEvents()
    [action] = [action for action in bar.actions() if action.text() == menu]
    QTest.mouseClick(bar, Qt.MouseButton.LeftButton, pos=bar.actionGeometry(action).center())
    choose_from_menu(*titles)


def open_tab(page, title):
    tabs = page.findChild(QTabBar)
    [place] = [place for place in range(tabs.count()) if tabs.tabText(place) == title]
    QTest.mouseClick(tabs, Qt.MouseButton.LeftButton, pos=tabs.tabRect(place).center())
    QApplication.processEvents()


def choose(parent, name, title):
    """Open a drop-down list and pick an entry."""
    field = named(parent, name, QComboBox)
    assert field.findText(title) >= 0, f"{name!r} does not offer {title!r}"
    QTest.mouseClick(field, Qt.MouseButton.LeftButton)
    field.view().setCurrentIndex(field.model().index(field.findText(title), 0))
    QTest.keyClick(field.view(), Qt.Key.Key_Return)
    QApplication.processEvents()


def drop_files(window, *paths):
    dragged = QMimeData()
    dragged.setUrls([QUrl.fromLocalFile(path) for path in paths])
    how = (Qt.DropAction.CopyAction, dragged, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(window, QDragEnterEvent(QPointF(300, 300), *how))
    QApplication.sendEvent(window, QDropEvent(QPointF(300, 300), *how))


def press(window, *keys):
    """Keys such as "Ctrl+Z" go to the widget with the focus."""
    QApplication.processEvents()
    window.activateWindow()
    QApplication.processEvents()  # a window counts as active while a list that it opened still holds the focus
    assert QTest.qWaitForWindowActive(window, JOB_TIMEOUT)
    for key in keys:
        combination = QKeySequence(key)[0]
        QTest.keyClick(window.focusWidget() or window, combination.key(), combination.keyboardModifiers())
    QApplication.processEvents()


def visible_text(parent):
    QApplication.processEvents()
    return "\n".join(label.text() for label in parent.findChildren(QLabel) if label.isVisible())


def wait_until(qtbot, condition):
    """Patient, so that a loaded machine fails no test."""
    qtbot.waitUntil(lambda: bool(condition()), timeout=JOB_TIMEOUT)


def wait_for_jobs(qtbot, workspace):
    wait_until(qtbot, lambda: workspace.jobs.current is None and not workspace.selecting)
