"""Write the report."""

from pathlib import Path

from lse_core.export.report import report_html
from lse_core.insights.analysis import Choices, analyse, with_kept
from lse_core.insights.groups import MOST_GROUPS
from lse_core.project.filters import Filter
from lse_core.project.project import Project
from lse_core.support.messages import UserError
from lse_core.support.progress import SILENT, Progress
from lse_core.support.saving import atomic_path
from lse_core.support.translation import CATALOGUES
from lse_core.workflows.overwriting import exporting_to
from lse_core.workflows.relabelling import ensure_labels, label_out_of_fold
from lse_core.workflows.themes import themes_of


def write_report(
    project: Path | str,
    out: Path | str,
    selection: Filter | None = None,
    language: str = "en",
    choices: Choices | None = None,
    progress: Progress = SILENT,
) -> int:
    """Write the report on every review or on a filter, in "en" or "zh", and return the number of reviews in it."""
    from lse_core.insights.voice_finding import collect_voices

    out, selection, choices = Path(out), selection or Filter(), choices or Choices()
    if language not in CATALOGUES:
        raise UserError("There is no language {name}. Use one of: {names}.", name=language, names=", ".join(CATALOGUES))
    if out.suffix.lower() not in (".html", ".htm"):
        raise UserError("{file}: end the report's name with .html.", file=str(out))
    with Project.open(project) as opened, exporting_to(opened, out), atomic_path(out) as temporary:
        ensure_labels(opened, progress)
        _check(opened, selection, choices, progress)
        label_out_of_fold(opened, progress)
        with opened.snapshot():
            insights = analyse(opened, selection, with_kept(opened, choices), progress)
            voices = collect_voices(opened, insights.scope, progress)
            themes = themes_of(opened, selection, progress)
        # `lse analyze` calls every project the same, so the reviews' file says more.
        name = Path(opened.reviews.sources()[0]).stem if opened.path.stem == "project" else opened.path.stem
        temporary.write_text(report_html(name, insights, themes, voices, language), encoding="utf-8", errors="replace")
    return len(insights.scope)


def _check(project: Project, selection: Filter, choices: Choices, progress: Progress) -> None:
    project.reviews.checked_columns([name for name, _ in selection.columns])
    project.reviews.checked_columns([choices.column] if choices.column else [])
    if choices.column and choices.column not in project.reviews.group_columns(MOST_GROUPS):
        raise UserError(
            "The column {name} cannot group the reviews. Choose one with 2 to {most} different values.",
            name=choices.column,
            most=MOST_GROUPS,
        )
    if project.untrained_aspect_ids().issuperset(project.curation.lexicon().aspect_ids):
        raise UserError("{file} has no aspects to report on. Add some, and train again.", file=str(project.path))
    if not len(project.select(selection, progress)):
        raise UserError("No review passes the filter, so there is nothing to report. Choose a wider filter.")
