"""Write the report."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from lse_core.export.report import report_html
from lse_core.export.report_contents import ReportContents, pinned_quotes, section_titles
from lse_core.insights.analysis import Choices, analyse, with_kept
from lse_core.insights.groups import MOST_GROUPS
from lse_core.insights.sections.compare import compare_section
from lse_core.project.filters import Filter
from lse_core.project.project import Project
from lse_core.project.report_plan import ReportPlan
from lse_core.support.messages import UserError
from lse_core.support.progress import SILENT, Progress
from lse_core.support.saving import atomic_path
from lse_core.support.translation import CATALOGUES
from lse_core.workflows.overwriting import exporting_to
from lse_core.workflows.relabelling import ensure_labels, label_out_of_fold
from lse_core.workflows.themes import themes_of

_COMPARED_ROWS = 25


def write_report(
    project: Path | str,
    out: Path | str,
    selection: Filter | None = None,
    language: str = "en",
    choices: Choices | None = None,
    progress: Progress = SILENT,
    pdf: Callable[[str], bytes] | None = None,
) -> int:
    """Write the report on every review or on a filter, in "en" or "zh", and return the number of reviews in it.

    A name that ends with .pdf needs `pdf`, which makes one from the HTML: `lse_app.transfer.pdf.report_pdf`.
    """
    from lse_core.insights.voice_finding import collect_voices
    from lse_core.workflows.auditing import accuracy_of

    out, selection, choices = Path(out), selection or Filter(), choices or Choices()
    if language not in CATALOGUES:
        raise UserError("There is no language {name}. Use one of: {names}.", name=language, names=", ".join(CATALOGUES))
    pdf = pdf if out.suffix.lower() == ".pdf" else None
    if not pdf and out.suffix.lower() not in (".html", ".htm"):
        raise UserError(
            "{file}: end the report's name with .html, or in the window and lse report with .pdf.", file=str(out)
        )
    with Project.open(project) as opened, exporting_to(opened, out), atomic_path(out) as temporary:
        ensure_labels(opened, progress)
        _check(opened, selection, choices, progress)
        label_out_of_fold(opened, progress)
        with opened.snapshot():
            insights = analyse(opened, selection, with_kept(opened, choices), progress)
            voices = collect_voices(opened, insights.scope, progress)
            themes = themes_of(opened, selection, progress)
            compared = compare_section(
                opened, insights.scope, insights.choices.pair, themes.themes, _COMPARED_ROWS, progress
            )
            plan, numbers = opened.curation.report_plan(), insights.scope.numbers
            pinned = pinned_quotes(opened, [span for span in plan.quotes if span[0] in numbers])
            accuracy, corrected = accuracy_of(opened, progress).model, int(opened.summary().corrected[numbers].sum())
        # `lse analyze` calls every project the same, so the reviews' file says more.
        name = Path(opened.reviews.sources()[0]).stem if opened.path.stem == "project" else opened.path.stem
        contents = ReportContents(
            plan.title or name, plan, insights, themes, voices, compared, pinned, accuracy, corrected
        )
        html = report_html(contents, language)
        temporary.write_bytes(pdf(html) if pdf else html.encode())
    return len(insights.scope)


def plan_report(project: Path | str, **parts: Any) -> ReportPlan:
    """Set any fields of the `ReportPlan` that the project keeps for its reports, and return the whole."""
    with Project.open(project) as opened:
        if unknown := set(parts.get("left_out", ())) - section_titles().keys():
            names = ", ".join(section_titles())
            raise UserError("There is no section {name}. Use one of: {names}.", name=min(unknown), names=names)
        pinned_quotes(opened, parts.get("quotes", ()))  # which refuses a review that the project lacks
        opened.curation.edit_report_plan(lambda plan: replace(plan, **parts))
        return opened.curation.report_plan()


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
