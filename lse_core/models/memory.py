"""What one training keeps for the next. Nothing is reused unless all that it was made from is the same."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from lse_core.lexicon.aspects import Lexicon
from lse_core.models.evidence import Evidence, FeatureSpace, Reading
from lse_core.reviews.batch import ReviewBatch

Value = TypeVar("Value")
MOST_TOKENS = 16_000_000  # about a gigabyte of evidence, or 120,000 reviews


class Memory:
    """Pass the same one to each training of a project, and the later ones redo only what an edit has changed."""

    def __init__(self, most_tokens: int = MOST_TOKENS) -> None:
        self.most_tokens = most_tokens
        self._kept: dict[str, tuple[object, Any]] = {}

    def recall(self, name: str, inputs: object, make: Callable[[], Value]) -> Value:
        """The last `make()` under this name, if its inputs were equal to these."""
        if name not in self._kept or self._kept[name][0] != inputs:
            self._kept.pop(name, None)  # first, so that the old and the new never take up room together
            self._kept[name] = (inputs, make())
        return self._kept[name][1]


def contents(reviews: ReviewBatch) -> tuple[tuple, tuple]:
    """All that is read of reviews, as a key."""
    return tuple(reviews.texts), tuple(reviews.parts)


@dataclass
class Shelf:
    """The evidence of the batches that were annotated in one feature space, with one set of sentiment words."""

    room: int = 0  # in tokens
    _kept: dict[tuple, Evidence] = field(default_factory=dict)

    def __reduce__(self) -> tuple:
        return Shelf, ()  # a model goes to another process without it

    def evidence(self, reviews: ReviewBatch, lexicon: Lexicon, space: FeatureSpace) -> Evidence:
        if self._kept and (kept := self._kept.get(contents(reviews))):
            return kept.with_aspects(lexicon.aspects)
        evidence = space.describe(Reading.of(reviews, lexicon))
        if self.room > 0:
            self.room -= len(evidence.corpus.word_start)
            self._kept[contents(reviews)] = evidence.lightened()
        return evidence
