"""Accuracy on sentences that the analyst labelled blind. Light to import."""

from math import sqrt
from typing import NamedTuple

import numpy as np

from lse_core.models.annotations import Annotations

Z_95 = 1.959964


class Accuracy(NamedTuple):
    right: int
    total: int

    @property
    def share(self) -> float:
        return self.right / self.total

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% score interval, which stays sound for few sentences and near 0 or 1."""
        spread = Z_95**2 / self.total
        centre = (self.share + spread / 2) / (1 + spread)
        reach = sqrt(spread * self.share * (1 - self.share) + spread**2 / 4) / (1 + spread)
        return max(centre - reach, 0.0), min(centre + reach, 1.0)


class Accuracies(NamedTuple):
    sentiment: Accuracy
    aspects: Accuracy  # right only with exactly the analyst's aspects, of those that she was offered
    both: Accuracy

    @classmethod
    def of(cls, sentiment_right: np.ndarray, aspects_right: np.ndarray) -> "Accuracies":
        rights = (sentiment_right, aspects_right, sentiment_right & aspects_right)
        return cls(*(Accuracy(int(right.sum()), len(right)) for right in rights))


class AccuracyCheck(NamedTuple):
    model: Accuracies
    keywords: Accuracies  # signature terms and sentiment words alone
    left_out: int  # labels on sentences that were also corrected, or that the run has not seen


class SentenceToCheck(NamedTuple):
    review: int
    start: int
    end: int


def sentences_at(labels: Annotations, reviews: np.ndarray, start: np.ndarray, end: np.ndarray) -> np.ndarray:
    """(spans,) the sentence of `labels` at the middle of each span, or -1. Presets split sentences differently."""
    owners = labels.sentence_reviews << 32
    middles = (reviews.astype(np.int64) << 32) + (start + end) // 2
    sentences = np.searchsorted(owners + labels.start, middles, side="right") - 1
    return np.where(middles < np.append(owners + labels.end, 0)[sentences], sentences, -1)
