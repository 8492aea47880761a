"""Find themes, count them, and edit the ones that the analyst keeps."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from lse_core.discovery.themes.keeping import Kept
from lse_core.discovery.themes.rising import LEAST_EARLIER
from lse_core.discovery.themes.rules import Theme
from lse_core.discovery.themes.sample import ThemeSample
from lse_core.insights.theme_counts import Population, count_themes, recount_themes
from lse_core.insights.themes import ThemeFindings
from lse_core.labels.annotations import Sentiment
from lse_core.project.filters import Filter
from lse_core.project.found_themes import Found
from lse_core.project.project import Project
from lse_core.project.sentences import read_passages
from lse_core.support.messages import Message
from lse_core.support.progress import SILENT, Progress
from lse_core.workflows.relabelling import ensure_labels

_MOST_COMPLAINING, _MOST_OTHERS = 14_000, 7000  # reviews in the sample, which complaints need most
_MOST_BYTES = 4_000_000  # of UTF-8, as a Han character is as much work as three letters


def find_themes(project: Path | str, selection: Filter | None = None, progress: Progress = SILENT) -> ThemeFindings:
    """The themes of every review or of a filter, with those that she has kept."""
    with Project.open(project) as opened:
        ensure_labels(opened, progress)
        return themes_of(opened, selection or Filter(), progress)


def themes_of(project: Project, selection: Filter, progress: Progress = SILENT) -> ThemeFindings:
    """It may import SciPy, so the window leaves it to a worker."""
    with project.snapshot():
        population = Population.of(project, selection, progress)
        listed, others = _found(project, population, progress)
        timeline = population.timeline
        counted = count_themes(project, population, [*listed, *others] if timeline else listed, progress)
        found = [each for at, each in enumerate(counted) if at < len(listed) or each.rise]
        shortages = _shortage(listed), None if timeline else _rising_shortage(population)
        findings = ThemeFindings(selection, 0, [], found, *shortages, found, project.labels_stamp())
        return recount_themes(project, findings, progress)


def theme_of_sentence(
    project: Path | str, sentence: str, side: Sentiment = Sentiment.NEGATIVE, progress: Progress = SILENT
) -> Theme:
    """A theme of the sentences that say the same, for her to look over and keep."""
    from lse_core.discovery.themes.finding import theme_around

    with Project.open(project) as opened, opened.snapshot():
        progress.stage("Finding themes")
        return theme_around(sentence, side, _sample(opened, Population.of(opened, Filter()), progress))


def edit_themes(project: Path | str, edit: Callable[[Kept], Kept]) -> None:
    """Apply one of the edits of `lse_core.discovery.themes.keeping` to her themes."""
    with Project.open(project) as opened:
        opened.curation.edit_themes(edit)


def _found(project: Project, population: Population, progress: Progress) -> Found:
    everything = population.selection == Filter()
    if everything and (found := project.found_themes.get()):
        return found
    from lse_core.discovery.themes.finding import discover

    progress.stage("Finding themes")
    found = Found(*discover(_sample(project, population, progress), progress))
    if everything:
        project.found_themes.keep(found)
    return found


def _sample(project: Project, population: Population, progress: Progress) -> ThemeSample:
    """It is drawn without a look at the dates, which keeps the test of rising honest.

    Corrections play no part, so that they change the themes' counts and never the list.
    """
    numbers, random = population.numbers, np.random.default_rng(0)
    predicted = project.current.stored().summary(project.reviews.end)["sentence_sentiments"]
    complaining = predicted[numbers] & 1 << (Sentiment.NEGATIVE + 1) != 0
    strata = ((numbers[complaining], _MOST_COMPLAINING), (numbers[~complaining], _MOST_OTHERS))
    drawn = random.permutation(np.concatenate([random.permutation(pool)[:most] for pool, most in strata]))
    length = np.mean([len(text.encode()) for text in project.reviews.texts(drawn[:100])] or [0]) + 1
    drawn = np.sort(drawn[: int(_MOST_BYTES / length) + 1])
    texts: list[str] = []
    reviews, sides = [np.empty(0, np.int64)], [np.empty(0, np.int8)]
    for passages in read_passages(project, population.selection, drawn, corrected=False):
        progress.advance()
        texts += passages.texts
        reviews.append(np.searchsorted(drawn, passages.review))
        sides.append(passages.side)
    return ThemeSample(texts, np.concatenate(reviews), np.concatenate(sides), project.reviews.dates()[drawn])


def _shortage(themes: list[Theme]) -> Message | None:
    if any(theme.side == Sentiment.NEGATIVE for theme in themes):
        return None
    return Message("Too few reviews make the same complaint to find a theme. Import more, or choose a wider filter.")


def _rising_shortage(population: Population) -> Message:
    if np.isnat(population.dates).all():
        return Message("These reviews have no dates, so nothing can be seen to rise.")
    return Message(
        "Too few reviews to see what is rising: that takes {count} with dates, and a later week to compare with them.",
        {"count": LEAST_EARLIER},
    )
