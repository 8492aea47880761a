"""Word vectors from the analyst's own reviews: the SVD of positive pointwise mutual information."""

import numpy as np
from scipy import sparse

DIMENSIONS = 48
CONTEXT_WORDS = 1200  # the commonest words, whose company describes all the others
MOST_SENTENCES = 40_000  # taken evenly where there are more
POWER_STEPS = 2  # of the randomised SVD


def unit_length(vectors: np.ndarray) -> np.ndarray:
    """In place."""
    vectors /= np.sqrt(np.einsum("ij,ij->i", vectors, vectors) + 1e-12)[:, None]
    return vectors


def row_directions(matrix: sparse.csr_array, dimensions: int, seed: int = 0) -> np.ndarray:
    """(rows, at most `dimensions`) by a randomised SVD: importing scikit-learn's takes longer than running this."""
    basis = np.random.default_rng(seed).standard_normal((matrix.shape[1], dimensions), np.float32)
    for _ in range(POWER_STEPS):
        basis = np.linalg.qr(matrix.T @ (matrix @ basis))[0]
    projected = matrix @ basis
    squares, directions = np.linalg.eigh(projected.T @ projected)
    return unit_length(projected @ directions * np.maximum(squares, 1e-3) ** -0.25)


def word_vectors(words: sparse.csr_array, seed: int = 0) -> np.ndarray:
    """(words, DIMENSIONS) float32, from which words each sentence has. Length 1, or 0 for a word with no company."""
    words = words[:: -(-words.shape[0] // MOST_SENTENCES) or 1]
    contexts = np.argsort(-np.bincount(words.indices, minlength=words.shape[1]), kind="stable")[:CONTEXT_WORDS]
    pairs = (words.T.tocsr() @ words[:, contexts]).tocoo()
    counts = pairs.data * (pairs.row != contexts[pairs.col]) + 1e-9
    word_totals = np.bincount(pairs.row, counts)
    context_totals = np.bincount(pairs.col, counts) ** 0.75
    information = np.log(counts * context_totals.sum() / (word_totals[pairs.row] * context_totals[pairs.col]))
    kept = (information > 0) & (counts >= 1)
    matrix = sparse.csr_array((information[kept], (pairs.row[kept], pairs.col[kept])), pairs.shape, np.float32)
    directions = row_directions(matrix, DIMENSIONS, seed)
    vectors = np.zeros((words.shape[1], DIMENSIONS), np.float32)
    vectors[:, : directions.shape[1]] = directions
    known = vectors.any(axis=1)
    vectors[known] -= vectors[known].sum(axis=0) / max(known.sum(), 1)
    return unit_length(vectors)
