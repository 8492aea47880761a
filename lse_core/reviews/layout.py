"""Settles how a table is to be read, from its first rows and one pass over all of it."""

import re
from collections import Counter
from dataclasses import dataclass, replace

import numpy as np

from lse_core.reviews.accounting import Reading, Skip
from lse_core.reviews.columns import Columns, choose_columns
from lse_core.reviews.dates import OrderEvidence
from lse_core.reviews.options import NO_COLUMN, DateOrder, ImportOptions, Question
from lse_core.reviews.ratings import possible_scales, stars_by_cell
from lse_core.reviews.table import Chunk, Table
from lse_core.support.messages import Message, UserError
from lse_core.support.progress import Progress

_SAMPLE_ROWS = 500
_ROUNDED = re.compile(r"\d(?:[.,]\d+)?[eE]\+\d\d")


@dataclass(frozen=True)
class Layout:
    """Columns are positions in the table. What is in question holds its likeliest answer, for the preview."""

    text: list[int]
    rating: int | None
    date: int | None
    id: int | None
    others: list[int]
    stars: dict[str, float]  # of every cell of the rating column
    date_order: DateOrder
    row_count: int
    options: ImportOptions  # with every guess filled in; no date order where no date depends on one
    questions: list[Question]
    reading: Reading
    has_relative_dates: bool


class _Survey:
    """What only the whole file can tell."""

    def __init__(self, table: Table, columns: Columns) -> None:
        self._columns = columns
        self.row_count = 0
        self.ratings: Counter[str] = Counter()
        self.dates = OrderEvidence()
        # Spreadsheets pad their rows with columns that have neither a name nor a value.
        self.padding = {
            place for place in range(len(table.names)) if not "".join(table.header[place : place + 1]).strip()
        }
        self._hashes: dict[int, list[np.ndarray]] = {place: [] for place in columns.ids}  # each (2, rows): id, text

    def add(self, chunk: Chunk) -> None:
        columns = self._columns
        self.row_count += len(chunk.rows) + len(chunk.skipped)
        self.padding = {place for place in self.padding if not any(chunk.columns[place])}
        if columns.rating is not None:
            self.ratings.update(chunk.columns[columns.rating])
        if columns.date is not None:
            self.dates.add(chunk.columns[columns.date])
        for place, hashes in self._hashes.items():
            texts = zip(*(chunk.columns[text] for text in columns.text or [place]), strict=True)
            pairs = np.array([list(map(hash, chunk.columns[place])), list(map(hash, texts))], dtype=np.int64)
            hashes.append(pairs[:, pairs[0] != hash("")])

    def is_id(self, place: int) -> bool:
        """Not where its values commonly repeat with different text."""
        ids, texts = np.concatenate(self._hashes[place], axis=1)
        reviews = _count_distinct(ids ^ texts)
        return reviews > 0 and reviews - _count_distinct(ids) <= max(1, reviews // 10)


def _count_distinct(values: np.ndarray) -> int:
    return int(np.count_nonzero(np.diff(np.sort(values)))) + bool(len(values))


def find_layout(table: Table, options: ImportOptions, progress: Progress) -> Layout:
    sample = _sample(table)
    columns = choose_columns(table, sample, options)
    survey = _Survey(table, columns)
    for chunk in table.chunks():
        survey.add(chunk)
        progress.advance(len(chunk.rows) + len(chunk.skipped))

    def name(place: int | None) -> str:
        return NO_COLUMN if place is None else table.names[place]

    file = table.path.name
    if options.scale is not None and options.scale < 1:
        raise UserError("--scale is the best possible rating, such as 5 or 10, or 1 for 0/1.")
    scale = options.scale or (10 if columns.nps is not None and columns.nps == columns.rating else None)
    scales = (scale,) if scale else possible_scales(survey.ratings, name(columns.rating))
    orders = (DateOrder(options.date_order),) if options.date_order else survey.dates.possible_orders()
    questions = [*table.source.questions, *columns.questions]
    if len(scales) > 1:
        message = Message(
            "The scale of the ratings in column “{column}” of {file} is not clear. "
            "Give --scale the best possible rating ({scales}), or use --rating none.",
            {"file": file, "column": name(columns.rating), "scales": ", ".join(map(str, scales))},
        )
        questions.append(Question("scale", message, scales))
    if len(orders) > 1:
        message = Message(
            "The order of day and month in column “{column}” of {file} is not clear, as in “{value}”. "
            "Give --date-order one of: {orders}, or use --date none.",
            {"file": file, "column": name(columns.date), "value": survey.dates.example, "orders": ", ".join(orders)},
        )
        questions.append(Question("date_order", message, orders))

    rounded = [place for place in columns.ids if not options.id and any(map(_ROUNDED.fullmatch, sample[place]))]
    id_column = next(
        (place for place in columns.ids if options.id or (place not in rounded and survey.is_id(place))), None
    )
    notes = [
        Message(
            "Column “{column}” is not used for ids: a spreadsheet has rounded its numbers.", {"column": name(place)}
        )
        for place in rounded
    ]
    if survey.dates.relative and not options.saved_on:
        notes.append(
            Message(
                "Dates such as “{value}” in column “{column}” are left out. "
                "To count them back, give --saved-on the day on which the reviews were collected.",
                {"value": survey.dates.relative, "column": name(columns.date)},
            )
        )
    settled = ImportOptions(
        text=tuple(map(name, columns.text)),
        rating=name(columns.rating),
        date=name(columns.date),
        id=name(id_column),
        scale=scales[0],
        sheet=table.source.sheet,
        encoding=table.source.encoding,
        date_order=orders[0] if survey.dates.example else None,
        header=bool(table.header),
        nps=name(columns.nps),
        saved_on=options.saved_on,
    )
    used = {*columns.text, columns.rating, id_column, *survey.padding} - {columns.nps}
    return Layout(
        columns.text,
        columns.rating,
        columns.date,
        id_column,
        [place for place in range(len(table.names)) if place not in used],
        stars_by_cell(survey.ratings, scales[0]),
        orders[0],
        survey.row_count,
        replace(settled, **{question.option: None for question in questions}),
        questions,
        Reading(
            tuple(map(name, columns.text)),
            name(columns.rating),
            name(columns.date),
            name(id_column),
            name(columns.nps),
            scale=scales[0],
            encoding=table.source.encoding or "",
            sheet=table.source.sheet or "",
            notes=tuple(notes),
        ),
        bool(survey.dates.relative),
    )


def _sample(table: Table) -> list[list[str]]:
    """The columns of the first readable rows."""
    sample: list[list[str]] = [[] for _ in table.names]
    unreadable = []
    for chunk in table.chunks(_SAMPLE_ROWS):
        for cells, more in zip(sample, chunk.columns, strict=True):
            cells += more
        unreadable += [row for row in chunk.skipped if row.kind == Skip.UNREADABLE]
        if max(len(sample[0]), len(unreadable) / 20) >= _SAMPLE_ROWS:
            break
    if len(unreadable) > 2 * len(sample[0]):
        raise UserError(
            "Few rows of {file}, or none, can be read. Row {row}: {reason}",
            file=table.path.name,
            row=unreadable[0].row,
            reason=unreadable[0].reason,
        )
    if not sample[0]:
        raise UserError("{file} holds no reviews.", file=table.path.name)
    return sample
