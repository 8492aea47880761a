"""The stars that go missing with a complaint on each aspect."""

from dataclasses import dataclass

import numpy as np

from lse_core.evaluation.intervals import t_95
from lse_core.insights.scope import Scope
from lse_core.insights.significance import FEW_MENTIONS, FEW_REVIEWS

FEW_COMPLAINTS = 5


@dataclass(frozen=True)
class Drivers:
    """Each array is (aspects,), and NaN where the reviews cannot tell."""

    stars_lost: np.ndarray
    low: np.ndarray  # of the 95% interval
    high: np.ndarray
    complaints: np.ndarray  # the rated reviews with the complaint
    reviews: int  # all those of the regression

    @property
    def clear(self) -> np.ndarray:
        """Whether the whole interval is a loss, with enough reviews that have the complaint and that do not."""
        return (self.low > 0) & (np.minimum(self.complaints, self.reviews - self.complaints) >= FEW_MENTIONS)


def can_regress(ratings: np.ndarray) -> bool:
    rated = ratings[~np.isnan(ratings)]
    return len(rated) >= FEW_REVIEWS and bool(rated.min() < rated.max())


def drivers_of(scope: Scope, numbers: np.ndarray, complained: np.ndarray) -> Drivers:
    """`numbers` are the reviews that the model learned from, and `complained` their out-of-fold masks.

    The model has seen no other review's rating, so those keep their labels.
    """
    masks = scope.complained.copy()
    inside = np.isin(numbers, scope.numbers)
    masks[np.searchsorted(scope.numbers, numbers[inside])] = complained[inside]
    # A complaint that the filter asks for is no variable, whatever the second labels say.
    masks |= np.bitwise_and.reduce(scope.complained)
    telling = scope.rated & scope.with_text  # one star and no text is not a review without complaints
    return regress(masks[telling], scope.ratings[telling], len(scope.aspects))


def regress(masks: np.ndarray, ratings: np.ndarray, aspect_count: int) -> Drivers:
    """Least squares for rating = base - sum of stars_lost[a] * complains[a], over all aspects together.

    An interval is the wider of the classical and the HC3 one: ratings vary more among those who complain, while a
    handful of complaints may agree by chance.
    """
    lost, reach = np.full((2, aspect_count), np.nan)
    if not can_regress(ratings):
        return Drivers(lost, lost, lost, np.zeros(aspect_count, int), len(ratings))
    # Reviews with the same complaints share a row.
    patterns, rows, sizes = np.unique(masks, return_inverse=True, return_counts=True)
    complains = (patterns[:, None] >> np.arange(aspect_count, dtype=np.uint64) & np.uint64(1)).astype(bool)
    complaints = np.array([sizes[column].sum() for column in complains.T])
    scarcer = np.minimum(complaints, len(ratings) - complaints)
    used = np.flatnonzero(scarcer >= FEW_COMPLAINTS)
    design = np.column_stack([np.ones(len(patterns)), complains[:, used]])
    gram = design.T @ (design * sizes[:, None])
    inverse = np.linalg.pinv(gram, rcond=1e-11, hermitian=True)
    weights = inverse @ (design.T @ np.bincount(rows, ratings))
    squares = np.bincount(rows, (ratings - (design @ weights)[rows]) ** 2)
    influence = design @ inverse
    leverage = np.einsum("ij,ij->i", influence, design)
    robust = squares / np.maximum(1 - leverage, 1e-6) ** 2 @ influence**2
    classical = np.diag(inverse) * squares.sum() / max(len(ratings) - len(weights), 1)
    # Aspects that always occur together cannot be told apart.
    separable = np.isclose(np.diag(inverse @ gram), 1, atol=1e-4)
    lost[used] = np.where(separable, -weights, np.nan)[1:]
    reach[used] = t_95(scarcer[used] - 1) * np.sqrt(np.maximum(robust, classical))[1:]
    return Drivers(lost, lost - reach, lost + reach, complaints, len(ratings))
