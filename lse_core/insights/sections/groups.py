"""The values of a column against the aspects, as a heat map."""

import numpy as np

from lse_core.insights.analysis import Insights
from lse_core.insights.breakdown import RATING
from lse_core.insights.charts import Axis, Box, Chart, Finding, Label, Mark, Section, Target, Words, row_axis
from lse_core.insights.sections.cells import CellWriter, written
from lse_core.insights.significance import FEW_REVIEWS
from lse_core.insights.wording import value_name
from lse_core.support.messages import Message

_MOST_ASPECTS = 12


def groups_section(insights: Insights, most_rows: int) -> Section:
    title, grouping, counted = Message("Where it differs"), insights.grouping, insights.by_group
    if grouping is None or counted is None:
        return Section(
            title,
            needs=Message("This needs a column that sorts the reviews into groups, such as the branch or the product."),
        )
    groups, scope, flags = range(len(grouping.values)), insights.scope, counted.flags()
    names = [value_name(value) for value in grouping.values]
    cells = CellWriter(scope, counted, names, [grouping.condition(group) for group in groups])
    largest = sorted(groups, key=lambda group: -counted.sizes[group, 0])[:most_rows]
    by_name = sorted(largest, key=lambda group: (counted.sizes[group, 0] < FEW_REVIEWS, grouping.values[group]))
    rows = list(dict.fromkeys([group for group, _ in flags] + by_name))[:most_rows]
    by_complaints = np.argsort(-scope.complaints, kind="stable").tolist()
    kept = sorted(by_complaints, key=lambda column: not counted.flagged[:, column].any())[:_MOST_ASPECTS]
    measures = [RATING] * bool(scope.rated.any()) + [column for column in by_complaints if column in kept]
    notes = []
    if counted.has_small_groups:
        notes.append(Message("A grey cell has fewer than {count} reviews, and is not judged.", {"count": FEW_REVIEWS}))
    if len(rows) < len(groups) or len(kept) < len(scope.aspects):
        notes.append(Message("The table shows the groups and aspects that stand out, then the largest."))
    if np.isnan(counted.z).all():
        nothing = Message("The groups have too few reviews to judge.")
    else:
        nothing = Message("No group stands out: the differences are small, or within what chance gives.")
    chart = _heat_map(cells, grouping.column, rows, measures)
    return Section(title, cells.findings(flags) or [Finding(nothing)], [chart], notes=notes)


def _heat_map(cells: CellWriter, column: str, rows: list[int], measures: list[int]) -> Chart:
    counted = cells.breakdown
    marks: list[Mark] = []
    for row, group in enumerate(rows):
        size = int(counted.sizes[group, 0])
        everything = Target(cells.conditions[group], size, cells.names[group])
        marks += [_box(0, row, "muted", everything, 0), Label(0, -row, f"{size:,}", colour="muted")]
        for place, measure in enumerate(measures, 1):
            if counted.sizes[group, measure]:
                marks += _cell(cells, group, measure, place, row)
    heads: list[Words] = [Message("Rating") if each == RATING else cells.scope.aspects[each].name for each in measures]
    return Chart(
        Message("Rating and complaints by {column}", {"column": column}),
        Message("The share of reviews that complain about each aspect. Only a framed cell differs beyond chance."),
        Axis(-0.5, len(measures) + 0.5, list(enumerate([Message("Reviews"), *heads]))),
        row_axis([cells.names[group] for group in rows]),
        marks,
        cells.legend(measures),
        rows=len(rows),
        headed=True,
    )


def _cell(cells: CellWriter, group: int, measure: int, place: int, row: int) -> list[Mark]:
    counted, target = cells.breakdown, cells.target(group, measure)
    value, usual = counted.means[group, measure], counted.overall[measure]
    text = written(value, measure)
    if counted.sizes[group, measure] < FEW_REVIEWS:
        return [_box(place, row, "muted", target, 0.05), Label(place, -row, text, colour="muted")]
    colour = "negative" if (value < usual) == (measure == RATING) else "positive"
    strength = min(abs(value - usual) / (0.8 if measure == RATING else max(usual, 0.05)), 1)
    if not counted.flagged[group, measure]:
        return [_box(place, row, colour, target, 0.02 + 0.2 * strength), Label(place, -row, text)]
    arrow = "▲" if value > usual else "▼"
    return [_box(place, row, colour, target, 0.24 + 0.2 * strength, True), Label(place, -row, arrow + text, bold=True)]


def _box(place: int, row: int, colour: str, target: Target, opacity: float, outlined: bool = False) -> Box:
    return Box(place - 0.48, place + 0.48, -row - 0.45, -row + 0.45, colour, target, opacity, outlined)
