"""Themes in words and charts: those that lead, how one has risen, and its trend."""

import math
from collections.abc import Collection
from dataclasses import replace
from itertools import compress

import numpy as np

from lse_core.insights.charts import Axis, Box, Chart, Finding, Target, scale
from lse_core.insights.periods import Period, worth_drawing
from lse_core.insights.significance import FEW_REVIEWS, FEW_TO_LEAD
from lse_core.insights.themes import CountedTheme, Rise, ThemeFindings
from lse_core.insights.wording import counted_share, figure, named, percent, percent_tick, reviews, value_name
from lse_core.labels.annotations import Sentiment
from lse_core.project.filters import Filter
from lse_core.support.messages import Message

_MOST_PERIODS = 52
_SARCASM_BELOW = 2.5  # stars: praise that comes mostly from bad reviews does not lead


def target_of(counted: CountedTheme) -> Target:
    return Target(Filter(themes=(counted.theme,)), counted.reviews)


def stars(counted: CountedTheme) -> str:
    return "" if math.isnan(counted.mean_rating) else f"{figure(counted.mean_rating)} ★"


def leading(
    findings: ThemeFindings, side: Sentiment, count: int, beside: Collection[CountedTheme] = ()
) -> list[CountedTheme]:
    """Every pinned theme that occurs, and the largest others up to `count`."""
    themes = [each for each in findings.of_side(side) if each.reviews and each not in beside]
    if side == Sentiment.POSITIVE:
        themes = [each for each in themes if each.pinned or not each.mean_rating < _SARCASM_BELOW]
    return themes[: max(count, sum(each.pinned for each in themes))]


def theme_findings(findings: ThemeFindings) -> list[Finding]:
    """What is rising, and the largest complaint."""
    result = [rise_finding(each) for each in findings.rising()[:2]]
    complaints = [each for each in findings.themes if each.theme.side == Sentiment.NEGATIVE and each.reviews]
    enough = complaints and complaints[0].reviews >= FEW_TO_LEAD and findings.reviews >= FEW_REVIEWS
    if enough and complaints[0] not in findings.rising()[:2]:
        largest = complaints[0]
        values: dict[str, object] = {
            "theme": largest.theme.name,
            "share": counted_share(largest.reviews, findings.reviews),
        }
        words = Message("The most common specific complaint is “{theme}”, in {share} of the reviews with text.", values)
        result.append(Finding(words, "negative", target_of(largest)))
    return result


def rise_finding(counted: CountedTheme) -> Finding:
    rise = counted.rise
    assert rise is not None
    earlier = counted_share(rise.earlier_reviews, rise.earlier_size)
    values: dict[str, object] = {
        "theme": counted.theme.name,
        "since": rise.since,
        "until": rise.until,
        "share": counted_share(rise.reviews, round(rise.reviews / rise.share)),
        "before": Message("from {share} before", {"share": earlier})
        if rise.earlier_reviews
        else Message("from none in {size} before", {"size": f"{rise.earlier_size:,}"}),
    }
    if rise.ongoing:
        words = Message("“{theme}” has been rising since {since}: {share} of the reviews with text, {before}.", values)
    else:
        words = Message(
            "“{theme}” spiked from {since} to {until}, to {share} of the reviews with text, {before}. "
            "It has since eased.",
            values,
        )
    if where := rise.concentration:
        values = {
            "rise": words,
            "share": counted_share(where.reviews, rise.reviews),
            "column": where.column,
            "group": value_name(where.value),
            "usual": percent(where.usual_share),
        }
        words = Message(
            "{rise} {share} of them are from {column} “{group}”, which has {usual} of all reviews then.", values
        )
    condition = Filter(themes=(counted.theme,), first_date=rise.since, last_date=rise.until)
    return Finding(words, counted.theme.side.name.lower(), Target(condition, rise.reviews))


def rise_word(rise: Rise) -> Message:
    return Message("↑ Rising") if rise.ongoing else Message("↑ Spiked")


def nothing_rises(findings: ThemeFindings) -> Message:
    return findings.rising_shortage or Message("No theme is rising beyond what chance gives.")


def trend_of(findings: ThemeFindings, counted: CountedTheme) -> list[tuple[Period, int]]:
    """The latest periods, with its reviews in each. One with very few reviews is left out: its share says nothing."""
    if not findings.periods:
        return []
    drawn = worth_drawing(np.array([period.reviews for period in findings.periods]))
    return list(compress(zip(findings.periods, counted.trend.tolist(), strict=True), drawn))[-_MOST_PERIODS:]


def trend_chart(findings: ThemeFindings, counted: CountedTheme) -> Chart | None:
    trend, rise, colour = trend_of(findings, counted), counted.rise, counted.theme.side.name.lower()
    if len(trend) < 2:
        return None
    bars = []
    for place, (period, count) in enumerate(trend):
        share = count / period.reviews
        among = Message("{share} of {reviews}", {"share": percent(share), "reviews": reviews(period.reviews)})
        target = Target(replace(period.condition, themes=(counted.theme,)), count, named(period.name, among))
        outside = rise is not None and (period.last < rise.since or period.first > rise.until)
        bars.append(Box(place - 0.4, place + 0.4, 0, share, colour, target, 0.4 if outside else 1))
    inset = len(trend) // 5  # so that the names of the periods stay inside the chart
    x = Axis(-0.6, len(trend) - 0.4, [(place, trend[place][0].name) for place in (inset, len(trend) - 1 - inset)])
    y = scale(0, max(bar.top for bar in bars), percent_tick)
    y = replace(y, ticks=y.ticks[:: 1 + (len(y.ticks) > 4)])
    return Chart(counted.theme.name, Message("Its share of each period's reviews."), x, y, bars)
