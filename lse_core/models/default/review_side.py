"""How a review leans, by its words as a whole and its sentences' scores."""

from dataclasses import dataclass

import numpy as np

from lse_core.models.default.tuning import Tuning
from lse_core.models.features.space import Features
from lse_core.models.linear import balanced, fit_sides, unit_rows


@dataclass(frozen=True)
class ReviewSideModel:
    scales: np.ndarray  # (features,) float32: the root of each one's naive-Bayes log-count ratio
    weights: np.ndarray  # (features,) float32

    @property
    def word_weights(self) -> np.ndarray:
        """(features,) for rows that are not yet scaled."""
        return self.scales * self.weights

    def logits(self, features: Features, sentence_scores: np.ndarray, tuning: Tuning) -> np.ndarray:
        """(reviews,) log-odds of the positive side."""
        corpus = features.corpus
        tone = corpus.members @ sentence_scores / np.sqrt(np.maximum(np.diff(corpus.offsets), 1))
        document = features.once("reviews", self, self._document_logits)
        return (document + tuning.sentences_in_review * tone).astype(np.float32)

    def sentence_logits(self, features: Features) -> np.ndarray:
        """(sentences,) how far each one's words are those of good reviews, and not of bad ones."""
        return features.once("verdicts", self, lambda features: features.rows @ self.word_weights)

    def _document_logits(self, features: Features) -> np.ndarray:
        return unit_rows(features.review_features(), self.scales) @ self.weights


def train_review_side(features: Features, sides: np.ndarray, seed: int) -> ReviewSideModel:
    importance = balanced(sides, np.ones(len(sides)), features.parsed.chinese)
    importance *= len(np.unique(sides[sides != 0])) == 2
    present = features.review_features()
    praised, blamed = (present.T @ (importance * (sides == side)) + 0.5 for side in (1, -1))
    scales = np.sqrt(np.abs(np.log(praised / blamed))).astype(np.float32)
    return ReviewSideModel(scales, fit_sides(unit_rows(present, scales), sides, importance, seed))
