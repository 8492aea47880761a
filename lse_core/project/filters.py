"""Which reviews the analyst is looking at."""

from dataclasses import dataclass, fields
from datetime import date
from enum import StrEnum
from typing import Any

from lse_core.discovery.themes.rules import Theme
from lse_core.labels.annotations import Sentiment
from lse_core.project.sources import SOURCE_COLUMN

NO_ASPECT = 0


class View(StrEnum):
    ALL = "all"
    HIDDEN_COMPLAINTS = "hidden_complaints"  # a complaint inside a good review
    DISAGREEING = "disagreeing"  # the stars are on one side and the text on the other
    CORRECTED = "corrected"
    CHECK_NEXT = "check_next"  # the reviews with the sentences whose labels would teach the most, first
    NOTED = "noted"
    CONFLICTS = "conflicts"  # people differ on a label, and the owner has not decided
    CHANGED = "changed"  # labelled otherwise than before the last training; with aspects, on those


@dataclass(frozen=True)
class Filter:
    """A review must meet every condition. An empty set is no condition; otherwise any of its members will do."""

    search: str = ""  # as `search_terms` reads it, or a review's id
    aspect_ids: frozenset[int] = frozenset()  # NO_ASPECT among them stands for a sentence that has none
    sentence_sentiments: frozenset[Sentiment] = frozenset()  # of the same sentence that has the aspect
    review_sentiments: frozenset[Sentiment] = frozenset()
    stars: frozenset[int] = frozenset()  # 1 to 5, halves rounded up; 0 for unrated
    columns: tuple[tuple[str, frozenset[str]], ...] = ()
    first_date: date | None = None
    last_date: date | None = None  # inclusive
    numbers: tuple[int, ...] | None = None
    view: View = View.ALL
    themes: tuple[Theme, ...] = ()  # all of them, in one sentence that meets the search, aspects and sentiments too
    people: frozenset[str] = frozenset()  # who labelled it
    question: str = ""  # one of several text columns: the other conditions are then about its answer alone

    @classmethod
    def of_source(cls, name: str) -> "Filter":
        return cls(columns=((SOURCE_COLUMN, frozenset({name})),))

    def to_json(self) -> dict[str, Any]:
        return {each.name: _plain(getattr(self, each.name)) for each in fields(self)}

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Filter":
        return cls(
            stored["search"],
            frozenset(stored["aspect_ids"]),
            frozenset(map(Sentiment, stored["sentence_sentiments"])),
            frozenset(map(Sentiment, stored["review_sentiments"])),
            frozenset(stored["stars"]),
            tuple((name, frozenset(values)) for name, values in stored["columns"]),
            stored["first_date"] and date.fromisoformat(stored["first_date"]),
            stored["last_date"] and date.fromisoformat(stored["last_date"]),
            None if stored["numbers"] is None else tuple(stored["numbers"]),
            View(stored["view"]),
            tuple(map(Theme.from_json, stored.get("themes", ()))),
            frozenset(stored.get("people", ())),
            stored.get("question", ""),
        )


def _plain(value: Any) -> object:
    if isinstance(value, frozenset | tuple):
        return [_plain(member) for member in value]
    if isinstance(value, Theme):
        return value.to_json()
    if isinstance(value, date):
        return value.isoformat()
    return value if value is None or isinstance(value, str) else int(value)
