"""What the cells of a sheet of labels say."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from lse_core.export.tables import ASPECT_PREFIX
from lse_core.labels.annotations import Sentiment
from lse_core.lexicon.aspects import NAME_SEPARATOR, name_key
from lse_core.reviews.named_rows import NamedRow, read_named_rows
from lse_core.support.messages import Message

LABEL_COLUMNS = ("sentiment", "aspects", "explanation")
NO_ASPECT = "none"
_SPAN_COLUMNS = ("review_id", "start", "end")
_OF_EXPORTS = ("text", "sentiment_score", "fingerprint", "checked", "choose_from", "origin")
_COLUMNS = dict.fromkeys((*_SPAN_COLUMNS, *LABEL_COLUMNS, "source", *_OF_EXPORTS), ()) | {"aspects": ("aspect",)}
_SENTIMENTS = {
    **dict.fromkeys(("positive", "pos", "1", "正面"), Sentiment.POSITIVE),
    **dict.fromkeys(("neutral", "neu", "0", "中性"), Sentiment.NEUTRAL),
    **dict.fromkeys(("negative", "neg", "-1", "负面"), Sentiment.NEGATIVE),
}
_MARKS = dict.fromkeys(("1", "true", "yes"), True) | dict.fromkeys(("0", "false", "no"), False)
_WHOLE_NUMBER = re.compile(r"(\d{1,9})(?:[.,]0{1,2})?")


def read_sheet(path: Path) -> Iterator[NamedRow]:
    return read_named_rows(path, _COLUMNS, _SPAN_COLUMNS, prefix=ASPECT_PREFIX)


def span_of(row: NamedRow) -> tuple[int, int]:
    """-1 for what is not a whole number."""
    start, end = (int(match[1]) if (match := _WHOLE_NUMBER.fullmatch(row.cells[n])) else -1 for n in ("start", "end"))
    return start, end


def sentiment_of(row: NamedRow) -> Sentiment | None:
    word = row.cells.get("sentiment", "")
    if word and word.casefold() not in _SENTIMENTS:
        raise row.error(Message("There is no sentiment “{word}”. Use positive, neutral or negative.", {"word": word}))
    return _SENTIMENTS.get(word.casefold())


def explanation_of(row: NamedRow) -> bool | None:
    mark = row.cells.get("explanation", "").casefold().removesuffix(".0")
    if mark and mark not in _MARKS:
        raise row.error(Message("The explanation “{mark}” is neither 1 nor 0. Give one of them.", {"mark": mark}))
    return _MARKS.get(mark)


def aspect_names_of(row: NamedRow) -> list[str] | None:
    cell = row.cells.get("aspects")
    if not cell:
        # Beside another kind of label an empty cell is one left open, except in an export, where it means none.
        exported = "source" in row.cells or "fingerprint" in row.cells
        means_none = exported or row.cells.keys().isdisjoint(("sentiment", "explanation"))
        return [] if cell is not None and means_none else None
    return [name.strip() for name in cell.split(NAME_SEPARATOR) if name.strip()]


def says_none(names: Sequence[str]) -> bool:
    return list(map(name_key, names)) in ([], [NO_ASPECT])


def is_checked(row: NamedRow) -> bool:
    return _MARKS.get(mark := row.cells.get("checked", "").casefold(), bool(mark))


def offered_names_of(row: NamedRow) -> list[str]:
    """The aspects there were to choose from, by `name_key`; none where the sheet does not say."""
    choices = row.cells.get("choose_from", "").split(NAME_SEPARATOR)
    return list(aspect_scores_of(row)) or [name_key(name) for name in choices if name.strip()]


def score_of(cell: str) -> float | None:
    try:
        return float(cell.replace(",", "."))
    except ValueError:
        return None


def aspect_scores_of(row: NamedRow) -> dict[str, float | None]:
    """By the `name_key` of each aspect that the sheet has a column for."""
    columns = ((name, cell) for name, cell in row.cells.items() if name.startswith(ASPECT_PREFIX))
    return {name_key(name.removeprefix(ASPECT_PREFIX)): score_of(cell) for name, cell in columns}
