"""Which complaints go with lower ratings."""

from dataclasses import replace
from itertools import islice

import numpy as np

from lse_core.insights.charts import (
    Axis,
    Box,
    Callout,
    Chart,
    Dot,
    Finding,
    Label,
    Line,
    Mark,
    Section,
    Target,
    row_axis,
    scale,
)
from lse_core.insights.drivers import Drivers, can_regress
from lse_core.insights.scope import Scope
from lse_core.insights.significance import FEW_REVIEWS
from lse_core.insights.wording import about, counted_share, figure, listed, named, percent_tick, tick
from lse_core.labels.annotations import Sentiment
from lse_core.support.messages import Message

_MOST_FINDINGS = 3
_MOST_DOTS = 16


def drivers_section(scope: Scope, drivers: Drivers | None) -> Section:
    title = Message("What costs stars")
    if not can_regress(scope.text_ratings):
        return Section(
            title,
            needs=Message(
                "This needs at least {count} reviews with star ratings, not all of them equal.", {"count": FEW_REVIEWS}
            ),
        )
    if drivers is None:
        return Section(
            title,
            needs=Message(
                "Labelling the reviews again, with their ratings hidden. This is done once after each training."
            ),
        )
    cost = drivers.stars_lost * scope.complaints / scope.text_count
    known = sorted(np.flatnonzero(~np.isnan(cost)).tolist(), key=lambda column: -cost[column])
    if not known:
        return Section(title, needs=Message("This needs more rated reviews with and without a complaint."))
    targets = {column: _target(scope, drivers, column) for column in known}
    notes = [Message("These are associations: they do not prove that a complaint causes the lower rating.")]
    if unknown := [aspect.name for column, aspect in enumerate(scope.aspects) if column not in known]:
        notes.append(
            Message("These reviews are too few or too alike to judge: {aspects}.", {"aspects": listed(unknown)})
        )
    if scope.selection.stars or scope.selection.review_sentiments:
        notes.append(Message("The filter chooses reviews by their verdict, which makes every loss look smaller."))
    values: dict[str, object] = {"count": f"{drivers.reviews:,}"}
    notes.append(Message("The stars lost are worked out from the {count} reviews with both text and a rating.", values))
    if len(targets) > _MOST_DOTS:
        notes.append(Message("The points are the {count} aspects that weigh most.", {"count": _MOST_DOTS}))
    charts = [
        _severity(scope, drivers, dict(islice(targets.items(), _MOST_DOTS))),
        _cost(scope, drivers, cost, targets),
    ]
    return Section(title, _findings(scope, drivers, targets), charts, notes=notes)


def _values(scope: Scope, drivers: Drivers, column: int) -> dict[str, object]:
    return {
        "aspect": scope.aspects[column].name,
        "stars": figure(drivers.stars_lost[column]),
        "low": figure(drivers.low[column]),
        "high": figure(drivers.high[column]),
        "share": counted_share(scope.complaints[column], scope.text_count),
    }


def _target(scope: Scope, drivers: Drivers, column: int) -> Target:
    aspect = scope.aspects[column]
    tip = Message("{stars} stars lost ({low} to {high}), in {share} of reviews", _values(scope, drivers, column))
    return Target(about(aspect, Sentiment.NEGATIVE), int(scope.complaints[column]), named(aspect.name, tip))


def _findings(scope: Scope, drivers: Drivers, targets: dict[int, Target]) -> list[Finding]:
    clear = [column for column in targets if drivers.clear[column]]
    if not clear:
        return [Finding(Message("No complaint goes clearly with a lower rating in these reviews."))]
    first = Message(
        "Complaints about “{aspect}” go with the most lost stars overall: {share} of the reviews with text "
        "have one, and they are rated {stars} stars lower than otherwise similar ones.",
        _values(scope, drivers, clear[0]),
    )
    findings = [Finding(first, "negative", targets[clear[0]])]
    for column in clear[1:_MOST_FINDINGS]:
        words = Message(
            "Reviews that complain about “{aspect}”, {share}, are rated {stars} stars lower.",
            _values(scope, drivers, column),
        )
        findings.append(Finding(words, "negative", targets[column]))
    severest = max(clear, key=lambda column: drivers.low[column])
    if severest not in clear[:_MOST_FINDINGS] and drivers.stars_lost[severest] > drivers.stars_lost[clear[0]]:
        words = Message(
            "Complaints about “{aspect}” are rarer, at {share}, but those reviews are rated {stars} stars lower.",
            _values(scope, drivers, severest),
        )
        findings.append(Finding(words, "negative", targets[severest]))
    return findings


def _colour(drivers: Drivers, column: int) -> str:
    return "negative" if drivers.clear[column] else "muted"


def _legend(drivers: Drivers, targets: dict[int, Target]) -> list[tuple[str, Message]]:
    names = {"negative": Message("Clear loss"), "muted": Message("No clear loss")}
    return [] if drivers.clear[list(targets)].all() else list(names.items())


def _severity(scope: Scope, drivers: Drivers, targets: dict[int, Target]) -> Chart:
    shares, columns = scope.complaints / scope.text_count, list(targets)
    x = scale(0, shares[columns].max() * 1.03, percent_tick, Message("Reviews with the complaint"))
    y = scale(min(0, drivers.low[columns].min()), max(0, drivers.high[columns].max()), tick, Message("Stars lost"))
    marks: list[Mark] = []
    for column in columns:
        marks.append(Line([shares[column]] * 2, [drivers.low[column], drivers.high[column]], "outline"))
    for column, target in targets.items():
        colour, hollow = _colour(drivers, column), not drivers.clear[column]
        marks.append(Dot(shares[column], drivers.stars_lost[column], colour, target, 11, hollow))
    marks += [Callout(shares[each], drivers.stars_lost[each], scope.aspects[each].name) for each in columns]
    return Chart(
        Message("How severe, and how common"),
        Message("Higher is more severe, and further right more common. A line shows the likely range (95%)."),
        replace(x, grid=False),
        y,
        marks,
        _legend(drivers, targets),
    )


def _cost(scope: Scope, drivers: Drivers, cost: np.ndarray, targets: dict[int, Target]) -> Chart:
    marks: list[Mark] = []
    for row, (column, target) in enumerate(targets.items()):
        left, right = sorted((0, cost[column]))
        marks.append(Box(left, right, -row - 0.3, -row + 0.3, _colour(drivers, column), target))
        marks.append(Label(right, -row, f"{figure(cost[column])} ★", 1))
    low, high = min(0, np.nanmin(cost)), max(0.01, np.nanmax(cost))
    return Chart(
        Message("Weight on the average rating"),
        Message("The stars lost with a complaint, times the share of reviews that have that complaint."),
        Axis(low, high + (high - low) * 0.35),
        row_axis([scope.aspects[column].name for column in targets]),
        marks,
        _legend(drivers, targets),
        rows=len(targets),
    )
