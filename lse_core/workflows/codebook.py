"""The workbook's codebook: what the labels mean, what made them, and how far they were checked."""

from collections.abc import Iterator

from lse_core.project.filters import Filter
from lse_core.project.project import Project
from lse_core.support.progress import Progress
from lse_core.workflows.themes import themes_of

Line = tuple[str, str, str]  # a section, an entry and its value


def codebook(project: Project, progress: Progress) -> Iterator[Line]:
    lexicon = project.curation.lexicon()
    for aspect in lexicon.aspects:
        yield "Aspect", aspect.name, ", ".join(aspect.terms)
        if aspect.exclusions:
            yield "Exclusions", aspect.name, ", ".join(aspect.exclusions)
    for word, side in lexicon.sentiment_words.items():
        yield "Sentiment word", word, ("neutral", "positive", "negative")[side]
    if run := project.runs.current():
        for counted in themes_of(project, Filter(), progress).themes:
            theme = counted.theme
            yield "Complaint theme" if theme.side < 0 else "Praise theme", theme.name, str(theme.rule)
        yield "Run", "Number", str(run.id)
        yield "Run", "Trained", f"{run.created:%Y-%m-%d %H:%M} UTC, by LSE Studio {run.version}"
        yield "Run", "Reviews", f"{run.review_count:,}"
        settings = {"preset": run.settings.preset, "seed": run.settings.seed, **run.settings.values()}
        yield "Run", "Settings", ", ".join(f"{name} {value}" for name, value in settings.items())
        yield "Run", "Corrections", f"{run.corrections[0]:,} learned from, {project.corrections.count():,} now"
        if project.runs.staleness().terms:
            yield "Run", "Terms", "Edited since the training"
    for name, edits in project.corrections.people().items():
        yield "Labelled by", name, f"{project.corrections.size_of(edits):,} entries"
    yield from _accuracy(project)


def _accuracy(project: Project) -> Iterator[Line]:
    if project.runs.current() and project.checks.all():
        from lse_core.workflows.auditing import check_accuracy  # loads the models, which an export rarely needs

        for name, accuracy in zip(("Sentiment", "Aspects", "Both"), check_accuracy(project.path).model, strict=True):
            if accuracy.total:
                low, high = accuracy.interval
                figures = f"{accuracy.right} of {accuracy.total} right (95% interval {low:.0%} to {high:.0%})"
                yield "Accuracy check", name, figures
    else:
        yield "Accuracy check", "Sentences", "None labelled"
