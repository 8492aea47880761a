"""Since when a theme has been rising, and in which version or product."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from lse_core.discovery.themes.rising import FALSE_ALARMS, MOST_THEMES, Timeline, surprise
from lse_core.insights.groups import Grouping, product_groupings
from lse_core.insights.themes import Concentration, Rise
from lse_core.project.reviews import Reviews

_LEAST_CONCENTRATED = 0.3  # of the theme's reviews in those weeks
_LEAST_FACTOR = 2  # times the theme's share of the other versions or products


def rises_of(
    reviews: Reviews, numbers: np.ndarray, timeline: Timeline | None, themes: Sequence[np.ndarray]
) -> list[Rise | None]:
    """The timeline is that of the reviews `numbers`, and each theme is the positions of its reviews among them."""
    if timeline is None:
        return [None] * len(themes)
    totals, groupings = timeline.totals, cache(lambda: product_groupings(reviews, numbers))

    def rise(members: np.ndarray, counts: np.ndarray, first: int, last: int, strength: float) -> Rise | None:
        if strength < timeline.threshold(MOST_THEMES):
            return None
        within = (first <= timeline.weeks) & (timeline.weeks < last)
        days, share = reviews.dates()[numbers[within]], counts[first:last].sum() / totals[first:last].sum()
        return Rise(
            days.min().item(),
            days.max().item(),
            bool(2 * counts[last:].sum() >= share * totals[last:].sum()),
            int(counts[first:last].sum()),
            float(share),
            int(counts[:first].sum()),
            float(counts[:first].sum() / totals[:first].sum()),
            float(strength),
            _concentration(groupings(), members[within[members]], within),
            int(totals[:first].sum()),
        )

    weekly = np.array([timeline.counts(members) for members in themes])
    return list(map(rise, themes, weekly, *timeline.steepest(weekly)))


def _concentration(groupings: Sequence[Grouping], members: np.ndarray, within: np.ndarray) -> Concentration | None:
    """Among the reviews of those weeks alone, or the newest version would always get the blame."""
    best, clearest, total = None, 0.0, within.sum()
    for grouping in groupings:
        hits, sizes = (np.bincount(grouping.codes[each], minlength=len(grouping.values)) for each in (members, within))
        others, other_sizes = len(members) - hits, total - sizes
        fits = (hits >= _LEAST_CONCENTRATED * len(members)) & (hits * other_sizes >= _LEAST_FACTOR * others * sizes)
        strengths = (
            surprise(hits, sizes, others, other_sizes) * fits * [bool(value.strip()) for value in grouping.values]
        )
        group = strengths.argmax()
        if strengths[group] > max(clearest, np.log(len(groupings) * np.count_nonzero(sizes) / FALSE_ALARMS)):
            clearest = strengths[group]
            best = Concentration(grouping.column, grouping.values[group], int(hits[group]), float(sizes[group] / total))
    return best
