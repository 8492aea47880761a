import csv

import pytest
from PySide6.QtWidgets import QComboBox
from python_calamine import CalamineWorkbook

from lse_app.widgets.column_choice import ColumnChoice
from lse_core.project.filters import Filter, View
from tests.app.driving import choose, choose_file, click, named, press, visible_text, wait_for_jobs, wait_until


def test_the_filter_goes_to_a_workbook(qtbot, window, open_page, trained_project, tmp_path):
    open_page(trained_project)
    click(window, "Stars: 1")
    wait_for_jobs(qtbot, window.workspace)
    count = len(window.workspace.numbers)
    click(window, "Export")
    assert named(window, f"The current filter ({count})").isChecked()
    click(window, "Excel workbook, with the explanations in colour")
    click(window, "Export…")
    choose_file(window, tmp_path / "one star")
    wait_for_jobs(qtbot, window.workspace)
    workbook = CalamineWorkbook.from_path(tmp_path / "one star.xlsx")
    header, *rows = workbook.get_sheet_by_index(0, load_merged_cells=False).to_python()
    assert [row[header.index("rating")] for row in rows] == [1] * count
    assert f"Wrote {count} rows" in visible_text(window)


def test_before_training_only_reviews_are_offered(window, open_page, imported_project):
    open_page(imported_project)
    press(window, "Ctrl+E")
    assert [named(window, table).isEnabled() for table in ("Review", "Sentence", "Aspect")] == [True, False, False]


@pytest.mark.parametrize("table", ["Aspect", "Driver"])
def test_the_tables_behind_the_charts(qtbot, window, open_page, trained_project, tmp_path, table):
    open_page(trained_project, "aspects")
    click(window, "Export")
    click(window, table)
    click(window, "Export…")
    choose_file(window, tmp_path / "table.csv")
    wait_for_jobs(qtbot, window.workspace)
    with (tmp_path / "table.csv").open(encoding="utf-8-sig", newline="") as file:
        names = {row["aspect"] for row in csv.DictReader(file)}
    assert names == {aspect.name for aspect in window.workspace.lexicon.aspects}


def test_the_queue_of_check_next_is_not_handed_over_by_default(qtbot, window, open_page, trained_project):
    choose(open_page(trained_project), "View", "Check next")
    wait_for_jobs(qtbot, window.workspace)
    everything = f"Everything ({len(window.workspace.project.reviews)})"
    press(window, "Ctrl+E")
    assert named(window, everything).isChecked()
    click(window, "Cancel")
    press(window, "Ctrl+R")
    assert named(window, "Reviews", QComboBox).currentText() == everything


def test_a_column_that_was_left_behind_stays_behind(qtbot, window, open_page, trained_project, tmp_path):
    open_page(trained_project)
    for name in ("first.csv", "second.csv"):
        press(window, "Ctrl+E")
        if name == "first.csv":
            named(window, "Your columns", ColumnChoice).choose(["date"])
        click(window, "Export…")
        choose_file(window, tmp_path / name)
        wait_for_jobs(qtbot, window.workspace)
        assert "branch" not in (tmp_path / name).read_text(encoding="utf-8-sig").splitlines()[0]


def test_a_filter_that_corrections_have_emptied_is_not_offered(qtbot, window, open_page, trained_project):
    page = open_page(trained_project)
    press(window, "+")
    window.workspace.set_filter(Filter(view=View.CORRECTED))
    wait_for_jobs(qtbot, window.workspace)
    click(page, "Reset")
    press(window, "Ctrl+E")
    wait_until(qtbot, named(window, "Everything (240)").isChecked)
