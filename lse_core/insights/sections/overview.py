"""What is praised and complained about."""

from typing import NamedTuple

import numpy as np

from lse_core.insights.charts import Axis, Box, Chart, Finding, Label, Mark, Section, Target, row_axis
from lse_core.insights.scope import Scope
from lse_core.insights.wording import RATED, about, figure, named, percent, reviews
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
    if scope.rated.any():
        rated = Target(Filter(stars=RATED), int(scope.rated.sum()))
        result.append(Headline(Message("Average rating"), f"{figure(scope.ratings[scope.rated].mean())} ★", rated))
    positive = Target(Filter(review_sentiments=frozenset({Sentiment.POSITIVE})), int((scope.sentiment > 0).sum()))
    every_aspect = frozenset(aspect.id for aspect in scope.aspects)
    complaining = Filter(aspect_ids=every_aspect, sentence_sentiments=frozenset({Sentiment.NEGATIVE}))
    shares = (
        (Message("Positive in tone"), positive),
        (Message("With a complaint"), Target(complaining, int(np.count_nonzero(scope.complained)))),
    )
    return result + [Headline(name, percent(target.count / len(scope)), target) for name, target in shares]


def overview(scope: Scope) -> Section:
    praise = scope.counts(scope.praised)
    order = np.lexsort((-praise, -scope.complaints)).tolist()
    charts = [_praise_and_complaints(scope, praise, order), _aspect_mix(scope, order)]
    return Section(Message("Overview"), _findings(scope, praise), charts)


def _findings(scope: Scope, praise: np.ndarray) -> list[Finding]:
    findings = []
    for side, counts in ((Sentiment.NEGATIVE, scope.complaints), (Sentiment.POSITIVE, praise)):
        if counts.any():
            aspect, count = scope.aspects[counts.argmax()], int(counts.max())
            values: dict[str, object] = {"aspect": aspect.name, "share": percent(count / len(scope))}
            if side is Sentiment.NEGATIVE:
                words = Message("The most common complaint is about {aspect}, in {share} of reviews.", values)
            else:
                words = Message("The most common praise is for {aspect}, in {share} of reviews.", values)
            findings.append(Finding(words, side.name.lower(), Target(about(aspect, side), count)))
    hidden = scope.counts(scope.complained[scope.sentiment > 0])
    if hidden.any():
        aspect, count = scope.aspects[hidden.argmax()], int(hidden.max())
        words = Message(
            "Positive reviews hold complaints too, most often about {aspect} ({share} of them).",
            {"aspect": aspect.name, "share": percent(count / (scope.sentiment > 0).sum())},
        )
        positive = Filter(review_sentiments=frozenset({Sentiment.POSITIVE}))
        findings.append(Finding(words, "muted", Target(about(aspect, Sentiment.NEGATIVE, positive), count)))
    return findings or [Finding(Message("These reviews neither praise nor complain about any aspect."))]


def _praise_and_complaints(scope: Scope, praise: np.ndarray, order: list[int]) -> Chart:
    sides = (
        (Sentiment.NEGATIVE, scope.complaints, Message("Complaints")),
        (Sentiment.POSITIVE, praise, Message("Praise")),
    )
    marks: list[Mark] = []
    for side, counts, name in sides:
        for row, column in enumerate(order):
            aspect, count = scope.aspects[column], int(counts[column])
            tip = named(aspect.name, named(name, percent(count / len(scope))))
            left, right = sorted((0, side * count))
            target = Target(about(aspect, side), count, tip)
            marks.append(Box(left, right, -row - 0.3, -row + 0.3, side.name.lower(), target))
            marks.append(Label(side * count, -row, f"{count:,}", side))
    room = max(scope.complaints.max() + praise.max(), 1) * (_LABEL_ROOM - 1)
    return Chart(
        Message("Praise and complaints"),
        Message("Reviews for each aspect. One review can do both."),
        Axis(-scope.complaints.max() - room, praise.max() + room),
        row_axis([scope.aspects[column].name for column in order]),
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
        mentioned = scope.mentioned[scope.sentiment == side]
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
