"""The analyst's corrections, as the models take them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lse_core.labels.annotations import Annotations, Sentiment
from lse_core.support.arrays import owners, ranges


@dataclass(frozen=True)
class Correction:
    """Applies to each sentence that lies more than half inside the span. A field left `None` was not set."""

    review: int  # its number in the project
    start: int
    end: int
    sentiment: Sentiment | None = None
    aspect_ids: frozenset[int] | None = None
    explanation: bool | None = None
    weight: float = 1.0  # in training; below 1 for one of a bulk correction
    offered: frozenset[int] | None = None  # the aspects that existed then, or all; it says nothing of others

    @property
    def span(self) -> tuple[int, int, int]:
        return self.review, self.start, self.end

    def judges(self, aspect_id: int) -> bool:
        """Whether it says that the sentence has this aspect, or that it has not."""
        return self.aspect_ids is not None and (self.offered is None or aspect_id in self.offered)


@dataclass(frozen=True)
class Resolved:
    """Corrections, sentence by sentence. A value means something only where it was set, or judged."""

    sentiment_set: np.ndarray  # (sentences,) bool
    sentiment: np.ndarray  # (sentences,) int8 Sentiment
    judged: np.ndarray  # (sentences, aspects) bool: the analyst said whether the sentence has this aspect
    aspects: np.ndarray  # (sentences, aspects) bool; false where not judged
    explanation_set: np.ndarray  # (sentences,) bool
    explanation: np.ndarray  # (sentences,) bool
    weight: np.ndarray  # (sentences,) float32: the least of the corrections that won a field; 0 where none did
    covered: np.ndarray  # (sentences,) bool: by any correction, even one that sets no label

    @property
    def aspects_set(self) -> np.ndarray:
        """(sentences,) bool."""
        return np.logical_or.reduce(self.judged, axis=1)

    @property
    def corrected(self) -> np.ndarray:
        return self.sentiment_set | self.aspects_set | self.explanation_set

    @property
    def forced(self) -> np.ndarray:
        """(sentences,) 1 where marked as an explanation, -1 where marked as none, and 0 where unmarked."""
        return self.explanation_set * np.where(self.explanation, 1, -1)


def placed_spans(corrections: Sequence[Correction], numbers: np.ndarray) -> np.ndarray:
    """(corrections, 3) the position of each one's review among these distinct `numbers`, its start and its end."""
    spans = np.array([each.span for each in corrections], np.int64).reshape(-1, 3)
    if len(spans):
        positions = {number: position for position, number in enumerate(numbers.tolist())}
        spans[:, 0] = [positions[number] for number in spans[:, 0].tolist()]
    return spans


def resolve(
    corrections: Sequence[Correction],
    numbers: np.ndarray,
    offsets: np.ndarray,
    start: np.ndarray,
    end: np.ndarray,
    aspect_ids: Sequence[int],
) -> Resolved:
    """Give each field of each sentence to the last correction that sets it and holds more than half of the sentence.

    The review `numbers[r]` owns the sentences `offsets[r]:offsets[r + 1]`, in order. Each of the `aspect_ids` is a
    field of its own, which only a correction that offered it can set.
    """
    applied, sentences = _covered(placed_spans(corrections, numbers), offsets, start, end)

    def winners(sets_field: list[bool]) -> np.ndarray:
        """(sentences,) positions in `corrections`; -1, which picks the blank put after them, where there is none."""
        relevant = np.array(sets_field, dtype=bool)[applied]
        latest = np.full(len(start), -1)
        np.maximum.at(latest, sentences[relevant], applied[relevant])
        return latest

    by_sentiment = winners([each.sentiment is not None for each in corrections])
    by_aspect = np.empty((len(start), len(aspect_ids)), np.int64)
    for column, aspect in enumerate(aspect_ids):
        by_aspect[:, column] = winners([each.judges(aspect) for each in corrections])
    by_aspects = by_aspect.max(axis=1, initial=-1)
    by_explanation = winners([each.explanation is not None for each in corrections])

    padded = [*corrections, Correction(0, 0, 0, weight=np.inf)]
    aspects = np.array([[aspect in (each.aspect_ids or ()) for aspect in aspect_ids] for each in padded], dtype=bool)
    weight = np.array([each.weight for each in padded], np.float32)[[by_sentiment, by_aspects, by_explanation]].min(0)
    return Resolved(
        sentiment_set=by_sentiment >= 0,
        sentiment=np.array([each.sentiment or 0 for each in padded], np.int8)[by_sentiment],
        judged=by_aspect >= 0,
        aspects=aspects[by_aspect, np.arange(len(aspect_ids))],
        explanation_set=by_explanation >= 0,
        explanation=np.array([bool(each.explanation) for each in padded])[by_explanation],
        weight=np.nan_to_num(weight, posinf=0),
        covered=np.bincount(sentences, minlength=len(start)) > 0,
    )


def as_correction(labels: Annotations, row: int, span: tuple[int, int, int]) -> Correction:
    """All that the labels say of one sentence."""
    aspect_ids = frozenset(np.compress(labels.aspects[row], labels.aspect_ids).tolist())
    return Correction(*span, Sentiment(labels.sentiment[row]), aspect_ids, bool(labels.explanation[row]))


def mostly_inside(
    start: np.ndarray, end: np.ndarray, span_start: np.ndarray | int, span_end: np.ndarray | int
) -> np.ndarray:
    """(sentences,) whether more than half of each lies inside its span."""
    return 2 * (np.minimum(end, span_end) - np.maximum(start, span_start)) > end - start


def _covered(
    spans: np.ndarray, offsets: np.ndarray, start: np.ndarray, end: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Every pair of a correction and a sentence more than half inside it, as two arrays of positions."""
    reviews, span_start, span_end = spans.T
    # Only a sentence whose middle is inside the span can qualify, and with the review in the high bits middles ascend.
    middles = (owners(offsets) << 33) + start + end
    first = np.searchsorted(middles, (reviews << 33) + 2 * span_start)
    counts = np.searchsorted(middles, (reviews << 33) + 2 * span_end) - first
    applied = np.repeat(np.arange(len(spans)), counts)
    sentences = ranges(first, counts)
    mostly = mostly_inside(start[sentences], end[sentences], span_start[applied], span_end[applied])
    return applied[mostly], sentences[mostly]
