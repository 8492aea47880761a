"""Write a project's labels to CSV or xlsx."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import cast

import numpy as np

from lse_core.export.cells import Block, Column
from lse_core.export.drivers import DRIVER_COLUMNS, drivers_block
from lse_core.export.files import is_export, refuse_overwrite, table_writer
from lse_core.export.tables import AspectSummary, Labelled, ReviewTable, SentenceTable
from lse_core.insights.drivers import can_regress, drivers_of
from lse_core.insights.scope import read_scope
from lse_core.insights.significance import FEW_REVIEWS
from lse_core.messages import UserError
from lse_core.progress import SILENT, Progress
from lse_core.project.filters import Filter
from lse_core.project.labels import Labels
from lse_core.project.project import Project
from lse_core.project.queries import matching_sentences
from lse_core.workflows.relabelling import ensure_labels, label_out_of_fold

Contents = tuple[str, Sequence[Column], Iterator[Block]]  # a title, the columns and the rows


def export_table(
    project: Path | str, table: str, out: Path | str, selection: Filter | None = None, progress: Progress = SILENT
) -> int:
    """Write one of `TABLES`, for every review or for a filter, and return the number of rows."""
    if table not in _CONTENTS:
        raise UserError("There is no table {name}. Use one of: {names}.", name=table, names=", ".join(TABLES))
    out = Path(out)
    with Project.open(project) as opened:
        if table != "reviews" or opened.runs.current():
            ensure_labels(opened, progress)
        if table == "drivers":
            label_out_of_fold(opened, progress)
        with opened.snapshot():
            title, columns, blocks = _CONTENTS[table](opened, selection, progress)
            refuse_overwrite(out)
            _refuse_source(opened, out, columns)
            rows = 0
            with table_writer(out, title, columns, progress) as write:
                for block in blocks:
                    write(block)
                    rows += len(block)
    return rows


def _refuse_source(project: Project, out: Path, columns: Sequence[Column]) -> None:
    """A project knows its sources by name alone, and an earlier export may have the same name."""
    if out.is_file() and out.resolve().name.casefold() in map(str.casefold, project.reviews.sources()):
        sources_were_exports = "sentiment_score" in project.reviews.column_names()
        if sources_were_exports or not is_export(out, columns):
            raise UserError(
                "The reviews were imported from {file}, so it is not overwritten. Choose another name.", file=str(out)
            )


def _labelled(project: Project, selection: Filter | None, progress: Progress) -> Iterator[Labelled]:
    numbers = np.arange(len(project.reviews)) if selection is None else project.select(selection, progress)
    progress.stage("Exporting", len(numbers))
    for some, reviews in project.reviews.batches(numbers):
        labels = project.labels(some)
        yield Labelled(reviews, labels, labels.annotated | labels.review_corrected, labels.corrected)
        progress.advance(len(some))


def _reviews(project: Project, selection: Filter | None, progress: Progress) -> Contents:
    table = ReviewTable(project.curation.lexicon().aspects, project.reviews.column_names())
    return table.title, table.columns, map(table.block, _labelled(project, selection, progress))


def _sentences(project: Project, selection: Filter | None, progress: Progress) -> Contents:
    table = SentenceTable(project.curation.lexicon().aspects)

    def block(labelled: Labelled) -> Block:
        if selection is None:
            return table.block(labelled)
        return table.block(
            labelled, matching_sentences(selection, cast(Labels, labelled.labels), labelled.reviews.texts)
        )

    return table.title, table.columns, map(block, _labelled(project, selection, progress))


def _aspects(project: Project, selection: Filter | None, progress: Progress) -> Contents:
    summary = AspectSummary(project.curation.lexicon().aspects)

    def blocks() -> Iterator[Block]:
        for labelled in _labelled(project, selection, progress):
            summary.add(labelled)
        yield summary.block()

    return summary.title, summary.columns, blocks()


def _drivers(project: Project, selection: Filter | None, progress: Progress) -> Contents:
    scope, out_of_fold = read_scope(project, selection or Filter(), progress), project.out_of_fold.complaints()
    if out_of_fold is None or not can_regress(scope.ratings):
        raise UserError(
            "The drivers need at least {count} reviews with star ratings, not all of them equal.", count=FEW_REVIEWS
        )
    return "Drivers", DRIVER_COLUMNS, iter([drivers_block(scope, drivers_of(scope, *out_of_fold))])


_CONTENTS = {"reviews": _reviews, "sentences": _sentences, "aspects": _aspects, "drivers": _drivers}
TABLES = tuple(_CONTENTS)
