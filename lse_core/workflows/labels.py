"""Take the analyst's corrections from a file."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from lse_core.arrays import slices
from lse_core.lexicon.aspects import NAME_SEPARATOR, Aspect, name_key
from lse_core.messages import Message, UserError
from lse_core.models.annotations import Annotations, Sentiment
from lse_core.models.corrections import Correction, mostly_inside
from lse_core.named_rows import NamedRow, read_named_rows
from lse_core.progress import SILENT, Progress
from lse_core.project.project import Project

_COLUMNS = dict.fromkeys(("review_id", "start", "end", "sentiment", "explanation", "source"), ()) | {
    "aspects": ("aspect",)
}
_SENTIMENTS = {
    **dict.fromkeys(("positive", "pos", "1", "正面"), Sentiment.POSITIVE),
    **dict.fromkeys(("neutral", "neu", "0", "中性"), Sentiment.NEUTRAL),
    **dict.fromkeys(("negative", "neg", "-1", "负面"), Sentiment.NEGATIVE),
}
_MARKS = dict.fromkeys(("1", "true", "yes"), True) | dict.fromkeys(("0", "false", "no"), False)
_NO_ASPECT = "none"
_WHOLE_NUMBER = re.compile(r"(\d{1,9})(?:[.,]0{1,2})?")
_BATCH_ROWS = 2000


@dataclass(frozen=True)
class LabelsResult:
    taken: int
    notes: list[Message]
    edit: int | None  # for undoing it; None where nothing was taken


def import_labels(project: Path | str, file: Path | str, progress: Progress = SILENT) -> LabelsResult:
    """Take every row of a file with `review_id,start,end` and `sentiment` and/or `aspects`, or none of them."""
    with Project.open(project) as opened:
        rows = list(read_named_rows(Path(file), _COLUMNS, ("review_id", "start", "end")))
        if not rows or rows[0].cells.keys().isdisjoint(("sentiment", "aspects", "explanation")):
            raise UserError("{file} holds no labels. Give it rows with a sentiment or aspects column.", file=str(file))
        progress.stage("Reading labels", len(rows))
        aspects = opened.curation.lexicon().aspects
        corrections, review_labels, idle_rows = [], {}, []
        for row, review, length, labels, position in _with_reviews(opened, rows, progress):
            if not row.cells["start"] and not row.cells["end"]:
                review_labels[review] = _review_label(row)
                continue
            correction = _correction(row, review, length, aspects)
            sentences = _sentences_within(correction, labels, position)
            if row.cells.get("source") == "model":
                correction = _changes_only(correction, labels, sentences)
            if (correction.sentiment, correction.aspect_ids, correction.explanation) != (None, None, None):
                corrections.append(correction)
                if not len(sentences) and labels.offsets[position] < labels.offsets[position + 1]:
                    idle_rows.append(row.number)
        taken = len(corrections) + len(review_labels)
        edit = opened.corrections.add(corrections, review_labels) if taken else None
    return LabelsResult(taken, _notes(len(rows) - taken, idle_rows), edit)


def _notes(unused: int, idle_rows: list[int]) -> list[Message]:
    notes = []
    if unused:
        notes.append(
            Message("Rows that set no label, or repeat the model's, were left out: {count}.", {"count": unused})
        )
    if idle_rows:
        notes.append(
            Message(
                "Spans that cover no more than half of any sentence change nothing: {count}, the first in row {row}.",
                {"count": len(idle_rows), "row": idle_rows[0]},
            )
        )
    return notes


def _with_reviews(
    project: Project, rows: list[NamedRow], progress: Progress
) -> Iterator[tuple[NamedRow, int, int, Annotations, int]]:
    """Each row with its review's number and length, and labels among which that review has the position given."""
    known = project.reviews.numbers_of(row.cells["review_id"] for row in rows)  # once, as it reads every id
    for batch in slices(rows, _BATCH_ROWS):
        numbers = {review_id: known[review_id] for row in batch if (review_id := row.cells["review_id"]) in known}
        positions = {review_id: position for position, review_id in enumerate(numbers)}
        texts, labels = project.reviews.texts(list(numbers.values())), project.labels(list(numbers.values()))
        for row in batch:
            review_id = row.cells["review_id"]
            if review_id not in numbers:
                raise row.error(Message("No review has the id “{id}”. Use the ids of an export.", {"id": review_id}))
            yield row, numbers[review_id], len(texts[positions[review_id]]), labels, positions[review_id]
        progress.advance(len(batch))


