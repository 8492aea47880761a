import pytest
from PySide6.QtCore import QDate, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QDateEdit, QLineEdit

from lse_app.insights_page.chart_view import ChartView
from lse_app.widgets.basics import Button
from lse_app.widgets.quotes import QuoteText
from lse_core.insights.charts import Axis, Box, Callout, Chart, Label, row_axis
from lse_core.lexicon.aspects import Aspect, Lexicon
from lse_core.project.filters import Filter
from lse_core.project.project import Project
from tests.app.driving import (
    choose,
    choose_file,
    choose_from_menu,
    choose_from_menu_bar,
    click,
    named,
    open_tab,
    press,
    visible_text,
    wait_for_jobs,
    wait_until,
)
from tests.core.insights import planting


@pytest.fixture
def page(open_page, tmp_path):
    planting.eventful(tmp_path / "eventful.lse", 4000).close()
    return open_page(tmp_path / "eventful.lse", "insights")


@pytest.fixture
def show(qtbot):
    def show(page, title="Overview"):
        """Turn to a view, and wait until it is complete."""
        open_tab(page, title)
        wait_until(qtbot, lambda: not page.busy)
        return visible_text(page)

    return show


def charts(page):
    QApplication.processEvents()
    return [view for view in page.findChildren(ChartView) if view.isVisible()]


@pytest.mark.parametrize(
    "title", ["Overview", "What costs stars", "Trends", "What changed", "Compare", "Where it differs"]
)
def test_a_click_opens_the_reviews_behind_it_and_the_way_back_is_kept(qtbot, window, page, show, title):
    before = Filter(stars=frozenset({0, 2, 3, 4}))
    window.workspace.set_filter(before)
    show(page, title)
    for place in range(len(charts(page))):
        view = charts(page)[place]
        mark = view.chart.clickable[2]
        QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=view.rectangle_of(mark).center().toPoint())
        wait_for_jobs(qtbot, window.workspace)
        assert not page.isVisible()
        assert len(window.workspace.numbers) == mark.target.count
        window.show_page("insights")
        assert "Stars: Unrated, 2, 3, 4" in show(page, title)
        assert window.workspace.filter == before
    assert charts(page)
    assert page.minimumSizeHint().width() <= 1280
    assert page.minimumSizeHint().height() <= 620


def test_the_keyboard_reaches_a_chart(qtbot, window, page, show):
    show(page)
    view = charts(page)[0]
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Return):
        QTest.keyClick(view, key)
    wait_for_jobs(qtbot, window.workspace)
    assert len(window.workspace.numbers) == view.chart.clickable[1].target.count


def test_it_follows_the_filter_and_the_drop_downs(window, page, show):
    assert "Complaints about “Food” are clearly more common in “B03”" in show(page)
    show(page, "What changed")
    choose(page, "Period", "Quarter")
    show(page, "What changed")
    choose(page, "Compare", "Q1 2025")
    assert "in Q1 2025" in show(page, "What changed")
    show(page, "Trends")
    choose(page, "Aspect", "Price")
    assert "Complaints about “Price”" in show(page, "Trends")
    window.workspace.set_filter(Filter(search="unicorn"))
    assert "No labelled review passes" in show(page)
    click(page, "Show all reviews")
    assert "4,000 reviews" in show(page)


def test_the_period_and_group_outlast_the_window_and_reach_the_report(qtbot, window, open_page, page, show, tmp_path):
    show(page, "What changed")
    choose(page, "Period", "Quarter")
    show(page, "What changed")
    choose(page, "Group by", "Nothing")
    assert "The reviews are not grouped" in show(page, "Where it differs")
    path = window.workspace.project.path
    window.close_project()
    open_page(path, "reviews")
    press(window, "Ctrl+R")
    click(window, "Save…")
    choose_file(window, tmp_path / "report.html")
    wait_for_jobs(qtbot, window.workspace)
    report = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "in Q4 2025" in report
    assert "B03" not in report
    page = window.show_page("insights")
    assert "in Q4 2025" in show(page, "What changed")
    assert named(page, "Group by", QComboBox).currentText() == "Nothing"


