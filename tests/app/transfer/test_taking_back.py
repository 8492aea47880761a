"""Importing again, undoing an import, removing reviews and choosing a question, in the window."""

import pytest
from PySide6.QtWidgets import QApplication

import lse_core
from lse_app.transfer.import_dialog import ImportDialog
from lse_app.transfer.imports_dialog import ImportsDialog
from lse_core.project.filters import Filter
from tests.app.driving import (
    choose,
    choose_from_menu_bar,
    click,
    drop_files,
    named,
    press,
    visible_text,
    wait_for_jobs,
    wait_until,
)
from tests.tables import read_csv, sample_file, write_rows


@pytest.fixture
def rival(tmp_path):
    rows = [{"text": f"The zqxv bed number {n} was dirty.", "rating": 1 + n % 5} for n in range(30)]
    return write_rows(tmp_path / "rival.csv", rows)


def offered(qtbot, window, file):
    drop_files(window, file)
    dialog = window.findChild(ImportDialog)
    wait_until(qtbot, dialog.confirm.isEnabled)
    return dialog


def question_on_screen():
    QApplication.processEvents()
    return QApplication.activeModalWidget()


def test_undo_takes_back_the_import_and_then_the_correction_before_it(qtbot, window, open_page, trained_project, rival):
    open_page(trained_project)
    workspace, project = window.workspace, window.workspace.project
    count = len(project.reviews)
    workspace.record_correction("Label", project.corrections.add(review_labels={0: lse_core.Sentiment.NEUTRAL}))
    dialog = offered(qtbot, window, rival)
    assert "To add: 30. To update: 0." in visible_text(dialog)
    click(dialog, "Import and label")
    wait_for_jobs(qtbot, workspace)

    press(window, "Ctrl+Z")
    click(question_on_screen(), "Cancel")
    assert len(project.reviews) == count + 30
    press(window, "Ctrl+Z")
    click(question_on_screen(), "Undo the import")
    wait_for_jobs(qtbot, workspace)
    assert (len(workspace.numbers), project.corrections.count(), workspace.run.has_model) == (count, 1, True)
    assert b"zqxv" not in trained_project.read_bytes()
    press(window, "Ctrl+Z")
    assert project.corrections.count() == 0


def test_the_dialog_says_what_will_be_updated(qtbot, window, open_page, trained_project, tmp_path):
    rows = read_csv(sample_file())
    rows[0] |= {"text": rows[0]["text"] + " The pool was filthy."}
    page = open_page(trained_project)
    dialog = offered(qtbot, window, write_rows(tmp_path / "again.csv", rows))
    assert f"To add: 0. To update: 1. There already: {len(rows) - 1}. Updated: the text in 1." in visible_text(dialog)
    click(dialog, "Import and label")
    wait_for_jobs(qtbot, window.workspace)
    review = page.reader.review
    assert review.text[slice(*review.span(-1))] == "The pool was filthy."


def test_an_import_is_renamed_and_removed(qtbot, window, open_page, trained_project, rival):
    lse_core.import_reviews(trained_project, rival)
    open_page(trained_project)
    workspace = window.workspace
    choose_from_menu_bar(window, "&File", "Imports…")
    dialog = window.findChild(ImportsDialog)
    click(dialog, "Rename…")
    question_on_screen().field.setText("Rival")
    click(question_on_screen(), "Rename")
    click(dialog, "Show its reviews")
    wait_for_jobs(qtbot, workspace)
    assert (workspace.filter, len(workspace.numbers)) == (Filter.of_source("Rival"), 30)

    choose_from_menu_bar(window, "&Edit", "Remove the listed reviews…")
    assert "for good: 30." in visible_text(question_on_screen())
    click(question_on_screen(), "Remove")
    wait_for_jobs(qtbot, workspace)
    assert (workspace.filter, [each.number for each in workspace.project.sources.all()]) == (Filter(), [1])
    assert not workspace.history.done


def test_removing_the_open_review_shows_the_next(qtbot, window, open_page, trained_project):
    page = open_page(trained_project)
    page.list.go_to(5)
    press(window, "Shift+Delete")
    assert not question_on_screen().confirm.isDefault()
    click(question_on_screen(), "Remove")
    wait_for_jobs(qtbot, window.workspace)
    assert (page.reader.review.number, 5 in window.workspace.numbers) == (6, False)
    assert "The reviews have changed: train again" in window.content.job_bar._stale.text()


def test_one_question_is_read_and_counted_apart(qtbot, window, open_page, tmp_path):
    texts = [row["text"] for row in read_csv(sample_file())]
    rows = [
        {"How was your stay?": text, "What should we improve?": f"Lift {at} was far too slow." * (at % 2)}
        for at, text in enumerate(texts)
    ]
    lse_core.analyze(write_rows(tmp_path / "survey.csv", rows), "hotel", tmp_path / "out")
    page = open_page(tmp_path / "out" / "project.lse")
    choose(page, "Question", "What should we improve?")
    wait_for_jobs(qtbot, window.workspace)
    assert page.list.reviews.entry(0).excerpt == "… Lift 1 was far too slow."
    insights = window.show_page("insights")
    wait_until(qtbot, lambda: f"{len(texts) // 2}\nReviews" in visible_text(insights))
    picker = named(insights, "Question")
    assert insights.childAt(picker.mapTo(insights, picker.rect().center())) is picker
