"""Accuracy on sentences that the analyst labelled blind. Light to import."""

from typing import NamedTuple

import numpy as np

from lse_core.evaluation.intervals import wilson

FEWEST_LABELS = 10  # with fewer, the figures mean little and would give single predictions away


class Accuracy(NamedTuple):
    right: int
    total: int
    worth: float  # in sentences drawn one by one: those of one review tend to be right or wrong together

    @classmethod
    def of(cls, right: np.ndarray, reviews: np.ndarray) -> "Accuracy":
        """(sentences,) whether each is right, and its review."""
        errors = right - right.sum() / max(len(right), 1)
        by_review = np.bincount(np.unique(reviews, return_inverse=True)[1], errors)
        design_effect = (by_review @ by_review) / max(errors @ errors, 1e-9)
        return cls(int(right.sum()), len(right), len(right) / max(float(design_effect), 1))

    @property
    def share(self) -> float:
        return self.right / self.total

    @property
    def interval(self) -> tuple[float, float]:
        low, high = wilson(np.array(self.share), np.array(self.worth))
        return max(float(low), 0.0), min(float(high), 1.0)


class Accuracies(NamedTuple):
    sentiment: Accuracy
    aspects: Accuracy  # right only with exactly the analyst's aspects, of those that she was offered
    both: Accuracy

    @classmethod
    def of(cls, sentiment_right: np.ndarray, aspects_right: np.ndarray, reviews: np.ndarray) -> "Accuracies":
        rights = (sentiment_right, aspects_right, sentiment_right & aspects_right)
        return cls(*(Accuracy.of(right, reviews) for right in rights))


class AccuracyCheck(NamedTuple):
    model: Accuracies
    keywords: Accuracies  # signature terms and sentiment words alone
    left_out: int  # labels on sentences that were also corrected, or that the run has not seen


class SentenceToCheck(NamedTuple):
    review: int
    start: int
    end: int
