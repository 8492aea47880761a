"""What the explanation model takes, and what it learns."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy import sparse

from lse_core.support.arrays import contiguous, owners

NOT_CHOSEN = -1  # in an explanation, which otherwise holds the aspect of each sentence


@dataclass(frozen=True)
class ExplanationData:
    """Review `r` owns the sentences `offsets[r]:offsets[r + 1]`. The last three fields are not in the paper."""

    polarity: sparse.csr_array  # (sentences, polarity features) float32
    subjectivity: sparse.csr_array  # (sentences, subjectivity features) float32
    document: sparse.csr_array  # (reviews, document features) float32
    offsets: np.ndarray  # (reviews + 1,)
    term_hits: np.ndarray  # (sentences, aspects) bool: holds a signature term of the aspect
    allowed: np.ndarray | None = None  # (sentences, aspects) bool: the aspects that a sentence may take
    sentence_sides: np.ndarray | None = None  # (sentences,) the one side that a sentence may explain; 0 for neither
    forced: np.ndarray | None = None  # (sentences,) 1 always explains the review's own side, -1 never, 0 unmarked

    @property
    def review_of(self) -> np.ndarray:
        return owners(self.offsets)


class Weights(NamedTuple):
    """Section 3.4's w_pol, w_subj and w_doc."""

    polarity: np.ndarray  # (polarity features, aspects) float64
    subjectivity: np.ndarray  # (subjectivity features, aspects) float64
    document: np.ndarray  # (document features, 1) float64

    def dot(self, other: "Weights") -> float:
        return sum(float((mine * theirs).sum()) for mine, theirs in zip(self, other, strict=True))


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
    """`ExplanationData` with one type for each array, so that each kernel is compiled once."""

    polarity: SparseRows
    subjectivity: SparseRows
    document: SparseRows
    offsets: np.ndarray
    caps: np.ndarray  # (reviews,) the most sentences that may explain each
    term_hits: np.ndarray
    allowed: np.ndarray
    barred: np.ndarray  # (sentences, 2) bool: may not explain the negative side, the positive side

    @classmethod
    def of(cls, data: ExplanationData, extraction_size: float) -> "PackedExplanations":
        barred = np.zeros((len(data.term_hits), 2), bool)
        if data.sentence_sides is not None:
            barred[:, 0], barred[:, 1] = data.sentence_sides >= 0, data.sentence_sides <= 0
        return cls(
            SparseRows.of(data.polarity),
            SparseRows.of(data.subjectivity),
            SparseRows.of(data.document),
            contiguous(data.offsets, np.int64),
            extraction_caps(data.offsets, extraction_size),
            contiguous(data.term_hits, bool),
            np.ones(data.term_hits.shape, bool) if data.allowed is None else contiguous(data.allowed, bool),
            barred,
        )


def extraction_caps(offsets: np.ndarray, extraction_size: float) -> np.ndarray:
    """The paper's |H|: a share of each review's sentences, rounded up as by Yessenalina et al. (2010)."""
    shares = np.round(np.diff(offsets) * extraction_size, 9)  # or 28% of 25 would come to 8
    return np.maximum(np.ceil(shares), 1).astype(np.int64)
