"""Excel and OpenDocument workbooks."""

import datetime
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count, islice
from pathlib import Path

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    MergedCellsNotSupported,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from lse_core.reviews.header import find_header
from lse_core.reviews.names import BODY, OPINION, Idea, ideas
from lse_core.reviews.ods_cells import Range, merged_ranges
from lse_core.reviews.options import Question, find_named
from lse_core.reviews.source import Row, Source, check_fits_in_memory, check_width, with_plain_newlines
from lse_core.reviews.surveys import asks_openly, is_question
from lse_core.reviews.xlsx_cells import grid_cells, long_numbers
from lse_core.support.messages import Message, UserError

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_BYTES_PER_CELL = 32
_EXACT_BELOW = 1e15  # a spreadsheet keeps 15 digits


def open_workbook(path: Path, wanted: str | None) -> Source:
    try:
        _check_size(path)
        # From an open file the format is told by its contents, so a wrong extension does no harm.
        with path.open("rb") as file, CalamineWorkbook.from_filelike(file) as workbook:
            tabs = [tab for tab in workbook.sheets_metadata if tab.typ == SheetTypeEnum.WorkSheet]
            names = [tab.name for tab in tabs]
            visible = [tab.name for tab in tabs if tab.visible == SheetVisibleEnum.Visible]
            loaded = visible or names if wanted is None else [_find_sheet(path, names, wanted)]
            sheets = [_load(workbook, name) for name in loaded]
    except (CalamineError, zipfile.BadZipFile, zlib.error, OSError, EOFError, NotImplementedError):
        raise UserError(
            "{file} is damaged, protected by a password or not a workbook. Open it and save it again as xlsx or CSV.",
            file=path.name,
        ) from None
    filled = [sheet for sheet in sheets if sheet.height]
    if not filled:
        return Source(lambda: iter(()), sheets=names)
    likely = [sheet for sheet in filled if _names_a_review_column(path, sheet)] or filled
    sheet = likely[0]
    check_width(path, sheet.width)
    if len(likely) == 1:
        return Source(lambda: _rows(path, sheet), sheet=sheet.name, sheets=names)
    choices = tuple(other.name for other in likely)
    message = Message(
        "{file} has several sheets that may hold reviews: {sheets}. Choose one with --sheet.",
        {"file": path.name, "sheets": ", ".join(choices)},
    )
    return Source(lambda: _rows(path, sheet), sheets=names, questions=[Question("sheet", message, choices)])


def _load(workbook: CalamineWorkbook, name: str) -> CalamineSheet:
    try:
        return workbook.get_sheet_by_name(name, load_merged_cells=True)
    except MergedCellsNotSupported:  # in ods
        return workbook.get_sheet_by_name(name, load_merged_cells=False)


def _check_size(path: Path) -> None:
    if not zipfile.is_zipfile(path):
        check_fits_in_memory(path, path.stat().st_size)
        return
    with zipfile.ZipFile(path) as archive:
        members = [member for member in archive.infolist() if member.filename.endswith((".xml", ".bin"))]
    unpacked = sum(member.file_size for member in members)
    check_fits_in_memory(path, unpacked)
    # Out of memory, the library ends the process. Asking for as much first raises an error instead.
    bytes(_BYTES_PER_CELL * grid_cells(path) + 3 * unpacked)


def _find_sheet(path: Path, names: list[str], wanted: str) -> str:
    if (position := find_named(names, wanted)) is None:
        raise UserError(
            "{file} has no sheet “{sheet}”. Give --sheet one of: {sheets}.",
            file=path.name,
            sheet=wanted,
            sheets=", ".join(names),
        )
    return names[position]


def _names_a_review_column(path: Path, sheet: CalamineSheet) -> bool:
    head = [row for row in islice(_rows(path, sheet), 100) if isinstance(row, list)]
    header = find_header(head)
    return header is not None and any(
        (ideas(name) & {*BODY, *OPINION} and not ideas(name) & {Idea.TALLY, Idea.UNKNOWN})
        or (is_question(name) and asks_openly(name))
        for name in head[header]
    )


def _merged_ranges(path: Path, sheet: CalamineSheet) -> list[Range]:
    try:
        return sheet.merged_cell_ranges
    except MergedCellsNotSupported:
        return merged_ranges(path, sheet.name) if zipfile.is_zipfile(path) else []


def _rows(path: Path, sheet: CalamineSheet) -> Iterator[Row]:
    """A cell that is merged downwards belongs to each row that has anything of its own."""
    left = sheet.start[1] if sheet.start else 0
    merged = defaultdict(list)
    for (top, column), (bottom, _) in _merged_ranges(path, sheet):
        if bottom > top and 0 <= column - left < sheet.width:
            merged[top].append((column - left, bottom))
    digits = cache(lambda: long_numbers(path))
    from_above: list[tuple[int, int, str]] = []  # column, last row, text
    rows: Iterator[Sequence[object]] = sheet.iter_rows(preserve_errors=True)
    for number in count():
        try:
            cells = next(rows)
        except StopIteration:
            return
        except BaseException as error:
            if type(error).__name__ not in ("OverflowError", "PanicException"):  # Rust's, which cannot be imported
                raise
            yield Message("A cell that is formatted as a date or a time holds too large a number.")
            continue
        row = [with_plain_newlines(cell) if isinstance(cell, str) else _as_text(cell) for cell in cells]
        for column, cell in enumerate(cells):
            if isinstance(cell, float) and cell >= _EXACT_BELOW:
                row[column] = digits().get((number, column + left, cell), row[column])
        if from_above and any(row):
            from_above = [span for span in from_above if span[1] >= number]
            for column, _, text in from_above:
                row[column] = text
        from_above += [(column, bottom, row[column]) for column, bottom in merged.get(number, ())]
        yield row


def _as_text(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.15g}"
    if isinstance(cell, datetime.datetime):
        return cell.isoformat(" ", "seconds")
    return cell.value if isinstance(cell, CellError) else str(cell)
