"""What one training keeps for the next. Nothing is reused unless all that it was made from is the same."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

import numpy as np
from scipy import sparse

from lse_core.lexicon.aspects import Lexicon
from lse_core.models.evidence import Evidence, FeatureSpace, Reading
from lse_core.models.linear import unit_rows
from lse_core.reviews.batch import ReviewBatch
from lse_core.text.features import Grams
from lse_core.text.tokens import Tokens

Value = TypeVar("Value")
MOST_TOKENS = 16_000_000  # in a project whose evidence is kept: some 130,000 reviews, in under a gigabyte
_NOTHING = np.empty(0, np.int32)


class Memory:
    """Pass the same one to each training of a project, and the later ones redo only what an edit has changed."""

    def __init__(self) -> None:
        self.review_count = 0  # that will be annotated after each training
        self._kept: dict[str, tuple[object, Any]] = {}

    def recall(self, name: str, inputs: object, make: Callable[[], Value]) -> Value:
        """The last `make()` under this name, if its inputs were equal to these."""
        if name not in self._kept or self._kept[name][0] != inputs:
            self._kept.pop(name, None)  # first, so that the old and the new never take up room together
            self._kept[name] = (inputs, make())
        return self._kept[name][1]

    def new_shelf(self, tokens_a_review: float) -> "Shelf":
        return Shelf(0 < self.review_count * tokens_a_review <= MOST_TOKENS)


def contents(reviews: ReviewBatch) -> tuple[tuple, tuple]:
    """All that is read of reviews, as a key."""
    return tuple(reviews.texts), tuple(reviews.parts)


class Shelf:
    """The evidence of the batches that were annotated in one feature space, with one set of sentiment words."""

    def __init__(self, keeps: bool = False) -> None:
        self._keeps = keeps
        self._kept: dict[tuple, tuple[Reading, sparse.csr_array, np.ndarray]] = {}

    def __reduce__(self) -> tuple:
        return Shelf, ()  # a model goes to another process without it

    def evidence(self, reviews: ReviewBatch, lexicon: Lexicon, space: FeatureSpace) -> Evidence:
        key = contents(reviews)
        if self._keeps and key in self._kept:
            reading, present, topics = self._kept[key]
            reading = reading.with_aspects(lexicon.aspects)
            self._kept[key] = reading, present, topics
            return Evidence(reading, _NOTHING, unit_rows(present, space.rarity), topics)
        evidence = space.describe(Reading.of(reviews, lexicon))
        if self._keeps:
            rows = evidence.rows
            ones = np.broadcast_to(np.float32(1), rows.nnz)  # which take no room
            present = sparse.csr_array((ones, rows.indices.copy(), rows.indptr), rows.shape)
            self._kept[key] = _lightened(evidence.reading), present, evidence.topics
        return evidence


def _lightened(reading: Reading) -> Reading:
    """Enough to annotate with: where a feature or a token is spelled matters only to training and to reasons."""
    tokens = reading.corpus.tokens._replace(start=_NOTHING, end=_NOTHING, chars=_NOTHING.astype(np.int8))
    corpus = replace(reading.corpus, text="", tokens=Tokens._make(column.copy() for column in tokens))
    return replace(reading, corpus=corpus, grams=Grams(_NOTHING, _NOTHING, _NOTHING, _NOTHING))
