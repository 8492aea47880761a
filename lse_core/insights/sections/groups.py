"""The values of a column against the aspects, as a heat map."""

from dataclasses import replace

import numpy as np

from lse_core.insights.analysis import Insights
from lse_core.insights.breakdown import RATING
from lse_core.insights.charts import Axis, Box, Chart, Finding, Label, Mark, Section, Target, Words, row_axis
from lse_core.insights.groups import Grouping
from lse_core.insights.sections.cells import CellWriter, written
from lse_core.insights.significance import FEW_REVIEWS
from lse_core.insights.wording import quoted, reviews
from lse_core.labels.annotations import Sentiment
from lse_core.reviews.options import NO_COLUMN
from lse_core.support.messages import Message

_MOST_ASPECTS, _BESIDE_LONG_NAMES = 12, 10
_LONG_NAME = 24
_SMALL_ROWS = 10  # of groups that are too small to judge


def groups_section(insights: Insights, most_rows: int) -> Section:
    title, grouping, counted = Message("Where it differs"), insights.grouping, insights.by_group
    if insights.choices.column == NO_COLUMN:
        return Section(title, needs=Message("The reviews are not grouped. Choose a column under “Group by”."))
    if grouping is None or counted is None:
        return Section(
            title,
            needs=Message(
                "This needs a column that sorts these reviews into groups, such as the branch, or a wider filter."
            ),
        )
    scope, flags, codes = insights.scope, counted.flags(), grouping.named_codes()
    sizes = np.bincount(codes[codes >= 0], minlength=len(grouping.values))
    cells = CellWriter(scope, counted, grouping.names, [grouping.condition(group) for group in range(len(sizes))])
    rows = _rows(grouping, sizes, [group for group, _ in flags], most_rows)
    if not rows:
        return Section(title, needs=Message("The groups have too few reviews to judge."))
    by_complaints = [*np.argsort(-scope.complaints, kind="stable").tolist(), len(scope.aspects)]
    kept = sorted(by_complaints, key=lambda each: (not counted.flagged[:, each].any(), -counted.sums[:, each].sum()))
    most = _BESIDE_LONG_NAMES if any(len(grouping.values[group]) > _LONG_NAME for group in rows) else _MOST_ASPECTS
    measures = [RATING] * bool(scope.rated.any()) + [each for each in by_complaints if each in kept[:most]]
    notes = []
    if nameless := int(np.count_nonzero(codes < 0)):
        values: dict[str, object] = {"column": grouping.column, "reviews": reviews(nameless)}
        notes.append(Message("This leaves out {reviews} with nothing under “{column}”.", values))
    if counted.has_small_groups:
        notes.append(Message("A grey cell has fewer than {count} reviews, and is not judged.", {"count": FEW_REVIEWS}))
    if len(rows) < np.count_nonzero(sizes) or len(kept) > most:
        notes.append(Message("The table shows the groups and aspects that stand out, then the largest."))
    if np.isnan(counted.z).all():
        nothing = Message("The groups have too few reviews to judge.")
    else:
        nothing = Message("No group stands out: the differences are small, or within what chance gives.")
    chart = _heat_map(cells, grouping.column, rows, measures)
    return Section(
        title, cells.findings(flags, list(map(quoted, grouping.names))) or [Finding(nothing)], [chart], notes=notes
    )


def _rows(grouping: Grouping, sizes: np.ndarray, flagged: list[int], most: int) -> list[int]:
    """Those that stand out, then the others by name, and last a few small ones. Of versions, the newest first."""
    largest = [group for group in np.argsort(-sizes, kind="stable").tolist() if sizes[group]]
    shown = max(int(np.count_nonzero(sizes >= FEW_REVIEWS)) + _SMALL_ROWS, 2 * _SMALL_ROWS)
    rows = list(dict.fromkeys(flagged + largest))[: min(most, shown)]
    if grouping.of_versions:
        return sorted(rows, key=lambda group: (sizes[group] < FEW_REVIEWS, -group))
    leading = {group: flagged.index(group) for group in flagged}
    return sorted(rows, key=lambda group: (leading.get(group, len(flagged)), sizes[group] < FEW_REVIEWS, group))


def _heat_map(cells: CellWriter, column: str, rows: list[int], measures: list[int]) -> Chart:
    counted = cells.breakdown
    blanks = cells.scope.text_count < len(cells.scope)
    marks: list[Mark] = []
    for row, group in enumerate(rows):
        condition = replace(cells.conditions[group], sentence_sentiments=frozenset(Sentiment if blanks else ()))
        target = Target(condition, int(counted.sizes[group, 0]), cells.names[group])
        marks += [_box(0, row, "muted", target, 0), Label(0, -row, f"{target.count:,}", colour="muted")]
        for place, measure in enumerate(measures, 1):
            if counted.sizes[group, measure]:
                marks += _cell(cells, group, measure, place, row)
    heads: list[Words] = [Message("With text") if blanks else Message("Reviews")]
    heads += [Message("Rating") if each == RATING else cells.scope.subjects[each].name for each in measures]
    return Chart(
        Message("Rating and complaints by {column}", {"column": column}),
        Message(
            "The share of the reviews with text that complain about each aspect. "
            "Only a framed cell differs beyond chance."
        ),
        Axis(-0.5, len(heads) - 0.5, list(enumerate(heads))),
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
