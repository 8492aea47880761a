"""The words around quotes."""

from lse_core.insights.voices import Quote
from lse_core.insights.wording import tick
from lse_core.labels.annotations import Sentiment
from lse_core.support.messages import Message


def side_names() -> dict[Sentiment, Message]:
    return {Sentiment.NEGATIVE: Message("Complaints"), Sentiment.POSITIVE: Message("Praise")}


def credit(quote: Quote) -> str:
    """The stars and the date of its review, as far as it has them."""
    stars = "" if quote.rating != quote.rating else f"{tick(round(quote.rating, 1))} ★"
    return " · ".join(str(part) for part in (stars, quote.day) if part)
