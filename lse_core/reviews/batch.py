"""Reviews in memory, column by column."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

import numpy as np


class Role(IntEnum):
    """What the question behind a text column says about its answers."""

    DISLIKED = -1
    PLAIN = 0
    LIKED = 1


class Part(NamedTuple):
    """The span of a review, in code points, that came from one of several joined columns."""

    start: int
    end: int
    role: Role
    question: str = ""  # the name of its column


@dataclass(frozen=True)
class ReviewBatch:
    ids: list[str]  # "" where the source gives none
    texts: list[str]  # "\n" line ends; "" for a review with only a rating
    ratings: np.ndarray  # (reviews,) float64 from 1 to 5; NaN where unrated
    dates: np.ndarray  # (reviews,) datetime64[D]; NaT where undated
    parts: list[tuple[Part, ...]]  # () where the text came from one plain column; parts are joined by "\n"
    columns: dict[str, list[str]]  # the source's other columns, the date's among them, unchanged

    def __len__(self) -> int:
        return len(self.texts)

    @classmethod
    def of(cls, texts: Sequence[str], ratings: Sequence[float | None] | np.ndarray | None = None) -> "ReviewBatch":
        count = len(texts)
        stars = np.full(count, np.nan) if ratings is None else np.array(ratings, dtype=float)
        return cls([""] * count, list(texts), stars, np.full(count, "NaT", "datetime64[D]"), [()] * count, {})

    @classmethod
    def joined(cls, batches: Sequence["ReviewBatch"]) -> "ReviewBatch":
        """Of one or more with the same columns."""
        return cls(
            [each for batch in batches for each in batch.ids],
            [each for batch in batches for each in batch.texts],
            np.concatenate([batch.ratings for batch in batches]),
            np.concatenate([batch.dates for batch in batches]),
            [each for batch in batches for each in batch.parts],
            {name: [cell for batch in batches for cell in batch.columns[name]] for name in batches[0].columns},
        )

    def take(self, rows: Sequence[int] | np.ndarray) -> "ReviewBatch":
        positions = np.asarray(rows, dtype=np.int64)
        picked = positions.tolist()
        return ReviewBatch(
            [self.ids[row] for row in picked],
            [self.texts[row] for row in picked],
            self.ratings[positions],
            self.dates[positions],
            [self.parts[row] for row in picked],
            {name: [values[row] for row in picked] for name, values in self.columns.items()},
        )


def rating_sides(ratings: np.ndarray) -> np.ndarray:
    """1 for four stars and up, -1 for two and down, 0 in between and where unrated."""
    return (ratings >= 4).astype(np.int8) - (ratings <= 2)
