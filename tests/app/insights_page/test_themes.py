import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog, QLineEdit, QPlainTextEdit

from lse_app.discovery.finder import finder_of
from lse_app.insights_page.chart_view import ChartView
from lse_app.insights_page.theme_list import ThemeList
from lse_core.project.filters import Filter
from tests.app.driving import (
    choose,
    choose_file,
    choose_from_menu,
    click,
    named,
    open_tab,
    press,
    visible_text,
    wait_for_jobs,
    wait_until,
)
from tests.tables import read_csv


class Analyst:
    """Works the Themes tab of the demo."""

    def __init__(self, qtbot, window):
        self.qtbot, self.window, self.workspace = qtbot, window, window.workspace

    def settle(self):
        self.page = self.window.show_page("insights")
        self.qtbot.wait(1)
        wait_until(self.qtbot, lambda: not self.page.busy)

    def themes(self):
        self.settle()
        open_tab(self.page, "Themes")
        self.list = named(self.page, "Themes", ThemeList)
        return {each.theme.name: each for each in self.list.themes}

    def select(self, word):
        """The largest theme that is named after the word."""
        counted = next(each for name, each in self.themes().items() if word in name.lower())
        self.list.go_to(self.list.themes.index(counted))
        self.list.setFocus()
        return counted

    @property
    def dialog(self):
        [dialog] = [each for each in self.window.findChildren(QDialog) if each.isVisible()]
        return dialog

    def type(self, field, text):
        field = named(self.dialog, field, QPlainTextEdit if field == "Rule" else QLineEdit)
        field.selectAll()
        QTest.keyClicks(field, text)

    def containing(self, *words):
        texts = self.workspace.project.reviews.texts(range(len(self.workspace.project.reviews)))
        return {number for number, text in enumerate(texts) if all(word in text.lower() for word in words)}


@pytest.fixture
def analyst(qtbot, window, demo_original, tmp_path):
    window.open_project(shutil.copyfile(demo_original("en"), tmp_path / "demo.lse"))
    return Analyst(qtbot, window)


def test_from_the_overview_to_the_marked_sentences_and_back(qtbot, window, analyst):
    analyst.settle()
    assert "has been rising since 2026-11" in visible_text(analyst.page)
    assert "branch “Riverside”" in visible_text(analyst.page)
    rising = named(analyst.page, "Rising", ThemeList)
    row = next(row for row, each in enumerate(rising.themes) if "lift" in each.theme.name.lower())
    lift = rising.themes[row]
    place = rising.visualRect(rising.model().index(row, 0)).center()
    QTest.mouseClick(rising.viewport(), Qt.MouseButton.LeftButton, pos=place)
    assert named(analyst.page, "Themes", ThemeList).current is lift
    assert analyst.page.minimumSizeHint().width() <= 1000

    press(window, "Return")
    wait_for_jobs(qtbot, window.workspace)
    assert window.workspace.numbers.tolist() == lift.numbers.tolist()
    assert set(lift.numbers) >= analyst.containing("lift", "broken") - analyst.containing("not broken")
    reviews = window.show_page("reviews")
    view = reviews.reader.view
    sentence = view.sentences.rows[view.currentIndex().row()]
    assert any("lift" in sentence.text[slice(*span)].lower() for span in view.marked_words(sentence))
    entry = reviews.list.reviews.entry(0)
    assert any("lift" in entry.excerpt[slice(*span)].lower() for span in entry.marked)

    analyst.themes()
    assert window.workspace.filter == Filter()
    [chart] = [each for each in analyst.page.findChildren(ChartView) if each.isVisible()]
    bar = chart.chart.clickable[-1]
    QTest.mouseClick(chart.viewport(), Qt.MouseButton.LeftButton, pos=chart.rectangle_of(bar).center().toPoint())
    wait_for_jobs(qtbot, window.workspace)
    assert 0 < len(window.workspace.numbers) == bar.target.count < lift.reviews


