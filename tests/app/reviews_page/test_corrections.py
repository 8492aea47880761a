import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from lse_core.project.filters import Filter, View
from lse_core.project.project import Project
from tests.app.driving import choose_from_menu, click, named, press, wait_for_jobs, wait_until


def saved_labels(page):
    """As another program would find them in the file."""
    with Project.open(page.workspace.project.path) as project:
        return project.labels([page.reader.review.number])


def test_by_keyboard_alone_with_undo_and_redo(window, page):
    press(window, "J", "K", "J")
    while len(page.reader.review.labels.start) < 2:
        press(window, "J")
    before = saved_labels(page)
    press(window, "Right", "Down", "E", "-", "1", "2")
    after = saved_labels(page)
    assert after.sentiment[1] == -1
    assert (after.aspects[1] != before.aspects[1]).tolist()[:3] == [True, True, False]
    assert after.explanation[1] != before.explanation[1]
    assert after.corrected.tolist()[:2] == [False, True]
    assert "Corrected" in page.reader.view.currentIndex().data(Qt.ItemDataRole.AccessibleTextRole)
    assert named(window, "New corrections to learn from").isEnabled()
    press(window, *["Ctrl+Z"] * 4)
    assert not saved_labels(page).corrected.any()
    press(window, "Ctrl+Y", "Ctrl+Y")
    assert saved_labels(page).sentiment_set[1]
    press(window, "Backspace")
    assert not saved_labels(page).corrected.any()


def test_by_mouse_and_a_confirmed_label_looks_different(page):
    view, labels = named(page, "Sentences"), page.reader.review.labels

    def first_row():
        return view.viewport().grab(view.visualRect(view.model().index(0, 0))).toImage()

    predicted = first_row()
    click(page, {1: "+ Positive", 0: "0 Neutral", -1: "− Negative"}[labels.sentiment[0]])
    assert saved_labels(page).sentiment_set[0]
    assert first_row() != predicted
    click(page.reader.inspector, page.workspace.lexicon.aspects[2].name)
    assert saved_labels(page).aspects[0, 2] != labels.aspects[0, 2]
    click(page, "Reset")
    assert first_row() == predicted


def test_labelling_the_whole_review(window, page):
    press(window, "L")
    choose_from_menu("Neutral")
    labels = saved_labels(page)
    assert (labels.review_sentiment[0], labels.review_corrected[0]) == (0, True)
    assert page.list.reviews.entry(0).corrected


def test_a_note_is_saved_as_it_is_typed_and_undone_whole(window, page):
    notes = page.workspace.project.corrections
    press(window, "N")
    QTest.keyClicks(window.focusWidget(), "Call -1 e")
    assert notes.notes() == {0: "Call -1 e"}
    page.list.go_to(1)
    assert page.reader.note.text() == ""
    page.list.setFocus()
    press(window, "Ctrl+Z")
    assert notes.notes() == {}
    assert notes.count() == 0


def test_a_correction_for_the_whole_filter(qtbot, window, page):
    workspace = page.workspace
    before = workspace.project.labels(range(240))
    QTest.mouseClick(page.filters.aspects.rows[1], Qt.MouseButton.LeftButton)
    wait_for_jobs(qtbot, workspace)
    click(page, "Correct all…")
    choose_from_menu("Sentiment of the matching sentences", "Neutral")
    wait_for_jobs(qtbot, workspace)
    after = workspace.project.labels(range(240))
    assert (after.corrected == before.aspects[:, 1]).all()
    assert not after.sentiment[after.corrected].any()
    press(window, "Ctrl+Z")
    assert (workspace.project.labels(range(240)).sentiment == before.sentiment).all()


def test_why_gives_the_term_behind_an_aspect(qtbot, window, page):
    press(window, "Ctrl+F")
    QTest.keyClicks(window.focusWidget(), "breakfast")
    why = page.reader.inspector.why
    wait_until(qtbot, lambda: "breakfast (term)" in why.accessibleDescription().lower())
    assert any(reason.aspect_id is None for reason in why.reasons)


def test_the_strongest_explanation_is_named_with_its_reasons_until_it_is_unmarked(qtbot, window, page):
    labels = page.workspace.project.labels(range(240))
    number = int(np.flatnonzero(np.bincount(labels.sentence_reviews, labels.explanation) > 1)[0])
    sentence = int(labels.take([number]).strongest.argmax())
    page.list.go_to(number)
    view, why = page.reader.view, page.reader.inspector.why
    view.go_to(sentence)
    view.setFocus()

    def named():
        spoken = (view.sentences.index(row).data(Qt.ItemDataRole.AccessibleTextRole) for row in range(9))
        return [row for row, words in enumerate(spoken) if "Strongest explanation" in (words or "")]

    assert named() == [sentence]
    wait_until(qtbot, lambda: "◆ Strongest explanation\n" in why.accessibleDescription())
    press(window, "E")
    wait_until(qtbot, lambda: len(named()) == 1 and named() != [sentence])
    assert "◆" not in why.accessibleDescription()


def test_confirming_keeps_the_labels_and_goes_to_the_next_sentence(window, page):
    before = saved_labels(page)
    press(window, "C")
    after = saved_labels(page)
    assert after.corrected.tolist()[:2] == [True, False]
    assert (after.sentiment[0], after.aspects[0].tolist()) == (before.sentiment[0], before.aspects[0].tolist())
    assert page.reader.view.sentence == 1


def test_check_next_is_worked_with_one_key_and_starts_afresh_after_training(qtbot, window, page):
    workspace = page.workspace
    workspace.set_filter(Filter(view=View.CHECK_NEXT))
    wait_for_jobs(qtbot, workspace)
    press(window, "C", "C", "C")
    assert page.list.currentIndex().row() == 3
    assert workspace.project.labels(workspace.numbers[:3]).corrected.sum() == 3
    press(window, "Ctrl+T")
    wait_for_jobs(qtbot, workspace)
    assert page.list.currentIndex().row() == 0
    runs = named(window.show_page("model"), "About the run")
    assert "Edits to labels: 0 → 3" in runs.toPlainText()
