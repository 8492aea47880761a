"""Two periods compared, with a change in the mix of groups set apart from a change within them."""

from dataclasses import dataclass

import numpy as np

from lse_core.insights.breakdown import RATING, Totals, totals, worth_noting
from lse_core.insights.drivers import Drivers
from lse_core.insights.groups import Grouping
from lse_core.insights.periods import Calendar, Period
from lse_core.insights.scope import Scope
from lse_core.insights.significance import FEW_REVIEWS, discoveries, ratio

_FEW_COMPLAINTS = 10  # in both periods together


@dataclass(frozen=True)
class Change:
    """The measures are those of a breakdown: the share that complains about each aspect, then the rating."""

    earlier: Period
    later: Period
    totals: Totals  # (2, measures)
    within: np.ndarray  # (measures,) the change had the mix of groups stayed the same
    flagged: np.ndarray  # (measures,) whether `within` is beyond chance
    rating_flagged: bool  # whether the whole change in rating is

    @property
    def whole(self) -> np.ndarray:
        return self.totals.means[1] - self.totals.means[0]

    @property
    def mix(self) -> np.ndarray:
        return self.whole - self.within

    def stars_by_aspect(self, drivers: Drivers) -> np.ndarray:
        """(aspects,) the part of the change in rating that goes with more or fewer complaints on each."""
        return -np.nan_to_num(drivers.stars_lost) * self.within[:RATING]


def compare(scope: Scope, calendar: Calendar, earlier: int, later: int, grouping: Grouping | None) -> Change:
    """Kitagawa's decomposition: within = sum over groups of the mean of its two weights * the change in its mean.

    A group with reviews in one period only has no change of its own, and so counts as mix.
    """
    groups, group_count = (grouping.codes, len(grouping.values)) if grouping else (0, 1)
    codes = np.select([calendar.codes == earlier, calendar.codes == later], [groups, groups + group_count], -1)
    cells = totals(scope, codes, 2 * group_count)
    sizes, sums, means = (array.reshape(2, group_count, -1) for array in (cells.sizes, cells.sums, cells.means))
    both = Totals(sizes.sum(axis=1), sums.sum(axis=1))
    weights = ratio(sizes, both.sizes[:, None]).mean(axis=0)  # (groups, measures)
    within = np.nansum(weights * (means[1] - means[0]), axis=0)

    spread = both.overall * (1 - both.overall)
    ratings = scope.ratings[scope.rated & (codes >= 0)]
    spread[RATING] = ratings.var() if len(ratings) else np.nan
    variance = spread * np.nansum(weights**2 * ratio(sizes.sum(axis=0), sizes.prod(axis=0)), axis=0)
    # The whole change in rating is one more test, after those of the measures.
    gaps = np.append(within, np.diff(both.means[:, RATING]))
    variance = np.append(variance, spread[RATING] * ratio(np.ones(2), both.sizes[:, RATING]).sum())
    measures = [*range(len(within)), RATING]
    enough = (both.sizes.min(axis=0) >= FEW_REVIEWS) & (both.sums.sum(axis=0) >= _FEW_COMPLAINTS)
    beyond_chance = discoveries(np.where(enough[measures], ratio(gaps, np.sqrt(variance)), np.nan))
    return Change(
        calendar.periods[earlier],
        calendar.periods[later],
        both,
        within,
        beyond_chance[:-1] & worth_noting(within, both.overall),
        bool(beyond_chance[-1] and worth_noting(gaps[-1:], both.overall[RATING:])[0]),
    )
