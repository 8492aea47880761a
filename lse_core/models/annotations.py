"""The labels of a run of reviews, as flat arrays."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np


class Sentiment(IntEnum):
    NEGATIVE = -1
    NEUTRAL = 0
    POSITIVE = 1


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
    explanation: np.ndarray  # (sentences,) bool
    doubt: np.ndarray  # (sentences,) float16, 0 to 1: how much the analyst's label would teach
