"""Excel and OpenDocument workbooks."""

import datetime
import re
import zipfile
import zlib
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from lse_core.reviews import limits
from lse_core.reviews.header import find_header
from lse_core.reviews.names import Idea, ideas
from lse_core.reviews.options import Question, find_named
from lse_core.reviews.source import Source, check_fits_in_memory, check_width, with_plain_newlines
from lse_core.support.messages import Message, UserError

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_DIMENSION = re.compile(rb'<dimension ref="[A-Z]+\d+:([A-Z]+)(\d+)"')
_FILLED_CELL = re.compile(rb'<c r="([A-Z]+)(\d+)"[^>/]*>')


def open_workbook(path: Path, wanted: str | None) -> Source:
    try:
        _check_size(path)
        # From an open file the format is told by its contents, so a wrong extension does no harm.
        with path.open("rb") as file, CalamineWorkbook.from_filelike(file) as workbook:
            tabs = [tab for tab in workbook.sheets_metadata if tab.typ == SheetTypeEnum.WorkSheet]
            names = [tab.name for tab in tabs]
            visible = [tab.name for tab in tabs if tab.visible == SheetVisibleEnum.Visible]
            loaded = visible or names if wanted is None else [_find_sheet(path, names, wanted)]
            sheets = [workbook.get_sheet_by_name(name, load_merged_cells=False) for name in loaded]
    except (CalamineError, zipfile.BadZipFile, zlib.error, OSError, EOFError, NotImplementedError):
        raise UserError(
            "{file} is damaged, protected by a password or not a workbook. Open it and save it again as xlsx or CSV.",
            file=path.name,
        ) from None
    filled = [sheet for sheet in sheets if sheet.height]
    if not filled:
        return Source(lambda: iter(()), sheets=names)
    likely = [sheet for sheet in filled if _names_a_review_column(sheet)] or filled
    sheet = likely[0]
    check_width(path, sheet.width)
    if len(likely) == 1:
        return Source(lambda: _rows(sheet), sheet=sheet.name, sheets=names)
    choices = tuple(other.name for other in likely)
    message = Message(
        "{file} has several sheets that may hold reviews: {sheets}. Choose one with --sheet.",
        {"file": path.name, "sheets": ", ".join(choices)},
    )
    return Source(lambda: _rows(sheet), sheets=names, questions=[Question("sheet", message, choices)])


def _check_size(path: Path) -> None:
    """A sheet is loaded as a full grid, so one stray value in its far corner would exhaust the memory."""
    if not zipfile.is_zipfile(path):
        check_fits_in_memory(path, path.stat().st_size)
        return
    with zipfile.ZipFile(path) as archive:
        members = [member for member in archive.infolist() if member.filename.endswith((".xml", ".bin"))]
        check_fits_in_memory(path, sum(member.file_size for member in members))
        for member in members:
            with archive.open(member) as part:
                stated = _area(_DIMENSION.findall(part.read(4096)))
            # The stated size also counts cells that are only formatted.
            if stated > limits.SHEET_CELLS and _area(_FILLED_CELL.findall(archive.read(member))) > limits.SHEET_CELLS:
                raise UserError(
                    "A sheet of {file} spans more than {limit:,} cells. Delete stray cells, or save it as CSV.",
                    file=path.name,
                    limit=limits.SHEET_CELLS,
                )


def _area(cells: list[tuple[bytes, bytes]]) -> int:
    """Of the grid from A1 that holds these cells, each given as its column's letters and its row."""
    columns = (
        sum((letter - ord("A") + 1) * 26**power for power, letter in enumerate(reversed(letters)))
        for letters in {letters for letters, _ in cells}
    )
    return max(columns, default=0) * max((int(row) for _, row in cells), default=0)


def _find_sheet(path: Path, names: list[str], wanted: str) -> str:
    if (position := find_named(names, wanted)) is None:
        raise UserError(
            "{file} has no sheet “{sheet}”. Give --sheet one of: {sheets}.",
            file=path.name,
            sheet=wanted,
            sheets=", ".join(names),
        )
    return names[position]


def _names_a_review_column(sheet: CalamineSheet) -> bool:
    head = list(islice(_rows(sheet), 100))
    header = find_header(head)
    return header is not None and any(
        named & {Idea.REVIEW, Idea.TEXT, Idea.LIKED, Idea.DISLIKED} and not named & {Idea.TALLY, Idea.UNKNOWN}
        for named in map(ideas, head[header])
    )


def _rows(sheet: CalamineSheet) -> Iterator[list[str]]:
    for row in sheet.iter_rows():
        yield [with_plain_newlines(cell) if isinstance(cell, str) else _as_text(cell) for cell in row]


def _as_text(cell: object) -> str:
    if isinstance(cell, float):
        return str(int(cell)) if cell.is_integer() else f"{cell:.15g}"
    if isinstance(cell, datetime.datetime):
        return cell.isoformat(" ", "seconds")
    return str(cell)
