"""All that is counted for one filter. It needs numpy alone, so the window runs it on a thread."""

from dataclasses import astuple, dataclass, fields, replace
from datetime import date

import numpy as np

from lse_core.insights.breakdown import Breakdown, break_down
from lse_core.insights.change import Change, change_between
from lse_core.insights.cohorts import Basis, Pair
from lse_core.insights.drivers import Drivers, drivers_of
from lse_core.insights.groups import MOST_GROUPS, Grouping, grouping_of, likely_grouping, offered_columns
from lse_core.insights.periods import Calendar, Grain, calendar_of
from lse_core.insights.scope import Scope, read_scope
from lse_core.insights.series import GroupSeries, MentionSeries, group_series, mention_series
from lse_core.insights.totals import CorrectedTotals, totals_of
from lse_core.project.filters import Filter
from lse_core.project.project import Project
from lse_core.reviews.options import NO_COLUMN
from lse_core.support.progress import SILENT, Progress


@dataclass(frozen=True)
class Choices:
    """What is left `None` is chosen from the data."""

    grain: Grain | None = None
    column: str | None = None  # to group by; "" not to group
    compared: tuple[date, date] | None = None  # a day in each of two periods
    pair: Pair | None = None  # for Compare
    lines: tuple[Filter, ...] = ()  # for Trends: each is one value of a column, one theme or a search


def keep_choices(project: Project, choices: Choices) -> None:
    project.curation.set_insight_choices(
        {
            "grain": choices.grain,
            "column": choices.column,
            "compared": choices.compared and [day.isoformat() for day in choices.compared],
            "pair": choices.pair and astuple(choices.pair),
            "lines": [line.to_json() for line in choices.lines],
        }
    )


def with_kept(project: Project, given: Choices | None = None) -> Choices:
    """The choices that the project keeps, overruled by those that are given."""
    given = given or Choices()
    if (stored := project.curation.insight_choices()) is None:
        return given
    days, pair = stored["compared"], stored["pair"]
    kept = Choices(
        stored["grain"] and Grain(stored["grain"]),
        stored["column"],
        days and (date.fromisoformat(days[0]), date.fromisoformat(days[1])),
        pair and Pair(Basis(pair[0]), *pair[1:]),
        tuple(map(Filter.from_json, stored["lines"])),
    )
    if given.grain not in (None, kept.grain):
        kept = replace(kept, compared=None)
    values = {each.name: getattr(given, each.name) for each in fields(given)}
    return replace(kept, **{name: value for name, value in values.items() if value not in (None, ())})


@dataclass(frozen=True)
class Insights:
    """A part is `None` where the reviews lack what it needs."""

    scope: Scope
    choices: Choices
    columns: list[str]  # that could be grouped by
    drivers: Drivers | None  # also `None` until the run's out-of-fold labels are saved
    calendar: Calendar | None
    by_period: Breakdown | None  # without the stray reviews from before the calendar's `start`
    grouping: Grouping | None
    by_group: Breakdown | None  # without the reviews that have no value
    change: Change | None
    group_lines: list[GroupSeries]
    mention_lines: list[MentionSeries]
    totals: CorrectedTotals


def analyse(project: Project, selection: Filter, choices: Choices, progress: Progress = SILENT) -> Insights:
    with project.snapshot():
        scope = read_scope(project, selection, progress)
        progress.stage("Counting")
        totals = totals_of(project, scope)
        out_of_fold = project.out_of_fold.complaints(selection.question)
        columns, grouping = offered_columns(project.reviews), _grouping(project, scope, choices.column)
        calendar = calendar_of(scope.dates, choices.grain)
        groups = group_series(project, scope, calendar, choices.lines) if calendar else []
        mentions = mention_series(project, scope, calendar, choices.lines, progress) if calendar else []
    progress.advance()
    drivers = drivers_of(scope, *out_of_fold) if out_of_fold else None
    progress.advance()
    by_group = break_down(scope, grouping.named_codes(), len(grouping.values)) if grouping else None
    by_period = change = None
    if calendar and len(calendar.periods) > 1:
        codes = np.where(calendar.codes < calendar.start, -1, calendar.codes)
        by_period = break_down(scope, codes, len(calendar.periods))
        progress.advance()
        earlier, later = _compared(calendar, choices.compared or ())
        change = change_between(scope, calendar, earlier, later, grouping)
    return Insights(
        scope, choices, columns, drivers, calendar, by_period, grouping, by_group, change, groups, mentions, totals
    )


def _grouping(project: Project, scope: Scope, column: str | None) -> Grouping | None:
    if column in project.reviews.group_columns(MOST_GROUPS):
        return grouping_of(project.reviews, scope.numbers, column)
    return None if column == NO_COLUMN else likely_grouping(project.reviews, scope.numbers)


def _compared(calendar: Calendar, days: tuple[date, ...]) -> list[int]:
    periods = enumerate(calendar.periods)
    chosen = [place for place, period in periods if any(period.first <= day <= period.last for day in days)]
    return chosen if len(chosen) == 2 else calendar.latest(2)