def test_every_edit_has_a_key_and_can_be_undone(qtbot, window, analyst):
    before = {name: each.reviews for name, each in analyst.themes().items()}
    analyst.select("hot water")
    press(window, "F2")
    analyst.type("Name", "Cold showers")
    analyst.type("Rule", "hot water +")
    click(analyst.dialog, "Save")
    assert "A word is missing" in visible_text(analyst.dialog)
    analyst.type("Rule", "boiler/plumber")
    wait_until(qtbot, lambda: " review" in visible_text(analyst.dialog))
    click(analyst.dialog, "Save")
    assert set(analyst.themes()["Cold showers"].numbers) <= analyst.containing("boiler") | analyst.containing("plumber")
    assert analyst.list.current.theme.name == "Cold showers"
    press(window, "P")
    assert next(iter(analyst.themes())) == "Cold showers"

    target, source = analyst.list.themes[2:4]
    analyst.select(source.theme.name.lower())
    press(window, "M")
    choose(analyst.dialog, "Merge into", target.theme.name)
    click(analyst.dialog, "Merge")
    assert source.theme.name not in analyst.themes()
    assert set(analyst.list.current.numbers) == {*target.numbers, *source.numbers}
    press(window, "S")
    analyst.type("Words", str(source.theme.rule.sought[0]))
    analyst.type("Name", "Offshoot")
    click(analyst.dialog, "Split")
    left, stayed = (set(analyst.themes()[name].numbers) for name in ("Offshoot", target.theme.name))
    assert left | stayed == {*target.numbers, *source.numbers} != stayed

    press(window, "Del")
    assert "Offshoot" not in analyst.themes()
    click(analyst.page, "Dismissed")
    choose_from_menu("Restore “Offshoot”")
    assert "Offshoot" in analyst.themes()

    analyst.select("lift")
    press(window, "A")
    analyst.type("Name of the aspect", "Lifts")
    click(analyst.dialog, "Add")
    assert any("lift" in term for term in window.workspace.lexicon.aspects[-1].terms)

    press(window, *["Ctrl+Z"] * 7)
    assert {name: each.reviews for name, each in analyst.themes().items()} == before
    assert window.workspace.project.curation.themes() == ()
    assert "Lifts" not in [aspect.name for aspect in window.workspace.lexicon.aspects]


def test_a_theme_starts_from_a_search_and_survives_training(qtbot, window, analyst):
    reviews = window.show_page("reviews")
    QTest.keyClicks(reviews.filters.search, "out of order")
    wait_until(qtbot, lambda: window.workspace.filter.search)
    click(reviews, "Keep as a theme…")
    click(analyst.dialog, "Save")
    assert window.content.page_name == "insights"
    assert window.workspace.filter == Filter()
    assert set() < set(analyst.themes()["out of order"].numbers) <= analyst.containing("out of order")
    assert analyst.list.current.theme.name == "out of order"
    window.workspace.train()
    wait_for_jobs(qtbot, window.workspace)
    assert analyst.themes()["out of order"].kept


def test_a_theme_starts_from_a_sentence_and_is_a_filter(qtbot, window, analyst):
    reviews = window.show_page("reviews")
    window.workspace.set_filter(Filter(search="shuttle is always late"))
    wait_for_jobs(qtbot, window.workspace)
    press(window, "T")
    wait_until(qtbot, lambda: "shuttle" in named(analyst.dialog, "Rule", QPlainTextEdit).toPlainText())
    analyst.type("Name", "Late bus")
    click(analyst.dialog, "Save")
    numbers = analyst.themes()["Late bus"].numbers.tolist()
    assert len(numbers) > 5

    window.show_page("reviews")
    click(reviews, "Theme")
    choose_from_menu("Complaints", "Late bus")
    wait_for_jobs(qtbot, window.workspace)
    assert window.workspace.numbers.tolist() == numbers
    click(reviews, "Late bus")
    assert window.workspace.filter == Filter()


def test_themes_are_found_within_the_filter_or_it_says_why_not(window, analyst):
    window.workspace.set_filter(Filter(columns=(("branch", frozenset({"Old Town"})),)))
    names = " ".join(analyst.themes()).lower()
    assert "hot water" in names
    assert "lift" not in names
    window.workspace.set_filter(Filter(numbers=(0, 1, 2)))
    analyst.settle()
    assert "Too few reviews make the same complaint" in visible_text(analyst.page)


def test_the_search_can_be_cancelled_and_started_again(qtbot, window, analyst):
    page, finder = window.show_page("insights"), finder_of(window.workspace)
    assert finder.busy
    finder.cancel()  # the worker might be quicker than a click
    analyst.settle()
    assert finder.findings is None
    assert "The search was cancelled." in visible_text(page)
    click(page, "Find themes")
    assert analyst.themes()


def test_a_correction_changes_the_count(window, analyst):
    lift = analyst.select("lift")
    press(window, "Return")
    wait_for_jobs(analyst.qtbot, window.workspace)
    press(window, "+")
    assert analyst.select("lift").reviews == lift.reviews - 1


def test_the_export_dialog_writes_the_themes(qtbot, window, analyst, tmp_path):
    shown = {name: str(each.reviews) for name, each in analyst.themes().items()}
    press(window, "Ctrl+E")
    click(analyst.dialog, "Theme")
    click(analyst.dialog, "Export…")
    choose_file(window, tmp_path / "themes.csv")
    wait_for_jobs(qtbot, window.workspace)
    rows = read_csv(tmp_path / "themes.csv")
    assert {row["theme"]: row["reviews"] for row in rows if row["sentiment"] == "negative"} == shown
