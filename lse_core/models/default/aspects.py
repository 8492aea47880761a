"""What is this sentence about? Learned from the sentences that hold a signature term."""

from dataclasses import dataclass, field

import numpy as np
from scipy import sparse

from lse_core.lexicon.matching import longest_cover
from lse_core.models.default.specificity import specific_features, within
from lse_core.models.default.tuning import Tuning
from lse_core.models.features.parsing import ParsedReviews, from_neighbours
from lse_core.models.features.space import Features, FeatureSpace, Occurrences
from lse_core.models.features.word_vectors import unit_length
from lse_core.models.linear import fit_classes, unit_rows
from lse_core.support.arrays import offsets_of
from lse_core.text.features import presence
from lse_core.text.keys import MISSING

SHOWN = 0.5  # the score from which a sentence has the aspect
SET_ASIDE = 0.2  # scales the scores of a bare verdict or a term in passing: below SHOWN, and in the same order
MOST_SEEDS = 12_000  # sentences of one aspect for the classifier; more add time and little else
USUAL_SENTENCES = 10  # every word starts with this many of average company, so that a rare one earns little trust


@dataclass(frozen=True)
class AspectModel:
    weights: np.ndarray  # (features, aspects) float32
    directions: np.ndarray  # (dimensions, aspects) float32: towards the vectors of its terms
    bias: np.ndarray  # (aspects,) float32
    # The two results of `specific_features`. A model of format 1 has neither.
    specific: np.ndarray = field(default_factory=lambda: np.zeros(0, bool))
    product_names: np.ndarray = field(default_factory=lambda: np.zeros(0, str))

    def scores(self, features: Features, tuning: Tuning, encoder_logits: np.ndarray | float = 0.0) -> np.ndarray:
        """(sentences, aspects) from 0 to 1. A term gives its aspect, unless it is in passing beside another's."""
        parsed = features.parsed
        hints, words = parsed.hints(self.product_names), features.rows @ self.weights
        similarity = tuning.similarity_weight * (features.topics @ self.directions)
        rivalled = _row_sums(parsed.hits) > 1
        own = words + similarity + tuning.related_word_weight * hints + encoder_logits
        likely = self._likelihoods(parsed, own, rivalled, tuning)

        # The softmax must name some aspect, even for a story. The sentence's own words say whether it has any.
        topical = tuning.words_on_topic * words + similarity + tuning.related_on_topic * hints - tuning.on_topic_from
        guesses = likely * (0.5 + 0.5 * np.tanh(topical / 2))
        if len(self.specific):
            unhinted = np.flatnonzero((_row_sums(guesses >= SHOWN) > 0) & (_row_sums(hints + parsed.hits) == 0))
            guesses[unhinted[features.rows[unhinted] @ self.specific == 0]] *= SET_ASIDE
        scores = np.where(parsed.hits, SHOWN + (1 - SHOWN) * likely, guesses)
        passing = _in_passing(parsed, rivalled, likely[rivalled], tuning)
        scores[rivalled] = np.where(passing, SET_ASIDE * likely[rivalled], scores[rivalled])
        return scores

    def _likelihoods(self, parsed: ParsedReviews, own: np.ndarray, rivalled: np.ndarray, tuning: Tuning) -> np.ndarray:
        """(sentences, aspects) summing to 1: from its `own` logits, how its terms stand, and the rest of its review."""
        corpus, standing, hits = parsed.corpus, parsed.standing, parsed.hits.astype(np.float32)
        logits = own + self.bias
        logits += np.float32(tuning.leading_term_weight) * (standing.leading & rivalled[:, None])
        logits += np.float32(tuning.judged_term_weight) * standing.judged
        logits += np.float32(tuning.setting_term_weight) * standing.setting
        surprise = _softmax(logits) - _softmax(self.bias[None])
        logits += from_neighbours(surprise, corpus.link, tuning.previous_aspect_weights, tuning.next_aspect_weights)
        logits += np.float32(tuning.term_elsewhere_weight) * ((corpus.members @ hits)[corpus.review_of] > hits)
        return _softmax(logits)


