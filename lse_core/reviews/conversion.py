"""A chunk of a table to reviews, column by column."""

import math
from collections.abc import Sequence

import numpy as np

from lse_core.reviews import limits
from lse_core.reviews.accounting import ReadBatch, RowNote, Skip, SkippedRow
from lse_core.reviews.batch import Part, ReviewBatch, Role
from lse_core.reviews.columns import role_of
from lse_core.reviews.dates import count_back, is_relative, parse_date
from lse_core.reviews.layout import Layout
from lse_core.reviews.placeholders import ERRORS, is_null, is_placeholder, is_total, says_nothing
from lse_core.reviews.table import Chunk
from lse_core.support.messages import Message

_SHOWN = 60  # characters of a cell in a note
_UNIX_DAY_ZERO = 719_163
_NOT_A_TIME = np.iinfo(np.int64).min


def to_reviews(chunk: Chunk, names: list[str], layout: Layout) -> ReadBatch:
    blank = [""] * len(chunk.rows)
    id_cells, rating_cells, date_cells = (
        blank if place is None else chunk.columns[place] for place in (layout.id, layout.rating, layout.date)
    )
    texts, parts = _texts([chunk.columns[place] for place in layout.text] or [blank], [names[p] for p in layout.text])
    reviews = ReviewBatch(
        [_id(cell.strip()) for cell in id_cells],
        texts,
        np.array([layout.stars.get(cell, math.nan) for cell in rating_cells], dtype=float),
        _days(date_cells, layout),
        parts,
        {names[place]: list(chunk.columns[place]) for place in layout.others},
    )
    errors = _errors_for_text(chunk, layout)
    skipped = _rows_without_a_review(chunk, reviews, errors)
    remarks = chunk.remarks | errors
    notes = [RowNote(chunk.rows[row], remark) for row, remark in remarks.items() if row not in skipped]
    notes += [
        RowNote(chunk.rows[row], Message("Kept without a rating: “{value}” is not one on this scale.", {"value": cell}))
        for row, cell in _not_understood(rating_cells, np.isnan(reviews.ratings))
        if row not in skipped
    ] + [
        RowNote(chunk.rows[row], Message("Kept without a date: “{value}” is not known as one.", {"value": cell}))
        for row, cell in _not_understood(date_cells, np.isnat(reviews.dates))
        if row not in skipped and not is_relative(cell)
    ]
    rows = np.array(chunk.rows, dtype=np.int64)
    if skipped:
        kept = [row for row in range(len(rows)) if row not in skipped]
        reviews, rows = reviews.take(kept), rows[kept]
    notes.sort(key=lambda note: note.row)
    return ReadBatch(reviews, rows, sorted([*chunk.skipped, *skipped.values()]), notes, layout.reading)


def _id(cell: str) -> str:
    """pandas writes 12 as 12.0 once any id is missing."""
    return cell[:-2] if cell.endswith(".0") and cell[:-2].isdecimal() else cell


def _texts(columns: Sequence[Sequence[str]], names: list[str]) -> tuple[list[str], list[tuple[Part, ...]]]:
    roles = [role_of(name) for name in names]
    if len(columns) == 1 and not any(roles):
        return ["" if is_placeholder(cell) else cell for cell in columns[0]], [()] * len(columns[0])
    joined = [_join(cells, roles, names) for cells in zip(*columns, strict=True)]
    return [text for text, _ in joined], [parts for _, parts in joined]


def _join(cells: Sequence[str], roles: list[Role], names: list[str]) -> tuple[str, tuple[Part, ...]]:
    pieces, parts, start = [], [], 0
    for cell, role, name in zip(cells, roles, names, strict=True):
        piece = cell.strip()
        if not is_placeholder(piece) and not is_null(piece):
            pieces.append(piece)
            parts.append(Part(start, start + len(piece), Role.PLAIN if role and says_nothing(piece) else role, name))
            start += len(piece) + 1
    return "\n".join(pieces), tuple(parts)


def _days(cells: Sequence[str], layout: Layout) -> np.ndarray:
    saved_on = layout.options.saved_on
    days = {}
    for cell in set(cells):
        day = parse_date(cell).get(layout.date_order) or (saved_on and count_back(cell, saved_on))
        days[cell] = day.toordinal() - _UNIX_DAY_ZERO if day else _NOT_A_TIME
    return np.array([days[cell] for cell in cells], dtype=np.int64).view("datetime64[D]")


def _errors_for_text(chunk: Chunk, layout: Layout) -> dict[int, Message]:
    """Excel takes a review that begins with "-" or "=" for a formula."""
    return {
        row: Message("A spreadsheet's error, {value}, stands in place of its text.", {"value": cell})
        for place in layout.text
        for row, cell in enumerate(chunk.columns[place])
        if len(cell) < 10 and cell in ERRORS
    }


def _rows_without_a_review(chunk: Chunk, reviews: ReviewBatch, errors: dict[int, Message]) -> dict[int, SkippedRow]:
    """By position in the chunk."""
    skipped = {}
    for row, text in enumerate(reviews.texts):
        if len(text) > limits.REVIEW_CHARACTERS:
            reason = Message(
                "Its text has {length:,} characters, and the limit is {limit:,}.",
                {"length": len(text), "limit": limits.REVIEW_CHARACTERS},
            )
            skipped[row] = SkippedRow(chunk.rows[row], Skip.UNREADABLE, reason)
        elif not text and math.isnan(reviews.ratings[row]):
            cause = errors.get(row) or chunk.remarks.get(row)
            kind = Skip.UNREADABLE if row in errors else Skip.EMPTY
            skipped[row] = SkippedRow(chunk.rows[row], kind, cause or Message("It has neither text nor a rating."))
        elif text in ("", chunk.columns[0][row]) and is_total(chunk.columns[0][row]):
            skipped[row] = SkippedRow(chunk.rows[row], Skip.EMPTY, Message("It is a total, not a review."))
    return skipped


def _not_understood(cells: Sequence[str], missing: np.ndarray) -> list[tuple[int, str]]:
    return [(row, cells[row][:_SHOWN]) for row in np.flatnonzero(missing).tolist() if not is_null(cells[row])]
