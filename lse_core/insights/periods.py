"""Reviews by week, month or quarter."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum

import numpy as np

from lse_core.discovery.themes.rising import week_ordinals
from lse_core.insights.significance import FEW_REVIEWS
from lse_core.project.filters import Filter
from lse_core.support.messages import Message

_MOST_PERIODS = 30  # for a grain to be chosen unasked
_USUAL_REVIEWS = 5 * FEW_REVIEWS
_MONTHS = (
    *(Message("Jan"), Message("Feb"), Message("Mar"), Message("Apr"), Message("May"), Message("Jun")),
    *(Message("Jul"), Message("Aug"), Message("Sep"), Message("Oct"), Message("Nov"), Message("Dec")),
)


class Grain(StrEnum):
    WEEK = "week"
    MONTH = "month"
    QUARTER = "quarter"


@dataclass(frozen=True)
class Period:
    name: Message
    ordinal: int  # one more than the period before
    first: date  # the days of its first and last review
    last: date
    reviews: int

    @property
    def phrase(self) -> Message:
        """Its name inside a sentence."""
        return Message("the week of {day}", self.name.values) if "day" in self.name.values else self.name

    @property
    def condition(self) -> Filter:
        return Filter(first_date=self.first, last_date=self.last)


@dataclass(frozen=True)
class Calendar:
    grain: Grain
    periods: list[Period]  # those with reviews, in order
    codes: np.ndarray  # (reviews,) positions in `periods`; -1 where undated

    @property
    def start(self) -> int:
        """The first period after the stray early reviews."""
        return int(worth_drawing(np.array([period.reviews for period in self.periods])).argmax())

    def latest(self, count: int) -> list[int]:
        """The last periods, leaving out a straggling few reviews at the end, as of a month that has just begun."""
        sizes = np.array([period.reviews for period in self.periods])
        end = int(np.count_nonzero(np.cumsum(sizes[::-1]) >= FEW_REVIEWS))
        if end < count or sizes[end - count : end].min() < FEW_REVIEWS:
            end = len(sizes)
        return list(range(end))[-count:]


def worth_drawing(sizes: np.ndarray) -> np.ndarray:
    """Which periods of these sizes belong in a trend. A few stray reviews would draw a collapse, or a peak.

    The early ones are held to more, as an export often begins with a trickle of old reviews that are unlike the rest.
    """
    ordered = np.sort(sizes)
    typical = ordered[np.searchsorted(np.cumsum(ordered), sizes.sum() / 2)]  # the middle review's period
    drawn = (sizes >= min(FEW_REVIEWS, typical / 4)) & (sizes > 0)
    if drawn.any():
        drawn &= np.logical_or.accumulate(sizes >= np.median(sizes[drawn]) / 5)
    return drawn if drawn.sum() > 1 else sizes > 0


def calendar_of(dates: np.ndarray, grain: Grain | None = None) -> Calendar | None:
    """Without a grain, the finest that gives a readable number of well-filled periods. None without dates."""
    dated = ~np.isnat(dates)
    if not dated.any():
        return None
    first_day = dates[dated].min()
    since = (dates[dated] - first_day).astype(np.int64)
    daily = np.bincount(since)
    busy = np.flatnonzero(daily)
    days = first_day + busy.astype("timedelta64[D]")
    for tried in [grain] if grain else Grain:
        ordinals, firsts, places = np.unique(_ordinals(days, tried), return_index=True, return_inverse=True)
        sizes = np.add.reduceat(daily[busy], firsts)
        filled = sizes[worth_drawing(sizes)]
        if len(filled) <= _MOST_PERIODS and np.median(filled) >= _USUAL_REVIEWS:
            break
        if tried is Grain.MONTH and len(filled) <= 3:  # these would make one quarter, and no trend
            break
    lasts = np.append(firsts[1:], len(days)) - 1
    periods = [
        Period(_name(ordinal, tried), ordinal, *rest)
        for ordinal, *rest in zip(*(a.tolist() for a in (ordinals, days[firsts], days[lasts], sizes)), strict=True)
    ]
    of_day = np.zeros(len(daily), np.int32)
    of_day[busy] = places
    codes = np.full(len(dates), -1, np.int32)
    codes[dated] = of_day[since]
    return Calendar(tried, periods, codes)


def _ordinals(days: np.ndarray, grain: Grain) -> np.ndarray:
    if grain is Grain.WEEK:
        return week_ordinals(days)
    return days.astype("datetime64[M]").astype(np.int64) // (3 if grain is Grain.QUARTER else 1)


def _name(ordinal: int, grain: Grain) -> Message:
    match grain:
        case Grain.WEEK:
            return Message("Week of {day}", {"day": str(np.datetime64(ordinal * 7 - 3, "D"))})
        case Grain.MONTH:
            return Message("{month} {year}", {"month": _MONTHS[ordinal % 12], "year": 1970 + ordinal // 12})
        case Grain.QUARTER:
            return Message("Q{quarter} {year}", {"quarter": ordinal % 4 + 1, "year": 1970 + ordinal // 4})
