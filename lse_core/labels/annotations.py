"""The labels of a run of reviews, as flat arrays."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property

import numpy as np

from lse_core.reviews.batch import rating_sides
from lse_core.support.arrays import offsets_of, owners, ranges


class Sentiment(IntEnum):
    NEGATIVE = -1
    NEUTRAL = 0
    POSITIVE = 1


REVIEW_FIELDS = {"review_sentiment": "i1", "review_score": "<f4", "unreadable": "?"}
SENTENCE_FIELDS = {
    "start": "<i4",
    "end": "<i4",
    "sentiment": "i1",
    "score": "<f4",
    "explanation": "?",
    "check_priority": "<f2",
    "explains_praise": "?",
    "explains_complaint": "?",
    "strength": "<f2",
}
ASPECT_FIELDS = {"aspects": "?", "aspect_scores": "<f2"}


@dataclass(frozen=True)
class Annotations:
    """Review `r` owns the sentences `offsets[r]:offsets[r + 1]`; a review without words owns none."""

    aspect_ids: tuple[int, ...]  # the aspect of each column below
    offsets: np.ndarray  # (reviews + 1,) int64
    review_sentiment: np.ndarray  # (reviews,) int8 Sentiment, from the text alone
    review_score: np.ndarray  # (reviews,) float32, -1 to 1
    start: np.ndarray  # (sentences,) int32 code points into the review
    end: np.ndarray  # (sentences,) int32
    sentiment: np.ndarray  # (sentences,) int8 Sentiment: the chain label
    score: np.ndarray  # (sentences,) float32, -1 to 1, leaning to a side even when neutral
    aspects: np.ndarray  # (sentences, aspects) bool: those shown
    aspect_scores: np.ndarray  # (sentences, aspects) float16, 0 to 1
    explanation: np.ndarray  # (sentences,) bool: those that explain the side that `explained_sides` gives
    check_priority: np.ndarray  # (sentences,) float16, 0 to 1: how much the analyst's label would teach
    explains_praise: np.ndarray  # (sentences,) bool: would explain its review, were that positive
    explains_complaint: np.ndarray  # (sentences,) bool: would explain its review, were that negative
    strength: np.ndarray  # (sentences,) float16: the latent SVM's score for it as an explanation; 0 if it has none
    unreadable: np.ndarray  # (reviews,) bool: in a language that the model cannot read, and so left blank

    @property
    def sentence_reviews(self) -> np.ndarray:
        """(sentences,) the review that owns each sentence."""
        return owners(self.offsets)

    def explaining(self, sides: np.ndarray) -> np.ndarray:
        """(sentences,) bool: those that explain these sides (reviews,). Nothing explains a neutral review."""
        side = sides[self.sentence_reviews]
        return np.where(side > 0, self.explains_praise, self.explains_complaint & (side < 0))

    @cached_property
    def strongest(self) -> np.ndarray:
        """(sentences,) bool: of each review's explanations, the one that does most to decide its verdict."""
        scored = np.flatnonzero(self.explanation & (self.strength != 0))
        scored = scored[np.argsort(-self.strength[scored], kind="stable")]
        strongest = np.zeros(len(self.start), bool)
        strongest[scored[np.unique(self.sentence_reviews[scored], return_index=True)[1]]] = True
        return strongest

    @staticmethod
    def blank(aspect_ids: tuple[int, ...], reviews: int, sentence_counts: np.ndarray | int = 0) -> "Annotations":
        """All zero: neutral, with no aspect and no explanation."""
        offsets = offsets_of(np.broadcast_to(sentence_counts, reviews))
        sentences = int(offsets[-1])
        return Annotations(
            aspect_ids,
            offsets,
            **{name: np.zeros(reviews, dtype) for name, dtype in REVIEW_FIELDS.items()},
            **{name: np.zeros(sentences, dtype) for name, dtype in SENTENCE_FIELDS.items()},
            **{name: np.zeros((sentences, len(aspect_ids)), dtype) for name, dtype in ASPECT_FIELDS.items()},
        )

    @staticmethod
    def concatenate(parts: Sequence["Annotations"]) -> "Annotations":
        """The reviews of one or more parts with the same aspects."""
        names = REVIEW_FIELDS | SENTENCE_FIELDS | ASPECT_FIELDS
        return Annotations(
            parts[0].aspect_ids,
            offsets_of(np.concatenate([np.diff(part.offsets) for part in parts])),
            **{name: np.concatenate([getattr(part, name) for part in parts]) for name in names},
        )

    def take(self, reviews: Sequence[int] | np.ndarray) -> "Annotations":
        positions = np.asarray(reviews, dtype=np.int64)
        counts = np.diff(self.offsets)[positions]
        sentences = ranges(self.offsets[positions], counts)
        return Annotations(
            self.aspect_ids,
            offsets_of(counts),
            **{name: getattr(self, name)[positions] for name in REVIEW_FIELDS},
            **{name: getattr(self, name).take(sentences, axis=0) for name in SENTENCE_FIELDS | ASPECT_FIELDS},
        )


def explained_sides(
    ratings: np.ndarray, predicted: np.ndarray | int, analyst: Mapping[int, Sentiment] | None = None
) -> np.ndarray:
    """(reviews,) int8: the analyst's label, even a neutral one; else the side of the stars; else the predicted one.

    `analyst` names reviews by their position. With 0 as `predicted`, these are the sides that are known.
    """
    stars = rating_sides(ratings)
    sides = np.where(stars, stars, predicted).astype(np.int8)
    if analyst:
        sides[list(analyst)] = list(analyst.values())
    return sides


def with_explanations(labels: Annotations, ratings: np.ndarray) -> Annotations:
    """The labels, with `explanation` picked for each review's side."""
    return replace(labels, explanation=labels.explaining(explained_sides(ratings, labels.review_sentiment)))


def blank_where_unreadable(labels: Annotations) -> Annotations:
    """Such a review keeps its sentences, for the analyst to label."""
    if not labels.unreadable.any():
        return labels
    read = ~labels.unreadable
    said = read[labels.sentence_reviews]
    blanked = {name: getattr(labels, name) * read for name in REVIEW_FIELDS.keys() - {"unreadable"}}
    blanked |= {name: getattr(labels, name) * said for name in SENTENCE_FIELDS.keys() - {"start", "end"}}
    return replace(labels, **blanked, **{name: getattr(labels, name) * said[:, None] for name in ASPECT_FIELDS})


def sentences_at(labels: Annotations, reviews: np.ndarray, start: np.ndarray, end: np.ndarray) -> np.ndarray:
    """(spans,) the sentence of `labels` at the middle of each span, or -1. Presets split sentences differently."""
    origins = labels.sentence_reviews << 32
    middles = (reviews.astype(np.int64) << 32) + (start + end) // 2
    sentences = np.searchsorted(origins + labels.start, middles, side="right") - 1
    return np.where(middles < np.append(origins + labels.end, 0)[sentences], sentences, -1)
