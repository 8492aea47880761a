import csv
import datetime
import io
import json
import struct
import zipfile

import pytest
import xlsxwriter

from lse_core.reviews.preview import preview
from lse_core.reviews.table import open_source
from lse_core.support.messages import UserError

TEXTS = ['The "suite" was small; still, a|b\tfine.', " Two\nlines, kept as they are ", "None"]
ROWS = [["id", "text", "rating"], ["007", TEXTS[0], "4,5"], ["008", TEXTS[1], "1"], ["009", TEXTS[2], ""]]
RECORDS = [dict(zip(ROWS[0], row, strict=True)) for row in ROWS[1:]]


def assert_is_the_sample(result):
    assert (result.ids, result.texts, result.ratings) == (["007", "008", "009"], TEXTS, [4.5, 1, None])


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("above", ["header", "nothing", "title", "declaration"])
def test_separators_line_ends_and_titles(write, read, separator, line_end, above):
    buffer = io.StringIO()
    buffer.write({"title": "Guest reviews, autumn\n\n", "declaration": f"sep={separator}\n"}.get(above, ""))
    csv.writer(buffer, delimiter=separator, lineterminator="\n").writerows(ROWS[above == "nothing" :])
    assert_is_the_sample(read(write(buffer.getvalue().replace("\n", line_end))))


@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
@pytest.mark.parametrize(
    "lines",
    [
        ["Good food, slow service", "Nice view, small room", '"Quiet" it was not, sadly'],
        ["Great", "no comment", "Too far; too dear", "Review"],
        ["房间很大，隔音太差", "服务很好，位置不错"],
        ["No comment", "Fine for a night"],
        ["No comment, really", "Fine, for a night"],
    ],
)
def test_a_review_on_each_line(write, read, name, lines):
    assert read(write("\n".join(lines), name)).texts == lines


def test_one_column_with_a_header(write, read):
    assert read(write('Review\n"Good, cheap"\nBad, dear\n')).texts == ["Good, cheap", "Bad, dear"]


def test_a_table_under_another_extension(write, read):
    for name in ("a.txt", "a.xls"):
        assert read(write("clean and calm\t5\nloud and dirty\t1\n", name)).ratings == [5, 1]


@pytest.mark.parametrize(
    "document",
    [
        RECORDS,
        ROWS,
        {"message": "ok", "data": {"tags": [{"name": "x"}] * 5, "reviews": RECORDS}},
        {name: [record[name] for record in RECORDS] for name in ROWS[0]},
        {name: {str(row): record[name] for row, record in enumerate(RECORDS)} for name in ROWS[0]},
        {"columns": ROWS[0], "index": [0, 1, 2], "data": ROWS[1:]},
        {record["id"]: {"text": record["text"], "rating": record["rating"]} for record in RECORDS},
    ],
)
@pytest.mark.parametrize("indent", [None, 2])
def test_json_documents(write, read, document, indent):
    assert_is_the_sample(read(write(json.dumps(document, indent=indent), "a.json")))


@pytest.mark.parametrize("name", ["a.jsonl", "a.json"])
def test_json_lines(write, read, name):
    assert_is_the_sample(read(write("\n".join(map(json.dumps, RECORDS)), name)))


def test_json_values_become_text(write, read):
    lines = (
        '{"id": 1234567890123456789, "text": "a\\r\\nb \\ud83d"}\n{"text": "late key", "user": {"tags": ["b", "a"]}}\n'
    )
    result = read(write(lines, "a.jsonl"))
    assert (result.ids[0], result.texts[0]) == ("1234567890123456789", "a\nb \ufffd")
    assert result.columns == {"user.tags": ["", '["b", "a"]']}
    assert read(write('["good bed", "bad bed"]', "a.json")).texts == ["good bed", "bad bed"]


@pytest.mark.parametrize(
    "document",
    [
        {"North": RECORDS[:2], "South": RECORDS[2:]},
        [{"id": "n", "rating": 4, "reviews": RECORDS[:2]}, {"id": "s", "rating": 3, "reviews": RECORDS[2:]}],
    ],
)
def test_json_with_a_list_for_each_place(write, read, document):
    assert_is_the_sample(read(write(json.dumps(document), "a.json")))


@pytest.mark.parametrize("first", ["ann,Fine,", "ann,The bed was soft.,soso"])
def test_an_odd_first_review_is_no_header(write, read, first):
    rest = "".join(f"bo,The room was bright and quiet on night {night},4\n" for night in range(5))
    assert read(write(f"{first}\n{rest}")).rows == [1, 2, 3, 4, 5, 6]


