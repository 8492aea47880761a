"""What changed between two periods."""

import numpy as np

from lse_core.insights.analysis import Insights
from lse_core.insights.breakdown import RATING
from lse_core.insights.change import Change
from lse_core.insights.charts import Axis, Box, Chart, Finding, Label, Line, Mark, Section, Target, Words, row_axis
from lse_core.insights.drivers import Drivers
from lse_core.insights.scope import Scope
from lse_core.insights.sections.cells import MOST_FINDINGS, cell_target, counted_figure, measure_name, written
from lse_core.insights.sections.trends import needs_periods
from lse_core.insights.significance import FEW_REVIEWS
from lse_core.insights.wording import figure, percent, reviews
from lse_core.support.messages import Message


def change_section(insights: Insights) -> Section:
    title, scope, change = Message("What changed"), insights.scope, insights.change
    if change is None:
        return Section(title, needs=needs_periods(insights))
    plain, drivers, column = change.plain, insights.drivers, insights.grouping.column if insights.grouping else ""
    rated, read = plain.sizes[:, [RATING, 0]].min(axis=0)
    findings = [_finding(scope, change, RATING, column)] if rated >= FEW_REVIEWS else []
    if read >= FEW_REVIEWS:
        moved = np.flatnonzero(
            (plain.clear | (change.like_for_like.reveals if change.like_for_like else False))[:RATING]
        )
        # The plain changes, the worse first, and "other" after the aspects.
        order = np.lexsort(
            (-np.abs(plain.gaps[moved]), moved == len(scope.aspects), plain.gaps[moved] < 0, ~plain.clear[moved])
        )
        findings += [_finding(scope, change, measure, column) for measure in moved[order][:MOST_FINDINGS].tolist()]
        if len(moved) > MOST_FINDINGS:
            findings.append(Finding(Message("{count} shares changed clearly in all.", {"count": len(moved)})))
        elif not len(moved):
            findings.append(Finding(Message("No aspect's complaints changed clearly.")))
    charts = [_shares(scope, change)] if read else []
    if min(rated, read) >= FEW_REVIEWS and drivers and not np.isnan(drivers.stars_lost).all():
        charts.insert(0, _stars(scope, change, drivers))
    return Section(title, findings or [Finding(Message("The periods have too few reviews to judge."))], charts)


def _target(scope: Scope, change: Change, measure: int, later: bool = True) -> Target:
    period = change.later if later else change.earlier
    return cell_target(scope, change.plain, (int(later), measure), period.name, period.condition)


def _finding(scope: Scope, change: Change, measure: int, column: str) -> Finding:
    """The plain comparison; and after it the one group by group, where that concludes otherwise."""
    plain, alike = change.plain, change.like_for_like
    before, after = (counted_figure(plain.sums[at, measure], plain.sizes[at, measure], measure) for at in (0, 1))
    values: dict[str, object] = {"earlier": change.earlier.phrase, "later": change.later.phrase}
    values |= {"what": measure_name(scope, measure), "before": before, "after": after}
    gap = plain.gaps[measure] * plain.clear[measure]
    if gap > 0:
        words = Message("{what} rose from {before} in {earlier} to {after} in {later}.", values)
    elif gap < 0:
        words = Message("{what} fell from {before} in {earlier} to {after} in {later}.", values)
    else:
        words = Message("{what}: {before} in {earlier} and {after} in {later}, which is no clear change.", values)
    if alike and (alike.explains[measure] or alike.reveals[measure]):
        before, after = (
            Message("{value} ({reviews})", {"value": written(mean, measure), "reviews": reviews(size)})
            for mean, size in zip(alike.means[:, measure], alike.sizes[:, measure], strict=True)
        )
        values = {"plain": words, "column": column, "before": before, "after": after}
        if alike.explains[measure]:
            words = Message(
                "{plain} That is mostly a different mix by {column}: at the same mix, it is {before} and then {after}.",
                values,
            )
        else:
            gap = alike.means[1, measure] - alike.means[0, measure]
            words = Message(
                "{plain} But a different mix by {column} hides a clear change: at the same mix, it goes from {before} "
                "to {after}.",
                values,
            )
    colour = "muted" if not gap else "negative" if (gap < 0) == (measure == RATING) else "positive"
    return Finding(words, colour, _target(scope, change, measure))


def _stars(scope: Scope, change: Change, drivers: Drivers) -> Chart:
    by_aspect, rated, plain = change.stars_by_aspect(drivers), _target(scope, change, RATING), change.plain
    parts: list[tuple[Words, float, bool, Target]] = [
        (
            scope.aspects[each].name,
            by_aspect[each],
            plain.clear[each] & drivers.clear[each],
            _target(scope, change, each),
        )
        for each in np.argsort(by_aspect, kind="stable").tolist()
        if round(by_aspect[each], 2)
    ]
    parts.append((Message("Other reasons"), plain.gaps[RATING] - sum(stars for _, stars, *_ in parts), False, rated))
    parts.append((Message("Whole change"), plain.gaps[RATING], plain.clear[RATING], rated))
    marks: list[Mark] = [Line([0, 0], [0.5, 0.5 - len(parts)], "outline", 1)]
    for row, (_, stars, flagged, target) in enumerate(parts):
        colour = ("negative" if stars < 0 else "positive") if flagged else "muted"
        marks.append(Box(min(stars, 0), max(stars, 0), -row - 0.3, -row + 0.3, colour, target, 1 if flagged else 0.45))
        marks.append(Label(stars, -row, figure(stars, "+"), -1 if stars < 0 else 1, bold=row == len(parts) - 1))
    values = [stars for _, stars, _, _ in parts]
    low, high = min(*values, -0.05), max(*values, 0.05)
    room = (high - low) * 0.35
    return Chart(
        Message("The change in rating, split up"),
        Message("Stars that go with more or fewer complaints on each aspect. A grey bar is not a clear change."),
        Axis(low - room, high + room),
        row_axis([name for name, *_ in parts]),
        marks,
        rows=len(parts),
    )


def _shares(scope: Scope, change: Change) -> Chart:
    shares, gaps, clear = change.plain.means[:, :RATING], change.plain.gaps[:RATING], change.plain.clear[:RATING]
    order = np.lexsort((-np.abs(gaps), np.arange(len(gaps)) == len(scope.aspects), ~clear)).tolist()
    marks: list[Mark] = []
    for row, measure in enumerate(order):
        for later, colour in ((False, "outline"), (True, "accent")):
            share, y = shares[int(later), measure], -row + (-0.2 if later else 0.2)
            marks.append(Box(0, share, y - 0.17, y + 0.17, colour, _target(scope, change, measure, later)))
            arrow = (" ▲" if gaps[measure] > 0 else " ▼") if later and clear[measure] else ""
            marks.append(Label(share, y, percent(share) + arrow, 1, bold=bool(arrow)))
    return Chart(
        Message("Complaints, before and after"),
        Message("The share of the reviews with text. An arrow marks a clear change."),
        Axis(0, max(shares.max(), 0.01) * 1.3),
        row_axis([scope.subjects[measure].name for measure in order]),
        marks,
        [("outline", change.earlier.name), ("accent", change.later.name)],
        rows=len(order),
    )
