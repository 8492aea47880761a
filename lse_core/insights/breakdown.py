"""Complaints and ratings for each group or period, and which of them stand out."""

from dataclasses import dataclass

import numpy as np

from lse_core.evaluation.intervals import t_95, wilson
from lse_core.insights.scope import Scope
from lse_core.insights.significance import FEW_MENTIONS, FEW_REVIEWS, discoveries, drawn_z, ratio, share_z
from lse_core.labels.annotations import Sentiment

RATING = -1  # the last measure; the others are the shares of reviews that complain about each subject
# Among a million reviews any difference is beyond chance, so a flag also needs one that is worth acting on.
_LEAST_STARS = 0.05
_LEAST_SHARE = 0.005
_LEAST_RELATIVE_SHARE = 0.1


@dataclass(frozen=True)
class Totals:
    """Each array is (groups, measures)."""

    sizes: np.ndarray  # reviews with text; for the rating, the rated ones
    sums: np.ndarray  # complaining reviews; for the rating, stars

    @property
    def means(self) -> np.ndarray:
        return ratio(self.sums, self.sizes)

    @property
    def overall(self) -> np.ndarray:
        """(measures,) the mean of all groups together."""
        return ratio(self.sums.sum(axis=0), self.sizes.sum(axis=0))

    @property
    def elsewhere(self) -> np.ndarray:
        """The mean of all other groups."""
        return ratio(self.sums.sum(axis=0) - self.sums, self.sizes.sum(axis=0) - self.sizes)


@dataclass(frozen=True)
class Breakdown(Totals):
    low: np.ndarray  # of each mean's 95% interval
    high: np.ndarray
    z: np.ndarray  # above 0 where the mean is higher than usual; NaN where there are too few reviews
    flagged: np.ndarray

    @property
    def has_small_groups(self) -> bool:
        return bool(((self.sizes > 0) & (self.sizes < FEW_REVIEWS)).any())

    def flags(self) -> list[tuple[int, int]]:
        """The group and measure of each flag: the worse than usual first, and among them the surest.

        Those on "other" come last, as they give least to act on.
        """
        cells = [
            (group, measure if measure < self.z.shape[1] - 1 else RATING)
            for group, measure in np.argwhere(self.flagged).tolist()
        ]
        other = self.z.shape[1] - 2
        return sorted(cells, key=lambda cell: (cell[1] == other, not self.is_worse(*cell), -abs(self.z[cell])))

    def is_worse(self, group: int, measure: int) -> bool:
        return bool(self.z[group, measure] < 0) == (measure == RATING)


def totals(scope: Scope, codes: np.ndarray, group_count: int) -> Totals:
    """`codes` is (reviews,) the group of each review, or -1 to leave it out."""
    places, length = codes + 1, group_count + 1
    rated = places[scope.rated]
    sums = [np.bincount(places[complains], minlength=length) for complains in scope.saying(Sentiment.NEGATIVE)]
    sizes = [np.bincount(places[scope.with_text], minlength=length)] * len(sums)
    sums.append(np.bincount(rated, scope.ratings[scope.rated], length))
    sizes.append(np.bincount(rated, minlength=length))
    return Totals(np.column_stack(sizes)[1:], np.column_stack(sums)[1:].astype(float))


def worth_noting(gaps: np.ndarray, usual: np.ndarray, ends_with_rating: bool = True) -> np.ndarray:
    """`gaps` is (..., measures) and `usual` (measures,)."""
    least = np.maximum(_LEAST_SHARE, _LEAST_RELATIVE_SHARE * usual)
    if ends_with_rating:
        least[RATING] = _LEAST_STARS
    return np.abs(gaps) >= least


def break_down(scope: Scope, codes: np.ndarray, group_count: int) -> Breakdown:
    counted = totals(scope, codes, group_count)
    sizes, means, overall, total = counted.sizes, counted.means, counted.overall, counted.sizes.sum(axis=0)
    large = (sizes >= FEW_REVIEWS) & (total - sizes >= FEW_REVIEWS)
    gaps = _cautious_gaps(means, overall, large)
    # A high share needs enough complaints, and a low one enough that were to be expected.
    gaps = np.where(large & (np.fmax(counted.sums, sizes * overall) >= FEW_MENTIONS), gaps, np.nan)
    z = share_z(gaps[:, :RATING], sizes[:, :RATING], total[:RATING], overall[:RATING])
    low, high = wilson(means[:, :RATING], sizes[:, :RATING])

    rated = scope.rated & (codes >= 0)
    ratings, groups, rated_sizes = scope.ratings[rated], codes[rated], sizes[:, RATING]
    centred = ratings - overall[RATING]
    squares = centred * centred
    spread, third = ratio(np.array([squares.sum(), (squares * centred).sum()]), total[RATING])
    own_squares = np.bincount(groups, (ratings - means[groups, RATING]) ** 2, group_count)
    # One review of the usual spread is added, so that a few equal ratings do not look certain.
    reach = t_95(rated_sizes - 1) * ratio(np.sqrt(own_squares + spread), rated_sizes)
    z = np.column_stack([z, drawn_z(gaps[:, RATING], rated_sizes, total[RATING], spread, third)])
    return Breakdown(
        sizes,
        counted.sums,
        np.column_stack([low, np.maximum(means[:, RATING] - reach, 1)]),
        np.column_stack([high, np.minimum(means[:, RATING] + reach, 5)]),
        z,
        discoveries(z) & worth_noting(gaps, overall),
    )


def _cautious_gaps(means: np.ndarray, overall: np.ndarray, large: np.ndarray) -> np.ndarray:
    """The distance to the nearer of the overall mean and the median group, and 0 between them.

    One bad branch pulls the mean with it, and would otherwise make all the others look good.
    """
    medians = [
        np.median(column[kept]) if kept.sum() >= 3 else mean
        for column, kept, mean in zip(means.T, large.T, overall, strict=True)
    ]
    return means - np.clip(means, np.minimum(overall, medians), np.maximum(overall, medians))
