"""Each sentence scored on its own, for aspects and for sentiment: what the chain and the explanations start from."""

from dataclasses import dataclass, field, replace
from functools import cached_property, partial

import numpy as np

from lse_core.models.default.adjustment import Adjustment
from lse_core.models.default.aspects import AspectModel
from lse_core.models.default.encoder_scores import EncoderScores
from lse_core.models.default.precedents import HerLabels, Precedents, followed
from lse_core.models.default.review_side import ReviewSideModel
from lse_core.models.default.sentiment import SentimentModel
from lse_core.models.default.tuning import Tuning
from lse_core.models.features.space import Features


@dataclass(frozen=True)
class LocalScores:
    features: Features
    aspect_scores: np.ndarray  # (sentences, aspects) float32, 0 to 1
    scores: np.ndarray  # (sentences,) float32, -1 to 1
    review_logits: np.ndarray  # (reviews,) float32
    hers: HerLabels  # from corrected sentences with the same words

    @cached_property
    def top_aspect_score(self) -> np.ndarray:
        return np.maximum.reduce(list(self.aspect_scores.T))


@dataclass(frozen=True)
class Scorer:
    tuning: Tuning
    aspects: AspectModel
    sentiment: SentimentModel
    review_side: ReviewSideModel
    adjustment: Adjustment
    encoder: EncoderScores | None = None  # with the thorough preset
    precedents: Precedents = field(default_factory=Precedents)

    def aspect_scores(self, features: Features) -> np.ndarray:
        """(sentences, aspects) before corrections."""
        if self.encoder:
            return self.aspects.scores(features, self.tuning, self.encoder.aspect_logits(features.parsed))
        return features.once("aspects", self.aspects, partial(self.aspects.scores, tuning=self.tuning))

    def sentence_logits(self, features: Features) -> np.ndarray:
        """(sentences,) before corrections."""
        words = features.once("sentences", self.sentiment, partial(self.sentiment.sentence_logits, tuning=self.tuning))
        if not self.encoder:
            return words
        meant, counts = self.encoder.sentiment_logits(features.parsed)
        return np.where(
            counts, self.encoder.word_share * words + meant, self.taught.sentence_logits(features, self.tuning)
        )

    @property
    def taught(self) -> SentimentModel:
        """For sentences in which the encoder has no say: the words as it taught them, if there was one."""
        if not self.encoder:
            return self.sentiment
        return replace(self.sentiment, sentence_weights=self.encoder.taught_weights)

    def local_scores(self, features: Features) -> LocalScores:
        aspect_scores = self.adjustment.aspect_scores(features, self.aspect_scores(features), self.tuning)
        scores = np.tanh(self.adjustment.sentence_logits(features, self.sentence_logits(features)))
        hers = self.precedents.of(features.parsed)
        aspect_scores, scores = followed(hers.aspects, aspect_scores), followed(hers.sentiment, scores)
        review_logits = self.review_side.logits(features, scores, self.tuning)
        return LocalScores(features, aspect_scores, scores, review_logits, hers)
