"""Add files of reviews to a project, account for every row, and take an import back."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import numpy as np

from lse_core.labels.annotations import Annotations
from lse_core.models.encoder.source import forget_vectors
from lse_core.project.file import remove_project
from lse_core.project.importing import Outcome
from lse_core.project.project import Project
from lse_core.project.updating import Relabel
from lse_core.reviews.accounting import ReadBatch
from lse_core.reviews.batch import ReviewBatch
from lse_core.reviews.options import GUESS, ImportOptions
from lse_core.reviews.reader import read_reviews
from lse_core.support.messages import UserError
from lse_core.support.progress import SILENT, Progress
from lse_core.workflows.import_report import ImportReport

if TYPE_CHECKING:
    from lse_core.models.pipeline import Model

Files = Sequence[Path | str] | Path | str


def import_reviews(
    project: Path | str,
    files: Files,
    options: ImportOptions | Sequence[ImportOptions] = GUESS,
    progress: Progress = SILENT,
    names: Sequence[str] = (),
    as_new: bool = False,
    dry_run: bool = False,
) -> list[ImportReport]:
    """Add every file or none, creating the project if needed. `options` is one for all files, or one for each.

    A row that is a review of an earlier file updates that review, unless all are added `as_new`. `names` are those of
    the imports, and by default the files'. A `dry_run` only reports.
    """
    paths = as_paths(files)
    each = [options] * len(paths) if isinstance(options, ImportOptions) else options
    if names and len(names) != len(paths):
        raise UserError("Give a name for each file, or none.")
    taken: list[tuple[ImportReport, Outcome, list[np.ndarray]]] = []
    with (
        _opened_for_a_look(Path(project)) if dry_run else opened_or_created(Path(project)) as opened,
        opened.begin_import(_relabelling(opened), dry_run) as pending,
    ):
        for path, file_options, name in zip(paths, each, names or [""] * len(paths), strict=True):
            report, rows = ImportReport(str(path)), list[np.ndarray]()
            batches = accounted_batches(path, file_options, report, progress)
            reviews = _noting_rows(chain([next(batches)], batches), rows)  # the first says how the file is read
            taken.append((report, pending.add_file(path.name, reviews, report.reading, name, as_new), rows))
        pending.finish(progress)
        progress.advance(0)  # the last chance to cancel
        if not dry_run:
            with opened.transaction():
                opened.files.add_sources(paths)
                pending.commit()
    for report, outcome, rows in taken:
        report.enter(outcome, np.concatenate(rows), pending.undoing)
    return [report for report, *_ in taken]


def undo_import(project: Path | str, reports: Sequence[ImportReport], progress: Progress = SILENT) -> None:
    """Remove for good what one call of `import_reviews` added, and give back what it updated."""
    with Project.open(project) as opened:
        forget_vectors()
        opened.take_back(reports[0].undoing, _relabelling(opened), progress)


def _noting_rows(batches: Iterator[ReadBatch], rows: list[np.ndarray]) -> Iterator[ReviewBatch]:
    for batch in batches:
        rows.append(batch.rows)
        yield batch.reviews


def _relabelling(project: Project) -> Relabel:
    @cache
    def model_of(run_id: int) -> "Model":
        from lse_core.models.pipeline import model_from_bytes  # slow to import, and needed only for a changed text

        return model_from_bytes(project.runs.model(run_id))

    def relabel(run_id: int, reviews: ReviewBatch) -> Annotations | None:
        return model_of(run_id).annotate(reviews) if project.runs.get(run_id).has_model else None

    return relabel


def as_paths(files: Files) -> list[Path]:
    return [Path(files)] if isinstance(files, Path | str) else [Path(file) for file in files]


def accounted_batches(
    path: Path, options: ImportOptions, report: ImportReport, progress: Progress
) -> Iterator[ReadBatch]:
    """The batches that hold reviews. The other rows are entered in the report."""
    found = False
    for batch in read_reviews(path, options, progress):
        report.skipped += batch.skipped
        report.notes += batch.notes
        report.reading = batch.reading
        if len(batch.reviews):
            found = True
            yield batch
    if not found:
        raise UserError(
            "{file} holds no reviews: {empty} rows are empty and {unreadable} unreadable. Check the text column.",
            file=str(path),
            empty=report.empty,
            unreadable=report.unreadable,
        )


@contextmanager
def _opened_for_a_look(path: Path) -> Iterator[Project]:
    with (
        TemporaryDirectory(prefix="lse-") as folder,
        Project.open_or_create(path if path.exists() else Path(folder, path.name)) as project,
    ):
        yield project


@contextmanager
def opened_or_created(path: Path) -> Iterator[Project]:
    """A project that was created for a job that fails is removed again, unless another process has filled it."""
    existed = path.exists()
    project = Project.open_or_create(path)
    try:
        yield project
    except BaseException:
        unused = not existed and not len(project.reviews)
        project.close()
        if unused:
            with suppress(UserError):
                remove_project(path)
        raise
    project.close()