def _review_label(row: NamedRow) -> Sentiment:
    sentiment = _sentiment(row)
    if sentiment is None or row.cells.get("aspects") or row.cells.get("explanation"):
        raise row.error(Message("Give start and end. Without them, a row can only set the whole review's sentiment."))
    return sentiment


def _correction(row: NamedRow, review: int, length: int, aspects: Sequence[Aspect]) -> Correction:
    start, end = (int(match[1]) if (match := _WHOLE_NUMBER.fullmatch(row.cells[n])) else -1 for n in ("start", "end"))
    if not 0 <= start < end <= length:
        raise row.error(
            Message(
                "“{start}” to “{end}” is not a span of the review. Give numbers with 0 <= start < end <= {length}.",
                {"start": row.cells["start"], "end": row.cells["end"], "length": length},
            )
        )
    mark = row.cells.get("explanation", "").casefold()
    if mark and mark not in _MARKS:
        raise row.error(Message("The explanation “{mark}” is neither 1 nor 0. Give one of them.", {"mark": mark}))
    return Correction(review, start, end, _sentiment(row), _aspect_ids(row, aspects), _MARKS.get(mark))


def _sentiment(row: NamedRow) -> Sentiment | None:
    word = row.cells.get("sentiment", "")
    if word and word.casefold() not in _SENTIMENTS:
        raise row.error(Message("There is no sentiment “{word}”. Use positive, neutral or negative.", {"word": word}))
    return _SENTIMENTS.get(word.casefold())


def _aspect_ids(row: NamedRow, aspects: Sequence[Aspect]) -> frozenset[int] | None:
    cell = row.cells.get("aspects")
    if not cell:
        # Beside another kind of label an empty cell is one left open, except in an export, where it means none.
        means_none = "source" in row.cells or row.cells.keys().isdisjoint(("sentiment", "explanation"))
        return frozenset() if cell is not None and means_none else None
    ids = {name_key(aspect.name): aspect.id for aspect in aspects}
    names = [name.strip() for name in cell.split(NAME_SEPARATOR) if name.strip()]
    for name in names:
        if name_key(name) not in ids and name_key(cell) != _NO_ASPECT:
            raise row.error(
                Message(
                    "There is no aspect “{name}”. Write none, or any of these, joined by |: {names}.",
                    {"name": name, "names": ", ".join(aspect.name for aspect in aspects)},
                )
            )
    return frozenset(ids[key] for key in map(name_key, names) if key in ids)


def _sentences_within(correction: Correction, labels: Annotations, position: int) -> np.ndarray:
    first, last = labels.offsets[position : position + 2]
    start, end = labels.start[first:last], labels.end[first:last]
    return first + np.flatnonzero(mostly_inside(start, end, correction.start, correction.end))


def _changes_only(correction: Correction, labels: Annotations, sentences: np.ndarray) -> Correction:
    """Of an exported row, what the analyst edited: the rest are the model's guesses, and must not train it."""
    if len(sentences) != 1:
        return correction
    sentence = sentences[0]
    shown = {aspect_id for aspect_id, on in zip(labels.aspect_ids, labels.aspects[sentence], strict=True) if on}
    return replace(
        correction,
        sentiment=None if correction.sentiment == labels.sentiment[sentence] else correction.sentiment,
        aspect_ids=None if correction.aspect_ids == frozenset(shown) else correction.aspect_ids,
        explanation=None if correction.explanation == labels.explanation[sentence] else correction.explanation,
    )
