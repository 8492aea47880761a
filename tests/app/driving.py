"""Working the window as an analyst does."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QWidget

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


def visible_text(parent):
    QApplication.processEvents()
    return "\n".join(label.text() for label in parent.findChildren(QLabel) if label.isVisible())


def wait_for_jobs(qtbot, workspace):
    qtbot.waitUntil(lambda: workspace.jobs.current is None and not workspace.selecting, timeout=JOB_TIMEOUT)
