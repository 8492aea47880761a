from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QDate, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QDateEdit, QLineEdit, QListWidget

from lse_core.project.filters import Filter, View
from tests.app.driving import choose_from_menu, click, named, press, visible_text, wait_until


@pytest.fixture
def listed(qtbot, page):
    def listed():
        wait_until(qtbot, lambda: not page.workspace.selecting)
        return page.list.reviews.numbers.tolist()

    return listed


@pytest.mark.parametrize("needle", ["(", "BREAKFAST", "%"])
def test_search_takes_any_text(qtbot, window, page, listed, needle):
    press(window, "Ctrl+F")
    QTest.keyClicks(window.focusWidget(), needle)
    wait_until(qtbot, lambda: page.workspace.filter.search == needle)
    texts = page.workspace.project.reviews.texts(range(240))
    assert listed() == [number for number, text in enumerate(texts) if needle.lower() in text.lower()]
    assert page.workspace.project.corrections.count() == 0  # though E and A are keys that correct


def test_an_aspects_count_is_what_choosing_it_shows(qtbot, page, listed):
    click(page, "Sentence sentiment: Negative")
    listed()
    room = page.filters.aspects.rows[0]
    labels = page.workspace.project.labels(range(240))
    expected = np.unique(labels.sentence_reviews[labels.aspects[:, 0] & (labels.sentiment < 0)]).tolist()
    wait_until(qtbot, lambda: room.count == len(expected))
    QTest.mouseClick(room, Qt.MouseButton.LeftButton)
    assert listed() == expected
    reader = page.reader
    assert room.aspect in reader.review.aspects_of(reader.view.sentence)
    assert reader.review.labels.sentiment[reader.view.sentence] == -1
    click(page, "Clear filter")
    assert len(listed()) == 240
    assert not room.isChecked()


def test_a_column_and_a_date_range(qtbot, page, listed):
    reviews = page.workspace.project.reviews.read(range(240))
    click(page, "Column, date or person")
    choose_from_menu("branch")
    values = named(page, "Values", QListWidget)
    wait_until(qtbot, lambda: values.count() > 0)
    branch = values.item(0).data(Qt.ItemDataRole.UserRole)
    values.setCurrentRow(0)
    QTest.keyClick(values, Qt.Key.Key_Space)
    click(page, "Apply")
    click(page, "Column, date or person")
    choose_from_menu("Date range…")
    middle = np.sort(reviews.dates)[120]
    named(page, "First day", QDateEdit).setDate(QDate(middle.item()))
    click(page, "Apply")
    late = reviews.dates >= middle
    assert listed() == np.flatnonzero(late & (np.array(reviews.columns["branch"]) == branch)).tolist()
    click(page, f"branch: {branch}")
    assert listed() == np.flatnonzero(late).tolist()


def test_ready_views_and_an_empty_result(page, listed):
    views = named(page, "View", QComboBox)
    for view in (View.HIDDEN_COMPLAINTS, View.DISAGREEING, View.CHECK_NEXT, View.CORRECTED):
        QTest.keyClick(views, Qt.Key.Key_Down)
        assert listed() == page.workspace.project.select(Filter(view=view)).tolist()
    assert "No reviews match" in visible_text(page)
    QTest.keyClick(page, Qt.Key.Key_Minus)
    assert page.workspace.project.corrections.count() == 0
    click(page, "Show all reviews")
    assert len(listed()) == 240


def test_a_saved_view_comes_back(page, listed):
    click(page, "Stars: 2")
    two_stars = listed()
    click(page, "Saved views")
    choose_from_menu("Save this view…")
    QTest.keyClicks(named(page, "Save this view", QLineEdit), "Poor\r")
    click(page, "Clear filter")
    click(page, "Saved views")
    choose_from_menu("Poor")
    assert listed() == two_stars


def test_the_models_are_sound(qtmodeltester, page, listed):
    page.workspace.set_filter(Filter(numbers=(1, 2, 3)))
    assert listed() == [1, 2, 3]
    qtmodeltester.check(page.list.model())
    qtmodeltester.check(page.reader.view.model())


def test_among_hidden_complaints_an_aspect_counts_the_reviews_that_it_would_show(qtbot, page):
    workspace, row = page.workspace, page.filters.aspects.rows[0]
    hidden = Filter(view=View.HIDDEN_COMPLAINTS)
    expected = len(workspace.project.select(replace(hidden, aspect_ids=frozenset({row.aspect.id}))))
    workspace.set_filter(hidden)
    wait_until(qtbot, lambda: row.count == expected)
