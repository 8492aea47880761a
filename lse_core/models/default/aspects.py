"""What is this sentence about? Learned from the sentences that hold a signature term."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from lse_core.models.default.tuning import Tuning
from lse_core.models.features.parsing import from_neighbours
from lse_core.models.features.space import Features, FeatureSpace, Occurrences
from lse_core.models.linear import fit_classes, unit_rows
from lse_core.support.arrays import offsets_of
from lse_core.text.features import presence
from lse_core.text.keys import MISSING

SHOWN = 0.5  # the score from which a sentence has the aspect


@dataclass(frozen=True)
class AspectModel:
    weights: np.ndarray  # (features, aspects) float32
    directions: np.ndarray  # (dimensions, aspects) float32: towards the vectors of its terms
    bias: np.ndarray  # (aspects,) float32

    def scores(self, features: Features, tuning: Tuning, encoder_logits: np.ndarray | float = 0.0) -> np.ndarray:
        """(sentences, aspects) from 0 to 1. An aspect with a term in the sentence always reaches SHOWN."""
        hits, hints = features.parsed.hits, np.float32(tuning.related_word_weight) * features.parsed.hints
        similarity = features.topics @ self.directions
        logits = features.rows @ self.weights + tuning.similarity_weight * similarity + hints + self.bias
        logits += encoder_logits
        logits += from_neighbours(
            _softmax(logits) - _softmax(self.bias[None]),
            features.corpus.link,
            tuning.previous_aspect_weights,
            tuning.next_aspect_weights,
        )
        likely = _softmax(logits)
        # The softmax must name some aspect, even for "Loved it!". Similarity says whether the sentence has any.
        on_topic = 1 / (1 + np.exp(np.float32(tuning.on_topic_steepness) * (tuning.on_topic_from - similarity) - hints))
        return np.where(hits, SHOWN + (1 - SHOWN) * likely, on_topic * likely)


def _softmax(logits: np.ndarray) -> np.ndarray:
    odds = np.exp(np.clip(logits, -40, 40))
    return odds / (odds @ np.ones(odds.shape[1], np.float32))[:, None]


def _terms_and_context(features: Features, grams: Occurrences, sentences: np.ndarray) -> list[sparse.csr_array]:
    """(sentences, features) twice: those that touch a signature term, and the others."""
    parsed = features.parsed
    edges = np.zeros(len(parsed.corpus.word_start) + 1, np.int32)
    for matches in parsed.terms:
        edges[matches.first] += 1
        edges[matches.last] -= 1
    term_tokens = np.append(np.int32(0), np.cumsum(np.cumsum(edges, dtype=np.int32) > 0, dtype=np.int32))
    sizes = np.diff(grams.offsets)
    wanted = np.repeat(np.isin(np.arange(len(sizes)), sentences), sizes)
    on_term = term_tokens[grams.last[wanted]] > term_tokens[grams.first[wanted]]
    columns, offsets, width = grams.column[wanted], offsets_of(sizes[sentences]), features.rows.shape[1]
    return [presence(np.where(kept, columns, np.int32(MISSING)), offsets, width) for kept in (on_term, ~on_term)]


def train_aspects(
    features: Features, grams: Occurrences, space: FeatureSpace, tuning: Tuning, seed: int
) -> AspectModel:
    """Each sentence with the terms of one aspect is seen twice: whole, and with the terms hidden."""
    hits = features.parsed.hits
    seeds = np.flatnonzero(hits.sum(axis=1) == 1)
    terms, context = _terms_and_context(features, grams, seeds)
    counts = hits[seeds].sum(axis=0) + 1.0
    rows = sparse.vstack([features.rows[seeds], unit_rows(context, space.rarity)], "csr")
    targets = np.tile(hits[seeds], (2, 1))
    weights = fit_classes(rows, targets, targets @ (counts.mean() / counts) ** tuning.aspect_balance, seed)
    centres = space.topics(sparse.csr_array(hits[seeds].T.astype(np.float32)) @ terms)
    bias = np.log(counts / counts.sum())
    return AspectModel(weights, centres.T.copy(), bias.astype(np.float32))
