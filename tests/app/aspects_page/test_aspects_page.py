import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QContextMenuEvent, QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QColorDialog, QComboBox, QLineEdit, QListWidget, QTabBar, QTreeWidget

import lse_core
from lse_app.aspects_page.phrase_list import PhraseList
from lse_app.background.queries import Query
from lse_core.lexicon.aspects import PALETTE, Lexicon
from lse_core.lexicon.editing import split_list
from lse_core.lexicon.files import read_lexicon
from lse_core.lexicon.findings import SAMPLE_REVIEWS
from lse_core.workflows.curating import Curator
from tests.app.driving import (
    choose_file,
    choose_from_menu,
    click,
    named,
    open_tab,
    press,
    visible_text,
    wait_until,
)


@pytest.fixture
def page(open_page, trained_project):
    return open_page(trained_project, "aspects")


@pytest.fixture
def until(qtbot):
    return lambda condition: wait_until(qtbot, condition)


def aspect(page, name):
    return {each.name: each for each in page.workspace.project.curation.lexicon().aspects}.get(name)


def rows(page, name):
    """The note and the figure beside each phrase."""
    view = named(page, name, QTreeWidget)
    items = map(view.topLevelItem, range(view.topLevelItemCount()))
    return {item.text(0): (item.text(1), item.text(2)) for item in items}


def click_row(page, name, phrase, column=0):
    view = named(page, name, QTreeWidget)
    index = view.model().index(list(rows(page, name)).index(phrase), column)
    view.scrollTo(index)
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=view.visualRect(index).center())
    return view


def right_click(view):
    place = view.visualRect(view.currentIndex()).center()
    event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, place, view.viewport().mapToGlobal(place))
    QApplication.sendEvent(view.viewport(), event)


