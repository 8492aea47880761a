"""Counting themes exactly, over every review of a filter. It needs numpy alone, so the window may run it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from lse_core.discovery.themes.keeping import Kept
from lse_core.discovery.themes.matching import Matcher
from lse_core.discovery.themes.rising import Timeline
from lse_core.discovery.themes.rules import Theme
from lse_core.discovery.themes.wording import Wording
from lse_core.insights.periods import Calendar, Grain, calendar_of
from lse_core.insights.rises import rises_of
from lse_core.insights.theme_quotes import QuoteCandidate, choose_quotes, quote_candidates
from lse_core.insights.themes import CountedTheme, Mentions, ThemeFindings
from lse_core.lexicon.aspects import name_key
from lse_core.project.filters import Filter
from lse_core.project.project import Project
from lse_core.project.sentences import Passages, read_passages
from lse_core.support.progress import SILENT, Progress
from lse_core.support.threads import worked_ahead

_LEAST_QUARTERS = 8
_SAME_THEME = 0.6  # the F1 of two themes' reviews from which one stands for the other


@dataclass(frozen=True)
class Population:
    """The reviews that themes are counted among: those of a filter that have text and labels."""

    selection: Filter
    numbers: np.ndarray  # ascending
    dates: np.ndarray

    @classmethod
    def of(cls, project: Project, selection: Filter, progress: Progress = SILENT) -> "Population":
        numbers = np.sort(project.select(selection, progress))
        summary = project.summary(selection.question)
        numbers = numbers[(summary.with_text & ~summary.unread)[numbers]]
        return cls(selection, numbers, project.reviews.dates()[numbers])

    @cached_property
    def calendar(self) -> Calendar | None:
        """A few quarters would hide when a theme began."""
        usual = calendar_of(self.dates)
        coarse = usual and usual.grain is Grain.QUARTER and len(usual.periods) < _LEAST_QUARTERS
        return calendar_of(self.dates, Grain.MONTH) if coarse else usual

    @cached_property
    def timeline(self) -> Timeline | None:
        return Timeline.of(self.dates)


def count_themes(
    project: Project, population: Population, themes: Sequence[Theme], progress: Progress = SILENT
) -> list[CountedTheme]:
    """Call it in the snapshot that the population was read in."""
    if not themes:
        return []
    mentions, aspect_counts, candidates = _gather(project, population, themes, progress)
    places = [np.searchsorted(population.numbers, np.unique(each.review)) for each in mentions]
    rises = rises_of(project.reviews, population.numbers, population.timeline, places)
    quotes = choose_quotes(project, themes, candidates)
    aspect_ids, calendar = project.curation.lexicon().aspect_ids, population.calendar
    counted = []
    for at, theme in enumerate(themes):
        ratings = project.reviews.ratings()[population.numbers[places[at]]]
        ratings, by_aspect = ratings[~np.isnan(ratings)], aspect_counts[at]
        has_aspect = 2 * by_aspect.max(initial=0) > len(mentions[at].review)
        periods = calendar.codes[places[at]] if calendar else np.empty(0, int)
        counted.append(
            CountedTheme(
                theme,
                mentions[at],
                len(places[at]),
                len(places[at]) / max(len(population.numbers), 1),
                float(ratings.mean()) if len(ratings) else np.nan,
                aspect_ids[by_aspect.argmax()] if has_aspect else None,
                quotes[at],
                np.bincount(periods[periods >= 0], minlength=len(calendar.periods) if calendar else 0),
                rises[at],
            )
        )
    return counted


def recount_themes(project: Project, findings: ThemeFindings, progress: Progress = SILENT) -> ThemeFindings:
    """The findings under her curation as it is now. Only new rules are counted, unless the labels have changed too."""
    with project.snapshot():
        kept, stamp = project.curation.themes(), project.labels_stamp()
        population = Population.of(project, findings.selection, progress)
        earlier = (*findings.found, *findings.themes) if stamp == findings.stamp else ()
        known = {(each.theme.side, each.theme.rule): each for each in earlier}
        found = [each.theme for each in findings.found]
        origins = [replace(each.theme, rule=rule) for each in kept for rule in each.origins]
        wanted = {(theme.side, theme.rule): theme for theme in (*origins, *(each.theme for each in kept), *found)}
        missing = [theme for key, theme in wanted.items() if key not in known]
        for each in count_themes(project, population, missing, progress):
            known[each.theme.side, each.theme.rule] = each

    def counted(themes: Sequence[Theme]) -> list[CountedTheme]:
        return [replace(known[theme.side, theme.rule], theme=theme, kept=False, pinned=False) for theme in themes]

    return replace(
        findings,
        reviews=len(population.numbers),
        periods=population.calendar.periods if population.calendar else [],
        themes=_curated(counted(found), kept, counted([each.theme for each in kept]), counted(origins)),
        found=counted(found),
        stamp=stamp,
    )


def _curated(
    found: list[CountedTheme], kept: Kept, own: list[CountedTheme], origins: list[CountedTheme]
) -> list[CountedTheme]:
    """Her themes, and the found ones that repeat none of those that she kept, replaced or dismissed."""
    themes = [
        replace(counted, kept=True, pinned=each.pinned)
        for each, counted in zip(kept, own, strict=True)
        if not each.dismissed
    ]
    names = {name_key(each.theme.name) for each in kept}
    for each in found:
        if not any(_same(each, other) for other in (*own, *origins)):
            name, copy = each.theme.name, 1
            while name_key(name) in names:
                name = f"{each.theme.name} ({(copy := copy + 1)})"
            names.add(name_key(name))
            themes.append(replace(each, theme=replace(each.theme, name=name)))
    return sorted(themes, key=lambda each: (-each.reviews, each.theme.name))


def _same(one: CountedTheme, other: CountedTheme) -> bool:
    if one.theme.side != other.theme.side:
        return False
    shared = len(np.intersect1d(one.numbers, other.numbers, assume_unique=True))
    return 2 * shared >= _SAME_THEME * (one.reviews + other.reviews)


def _gather(
    project: Project, population: Population, themes: Sequence[Theme], progress: Progress
) -> tuple[list[Mentions], np.ndarray, list[list[QuoteCandidate]]]:
    """For each theme: its sentences, how many of them have each aspect, and some to quote."""
    progress.stage("Counting themes", len(population.numbers))
    matcher = Matcher([theme.rule for theme in themes])

    def match(passages: Passages) -> tuple[Passages, list[np.ndarray]]:
        met = zip(themes, matcher.matches(Wording(passages.texts)), strict=True)
        return passages, [rows[passages.side[rows] == theme.side] for theme, rows in met]

    spans: list[list[np.ndarray]] = [[np.empty((0, 3), np.int32)] for _ in themes]
    candidates: list[list[QuoteCandidate]] = [[] for _ in themes]
    aspect_counts, done = np.zeros((len(themes), len(project.curation.lexicon().aspects)), int), 0
    for passages, met in worked_ahead(
        match, read_passages(project, population.selection, population.numbers), progress
    ):
        batch = np.column_stack([passages.review, passages.start, passages.end]).astype(np.int32)
        steps = int(np.searchsorted(population.numbers, passages.review.max(initial=-1), side="right")) - done
        for at, rows in enumerate(met):
            spans[at].append(batch[rows])
            aspect_counts[at] += passages.aspects[rows].sum(axis=0)
            candidates[at] += quote_candidates(passages, rows, steps / len(population.numbers))
        progress.advance(max(steps, 0))
        done += max(steps, 0)
    return [Mentions(*np.concatenate(each).T) for each in spans], aspect_counts, candidates
