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
        self._kept: dict[tuple, Evidence] = {}

    def __reduce__(self) -> tuple:
        return Shelf, ()  # a model goes to another process without it

    def evidence(self, reviews: ReviewBatch, lexicon: Lexicon, space: FeatureSpace) -> Evidence:
        key = contents(reviews)
        if self._keeps and key in self._kept:
            kept = self._kept[key] = self._kept[key].with_aspects(lexicon.aspects)
            return replace(kept, rows=unit_rows(kept.rows, space.rarity))
        evidence = space.describe(Reading.of(reviews, lexicon))
        if self._keeps:
            self._kept[key] = _lightened(evidence)
        return evidence


def _lightened(evidence: Evidence) -> Evidence:
    """Without the rows' values, which are quick to make, or the spellings, which only training and reasons need."""
    tokens = evidence.corpus.tokens._replace(start=_NOTHING, end=_NOTHING, chars=_NOTHING.astype(np.int8))
    corpus = replace(evidence.corpus, text="", tokens=Tokens._make(column.copy() for column in tokens))
    reading = replace(evidence.reading, corpus=corpus, grams=Grams(_NOTHING, _NOTHING, _NOTHING, _NOTHING))
    rows = evidence.rows
    present = sparse.csr_array((np.broadcast_to(np.float32(1), rows.nnz), rows.indices.copy(), rows.indptr), rows.shape)
    return replace(evidence, reading=reading, columns=_NOTHING, rows=present)
