"""Reviews by the values of a column, such as the branch."""

from dataclasses import dataclass

import numpy as np

from lse_core.insights.significance import FEW_REVIEWS
from lse_core.project.filters import Filter
from lse_core.project.reviews import Reviews

MOST_GROUPS = 2000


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

    Such a column holds names rather than figures or dates, and puts most reviews into groups of some size.
    """
    candidates = [grouping_of(reviews, numbers, column) for column in reviews.group_columns(MOST_GROUPS)]

    def merit(grouping: Grouping) -> tuple[bool, bool]:
        sizes = np.bincount(grouping.codes)
        named = any(character.isalpha() for value in grouping.values for character in value)
        return bool(sizes[sizes >= FEW_REVIEWS].sum() * 2 >= len(numbers)), named

    usable = [each for each in candidates if len(each.values) > 1 and not _follows_dates(each, reviews, numbers)]
    return max(usable, key=merit, default=None)


def _follows_dates(grouping: Grouping, reviews: Reviews, numbers: np.ndarray) -> bool:
    """Whether each value belongs to one day, as in the column that the dates came from."""
    dates = reviews.dates()[numbers]
    days = np.empty(len(grouping.values), dates.dtype)
    days[grouping.codes] = dates
    return not np.isnat(dates).all() and np.array_equal(days[grouping.codes], dates, equal_nan=True)
