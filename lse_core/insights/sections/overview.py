"""What is praised and complained about."""

from dataclasses import replace
from functools import reduce
from typing import NamedTuple

import numpy as np

from lse_core.insights.charts import Axis, Box, Chart, Finding, Label, Mark, Section, Target, row_axis
from lse_core.insights.scope import OTHER, Scope
from lse_core.insights.significance import FEW_REVIEWS, FEW_TO_LEAD
from lse_core.insights.wording import RATED, WITH_TEXT, about, counted_share, figure, named, percent, reviews
from lse_core.labels.annotations import Sentiment
from lse_core.project.filters import Filter
from lse_core.support.messages import Message

_LABEL_ROOM = 1.3  # beyond the longest bar


class Headline(NamedTuple):
    name: Message
    figure: str
    target: Target


def headlines(scope: Scope) -> list[Headline]:
    result = [Headline(Message("Reviews"), f"{len(scope):,}", Target(Filter(), len(scope)))]
    if scope.text_count < len(scope):
        result.append(Headline(Message("With text"), f"{scope.text_count:,}", Target(WITH_TEXT, scope.text_count)))
    if scope.rated.any():
        rated = Target(Filter(stars=RATED), int(scope.rated.sum()))
        result.append(Headline(Message("Average rating"), f"{figure(scope.ratings[scope.rated].mean())} ★", rated))
    if nps := scope.nps:
        name = Message("NPS ({count} answers)", {"count": f"{nps.answers:,}"})
        result.append(Headline(name, _signed(nps.score), Target(nps.answered, nps.answers)))
    complaining = reduce(np.logical_or, scope.saying(Sentiment.NEGATIVE))
    every_subject = frozenset(each.id for each in scope.subjects)
    shares = (
        (Message("Positive in tone"), _positive(scope), scope.with_text & (scope.sentiment > 0)),
        (Message("With a complaint"), replace(about(OTHER, Sentiment.NEGATIVE), aspect_ids=every_subject), complaining),
    )
    for name, condition, inside in shares if scope.text_count else ():
        count = int(inside.sum())
        result.append(Headline(name, percent(scope.share(count)), Target(condition, count)))
    return result


def _signed(points: float) -> str:
    return f"{round(points):+d}".replace("-", "−") if round(points) else "0"


def _nps_findings(scope: Scope) -> list[Finding]:
    if not (nps := scope.nps) or nps.answers < FEW_REVIEWS:
        return []
    low, high = nps.interval
    values: dict[str, object] = {"score": _signed(nps.score), "low": _signed(low), "high": _signed(high)}
    values |= {name: f"{getattr(nps, name):,}" for name in ("answers", "promoters", "detractors")}
    words = Message(
        "The net promoter score is {score}, likely {low} to {high}: of {answers} answers, {promoters} gave 9 or 10, "
        "and {detractors} gave 0 to 6.",
        values,
    )
    return [Finding(words, "muted", Target(nps.detracting, nps.detractors))]


def _positive(scope: Scope) -> Filter:
    blank = (scope.sentiment[~scope.with_text] > 0).any()
    return replace(WITH_TEXT if blank else Filter(), review_sentiments=frozenset({Sentiment.POSITIVE}))


def overview(scope: Scope) -> Section:
    complaints, praise = (
        np.array([np.count_nonzero(has) for has in scope.saying(side)])
        for side in (Sentiment.NEGATIVE, Sentiment.POSITIVE)
    )
    order = np.lexsort((-praise[:-1], -complaints[:-1])).tolist()
    charts = [_praise_and_complaints(scope, complaints, praise, [*order, len(order)]), _aspect_mix(scope, order)]
    notes = []
    if scope.text_count < len(scope):
        values: dict[str, object] = {"count": f"{scope.text_count:,}", "blank": f"{len(scope) - scope.text_count:,}"}
        notes.append(
            Message(
                "Shares are of the {count} reviews with text. The other {blank} count for the rating alone.", values
            )
        )
    return Section(
        Message("Overview"), _findings(scope, complaints, praise) + _nps_findings(scope), charts, notes=notes
    )


