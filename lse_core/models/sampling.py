"""Which reviews a model learns from, and which are held out."""

import zlib
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from lse_core.reviews.batch import rating_sides
from lse_core.text.folding import fold

if TYPE_CHECKING:  # it imports numba, and the window needs `sampled_share`
    from lse_core.text.corpus import Corpus

MOST_REVIEWS = 20_000  # bounds the time and memory of training, whatever the project's size
SCARCE_SIDE_SHARE = 0.25  # of the sample is kept for each side, so that a rare one is still learned
FEW_SENTENCES = 15_000  # for the chain and the explanations
HELD_OUT_ONE_IN = 10
MOST_ENCODED_REVIEWS = 150_000  # even short ones fill most of the encoder's budget


def training_sample(ratings: np.ndarray, seed: int) -> np.ndarray:
    """A good share of each side, and others at random, in their order."""
    order = np.random.default_rng(seed).permutation(len(ratings))
    sides = rating_sides(ratings)[order]
    wanted = np.zeros(len(order), dtype=bool)
    for side in (-1, 1):
        wanted[np.flatnonzero(sides == side)[: int(SCARCE_SIDE_SHARE * MOST_REVIEWS)]] = True
    return np.sort(np.concatenate([order[wanted], order[~wanted]])[:MOST_REVIEWS])


def sampled_share(ratings: np.ndarray) -> float:
    """At most about this share of the scarcer side's reviews is in the training sample."""
    sides = rating_sides(ratings)
    scarcer = min(int(np.count_nonzero(sides == side)) for side in (-1, 1))
    return MOST_REVIEWS * (SCARCE_SIDE_SHARE / max(scarcer, 1) + (1 - SCARCE_SIDE_SHARE) / max(len(ratings), 1))


def encoding_sample(count: int, seed: int) -> np.ndarray:
    """More reviews for the encoder to read, should its budget reach beyond the training sample."""
    return np.random.default_rng(seed).permutation(count)[:MOST_ENCODED_REVIEWS]


def encoding_order(count: int, corrected: np.ndarray, drawn: np.ndarray, seed: int) -> np.ndarray:
    """Those that teach the model come first. Otherwise the order is random."""
    order = np.random.default_rng(seed).permutation(count)
    return order[np.lexsort((~np.isin(order, drawn), ~np.isin(order, corrected)))]


def folds(texts: Sequence[str], count: int, seed: int) -> np.ndarray:
    """(reviews,) a fold for each. It depends on the text alone, so equal texts are never split between folds."""
    sums = np.array([zlib.crc32(fold(text.strip()).encode(errors="replace")) for text in texts], dtype=np.int64)
    return np.random.default_rng(seed).permutation(4096)[sums % 4096] % count


def held_out(texts: Sequence[str], seed: int) -> np.ndarray:
    return folds(texts, HELD_OUT_ONE_IN, seed) == 0


def few_reviews(corpus: "Corpus", seed: int) -> np.ndarray:
    """Enough for a model of a few hundred weights, at random."""
    order = np.random.default_rng(seed).permutation(corpus.review_count)
    counts = np.diff(corpus.offsets)
    return order[np.cumsum(counts[order]) - counts[order] < FEW_SENTENCES]
