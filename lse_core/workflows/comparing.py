"""Compare any two sets of reviews."""

from pathlib import Path

from lse_core.export.comparison import COLUMNS, comparison_block
from lse_core.export.files import table_writer
from lse_core.insights.cohorts import Pair, cohorts_of
from lse_core.insights.comparison import Comparison, comparison_of
from lse_core.insights.scope import read_scope
from lse_core.project.filters import Filter
from lse_core.project.project import Project
from lse_core.support.progress import SILENT, Progress
from lse_core.workflows.overwriting import exporting_to
from lse_core.workflows.relabelling import ensure_labels
from lse_core.workflows.themes import themes_of


def compare(
    project: Path | str,
    pair: Pair,
    out: Path | str | None = None,
    selection: Filter | None = None,
    progress: Progress = SILENT,
) -> Comparison:
    """Among every review or those of a filter. With `out`, the table is also written, as CSV or xlsx."""
    selection = selection or Filter()
    with Project.open(project) as opened:
        opened.reviews.checked_columns([name for name, _ in selection.columns])
        ensure_labels(opened, progress)
        with opened.snapshot():
            scope = read_scope(opened, selection, progress)
            cohorts = cohorts_of(opened, scope, pair, progress)
            comparison = comparison_of(scope, *cohorts, themes_of(opened, selection, progress).themes)
        if out is not None:
            with exporting_to(opened, Path(out), COLUMNS), table_writer(Path(out), "Compare", COLUMNS) as write:
                write(comparison_block(comparison))
    return comparison
