"""The first guess at each review's explanation (section 3.5.2)."""

from collections.abc import Mapping
from functools import cache

import numpy as np
from scipy import sparse

from lse_core.lexicon.opinions import OpinionRule, find_opinions
from lse_core.models.explanation.data import NOT_CHOSEN, extraction_caps
from lse_core.support.arrays import owners
from lse_core.text.corpus import Corpus
from lse_core.text.phrases import Phrases
from lse_core.text.word_lists import word_lists


@cache
def _contrast_words() -> Phrases:
    return Phrases(word_lists("boundaries")["contrast"])


def word_balance(corpus: Corpus, own_words: Mapping[str, int]) -> np.ndarray:
    """(sentences,) positive words less negative ones. Those after a contrast word overrule those before it."""
    opinions = find_opinions(corpus, own_words)
    worded = opinions.rule != OpinionRule.BARE_NEGATOR
    sentences, signs = opinions.sentence[worded], np.sign(opinions.value[worded])
    contrasts = _contrast_words().find(corpus.tokens, corpus.word_start).first
    clauses = np.searchsorted(contrasts, opinions.first[worded], side="right")
    last_clause = np.zeros(corpus.sentence_count, np.int64)
    np.maximum.at(last_clause, sentences, clauses)
    return np.bincount(sentences, signs * (clauses == last_clause[sentences]), corpus.sentence_count)


def nearest_aspects(words: sparse.csr_array, term_hits: np.ndarray) -> np.ndarray:
    """(sentences,) the aspect of a sentence's signature term, else the one whose sentences are nearest by cosine.

    Cosine also decides between the terms of two aspects.
    """
    centres = words.T @ term_hits.astype(np.float64)
    # A sentence's own length scales all its similarities alike, so it cannot change which is largest.
    similarity = words @ (centres / np.maximum(np.linalg.norm(centres, axis=0), 1e-12))
    similarity[term_hits.any(axis=1, keepdims=True) & ~term_hits] = -1
    return similarity.argmax(axis=1)


def initial_explanation(
    aspects: np.ndarray, balance: np.ndarray, offsets: np.ndarray, sides: np.ndarray, extraction_size: float
) -> np.ndarray:
    """The sentences whose polarity is their review's side, the clearest first, up to the extraction size.

    As in the paper, a sentence with as many positive words as negative ones is negative.
    """
    review = owners(offsets)
    agrees = np.where(balance > 0, 1, -1) == sides[review]
    order = np.lexsort((-balance * sides[review], review))
    rank = np.argsort(order) - offsets[review]
    return np.where(agrees & (rank < extraction_caps(offsets, extraction_size)[review]), aspects, NOT_CHOSEN)
