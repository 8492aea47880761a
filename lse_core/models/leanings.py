"""Each sentence scored on its own, for aspects and for sentiment: what the chain and the explanations start from."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lse_core.models.adjustment import NO_ADJUSTMENT, Adjustment, fit_adjustment
from lse_core.models.aspects import SHOWN, AspectModel, train_aspects
from lse_core.models.corrections import Resolved
from lse_core.models.evidence import Evidence, FeatureSpace
from lse_core.models.sentiment import SentimentModel, train_sentiment
from lse_core.progress import Progress

WORDED_FROM = 0.45  # a lone negator is not enough
TEACHING_LENGTH = 10  # tokens
CALM_WITH_ASPECT, CALM_WITHOUT_ASPECT = 0.2, 0.5


@dataclass(frozen=True)
class Leanings:
    evidence: Evidence
    aspect_scores: np.ndarray  # (sentences, aspects) float32, 0 to 1
    scores: np.ndarray  # (sentences,) float32, -1 to 1
    review_logits: np.ndarray  # (reviews,) float32

    @cached_property
    def top_aspect_score(self) -> np.ndarray:
        return np.maximum.reduce(list(self.aspect_scores.T))

    @cached_property
    def review_scores(self) -> np.ndarray:
        return np.tanh(self.review_logits / 2)

    @cached_property
    def calm(self) -> np.ndarray:
        """(sentences,) how much more it takes to be an opinion: a sentence with no sentiment word is often a fact."""
        reading = self.evidence.reading
        wordless = (reading.word_strengths < WORDED_FROM) & (reading.roles == 0)
        calm = np.where(self.top_aspect_score >= SHOWN, np.float32(CALM_WITH_ASPECT), np.float32(CALM_WITHOUT_ASPECT))
        return calm * wordless

    def doubt(self, scores: np.ndarray) -> np.ndarray:
        """(sentences,) 0 to 1, from the chain's scores: the chance of a complaint, if it has words enough to teach.

        Complaints are the scarce and the varied labels. This measured better than how unsure the model is.
        """
        complaint = 0.5 - 0.5 * np.tanh(1.25 * (np.arctanh(scores.clip(-0.99, 0.99)) + 0.3))
        return complaint * np.minimum(np.diff(self.evidence.corpus.first_token) / TEACHING_LENGTH, 1)


@dataclass(frozen=True)
class Scorer:
    aspects: AspectModel
    sentiment: SentimentModel
    adjustment: Adjustment

    def leanings(self, evidence: Evidence) -> Leanings:
        aspect_scores = self.adjustment.aspect_scores(evidence, self.aspects.scores(evidence))
        scores = np.tanh(self.adjustment.sentence_logits(evidence, self.sentiment.sentence_logits(evidence)))
        return Leanings(evidence, aspect_scores, scores, self.sentiment.review_logits(evidence, scores))


def train_scorer(
    evidence: Evidence, space: FeatureSpace, sides: np.ndarray, corrected: Resolved, seed: int, progress: Progress
) -> Scorer:
    progress.stage("Learning aspects")
    aspects = train_aspects(evidence, space, seed)
    progress.stage("Learning sentiment")
    sentiment = train_sentiment(evidence, sides, seed)
    if not corrected.corrected.any():
        return Scorer(aspects, sentiment, NO_ADJUSTMENT)
    progress.stage("Learning from corrections")
    adjustment = fit_adjustment(evidence, sentiment.sentence_logits(evidence), aspects.scores(evidence), corrected)
    return Scorer(aspects, sentiment, adjustment)