def workbook(path, **sheets):
    with xlsxwriter.Workbook(path, {"default_date_format": "yyyy-mm-dd"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number + 1, 1, row)
    return path


def test_xlsx_cells_and_row_numbers(tmp_path, read):
    rows = [["Reviews"], ["id", "text", "rating", "date"], [12, "a\r\nb c", 4.5, datetime.datetime(2026, 9, 3, 14)]]
    result = read(workbook(tmp_path / "a.xlsx", Data=[*rows, [13, "fine", 4, 46269]]))
    assert (result.ids, result.texts, result.ratings) == (["12", "13"], ["a\nb c", "fine"], [4.5, 4])
    assert (result.dates, result.rows) == (["2026-09-03", "2026-09-04"], [4, 5])


def test_the_sheet_with_reviews_is_found(tmp_path, read):
    assert_is_the_sample(read(workbook(tmp_path / "a.xlsx", Empty=[], About=[["Exported for the team"]], Data=ROWS)))


def test_several_sheets_of_reviews_are_asked_about(tmp_path, read):
    path = workbook(tmp_path / "a.xlsx", May=ROWS[:2], June=ROWS)
    assert preview(path).sheets == ["May", "June"]
    with pytest.raises(UserError, match="--sheet"):
        read(path)
    with pytest.raises(UserError, match="no sheet “July”"):
        read(path, sheet="July")
    assert_is_the_sample(read(path, sheet="june"))


def test_ods(tmp_path, read):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    merged = cell.format("南店").replace(" office", ' table:number-rows-spanned="2" office')
    lines = ([*map(cell.format, ["内容", "评分", "门店"])], [*map(cell.format, ["很干净", "4"]), merged])
    lines += ([*map(cell.format, ["太吵了", "2"]), "<table:covered-table-cell/>"], [*map(cell.format, ["还行吧", "3"])])
    rows = '<table:table-row table:number-rows-repeated="2"><table:table-cell/></table:table-row>'
    rows += "".join(f"<table:table-row>{''.join(line)}</table:table-row>" for line in lines)
    with zipfile.ZipFile(tmp_path / "a.ods", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr(
            "content.xml", f'<office:spreadsheet><table:table table:name="S">{rows}</table:table></office:spreadsheet>'
        )
    result = read(tmp_path / "a.ods")
    assert (result.texts, result.ratings) == (["很干净", "太吵了", "还行吧"], [4, 2, 3])
    assert result.columns == {"门店": ["南店", "南店", ""]}


def test_xls(read, request):
    result = read(request.path.with_name("two_reviews.xls"))
    assert (result.ids, result.texts) == (["007", "008"], ["房间很干净", "Cold soup"])
    assert (result.ratings, result.dates) == ([4.5, 1], ["2026-09-03", "2026-09-04"])


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", b"", "holds no reviews"),
        ("a.csv", b"id,text\n\n", "holds no reviews"),
        ("a.json", b"[]", "holds no reviews"),
        ("a.xlsx", b"PK\x03\x04 cut off", "damaged"),
        ("a.xls", b"<html><table><tr><td>text</td></tr></table>", "not a table"),
        ("a.csv", struct.pack("<500I", *range(500)), "not a table|not text"),
        ("a.json", b'[{"text": "a"}, {"text" "b"}, {"text": "c"}]', "line 1, column 25"),
        ("a.json", b"[" * 100_000, "nested too deeply"),
        ("a.csv", b"text," * 3000 + b"\n" + b"a," * 3000, "2,000 columns"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_says_why(write, read, name, content, cause):
    with pytest.raises(UserError, match=cause):
        read(write(content, name))


def test_a_missing_file_or_a_folder(tmp_path, read):
    with pytest.raises(UserError, match="no file"):
        read(tmp_path / "gone.csv")
    with pytest.raises(UserError, match="cannot be opened"):
        read(tmp_path)


def test_a_known_header_settles_the_separator(write):
    source = open_source(write("My list\naspect，term\nRoom，bed，sofa\n"), is_header=lambda row: "aspect" in row)
    assert list(source.rows()) == [["My list"], ["aspect", "term"], ["Room", "bed", "sofa"]]


@pytest.mark.parametrize("title", ["sep=,\n", "Autumn export\n", "Autumn export,\n,\n"])
def test_a_title_above_a_table_without_a_header(write, read, title):
    assert read(write(title + "good bed,5\nbad bed,1\nsoft bed,5\n")).texts == ["good bed", "bad bed", "soft bed"]


def test_a_workbook_with_bytes_missing(tmp_path, write, read):
    whole = workbook(tmp_path / "a.xlsx", Data=ROWS).read_bytes()
    with pytest.raises(UserError, match="damaged"):
        read(write(whole[:900] + whole[910:], "b.xlsx"))


def test_spaces_after_separators_and_points_after_ids(write, read):
    result = read(write('id, text, rating\n1.0, good bed, 5\n2.0,"bad, hard bed", 1\n'))
    assert (result.ids, result.texts) == (["1", "2"], ["good bed", "bad, hard bed"])
