"""The rating and the complaints over time."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from lse_core.insights.analysis import Insights
from lse_core.insights.breakdown import RATING
from lse_core.insights.charts import Axis, Band, Callout, Chart, Dot, Finding, Line, Mark, Section, Target, Words, scale
from lse_core.insights.periods import Period, worth_drawing
from lse_core.insights.scope import Scope
from lse_core.insights.sections.cells import CellWriter, cell_target, measure_name
from lse_core.insights.series import GroupSeries, MentionSeries
from lse_core.insights.significance import FEW_REVIEWS, ratio
from lse_core.insights.wording import counted_share, named, percent_tick, reviews, tick
from lse_core.lexicon.aspects import PALETTE
from lse_core.project.filters import Filter
from lse_core.support.messages import Message

_MOST_PERIODS = 160
_MOST_TICKS = 4
_LEAST_STARS_SHOWN = 0.4  # so that a flat line looks flat


class _Curve(NamedTuple):
    """One of several lines. Arrays are (periods,)."""

    name: Words
    values: np.ndarray
    sizes: np.ndarray
    target: Callable[[int], Target]


def needs_periods(insights: Insights) -> Message:
    if insights.calendar is None:
        return Message("This needs dates. Import reviews with a date column.")
    return Message("This needs reviews from at least two periods. Choose shorter periods, or a wider filter.")


def telling_aspects(insights: Insights) -> list[int]:
    """Each subject's position: aspects with a period that stands out, the rest by their complaints, and "other"."""
    flagged = [measure for _, measure in insights.by_period.flags()] if insights.by_period else []
    by_complaints, other = np.argsort(-insights.scope.complaints, kind="stable").tolist(), len(insights.scope.aspects)
    return [*(column for column in dict.fromkeys(flagged + by_complaints) if column not in (RATING, other)), other]


def trends(insights: Insights, aspects: Sequence[int]) -> Section:
    """With a chart for the chosen themes and searches, one for the rating, and one for each of `aspects`."""
    title, calendar, counted = Message("Trends"), insights.calendar, insights.by_period
    if calendar is None or counted is None:
        return Section(title, needs=needs_periods(insights))
    periods, scope = calendar.periods, insights.scope
    cells = CellWriter(scope, counted, [each.name for each in periods], [each.condition for each in periods])
    latest_first = sorted(counted.flags(), key=lambda cell: -cell[0])
    if np.isnan(counted.z).all():
        nothing = Message("The periods have too few reviews to judge.")
    else:
        nothing = Message("Over all these reviews, no period stands out in its rating or on any aspect.")
    sizes = np.array([period.reviews for period in periods])
    drawn = worth_drawing(sizes)
    places = np.flatnonzero(drawn)
    places = np.arange(places[0], places[-1] + 1)[-_MOST_PERIODS:]
    charts = [
        _by_group(scope, periods, places, insights.group_lines, measure)
        if insights.group_lines
        else _chart(cells, periods, places, measure)
        for measure in (RATING, *aspects)
    ]
    charts.insert(0, _mentions(periods, places, insights.mention_lines, counted.sizes[:, 0]))
    notes = []
    if not drawn.all():
        values: dict[str, object] = {"reviews": reviews(sizes[~drawn].sum())}
        notes.append(Message("The charts leave out {reviews} from periods with too few for a trend.", values))
    if any(isinstance(mark, Dot) and mark.hollow for chart in charts if chart for mark in chart.marks):
        notes.append(
            Message("A hollow point has fewer than {count} reviews, and is not judged.", {"count": FEW_REVIEWS})
        )
    if drawn[: places[0]].any():
        notes.append(Message("The charts show the last {count} periods.", {"count": _MOST_PERIODS}))
    findings = cells.findings(latest_first, [each.phrase for each in periods])
    return Section(title, findings or [Finding(nothing)], list(filter(None, charts)), notes=notes)


