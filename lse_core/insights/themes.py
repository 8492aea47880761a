"""Themes with their counts, as the window, the report and the exports show them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import NamedTuple

import numpy as np

from lse_core.discovery.themes.matching import matcher_of
from lse_core.discovery.themes.rules import Theme
from lse_core.insights.periods import Period
from lse_core.insights.voices import Quote
from lse_core.labels.annotations import Sentiment
from lse_core.project.filters import Filter
from lse_core.project.project import Project
from lse_core.support.messages import Message


class Mentions(NamedTuple):
    """The sentences of a theme, in the order of the reviews; every array is (sentences,) int32."""

    review: np.ndarray  # its number
    start: np.ndarray  # code points into the review
    end: np.ndarray


@dataclass(frozen=True)
class Concentration:
    """The version or product that has far more of a rising theme than of the other reviews of those weeks."""

    column: str
    value: str
    reviews: int  # of `Rise.reviews`
    usual_share: float  # of all the reviews of those weeks


@dataclass(frozen=True)
class Rise:
    """The weeks in which a theme most clearly stood above all earlier ones. Shares are of the reviews with text."""

    since: date  # the days of their first and last review
    until: date
    ongoing: bool  # it has not fallen to half its height since
    reviews: int
    share: float
    earlier_reviews: int
    earlier_share: float
    surprise: float  # -log p, to rank by
    concentration: Concentration | None
    earlier_size: int  # the reviews that `earlier_share` is of


@dataclass(frozen=True, eq=False)
class CountedTheme:
    theme: Theme
    mentions: Mentions
    reviews: int
    share: float  # of `ThemeFindings.reviews`
    mean_rating: float  # NaN where none is rated
    aspect_id: int | None  # that of most of its sentences
    quotes: list[Quote]  # the most typical first
    trend: np.ndarray  # (periods,) its reviews in each of `ThemeFindings.periods`
    rise: Rise | None
    kept: bool = False
    pinned: bool = False

    @cached_property
    def numbers(self) -> np.ndarray:
        """Of its reviews, ascending."""
        return np.unique(self.mentions.review)


@dataclass(frozen=True, eq=False)
class ThemeFindings:
    selection: Filter
    reviews: int  # that pass the filter, have text and are labelled
    periods: list[Period]  # none without dates; each counts those reviews
    themes: list[CountedTheme]  # as she has curated them, the largest first
    shortage: Message | None  # why no complaint theme was found
    rising_shortage: Message | None  # why nothing could be seen to rise
    found: list[CountedTheme]  # before her curation
    stamp: object  # of the labels that were counted

    def of_side(self, side: Sentiment) -> list[CountedTheme]:
        """The pinned ones first."""
        return sorted((each for each in self.themes if each.theme.side == side), key=lambda each: not each.pinned)

    def rising(self) -> list[CountedTheme]:
        """Complaints before praise, and the clearest first."""
        rises = [(each.theme.side, -each.rise.surprise, at) for at, each in enumerate(self.themes) if each.rise]
        return [self.themes[at] for *_, at in sorted(rises)]

    def speed_up(self, project: Project) -> None:
        """Let the project's filters start from these counts."""
        if self.selection == Filter():
            project.expect_themes(self.stamp, {each.theme: each.numbers for each in self.themes})

    def selection_of(self, theme: Theme) -> Filter:
        """Selects exactly the reviews that were counted, and is about exactly its sentences."""
        return replace(self.selection, themes=tuple(dict.fromkeys((*self.selection.themes, theme))))


def marked_words(themes: Sequence[Theme], text: str) -> list[tuple[int, int]]:
    """The start and end of the words by which a sentence or a quote meets the themes' rules, in code points."""
    return sorted({span for theme in themes for span in matcher_of(theme.rule).marks([text])[0]})
