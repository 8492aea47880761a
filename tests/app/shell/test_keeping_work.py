"""The window among file dialogs, other programs and failing disks."""

import shutil
import sqlite3
import sys
from contextlib import closing

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog, QFileDialog, QListView

import lse_core
from lse_app.aspects_page.editing import Editor
from lse_app.shell.faults import report_faults_to
from lse_app.widgets.basics import ElidedLabel
from lse_core.project.project import Project
from tests.app.driving import choose_file, click, named, press, visible_text, wait_for_jobs, wait_until
from tests.tables import write_csv

posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows lets no one move or replace an open file")


def corrections_in(path):
    with Project.open(path) as project:
        return project.corrections.count()


def dialogs(window, kind=QDialog):
    return [dialog for dialog in window.findChildren(kind) if dialog.isVisible()]


def allow_writing(window, allowed):
    """The disk takes nothing more, as when it is full."""
    window.workspace.project._database.rows(f"PRAGMA query_only = {not allowed}")


@pytest.fixture
def working(window, open_page, trained_project, monkeypatch):
    """With two corrections made, and faults reported as in the application."""
    monkeypatch.setattr(sys, "excepthook", report_faults_to(window))
    open_page(trained_project)
    press(window, "-", "J", "-", "J")
    return window.workspace


@pytest.mark.parametrize("keys", ["Ctrl+R", "Ctrl+E"])
def test_a_file_dialog_on_the_projects_folder_harms_nothing(qtbot, window, working, trained_project, tmp_path, keys):
    press(window, keys)
    (asking,) = dialogs(window)
    QTest.keyClick(asking, Qt.Key.Key_Return)
    (files,) = dialogs(window, QFileDialog)
    files.setNameFilter("*")
    listing = files.findChild(QListView, "listView")

    def listed():
        """Asking for a file's type is what makes Qt open it."""
        model, root = listing.model(), listing.rootIndex()
        return [
            model.index(row, 2, root).data() and model.index(row, 0, root).data() for row in range(model.rowCount(root))
        ]

    wait_until(qtbot, lambda: trained_project.name in listed())
    for dialog in (files, asking):
        QTest.keyClick(dialog, Qt.Key.Key_Escape)
    press(window, "Ctrl+T")
    wait_for_jobs(qtbot, working)
    press(window, "-")
    assert (working.run.id, corrections_in(shutil.copyfile(trained_project, tmp_path / "copy.lse"))) == (2, 3)
    window.close_project()
    with closing(sqlite3.connect(trained_project)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    assert corrections_in(trained_project) == 3


@posix
def test_the_window_follows_a_renamed_project(qtbot, window, working, trained_project, tmp_path):
    renamed = trained_project.rename(tmp_path / "Final.lse")
    press(window, "Ctrl+T", "-")
    wait_for_jobs(qtbot, working)
    assert (window.windowTitle(), working.run.id, corrections_in(renamed)) == ("Final – LSE Studio", 2, 3)
    assert not trained_project.exists()


@posix
def test_a_deleted_project_is_saved_elsewhere_and_work_goes_on(qtbot, window, working, trained_project, tmp_path):
    trained_project.unlink()
    wait_until(qtbot, lambda: "has been deleted" in visible_text(window.notices))
    click(window, "Save elsewhere…")
    choose_file(window, tmp_path / "rescued.lse")
    press(window, "Ctrl+Z")
    assert (window.windowTitle(), corrections_in(tmp_path / "rescued.lse")) == ("rescued – LSE Studio", 1)


@posix
def test_closing_the_only_copy_asks_first_and_is_not_blocked(window, working, trained_project):
    trained_project.unlink()
    assert not window.close()
    click(window, "Close without saving")
    assert not window.isVisible()


def test_the_window_and_a_command_see_and_keep_each_others_work(qtbot, window, working, trained_project, tmp_path):
    lse_core.set_aspects(trained_project, "restaurant")
    service = next(aspect.id for aspect in working.lexicon.aspects if aspect.name == "service")
    Editor(working).add_terms(service, ["sommelier's trolley"])
    with Project.open(trained_project) as project:
        aspects = {aspect.name: aspect for aspect in project.curation.lexicon().aspects}
    assert "room" not in aspects
    assert "sommelier's trolley" in aspects["service"].terms
    lse_core.import_reviews(trained_project, write_csv(tmp_path / "more.csv", ["text"], ["Lovely soup."]))
    wait_until(qtbot, lambda: "241 reviews" in visible_text(window))


def test_an_undo_that_cannot_be_saved_is_kept_for_later(window, working, trained_project):
    allow_writing(window, False)
    press(window, "Ctrl+Z")
    assert named(window, "Save elsewhere…").isEnabled()
    allow_writing(window, True)
    press(window, "Ctrl+Z", "Ctrl+Z")
    assert corrections_in(trained_project) == 0


def test_a_fault_that_repeats_opens_one_dialog_and_claims_nothing(qtbot, window, working, tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_log_path", lambda *_, **__: tmp_path)
    sys.excepthook(KeyError, KeyError(), None)
    wait_until(qtbot, lambda: dialogs(window))
    assert "is saved" not in visible_text(window)
    click(window, "Carry on")
    sys.excepthook(KeyError, KeyError(), None)
    wait_until(qtbot, lambda: "did not work" in visible_text(window.notices))
    assert not dialogs(window)
    allow_writing(window, False)
    press(window, "N")
    QTest.keyClicks(window.focusWidget(), "unsaved")
    assert not window.close()
    click(window, "Close without saving")
    assert not window.isVisible()


def test_a_note_that_could_not_be_saved_is_kept_until_it_can(qtbot, window, working):
    allow_writing(window, False)
    press(window, "N")
    QTest.keyClicks(window.focusWidget(), "call back")
    press(window, "Return", "J", "K")
    assert (named(window, "Note").text(), "read-only" in visible_text(window.notices)) == ("call back", True)
    allow_writing(window, True)
    wait_until(qtbot, lambda: working.project.corrections.notes() == {2: "call back"})
    assert "read-only" not in visible_text(window.notices)


@posix
def test_a_project_in_the_trash_is_not_called_safe(qtbot, window, working, trained_project, tmp_path):
    (trash := tmp_path / "Trash" / "files").mkdir(parents=True)
    trained_project.rename(trash / trained_project.name)
    wait_until(qtbot, lambda: "is in the trash" in visible_text(window.notices))


def test_after_training_she_reads_what_changed_and_goes_back(qtbot, window, working):
    before = working.project.summary().mentioned
    Editor(working).move(1, 2, ["bed", "shower"])
    press(window, "Ctrl+T")
    wait_for_jobs(qtbot, working)
    changes = working.project.changes()
    assert f"Reviews whose labels changed: {changes.reviews}." in visible_text(window.notices)
    click(window, "What changed")
    wait_until(qtbot, lambda: dialogs(window))
    named(window, "Changes by aspect").selectRow(1)
    click(window, "Read them")
    wait_for_jobs(qtbot, working)
    assert len(working.numbers) == max(each.moved for each in changes.aspects)
    assert "In run 1:" in named(window, "Selected sentence").findChildren(ElidedLabel)[0].text()
    click(window, "Go back to run 1")
    wait_for_jobs(qtbot, working)
    assert working.run.id == 1
    assert (working.project.summary().mentioned == before).all()
