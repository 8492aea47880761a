"""Which labels a chain has, and which of them each predicate is conjoined with (the slides' "Feature Space").

The kernels see one chain of *states* for each review label. A state is a paragraph label and a sentence label,
numbered `paragraph * sentence_labels + sentence`, and the paragraph label may change only where a paragraph opens.
So the two-level model is the three-level model with one paragraph label, and both are decoded exactly.
"""

from dataclasses import dataclass
from enum import IntEnum, IntFlag
from functools import cached_property

import numpy as np


class CliqueLabel(IntFlag):
    """The labels of a clique. A back-off is a union of them, such as `CliqueLabel.REVIEW | CliqueLabel.SENTENCE`."""

    REVIEW = 1
    SENTENCE = 2
    PREVIOUS = 4  # the sentence before, in the same paragraph; it has a value of its own where there is none
    PARAGRAPH = 8
    PREVIOUS_PARAGRAPH = 16  # seen by a paragraph's first sentence


class Place(IntEnum):
    OPENS_REVIEW = 0
    OPENS_PARAGRAPH = 1
    CONTINUES = 2


CLIQUE = CliqueLabel.REVIEW | CliqueLabel.PREVIOUS | CliqueLabel.SENTENCE
PAPER_BACKOFFS = (
    CLIQUE,
    CliqueLabel.REVIEW,
    CliqueLabel.SENTENCE,
    CliqueLabel.REVIEW | CliqueLabel.SENTENCE,
    CliqueLabel.PREVIOUS | CliqueLabel.SENTENCE,
)


@dataclass(frozen=True)
class Structure:
    review_labels: int
    sentence_labels: int
    backoffs: tuple[CliqueLabel, ...] = PAPER_BACKOFFS
    paragraph_labels: int = 1

    def __post_init__(self) -> None:
        if min(self.review_labels, self.sentence_labels, self.paragraph_labels, len(self.backoffs)) < 1:
            raise ValueError("A chain needs at least one label at each level, and one back-off.")

    @property
    def states(self) -> int:
        return self.paragraph_labels * self.sentence_labels

    @cached_property
    def columns(self) -> np.ndarray:
        """(places, review labels, previous states, states, back-offs): the weight columns that a clique sums."""
        shape = (len(Place), self.review_labels, self.states, self.states)
        place, review, previous_state, state = np.indices(shape)
        paragraph, sentence = np.divmod(state, self.sentence_labels)
        previous_paragraph, previous = np.divmod(previous_state, self.sentence_labels)
        values = {
            CliqueLabel.REVIEW: review,
            CliqueLabel.PREVIOUS_PARAGRAPH: np.where(
                place == Place.OPENS_PARAGRAPH, previous_paragraph, self.paragraph_labels
            ),
            CliqueLabel.PARAGRAPH: paragraph,
            CliqueLabel.PREVIOUS: np.where(place == Place.CONTINUES, previous, self.sentence_labels),
            CliqueLabel.SENTENCE: sentence,
        }
        columns = np.empty((*shape, len(self.backoffs)), np.uint32)
        used = 0
        for position, backoff in enumerate(self.backoffs):
            column = np.zeros(shape, np.int64)
            for label, value in values.items():
                if label & backoff:
                    column = column * (value.max() + 1) + value
            columns[..., position] = used + column
            used += column.max() + 1
        return columns

    @property
    def width(self) -> int:
        """How many weights each predicate has."""
        return int(self.columns.max()) + 1

    @cached_property
    def barriers(self) -> np.ndarray:
        """(places, previous states, states): minus infinity where a paragraph would change its label midway."""
        paragraph = np.arange(self.states) // self.sentence_labels
        barriers = np.zeros((len(Place), self.states, self.states), np.float32)
        barriers[Place.CONTINUES, paragraph[:, None] != paragraph] = -np.inf
        return barriers
