"""What one training keeps for the next. Nothing is reused unless all that it was made from is the same."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

import numpy as np
from scipy import sparse

from lse_core.lexicon.aspects import Lexicon
from lse_core.models.features.parsing import ParsedReviews
from lse_core.models.features.space import Features, FeatureSpace
from lse_core.models.linear import unit_rows
from lse_core.reviews.batch import ReviewBatch

Value = TypeVar("Value")
MOST_TOKENS = 16_000_000  # in a project whose features are kept: some 130,000 reviews, in under a gigabyte


class Memory:
    """Pass the same one to each training of a project, and the later ones redo only what an edit has changed."""

    def __init__(self) -> None:
        self.review_count = 0  # that will be annotated after each training
        self._kept: dict[str, tuple[object, Any]] = {}

    @property
    def empty(self) -> bool:
        return not self._kept

    def recall(self, name: str, inputs: object, make: Callable[[], Value]) -> Value:
        """The last `make()` under this name, if its inputs were equal to these."""
        if name not in self._kept or self._kept[name][0] != inputs:
            self._kept.pop(name, None)  # first, so that the old and the new never take up room together
            self._kept[name] = (inputs, make())
        return self._kept[name][1]

    def new_cache(self, tokens_a_review: float) -> "FeatureCache":
        return FeatureCache(0 < self.review_count * tokens_a_review <= MOST_TOKENS)


def contents(reviews: ReviewBatch) -> tuple[tuple, tuple]:
    """All that is read of reviews, as a key."""
    return tuple(reviews.texts), tuple(reviews.parts)


class FeatureCache:
    """The features of the batches that were annotated in one feature space, with one set of sentiment words."""

    def __init__(self, keeps: bool = False) -> None:
        self._keeps = keeps
        self._kept: dict[tuple, Features] = {}

    def __reduce__(self) -> tuple:
        return FeatureCache, ()  # a model goes to another process without it

    def features(
        self,
        reviews: ReviewBatch,
        lexicon: Lexicon,
        space: FeatureSpace,
        parse: Callable[[ReviewBatch, Lexicon], ParsedReviews],
    ) -> Features:
        key = contents(reviews)
        if self._keeps and key in self._kept:
            kept = self._kept[key] = self._kept[key].with_aspects(lexicon.aspects)
            return replace(kept, rows=unit_rows(kept.rows, space.rarity))
        features = space.describe(parse(reviews, lexicon))
        if self._keeps:
            rows = features.rows  # whose values are quick to make again
            ones = np.broadcast_to(np.float32(1), rows.nnz)
            self._kept[key] = replace(features, rows=sparse.csr_array((ones, rows.indices, rows.indptr), rows.shape))
        return features
