"""What is this sentence about? Learned from the sentences that hold a signature term."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from lse_core.arrays import offsets_of
from lse_core.models.evidence import Evidence, FeatureSpace, from_neighbours
from lse_core.models.linear import fit_classes, unit_rows
from lse_core.text.features import presence
from lse_core.text.keys import MISSING

BALANCE = 0.5  # how far rare aspects are weighted up, as a power of their rarity
SIMILARITY = 3.5  # what likeness to an aspect's terms, from -1 to 1, adds to its logit
HINT = 2.5  # what a related word adds to each logit
BEFORE = np.array([0, 1.6, 4.0, 1.6], np.float32)  # the say of the sentence before, for each Link
AFTER = np.array([0, 0.8, 2.4, 0.8], np.float32)  # the next sentence says less of this one's subject
ON_TOPIC = 0.25  # the similarity to its terms that a likely aspect needs, to be shown without one of them
STEEPNESS = 2.0  # of the logistic step at ON_TOPIC
SHOWN = 0.5  # the score from which a sentence has the aspect


@dataclass(frozen=True)
class AspectModel:
    weights: np.ndarray  # (features, aspects) float32
    directions: np.ndarray  # (dimensions, aspects) float32: towards the vectors of its terms
    bias: np.ndarray  # (aspects,) float32

    def scores(self, evidence: Evidence, encoder_logits: np.ndarray | float = 0.0) -> np.ndarray:
        """(sentences, aspects) from 0 to 1. An aspect with a term in the sentence always reaches SHOWN."""
        hits, hints = evidence.reading.hits, evidence.reading.hints
        similarity = evidence.topics @ self.directions
        logits = evidence.rows @ self.weights + SIMILARITY * similarity + np.float32(HINT) * hints + self.bias
        logits += encoder_logits
        logits += from_neighbours(_softmax(logits) - _softmax(self.bias[None]), evidence.corpus.link, BEFORE, AFTER)
        likely = _softmax(logits)
        # The softmax must name some aspect, even for "Loved it!". Similarity says whether the sentence has any.
        on_topic = 1 / (1 + np.exp(np.float32(STEEPNESS) * (ON_TOPIC - similarity) - np.float32(HINT) * hints))
        return np.where(hits, SHOWN + (1 - SHOWN) * likely, on_topic * likely)


def _softmax(logits: np.ndarray) -> np.ndarray:
    odds = np.exp(np.clip(logits, -40, 40))
    return odds / (odds @ np.ones(odds.shape[1], np.float32))[:, None]


def _terms_and_context(evidence: Evidence, sentences: np.ndarray) -> list[sparse.csr_array]:
    """(sentences, features) twice: those that touch a signature term, and the others."""
    grams, reading = evidence.reading.grams, evidence.reading
    edges = np.zeros(len(reading.corpus.word_start) + 1, np.int32)
    for matches in reading.terms:
        edges[matches.first] += 1
        edges[matches.last] -= 1
    term_tokens = np.append(np.int32(0), np.cumsum(np.cumsum(edges, dtype=np.int32) > 0, dtype=np.int32))
    sizes = np.diff(grams.offsets)
    wanted = np.repeat(np.isin(np.arange(len(sizes)), sentences), sizes)
    on_term = term_tokens[grams.last[wanted]] > term_tokens[grams.first[wanted]]
    columns, offsets, width = evidence.columns[wanted], offsets_of(sizes[sentences]), evidence.rows.shape[1]
    return [presence(np.where(kept, columns, np.int32(MISSING)), offsets, width) for kept in (on_term, ~on_term)]


def train_aspects(evidence: Evidence, space: FeatureSpace, seed: int) -> AspectModel:
    """Each sentence with the terms of one aspect is seen twice: whole, and with the terms hidden."""
    hits = evidence.reading.hits
    seeds = np.flatnonzero(hits.sum(axis=1) == 1)
    terms, context = _terms_and_context(evidence, seeds)
    counts = hits[seeds].sum(axis=0) + 1.0
    rows = sparse.vstack([evidence.rows[seeds], unit_rows(context, space.rarity)], "csr")
    targets = np.tile(hits[seeds], (2, 1))
    weights = fit_classes(rows, targets, targets @ (counts.mean() / counts) ** BALANCE, seed)
    centres = space.topics(sparse.csr_array(hits[seeds].T.astype(np.float32)) @ terms)
    bias = np.log(counts / counts.sum())
    return AspectModel(weights, centres.T.copy(), bias.astype(np.float32))
