"""Logistic regression over sparse rows, fitted by a few passes of AdaGrad."""

import numpy as np
from scipy import sparse

from lse_core.support.compiled import kernel

PASSES, RATE = 3, 0.7
_ROWS_AT_ONCE = 2048


def _arrays(rows: sparse.csr_array) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Pointers, columns and values. Unsigned positions spare a kernel the test for a negative index."""
    pointers, columns = (each.astype(np.int32, copy=False).view(np.uint32) for each in (rows.indptr, rows.indices))
    return pointers, columns, rows.data.astype(np.float32, copy=False)


@kernel
def _descend(
    pointers: np.ndarray,
    columns: np.ndarray,
    values: np.ndarray,
    targets: np.ndarray,
    importance: np.ndarray,
    weights: np.ndarray,
    errors: np.ndarray,
) -> None:
    """The last column of `weights` holds each feature's squared gradients, on the same cache line as its weights."""
    classes = targets.shape[1]
    for row in range(len(targets)):
        top, total, size = np.float32(-np.inf), np.float32(0), np.float32(0)
        for label in range(classes):
            score = np.float32(0)
            for entry in range(pointers[row], pointers[row + 1]):
                score += values[entry] * weights[columns[entry], label]
            errors[label], top = score, max(top, score)
        for label in range(classes):
            errors[label] = np.exp(errors[label] - top)
            total += errors[label]
        for label in range(classes):
            errors[label] = importance[row] * (errors[label] / total - targets[row, label])
            size += errors[label] * errors[label]
        for entry in range(pointers[row], pointers[row + 1]):
            column, value = columns[entry], values[entry]
            weights[column, classes] += size * value * value
            step = np.float32(RATE) * value / np.sqrt(1 + weights[column, classes])
            for label in range(classes):
                weights[column, label] -= step * errors[label]


def fit_classes(rows: sparse.csr_array, targets: np.ndarray, importance: np.ndarray, seed: int) -> np.ndarray:
    """(features, classes) weights of a softmax, for `targets` (rows, classes). Stopping early is what regularises."""
    weights = np.zeros((rows.shape[1], targets.shape[1] + 1), np.float32)
    random, used = np.random.default_rng(seed), np.flatnonzero(importance)
    order = np.concatenate([random.permutation(used) for _ in range(PASSES)])
    for first in range(0, len(order), _ROWS_AT_ONCE):
        picked = order[first : first + _ROWS_AT_ONCE]  # fetching rows together is quicker than waiting for each
        answers, shares = np.ascontiguousarray(targets[picked], np.float32), importance[picked].astype(np.float32)
        _descend(*_arrays(rows[picked]), answers, shares, weights, np.empty(targets.shape[1], np.float32))
    return weights[:, :-1].copy()


def fit_sides(rows: sparse.csr_array, sides: np.ndarray, importance: np.ndarray, seed: int) -> np.ndarray:
    """(features,) weights of the log-odds of the positive side. Rows of side 0 are left out."""
    weights = fit_classes(rows, np.column_stack([sides < 0, sides > 0]), importance * (sides != 0), seed)
    return weights[:, 1] - weights[:, 0]


def balanced(sides: np.ndarray, importance: np.ndarray, groups: np.ndarray) -> np.ndarray:
    """The importance, rescaled so that both sides weigh the same within each group (each language)."""
    cells = 2 * groups.astype(np.int64) + (sides > 0)
    importance = importance * (sides != 0)
    totals = np.bincount(cells, importance, 4).reshape(2, 2)
    # The added one keeps a side with a handful of examples from being blown up to half of everything.
    return importance * ((totals.mean(axis=1, keepdims=True) + 1) / (totals + 1)).ravel()[cells]


@kernel
def _scale(pointers: np.ndarray, columns: np.ndarray, scales: np.ndarray, values: np.ndarray) -> None:
    for row in range(len(pointers) - 1):
        square = np.float32(1e-9)
        for entry in range(pointers[row], pointers[row + 1]):
            values[entry] = scales[columns[entry]]
            square += values[entry] * values[entry]
        length = np.sqrt(square)
        for entry in range(pointers[row], pointers[row + 1]):
            values[entry] /= length


def unit_rows(present: sparse.csr_array, scales: np.ndarray) -> sparse.csr_array:
    """Each feature that is present takes its scale, and then each row has length 1."""
    values = np.empty(present.nnz, np.float32)
    _scale(*_arrays(present)[:2], scales, values)
    return sparse.csr_array((values, present.indices, present.indptr), shape=present.shape)
