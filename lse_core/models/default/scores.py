"""Each sentence scored on its own, for aspects and for sentiment: what the chain and the explanations start from."""

from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np

from lse_core.models.default.adjustment import Adjustment
from lse_core.models.default.aspects import SHOWN, AspectModel
from lse_core.models.default.encoder_scores import EncoderScores
from lse_core.models.default.review_side import ReviewSideModel
from lse_core.models.default.sentiment import SentimentModel
from lse_core.models.default.tuning import Tuning
from lse_core.models.features.space import Features

TEACHING_LENGTH = 15  # tokens


@dataclass(frozen=True)
class LocalScores:
    features: Features
    aspect_scores: np.ndarray  # (sentences, aspects) float32, 0 to 1
    scores: np.ndarray  # (sentences,) float32, -1 to 1
    review_logits: np.ndarray  # (reviews,) float32

    @cached_property
    def top_aspect_score(self) -> np.ndarray:
        return np.maximum.reduce(list(self.aspect_scores.T))

    def check_priority(self, scores: np.ndarray) -> np.ndarray:
        """(sentences,) 0 to 1, from the chain's scores: likely complaints, with words to teach and an unsure aspect.

        Complaints are the scarce and the varied labels, so they teach more than sentences whose side is unsure.
        """
        # A logistic curve that passes one half where the chain starts to say "negative".
        complaint = 0.5 - 0.5 * np.tanh(1.25 * (np.arctanh(scores.clip(-0.99, 0.99)) + 0.3))
        wordy = np.minimum(np.diff(self.features.corpus.first_token) / TEACHING_LENGTH, 1)
        unsure_aspect = np.exp(-8 * np.minimum.reduce(list(np.abs(self.aspect_scores - SHOWN).T)))
        return complaint * wordy * (0.6 + 0.4 * unsure_aspect)


@dataclass(frozen=True)
class Scorer:
    tuning: Tuning
    aspects: AspectModel
    sentiment: SentimentModel
    review_side: ReviewSideModel
    adjustment: Adjustment
    encoder: EncoderScores | None = None  # with the thorough preset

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
        return LocalScores(features, aspect_scores, scores, self.review_side.logits(features, scores, self.tuning))
