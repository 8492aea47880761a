"""Reviews by the values of a column, such as the branch."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from lse_core.project.filters import Filter
from lse_core.project.reviews import Reviews
from lse_core.reviews.names import Idea, ideas

MOST_GROUPS = 2000
_SMALLEST_GROUP = 5
_LONGEST_NAME = 40
_NO_PRODUCT = {Idea.PERSON, Idea.TALLY, Idea.RATING, Idea.STARS, Idea.SCORE, Idea.LABEL, Idea.REPLY, Idea.DATE}


@dataclass(frozen=True)
class Grouping:
    column: str
    values: list[str]  # those that the reviews have
    codes: np.ndarray  # (reviews,) positions in `values`

    def condition(self, group: int) -> Filter:
        return Filter(columns=((self.column, frozenset({self.values[group]})),))


def grouping_of(reviews: Reviews, numbers: np.ndarray, column: str) -> Grouping:
    values, codes = reviews.column(column)
    codes = codes[numbers]
    present = np.bincount(codes, minlength=len(values)) > 0
    return Grouping(column, [values[code] for code in np.flatnonzero(present)], (np.cumsum(present) - 1)[codes])


def likely_grouping(reviews: Reviews, numbers: np.ndarray) -> Grouping | None:
    """By the first column that looks like a branch or a product, where one splits these reviews.

    It puts most reviews into groups of some size, which keeps reviewers' names out of a report. The best hold short
    names rather than figures, and do not merely restate the rating.
    """
    ratings = reviews.ratings()[numbers]
    rated = ~np.isnan(ratings)

    def merit(grouping: Grouping) -> tuple[bool, bool, bool]:
        named = any(character.isalpha() for value in grouping.values for character in value)
        short = max(map(len, grouping.values)) <= _LONGEST_NAME
        return not _restates(grouping.codes[rated], ratings[rated]), named, short

    return max(_usable_groupings(reviews, numbers), key=merit, default=None)


def product_groupings(reviews: Reviews, numbers: np.ndarray) -> list[Grouping]:
    """By each column that could name a version, a product or a branch: none of people, votes or verdicts."""
    ratings = reviews.ratings()[numbers]
    rated = ~np.isnan(ratings)
    return [
        grouping
        for grouping in _usable_groupings(reviews, numbers)
        if not ideas(grouping.column) & _NO_PRODUCT and not _restates(grouping.codes[rated], ratings[rated])
    ]


def _usable_groupings(reviews: Reviews, numbers: np.ndarray) -> Iterator[Grouping]:
    for column in reviews.group_columns(MOST_GROUPS):
        grouping = grouping_of(reviews, numbers, column)
        sizes = np.bincount(grouping.codes)
        gathers = len(sizes) > 1 and sizes[sizes >= _SMALLEST_GROUP].sum() * 2 >= len(numbers)
        if gathers and not _follows_dates(grouping, reviews, numbers):
            yield grouping


def _restates(codes: np.ndarray, ratings: np.ndarray) -> bool:
    """Whether the groups account for most of the ratings' variance, as "good" and "bad" do."""
    means = np.bincount(codes, ratings) / np.maximum(np.bincount(codes), 1)
    return len(ratings) > 0 and bool(means[codes].var() > 0.6 * ratings.var())


def _follows_dates(grouping: Grouping, reviews: Reviews, numbers: np.ndarray) -> bool:
    """Whether each value belongs to one day, as in the column that the dates came from."""
    dates = reviews.dates()[numbers]
    days = np.empty(len(grouping.values), dates.dtype)
    days[grouping.codes] = dates
    return not np.isnat(dates).all() and np.array_equal(days[grouping.codes], dates, equal_nan=True)
