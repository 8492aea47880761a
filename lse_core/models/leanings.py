"""Each sentence scored on its own, for aspects and for sentiment: what the chain and the explanations start from."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from lse_core.models.adjustment import Adjustment
from lse_core.models.aspects import SHOWN, AspectModel
from lse_core.models.evidence import Evidence
from lse_core.models.meanings import Meanings
from lse_core.models.sentiment import SentimentModel

TEACHING_LENGTH = 15  # tokens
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
        wordless = (reading.word_strengths == 0) & (reading.roles == 0)
        calm = np.where(self.top_aspect_score >= SHOWN, np.float32(CALM_WITH_ASPECT), np.float32(CALM_WITHOUT_ASPECT))
        return calm * wordless

    def doubt(self, scores: np.ndarray) -> np.ndarray:
        """(sentences,) 0 to 1, from the chain's scores: likely complaints, with words to teach and an unsure aspect.

        Complaints are the scarce and the varied labels, so they teach more than sentences whose side is unsure.
        """
        # A logistic curve that passes one half where the chain starts to say "negative".
        complaint = 0.5 - 0.5 * np.tanh(1.25 * (np.arctanh(scores.clip(-0.99, 0.99)) + 0.3))
        wordy = np.minimum(np.diff(self.evidence.corpus.first_token) / TEACHING_LENGTH, 1)
        unsure_aspect = np.exp(-8 * np.minimum.reduce(list(np.abs(self.aspect_scores - SHOWN).T)))
        return complaint * wordy * (0.6 + 0.4 * unsure_aspect)


@dataclass(frozen=True)
class Scorer:
    aspects: AspectModel
    sentiment: SentimentModel
    adjustment: Adjustment
    meanings: Meanings | None = None  # with the thorough preset

    def aspect_scores(self, evidence: Evidence) -> np.ndarray:
        """(sentences, aspects) before corrections."""
        if self.meanings:
            return self.aspects.scores(evidence, self.meanings.aspect_logits(evidence.reading))
        return evidence.once("aspects", self.aspects, self.aspects.scores)

    def sentence_logits(self, evidence: Evidence) -> np.ndarray:
        """(sentences,) before corrections."""
        words = evidence.once("sentences", self.sentiment, self.sentiment.sentence_logits)
        if not self.meanings:
            return words
        meant, counts = self.meanings.sentiment_logits(evidence.reading)
        return np.where(counts, self.meanings.word_share * words + meant, self.taught.sentence_logits(evidence))

    @property
    def taught(self) -> SentimentModel:
        """For sentences in which the encoder has no say: the words as it taught them, if there was one."""
        if not self.meanings:
            return self.sentiment
        return replace(self.sentiment, sentence_weights=self.meanings.taught_weights)

    def leanings(self, evidence: Evidence) -> Leanings:
        aspect_scores = self.adjustment.aspect_scores(evidence, self.aspect_scores(evidence))
        return Leanings(evidence, aspect_scores, *self.sentiments(evidence))

    def sentiments(self, evidence: Evidence) -> tuple[np.ndarray, np.ndarray]:
        """The scores of the sentences and the logits of the reviews."""
        scores = np.tanh(self.adjustment.sentence_logits(evidence, self.sentence_logits(evidence)))
        return scores, self.sentiment.review_logits(evidence, scores)
