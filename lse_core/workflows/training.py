"""Train a model and annotate every review with it, or go back to an earlier run."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from pathlib import Path

import numpy as np

from lse_core.export.tables import Labelled
from lse_core.models.features.memory import Memory
from lse_core.models.pipeline import Model, model_from_bytes, model_to_bytes, train_model
from lse_core.models.sampling import encoding_sample, training_sample
from lse_core.models.settings import Settings
from lse_core.project.project import Project
from lse_core.project.runs import PendingRun, Run
from lse_core.reviews.batch import ReviewBatch
from lse_core.support.messages import UserError
from lse_core.support.progress import SILENT, Progress
from lse_core.workflows.batches import annotated, bounded
from lse_core.workflows.training_result import TrainingResult

Observer = Callable[[Labelled], None]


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
        if opened.curation.sample():
            raise UserError("{file} is a sample to label, and is not trained. Send it back.", file=opened.path.name)
        if not pending.review_count:
            raise UserError("{file} has no reviews to learn from. Import some first.", file=str(project))
        settings = settings or opened.curation.settings()
        batches = _batches(opened, range(pending.end))
        begun: list[ReviewBatch] = []
        model = _fit(opened, pending, settings, memory, _noted(batches, begun), progress)
        progress.stage("Annotating reviews", pending.end)
        sentences = _annotate(pending, model, chain(begun, batches), progress, observer)
        run = pending.commit(settings, model_to_bytes(model), model.report)
        return TrainingResult(run.id, pending.review_count, sentences, model.report, opened.changes())


def restore_run(project: Path | str, run_id: int, progress: Progress = SILENT) -> TrainingResult:
    """Bring back the very labels that a run gave, or refuse. Its model labels later reviews. Corrections stay."""
    with Project.open(project) as opened:
        run = opened.runs.get(run_id)
        if not opened.runs.return_to(run_id):
            _label_again(opened, run, progress)
        extend_labels(opened, progress)
        stored = opened.current.stored()
        return TrainingResult(run_id, len(opened.reviews), stored.sentence_count(), run.report, opened.changes())


def label_new_reviews(project: Path | str, progress: Progress = SILENT) -> int:
    """Label the reviews that have no labels with the current model, and return their number. No other label changes."""
    with Project.open(project) as opened:
        if opened.runs.current() is None:
            raise UserError("{file} has no model yet. Train it first.", file=str(project))
        return extend_labels(opened, progress)


def extend_labels(project: Project, progress: Progress) -> int:
    run = project.runs.current()
    if run is None or not project.runs.staleness().reviews:
        return 0
    model = model_from_bytes(project.runs.model(run.id))
    with project.begin_run(extending=True) as pending:
        progress.stage("Annotating reviews", pending.end - pending.first)
        _annotate(pending, model, _batches(project, range(pending.first, pending.end)), progress)
        pending.commit_as(run.id)
    return int(pending.present[pending.first :].sum())


def _label_again(project: Project, run: Run, progress: Progress) -> None:
    refusal = UserError(
        "Run {run} was made by LSE Studio {version}, and its labels cannot be made again here exactly as they were. "
        "Nothing has changed. Use its terms and settings, and train.",
        run=run.id,
        version=run.version,
    )
    if run.stamp is None:
        raise refusal
    model = model_from_bytes(project.runs.model(run.id))
    with project.begin_run() as pending:
        progress.stage("Annotating reviews", pending.end)
        _annotate(pending, model, _batches(project, range(run.end)), progress)
        if pending.stamp != run.stamp:
            raise refusal
        _annotate(pending, model, _batches(project, range(run.end, pending.end)), progress)
        pending.commit_as(run.id)


def reviews_to_learn_from(project: Project, end: int, seed: int) -> tuple[np.ndarray, np.ndarray]:
    """Among the numbers below `end`: those drawn at random, and those together with the corrected ones."""
    corrected = project.corrections.reviews_to_train_on()
    numbers = np.flatnonzero(project.reviews.present()[:end])
    at_random = numbers[training_sample(project.reviews.ratings()[numbers], seed)]
    return at_random, np.union1d(at_random, corrected[corrected < end])


def _fit(
    project: Project,
    pending: PendingRun,
    settings: Settings,
    memory: Memory | None,
    upcoming: Iterable[ReviewBatch],
    progress: Progress,
) -> Model:
    progress.stage("Choosing reviews to learn from")
    count = pending.review_count
    if memory:
        memory.review_count = count
    with project.snapshot():
        at_random, sample = reviews_to_learn_from(project, pending.end, settings.seed)
        if settings.preset == "thorough":
            sample = np.union1d(sample, np.flatnonzero(pending.present)[encoding_sample(count, settings.seed)])
        reviews = project.reviews.read(sample)
        corrections, review_labels = project.corrections.among(sample, to_learn_from=True)
    drawn = np.isin(sample, at_random)
    drawn[list(review_labels)] = True
    return train_model(
        reviews,
        pending.lexicon,
        settings,
        corrections,
        review_labels,
        progress,
        drawn,
        memory,
        numbers=sample,
        upcoming=upcoming,
    )


def _batches(project: Project, numbers: range) -> Iterator[ReviewBatch]:
    return bounded(reviews for _, reviews in project.reviews.batches(np.arange(numbers.start, numbers.stop)))


def _noted(batches: Iterator[ReviewBatch], taken: list[ReviewBatch]) -> Iterator[ReviewBatch]:
    for batch in batches:
        taken.append(batch)
        yield batch


def _annotate(
    pending: PendingRun,
    model: Model,
    batches: Iterable[ReviewBatch],
    progress: Progress,
    observer: Observer | None = None,
) -> int:
    """Returns the number of sentences."""
    sentences = 0
    for labelled in annotated(model, batches, progress):
        pending.add(labelled.labels)
        if observer:
            observer(labelled)
        sentences += len(labelled.labels.start)
        progress.advance(len(labelled.reviews))
    return sentences
