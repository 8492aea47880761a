"""Any two sets of reviews, on the rating and on each side of each aspect and theme."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from lse_core.insights.breakdown import RATING, Totals
from lse_core.insights.charts import Words
from lse_core.insights.cohorts import Cohort
from lse_core.insights.contrast import Contrast, contrast_of, further_contrast
from lse_core.insights.scope import Scope
from lse_core.insights.themes import CountedTheme
from lse_core.insights.wording import RATED, about
from lse_core.labels.annotations import Sentiment
from lse_core.project.filters import Filter
from lse_core.support.messages import Message


class Difference(NamedTuple):
    """Pairs are of A and B. A value is a share of the reviews with text, or for the rating a mean of the rated."""

    name: Words
    kind: str  # "aspect", "theme" or "rating"
    sentiment: Sentiment
    values: tuple[float, float]  # NaN without reviews
    counts: tuple[int, int]  # the reviews that say it
    sizes: tuple[int, int]  # those that they are counted among
    low: float  # of the 95% interval of `gap`
    high: float
    clear: bool
    condition: Filter  # the reviews that say it

    @property
    def gap(self) -> float:
        return self.values[1] - self.values[0]

    def reviews_in(self, cohort: Cohort) -> Filter:
        own = self.condition
        chosen = {name: getattr(own, name) for name in ("aspect_ids", "sentence_sentiments", "themes", "stars")}
        return replace(cohort.condition, **chosen)


@dataclass(frozen=True)
class Comparison:
    a: Cohort
    b: Cohort
    rating: Difference | None  # `None` unless both have ratings
    differences: list[Difference]  # the clear ones first, and among them and the rest, the largest

    @property
    def shared(self) -> int:
        """The reviews that are on both sides."""
        return int(np.count_nonzero(self.a.inside & self.b.inside))


def comparison_of(scope: Scope, a: Cohort, b: Cohort, themes: Sequence[CountedTheme] = ()) -> Comparison:
    """The themes are those of the scope's filter."""
    leading = contrast_of(scope, a.inside, b.inside)
    everyone = len(scope.subjects)
    sayers = [np.flatnonzero(has) for has in scope.saying(Sentiment.POSITIVE)]
    sayers += [np.searchsorted(scope.numbers, each.numbers[np.isin(each.numbers, scope.numbers)]) for each in themes]
    sums = np.array([[np.count_nonzero(cohort.inside[each]) for each in sayers] for cohort in (a, b)])
    further = further_contrast(Totals(np.repeat(leading.sizes[:, :1], len(sayers), axis=1), sums))
    differences = [
        _difference(contrast, at, subject.name, "aspect", side, about(subject, side))
        for contrast, side in ((leading, Sentiment.NEGATIVE), (further, Sentiment.POSITIVE))
        for at, subject in enumerate(scope.subjects)
    ]
    differences += [
        _difference(further, at, each.theme.name, "theme", each.theme.side, Filter(themes=(each.theme,)))
        for at, each in enumerate(themes, everyone)
    ]
    differences.sort(key=lambda each: (not each.clear, -abs(np.nan_to_num(each.gap))))
    rating = _difference(leading, RATING, Message("Average rating"), "rating", Sentiment.POSITIVE, Filter(stars=RATED))
    return Comparison(a, b, rating._replace(counts=rating.sizes) if all(rating.sizes) else None, differences)


def _difference(contrast: Contrast, at: int, name: Words, kind: str, side: Sentiment, condition: Filter) -> Difference:
    values, counts, sizes = (each[:, at] for each in (contrast.means, contrast.sums.astype(int), contrast.sizes))
    low, high, clear = (each[at].item() for each in (contrast.low, contrast.high, contrast.clear))
    pairs = tuple(values.tolist()), tuple(counts.tolist()), tuple(sizes.tolist())
    return Difference(name, kind, side, *pairs, low, high, clear, condition)
