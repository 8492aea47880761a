"""What each review says, in a few bytes: enough for every filter and count without reading its sentences."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lse_core.labels.annotations import Annotations, Sentiment

STORED_FIELDS = {
    "sentiment": "i1",
    "score": "<f4",
    "unreadable": "?",
    "check_priority": "<f4",
    "sentence_sentiments": "u1",
    "aspectless_sentiments": "u1",
    "praised": "<u8",
    "complained": "<u8",
    "neutral": "<u8",
}
MASKS = {Sentiment.POSITIVE: "praised", Sentiment.NEGATIVE: "complained", Sentiment.NEUTRAL: "neutral"}


@dataclass(frozen=True)
class Summary:
    """Every array is (reviews,). In a mask, bit `i` stands for `aspect_ids[i]`."""

    aspect_ids: tuple[int, ...]
    annotated: np.ndarray  # bool: the current run has labelled it
    corrected: np.ndarray  # bool: the analyst has set its label or a sentence's
    labelled: np.ndarray  # bool: `sentiment` is the run's or the analyst's, not just blank
    sentiment: np.ndarray  # int8 Sentiment
    score: np.ndarray  # float32
    unreadable: np.ndarray  # bool: in a language that the run could not read
    check_priority: np.ndarray  # float32: the greatest of its uncorrected sentences
    sentence_sentiments: np.ndarray  # uint8: bit `sentiment + 1` is set if any sentence has it
    aspectless_sentiments: np.ndarray  # uint8: the same, of the sentences that have no aspect
    praised: np.ndarray  # uint64 mask of the aspects with a positive sentence
    complained: np.ndarray  # uint64 mask: with a negative one
    neutral: np.ndarray  # uint64 mask: with a neutral one

    @cached_property
    def mentioned(self) -> np.ndarray:
        return self.praised | self.complained | self.neutral

    @property
    def with_text(self) -> np.ndarray:
        return self.sentence_sentiments != 0

    @property
    def unread(self) -> np.ndarray:
        """Neither the run nor the analyst has read it, so that no figure counts it."""
        return self.unreadable & ~self.corrected

    def mask_of(self, aspect_ids: Collection[int]) -> np.uint64:
        return np.uint64(sum(1 << bit for bit, aspect in enumerate(self.aspect_ids) if aspect in aspect_ids))

    def counts(self, masks: np.ndarray) -> np.ndarray:
        return aspect_counts(masks, len(self.aspect_ids))


def sentiment_bits(sides: Iterable[int]) -> int:
    """As in `sentence_sentiments`. No side means any."""
    return sum(1 << (side + 1) for side in sides) or 0b111


def each_aspect(masks: np.ndarray, aspect_count: int) -> Iterator[np.ndarray]:
    """For each aspect, (masks,) whether the mask has it."""
    return (masks & np.uint64(1 << bit) != 0 for bit in range(aspect_count))


def aspect_counts(masks: np.ndarray, aspect_count: int) -> np.ndarray:
    """(aspects,) how many of the masks have each."""
    return np.array([np.count_nonzero(has) for has in each_aspect(masks, aspect_count)], int)


def summarise(labels: Annotations) -> dict[str, np.ndarray]:
    """The `STORED_FIELDS` of these reviews."""
    with_sentences = np.flatnonzero(np.diff(labels.offsets))

    def each_review(combine: np.ufunc, values: np.ndarray) -> np.ndarray:
        combined = np.zeros(len(labels.review_score), values.dtype)
        combined[with_sentences] = combine.reduceat(values, labels.offsets[with_sentences])
        return combined

    masks = np.zeros(len(labels.start), np.uint64)
    for bit, shown in enumerate(labels.aspects.T):
        masks |= shown * np.uint64(1 << bit)
    return {
        "sentiment": labels.review_sentiment,
        "score": labels.review_score,
        "unreadable": labels.unreadable,
        "check_priority": each_review(np.maximum, labels.check_priority.astype(np.float32)),
        "sentence_sentiments": each_review(np.bitwise_or, 1 << (labels.sentiment + 1)),
        "aspectless_sentiments": each_review(np.bitwise_or, (masks == 0) << (labels.sentiment + 1)),
        **{name: each_review(np.bitwise_or, masks * (labels.sentiment == side)) for side, name in MASKS.items()},
    }