def test_any_two_are_compared(window, page, show):
    show(page, "Compare")
    choose(page, "A", "B03")
    show(page, "Compare")
    choose(page, "B", "All others")
    assert "Complaints about “Food”: clearly lower in B" in show(page, "Compare")
    choose(page, "Compare", "Before and after a date")
    show(page, "Compare")
    named(page, "First day of B", QDateEdit).setDate(QDate(2025, 12, 1))
    assert "Complaints about “Service”: clearly higher in B" in show(page, "Compare")
    named(page, "First day of B", QDateEdit).setDate(QDate(2030, 1, 1))
    assert "“Since 2030-01-01” has no labelled reviews" in show(page, "Compare")


def test_trends_draws_the_chosen_lines(window, page, show):
    def add(*titles):
        show(page, "Trends")
        QTest.mouseClick(named(page, "Lines", QComboBox), Qt.MouseButton.LeftButton)
        choose_from_menu(*titles)

    add("branch", "B03")
    add("branch", "B04")
    add("A search…")
    QTest.keyClicks(named(window, "Draw a line for a search", QLineEdit), "terrible")
    click(window, "Add")
    show(page, "Trends")
    names = [[str(mark.words) for mark in view.chart.marks if isinstance(mark, Callout)] for view in charts(page)]
    assert names == [["Search for “terrible”"], ["B03", "B04"], ["B03", "B04"]]
    add("Remove all")
    assert "likely range" in show(page, "Trends")


def test_long_names_of_rows_stay_distinct(qtbot):
    names = [f"Northwind Appliances quiet inverter wall unit, {size} kW, with remote control" for size in (2, 3, 5)]
    view = ChartView(Chart("Products", "", Axis(0, 1), row_axis(names), [], rows=3))
    qtbot.addWidget(view)
    view.resize(420, 160)
    view.show()
    assert all(f"{size} kW" in name for size, name in zip((2, 3, 5), view.row_names, strict=True))


def test_a_chart_saves_as_png(window, page, show, tmp_path):
    show(page, "Where it differs")
    click(page, "Save as PNG")
    choose_file(window, tmp_path / "chart.png")
    picture = QImage(str(tmp_path / "chart.png"))
    assert len({picture.pixel(x, y) for x in range(0, picture.width(), 9) for y in range(0, picture.height(), 9)}) > 50


def test_the_menu_writes_the_report_for_the_filter(qtbot, window, page, tmp_path):
    window.workspace.set_filter(Filter(columns=(("branch", frozenset({"B03"})),)))
    choose_from_menu_bar(window, "&File", "Report…")
    choose(window, "Language", "简体中文")
    click(window, "Save…")
    choose_file(window, tmp_path / "report.html")
    wait_for_jobs(qtbot, window.workspace)
    assert "branch：B03" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_drivers_and_quotes_arrive_from_workers(qtbot, window, open_page, show, trained_project):
    page = open_page(trained_project, "insights")
    assert "go with the most lost stars" in show(page, "What costs stars")
    assert "Quotes" in show(page, "In their words")
    quote = next(quote for quote in page.findChildren(QuoteText) if quote.isVisible())
    next(each for each in page.findChildren(Button) if each.isVisible() and each.text() == "Read the review").click()
    wait_for_jobs(qtbot, window.workspace)
    [text] = window.workspace.project.reviews.texts(window.workspace.numbers)
    assert quote.text.strip("…") in text


def test_before_training_it_says_what_to_do(open_page, imported_project):
    assert "Train a model" in visible_text(open_page(imported_project, "insights"))


def test_a_narrow_chart_makes_room_for_its_figures(qtbot):
    marks = [Box(-1, 0, -0.3, 0.3, "negative"), Label(-1, 0, "−0.57", side=-1)]
    view = ChartView(Chart("Change", "", Axis(-1.05, 0.1), row_axis(["food"]), marks, rows=1))
    qtbot.addWidget(view)
    view.resize(220, 120)
    view.show()
    room = view.rectangle_of(marks[0]).left() - view.getViewBox().sceneBoundingRect().left()
    assert room >= view.fontMetrics().horizontalAdvance("−0.57")


def test_with_only_untrained_aspects_it_asks_for_a_training(open_page, trained_project):
    with Project.open(trained_project) as project:
        project.aspects.replace_all(Lexicon((Aspect(0, "spa", "", ("sauna",)),)))
    assert "Train a model to see" in visible_text(open_page(trained_project, "insights"))
