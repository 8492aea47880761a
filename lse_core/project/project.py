"""An open project. Any thread may use it; every read sees the latest commit of any process."""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from lse_core.arrays import slices
from lse_core.models.annotations import Annotations, Sentiment
from lse_core.models.corrections import Correction
from lse_core.progress import SILENT, Progress
from lse_core.project.blocks import Blocks, Numbers, in_order
from lse_core.project.checks import Checks
from lse_core.project.corrections import Corrections
from lse_core.project.curation import Curation
from lse_core.project.database import Database
from lse_core.project.file import copy_file, create_file, open_file
from lse_core.project.filters import Filter, View
from lse_core.project.importing import PendingImport
from lse_core.project.jobs import discard_leftovers, pending_job
from lse_core.project.labels import Labels, overlay
from lse_core.project.out_of_fold import OutOfFold
from lse_core.project.predictions import Predictions
from lse_core.project.queries import matching_reviews, matching_sentences
from lse_core.project.reviews import Reviews
from lse_core.project.runs import PendingRun, Runs
from lse_core.project.summary import Summary, summarise

BATCH_REVIEWS = 8192


class _KnownSummary(NamedTuple):
    stamp: object  # of the reviews, the run and the aspects
    edits: frozenset[int]
    arrays: dict[str, np.ndarray]
    summary: Summary


class Project:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: _KnownSummary | None = None
        self._summarising = threading.Lock()
        self.path = database.path
        self.reviews = Reviews(database)
        self.curation = Curation(database)
        self.corrections = Corrections(database, self.curation)
        self.checks = Checks(database, self.curation)
        self.runs = Runs(database, self.curation, self.corrections)
        self.out_of_fold = OutOfFold(database, self.curation, self.corrections)

    @classmethod
    def open(cls, path: Path | str) -> Self:
        database = open_file(Path(path).resolve())
        discard_leftovers(database)
        return cls(database)

    @classmethod
    def create(cls, path: Path | str) -> Self:
        create_file(Path(path).resolve())
        return cls.open(path)

    @classmethod
    def open_or_create(cls, path: Path | str) -> Self:
        return cls.open(path) if Path(path).exists() else cls.create(path)

    def close(self) -> None:
        discard_leftovers(self._database)
        self._database.close()
        self._known = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def snapshot(self) -> AbstractContextManager[object]:
        """Inside it, this thread reads one state of the project, and cannot change it."""
        return self._database.reading()

    def save_copy(self, path: Path | str) -> None:
        copy_file(self._database, Path(path).resolve())

    @contextmanager
    def begin_import(self) -> Iterator[PendingImport]:
        """Nothing changes unless it is committed."""
        with pending_job(self._database, "import") as job:
            yield PendingImport(self._database, job)

    @contextmanager
    def begin_run(self) -> Iterator[PendingRun]:
        """Nothing changes unless it is committed."""
        with pending_job(self._database, "run") as job:
            yield PendingRun(job, self.curation, self.corrections)

    def predictions(self, numbers: Numbers) -> Annotations:
        """The model's own labels, without corrections."""
        with self.snapshot():
            ascending, places = in_order(numbers, len(self.reviews))
            predicted = Predictions(self._database, self.curation).read(ascending)
        return predicted if np.array_equal(ascending, numbers) else predicted.take(places)

    def labels(self, numbers: Numbers) -> Labels:
        """The labels of distinct reviews, with corrections laid over them."""
        wanted = np.asarray(numbers, dtype=np.int64)
        with self.snapshot():
            predicted = self.predictions(wanted)
            annotated = wanted < Blocks.of(self._database, "run").review_count
            return overlay(predicted, annotated, self.reviews.ratings()[wanted], *self.corrections.among(wanted))

    def summary(self) -> Summary:
        """Of every review, with corrections. After an edit, only the reviews that it touched are read again."""
        with self._summarising, self.snapshot():
            predictions, count = Predictions(self._database, self.curation), len(self.reviews)
            stamp, edits = (count, predictions.stamp, self.curation.heirs()), self.corrections.edits()
            known = self._known
            if known is None or known.stamp != stamp:
                annotated = np.arange(count) < predictions.review_count
                arrays = predictions.summary(count)
                arrays |= {"annotated": annotated, "labelled": annotated.copy(), "corrected": np.zeros(count, bool)}
                changed = edits
            elif changed := known.edits ^ edits:
                arrays = {name: values.copy() for name, values in known.arrays.items()}
            else:
                return known.summary
            for numbers in slices(self.corrections.reviews_touched_by(changed), BATCH_REVIEWS):
                for name, values in _summarise_corrected(self.labels(numbers)).items():
                    arrays[name][numbers] = values
            for values in arrays.values():
                values.flags.writeable = False
            self._known = known = _KnownSummary(stamp, edits, arrays, Summary(predictions.aspect_ids, **arrays))
            return known.summary

    def select(self, wanted: Filter, progress: Progress = SILENT) -> np.ndarray:
        """The numbers of the reviews that pass the filter: ascending, or by doubt for `View.CHECK_NEXT`."""
        with self.snapshot():
            if wanted == Filter():
                return np.arange(len(self.reviews))
            noted = self.corrections.notes() if wanted.view is View.NOTED else {}
            return matching_reviews(wanted, self.reviews, self.summary(), noted, progress)

    def correct_all(
        self,
        wanted: Filter,
        sentiment: Sentiment | None = None,
        aspect_ids: frozenset[int] | None = None,
        explanation: bool | None = None,
        progress: Progress = SILENT,
    ) -> tuple[int, int]:
        """Correct every sentence that the filter is about, as one edit. Returns it and the number of sentences."""
        spans: list[list[int]] = []
        with self.snapshot():
            selected = np.sort(self.select(wanted, progress))
            progress.stage("Correcting", len(selected))
            for numbers in slices(selected, BATCH_REVIEWS):
                labels = self.labels(numbers)
                chosen = matching_sentences(wanted, labels, self.reviews.texts(numbers) if wanted.search else ())
                spans += np.column_stack([numbers[labels.sentence_reviews], labels.start, labels.end])[chosen].tolist()
                progress.advance(len(numbers))
        corrections = (
            Correction(review, start, end, sentiment, aspect_ids, explanation) for review, start, end in spans
        )
        return self.corrections.add(corrections, bulk=True), len(spans)

    def label_all(self, wanted: Filter, sentiment: Sentiment) -> tuple[int, int]:
        """Set the sentiment of every review in the filter, as one edit. Returns it and the number of reviews."""
        review_labels = dict.fromkeys(self.select(wanted).tolist(), sentiment)
        return self.corrections.add(review_labels=review_labels, bulk=True), len(review_labels)


def _summarise_corrected(labels: Labels) -> dict[str, np.ndarray]:
    corrected = labels.review_corrected.copy()
    corrected[labels.sentence_reviews[labels.corrected]] = True
    return summarise(labels) | {"corrected": corrected, "labelled": labels.annotated | labels.review_corrected}
