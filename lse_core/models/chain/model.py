"""A trained fine-to-coarse model (McDonald, Hannan, Neylon, Wells and Reynar 2007), and what it can be asked."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

import numpy as np

from lse_core.models.chain.inference import CliqueScratch, PathScratch, best_paths, decode_reviews, score_cliques
from lse_core.models.chain.inputs import ChainInput, KnownLabels, PackedChain, count_errors, pack
from lse_core.models.chain.structure import CliqueLabel, Structure
from lse_core.support.arrays import contiguous


@dataclass(frozen=True)
class Decoded:
    reviews: np.ndarray  # (reviews,)
    sentences: np.ndarray  # (sentences,)
    paragraphs: np.ndarray  # (sentences,): the label of each sentence's paragraph
    # (sentences, sentence labels): the best score with that label, less the best score of all; so 0 or less.
    max_marginals: np.ndarray
    review_max_marginals: np.ndarray  # (reviews, review labels), likewise


@dataclass(frozen=True)
class ScoredLabelling:
    """All the labels of one review."""

    score: float
    review: int
    sentences: np.ndarray  # (sentences,)
    paragraphs: np.ndarray  # (sentences,)


@dataclass(frozen=True)
class ChainModel:
    structure: Structure
    weights: np.ndarray  # (predicates, structure.width) float32

    def decode(self, reviews: ChainInput, known: KnownLabels | None = None) -> Decoded:
        """The best joint labelling of each review, among those that agree with what is `known`."""
        structure = self.structure
        packed, weights = self.prepare(reviews)
        if known is not None:
            review_errors, state_errors = count_errors(structure, packed, known)
            packed.review_scores[review_errors > 0] = -np.inf
            packed.state_scores[state_errors > 0] = -np.inf
        label_scores = np.empty(packed.review_scores.shape)
        states = np.empty(len(packed.places), np.int32)
        marginals = np.full((len(states), structure.states), -np.inf, np.float32)
        scratch = CliqueScratch.of(packed, weights)
        ahead, behind = np.empty((2, len(scratch.cliques) + 1, structure.review_labels, structure.states))
        decode_reviews(packed, weights, label_scores, states, marginals, scratch, ahead, behind)
        paragraphs, sentences = np.divmod(states, structure.sentence_labels)
        by_paragraph_label = np.split(marginals, structure.paragraph_labels, axis=1)
        label_scores -= label_scores.max(axis=1, keepdims=True)
        return Decoded(
            label_scores.argmax(axis=1), sentences, paragraphs, np.max(by_paragraph_label, axis=0), label_scores
        )

    def k_best(self, reviews: ChainInput, review: int, k: int) -> list[ScoredLabelling]:
        """The k best joint labellings of one review, best first; fewer where it has fewer."""
        if k < 1:
            raise ValueError("k must be 1 or more.")
        cliques = self.clique_scores(reviews, review)
        review_scores = pack(self.structure, reviews).review_scores[review]
        nothing_barred = np.zeros((len(cliques), self.structure.states), np.uint8)
        scratch, found = PathScratch.of(len(cliques), self.structure.states, k), []
        for label in np.flatnonzero(np.isfinite(review_scores)).tolist():
            paths, scores = np.empty((k, len(cliques)), np.int32), np.empty(k)
            for rank in range(best_paths(cliques, label, nothing_barred, paths, scores, scratch)):
                paragraphs, sentences = np.divmod(paths[rank], self.structure.sentence_labels)
                found.append(ScoredLabelling(float(scores[rank] + review_scores[label]), label, sentences, paragraphs))
        return sorted(found, key=lambda labelling: -labelling.score)[:k]

    def clique_scores(self, reviews: ChainInput, review: int) -> np.ndarray:
        """(sentences, review labels, previous label, label) for one review, the fixed sentence scores included.

        The first sentence scores the same for every previous label. With three levels, the last two axes are states.
        """
        packed, weights = self.prepare(reviews)
        scratch = CliqueScratch.of(packed, weights)
        return scratch.cliques[: score_cliques(packed, weights, range(len(packed.review_scores))[review], scratch)]

    def prepare(self, reviews: ChainInput) -> tuple[PackedChain, np.ndarray]:
        """The reviews and the weights as the kernels take them."""
        expected = (reviews.predicates.shape[1], self.structure.width)
        if self.weights.shape != expected:
            raise ValueError(f"These predicates need weights of shape {expected}, not {self.weights.shape}.")
        return pack(self.structure, reviews), contiguous(self.weights, np.float32)

    def to_arrays(self) -> dict[str, np.ndarray]:
        structure = self.structure
        return {
            "weights": self.weights,
            "labels": np.array([structure.review_labels, structure.sentence_labels, structure.paragraph_labels]),
            "backoffs": np.array(structure.backoffs, np.int64),
        }

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, np.ndarray]) -> Self:
        review_labels, sentence_labels, paragraph_labels = arrays["labels"].tolist()
        backoffs = tuple(CliqueLabel(backoff) for backoff in arrays["backoffs"].tolist())
        return cls(Structure(review_labels, sentence_labels, backoffs, paragraph_labels), arrays["weights"])
