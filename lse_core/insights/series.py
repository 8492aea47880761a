"""The lines that the analyst adds to Trends: a group, a theme or a search."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from lse_core.insights.breakdown import Totals, totals
from lse_core.insights.charts import Words
from lse_core.insights.groups import grouping_of
from lse_core.insights.periods import Calendar
from lse_core.insights.scope import Scope
from lse_core.insights.wording import value_name
from lse_core.project.filters import Filter
from lse_core.project.project import Project
from lse_core.support.messages import Message
from lse_core.support.progress import Progress

MOST_LINES = 6


class GroupSeries(NamedTuple):
    name: Words
    condition: Filter
    totals: Totals  # (periods, measures)


class MentionSeries(NamedTuple):
    name: Words
    condition: Filter
    counts: np.ndarray  # (periods,) its reviews


def line_name(line: Filter) -> Words:
    if line.columns:
        return value_name(min(line.columns[0][1]))
    return line.themes[0].name if line.themes else Message("Search for “{text}”", {"text": line.search})


def group_series(project: Project, scope: Scope, calendar: Calendar, lines: Sequence[Filter]) -> list[GroupSeries]:
    """Of the lines that name a value of a column, where the scope has it."""
    series = []
    for line in (each for each in lines if each.columns):
        column, (value,) = line.columns[0]
        grouping = grouping_of(project.reviews, scope.numbers, column)
        if value in grouping.values:
            group = grouping.values.index(value)
            counted = totals(scope, np.where(grouping.codes == group, calendar.codes, -1), len(calendar.periods))
            series.append(GroupSeries(line_name(line), line, counted))
    return series


def mention_series(
    project: Project, scope: Scope, calendar: Calendar, lines: Sequence[Filter], progress: Progress
) -> list[MentionSeries]:
    """Of the lines that are a theme or a search."""
    series = []
    for line in (each for each in lines if not each.columns):
        codes = calendar.codes[np.isin(scope.numbers, project.select(scope.narrowed(line), progress))]
        counts = np.bincount(codes[codes >= 0], minlength=len(calendar.periods))
        series.append(MentionSeries(line_name(line), line, counts))
    return series
