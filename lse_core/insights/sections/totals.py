"""The corrected shares, and how far the labels were checked, in words and as a chart."""

from lse_core.evaluation.corrected_shares import CorrectedShare
from lse_core.insights.charts import Axis, Box, Chart, Dot, Label, Line, Mark, Target, row_axis
from lse_core.insights.scope import OTHER
from lse_core.insights.sections.voices import side_names
from lse_core.insights.totals import FEWEST_REVIEWS, CorrectedTotals, Total
from lse_core.insights.wording import about, named, percent
from lse_core.support.messages import Message

_LABEL_ROOM = 2.4  # beyond the longest bar


def with_interval(corrected: CorrectedShare) -> Message:
    share, low, high = map(percent, corrected[:3])
    return Message("{share} ({low}–{high})", {"share": share, "low": low.removesuffix("%"), "high": high})


def by_complaints(totals: CorrectedTotals) -> list[tuple[Total, Total]]:
    """Each aspect's complaints and praise, the most complained about first, and "other" last.

    By the counts, as a small check would order its shares by chance.
    """
    pairs = zip(totals.totals[::2], totals.totals[1::2], strict=True)
    return sorted(pairs, key=lambda pair: (pair[0].aspect == OTHER, -pair[0].count))


def next_step(totals: CorrectedTotals) -> Message:
    """What labelling more would bring."""
    if totals.gaps:
        return Message(
            "Reviews were imported after the accuracy check. Label about {count} more, and it covers those too.",
            {"count": f"{totals.gaps:,}"},
        )
    if not totals.totals:
        return Message(
            "Shares are counted from the labels, and some labels are wrong. An accuracy check of {count} or more "
            "reviews corrects the shares, and gives their intervals.",
            {"count": FEWEST_REVIEWS},
        )
    if not (more := totals.widest.corrected.more_to_halve):
        return Message("Every review has been checked.")
    rounded = min(int(float(f"{more:.2g}")), totals.reviews - totals.checked)
    return Message("Checking about {count} more reviews would halve the widest interval.", {"count": f"{rounded:,}"})


def totals_chart(totals: CorrectedTotals) -> Chart:
    pairs = by_complaints(totals)
    marks: list[Mark] = []
    longest = 0.01
    for row, pair in enumerate(pairs):
        for aspect, side, count, corrected in pair:
            y, counted = -row - 0.22 * side, count / totals.reviews
            values = {"count": f"{count:,}", "corrected": with_interval(corrected), "share": percent(counted)}
            tip = Message("{share} by the labels, {corrected} once corrected", values)
            target = Target(about(aspect, side), count, named(aspect.name, named(side_names()[side], tip)))
            end = max(counted, corrected.high)
            marks += [
                Box(0, counted, y - 0.18, y + 0.18, side.name.lower(), target, 0.55),
                Line([corrected.low, corrected.high], [y, y], "text", 1.5),
                Dot(corrected.share, y, "text", size=6),
                Label(end, y, Message("{count} · {corrected}", values), 1),
            ]
            longest = max(longest, end)
    return Chart(
        Message("Praise and complaints"),
        Message(
            "Bars count the reviews by their labels. Dots are the shares corrected by {count} reviews checked blind, "
            "with 95% intervals.",
            {"count": f"{totals.checked:,}"},
        ),
        Axis(0, longest * _LABEL_ROOM),
        row_axis([complaints.aspect.name for complaints, _ in pairs]),
        marks,
        [(side.name.lower(), name) for side, name in side_names().items()],
        rows=len(pairs),
    )
