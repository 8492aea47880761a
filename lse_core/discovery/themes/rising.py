"""Finding the weeks in which something is said far more often than before.

Every stretch of weeks that ends in the last quarter is compared with all the reviews before it, by Fisher's exact
test. Bonferroni's correction covers every stretch of every candidate, and candidates are listed without a look at the
dates, so picking the best of them raises no more false alarms than `FALSE_ALARMS`.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

FALSE_ALARMS = 0.01  # the chance that anything is called rising where nothing is
FAMILIES = 4  # which share that equally: themes, single words, pairs of words and Han characters
MOST_THEMES = 300  # found without a look at the dates, or kept
LEAST_EARLIER = 100  # reviews before a stretch
_LEAST_REVIEWS = 5
_LEAST_FACTOR = 2  # times the earlier share
_WEEKS = 52  # all earlier ones count as one
_RECENT_WEEKS = 13
_STRAGGLERS = 20  # fewer reviews than this at the end join the week before


class Stretches(NamedTuple):
    """The weeks `first:last` in which each candidate rose most clearly; every array is (candidates,)."""

    first: np.ndarray
    last: np.ndarray
    surprise: np.ndarray  # -log p, or 0 where it never rose


@dataclass(frozen=True)
class Timeline:
    weeks: np.ndarray  # (reviews,) from 0; -1 where undated
    totals: np.ndarray  # (weeks,) reviews
    first: np.ndarray  # (stretches,)
    last: np.ndarray  # (stretches,)

    @classmethod
    def of(cls, dates: np.ndarray) -> "Timeline | None":
        """None where too few reviews have dates to compare any weeks."""
        dated = ~np.isnat(dates)
        if dated.sum() < LEAST_EARLIER + _STRAGGLERS:
            return None
        ordinals = week_ordinals(dates[dated])
        latest = np.partition(ordinals, -_STRAGGLERS)[-_STRAGGLERS]
        busy, places, totals = np.unique(ordinals.clip(latest - _WEEKS, latest), False, True, True)
        weeks = np.full(len(dates), -1)
        weeks[dated] = places
        first, last = np.triu_indices(len(busy) + 1, 1)
        tested = (np.append(0, totals.cumsum())[first] >= LEAST_EARLIER) & (busy[last - 1] > latest - _RECENT_WEEKS)
        return cls(weeks, totals, first[tested], last[tested]) if tested.any() else None

    def counts(self, reviews: np.ndarray) -> np.ndarray:
        """(weeks,) of distinct reviews."""
        return np.bincount(self.weeks[reviews] + 1, minlength=len(self.totals) + 1)[1:]

    def threshold(self, candidates: int) -> float:
        """The least surprise that counts, in a family of this size."""
        return float(np.log(FAMILIES * max(candidates, 1) * len(self.first) / FALSE_ALARMS))

    def steepest(self, counts: np.ndarray) -> Stretches:
        """`counts` is (candidates, weeks)."""
        so_far = np.pad(counts.cumsum(axis=1, dtype=np.int32), ((0, 0), (1, 0)))
        all_so_far = np.append(0, self.totals.cumsum())
        earlier, all_earlier = so_far[:, self.first], all_so_far[self.first]
        within, all_within = so_far[:, self.last] - earlier, all_so_far[self.last] - all_earlier
        steep = (within >= _LEAST_REVIEWS) & (within >= earlier * (_LEAST_FACTOR * all_within / all_earlier))
        columns, surprises = steep.nonzero()[1], np.zeros(steep.shape, np.float32)
        surprises[steep] = surprise(within[steep], all_within[columns], earlier[steep], all_earlier[columns])
        best = surprises.argmax(axis=1)
        return Stretches(self.first[best], self.last[best], surprises.max(axis=1))


def week_ordinals(days: np.ndarray) -> np.ndarray:
    return (days.astype(np.int64) + 3) // 7  # day 0 was a Thursday, and a week begins on Monday


def surprise(hits: np.ndarray, size: np.ndarray, other_hits: np.ndarray, other_size: np.ndarray) -> np.ndarray:
    """-log p of Fisher's exact test that the first share is the greater, or slightly less.

    The terms of the hypergeometric tail fall ever faster, so the geometric series of the first two bounds their sum.
    """
    total, all_hits = size + other_size, hits + other_hits
    log_factorials = np.append(0, np.log(np.arange(1, np.max(total, initial=0) + 1)).cumsum())

    def log_choices(of: np.ndarray, chosen: np.ndarray) -> np.ndarray:
        return log_factorials[of] - log_factorials[chosen] - log_factorials[of - chosen]

    log_first = log_choices(size, hits) + log_choices(other_size, other_hits) - log_choices(total, all_hits)
    fall = (size - hits) / (hits + 1) * other_hits / (other_size - other_hits + 1)
    return np.where(fall < 1, np.log1p(-fall.clip(max=1 - 1e-12)) - log_first, 0).clip(min=0)
