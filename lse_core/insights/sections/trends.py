"""The rating and the complaints over time."""

import math
from collections.abc import Sequence

import numpy as np

from lse_core.insights.analysis import Insights
from lse_core.insights.breakdown import RATING
from lse_core.insights.charts import Axis, Band, Chart, Dot, Finding, Line, Mark, Section, scale
from lse_core.insights.periods import Period
from lse_core.insights.sections.cells import CellWriter
from lse_core.insights.significance import FEW_REVIEWS
from lse_core.insights.wording import percent_tick, tick
from lse_core.support.messages import Message

_MOST_PERIODS = 160
_MOST_TICKS = 4
_LEAST_STARS_SHOWN = 0.4  # so that a flat line looks flat


def needs_periods(insights: Insights) -> Message:
    if insights.calendar is None:
        return Message("This needs dates. Import reviews with a date column.")
    return Message("This needs reviews from at least two periods. Choose shorter periods, or a wider filter.")


def telling_aspects(insights: Insights) -> list[int]:
    """Every aspect's position: those with a period that stands out first, then by their complaints."""
    flagged = [measure for _, measure in insights.by_period.flags()] if insights.by_period else []
    by_complaints = np.argsort(-insights.scope.complaints, kind="stable").tolist()
    return [column for column in dict.fromkeys(flagged + by_complaints) if column != RATING]


def trends(insights: Insights, aspects: Sequence[int]) -> Section:
    """With a chart for the rating, and one for each of `aspects`."""
    title, calendar, counted = Message("Trends"), insights.calendar, insights.by_period
    if calendar is None or counted is None:
        return Section(title, needs=needs_periods(insights))
    periods = calendar.periods
    cells = CellWriter(insights.scope, counted, [each.name for each in periods], [each.condition for each in periods])
    latest_first = sorted(counted.flags(), key=lambda cell: -cell[0])
    if np.isnan(counted.z).all():
        nothing = Message("The periods have too few reviews to judge.")
    else:
        nothing = Message("No period stands out: the ups and downs are small, or within what chance gives.")
    notes = []
    if counted.has_small_groups:
        notes.append(
            Message("A hollow point has fewer than {count} reviews, and is not judged.", {"count": FEW_REVIEWS})
        )
    if len(periods) > _MOST_PERIODS:
        notes.append(Message("The charts show the last {count} periods.", {"count": _MOST_PERIODS}))
    measures = [measure for measure in (RATING, *aspects) if counted.sizes[-_MOST_PERIODS:, measure].any()]
    charts = [_chart(cells, periods, measure) for measure in measures]
    return Section(title, cells.findings(latest_first) or [Finding(nothing)], charts, notes=notes)


def _chart(cells: CellWriter, periods: list[Period], measure: int) -> Chart:
    counted = cells.breakdown
    places = np.arange(len(periods))[-_MOST_PERIODS:]
    shown = places[counted.sizes[places, measure] > 0]
    means, low, high = (array[:, measure] for array in (counted.means, counted.low, counted.high))
    large = counted.sizes[:, measure] >= FEW_REVIEWS
    # The range of a period with three reviews would flatten all the others.
    framing = shown[large[shown]] if large[shown].any() else shown
    bottom, top = min(low[framing].min(), means[shown].min()), max(high[framing].max(), means[shown].max())
    if measure == RATING:
        room = max(_LEAST_STARS_SHOWN - (top - bottom), 0) / 2
        title, y = Message("Average rating"), scale(max(bottom - room, 1), min(top + room, 5), tick)
    else:
        title = Message("Complaints about {aspect}", {"aspect": cells.scope.aspects[measure].name})
        y = scale(0, top, percent_tick)
    ticks = places[:: -math.ceil(len(places) / _MOST_TICKS)][::-1].tolist()
    margin = max(0.4, len(places) * 0.02)
    x = Axis(places[0] - margin, places[-1] + margin, [(place, periods[place].name) for place in ticks])
    marks: list[Mark] = [
        Line([x.low, x.high], [np.clip(counted.overall[measure], y.low, y.high)] * 2, "muted", 1, True)
    ]
    for run in np.split(shown, 1 + np.flatnonzero(np.diff([periods[place].ordinal for place in shown]) > 1)):
        band = (np.clip(edge[run], y.low, y.high).tolist() for edge in (low, high))
        marks.append(Band(run.tolist(), next(band), next(band), "accent"))
        marks.append(Line(run.tolist(), means[run].tolist(), "accent"))
    for place in shown.tolist():
        flagged = counted.flagged[place, measure]
        colour, size = (cells.colour(place, measure), 12) if flagged else ("accent", 7 if len(shown) < 60 else 4)
        marks.append(Dot(place, means[place], colour, cells.target(place, measure), size, not large[place]))
    hint = Message("The band is the likely range (95%), and the dashed line the average of all periods.")
    return Chart(title, hint, x, y, marks, cells.legend([measure]))
