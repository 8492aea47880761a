"""What the explanation model takes, and what it learns."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy import sparse

from lse_core.support.arrays import owners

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


def extraction_caps(offsets: np.ndarray, extraction_size: float) -> np.ndarray:
    """The paper's |H|: a share of each review's sentences, rounded up as by Yessenalina et al. (2010)."""
    shares = np.round(np.diff(offsets) * extraction_size, 9)  # or 28% of 25 would come to 8
    return np.maximum(np.ceil(shares), 1).astype(np.int64)
