"""Kernels for the steps of block-coordinate Frank-Wolfe; `solver.py` states the problem."""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from lse_core.models.explanation.data import ExplanationData, Weights, extraction_caps
from lse_core.models.explanation.search import PLAIN, RIGHT, WRONG, ZERO, SearchScratch, best_single, most_violating
from lse_core.support.arrays import contiguous
from lse_core.support.compiled import kernel, subroutine


class SparseRows(NamedTuple):
    """A CSR matrix as the kernels take it."""

    starts: np.ndarray
    columns: np.ndarray
    values: np.ndarray

    @classmethod
    def of(cls, matrix: sparse.csr_array) -> "SparseRows":
        return cls(
            contiguous(matrix.indptr, np.int64),
            contiguous(matrix.indices, np.int32),
            contiguous(matrix.data, np.float32),
        )


class PackedExplanations(NamedTuple):
    """`ExplanationData` with one type for each array, so that the kernel is compiled once."""

    polarity: SparseRows
    subjectivity: SparseRows
    document: SparseRows
    offsets: np.ndarray
    caps: np.ndarray  # (reviews,) the most sentences that may explain each
    opposing: np.ndarray  # (sentences, aspects) bool: may be chosen to explain the wrong side
    kinds: np.ndarray  # (sentences, aspects) PLAIN, RIGHT or WRONG
    mentioned: np.ndarray  # (reviews, aspects) bool: the review holds a term of the aspect

    @classmethod
    def of(cls, data: ExplanationData, sides: np.ndarray, extraction_size: float) -> "PackedExplanations":
        hits, review = data.term_hits, data.review_of
        opposing = np.ones(hits.shape, bool) if data.allowed is None else np.array(data.allowed, bool, order="C")
        if data.sentence_sides is not None:
            opposing[data.sentence_sides * sides[review] >= 0] = False
        kinds = np.where(hits, RIGHT, np.where(hits.any(axis=1, keepdims=True), WRONG, PLAIN))
        mentioned = np.zeros((len(sides), hits.shape[1]), bool)
        np.logical_or.at(mentioned, review, hits)
        return cls(
            SparseRows.of(data.polarity),
            SparseRows.of(data.subjectivity),
            SparseRows.of(data.document),
            contiguous(data.offsets, np.int64),
            extraction_caps(data.offsets, extraction_size),
            opposing,
            contiguous(kinds, np.int8),
            mentioned,
        )


class StepScratch(NamedTuple):
    sums: np.ndarray  # (features, 2), all zero between steps
    table: np.ndarray  # (sentences of the longest review, aspects)
    rival: np.ndarray  # (the same,)
    polar: np.ndarray  # (the same, 2)
    subjective: np.ndarray  # (the same, 2)

    @classmethod
    def of(cls, longest: int, aspects: int, features: int) -> "StepScratch":
        rival = np.empty(longest, np.int64)
        return cls(np.zeros((features, 2)), np.empty((longest, aspects)), rival, *np.empty((2, longest, 2)))


class Dual(NamedTuple):
    """The dual variables. Psi is linear in the choices, so a review's many rivals are kept as one mixture of them."""

    sides: np.ndarray  # (reviews,) int64 the true side
    explanation: np.ndarray  # (sentences,) int64 of the true side, fixed while solving
    limits: np.ndarray  # (reviews,) the cost of each review's slack, which bounds its mass
    masses: np.ndarray  # (reviews,) the sum of its dual variables
    rivals: np.ndarray  # (sentences, aspects) the mean of the wrong side's explanations, by their dual variables
    losses: np.ndarray  # (reviews,) the mean of their losses
    slacks: np.ndarray  # (reviews,) at the last visit
    gaps: np.ndarray  # (reviews,) the review's part of the duality gap at the last visit


@subroutine
def row_score(rows: SparseRows, row: int, weights: np.ndarray, column: int) -> float:
    total = 0.0
    for entry in range(rows.starts[row], rows.starts[row + 1]):
        total += rows.values[entry] * weights[rows.columns[entry], column]
    return total


