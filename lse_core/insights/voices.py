"""What reviewers say about each aspect, in their own words. `listening` finds it."""

from dataclasses import dataclass
from datetime import date

from lse_core.labels.annotations import Sentiment


@dataclass(frozen=True)
class Quote:
    text: str
    number: int  # of its review
    rating: float  # NaN where unrated
    day: date | None


@dataclass(frozen=True)
class Voice:
    """One side of one aspect."""

    reviews: int
    quotes: list[Quote]


Voices = dict[tuple[int, Sentiment], Voice]  # by the aspect's id and the side