def _findings(scope: Scope, complaints: np.ndarray, praise: np.ndarray) -> list[Finding]:
    if scope.text_count < FEW_REVIEWS:
        return [Finding(Message("Findings need at least {count} reviews with text.", {"count": FEW_REVIEWS}))]
    findings = []
    for side, counts in ((Sentiment.NEGATIVE, complaints[:-1]), (Sentiment.POSITIVE, praise[:-1])):
        if (count := int(counts.max())) >= FEW_TO_LEAD:
            aspect = scope.aspects[counts.argmax()]
            values: dict[str, object] = {"aspect": aspect.name, "share": counted_share(count, scope.text_count)}
            if side is Sentiment.NEGATIVE:
                words = Message(
                    "The most criticised aspect is “{aspect}”, in {share} of the reviews with text.", values
                )
            else:
                words = Message("The most praised aspect is “{aspect}”, in {share} of the reviews with text.", values)
            findings.append(Finding(words, side.name.lower(), Target(about(aspect, side), count)))
    if (count := int(complaints[-1])) >= FEW_TO_LEAD:
        words = Message(
            "{share} of the reviews with text make a complaint that falls under no aspect.",
            {"share": counted_share(count, scope.text_count)},
        )
        findings.append(Finding(words, "muted", Target(about(OTHER, Sentiment.NEGATIVE), count)))
    positive = scope.with_text & (scope.sentiment > 0)
    hidden = scope.counts(scope.complained[positive])
    if (count := int(hidden.max())) >= FEW_TO_LEAD and positive.sum() >= FEW_REVIEWS:
        aspect = scope.aspects[hidden.argmax()]
        words = Message(
            "Positive reviews hold complaints too, most often about “{aspect}”: {share}.",
            {"aspect": aspect.name, "share": counted_share(count, positive.sum())},
        )
        findings.append(Finding(words, "muted", Target(about(aspect, Sentiment.NEGATIVE, _positive(scope)), count)))
    return findings or [Finding(Message("Too few of these reviews praise or complain about any one aspect."))]


def _praise_and_complaints(scope: Scope, complaints: np.ndarray, praise: np.ndarray, order: list[int]) -> Chart:
    sides = (
        (Sentiment.NEGATIVE, complaints, Message("Complaints")),
        (Sentiment.POSITIVE, praise, Message("Praise")),
    )
    marks: list[Mark] = []
    for side, counts, name in sides:
        for row, column in enumerate(order):
            aspect, count = scope.subjects[column], int(counts[column])
            tip = named(aspect.name, named(name, counted_share(count, scope.text_count)))
            left, right = sorted((0, side * count))
            target = Target(about(aspect, side), count, tip)
            marks.append(Box(left, right, -row - 0.3, -row + 0.3, side.name.lower(), target))
            marks.append(Label(side * count, -row, f"{count:,}", side))
    room = max(complaints.max() + praise.max(), 1) * (_LABEL_ROOM - 1)
    return Chart(
        Message("Praise and complaints"),
        Message("Reviews for each aspect. One review can do both."),
        Axis(-complaints.max() - room, praise.max() + room),
        row_axis([scope.subjects[column].name for column in order]),
        marks,
        [(side.name.lower(), name) for side, _, name in sides],
        rows=len(order),
    )


def _aspect_mix(scope: Scope, order: list[int]) -> Chart:
    """Figure 2 of Fang et al."""
    sides = ((Sentiment.NEGATIVE, Message("Negative reviews")), (Sentiment.POSITIVE, Message("Positive reviews")))
    marks: list[Mark] = []
    longest = 0.01
    for side, name in sides:
        mentioned = scope.mentioned[scope.with_text & (scope.sentiment == side)]
        counts = scope.counts(mentioned)
        for row, column in enumerate(order if len(mentioned) else ()):
            aspect, count = scope.aspects[column], int(counts[column])
            share, y = count / len(mentioned), -row - 0.2 * side
            condition = Filter(aspect_ids=frozenset({aspect.id}), review_sentiments=frozenset({side}))
            among = Message("{share} of {reviews}", {"share": percent(share), "reviews": reviews(len(mentioned))})
            target = Target(condition, count, named(aspect.name, named(name, among)))
            marks += [Box(0, share, y - 0.17, y + 0.17, side.name.lower(), target), Label(share, y, percent(share), 1)]
            longest = max(longest, share)
    return Chart(
        Message("What each side talks about"),
        Message("The share of its reviews that mention each aspect."),
        Axis(0, longest * _LABEL_ROOM),
        row_axis([scope.aspects[column].name for column in order]),
        marks,
        [(side.name.lower(), name) for side, name in sides],
        rows=len(order),
    )