def _in_passing(parsed: ParsedReviews, sentences: np.ndarray, likely: np.ndarray, tuning: Tuning) -> np.ndarray:
    """(sentences, aspects) the terms that only set the scene for another aspect's, or are neither judged nor likely."""
    hits = parsed.hits[sentences]
    setting, _, judged, joined = (marks[sentences] for marks in parsed.standing)
    subjects = hits & ~setting
    subjects |= hits & (_row_sums(subjects) == 0)[:, None]
    enough = np.minimum((subjects * likely).max(axis=1, keepdims=True), tuning.second_aspect_from)
    return hits & ~joined & ~(subjects & (judged | (likely >= enough)))


def _row_sums(values: np.ndarray) -> np.ndarray:
    """Far quicker than NumPy's own sum over short rows."""
    return values @ np.ones(values.shape[1], np.float32)


def _softmax(logits: np.ndarray) -> np.ndarray:
    odds = np.exp(np.clip(logits, -40, 40))
    return odds / _row_sums(odds)[:, None]


def _terms_and_context(features: Features, grams: Occurrences, sentences: np.ndarray) -> list[sparse.csr_array]:
    """(sentences, features) twice: those that touch a signature term, and the others."""
    sizes = np.diff(grams.offsets)
    wanted = np.repeat(np.isin(np.arange(len(sizes)), sentences), sizes)
    on_term = ~within(
        grams.first[wanted], grams.last[wanted], longest_cover(features.corpus, features.parsed.terms) == 0
    )
    columns, offsets, width = grams.column[wanted], offsets_of(sizes[sentences]), features.rows.shape[1]
    return [presence(np.where(kept, columns, np.int32(MISSING)), offsets, width) for kept in (on_term, ~on_term)]


def _company(features: Features, sentences: np.ndarray) -> np.ndarray:
    """(words, aspects) the log of how much more often than usual its `sentences` hold the aspect's terms."""
    hits = features.parsed.hits
    together = sparse.csr_array(hits.T).astype(np.float32) @ features.rows[:, : len(sentences)].sign()
    usual = (hits.sum(axis=0) + 1) / (len(hits) + 1)
    shares = (together.toarray().T + USUAL_SENTENCES * usual) / (sentences[:, None] + USUAL_SENTENCES)
    return np.log(shares / usual)


def _thinned(aspects: np.ndarray, counts: np.ndarray, seed: int) -> np.ndarray:
    """(sentences,) bool: about MOST_SEEDS of each aspect, or all of a rarer one."""
    return np.random.default_rng(seed).random(len(aspects)) < MOST_SEEDS / counts[aspects]


def train_aspects(
    features: Features, grams: Occurrences, space: FeatureSpace, tuning: Tuning, seed: int
) -> AspectModel:
    """Each sentence with the terms of one aspect is seen twice: whole, and with the terms hidden.

    A specific word also gains from its likeness to an aspect's terms, and from keeping their company.
    """
    hits = features.parsed.hits
    seeds = np.flatnonzero(_row_sums(hits) == 1)
    counts = hits[seeds].sum(axis=0) + 1.0
    seeds = seeds[_thinned(hits[seeds].argmax(axis=1), counts, seed)]
    terms, context = _terms_and_context(features, grams, seeds)
    rows = sparse.vstack([features.rows[seeds], unit_rows(context, space.rarity)], "csr")
    targets = np.tile(hits[seeds], (2, 1))
    importance = targets @ ((counts.mean() / counts) ** tuning.aspect_balance * np.maximum(counts / MOST_SEEDS, 1))
    weights = tuning.learned_aspect_share * fit_classes(rows, targets, importance, seed)
    # By the root of their counts, so that the commonest term does not speak for the whole aspect.
    directions = space.topics((sparse.csr_array(hits[seeds].T.astype(np.float32)) @ terms).sqrt()).T.copy()

    words, sentences = len(space.vectors), np.bincount(features.rows.indices, minlength=len(space.keys))
    likeness, company = unit_length(space.vectors.copy()) @ directions, _company(features, sentences[:words])
    specific, product_names = specific_features(features, grams, sentences, company, tuning)
    weights[:words] += specific[:words, None] * (tuning.likeness_weight * likeness + tuning.company_weight * company)
    bias = np.log(counts / counts.sum()).astype(np.float32)
    return AspectModel(weights, directions, bias, specific, product_names)
