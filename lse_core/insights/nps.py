"""The net promoter score: of those who answered the 0 to 10 question, the share of 9 and 10 less that of 0 to 6."""

from math import sqrt
from typing import NamedTuple

import numpy as np

from lse_core.evaluation.intervals import Z_95
from lse_core.project.filters import Filter
from lse_core.project.project import Project
from lse_core.reviews.ratings import nps_score

_UNANSWERED = -1


class Nps(NamedTuple):
    answers: int
    promoters: int
    detractors: int
    answered: Filter  # the reviews behind it
    detracting: Filter

    @property
    def score(self) -> float:
        """From -100 to 100."""
        return 100 * (self.promoters - self.detractors) / self.answers

    @property
    def interval(self) -> tuple[float, float]:
        """95%, by the adjusted Wald method: three answers are added, so that a few alike do not look certain."""
        count = self.answers + 3
        promoting, detracting = (self.promoters + 0.75) / count, (self.detractors + 0.75) / count
        centre = promoting - detracting
        reach = Z_95 * sqrt((promoting + detracting - centre**2) / count)
        return 100 * max(centre - reach, -1), 100 * min(centre + reach, 1)


def nps_of(project: Project, numbers: np.ndarray, by_number: bool) -> Nps | None:
    """With `by_number`, its filters list their reviews, and so reach beyond a scope."""
    sources = [each for each in project.sources.all() if each.nps]
    if not sources:
        return None
    scores = np.full(project.reviews.end, _UNANSWERED, np.int8)
    cells: dict[str, int] = {}
    for source in sources:
        values, codes = project.reviews.column(source.nps)
        cells |= {value: _UNANSWERED if (score := nps_score(value)) is None else score for value in values}
        scores[source.first : source.end] = np.array([cells[value] for value in values])[
            codes[source.first : source.end]
        ]
    scores = scores[numbers]

    def up_to(highest: int) -> Filter:
        if by_number or len({each.nps for each in project.sources.all()}) > 1:  # no filter asks for either column
            return Filter(numbers=tuple(numbers[(scores >= 0) & (scores <= highest)].tolist()))
        return Filter(columns=((sources[0].nps, frozenset(cell for cell in cells if 0 <= cells[cell] <= highest)),))

    answers, promoters, detractors = (
        int(each.sum()) for each in (scores >= 0, scores >= 9, (scores >= 0) & (scores <= 6))
    )
    return Nps(answers, promoters, detractors, up_to(10), up_to(6)) if answers else None
