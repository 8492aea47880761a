"""Two sets of reviews against each other: the one test behind every comparison."""

from dataclasses import dataclass

import numpy as np

from lse_core.evaluation.intervals import t_95, wilson
from lse_core.insights.breakdown import RATING, Totals, totals, worth_noting
from lse_core.insights.scope import Scope
from lse_core.insights.significance import FEW_MENTIONS, FEW_REVIEWS, discoveries, drawn_z, ratio, share_z

# The rating and the aspects' complaints are what a comparison is first asked, and get most of the room for error.
LEADING_RATE, FURTHER_RATE = 0.02, 0.003


@dataclass(frozen=True)
class Contrast(Totals):
    """The totals are (2, measures), and the other arrays (measures,)."""

    low: np.ndarray  # of the 95% interval of `gaps`
    high: np.ndarray
    clear: np.ndarray

    @property
    def gaps(self) -> np.ndarray:
        """The second less the first."""
        return self.means[1] - self.means[0]


def contrast_of(scope: Scope, first: np.ndarray, second: np.ndarray) -> Contrast:
    """The measures of a breakdown, between two masks of the scope. Reviews that are in both only make it cautious."""
    both = [totals(scope, inside.astype(int) - 1, 1) for inside in (first, second)]
    counted = Totals(np.vstack([each.sizes for each in both]), np.vstack([each.sums for each in both]))
    shares = _shares(Totals(counted.sizes[:, :RATING], counted.sums[:, :RATING]))
    stars = _stars(scope.ratings[first & scope.rated], scope.ratings[second & scope.rated])
    low, high, z = (np.append(*each) for each in zip(shares, stars, strict=True))
    notable = worth_noting(counted.means[1] - counted.means[0], counted.overall)
    return Contrast(counted.sizes, counted.sums, low, high, discoveries(z, LEADING_RATE) & notable & (low * high > 0))


def further_contrast(counted: Totals) -> Contrast:
    """Of any other shares, such as those of praise and of themes."""
    low, high, z = _shares(counted)
    notable = worth_noting(counted.means[1] - counted.means[0], counted.overall, ends_with_rating=False)
    return Contrast(counted.sizes, counted.sums, low, high, discoveries(z, FURTHER_RATE) & notable & (low * high > 0))


def _shares(counted: Totals) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Newcombe's interval of each difference, and its z: NaN where there are too few reviews."""
    means, sizes, overall = counted.means, counted.sizes, counted.overall
    low, high = wilson(means, sizes)
    gaps, below, above = means[1] - means[0], means - low, high - means
    # The higher share must rest on enough reviews; the lower one may well be none.
    behind = np.where(gaps > 0, counted.sums[1], counted.sums[0])
    enough = (sizes.min(axis=0) >= FEW_REVIEWS) & (behind >= FEW_MENTIONS)
    z = np.full(len(gaps), np.nan)
    z[enough] = share_z(*(each[enough] for each in (means[1] - overall, sizes[1], sizes.sum(axis=0), overall)))
    return gaps - np.hypot(below[1], above[0]), gaps + np.hypot(above[1], below[0]), z


def _stars(first: np.ndarray, second: np.ndarray) -> tuple[float, float, float]:
    """Welch's interval of the difference in mean rating, and its z."""
    fewer = min(len(first), len(second))
    if fewer < FEW_REVIEWS:
        return np.nan, np.nan, np.nan
    gap, ratings = second.mean() - first.mean(), np.concatenate([first, second])
    variances = [ratio(each.var(ddof=1), np.array(len(each))) for each in (first, second)]
    reach, centred = t_95(np.array(fewer - 1)) * np.sqrt(sum(variances)), ratings - ratings.mean()
    moments = (second.mean() - ratings.mean(), len(second), len(ratings), centred.var(), np.mean(centred**3))
    return float(gap - reach), float(gap + reach), float(drawn_z(*map(np.array, moments)))
