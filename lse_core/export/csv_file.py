"""Tables as CSV that Excel and LibreOffice read as Unicode, and never run."""

import codecs
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from lse_core.export.cells import CellBlock, CellKind, Cells, TableColumn, WriteBlock
from lse_core.support.compiled import kernel
from lse_core.support.formulas import SUSPECT_STARTS, inert

_QUOTE, _APOSTROPHE, _COMMA, _RETURN, _NEWLINE = b"\"',\r\n"
_MOST_MARKS = 5  # around a cell: two quotes, an apostrophe and a line end
_SUSPECT_BYTES = np.isin(np.arange(256), [start.encode()[0] for start in SUSPECT_STARTS])


@contextmanager
def csv_writer(path: Path, columns: Sequence[TableColumn]) -> Iterator[WriteBlock]:
    """Text is always quoted: a spreadsheet may also split at a semicolon or a tab, and run what follows it."""
    is_text = [column.kind is CellKind.TEXT for column in columns]
    with path.open("wb") as file:

        def write(block: CellBlock) -> None:
            file.write(_lines(block.cells, is_text))

        names = [column.name for column in columns]
        file.write(codecs.BOM_UTF8)
        file.write(_lines([Cells.of([name]) for name in names], [not name.isidentifier() for name in names]))
        yield write


def _lines(columns: Sequence[Cells], is_text: Sequence[bool]) -> memoryview:
    """Rows are put together here because `csv.writer` needs an object for each cell, and holds the GIL."""
    encoded = [cells.text.encode() for cells in columns]
    data = np.frombuffer(b"".join([*encoded, b" "]), np.uint8)
    starts, ends = np.empty((2, len(columns), len(columns[0])), np.int64)
    guarded = np.zeros(starts.shape, bool)
    origin = 0
    for place, (cells, own) in enumerate(zip(columns, encoded, strict=True)):
        start, end = cells.start, cells.end
        if len(own) > len(cells.text):  # from characters to bytes: each character has one that is not 10xxxxxx
            first_bytes = np.flatnonzero(data[origin : origin + len(own) + 1].view(np.int8) >= -64)
            start, end = first_bytes[start], first_bytes[end]
        np.add(start, origin, out=starts[place])
        np.add(end, origin, out=ends[place])
        origin += len(own)
        if is_text[place]:
            rows = np.flatnonzero(_SUSPECT_BYTES[data[starts[place]]] & (cells.start < cells.end))
            guarded[place, rows] = [inert(cell) != cell for cell in cells.take(rows)]
    lines = np.empty(2 * (ends.sum() - starts.sum()) + _MOST_MARKS * starts.size, np.uint8)
    return lines[: _join(data, starts, ends, np.array(is_text), guarded, lines)].data


@kernel
def _join(
    data: np.ndarray, starts: np.ndarray, ends: np.ndarray, is_text: np.ndarray, guarded: np.ndarray, lines: np.ndarray
) -> int:
    """`starts`, `ends` and `guarded` are (columns, rows). Returns the number of bytes written to `lines`."""
    size = 0
    for row in range(starts.shape[1]):
        for column in range(starts.shape[0]):
            start, end = starts[column, row], ends[column, row]
            quoted = is_text[column] and start < end
            if quoted:
                lines[size], lines[size + 1] = _QUOTE, _APOSTROPHE
                size += 1 + guarded[column, row]
            for byte in data[start:end]:
                lines[size] = byte
                size += 1
                if byte == _QUOTE:
                    lines[size] = byte
                    size += 1
            if quoted:
                lines[size] = _QUOTE
                size += 1
            lines[size] = _COMMA
            size += 1
        lines[size - 1], lines[size] = _RETURN, _NEWLINE
        size += 1
    return size