def _chart(cells: CellWriter, periods: list[Period], places: np.ndarray, measure: int) -> Chart | None:
    counted = cells.breakdown
    shown = _shown(counted.sizes[:, measure], places)
    if not len(shown):
        return None
    means, low, high = (array[:, measure] for array in (counted.means, counted.low, counted.high))
    large = counted.sizes[:, measure] >= FEW_REVIEWS
    # The range of a period with three reviews would flatten all the others.
    framing = shown[large[shown]] if large[shown].any() else shown
    x = _time_axis(periods, places)
    y = _value_axis(np.concatenate([low[framing], high[framing], means[shown]]), measure == RATING)
    marks: list[Mark] = [
        Line([x.low, x.high], [np.clip(counted.overall[measure], y.low, y.high)] * 2, "muted", 1, True)
    ]
    for run in _runs(periods, shown):
        band = (np.clip(edge[run], y.low, y.high).tolist() for edge in (low, high))
        marks.append(Band(run.tolist(), next(band), next(band), "accent"))
        marks.append(Line(run.tolist(), means[run].tolist(), "accent"))
    for place in shown.tolist():
        flagged = counted.flagged[place, measure]
        colour, size = (cells.colour(place, measure), 12) if flagged else ("accent", _dot_size(places))
        marks.append(Dot(place, means[place], colour, cells.target(place, measure), size, not large[place]))
    hint = Message("The band is the likely range (95%), and the dashed line the average of all periods.")
    return Chart(measure_name(cells.scope, measure), hint, x, y, marks, cells.legend([measure]))


def _by_group(
    scope: Scope, periods: list[Period], places: np.ndarray, groups: Sequence[GroupSeries], measure: int
) -> Chart | None:
    def curve(group: GroupSeries) -> _Curve:
        def target(place: int) -> Target:
            name, within = named(group.name, periods[place].name), _during(periods[place], group.condition)
            return cell_target(scope, group.totals, (place, measure), name, within)

        return _Curve(group.name, group.totals.means[:, measure], group.totals.sizes[:, measure], target)

    hint = Message("A line for each group. It skips the periods in which the group has very few reviews.")
    return _lines(measure_name(scope, measure), hint, periods, places, list(map(curve, groups)), measure == RATING)


def _mentions(
    periods: list[Period], places: np.ndarray, mentions: Sequence[MentionSeries], sizes: np.ndarray
) -> Chart | None:
    def curve(series: MentionSeries) -> _Curve:
        def target(place: int) -> Target:
            count, period = int(series.counts[place]), periods[place]
            tip = named(series.name, named(period.name, counted_share(count, sizes[place])))
            return Target(_during(period, series.condition), count, tip)

        return _Curve(series.name, ratio(series.counts, sizes), sizes, target)

    title, hint = Message("Themes and searches"), Message("The share of each period's reviews with text.")
    return _lines(title, hint, periods, places, list(map(curve, mentions)), False)


def _lines(
    title: Words, hint: Words, periods: list[Period], places: np.ndarray, curves: list[_Curve], of_stars: bool
) -> Chart | None:
    marks: list[Mark] = []
    for curve, colour in zip(curves, PALETTE, strict=False):
        # A version or a product fades out as it faded in.
        if len(shown := _shown(curve.sizes * worth_drawing(curve.sizes[::-1])[::-1], places)):
            marks += [Line(run.tolist(), curve.values[run].tolist(), colour) for run in _runs(periods, shown)]
            for place in shown.tolist():
                hollow = curve.sizes[place] < FEW_REVIEWS
                marks.append(Dot(place, curve.values[place], colour, curve.target(place), _dot_size(places), hollow))
            marks.append(Callout(shown[-1], curve.values[shown[-1]], curve.name, colour))
    if not marks:
        return None
    y = _value_axis(np.array([mark.y for mark in marks if isinstance(mark, Dot)]), of_stars)
    x = _time_axis(periods, places)
    return Chart(title, hint, replace(x, high=x.high + (x.high - x.low) * 0.32), y, marks, of_lines=True)


def _during(period: Period, condition: Filter) -> Filter:
    return replace(condition, first_date=period.first, last_date=period.last)


def _shown(sizes: np.ndarray, places: np.ndarray) -> np.ndarray:
    return places[worth_drawing(sizes)[places]]


def _runs(periods: list[Period], shown: np.ndarray) -> list[np.ndarray]:
    """A line breaks where a period is missing."""
    return np.split(shown, 1 + np.flatnonzero(np.diff([periods[place].ordinal for place in shown]) > 1))


def _dot_size(places: np.ndarray) -> int:
    return 7 if len(places) < 60 else 4


def _time_axis(periods: list[Period], places: np.ndarray) -> Axis:
    ticks = places[:: -math.ceil(len(places) / _MOST_TICKS)][::-1].tolist()
    margin = max(0.4, len(places) * 0.02)
    return Axis(places[0] - margin, places[-1] + margin, [(place, periods[place].name) for place in ticks])


def _value_axis(values: np.ndarray, of_stars: bool) -> Axis:
    if not of_stars:
        return scale(0, values.max(), percent_tick)
    room = max(_LEAST_STARS_SHOWN - np.ptp(values), 0) / 2
    return scale(max(values.min() - room, 1), min(values.max() + room, 5), tick)
