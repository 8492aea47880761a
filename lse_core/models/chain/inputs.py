"""What a chain is given: reviews as arrays, and what is known of their labels. Kernels check no bounds; this does."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy import sparse

from lse_core.models.chain.structure import Place, Structure
from lse_core.support.arrays import contiguous

LATENT = -1


@dataclass(frozen=True)
class ChainInput:
    predicates: sparse.csr_array  # (sentences, predicates), any real values
    offsets: np.ndarray  # (reviews + 1,): review r has the sentences offsets[r]:offsets[r + 1]
    sentence_scores: np.ndarray | None = None  # (sentences, sentence labels), added to the score and never learned
    review_scores: np.ndarray | None = None  # (reviews, review labels), likewise
    allowed: np.ndarray | None = None  # (reviews, review labels) bool
    opens_paragraph: np.ndarray | None = None  # (sentences,) bool; without it, a review is one paragraph


@dataclass(frozen=True)
class KnownLabels:
    """Label numbers, or `LATENT` where one is not known. A level left `None` is latent throughout."""

    reviews: np.ndarray | None = None  # (reviews,)
    sentences: np.ndarray | None = None  # (sentences,)
    paragraphs: np.ndarray | None = None  # (sentences,): the label of each sentence's paragraph


class PackedChain(NamedTuple):
    """A `ChainInput` and its `Structure` in the one set of types that the kernels are compiled for."""

    row_starts: np.ndarray  # (sentences + 1,)
    predicates: np.ndarray  # (entries,)
    values: np.ndarray  # (entries,)
    offsets: np.ndarray  # (reviews + 1,)
    places: np.ndarray  # (sentences,)
    state_scores: np.ndarray  # (sentences, states)
    review_scores: np.ndarray  # (reviews, review labels); minus infinity where a label is not allowed
    columns: np.ndarray
    barriers: np.ndarray


def pack(structure: Structure, reviews: ChainInput) -> PackedChain:
    matrix = reviews.predicates.tocsr()
    sentences = matrix.shape[0]
    offsets = contiguous(reviews.offsets, np.int64)
    if offsets[0] != 0 or offsets[-1] != sentences or (np.diff(offsets) < 0).any():
        raise ValueError("The offsets must rise from 0 to the number of sentences.")

    places = np.full(sentences, Place.CONTINUES, np.uint8)
    if reviews.opens_paragraph is not None:
        places[_shaped(reviews.opens_paragraph, bool, (sentences,))] = Place.OPENS_PARAGRAPH
    places[offsets[offsets < sentences]] = Place.OPENS_REVIEW

    sentence_scores = _scores(reviews.sentence_scores, (sentences, structure.sentence_labels))
    review_scores = _scores(reviews.review_scores, (len(offsets) - 1, structure.review_labels))
    if reviews.allowed is not None:
        review_scores[~_shaped(reviews.allowed, bool, review_scores.shape)] = -np.inf
    require_a_review_label(review_scores)
    return PackedChain(
        contiguous(matrix.indptr, np.int64),
        contiguous(matrix.indices, np.int32).view(np.uint32),
        contiguous(matrix.data, np.float32),
        offsets,
        places,
        np.tile(sentence_scores, structure.paragraph_labels),
        review_scores,
        structure.columns,
        structure.barriers,
    )


def count_errors(structure: Structure, packed: PackedChain, known: KnownLabels) -> tuple[np.ndarray, np.ndarray]:
    """How many known labels each choice gets wrong: (reviews, review labels) and (sentences, states)."""
    sentences = len(packed.places)
    review_errors = _differs(known.reviews, len(packed.review_scores), structure.review_labels)
    require_a_review_label(np.where(review_errors, -np.inf, packed.review_scores))
    sentence_errors = _differs(known.sentences, sentences, structure.sentence_labels)
    paragraph_errors = _differs(known.paragraphs, sentences, structure.paragraph_labels)
    continuing = np.flatnonzero(packed.places == Place.CONTINUES)
    if known.paragraphs is not None and (paragraph_errors[continuing] != paragraph_errors[continuing - 1]).any():
        raise ValueError("The sentences of a paragraph must all give it the same label.")
    paragraph_errors[continuing] = 0  # a wrong paragraph counts once, however long it is
    state_errors = paragraph_errors[:, :, None] + sentence_errors[:, None, :]
    return review_errors, state_errors.reshape(sentences, structure.states)


def require_a_review_label(review_scores: np.ndarray) -> None:
    if not np.isfinite(review_scores).any(axis=1).all():
        raise ValueError("A review has no label that is both allowed and agrees with what is known.")


def _differs(known: np.ndarray | None, count: int, labels: int) -> np.ndarray:
    if known is None:
        return np.zeros((count, labels), np.uint8)
    known = _shaped(known, np.int64, (count,))[:, None]
    if ((known < LATENT) | (known >= labels)).any():
        raise ValueError(f"A label must be from 0 to {labels - 1}, or {LATENT} where it is not known.")
    return ((known != LATENT) & (known != np.arange(labels))).astype(np.uint8)


def _scores(scores: np.ndarray | None, shape: tuple[int, int]) -> np.ndarray:
    if scores is None:
        return np.zeros(shape, np.float32)
    if not np.isfinite(scores).all():
        raise ValueError("Fixed scores must be finite.")
    return _shaped(scores, np.float32, shape)


def _shaped(values: np.ndarray, dtype: type, shape: tuple[int, ...]) -> np.ndarray:
    if np.shape(values) != shape:
        raise ValueError(f"Expected an array of shape {shape}, not {np.shape(values)}.")
    return np.array(values, dtype, order="C")
