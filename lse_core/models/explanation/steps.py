"""Kernels for the steps of block-coordinate Frank-Wolfe; `solver.py` states the problem."""

from typing import NamedTuple

import numpy as np

from lse_core.models.explanation.data import NOT_CHOSEN, PackedExplanations, SparseRows, Weights
from lse_core.models.explanation.scoring import ZERO, row_score
from lse_core.models.explanation.search import PLAIN, RIGHT, WRONG, most_violating
from lse_core.support.compiled import kernel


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


@kernel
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


@kernel
def add_products(
    rows: SparseRows, first: int, factors: np.ndarray, sums: np.ndarray, products: tuple[float, float, float]
) -> tuple[float, float, float]:
    """Add the inner products of two vectors, each a sum of the rows from `first` on times `factors` (rows, 2).

    `sums` (features, 2) is scratch, and is left all zero.
    """
    old_old, old_new, new_new = products
    for row in range(len(factors)):
        if factors[row, 0] != 0 or factors[row, 1] != 0:
            for entry in range(rows.starts[first + row], rows.starts[first + row + 1]):
                sums[rows.columns[entry], 0] += factors[row, 0] * rows.values[entry]
                sums[rows.columns[entry], 1] += factors[row, 1] * rows.values[entry]
    for row in range(len(factors)):
        if factors[row, 0] != 0 or factors[row, 1] != 0:
            for entry in range(rows.starts[first + row], rows.starts[first + row + 1]):
                column = rows.columns[entry]
                old, new = sums[column, 0], sums[column, 1]
                old_old, old_new, new_new = old_old + old * old, old_new + old * new, new_new + new * new
                sums[column, 0] = sums[column, 1] = 0.0
    return old_old, old_new, new_new


@kernel
def add_row(rows: SparseRows, row: int, factor: float, weights: np.ndarray, column: int) -> None:
    if factor != 0:
        for entry in range(rows.starts[row], rows.starts[row + 1]):
            weights[rows.columns[entry], column] += factor * rows.values[entry]


@kernel
def step(
    data: PackedExplanations,
    weights: Weights,
    dual: Dual,
    review: int,
    rival: np.ndarray,
    loss: float,
    slopes: tuple[float, float],
    sums: np.ndarray,
) -> None:
    """Share the review's mass anew between its old mixture, the new `rival` and none, and move the weights to match."""
    first, sentences, side, mass = data.offsets[review], len(rival), dual.sides[review], dual.masses[review]
    scale = 1 / np.sqrt(data.caps[review])
    polarity, subjectivity, explanation, rivals = data.polarity, data.subjectivity, dual.explanation, dual.rivals
    # Each sentence's factor in Psi(y, H) - Psi(-y, H'), for the old mixture and the new rival.
    polar, subjective = np.empty((max(sentences, 1), 2)), np.empty((sentences, 2))
    polar[0, 0] = polar[0, 1] = 2.0 * side
    products = add_products(data.document, review, polar[:1], sums, (0.0, 0.0, 0.0))
    polar = polar[:sentences]
    for aspect in range(rivals.shape[1]):
        used = False
        for row in range(sentences):
            own, old, new = explanation[first + row] == aspect, rivals[first + row, aspect], rival[row] == aspect
            polar[row, 0], polar[row, 1] = side * scale * (own + old), side * scale * (own + new)
            subjective[row, 0], subjective[row, 1] = scale * (own - old), scale * (own - new)
            used |= own or new or old != 0
        if used:
            products = add_products(polarity, first, polar, sums, products)
            products = add_products(subjectivity, first, subjective, sums, products)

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
    sums: np.ndarray,
    learn: bool,
) -> None:
    """Find each review's strongest rival and record its slack and gap; if `learn`, also take a step."""
    polarity, subjectivity, allowed, hits = data.polarity, data.subjectivity, data.allowed, data.term_hits
    aspects, longest = hits.shape[1], 0
    for review in reviews:
        longest = max(longest, data.offsets[review + 1] - data.offsets[review])
    table, kinds = np.empty((longest, aspects)), np.empty((longest, aspects), np.int64)
    rival, picks, rows = np.empty(longest, np.int64), np.empty(longest, np.int64), np.empty(longest, np.int64)
    mentioned = np.empty(aspects, np.bool_)
    for review in reviews:
        first, side, cap = data.offsets[review], dual.sides[review], data.caps[review]
        sentences, scale = data.offsets[review + 1] - first, 1 / np.sqrt(cap)
        own = 2 * side * row_score(data.document, review, weights.document, ZERO)
        mixed, ceiling, count = 0.0, 1 + loss_weights[0] + loss_weights[1], 0
        for aspect in range(aspects):
            mentioned[aspect] = False
        for row in range(sentences):
            sentence, has_term, best = first + row, False, -np.inf
            rival[row] = NOT_CHOSEN
            barred = data.barred[sentence, int(side < 0)]
            for aspect in range(aspects):
                has_term |= hits[sentence, aspect]
                mentioned[aspect] |= hits[sentence, aspect]
                table[count, aspect] = -np.inf
                is_own, is_open = dual.explanation[sentence] == aspect, allowed[sentence, aspect] and not barred
                if is_own or is_open:
                    polar = side * scale * row_score(polarity, sentence, weights.polarity, aspect)
                    subjective = scale * row_score(subjectivity, sentence, weights.subjectivity, aspect)
                    own += is_own * (subjective + polar)
                    if is_open:
                        table[count, aspect] = subjective - polar
                        mixed += dual.rivals[sentence, aspect] * (subjective - polar)
                        best = max(best, subjective - polar)
            if best > -np.inf:
                for aspect in range(aspects):
                    kinds[count, aspect] = RIGHT if hits[sentence, aspect] else WRONG if has_term else PLAIN
                ceiling += max(best, 0.0)
                rows[count] = row
                count += 1

        dual.slacks[review] = dual.gaps[review] = 0.0
        if dual.masses[review] == 0 and ceiling <= own:
            continue
        score, loss = most_violating(table[:count], kinds[:count], mentioned, cap, loss_weights, picks[:count])
        old_slope, new_slope = dual.losses[review] + mixed - own, 1 + loss + score - own
        # Some rival in the mixture does at least as well as their mean, should the search have missed it.
        dual.slacks[review] = max(new_slope, old_slope, 0.0)
        dual.gaps[review] = dual.limits[review] * dual.slacks[review] - dual.masses[review] * old_slope
        if learn and dual.gaps[review] > 1e-12:
            for row in range(count):
                rival[rows[row]] = picks[row]
            step(data, weights, dual, review, rival[:sentences], 1 + loss, (old_slope, new_slope), sums)