@subroutine
def best_pair(
    slopes: tuple[float, float], products: tuple[float, float, float], mass: float, limit: float
) -> tuple[float, float]:
    """The masses of the old mixture and the new rival that raise the dual most: a quadratic over a triangle."""
    old_old, old_new, new_new = products[0] + 1e-12, products[1], products[2] + 1e-12
    old_slope, new_slope = slopes[0] + mass * old_old, slopes[1] + mass * old_new  # with no mass on either
    determinant = old_old * new_new - old_new * old_new
    if determinant > 1e-9 * old_old * new_new:
        old = (old_slope * new_new - new_slope * old_new) / determinant
        new = (new_slope * old_old - old_slope * old_new) / determinant
        if old >= 0 and new >= 0 and old + new <= limit:
            return old, new
    moved = (new_slope - old_slope + limit * (old_old - old_new)) / max(old_old - 2 * old_new + new_new, 1e-12)
    moved = min(max(moved, 0.0), limit)
    best, pair = -np.inf, (mass, 0.0)
    for old, new in (
        (min(max(old_slope / old_old, 0.0), limit), 0.0),
        (0.0, min(max(new_slope / new_new, 0.0), limit)),
        (limit - moved, moved),
    ):
        gain = old * (old_slope - old * old_old / 2) + new * (new_slope - new * new_new / 2 - old * old_new)
        if gain > best:
            best, pair = gain, (old, new)
    return pair


@subroutine
def add_products(
    rows: SparseRows,
    first: int,
    count: int,
    factors: np.ndarray,
    sums: np.ndarray,
    products: tuple[float, float, float],
) -> tuple[float, float, float]:
    """Add the inner products of two vectors, each a sum of `count` rows from `first` on times `factors` (rows, 2).

    `sums` (features, 2) is scratch, and is left all zero.
    """
    old_old, old_new, new_new = products
    for row in range(count):
        if factors[row, 0] != 0 or factors[row, 1] != 0:
            for entry in range(rows.starts[first + row], rows.starts[first + row + 1]):
                sums[rows.columns[entry], 0] += factors[row, 0] * rows.values[entry]
                sums[rows.columns[entry], 1] += factors[row, 1] * rows.values[entry]
    for row in range(count):
        if factors[row, 0] != 0 or factors[row, 1] != 0:
            for entry in range(rows.starts[first + row], rows.starts[first + row + 1]):
                column = rows.columns[entry]
                old, new = sums[column, 0], sums[column, 1]
                old_old, old_new, new_new = old_old + old * old, old_new + old * new, new_new + new * new
                sums[column, 0] = sums[column, 1] = 0.0
    return old_old, old_new, new_new


@subroutine
def add_row(rows: SparseRows, row: int, factor: float, weights: np.ndarray, column: int) -> None:
    if factor != 0:
        for entry in range(rows.starts[row], rows.starts[row + 1]):
            weights[rows.columns[entry], column] += factor * rows.values[entry]


