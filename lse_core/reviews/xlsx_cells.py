"""What the workbook library cannot tell of an xlsx file, from the XML of its sheets."""

import re
import zipfile
from collections.abc import Iterator
from pathlib import Path

from lse_core.reviews import limits
from lse_core.support.messages import UserError

_DIMENSION = re.compile(rb'dimension ref="[A-Z]+\d+:([A-Z]+)(\d+)"')
_FILLED_CELL = re.compile(rb'[<:]c [^>]*?\br="([A-Z]+)(\d+)"[^>/]*>(?!</)')
_LONG_NUMBER = re.compile(rb'[<:]c [^>]*?\br="([A-Z]+)(\d+)"[^>/]*><(?:\w+:)?v>(\d{16,})<')
_SMALL_GRID = 1_000_000


def grid_cells(path: Path) -> int:
    """A sheet is loaded as a full grid, so one stray value in a far corner would exhaust the memory."""
    with zipfile.ZipFile(path) as archive:
        return sum(_grid_cells(path, archive, sheet) for sheet in _sheets(archive))


def _grid_cells(path: Path, archive: zipfile.ZipFile, sheet: str) -> int:
    stated = _DIMENSION.search(next(_blocks(archive, sheet), b""))
    area = _column(stated[1]) * int(stated[2]) if stated else 0
    # A cell takes some 30 bytes of XML, so a grid that is no larger than its XML warrants is mostly filled.
    if 0 < area <= min(limits.SHEET_CELLS, max(_SMALL_GRID, archive.getinfo(sheet).file_size // 10)):
        return area
    # The stated size may be missing, and counts cells that are only formatted.
    filled, last_row, letters = 0, 0, {b"A"}
    for block in _blocks(archive, sheet):
        if cells := _FILLED_CELL.findall(block):
            filled, last_row = filled + len(cells), max(last_row, int(cells[-1][1]))
            letters.update(column for column, _ in cells)
    last_column = max(letters, key=_column)
    if (area := _column(last_column) * last_row) > min(limits.SHEET_CELLS, max(_SMALL_GRID, 50 * filled)):
        raise UserError(
            "A sheet of {file} reaches column {column} and row {row:,}. Delete stray cells, or save it as CSV.",
            file=path.name,
            column=last_column.decode(),
            row=last_row,
        )
    return area


def long_numbers(path: Path) -> dict[tuple[int, int, float], str]:
    """The digits of whole numbers that are too long for a float, by row and column from 0 and by their float."""
    if not zipfile.is_zipfile(path):
        return {}
    with zipfile.ZipFile(path) as archive:
        return {
            (int(row) - 1, _column(letters) - 1, float(digits)): digits.decode()
            for sheet in _sheets(archive)
            for block in _blocks(archive, sheet)
            for letters, row, digits in _LONG_NUMBER.findall(block)
        }


def _sheets(archive: zipfile.ZipFile) -> list[str]:
    return [name for name in archive.namelist() if "worksheets/" in name and name.endswith(".xml")]


def _blocks(archive: zipfile.ZipFile, name: str) -> Iterator[bytes]:
    """Each ends between two cells."""
    with archive.open(name) as part:
        rest = b""
        while more := part.read(1 << 20):
            block, end, rest = (rest + more).rpartition(b"c>")
            yield block + end


def _column(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**power for power, letter in enumerate(reversed(letters)))
