"""All that is counted for one filter. It needs numpy alone, so the window runs it on a thread."""

from dataclasses import dataclass
from datetime import date

from lse_core.insights.breakdown import Breakdown, break_down
from lse_core.insights.change import Change, compare
from lse_core.insights.drivers import Drivers, drivers_of
from lse_core.insights.groups import MOST_GROUPS, Grouping, grouping_of, likely_grouping
from lse_core.insights.periods import Calendar, Grain, calendar_of
from lse_core.insights.scope import Scope, read_scope
from lse_core.project.filters import Filter
from lse_core.project.project import Project
from lse_core.support.progress import SILENT, Progress


@dataclass(frozen=True)
class Choices:
    """What is left `None` is chosen from the data."""

    grain: Grain | None = None
    column: str | None = None  # to group by
    compared: tuple[date, date] | None = None  # a day in each of two periods


@dataclass(frozen=True)
class Insights:
    """A part is `None` where the reviews lack what it needs."""

    scope: Scope
    columns: list[str]  # that could be grouped by
    drivers: Drivers | None  # also `None` until the run's out-of-fold labels are saved
    calendar: Calendar | None
    by_period: Breakdown | None
    grouping: Grouping | None
    by_group: Breakdown | None
    change: Change | None


def analyse(project: Project, selection: Filter, choices: Choices, progress: Progress = SILENT) -> Insights:
    with project.snapshot():
        scope = read_scope(project, selection, progress)
        progress.stage("Counting")
        out_of_fold = project.out_of_fold.complaints()
        columns = project.reviews.group_columns(MOST_GROUPS)
        if choices.column in columns:
            grouping: Grouping | None = grouping_of(project.reviews, scope.numbers, choices.column)
        else:
            grouping = likely_grouping(project.reviews, scope.numbers)
    progress.advance()
    drivers = drivers_of(scope, *out_of_fold) if out_of_fold else None
    progress.advance()
    by_group = break_down(scope, grouping.codes, len(grouping.values)) if grouping else None
    calendar = calendar_of(scope.dates, choices.grain)
    by_period = change = None
    if calendar and len(calendar.periods) > 1:
        by_period = break_down(scope, calendar.codes, len(calendar.periods))
        progress.advance()
        earlier, later = _compared(calendar, choices.compared or ())
        change = compare(scope, calendar, earlier, later, grouping)
    return Insights(scope, columns, drivers, calendar, by_period, grouping, by_group, change)


def _compared(calendar: Calendar, days: tuple[date, ...]) -> list[int]:
    periods = enumerate(calendar.periods)
    chosen = [place for place, period in periods if any(period.first <= day <= period.last for day in days)]
    return chosen if len(chosen) == 2 else calendar.latest(2)
