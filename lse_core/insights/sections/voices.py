"""The words around phrases and quotes."""

from lse_core.insights.analysis import Insights
from lse_core.insights.voices import Quote, Voice
from lse_core.insights.wording import reviews, tick
from lse_core.labels.annotations import Sentiment
from lse_core.support.messages import Message


def side_names() -> dict[Sentiment, Message]:
    return {Sentiment.NEGATIVE: Message("Complaints"), Sentiment.POSITIVE: Message("Praise")}


def phrases_heading(voice: Voice) -> Message:
    if voice.read < voice.reviews:
        return Message("Typical phrases, in a sample of {reviews}", {"reviews": reviews(voice.read)})
    return Message("Typical phrases")


def new_phrases_heading(insights: Insights) -> Message:
    assert insights.calendar is not None
    return Message(
        "New or much more common in {period}",
        {"period": insights.calendar.periods[insights.calendar.latest(1)[0]].name},
    )


def credit(quote: Quote) -> str:
    """The stars and the date of its review, as far as it has them."""
    stars = "" if quote.rating != quote.rating else f"{tick(round(quote.rating, 1))} ★"
    return " · ".join(str(part) for part in (stars, quote.day) if part)