@subroutine
def step(
    data: PackedExplanations,
    weights: Weights,
    dual: Dual,
    review: int,
    loss: float,
    slopes: tuple[float, float],
    scratch: StepScratch,
) -> None:
    """Share the review's mass anew between its old mixture, the new rival and none, and move the weights to match."""
    first, side, mass = data.offsets[review], dual.sides[review], dual.masses[review]
    sentences, scale = data.offsets[review + 1] - first, 1 / np.sqrt(data.caps[review])
    polarity, subjectivity, explanation, rivals = data.polarity, data.subjectivity, dual.explanation, dual.rivals
    # Each sentence's factor in Psi(y, H) - Psi(-y, H'), for the old mixture and the new rival.
    sums, _, rival, polar, subjective = scratch
    polar[0, 0] = polar[0, 1] = 2.0 * side
    products = add_products(data.document, review, ZERO + 1, polar, sums, (0.0, 0.0, 0.0))
    for aspect in range(rivals.shape[1]):
        used = False
        for row in range(sentences):
            own, old, new = explanation[first + row] == aspect, rivals[first + row, aspect], rival[row] == aspect
            polar[row, 0], polar[row, 1] = side * scale * (own + old), side * scale * (own + new)
            subjective[row, 0], subjective[row, 1] = scale * (own - old), scale * (own - new)
            used |= own or new or old != 0
        if used:
            products = add_products(polarity, first, sentences, polar, sums, products)
            products = add_products(subjectivity, first, sentences, subjective, sums, products)

    kept, added = best_pair(slopes, products, mass, dual.limits[review])
    growth = kept + added - mass
    share = added / (kept + added) if kept > 0 else 1.0
    add_row(data.document, review, 2.0 * side * growth, weights.document, ZERO)
    for row in range(sentences):
        for aspect in range(rivals.shape[1]):
            old, new = rivals[first + row, aspect], rival[row] == aspect
            own, other = growth * (explanation[first + row] == aspect), (kept - mass) * old + added * new
            if own != 0 or other != 0:
                add_row(polarity, first + row, side * scale * (own + other), weights.polarity, aspect)
                add_row(subjectivity, first + row, scale * (own - other), weights.subjectivity, aspect)
            rivals[first + row, aspect] = (1 - share) * old + share * new
    dual.masses[review] = kept + added
    dual.losses[review] += share * (loss - dual.losses[review])


@kernel
def visit(
    data: PackedExplanations,
    weights: Weights,
    dual: Dual,
    reviews: np.ndarray,
    loss_weights: tuple[float, float],
    learn: bool,
    scratch: StepScratch,
    search: SearchScratch | None,
) -> None:
    """Find each review's strongest rival and record its slack and gap; if `learn`, also take a step.

    `search` is None where no review has room for two sentences. numba then does not compile the search.
    """
    for review in reviews:
        first, last, side, cap = data.offsets[review], data.offsets[review + 1], dual.sides[review], data.caps[review]
        table, scale = scratch.table[: last - first], 1 / np.sqrt(cap)
        own = 2 * side * row_score(data.document, review, weights.document, ZERO)
        mixed, ceiling = 0.0, 1 + loss_weights[0] + loss_weights[1]
        for sentence in range(first, last):
            best = 0.0
            for aspect in range(table.shape[1]):
                score, is_own = -np.inf, dual.explanation[sentence] == aspect
                if is_own or data.opposing[sentence, aspect]:
                    polar = side * scale * row_score(data.polarity, sentence, weights.polarity, aspect)
                    subjective = scale * row_score(data.subjectivity, sentence, weights.subjectivity, aspect)
                    own += is_own * (subjective + polar)
                    if data.opposing[sentence, aspect]:
                        score = subjective - polar
                        mixed += dual.rivals[sentence, aspect] * score
                table[sentence - first, aspect], best = score, max(best, score)
            ceiling += best

        dual.slacks[review] = dual.gaps[review] = 0.0
        if dual.masses[review] == 0 and ceiling <= own:
            continue
        kinds, mentioned = data.kinds[first:last], data.mentioned[review]
        if search is None:
            score, loss = best_single(table, kinds, mentioned, loss_weights, scratch.rival)
        else:
            score, loss = most_violating(table, kinds, mentioned, cap, loss_weights, scratch.rival, search)
        old_slope, new_slope = dual.losses[review] + mixed - own, 1 + loss + score - own
        # Some rival in the mixture does at least as well as their mean, should the search have missed it.
        dual.slacks[review] = max(new_slope, old_slope, 0.0)
        dual.gaps[review] = dual.limits[review] * dual.slacks[review] - dual.masses[review] * old_slope
        if learn and dual.gaps[review] > 1e-12:
            step(data, weights, dual, review, 1 + loss, (old_slope, new_slope), scratch)
