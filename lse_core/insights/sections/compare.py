"""Any two sets of reviews, side by side."""

from collections.abc import Sequence

import numpy as np

from lse_core.insights.charts import Axis, Box, Chart, Dot, Finding, Label, Line, Mark, Section, Target, Words, row_axis
from lse_core.insights.cohorts import Cohort, Pair, cohorts_of
from lse_core.insights.comparison import Comparison, Difference, comparison_of
from lse_core.insights.scope import Scope, Subject
from lse_core.insights.sections.cells import MOST_FINDINGS
from lse_core.insights.significance import FEW_REVIEWS
from lse_core.insights.themes import CountedTheme
from lse_core.insights.wording import (
    counted_share,
    counted_stars,
    figure,
    named,
    percent,
    points,
    reviews,
    reviews_with_text,
    said_of,
)
from lse_core.project.project import Project
from lse_core.support.messages import Message, UserError
from lse_core.support.progress import SILENT, Progress

_BAR, _INTERVAL = 0.5, 0.42  # the longest of each, in columns
_ZERO = 2  # the middle of the third column


def compare_section(
    project: Project,
    scope: Scope,
    pair: Pair | None,
    themes: Sequence[CountedTheme],
    most_rows: int = 200,
    progress: Progress = SILENT,
) -> Section:
    """A pair that was kept may no longer be possible, and then the section says why."""
    if pair is None:
        needs = Message("This needs a column that groups the reviews, dates, two imports or two saved views.")
        return Section(Message("Compare"), needs=needs)
    try:
        with project.snapshot():
            cohorts = cohorts_of(project, scope, pair, progress)
    except UserError as error:
        return Section(Message("Compare"), needs=error.message)
    return comparison_section(comparison_of(scope, *cohorts, themes), most_rows)


def comparison_section(comparison: Comparison, most_rows: int = 200) -> Section:
    rating, differences = comparison.rating, comparison.differences
    clear = [each for each in differences if each.clear]
    findings = list(map(_introduction, "AB", (comparison.a, comparison.b), differences[0].sizes))
    findings += [_finding(comparison, rating)] if rating and min(rating.sizes) >= FEW_REVIEWS else []
    findings += [_finding(comparison, each) for each in clear[:MOST_FINDINGS]]
    if len(clear) > MOST_FINDINGS:
        findings.append(Finding(Message("{count} shares differ clearly in all.", {"count": len(clear)})))
    elif min(differences[0].sizes) < FEW_REVIEWS:
        words = Message(
            "Each side needs {count} reviews with text for its shares to be judged.", {"count": FEW_REVIEWS}
        )
        findings.append(Finding(words))
    elif not clear:
        findings.append(Finding(Message("No praise or complaint differs clearly.")))
    notes = [
        Message("Shares are of the reviews with text."),
        Message("Among so many rows some ranges miss zero by chance, so a clear difference needs more than that."),
    ]
    if comparison.shared:
        notes.append(Message("On both sides: {reviews}.", {"reviews": reviews(comparison.shared)}))
    rows = [each for each in differences if any(each.counts)][:most_rows]
    rows[:0] = [rating] if rating else []
    return Section(Message("Compare"), findings, [_table(comparison, rows)] if rows else [], notes=notes)


def _what(difference: Difference) -> Words:
    name, side = difference.name, difference.sentiment
    if difference.kind == "aspect":
        return said_of(Subject(min(difference.condition.aspect_ids), name), side)
    if difference.kind == "theme":
        return (
            Message("“{theme}” (praise)", {"theme": name})
            if side > 0
            else Message("“{theme}” (complaint)", {"theme": name})
        )
    return name


def _figure(difference: Difference, place: int) -> Message:
    if difference.kind == "rating":
        return counted_stars(difference.values[place], difference.sizes[place])
    return counted_share(difference.counts[place], difference.sizes[place])


def _target(comparison: Comparison, difference: Difference, place: int) -> Target:
    cohort = (comparison.a, comparison.b)[place]
    tip = named(cohort.name, named(_what(difference), _figure(difference, place)))
    return Target(difference.reviews_in(cohort), difference.counts[place], tip)


def _colour(difference: Difference) -> str:
    """Whether B is better off than A."""
    return "muted" if not difference.clear else "positive" if difference.gap * difference.sentiment > 0 else "negative"


def _finding(comparison: Comparison, difference: Difference) -> Finding:
    values: dict[str, object] = {"what": _what(difference), "a": _figure(difference, 0), "b": _figure(difference, 1)}
    if not difference.clear:
        words = Message("{what}: no clear difference, at {b} in B and {a} in A.", values)
    elif difference.gap > 0:
        words = Message("{what}: clearly higher in B, at {b} against {a} in A.", values)
    else:
        words = Message("{what}: clearly lower in B, at {b} against {a} in A.", values)
    return Finding(words, _colour(difference), _target(comparison, difference, 1))


def _introduction(letter: str, cohort: Cohort, with_text: int) -> Finding:
    count = int(cohort.inside.sum())
    values: dict[str, object] = {"letter": letter, "name": cohort.name, "reviews": reviews_with_text(count, with_text)}
    return Finding(Message("{letter} is “{name}”: {reviews}.", values), "outline", Target(cohort.condition, count))


def _table(comparison: Comparison, rows: list[Difference]) -> Chart:
    shares = [each for each in rows if each.kind != "rating"]
    longest = np.nanmax([0.01, *(value for each in shares for value in each.values)])
    widest = np.nanmax([0.01, *(abs(edge) for each in shares for edge in (each.low, each.high))])
    marks: list[Mark] = [Line([_ZERO, _ZERO], [0.5 - len(rows) + len(shares), 0.5 - len(rows)], "outline", 1)]
    for row, each in enumerate(rows):
        stars = each.kind == "rating"
        for place, value in enumerate(np.nan_to_num(each.values).tolist()):
            left, length = place - 0.45, _BAR * value / (5 if stars else longest)
            colour, target = "accent" if stars else each.sentiment.name.lower(), _target(comparison, each, place)
            marks.append(Box(left, left + length, -row - 0.25, -row + 0.25, colour, target, 1 if each.clear else 0.4))
            text = f"{figure(value)} ★" if stars else percent(each.values[place])
            marks.append(Label(left + length, -row, text, 1, bold=each.clear))
        if np.isnan(each.low):
            continue
        gap, low, high = (figure(at, "+") if stars else points(at) for at in (each.gap, each.low, each.high))
        arrow = ("▲" if each.gap > 0 else "▼") * each.clear
        words = Message("{gap} ({low} to {high})", {"gap": arrow + gap, "low": low, "high": high})
        marks.append(Label(3.05, -row, words, 0, "text" if each.clear else "muted", each.clear))
        if not stars:
            start, middle, end = (_ZERO + _INTERVAL * at / widest for at in (each.low, each.gap, each.high))
            marks.append(Line([start, end], [-row, -row], _colour(each)))
            marks.append(Dot(middle, -row, _colour(each), None, 8, not each.clear))
    heads = [
        named("A", comparison.a.name),
        named("B", comparison.b.name),
        Message("B less A"),
        Message("Points (95% range)"),
    ]
    return Chart(
        Message("Ratings, praise and complaints, side by side"),
        Message("An arrow marks a clear difference. Those come first, the largest at the top."),
        Axis(-0.5, 3.7, list(zip((0, 1, _ZERO, 3.05), heads, strict=True))),
        row_axis([_what(each) for each in rows]),
        marks,
        rows=len(rows),
        headed=True,
    )
