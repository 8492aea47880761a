"""`labels.jsonl`: what people labelled, in the layout of doccano's sequence labelling, and back."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from lse_core.labels.annotations import Annotations, Sentiment
from lse_core.labels.corrections import Correction, resolve
from lse_core.lexicon.aspects import name_key
from lse_core.project.cuts import cut_at_spans
from lse_core.project.labelling import BATCH_REVIEWS
from lse_core.project.project import Project
from lse_core.reviews.decoding import detect_encoding, read_lines
from lse_core.support.arrays import slices
from lse_core.support.messages import Message, UserError
from lse_core.support.progress import Progress
from lse_core.workflows.sheets.cells import NO_ASPECT
from lse_core.workflows.sheets.given import GivenLabels, aspect_ids_by_name, unknown_aspect

SUFFIX = ".jsonl"
NOT_GIVEN = "?"  # in place of an aspect or a side that only the model has guessed
_SIDES = {side.name.lower(): side for side in Sentiment}


def doccano_lines(project: Project, selected: np.ndarray, progress: Progress) -> Iterator[str]:
    """A label in dispute is left out, as it is of the project's own training."""
    numbers = np.intersect1d(selected, project.corrections.reviews_touched_by(project.corrections.edits()))
    progress.stage("Exporting", len(numbers))
    for some in slices(numbers, BATCH_REVIEWS):
        yield from _lines(project, some)
        progress.advance(len(some))


def _lines(project: Project, numbers: np.ndarray) -> Iterator[str]:
    lexicon, ids, texts = project.curation.lexicon(), project.reviews.ids(numbers), project.reviews.texts(numbers)
    corrections, review_labels = project.corrections.among(numbers, to_learn_from=True)
    blank, everywhere = Annotations.blank(lexicon.aspect_ids, len(numbers)), np.ones(len(numbers), bool)
    spans = cut_at_spans(blank, numbers, everywhere, corrections, lambda positions: [texts[at] for at in positions])
    own = resolve(corrections, numbers, spans.offsets, spans.start, spans.end, lexicon.aspect_ids)
    aspects_set = own.aspects_set
    for position, (review_id, text) in enumerate(zip(ids, texts, strict=True)):
        entries = []
        for row in range(*spans.offsets[position : position + 2]):
            if own.sentiment_set[row] or aspects_set[row]:
                side = Sentiment(own.sentiment[row]).name.lower() if own.sentiment_set[row] else NOT_GIVEN
                names = [lexicon.aspects[column].name for column in np.flatnonzero(own.aspects[row])]
                names = names or [NO_ASPECT if aspects_set[row] else NOT_GIVEN]
                entries += [[int(spans.start[row]), int(spans.end[row]), f"{name}#{side}"] for name in names]
        line: dict[str, Any] = {"id": review_id, "text": text, "label": entries}
        if position in review_labels:
            line["sentiment"] = review_labels[position].name.lower()
        if entries or position in review_labels:
            # Some readers end a line at these too.
            yield json.dumps(line, ensure_ascii=False).translate(
                {0x2028: r"\u2028", 0x2029: r"\u2029", 0x85: r"\u0085"}
            )


def is_doccano(path: Path) -> bool:
    """The other kind of JSON lines has a row of a sheet in each."""
    if path.suffix.lower() not in (SUFFIX, ".json") or not path.is_file():
        return False
    first = next(filter(str.strip, read_lines(path, detect_encoding(path))), "")
    return first.startswith('{"') and '"text"' in first and '"review_id"' not in first


def read_doccano(project: Project, path: Path) -> GivenLabels:
    given, aspect_ids, numbers = GivenLabels(), aspect_ids_by_name(project), project.reviews.numbers_by_id()
    for row, line in enumerate(read_lines(path, detect_encoding(path)), 1):
        if line.strip():
            try:
                _take(project, json.loads(line), numbers, aspect_ids, given)
            except UserError as error:
                raise _in_row(path, row, error.message) from None
            except (AttributeError, KeyError, TypeError, ValueError):
                reason = Message("It is not a line of JSON with an id, a text and a list of [start, end, label].")
                raise _in_row(path, row, reason) from None
    return given


def _take(
    project: Project, line: dict[str, Any], numbers: dict[str, int], aspect_ids: dict[str, int], given: GivenLabels
) -> None:
    text, review = line["text"], numbers.get(str(line.get("id")))
    if review is None or project.reviews.texts([review]) != [text]:  # doccano numbers its texts anew
        holding = project.reviews.containing([text])
        same = [number for number, each in zip(holding, project.reviews.texts(holding), strict=True) if each == text]
        if not same and project.reviews.were_changed():
            given.gone += 1
            return
        if len(same) != 1:
            raise UserError("No review has this id and text. It may come from another project.")
        review = int(same[0])
    if line.get("sentiment"):
        given.review_labels[review] = _side(line["sentiment"])
    spans: dict[tuple[int, int], list[list[str]]] = {}
    for start, end, label in line["label"]:
        if not (type(start) is type(end) is int and 0 <= start < end <= len(text)):
            raise ValueError
        spans.setdefault((start, end), []).append(label.rsplit("#", 1))
    for span, labels in spans.items():
        names, sides = ({each for each in column if each != NOT_GIVEN} for column in zip(*labels, strict=True))
        if len(sides) > 1:
            raise UserError("One span has two sides. Cut it into two sentences.")
        for name in names - {NO_ASPECT}:
            if name_key(name) not in aspect_ids:
                reason = unknown_aspect(project, name)
                raise UserError(reason.template, **reason.values)
        chosen = frozenset(aspect_ids[key] for key in map(name_key, names) if key in aspect_ids) if names else None
        given.corrections.append(Correction(review, *span, _side(*sides) if sides else None, chosen))


def _side(word: str) -> Sentiment:
    if word not in _SIDES:
        raise UserError("There is no sentiment “{word}”. Use positive, neutral or negative.", word=word)
    return _SIDES[word]


def _in_row(path: Path, row: int, reason: Message) -> UserError:
    return UserError("{file}, row {row}: {reason}", file=str(path), row=row, reason=reason)
