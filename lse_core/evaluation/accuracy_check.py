"""Accuracy on sentences that the analyst labelled blind. Light to import."""

from typing import NamedTuple

import numpy as np

from lse_core.evaluation.intervals import wilson


class Accuracy(NamedTuple):
    right: int
    total: int

    @property
    def share(self) -> float:
        return self.right / self.total

    @property
    def interval(self) -> tuple[float, float]:
        low, high = wilson(np.array(self.share), np.array(self.total))
        return max(float(low), 0.0), min(float(high), 1.0)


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
