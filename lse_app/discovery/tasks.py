"""What is asked of the themes' worker. Each imports what it needs, so the window never loads the models."""

from pathlib import Path

from lse_core.discovery.themes.rules import Theme
from lse_core.insights.theme_counts import Population, count_themes, recount_themes
from lse_core.insights.themes import CountedTheme, ThemeFindings
from lse_core.labels.annotations import Sentiment
from lse_core.project.filters import Filter
from lse_core.project.project import Project
from lse_core.support.progress import Progress


def find(path: Path, selection: Filter, progress: Progress) -> ThemeFindings:
    from lse_core.workflows.themes import themes_of

    with Project.open(path) as project:
        return themes_of(project, selection, progress)


def recount(path: Path, findings: ThemeFindings, progress: Progress) -> ThemeFindings:
    with Project.open(path) as project:
        return recount_themes(project, findings, progress)


def count(path: Path, selection: Filter, theme: Theme, progress: Progress) -> CountedTheme:
    with Project.open(path) as project, project.snapshot():
        return count_themes(project, Population.of(project, selection, progress), [theme], progress)[0]


def around(path: Path, sentence: str, side: Sentiment, progress: Progress) -> Theme:
    from lse_core.workflows.themes import theme_of_sentence

    return theme_of_sentence(path, sentence, side, progress)
