import re
import stat
import sys
import zipfile

import pytest
from python_calamine import CalamineWorkbook

from lse_core.export import xlsx_file
from lse_core.export.cells import CellBlock, CellKind, Cells, TableColumn
from lse_core.export.files import table_writer
from lse_core.export.tables import ReviewTable, SentenceTable
from lse_core.support.formulas import as_typed
from lse_core.support.messages import UserError
from lse_core.support.progress import Cancelled
from tests.tables import read_csv

FORMULAS = ["=1+1", "+A1", "-2+3", "@SUM(1)", " =1", "\t1", "\n=1", "\x00=1", "＝1", '=HYPERLINK("x","y")', "-"]
HARMLESS = [
    "-2.5",
    "+8613800000000",
    "a=b;=1",
    'say "hi",\nok',
    "<r>b</r>",
    "<b>&amp;",
    "_x0041_",
    "a\x07b",
    "𠮷😀",
    "'tis",
]
TEXT = [TableColumn("text", CellKind.TEXT)]


def write_table(path, columns, *blocks):
    with table_writer(path, "Reviews", columns) as write:
        for block in blocks:
            write(block)
    return path


def sheets(path):
    with CalamineWorkbook.from_path(path) as book:
        return {name: book.get_sheet_by_name(name, load_merged_cells=False).to_python() for name in book.sheet_names}


def sheet_xml(path):
    with zipfile.ZipFile(path) as book:
        return book.read("xl/worksheets/sheet1.xml").decode()


def test_csv_marks_formulas_in_cells_and_headers_and_changes_nothing_else(tmp_path):
    path = write_table(
        tmp_path / "out.csv",
        [TableColumn("=name", CellKind.TEXT)],
        CellBlock([Cells.of(FORMULAS)]),
        CellBlock([Cells.of(HARMLESS)]),
    )
    cells = [row["'=name"] for row in read_csv(path)]
    assert cells == ["'" + text for text in FORMULAS] + HARMLESS
    assert [as_typed(cell) for cell in cells] == FORMULAS + HARMLESS
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")


def test_a_workbook_holds_text_as_typed_and_no_formula(tmp_path):
    path = write_table(
        tmp_path / "out.XLSX", [TableColumn("=name", CellKind.TEXT)], CellBlock([Cells.of(FORMULAS + HARMLESS)])
    )
    assert sheets(path)["Reviews"] == [[text] for text in ["=name", *FORMULAS, *HARMLESS]]
    assert "<f>" not in sheet_xml(path)


def test_explanations_are_coloured_by_their_strongest_aspect(tmp_path, aspects, labelled):
    table = ReviewTable(aspects)
    path = write_table(tmp_path / "out.xlsx", table.columns, table.block(labelled))
    coloured = re.findall(r'<rPr><b/>(?:(?!</rPr>).)*rgb="FF(\w+)".*?<t>(.*?)</t>', sheet_xml(path))
    assert coloured == [("005B8F", "Big bed."), ("8F6300", "Bad soup in bed.")]
    assert sheets(path)["Reviews"][1][:5] == ["007", labelled.reviews.texts[0], 4.5, "positive", 0.75]


def test_a_sentence_that_explains_is_styled_whole(tmp_path, aspects, labelled):
    table = SentenceTable(aspects)
    path = write_table(tmp_path / "out.xlsx", table.columns, table.block(labelled))
    room, food, plain, also_plain = re.findall(r'<c r="D[2-5]" s="(\d+)"', sheet_xml(path))
    assert len({room, food, plain}) == 3
    assert plain == also_plain


def test_rows_continue_on_more_sheets(tmp_path, monkeypatch):
    monkeypatch.setattr(xlsx_file, "MAX_ROWS", 3)
    assert sheets(
        write_table(tmp_path / "out.xlsx", TEXT, CellBlock([Cells.of(list("abc"))]), CellBlock([Cells.of(list("de"))]))
    ) == {
        "Reviews": [["text"], ["a"], ["b"]],
        "Reviews 2": [["text"], ["c"], ["d"]],
        "Reviews 3": [["text"], ["e"]],
    }


@pytest.mark.parametrize("text", ["好" * 32_768, "😀" * 16_384, "word " * 30_000], ids=["Han", "emoji", "words"])
def test_text_beyond_the_cell_limit_continues_on_its_own_sheet(tmp_path, text):
    book = sheets(write_table(tmp_path / "out.xlsx", TEXT, CellBlock([Cells.of(["好" * 32_767, text])])))
    assert book["Reviews"][1] == ["好" * 32_767]
    beginning, _ = book["Reviews"][2][0].split(" […continued")
    assert beginning + "".join(row[2] for row in book["Long texts"] if row[:2] == ["Reviews", "A3"]) == text


@pytest.mark.parametrize("name", ["out.csv", "out.xlsx"])
def test_a_failure_leaves_the_old_file_and_nothing_else(tmp_path, name):
    def fail():
        with table_writer(tmp_path / name, "Reviews", TEXT) as write:
            write(CellBlock([Cells.of(["new"])]))
            raise Cancelled

    (tmp_path / name).write_bytes(b"old")
    with pytest.raises(Cancelled):
        fail()
    assert [(path.name, path.read_bytes()) for path in tmp_path.iterdir()] == [(name, b"old")]


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX permissions")
def test_a_private_file_stays_private(tmp_path):
    (tmp_path / "out.csv").touch(0o600)
    assert stat.S_IMODE(write_table(tmp_path / "out.csv", TEXT).stat().st_mode) == 0o600


@pytest.mark.parametrize(
    ("name", "cause"), [("a.txt", ".csv or .xlsx"), ("no/a.csv", "written"), ("b.csv", "ordinary")]
)
def test_a_bad_place_is_explained(tmp_path, name, cause):
    (tmp_path / "b.csv").mkdir()
    with pytest.raises(UserError, match=cause):
        write_table(tmp_path / name, TEXT)
