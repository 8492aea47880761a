"""Write a project's labels to CSV or xlsx."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import cast

import numpy as np

from lse_core.export.cells import CellBlock, TableColumn
from lse_core.export.changes import ChangeTable
from lse_core.export.drivers import DRIVER_COLUMNS, drivers_block
from lse_core.export.files import table_writer
from lse_core.export.tables import AspectSummary, Labelled, ReviewTable, SentenceTable
from lse_core.export.themes import MENTION_COLUMNS, THEME_COLUMNS, mention_blocks, themes_block
from lse_core.insights.drivers import can_regress, drivers_of
from lse_core.insights.scope import read_scope
from lse_core.insights.significance import FEW_REVIEWS
from lse_core.project.filters import Filter, View
from lse_core.project.labels import Labels
from lse_core.project.project import Project
from lse_core.support.messages import UserError
from lse_core.support.progress import SILENT, Progress
from lse_core.support.saving import atomic_path
from lse_core.workflows.codebook import codebook
from lse_core.workflows.labelled import labelled_answers, labelled_batches
from lse_core.workflows.overwriting import exporting_to
from lse_core.workflows.relabelling import ensure_labels, label_out_of_fold
from lse_core.workflows.sheets.doccano import SUFFIX, doccano_lines
from lse_core.workflows.themes import themes_of

Contents = tuple[str, Sequence[TableColumn], Iterator[CellBlock]]  # a title, the columns and the rows


def export_table(
    project: Path | str,
    table: str,
    out: Path | str,
    selection: Filter | None = None,
    progress: Progress = SILENT,
    columns: Sequence[str] | None = None,
) -> int:
    """Write one of `TABLES`, for every review or for a filter, and return the number of rows.

    `columns` are those of the source that go along: by default all of them with `reviews`, and none with `sentences`.
    """
    if table not in TABLES:
        raise UserError("There is no table {name}. Use one of: {names}.", name=table, names=", ".join(TABLES))
    out = Path(out)
    with Project.open(project) as opened:
        if table == "labels":
            return _export_labels(opened, out, selection or Filter(), progress)
        contents = _CONTENTS[table]
        if columns is not None:
            if table not in WITH_COLUMNS:
                raise UserError("Only the tables of reviews and of sentences take your columns.")
            contents = partial(contents, columns=opened.reviews.checked_columns(columns))
        if table != "reviews" or opened.runs.current():
            ensure_labels(opened, progress)
        if table == "drivers":
            label_out_of_fold(opened, progress)
        with ExitStack() as writing, opened.snapshot():
            title, headings, blocks = contents(opened, selection, progress)
            writing.enter_context(exporting_to(opened, out, headings))
            rows = 0
            with table_writer(out, title, headings, progress, codebook(opened, progress)) as write:
                for block in blocks:
                    write(block)
                    rows += len(block)
    return rows


def _export_labels(project: Project, out: Path, selection: Filter, progress: Progress) -> int:
    if out.suffix.lower() != SUFFIX:
        raise UserError("{file}: end the name with .jsonl.", file=str(out))
    with exporting_to(project, out), project.snapshot(), atomic_path(out) as path:
        lines = list(doccano_lines(project, project.select(selection, progress), progress))
        path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8", newline="")
    return len(lines)


def _wanted(project: Project, selection: Filter, numbers: np.ndarray, labelled: Labelled) -> np.ndarray:
    return project.select_sentences(selection, numbers, cast(Labels, labelled.labels), labelled.reviews.texts)


def _reviews(
    project: Project, selection: Filter | None, progress: Progress, columns: list[str] | None = None
) -> Contents:
    table = ReviewTable(
        project.curation.lexicon().aspects, project.reviews.own_columns() if columns is None else columns
    )
    return table.title, table.columns, map(table.block, labelled_answers(project, selection, progress))


def _sentences(project: Project, selection: Filter | None, progress: Progress, columns: Sequence[str] = ()) -> Contents:
    table = SentenceTable(project.curation.lexicon().aspects, columns, bool(project.reviews.questions()))
    blocks = (
        table.block(labelled, _wanted(project, selection, numbers, labelled) if selection else None)
        for numbers, labelled in labelled_batches(project, selection, progress)
    )
    return table.title, table.columns, blocks


def _changes(project: Project, selection: Filter | None, progress: Progress) -> Contents:
    if project.runs.previous_id() is None:
        raise UserError("{file} has had no other labels than these, so nothing has changed.", file=str(project.path))
    table, changed = ChangeTable(project.curation.lexicon().aspects), replace(selection or Filter(), view=View.CHANGED)
    blocks = (
        table.block(labelled, project.previous.labels(numbers), _wanted(project, changed, numbers, labelled))
        for numbers, labelled in labelled_batches(project, changed, progress)
    )
    return table.title, table.columns, blocks


def _aspects(project: Project, selection: Filter | None, progress: Progress) -> Contents:
    summary = AspectSummary(project.curation.lexicon().aspects, project.untrained_aspect_ids())

    def blocks() -> Iterator[CellBlock]:
        for labelled in labelled_answers(project, selection, progress):
            summary.add(labelled)
        yield summary.block()

    return summary.title, summary.columns, blocks()


def _drivers(project: Project, selection: Filter | None, progress: Progress) -> Contents:
    scope, out_of_fold = read_scope(project, selection or Filter(), progress), project.out_of_fold.complaints()
    if out_of_fold is None or not can_regress(scope.text_ratings):
        raise UserError(
            "The drivers need at least {count} reviews with star ratings, not all of them equal.", count=FEW_REVIEWS
        )
    return "Drivers", DRIVER_COLUMNS, iter([drivers_block(scope, drivers_of(scope, *out_of_fold))])


def _themes(project: Project, selection: Filter | None, progress: Progress) -> Contents:
    themes = themes_of(project, selection or Filter(), progress).themes
    return "Themes", THEME_COLUMNS, iter([themes_block(themes, project.curation.lexicon().aspects)])


def _mentions(project: Project, selection: Filter | None, progress: Progress) -> Contents:
    themes = themes_of(project, selection or Filter(), progress).themes
    return "Mentions", MENTION_COLUMNS, mention_blocks(themes, project.reviews, progress)


_CONTENTS: dict[str, Callable[..., Contents]] = {
    "reviews": _reviews,
    "sentences": _sentences,
    "aspects": _aspects,
    "drivers": _drivers,
    "changes": _changes,
    "themes": _themes,
    "mentions": _mentions,
}
TABLES = (*_CONTENTS, "labels")
WITH_COLUMNS = ("reviews", "sentences")
