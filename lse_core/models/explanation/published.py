"""The published recipe around the model: bag-of-words features, the first guess, and C chosen on validation."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy import sparse

from lse_core.models.explanation.data import ExplanationData
from lse_core.models.explanation.initialisation import initial_explanation, nearest_aspects
from lse_core.models.explanation.training import ExplanationSettings, ExplanationTraining, train_explanations
from lse_core.models.linear import unit_rows
from lse_core.support.progress import SILENT, Progress
from lse_core.text.corpus import Corpus
from lse_core.text.features import Vocabulary, list_grams, presence

COSTS = (0.2, 0.4, 0.1)  # the values of C / N to try; the first wins a tie
BIAS = 0.3  # the constant among the document features


@dataclass(frozen=True)
class Unigrams:
    """The paper says only "bag of words". Here a word that is present has its rarity, and each row has length 1."""

    keys: np.ndarray  # (words,) of the Vocabulary
    rarity: np.ndarray  # (words,) float32 inverse review frequency

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.keys)

    @classmethod
    def fit(cls, corpus: Corpus) -> "Unigrams":
        grams = list_grams(corpus)
        vocabulary = Vocabulary.fit(grams)
        in_reviews = presence(vocabulary.columns(grams), grams.offsets[corpus.offsets], len(vocabulary))
        counts = np.bincount(in_reviews.indices, minlength=len(vocabulary))
        return cls(vocabulary.keys, np.log((corpus.review_count + 2) / (counts + 1)).astype(np.float32))

    def describe(self, corpus: Corpus, term_hits: np.ndarray) -> ExplanationData:
        grams = list_grams(corpus)
        columns = self.vocabulary.columns(grams)
        sentences, reviews = (
            unit_rows(presence(columns, offsets, len(self.keys)), self.rarity)
            for offsets in (grams.offsets, grams.offsets[corpus.offsets])
        )
        bias = sparse.csr_array(np.full((corpus.review_count, 1), BIAS, np.float32))
        return ExplanationData(sentences, sentences, sparse.hstack([reviews, bias], "csr"), corpus.offsets, term_hits)


def train_published(
    data: ExplanationData,
    balance: np.ndarray,
    sides: np.ndarray,
    validation: np.ndarray,
    settings: ExplanationSettings,
    costs: Sequence[float],
    review_weights: np.ndarray | None = None,
    progress: Progress = SILENT,
) -> tuple[float, ExplanationTraining]:
    """The best of `costs` on validation, the first where they tie, and its training. `balance` is `word_balance`."""
    aspects = nearest_aspects(data.polarity, data.term_hits)
    initial = initial_explanation(aspects, balance, data.offsets, sides, settings.extraction_size)
    trained = (
        (
            cost,
            train_explanations(
                data, sides, initial, validation, replace(settings, cost=cost), review_weights, progress
            ),
        )
        for cost in costs
    )
    return max(trained, key=lambda entry: entry[1].kept.validation_accuracy)
