"""The span of a correction is one sentence, however the model would cut the review."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from lse_core.labels.annotations import ASPECT_FIELDS, SENTENCE_FIELDS, Annotations
from lse_core.labels.corrections import Correction, mostly_inside, placed_spans
from lse_core.support.arrays import offsets_of, ranges
from lse_core.support.messages import UserError

Span = tuple[int, int]


def cut_at_spans(
    predicted: Annotations,
    numbers: np.ndarray,
    annotated: np.ndarray,
    corrections: Sequence[Correction],
    texts: Callable[[list[int]], list[str]],
) -> Annotations:
    """Where spans overlap, the later one stays whole. Each new sentence has the model's labels for that stretch.

    `texts` reads the reviews at some positions. It is called only for those whose sentences change.
    """
    spans = placed_spans(corrections, numbers)
    spans = spans[annotated[spans[:, 0]]]
    starts, wanted = (predicted.sentence_reviews << 32) + predicted.start, (spans[:, 0] << 32) + spans[:, 1]
    at = np.searchsorted(starts, wanted)
    fitting = (np.append(starts, -1)[at] == wanted) & (np.append(predicted.end, -1)[at] == spans[:, 2])
    if fitting.all():
        return predicted
    own: dict[int, list[Span]] = {review: [] for review in np.unique(spans[~fitting, 0]).tolist()}
    for review, start, end in spans[np.isin(spans[:, 0], list(own))].tolist():
        own[review].append((start, end))
    cut = {}
    for (review, corrected), text in zip(own.items(), texts(list(own)), strict=True):
        rows = slice(*predicted.offsets[review : review + 2])
        sentences = list(zip(predicted.start[rows].tolist(), predicted.end[rows].tolist(), strict=True))
        cut[review] = _cut(sentences, corrected, text)
    return _with_sentences(predicted, cut)


def spans_after_cut(labels: Annotations, text: str, first: int, last: int) -> list[Span]:
    """The new sentences of one review. Punctuation stays with the words before it."""

    def past_punctuation(place: int) -> int:
        while place < len(text) and unicodedata.category(text[place]) in ("Po", "Pe", "Pf"):
            place += 1
        return place

    last = past_punctuation(last)
    first = min(past_punctuation(first), last)
    sentences = list(zip(labels.start.tolist(), labels.end.tolist(), strict=True))
    before = [(start, first) for start, end in sentences if start < first < end]
    after = [(last, end) for start, end in sentences if start < last < end]
    spans = [span for piece in (*before, (first, last), *after) if (span := _trimmed(*piece, text))]
    if not spans or (len(spans) == 1 and not _trimmed(first, last, text)):
        raise UserError("Put the cursor between two words of a sentence, or select some words.")
    return spans


def _cut(sentences: list[Span], corrected: list[Span], text: str) -> list[Span]:
    whole = set(sentences)
    for start, end in corrected:
        pieces = [(first, min(last, start)) for first, last in sentences]
        pieces += [(max(first, end), last) for first, last in sentences]
        sentences = [(start, end), *((first, last) for first, last in pieces if first < last)]
    # A withdrawal leaves the space around it in a correction's span, so that is trimmed as well.
    trimmed = (span if span in whole else _trimmed(*span, text) for span in sentences)
    return sorted(span for span in trimmed if span)


def _trimmed(start: int, end: int, text: str) -> Span | None:
    """`None` for mere punctuation."""
    piece = text[start:end]
    if not any(character.isalnum() or unicodedata.category(character) == "So" for character in piece):
        return None
    return start + len(piece) - len(piece.lstrip()), start + len(piece.rstrip())


def _with_sentences(predicted: Annotations, cut: dict[int, list[Span]]) -> Annotations:
    counts = np.diff(predicted.offsets)
    kept = np.setdiff1d(np.arange(len(counts)), list(cut))
    counts[list(cut)] = [len(spans) for spans in cut.values()]
    offsets = offsets_of(counts)
    sources, targets = ranges(predicted.offsets[kept], counts[kept]), ranges(offsets[kept], counts[kept])
    arrays: dict[str, Any] = {}
    for name in SENTENCE_FIELDS | ASPECT_FIELDS:
        values = getattr(predicted, name)
        arrays[name] = np.zeros((offsets[-1], *values.shape[1:]), values.dtype)
        arrays[name][targets] = values[sources]
    for review, spans in cut.items():
        rows = np.arange(*predicted.offsets[review : review + 2])
        starts, ends = predicted.start[rows], predicted.end[rows]
        for row, (start, end) in enumerate(spans, offsets[review]):
            overlaps = np.minimum(ends, end) - np.maximum(starts, start)
            if overlaps.max(initial=0) > 0:
                main = rows[overlaps.argmax()]
                joined = np.append(rows[mostly_inside(starts, ends, start, end)], main)
                for name, values in arrays.items():
                    stored = getattr(predicted, name)
                    values[row] = stored[joined].max(axis=0) if name in ASPECT_FIELDS else stored[main]
            arrays["start"][row], arrays["end"][row] = start, end
    return replace(predicted, offsets=offsets, **arrays)
