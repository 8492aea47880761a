"""One set of labels, the current or the previous, as the analyst sees it: with her corrections."""

import threading
from typing import NamedTuple

import numpy as np

from lse_core.labels.annotations import Annotations
from lse_core.project.blocks import Numbers, in_order
from lse_core.project.corrections import Corrections
from lse_core.project.curation import Curation
from lse_core.project.cuts import cut_at_spans
from lse_core.project.database import Database
from lse_core.project.jobs import Kind
from lse_core.project.labels import Labels, only_sentences, overlay
from lse_core.project.predictions import Predictions
from lse_core.project.reviews import Reviews
from lse_core.project.summary import Summary, summarise
from lse_core.support.arrays import slices

BATCH_REVIEWS = 8192


class _KnownSummary(NamedTuple):
    stamp: object  # of the reviews, the run and the aspects
    edits: frozenset[int]
    arrays: dict[str, np.ndarray]
    summary: Summary


class Labelling:
    def __init__(self, database: Database, kind: Kind) -> None:
        self._database = database
        self._kind = kind
        self._reviews = Reviews(database)
        self._curation = Curation(database)
        self._corrections = Corrections(database, self._curation)
        self._known: dict[str, _KnownSummary] = {}  # by question
        self._summarising = threading.Lock()

    def stored(self) -> Predictions:
        return Predictions(self._database, self._curation, self._kind)

    def predictions(self, numbers: Numbers) -> Annotations:
        """The model's own labels and sentences, without corrections."""
        with self._database.snapshot():
            ascending, places = in_order(numbers, self._reviews.end)
            predicted = self.stored().read(ascending)
        return predicted if np.array_equal(ascending, numbers) else predicted.take(places)

    def labels(self, numbers: Numbers) -> Labels:
        """The labels of distinct reviews, with corrections laid over them."""
        wanted = np.asarray(numbers, dtype=np.int64)
        with self._database.snapshot():
            return self.corrected(self.predictions(wanted), wanted, wanted < self.stored().review_count)

    def uncorrected(self, numbers: np.ndarray) -> Labels:
        """As `labels` would give them, had nobody corrected anything."""
        annotated, ratings = numbers < self.stored().review_count, self._reviews.ratings()[numbers]
        return overlay(self.predictions(numbers), numbers, annotated, ratings, [], {})

    def corrected(self, predicted: Annotations, numbers: np.ndarray, annotated: np.ndarray) -> Labels:
        corrections, review_labels = self._corrections.among(numbers)
        if corrections:
            predicted = cut_at_spans(
                predicted, numbers, annotated, corrections, lambda at: self._reviews.texts(numbers[at])
            )
        return overlay(predicted, numbers, annotated, self._reviews.ratings()[numbers], corrections, review_labels)

    def answering(self, question: str, numbers: Numbers, labels: Annotations) -> np.ndarray:
        """(sentences,) bool: those that begin in their review's answer to the question; all, without one."""
        if not question:
            return np.ones(len(labels.start), bool)
        start, end = self._reviews.answers(question)[np.asarray(numbers, dtype=np.int64)][labels.sentence_reviews].T
        return (start <= labels.start) & (labels.start < end)

    def of_answers(self, question: str, numbers: Numbers, labels: Labels) -> Labels:
        """The labels of the answers to the question alone; of the whole reviews, without one."""
        return only_sentences(labels, self.answering(question, numbers, labels)) if question else labels

    def summary(self, question: str = "") -> Summary:
        """Of every review, with corrections. After an edit, only the reviews that it touched are read again."""
        with self._summarising, self._database.snapshot():
            predictions, present, edits = self.stored(), self._reviews.present(), self._corrections.edits()
            count, overwritten = len(present), self._database.overwritten
            stamp = (self._reviews.stamp(), predictions.stamp, self._curation.merged_into(), overwritten)
            known, answered = self._known.get(question), np.empty(0, np.int64)
            if known is None or known.stamp != stamp:
                annotated = present & (np.arange(count) < predictions.review_count)
                arrays = predictions.summary(count)
                if question:
                    answered = np.flatnonzero(present & (self._reviews.answers(question)[:, 1] > 0))
                if question or not present.all():
                    arrays = {name: values * (present & (not question)) for name, values in arrays.items()}
                labelled = annotated & ~arrays["unreadable"]
                arrays |= {"annotated": annotated, "labelled": labelled, "corrected": np.zeros(count, bool)}
                changed = edits
            elif changed := known.edits ^ edits:
                arrays = {name: values.copy() for name, values in known.arrays.items()}
            else:
                return known.summary
            touched = np.union1d(self._corrections.reviews_touched_by(changed), answered)
            for numbers in slices(touched[touched < count], BATCH_REVIEWS):  # an older snapshot has fewer reviews
                for name, values in self._summarise(numbers, question).items():
                    arrays[name][numbers] = values
            for values in arrays.values():
                values.flags.writeable = False
            summary = Summary(predictions.columns.aspect_ids, **arrays)
            self._known[question] = _KnownSummary(stamp, edits, arrays, summary)
            return summary

    def _summarise(self, numbers: np.ndarray, question: str) -> dict[str, np.ndarray]:
        labels = self.of_answers(question, numbers, self.labels(numbers))
        corrected = labels.review_corrected.copy()
        corrected[labels.sentence_reviews[labels.cut]] = True
        return summarise(labels) | {"corrected": corrected, "labelled": labels.labelled}
