"""Train a model and annotate every review with it, or go back to an earlier run."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from lse_core.export.tables import Labelled
from lse_core.messages import UserError
from lse_core.models.memory import Memory
from lse_core.models.pipeline import Model, model_from_bytes, model_to_bytes, train_model
from lse_core.models.report import TrainingReport
from lse_core.models.sampling import encoding_sample, training_sample
from lse_core.models.settings import Settings
from lse_core.progress import SILENT, Progress
from lse_core.project.project import Project
from lse_core.project.runs import PendingRun
from lse_core.workflows.batches import annotated

Observer = Callable[[Labelled], None]


@dataclass(frozen=True)
class TrainingResult:
    run_id: int
    reviews: int
    sentences: int
    report: TrainingReport


def train(
    project: Path | str,
    settings: Settings | None = None,
    progress: Progress = SILENT,
    observer: Observer | None = None,
    memory: Memory | None = None,
) -> TrainingResult:
    """Make a new run, by default with the project's own settings. The last run stays current until it is whole.

    `observer` sees each batch of reviews with the model's labels, while the next batches are being annotated.
    With the `memory` of the last training, the same run is made sooner.
    """
    with Project.open(project) as opened, opened.begin_run() as pending:
        if not pending.review_count:
            raise UserError("{file} has no reviews to learn from. Import some first.", file=str(project))
        settings = settings or opened.curation.settings()
        model = _fit(opened, pending, settings, memory, progress)
        sentences = _annotate_all(opened, pending, model, progress, observer)
        run = pending.commit(settings, model_to_bytes(model), model.report)
        return TrainingResult(run.id, pending.review_count, sentences, model.report)


def restore_run(project: Path | str, run_id: int, progress: Progress = SILENT) -> TrainingResult:
    """Make a run current by annotating every review with its model. Corrections stay."""
    with Project.open(project) as opened:
        model = model_from_bytes(opened.runs.model(run_id))
        with opened.begin_run() as pending:
            sentences = _annotate_all(opened, pending, model, progress)
            pending.commit_as(run_id)
            return TrainingResult(run_id, pending.review_count, sentences, model.report)


def reviews_to_learn_from(project: Project, count: int, seed: int) -> tuple[np.ndarray, np.ndarray]:
    """Among the first `count` reviews: those drawn at random, and those together with the corrected ones."""
    corrected = project.corrections.reviews_to_train_on()
    at_random = training_sample(project.reviews.ratings()[:count], seed)
    return at_random, np.union1d(at_random, corrected[corrected < count])


def _fit(project: Project, pending: PendingRun, settings: Settings, memory: Memory | None, progress: Progress) -> Model:
    progress.stage("Choosing reviews to learn from")
    count = pending.review_count
    if memory:
        memory.review_count = count
    with project.snapshot():
        at_random, sample = reviews_to_learn_from(project, count, settings.seed)
        if settings.preset == "thorough":
            sample = np.union1d(sample, encoding_sample(count, settings.seed))
        reviews = project.reviews.read(sample)
        corrections, review_labels = project.corrections.among(sample)
    drawn = np.isin(sample, at_random)
    drawn[list(review_labels)] = True
    return train_model(reviews, pending.lexicon, settings, corrections, review_labels, progress, drawn, memory)


def _annotate_all(
    project: Project, pending: PendingRun, model: Model, progress: Progress, observer: Observer | None = None
) -> int:
    """Returns the number of sentences."""
    progress.stage("Annotating reviews", pending.review_count)
    batches = (reviews for _, reviews in project.reviews.batches(np.arange(pending.review_count)))
    sentences = 0
    for labelled in annotated(model, batches, progress):
        pending.add(labelled.labels)
        if observer:
            observer(labelled)
        sentences += len(labelled.labels.start)
        progress.advance(len(labelled.reviews))
    return sentences
