"""Figures and conditions in words."""

from collections.abc import Sequence
from dataclasses import replace

from lse_core.insights.charts import Words
from lse_core.insights.scope import OTHER, Subject
from lse_core.labels.annotations import Sentiment
from lse_core.lexicon.aspects import Aspect
from lse_core.project.filters import NO_ASPECT, Filter, View
from lse_core.support.messages import Message

RATED = frozenset(range(1, 6))
WITH_TEXT = Filter(sentence_sentiments=frozenset(Sentiment))


def percent(share: float) -> str:
    if share != share:
        return "–"
    return "<0.1%" if 0 < share < 0.0005 else f"{share:.1%}" if 0 < share < 0.0995 else f"{share:.0%}"


def counted_share(count: float, size: float) -> Message:
    """A share with the reviews that it rests on."""
    values: dict[str, object] = {"count": f"{count:,.0f}", "size": f"{size:,.0f}"}
    return Message("{share} ({count} of {size})", values | {"share": percent(count / max(size, 1))})


def counted_stars(mean: float, size: float) -> Message:
    return Message("{value} ({reviews})", {"value": figure(mean), "reviews": reviews(size)})


def points(gap: float) -> str:
    """A difference of two shares, in percentage points."""
    return f"{gap * 100:+.1f}".replace("-", "−") if round(gap, 3) else "0.0"


def percent_tick(share: float) -> str:
    return f"{share * 100:g}%"


def figure(value: float, sign: str = "") -> str:
    """Two decimals, with a true minus sign; `sign="+"` also marks a positive one."""
    return f"{value:{sign}.2f}".replace("-", "−") if round(value, 2) else "0.00"


def tick(value: float) -> str:
    return f"{value:g}".replace("-", "−")


def reviews(count: float) -> Message:
    return Message("1 review") if count == 1 else Message("{count} reviews", {"count": f"{count:,.0f}"})


def reviews_with_text(count: int, with_text: int) -> Message:
    values: dict[str, object] = {"reviews": reviews(count), "count": f"{with_text:,}"}
    return Message("{reviews}, {count} with text", values) if with_text < count else reviews(count)


def value_name(value: str) -> Words:
    return " ".join(value.split()) or Message("(empty)")


def quoted(name: Words) -> Message:
    return Message("“{name}”", {"name": name})


def named(name: Words, detail: Words) -> Message:
    return Message("{name}: {detail}", {"name": name, "detail": detail})


def listed(items: Sequence[Words]) -> Words:
    """With commas between them."""
    if len(items) == 1:
        return items[0]
    half = len(items) // 2
    return Message("{first}, {second}", {"first": listed(items[:half]), "second": listed(items[half:])})


def said_of(subject: Subject, side: Sentiment) -> Message:
    if subject.id == NO_ASPECT:
        return Message("Praise with no aspect") if side > 0 else Message("Complaints with no aspect")
    values: dict[str, object] = {"aspect": subject.name}
    return Message("Praise for “{aspect}”", values) if side > 0 else Message("Complaints about “{aspect}”", values)


def about(aspect: Aspect | Subject, side: Sentiment, within: Filter | None = None) -> Filter:
    return replace(within or Filter(), aspect_ids=frozenset({aspect.id}), sentence_sentiments=frozenset({side}))


def described(selection: Filter, aspects: Sequence[Aspect]) -> Words:
    """Which reviews the filter takes."""
    sides = {1: Message("positive"), 0: Message("neutral"), -1: Message("negative")}
    views = {
        View.HIDDEN_COMPLAINTS: Message("Complaints in good reviews"),
        View.DISAGREEING: Message("Stars disagree with text"),
        View.CHECK_NEXT: Message("Check next"),
        View.CORRECTED: Message("Corrected"),
        View.NOTED: Message("With a note"),
    }
    subjects = [*(Subject(each.id, each.name) for each in aspects), OTHER]
    dates = f"{selection.first_date or '…'} – {selection.last_date or '…'}"
    conditions: list[tuple[Words, Sequence[Words]]] = [
        (Message("Question"), [selection.question] if selection.question else []),
        (Message("View"), [views[selection.view]] if selection.view in views else []),
        (Message("Search"), [f"“{selection.search}”"] if selection.search.strip() else []),
        (Message("Theme"), [theme.name for theme in selection.themes]),
        (Message("Aspects"), [name for key, name in subjects if key in selection.aspect_ids]),
        (Message("Sentence sentiment"), [sides[side] for side in sorted(selection.sentence_sentiments)]),
        (Message("Review sentiment"), [sides[side] for side in sorted(selection.review_sentiments)]),
        (Message("Stars"), [str(stars) if stars else Message("Unrated") for stars in sorted(selection.stars)]),
        *((name, [value_name(value) for value in sorted(values)]) for name, values in selection.columns),
        (Message("Dates"), [dates] if selection.first_date or selection.last_date else []),
        (Message("Chosen"), [] if selection.numbers is None else [reviews(len(selection.numbers))]),
    ]
    whole: Words = ""
    for part in (named(name, listed(values)) for name, values in conditions if values):
        whole = Message("{first} · {second}", {"first": whole, "second": part}) if whole else part
    return whole or Message("All reviews")
