"""Two periods compared: plainly, and again group by group in case the mix of groups misleads."""

from dataclasses import dataclass

import numpy as np

from lse_core.insights.breakdown import RATING, Totals, totals, worth_noting
from lse_core.insights.contrast import FURTHER_RATE, Contrast, contrast_of
from lse_core.insights.drivers import Drivers
from lse_core.insights.groups import Grouping
from lse_core.insights.periods import Calendar, Period
from lse_core.insights.scope import Scope
from lse_core.insights.significance import FEW_MENTIONS, FEW_REVIEWS, discoveries, ratio

_LEAST_COVERED = 0.8  # of each period's reviews, by groups that have enough in both


@dataclass(frozen=True)
class LikeForLike:
    """The groups with enough reviews in both periods, each at one weight in both. Arrays end with the measures."""

    sizes: np.ndarray  # (2, measures) their reviews
    means: np.ndarray  # (2, measures)
    explains: np.ndarray  # the plain change is clear, but most of it is gone here
    reveals: np.ndarray  # the change is clear here alone, or clear the other way


@dataclass(frozen=True)
class Change:
    """The measures are those of a breakdown."""

    earlier: Period
    later: Period
    plain: Contrast
    like_for_like: LikeForLike | None

    def stars_by_aspect(self, drivers: Drivers) -> np.ndarray:
        """(aspects,) the part of the change in rating that goes with more or fewer complaints on each."""
        return -np.nan_to_num(drivers.stars_lost * self.plain.gaps[: len(drivers.stars_lost)])


def change_between(scope: Scope, calendar: Calendar, earlier: int, later: int, grouping: Grouping | None) -> Change:
    first, second = calendar.codes == earlier, calendar.codes == later
    plain = contrast_of(scope, first, second)
    alike = _like_for_like(scope, first, second, grouping, plain) if grouping else None
    return Change(calendar.periods[earlier], calendar.periods[later], plain, alike)


def _like_for_like(
    scope: Scope, first: np.ndarray, second: np.ndarray, grouping: Grouping, plain: Contrast
) -> LikeForLike:
    """With Mantel and Haenszel's weights, n1 * n2 / (n1 + n2), so that no small cell can carry the result.

    Where one version has taken the place of another, too little can be compared, and nothing is concluded.
    """
    count = len(grouping.values)
    cells = totals(scope, np.select([first, second], [grouping.codes, grouping.codes + count], -1), 2 * count)
    sizes, sums = (array.reshape(2, count, -1) for array in (cells.sizes, cells.sums))
    shared = sizes.min(axis=0) >= FEW_REVIEWS  # (groups, measures)
    kept = Totals((sizes * shared).sum(axis=1), (sums * shared).sum(axis=1))
    weights = shared * sizes.prod(axis=0) / np.maximum(sizes.sum(axis=0), 1)
    means = ratio((weights * sums / np.maximum(sizes, 1)).sum(axis=1), weights.sum(axis=0))
    gaps, spread = means[1] - means[0], kept.overall * (1 - kept.overall)
    ratings = scope.ratings[scope.rated & (first | second)]
    spread[RATING] = ratings.var() if len(ratings) else np.nan
    enough = (kept.sizes >= _LEAST_COVERED * plain.sizes).all(axis=0)
    enough &= np.where(gaps > 0, kept.sums[1], kept.sums[0]) >= FEW_MENTIONS
    z = np.where(enough, ratio(gaps, np.sqrt(ratio(spread, weights.sum(axis=0)))), np.nan)
    clear = discoveries(z, FURTHER_RATE) & worth_noting(gaps, kept.overall)
    explains = enough & plain.clear & ~clear & (ratio(gaps, plain.gaps) < 0.5)
    reveals = clear & (ratio(plain.gaps, gaps) < 0.5) & (~plain.clear | (gaps * plain.gaps < 0))
    return LikeForLike(kept.sizes, means, explains, reveals)