def paste(parent, name, text):
    field = named(parent, name, QLineEdit)
    QApplication.clipboard().setText(text)
    field.setFocus()
    field.selectAll()
    QTest.keyClick(field, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    return field


def enter(parent, name, text):
    QTest.keyClick(paste(parent, name, text), Qt.Key.Key_Return)


def contexts(page):
    view = named(page, "Sentences in context", QListWidget)
    return [view.item(place).text().lower() for place in range(view.count())]


def test_a_list_is_split_at_any_separator():
    assert split_list(" front  desk,Wifi\r\n早餐、服務，wifi;\t服务\n") == ["front desk", "Wifi", "早餐", "服務"]


def test_a_term_is_counted_shown_and_questioned_as_it_is_typed(window, page, until):
    count = Curator(page.workspace.project.path).count(["breakfast"])["breakfast"].sentences
    QTest.keyClicks(named(page, "Add terms", QLineEdit), "breakfast")
    until(lambda: f"In {count} sentences. Already a term of food." in visible_text(page))
    until(lambda: contexts(page) and all("breakfast" in text for text in contexts(page)))
    paste(page, "Add terms", "zeppelin")
    until(lambda: "Never occurs" in visible_text(page) and not contexts(page))

    enter(page, "Add terms", "zeppelin\nbreakfasts\nnight")
    assert aspect(page, "room").terms[-3:] == ("zeppelin", "breakfasts", "night")
    until(lambda: rows(page, "Signature terms").get("zeppelin") == ("never occurs", "0"))
    assert rows(page, "Signature terms")["breakfasts"][0] == "in two aspects"
    assert rows(page, "Signature terms")["night"][0] == "new"
    assert named(window, "The model is older than the terms")

    click_row(page, "Signature terms", "suite")
    until(lambda: contexts(page) and "suite" in contexts(page)[0])
    view = named(page, "Sentences in context", QListWidget)
    view.setFocus()
    press(window, "Home", "Return")
    [text] = page.workspace.project.reviews.texts(page.workspace.filter.numbers)
    assert "suite" in text.lower()
    assert not page.isVisible()


def test_the_other_languages_terms_show_once_it_has_reviews(window, open_page, trained_project_zh, until, tmp_path):
    page = open_page(trained_project_zh, "aspects")
    click_row(page, "Aspects", "服务")
    assert not any(map(str.isascii, rows(page, "Signature terms")))
    assert rows(page, "Aspects")["服务"][1] == str(sum(not term.isascii() for term in aspect(page, "服务").terms))
    paste(page, "Add terms", "porter")
    press(window, "Return")
    assert [term for term in rows(page, "Signature terms") if term.isascii()] == ["porter"]

    (tmp_path / "more.txt").write_text("\n".join(f"The staff were kind on day {day}." for day in range(9)))
    lse_core.import_reviews(trained_project_zh, tmp_path / "more.txt")
    until(lambda: rows(page, "Signature terms").get("staff") == ("", "9"))


def test_an_exclusion_lowers_the_count(window, open_page, trained_project_zh, until):
    page = open_page(trained_project_zh, "aspects")
    click_row(page, "Aspects", "服务")
    until(lambda: rows(page, "Signature terms")["服务"][1].isdigit())
    before = rows(page, "Signature terms")["服务"][1]
    assert next(iter(rows(page, "Signature terms"))) == "服务"
    paste(page, "Add terms", "服务态度")
    press(window, "Shift+Return")
    assert rows(page, "Signature terms")["服务态度"][0] == "excluded"
    until(lambda: rows(page, "Signature terms")["服务"][1].isdigit())
    assert int(rows(page, "Signature terms")["服务"][1]) < int(before)
    page.workspace.undo()
    until(lambda: rows(page, "Signature terms")["服务"][1] == before)


def test_terms_are_edited_moved_and_removed_and_all_is_undone(window, page):
    before = page.workspace.lexicon
    first, second, third, fourth, fifth, sixth = aspect(page, "room").terms[:6]
    terms = click_row(page, "Signature terms", first)
    press(window, "F2")
    enter(page, "Edit a term", "chamber")
    assert aspect(page, "room").terms[:2] == ("chamber", second)
    click_row(page, "Signature terms", second)
    press(window, "Delete")
    click_row(page, "Signature terms", third, column=3)
    right_click(click_row(page, "Signature terms", fourth))
    choose_from_menu("Move to", "price")
    assert aspect(page, "price").terms[-1] == fourth

    click_row(page, "Signature terms", fifth)
    aspects, dragged = named(page, "Aspects", QTreeWidget), terms.model().mimeData(terms.selectedIndexes())
    place = aspects.visualRect(aspects.model().index(list(rows(page, "Aspects")).index("food"), 0)).center()
    holding = (Qt.DropAction.CopyAction, dragged, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(aspects.viewport(), QDragEnterEvent(QPointF(place), *holding))
    QApplication.sendEvent(aspects.viewport(), QDropEvent(QPointF(place), *holding))
    assert aspect(page, "food").terms[-1] == fifth
    assert {first, second, third, fourth, fifth, sixth} & set(rows(page, "Signature terms")) == {sixth}

    press(window, *["Ctrl+Z"] * 5)
    assert page.workspace.project.curation.lexicon() == before
    assert next(iter(rows(page, "Signature terms"))) == first


def test_aspects_are_added_renamed_recoloured_merged_and_removed(window, page):
    before = page.workspace.lexicon
    click(page, "Add an aspect")
    enter(page, "Name of the aspect", "Food")
    assert "already an aspect named" in visible_text(page)
    enter(page, "Name of the aspect", "<b>Pets</b> & co")
    assert "Terms of <b>Pets</b> & co" in visible_text(page)
    press(window, "D", "O", "G", "Return")
    assert [term.lower() for term in aspect(page, "<b>Pets</b> & co").terms] == ["dog"]

    aspects = click_row(page, "Aspects", "<b>Pets</b> & co")
    press(window, "F2")
    enter(page, "Name of the aspect", "pets")
    assert "Terms of pets" in visible_text(page)
    click(page, "Edit the aspect")
    choose_from_menu("Colour", "Colour 2")
    assert aspect(page, "pets").colour == PALETTE[1]
    right_click(aspects)
    choose_from_menu("Colour", "Other…")
    dialog = page.findChild(QColorDialog)
    dialog.setCurrentColor("#123456")
    dialog.accept()
    assert aspect(page, "pets").colour == "#123456"
    right_click(aspects)
    choose_from_menu("Merge into", "service")
    assert aspect(page, "pets") is None
    assert {"staff", "dog"} <= {term.lower() for term in rows(page, "Signature terms")}
    aspects.setFocus()
    press(window, "Delete")
    assert "service" not in rows(page, "Aspects")

    press(window, *["Ctrl+Z"] * 7)
    assert page.workspace.project.curation.lexicon() == before


def test_suggestions_take_one_key_and_dismissals_are_remembered(window, open_page, page, until):
    until(lambda: len(rows(page, "Suggestions")) > 4)
    first, second, third, fourth = list(rows(page, "Suggestions"))[:4]
    named(page, "Suggestions", QTreeWidget).setFocus(Qt.FocusReason.TabFocusReason)
    press(window, "Return", "Delete")
    click_row(page, "Suggestions", third, column=3)
    assert aspect(page, "room").terms[-2:] == (first, third)
    click_row(page, "Suggestions", fourth, column=4)
    press(window, "Ctrl+Z")

    path = page.workspace.project.path
    window.close_project()
    page = open_page(path, "aspects")
    until(lambda: rows(page, "Suggestions"))
    assert not {first, second, third} & set(rows(page, "Suggestions"))
    click(page, "Restore 1 dismissed")
    until(lambda: second in rows(page, "Suggestions"))


def test_aspects_are_proposed_for_a_project_with_none(qtbot, open_page, imported_project, until):
    page = open_page(imported_project, "aspects")
    page.workspace.curate("", page.workspace.project.curation.set_lexicon, Lexicon())
    click(page, "Propose from the reviews")
    until(lambda: page.workspace.lexicon.aspects)
    assert {"breakfast", "bed"} <= set(rows(page, "Aspects"))
    page.workspace.undo()
    assert not page.workspace.lexicon.aspects


def test_coverage_proposes_the_next_aspect(window, open_page, imported_project, until):
    page = open_page(imported_project, "aspects")
    page.workspace.curate("", page.workspace.project.curation.set_lexicon, Lexicon())
    open_tab(page, "Coverage")
    until(lambda: "100%" in visible_text(page))
    assert "hotel" not in rows(page, "Proposed aspects")
    click_row(page, "Proposed aspects", "breakfast")
    until(lambda: contexts(page) and "breakfast" in contexts(page)[0].lower())
    press(window, "Return")
    QTest.keyClick(named(page, "Name of the aspect", QLineEdit), Qt.Key.Key_Return)
    until(lambda: "100%" not in visible_text(page))
    right_click(click_row(page, "Proposed aspects", "bed"))
    choose_from_menu("Add to", "breakfast")
    assert {"breakfast", "buffet", "bed"} <= set(aspect(page, "breakfast").terms)
    click_row(page, "Proposed aspects", "price", column=4)
    assert "price" in page.workspace.project.curation.dismissed()
    until(lambda: not {"breakfast", "bed", "price"} & set(rows(page, "Proposed aspects")))


def test_own_sentiment_words(window, page):
    open_tab(page, "Sentiment words")
    enter(page, "Add sentiment words", "绝绝子")
    QTest.keyClick(named(page, "Sentiment of the new words", QComboBox), Qt.Key.Key_Down)
    enter(page, "Add sentiment words", "踩雷、meh")
    assert page.workspace.lexicon.sentiment_words == {"绝绝子": 1, "踩雷": -1, "meh": -1}
    click_row(page, "Own sentiment words", "meh")
    press(window, "0")
    assert rows(page, "Own sentiment words")["meh"][0] == "Neutral"
    press(window, "Delete")
    assert "meh" not in rows(page, "Own sentiment words")
    press(window, "Ctrl+Z", "Ctrl+Z")
    assert page.workspace.project.curation.lexicon().sentiment_words["meh"] == -1


def test_the_lexicon_is_exported_imported_and_taken_from_a_starter(window, page, tmp_path):
    before, exported, own = page.workspace.lexicon, tmp_path / "terms.csv", tmp_path / "我的.csv"
    click(page, "Export terms…")
    choose_file(window, exported)
    assert [each.terms for each in read_lexicon(exported).aspects] == [each.terms for each in before.aspects]

    own.write_text("aspect,term\nRoom,minibar fridge\npets,dog\n", encoding="utf-8")
    click(page, "Import terms…")
    choose_file(window, own)
    click(page, "Add to mine")
    assert aspect(page, "room").terms == (*before.aspects[0].terms, "minibar fridge")
    assert list(rows(page, "Aspects"))[-1] == "pets"

    click(page, "Starters")
    choose_from_menu("Restaurants")
    click(page, "Replace mine")
    assert {"pets", "room"}.isdisjoint(rows(page, "Aspects"))
    while page.workspace.history.done:
        page.workspace.undo()
    assert page.workspace.project.curation.lexicon() == before


def test_a_large_project_shows_an_estimate_and_then_the_exact_count(open_page, tmp_path, until):
    texts = [f"Review {number} of a {'room' if number % 3 else 'bed'}" for number in range(SAMPLE_REVIEWS + 3000)]
    (tmp_path / "reviews.csv").write_text("\n".join(["text", *texts]), encoding="utf-8")
    (tmp_path / "aspects.csv").write_text("aspect,term\nsleep,bed\n", encoding="utf-8")
    lse_core.import_reviews(tmp_path / "large.lse", [tmp_path / "reviews.csv"])
    lse_core.set_aspects(tmp_path / "large.lse", tmp_path / "aspects.csv")
    page = open_page(tmp_path / "large.lse", "aspects")
    shown = []
    named(page, "Signature terms", QTreeWidget).model().dataChanged.connect(lambda at: shown.append(at.data() or ""))
    until(lambda: rows(page, "Signature terms")["bed"][1] == f"{len(texts) // 3:,}")
    assert any(figure.startswith("≈") for figure in shown)


def test_a_new_aspect_is_offered_its_name_as_a_first_term(window, open_page, imported_project):
    page = open_page(imported_project, "aspects")
    click(page, "Add an aspect")
    name = named(window, "Name of the aspect", QLineEdit)
    QTest.keyClicks(name, "parking")
    QTest.keyClick(name, Qt.Key.Key_Return)
    press(window, "Return")
    assert window.workspace.lexicon.aspects[-1].terms == ("parking",)
    open_tab(page, "Coverage")
    assert window.focusWidget() is named(page, "Proposed aspects", PhraseList)


def test_late_answers_for_a_tab_that_was_left_show_no_sentences(page, until):
    tabs = page.findChild(QTabBar)
    for place in (1, 2):  # with no turn of the event loop, so that no answer has come
        tabs.setCurrentIndex(place)
    until(lambda: not any(query.busy for query in page.findChildren(Query)))
    assert contexts(page) == []
