"""What workers run. Each imports its workflow itself, so the window never loads the models' libraries."""

from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from lse_core.labels.annotations import Sentiment
from lse_core.project.filters import Filter
from lse_core.project.project import Project
from lse_core.reviews.batch import ReviewBatch
from lse_core.reviews.options import ImportOptions
from lse_core.support.progress import Progress
from lse_core.workflows.import_report import ImportReport

if TYPE_CHECKING:
    from lse_core.models.features.memory import Memory
    from lse_core.models.pipeline import Model


def train(path: Path, progress: Progress) -> object:
    from lse_core.workflows import training

    with Project.open(path) as project:
        settings = project.curation.settings()
    return training.train(path, settings, progress=progress, memory=_memory())


@cache
def _memory() -> "Memory":
    from lse_core.models.features.memory import Memory

    return Memory()


def label_new_reviews(path: Path, progress: Progress) -> int:
    from lse_core.workflows import training

    return training.label_new_reviews(path, progress=progress)


def restore_run(path: Path, run_id: int, progress: Progress) -> object:
    from lse_core.workflows import training

    return training.restore_run(path, run_id, progress=progress)


def import_reviews(
    path: Path, files: list[Path], options: list[ImportOptions], starter: str | None, as_new: bool, progress: Progress
) -> object:
    from lse_core.workflows import aspects, importing

    reports = importing.import_reviews(path, files, options, progress, as_new=as_new)
    with Project.open(path) as project:
        written_meanwhile = project.curation.lexicon().aspects
    if starter and not written_meanwhile:
        aspects.set_aspects(path, starter, progress=progress)
    return reports


def preview_import(path: Path, files: list[Path], options: list[ImportOptions], progress: Progress) -> ImportReport:
    from lse_core.workflows import importing

    reports = importing.import_reviews(path, files, options, progress, dry_run=True)
    return ImportReport.total(reports)


def undo_import(path: Path, reports: list[ImportReport], progress: Progress) -> None:
    from lse_core.workflows import importing

    importing.undo_import(path, reports, progress)


def remove(path: Path, numbers: np.ndarray, progress: Progress) -> object:
    from lse_core.workflows import removing

    return removing.remove_reviews(path, selection=Filter(numbers=tuple(numbers.tolist())), progress=progress)


def export(
    path: Path, table: str, out: Path, selection: Filter | None, columns: list[str] | None, progress: Progress
) -> int:
    from lse_core.workflows import exporting

    return exporting.export_table(path, table, out, selection, progress, columns)


def save_copy(path: Path, copy: Path, progress: Progress) -> None:
    with Project.open(path) as project:
        project.save_copy(copy)


def correct_all(
    path: Path, selection: Filter, fields: dict[str, Any], author: str, progress: Progress
) -> tuple[int, int]:
    with Project.open(path) as project:
        project.corrections.author = author
        return project.correct_all(selection, **fields, progress=progress)


def label_all(path: Path, selection: Filter, label: Sentiment, author: str, progress: Progress) -> tuple[int, int]:
    with Project.open(path) as project:
        project.corrections.author = author
        return project.label_all(selection, label)


def reasons(path: Path, run_id: int, review: ReviewBatch, sentence: int, progress: Progress) -> list:
    return _model(path, run_id).reasons(review, sentence)


@lru_cache(maxsize=1)
def _model(path: Path, run_id: int) -> "Model":
    from lse_core.models.pipeline import model_from_bytes

    with Project.open(path) as project:
        return model_from_bytes(project.runs.model(run_id))
