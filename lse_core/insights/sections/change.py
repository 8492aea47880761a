"""What changed between two periods."""

from dataclasses import replace

import numpy as np

from lse_core.insights.analysis import Insights
from lse_core.insights.breakdown import RATING
from lse_core.insights.change import Change
from lse_core.insights.charts import Axis, Box, Chart, Finding, Label, Line, Mark, Section, Target, Words, row_axis
from lse_core.insights.drivers import Drivers
from lse_core.insights.scope import Scope
from lse_core.insights.sections.cells import MOST_FINDINGS, written
from lse_core.insights.sections.trends import needs_periods
from lse_core.insights.significance import FEW_REVIEWS
from lse_core.insights.wording import RATED, about, figure, named, percent
from lse_core.labels.annotations import Sentiment
from lse_core.support.messages import Message

_NOTABLE_MIX = 0.03  # stars


def change_section(insights: Insights) -> Section:
    title, scope, change = Message("What changed"), insights.scope, insights.change
    if change is None:
        return Section(title, needs=needs_periods(insights))
    column = insights.grouping.column if insights.grouping else None
    order = np.argsort(-change.within[:RATING], kind="stable").tolist()
    charts, notes = [_shares(scope, change, order)], []
    if change.totals.sizes[:, RATING].all() and insights.drivers and not np.isnan(insights.drivers.stars_lost).all():
        charts.insert(0, _stars(scope, change, insights.drivers, column))
    if column:
        notes.append(
            Message(
                "Each {column} is compared with itself, so a different mix of reviews is not taken for a change.",
                {"column": column},
            )
        )
    return Section(title, _findings(scope, change, column), charts, notes=notes)


def _target(scope: Scope, change: Change, measure: int, later: bool = True) -> Target:
    period, cell = change.later if later else change.earlier, (int(later), measure)
    if measure == RATING:
        return Target(replace(period.condition, stars=RATED), int(change.totals.sizes[cell]), period.name)
    aspect = scope.aspects[measure]
    tip = named(period.name, Message("Complaints about {aspect}", {"aspect": aspect.name}))
    return Target(about(aspect, Sentiment.NEGATIVE, period.condition), int(change.totals.sums[cell]), tip)


def _values(change: Change, measure: int) -> dict[str, object]:
    before, after = (written(value, measure) for value in change.totals.means[:, measure])
    return {"earlier": change.earlier.name, "later": change.later.name, "before": before, "after": after}


def _findings(scope: Scope, change: Change, column: str | None) -> list[Finding]:
    if change.totals.sizes[:, 0].min() < FEW_REVIEWS:
        return [Finding(Message("The periods have too few reviews to judge."))]
    findings = _rating_findings(scope, change, column) if change.totals.sizes[:, RATING].min() >= FEW_REVIEWS else []
    moved = sorted(np.flatnonzero(change.flagged[:RATING]).tolist(), key=lambda each: -abs(change.within[each]))
    for measure in moved[:MOST_FINDINGS]:
        within = change.within[measure]
        values = _values(change, measure) | {"aspect": scope.aspects[measure].name}
        if within * change.whole[measure] <= 0:
            words = Message(
                "Like for like, complaints about {aspect} moved by {points} points; the mix of reviews hides it.",
                values | {"points": f"{within * 100:+.1f}"},
            )
        elif within > 0:
            words = Message(
                "Complaints about {aspect} rose from {before} of reviews in {earlier} to {after} in {later}.", values
            )
        else:
            words = Message(
                "Complaints about {aspect} fell from {before} of reviews in {earlier} to {after} in {later}.", values
            )
        findings.append(Finding(words, "negative" if within > 0 else "positive", _target(scope, change, measure)))
    if not moved:
        findings.append(Finding(Message("No aspect's complaints changed clearly.")))
    return findings


def _rating_findings(scope: Scope, change: Change, column: str | None) -> list[Finding]:
    values, target = _values(change, RATING), _target(scope, change, RATING)
    if not change.rating_flagged:
        words = Message("The average rating was {before} in {earlier} and {after} in {later}: no clear change.", values)
        findings = [Finding(words, "muted", target)]
    elif change.whole[RATING] < 0:
        words = Message("The average rating fell from {before} in {earlier} to {after} in {later}.", values)
        findings = [Finding(words, "negative", target)]
    else:
        words = Message("The average rating rose from {before} in {earlier} to {after} in {later}.", values)
        findings = [Finding(words, "positive", target)]
    if column and (change.rating_flagged or change.flagged[RATING]) and abs(change.mix[RATING]) >= _NOTABLE_MIX:
        words = Message(
            "A different mix of reviews by {column} accounts for {mix} stars. Like for like, the change is {within}.",
            {"column": column, "mix": figure(change.mix[RATING], "+"), "within": figure(change.within[RATING], "+")},
        )
        findings.append(Finding(words))
    return findings


def _stars(scope: Scope, change: Change, drivers: Drivers, column: str | None) -> Chart:
    by_aspect, rated = change.stars_by_aspect(drivers), _target(scope, change, RATING)
    parts: list[tuple[Words, float, bool | None, Target]] = [
        (scope.aspects[each].name, by_aspect[each], change.flagged[each], _target(scope, change, each))
        for each in np.argsort(by_aspect, kind="stable").tolist()
    ]
    parts.append((Message("Other reasons"), change.within[RATING] - by_aspect.sum(), None, rated))
    if column:
        parts.append((Message("Mix by {column}", {"column": column}), change.mix[RATING], None, rated))
    parts.append((Message("Whole change"), change.whole[RATING], change.rating_flagged, rated))
    marks: list[Mark] = [Line([0, 0], [0.5, 0.5 - len(parts)], "outline", 1)]
    for row, (_, stars, flagged, target) in enumerate(parts):
        quiet = "accent" if flagged is None else "muted"
        colour = ("negative" if stars < 0 else "positive") if flagged else quiet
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


def _shares(scope: Scope, change: Change, order: list[int]) -> Chart:
    shares = change.totals.means[:, :RATING]
    marks: list[Mark] = []
    for row, measure in enumerate(order):
        for later, colour in ((False, "outline"), (True, "accent")):
            share, y = shares[int(later), measure], -row + (-0.2 if later else 0.2)
            marks.append(Box(0, share, y - 0.17, y + 0.17, colour, _target(scope, change, measure, later)))
            marks.append(Label(share, y, percent(share), 1, bold=later and bool(change.flagged[measure])))
    return Chart(
        Message("Complaints, before and after"),
        Message("The share of reviews that complain about each aspect."),
        Axis(0, max(shares.max(), 0.01) * 1.3),
        row_axis([scope.aspects[measure].name for measure in order]),
        marks,
        [("outline", change.earlier.name), ("accent", change.later.name)],
        rows=len(order),
    )
