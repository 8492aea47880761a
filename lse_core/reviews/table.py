"""A file of any format as named columns and numbered rows."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from statistics import mode

from lse_core.reviews.accounting import Skip, SkippedRow
from lse_core.reviews.decoding import detect_encoding
from lse_core.reviews.delimited import open_delimited
from lse_core.reviews.header import column_names, filled_cells, find_header, whole_header
from lse_core.reviews.json_records import open_json
from lse_core.reviews.options import GUESS, JSON_SUFFIXES, WORKBOOK_SUFFIXES, ImportOptions
from lse_core.reviews.source import HeaderTest, Row, Source, check_width
from lse_core.reviews.workbooks import SIGNATURES, open_workbook
from lse_core.support.messages import Message, UserError
from lse_core.support.progress import SILENT, Progress

CHUNK_ROWS = 4000
_HEAD_ROWS = 200
_KEPT_BYTES = 100_000_000
_KEPT_CELLS = 2_000_000
_EMPTY = Message("The row is empty.")


@dataclass(frozen=True)
class Chunk:
    rows: list[int]
    columns: list[Sequence[str]]  # each as long as `rows`
    skipped: list[SkippedRow]
    remarks: dict[int, Message]  # by position in `rows`


@dataclass(frozen=True)
class Table:
    path: Path
    source: Source
    names: list[str]
    header: list[str]  # as written; empty where there is none
    rows_above: int  # the header and any title
    _kept: list[Chunk] = field(default_factory=list)

    def chunks(self, size: int = CHUNK_ROWS) -> Iterator[Chunk]:
        """A file of modest size is parsed once, and kept for the second pass."""
        if self._kept and size == CHUNK_ROWS:
            yield from self._kept
            return
        keeps = size == CHUNK_ROWS and self.path.stat().st_size <= _KEPT_BYTES
        kept = []
        numbered = islice(enumerate(self.source.rows(), 1), self.rows_above, None)
        while stretch := list(islice(numbered, size)):
            kept.append(self._chunk(stretch))
            yield kept[-1]
            keeps = keeps and len(kept) * size * len(self.names) <= _KEPT_CELLS
            if not keeps:
                kept.clear()
        self._kept.extend(kept)

    def _chunk(self, stretch: list[tuple[int, Row]]) -> Chunk:
        width = len(self.names)
        header = self.header if self.rows_above and width > 1 else None
        numbers: list[int] = []
        rows: list[list[str]] = []
        skipped, remarks = [], {}
        for number, row in stretch:
            if isinstance(row, Message):
                skipped.append(SkippedRow(number, Skip.UNREADABLE, row))
            elif not any(map(str.strip, row)):
                skipped.append(SkippedRow(number, Skip.EMPTY, _EMPTY))
            elif len(row) > width and filled_cells(row[width:]):
                reason = Message(
                    "It has more cells than the header: {cells} for {columns} columns. "
                    "Put quotation marks around text with a separator.",
                    {"cells": len(row), "columns": width},
                )
                skipped.append(SkippedRow(number, Skip.UNREADABLE, reason))
            elif header and row[0].lstrip("\ufeff") == header[0] and row[1:] == header[1:]:
                skipped.append(SkippedRow(number, Skip.EMPTY, Message("It repeats the header.")))
            else:
                if len(row) < width and any(self.header[len(row) :]):
                    remarks[len(rows)] = Message(
                        "It fills only {cells} of {columns} columns. A line break may have cut it in two.",
                        {"cells": len(row), "columns": width},
                    )
                numbers.append(number)
                rows.append(row if len(row) == width else (row + [""] * width)[:width])
        return Chunk(numbers, list(zip(*rows, strict=True)) or [()] * width, skipped, remarks)


def open_table(path: Path, options: ImportOptions, progress: Progress) -> Table:
    source = open_source(path, options, progress)
    if source.names is not None:
        return Table(path, source, column_names(source.names, len(source.names)), source.names, 0)
    head: list[list[str]] = []
    filled: list[list[str]] = []
    for row in source.rows():
        head.append(row if isinstance(row, list) and filled_cells(row) else [])
        if head[-1]:
            filled.append(head[-1])
        if len(filled) == _HEAD_ROWS:
            break
    check_width(path, max(map(len, filled), default=0))
    position = None if options.header is False else find_header(head, certain=bool(options.header))
    if position is None:
        widths = [len(row) for row in filled if len(row) > 1]
        return Table(path, source, column_names([], mode(widths or [1])), [], _count_title_rows(head))
    header, below = whole_header(head, position)
    return Table(path, source, column_names(header, len(header)), header, below)


def _count_title_rows(head: list[list[str]]) -> int:
    """In a table with no header: lone cells at the top that end in a short or blank row, unlike any row below."""
    counts = [len(filled_cells(row)) for row in head]
    first = next((position for position, count in enumerate(counts) if count > 1), 0)
    if not first or 1 in counts[first:]:
        return 0
    is_set_apart = 0 in counts[1:first] or all(len(row) < len(head[first]) for row in head[:first])
    return first if is_set_apart else 0


def open_source(
    path: Path, options: ImportOptions = GUESS, progress: Progress = SILENT, is_header: HeaderTest | None = None
) -> Source:
    """A file's rows as they stand. A caller that knows the header passes `is_header`, which settles the separator."""
    try:
        with path.open("rb") as file:
            signature = file.read(4)
    except FileNotFoundError:
        raise UserError("There is no file {file}.", file=str(path)) from None
    except OSError as error:
        raise UserError("{file} cannot be opened: {cause}.", file=str(path), cause=error.strerror) from None
    suffix = path.suffix.lower()
    with suppress(MemoryError):
        # Many platforms call their tab-separated text ".xls".
        if signature in SIGNATURES or (suffix in WORKBOOK_SUFFIXES and suffix != ".xls"):
            return open_workbook(path, options.sheet)
        encoding = options.encoding or detect_encoding(path)
        if suffix in JSON_SUFFIXES:
            return open_json(path, encoding, progress)
        return open_delimited(path, encoding, is_header)
    raise UserError("{file} does not fit in this computer's memory. Save it as CSV or JSON Lines.", file=path.name)
