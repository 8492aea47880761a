"""Keys, clicks and file dialogs at random, in a real window beside real workers."""

import random
import shutil
import sqlite3
import sys
from contextlib import closing

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QFileDialog, QLineEdit, QMenu, QTabBar

from lse_core.project.project import Project
from lse_core.support.messages import UserError
from tests.app.driving import wait_for_jobs
from tests.core.project.building import assert_same
from tests.tables import write_csv

READING = [*"JJJKCCE+-0123AL", "Down", "Up", "Right", "Left", "Backspace", "Tab", "Return", "Menu", "F2", "Ctrl+Z"]
COMMANDS = [f"Ctrl+{key}" for key in [*"11123411ZYFTERI.", "Shift+S"]]


def hit(widget, keys):
    combination = QKeySequence(keys)[0]
    QTest.keyClick(widget, combination.key(), combination.keyboardModifiers())


def click_something(parent, rng):
    widgets = [each for kind in (QAbstractButton, QTabBar) for each in parent.findChildren(kind)]
    if widgets := [each for each in widgets if each.isVisible() and each.isEnabled()]:
        widget = rng.choice(widgets)
        place = widget.tabRect(rng.randrange(widget.count())) if isinstance(widget, QTabBar) else widget.rect()
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=place.center())


def answer_file_dialog(dialog, folder, rng):
    dialog.setDirectory(str(folder))
    dialog.setNameFilter("*")
    QTest.qWait(40)  # for it to look into the files, the project among them
    saving = dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave
    if rng.random() < 0.3 or dialog.fileMode() == QFileDialog.FileMode.Directory:
        dialog.reject()
        return
    name = f"out{rng.randrange(10**9)}.{dialog.defaultSuffix()}"
    if not saving:
        name = write_csv(folder / "more.csv", ["text"], [f"The bed was lovely on night {rng.randrange(99)}."]).name
    field = dialog.findChild(QLineEdit, "fileNameEdit")
    field.setText(str(folder / name))
    hit(field, "Return")


def act(window, folder, rng):
    dialogs = [dialog for dialog in window.findChildren(QDialog) if dialog.isVisible()]
    if popup := QApplication.activePopupWidget():
        for _ in range(rng.randrange(1, 6) if isinstance(popup, QMenu) else 1):
            hit(popup, "Down")
        hit(popup, rng.choice(["Return", "Return", "Esc"]))
    elif dialogs and isinstance(dialogs[-1], QFileDialog):
        answer_file_dialog(dialogs[-1], folder, rng)
    elif dialogs:
        if rng.random() < 0.3:
            click_something(dialogs[-1], rng)
        else:
            hit(dialogs[-1].focusWidget() or dialogs[-1], rng.choice(["Return", "Return", "Esc", "X"]))
    elif rng.random() < 0.25:
        click_something(window.centralWidget(), rng)
    else:
        window.activateWindow()
        QApplication.processEvents()
        hit(window.focusWidget() or window, rng.choice(COMMANDS if rng.random() < 0.2 else READING))


def test_random_actions_leave_a_sound_file(qtbot, window, open_page, trained_project, tmp_path, monkeypatch, effort):
    faults = []
    monkeypatch.setattr(sys, "excepthook", lambda _, error, __: isinstance(error, UserError) or faults.append(error))
    monkeypatch.setattr("PySide6.QtGui.QDesktopServices.openUrl", lambda _: True)
    monkeypatch.setattr("lse_app.workspace.installed", lambda: False)  # or it would offer the encoder's download
    open_page(trained_project)
    workspace, rng = window.workspace, random.Random(0)
    for _ in range(effort(200, 5000)):
        act(window, tmp_path, rng)
        QTest.qWait(5)
        if faults:
            raise faults[0]
    wait_for_jobs(qtbot, workspace)

    numbers = workspace.project.reviews.numbers()
    shown, lexicon = workspace.project.labels(numbers), workspace.lexicon
    assert workspace.project.corrections.edits()
    while popup := QApplication.activePopupWidget():
        popup.close()
    window.close_project()
    with closing(sqlite3.connect(trained_project)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    with Project.open(shutil.copyfile(trained_project, tmp_path / "copy.lse")) as project:
        assert_same(project.labels(numbers), shown)
        assert project.curation.lexicon() == lexicon
        models = [project.runs.model(run.id) for run in project.runs.all() if run.has_model]
        assert all(models)
        assert models or len(numbers) < project.reviews.end  # only a removal deletes the latest
