import re
import zipfile

import pytest
import xlsxwriter

from lse_core.support.messages import UserError

TEXTS = ["The bed was soft.", "Cold soup again.", "Close to the station."]


@pytest.fixture
def sheet(tmp_path):
    """Makes a workbook from columns. `edit` gets the book and the sheet, and `xml` changes what was saved."""

    def make(columns, edit=lambda book, sheet: None, xml=lambda text: text, corner=(0, 0)):
        with xlsxwriter.Workbook(tmp_path / "first.xlsx") as book:
            sheet = book.add_worksheet()
            for place, (name, cells) in enumerate(columns.items()):
                sheet.write_column(corner[0], corner[1] + place, [name, *cells])
            edit(book, sheet)
        with zipfile.ZipFile(tmp_path / "first.xlsx") as first, zipfile.ZipFile(tmp_path / "a.xlsx", "w") as second:
            for name in first.namelist():
                second.writestr(name, xml(first.read(name).decode()))
        return tmp_path / "a.xlsx"

    return make


def test_merged_cells_below_a_merged_title_and_away_from_the_corner(sheet, read):
    def merge(book, sheet):
        sheet.merge_range("C1:E2", "Autumn report")
        sheet.merge_range("C4:C5", "North")

    result = read(sheet({"branch": ["", "", "South"], "text": TEXTS, "rating": [5, 1, 4]}, merge, corner=(2, 2)))
    assert (result.texts, result.columns) == (TEXTS, {"branch": ["North", "North", "South"]})


def test_a_review_merged_over_two_rows_is_one(sheet, read):
    def merge(book, sheet):
        sheet.merge_range("A2:A3", TEXTS[0])
        sheet.merge_range("B2:B3", "5")

    assert read(sheet({"text": ["", "", TEXTS[1]], "rating": ["", "", 1]}, merge)).texts == TEXTS[:2]


def test_a_header_in_two_tiers(sheet, read):
    def merge(book, sheet):
        sheet.merge_range("A1:A2", "评论内容")
        sheet.merge_range("B1:C1", "评分")

    result = read(sheet({"a": ["", *TEXTS], "b": ["总体", 5, 1, 4], "": ["服务", 3, 3, 2]}, merge))
    assert (result.texts, result.ratings, list(result.columns)) == (TEXTS, [5, 1, 4], ["评分 - 服务"])


def test_long_ids_keep_their_digits(sheet, read):
    path = sheet(
        {"id": [71, 72, 73], "text": TEXTS},
        xml=lambda text: text.replace("<v>7", "<v>123456789012345678"),
        corner=(1, 1),
    )
    assert read(path).ids == [f"123456789012345678{last}" for last in "123"]


def test_ids_that_a_spreadsheet_has_rounded_are_no_ids(sheet, write, read):
    as_csv = write([["id", "text"], *([f"1.2345{row}E+18", text] for row, text in enumerate(TEXTS))])
    for path in (sheet({"id": [1234567890123456789 + row for row in range(3)], "text": TEXTS}), as_csv):
        result = read(path)
        assert (result.ids, ["rounded" in str(note) for note in result.reading.notes]) == ([""] * 3, [True])


def test_error_cells(sheet, read):
    def spoil(book, sheet):
        for cell, error in {"A5": "#NAME?", "A6": "#NAME?", "B2": "#DIV/0!"}.items():
            sheet.write_formula(cell, "=x", None, error)

    result = read(sheet({"text": TEXTS, "rating": [5, 1, 4, 2]}, spoil))
    assert (result.texts, result.ratings, result.skipped) == ([*TEXTS, ""], [None, 1, 4, 2], [(6, "unreadable")])
    assert [(row, re.search(r"#[\w/]+", note)[0]) for row, note in result.notes] == [(2, "#DIV/0"), (5, "#NAME")]


@pytest.mark.parametrize("number", [-5, 0, 60, 2958465, 2958466, 1e20])
def test_a_date_out_of_range_is_noted(sheet, read, number):
    def date(book, sheet):
        sheet.write_column("B2", [46268, number, 46269], book.add_format({"num_format": "yyyy-mm-dd"}))

    result = read(sheet({"text": TEXTS, "date": []}, date))
    assert (result.dates, [row for row, _ in result.notes]) == (["2026-09-03", None, "2026-09-04"], [3])


@pytest.mark.parametrize(("number", "form"), [(1e12, "[h]:mm"), (-1e12, "yyyy-mm-dd")])
def test_a_time_beyond_any_calendar_spoils_only_its_row(sheet, read, number, form):
    path = sheet(
        {"text": TEXTS, "wait": []},
        lambda book, sheet: sheet.write("B3", number, book.add_format({"num_format": form})),
    )
    assert (read(path).texts, read(path).skipped) == ([TEXTS[0], TEXTS[2]], [(3, "unreadable")])


@pytest.mark.parametrize("cell", ["XFD1048576", "AX1000000", "XFD3000"])
@pytest.mark.parametrize("size", [r"\g<0>", "", '<dimension ref="A1"/>'], ids=["stated", "missing", "wrong"])
def test_a_far_stray_cell_is_named(sheet, read, cell, size):
    path = sheet(
        {"text": TEXTS}, lambda _, sheet: sheet.write(cell, "x"), lambda text: re.sub("<dimension.*?>", size, text)
    )
    with pytest.raises(UserError, match=f"column {cell.rstrip('0123456789')} .*stray cells"):
        read(path)


def test_a_far_cell_that_is_only_formatted_does_no_harm(sheet, read):
    path = sheet(
        {"text": TEXTS}, lambda book, sheet: sheet.write_blank("XFD1048576", None, book.add_format({"bold": True}))
    )
    assert read(path).texts == TEXTS
