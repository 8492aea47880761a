"""Kernels that score sentences and choose the best of them (section 3.4)."""

from typing import cast

import numpy as np

from lse_core.models.explanation.data import NOT_CHOSEN, PackedExplanations, SparseRows, Weights
from lse_core.support.compiled import kernel

# Given a literal 0, numba would compile a kernel a second time, for that value.
ZERO = cast(int, np.int64(0))


@kernel
def row_score(rows: SparseRows, row: int, weights: np.ndarray, column: int) -> float:
    total = 0.0
    for entry in range(rows.starts[row], rows.starts[row + 1]):
        total += rows.values[entry] * weights[rows.columns[entry], column]
    return total


@kernel
def sort_descending(order: np.ndarray, count: int, keys: np.ndarray) -> None:
    """Shell-sort `order[:count]` by `keys`; numba's own sort is slow on few items, and slow to compile."""
    gap = 1
    while gap < count // 9:
        gap = 3 * gap + 1
    while gap:
        for position in range(gap, count):
            item = order[position]
            while position >= gap and keys[order[position - gap]] < keys[item]:
                order[position] = order[position - gap]
                position -= gap
            order[position] = item
        gap //= 3


@kernel
def choose(
    data: PackedExplanations,
    weights: Weights,
    sides: np.ndarray,
    forced: np.ndarray,
    aspects: np.ndarray,
    scores: np.ndarray,
    totals: np.ndarray,
) -> None:
    """Fill in each review's best explanation of its side, each sentence's best score, and F for each review."""
    polarity, subjectivity, allowed, barred = data.polarity, data.subjectivity, data.allowed, data.barred
    order = np.empty(len(aspects), np.int64)
    for review in range(len(sides)):
        side, room, candidates, total = sides[review], data.caps[review], 0, 0.0
        for sentence in range(data.offsets[review], data.offsets[review + 1]):
            aspects[sentence], scores[sentence] = NOT_CHOSEN, 0.0
            marked = forced[sentence] > 0
            if side == 0 or forced[sentence] < 0 or (barred[sentence, int(side > 0)] and not marked):
                continue
            any_aspect = marked  # the analyst's mark holds even for a sentence that may take no aspect
            if marked:
                for aspect in range(allowed.shape[1]):
                    any_aspect &= not allowed[sentence, aspect]
            for aspect in range(allowed.shape[1]):
                if allowed[sentence, aspect] or any_aspect:
                    score = side * row_score(polarity, sentence, weights.polarity, aspect)
                    score += row_score(subjectivity, sentence, weights.subjectivity, aspect)
                    if aspects[sentence] == NOT_CHOSEN or score > scores[sentence]:
                        aspects[sentence], scores[sentence] = aspect, score
            if marked:
                room -= 1
                total += scores[sentence]
            elif scores[sentence] > 0:
                order[candidates] = sentence
                candidates += 1
            else:
                aspects[sentence] = NOT_CHOSEN
        if candidates > room:
            sort_descending(order, candidates, scores)
        for rank in range(candidates):
            if rank < room:
                total += scores[order[rank]]
            else:
                aspects[order[rank]] = NOT_CHOSEN
        document = row_score(data.document, review, weights.document, ZERO)
        totals[review] = total / np.sqrt(data.caps[review]) + side * document
