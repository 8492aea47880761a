"""Selecting, cutting, sorting, and labelling together, by keyboard."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

import lse_core
from lse_core.project.filters import Filter, View
from lse_core.project.project import Project
from tests.app.driving import (
    choose_file,
    choose_from_menu,
    click,
    named,
    press,
    visible_text,
    wait_for_jobs,
    wait_until,
)
from tests.tables import exported, write_csv

TEXTS = {"zh": "送货快安装慢老联系不上", "en": "We&#39;d the 😀 sauna to ourselves. Then. We left."}


@pytest.fixture
def reading(qtbot, window, open_page, imported_project, tmp_path):
    """`reading("zh")` opens that review with the focus in its sentences. The paper preset cuts only at stops."""
    lse_core.import_reviews(imported_project, write_csv(tmp_path / "more.csv", ["id", "text"], *TEXTS.items()))
    lse_core.train(imported_project, lse_core.Settings("paper", cost=0.1))
    page = open_page(imported_project)

    def read(name):
        window.workspace.set_filter(Filter(f"#{name}"))
        wait_for_jobs(qtbot, window.workspace)
        press(window, "Right")
        return page

    return read


def sentences(page):
    review = page.reader.review
    return [review.text[slice(*review.span(at))] for at in range(len(review.labels.start))]


def dialog_of(window):
    QApplication.processEvents()
    return [each for each in window.findChildren(QDialog) if each.isVisible()][-1]


def answer(window, text):
    dialog = dialog_of(window)
    QTest.keyClicks(dialog.focusWidget(), text)
    QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)


def test_a_sentence_is_split_in_three_and_each_part_labelled(qtbot, window, reading):
    page = reading("zh")
    press(window, *["Right"] * 3, "S", "+", "Down", *["Right"] * 3, "S", "-", "Down", "0")
    press(window, "Ctrl+T")
    wait_for_jobs(qtbot, window.workspace)
    assert sentences(page) == ["送货快", "安装慢", "老联系不上"]
    assert page.reader.review.labels.sentiment.tolist() == [1, -1, 0]
    why = page.reader.inspector.why
    page.reader.view.go_to_offset(4)
    wait_until(qtbot, lambda: why.reasons)
    assert not any("联系" in line for line in why.accessibleDescription().splitlines() if "“" not in line)


def test_a_selection_is_copied_made_a_term_a_sentence_and_a_search(qtbot, window, reading):
    page = reading("en")
    press(window, "Shift+Right", "Ctrl+C")
    assert QApplication.clipboard().text() == "We'd"
    press(window, "Esc", *["Right"] * 3, "Shift+Right", "W")
    choose_from_menu("Add as a term of", "price")
    assert "sauna" in next(each.terms for each in window.workspace.lexicon.aspects if each.name == "price")
    press(window, "Shift+Right", "Shift+Right", "S")
    assert sentences(page)[:2] == ["We&#39;d the 😀", "sauna to ourselves."]
    press(window, "Shift+Right", "Shift+Right", "F")
    assert window.workspace.filter.search == '"sauna to"'


def test_the_mouse_selects_across_sentences(window, reading):
    view = reading("en").reader.view
    first, last = (view.visualRect(view.model().index(row, 0)) for row in (0, 1))
    QTest.mousePress(view.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(10, first.center().y()))
    QTest.mouseMove(view.viewport(), QPoint(last.right() - 10, last.center().y()))
    QTest.mouseRelease(view.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(last.right() - 10, last.center().y()))
    assert view.selected_text() == "We'd the 😀 sauna to ourselves. Then."


def test_fragments_are_joined_and_parted_again(window, reading):
    page = reading("en")
    before = sentences(page)
    press(window, "Down", "M")
    assert (sentences(page)[1:], page.reader.view.sentence) == (["Then. We left."], 1)
    press(window, "M")
    assert "no sentence on that side" in visible_text(window.notices)
    press(window, "Backspace")
    assert sentences(page) == before


def test_each_of_thirty_aspects_is_reached_by_keyboard_and_has_its_own_colour(window, open_page, trained_project):
    with Project.open(trained_project) as project:
        while len(aspects := project.curation.lexicon().aspects) < 30:
            project.aspects.add(f"topic {chr(97 + len(aspects) - 6)}x")
    page = open_page(trained_project)
    for typed in ("30", aspects[20].name[4:]):
        press(window, "A")
        field = QApplication.activePopupWidget().focusWidget()
        QTest.keyClicks(field, typed)
        QTest.keyClick(field, Qt.Key.Key_Return)
    assert page.reader.review.labels.aspects[0, [20, 29]].all()
    assert len({aspect.colour for aspect in aspects}) == 30


def test_the_list_is_sorted_and_a_reviews_columns_are_shown(qtbot, window, open_page, trained_project):
    page = open_page(trained_project)
    click(window, "Sort the reviews")
    choose_from_menu("Fewest stars first")
    wait_for_jobs(qtbot, window.workspace)
    assert page.reader.review.batch.ratings[0] == 1
    assert f"branch: {page.reader.review.batch.columns['branch'][0]}" in visible_text(page.reader)


def test_check_next_counts_her_progress_and_asks_for_her_name_once(qtbot, window, open_page, trained_project):
    open_page(trained_project)
    window.workspace.set_filter(Filter(view=View.CHECK_NEXT))
    wait_for_jobs(qtbot, window.workspace)
    press(window, "-", "C", "C")
    wait_until(qtbot, lambda: "2 of 50" in visible_text(window))
    click(window, "Add my name…")
    answer(window, "Ann")
    window.notices.clear()
    press(window, "C")
    assert not visible_text(window.notices)
    assert {row["checked_by"] for row in exported(trained_project)} == {"", "Ann"}


def test_a_sample_goes_to_a_colleague_and_its_conflicts_are_decided(
    qtbot, window, open_page, trained_project, tmp_path
):
    open_page(trained_project)
    press(window, *"0J0J0J")
    press(window, "Ctrl+Shift+E")
    answer(window, "Ann")
    answer(window, "")
    choose_file(window, tmp_path / "for Mei.lse")
    wait_for_jobs(qtbot, window.workspace)

    window.preferences.name = ""  # on her computer
    window.open_project(tmp_path / "for Mei.lse")
    answer(window, "Mei")
    wait_for_jobs(qtbot, window.workspace)
    press(window, *"-C" * 50)
    wait_until(qtbot, lambda: "All are labelled" in visible_text(window))

    window.preferences.name = "Ann"
    open_page(trained_project)
    press(window, "Ctrl+L")
    choose_file(window, tmp_path / "for Mei.lse")
    wait_until(qtbot, lambda: "50 labels by Mei" in visible_text(window))
    assert "Conflicts to decide: 3." in visible_text(window)
    click(window, "Take them")
    wait_for_jobs(qtbot, window.workspace)
    click(window, "Decide them")
    wait_for_jobs(qtbot, window.workspace)
    assert "Mei: − Negative" in named(window, "People's labels").text()
    press(window, "C", "O", "+", "C")
    wait_until(qtbot, lambda: "Every conflict is decided" in visible_text(window))
    assert [row["sentiment"] for row in exported(trained_project) if row["checked_by"] == "Ann|Mei"] == [
        "neutral",
        "negative",
        "positive",
    ]
    press(window, "Ctrl+K")
    table = named(dialog_of(window), "Agreement").model()
    wait_until(qtbot, table.rowCount)
    assert (table.headerData(1, Qt.Orientation.Horizontal), table.index(0, 1).data()) == ("Ann · Mei", "0.00 (3)")
    dialog_of(window).reject()
    press(window, *["Ctrl+Z"] * 5)
    assert {row["checked_by"] for row in exported(trained_project)} == {"", "Ann"}
