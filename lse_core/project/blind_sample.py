"""Which reviews the accuracy check asks for, and which of those that she has labelled make a random sample.

Every review has a fixed random place in one queue. The reviews before the first that she has not finished are a
random sample, of the project or of any part of it. An import puts new reviews all along the queue, so those come next.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from lse_core.evaluation.accuracy_check import SentenceToCheck
from lse_core.labels.corrections import Correction
from lse_core.project.project import Project
from lse_core.support.arrays import slices

_REVIEWS_AT_ONCE = 32


class BlindSample(NamedTuple):
    reviews: dict[int, list[Correction]]  # her labels by review, in the order of the queue
    gaps: int  # reviews to finish, as after an import, before the others that she has finished count again


def places_in_queue(numbers: np.ndarray) -> np.ndarray:
    """(reviews,) uint64, by SplitMix64, which unlike a library's generator will never change."""
    mixed = (numbers.astype(np.uint64) + 1) * 0x9E3779B97F4A7C15
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB
    return mixed ^ (mixed >> 31)


def next_sentences(project: Project, count: int) -> list[SentenceToCheck]:
    """The first in the queue that have no blind label, among the reviews that the current run has labelled."""
    sentences: list[SentenceToCheck] = []
    with project.snapshot():
        summary, labels = project.summary(), _labels_by_review(project)
        numbers = np.flatnonzero(summary.with_text & summary.annotated & ~summary.unread)
        places, needed = places_in_queue(numbers), len(labels) + count
        first = np.argpartition(places, needed)[:needed] if needed < len(numbers) else np.arange(len(numbers))
        for some in slices(numbers[first[np.argsort(places[first])]], _REVIEWS_AT_ONCE + len(labels)):
            sentences += _unlabelled(project, some, labels)
            if len(sentences) >= count:
                break
    return sentences[:count]


def blind_sample(project: Project, numbers: np.ndarray) -> BlindSample:
    """Of these reviews, which have text and the run's labels."""
    if not (labels := _labels_by_review(project)):
        return BlindSample({}, 0)
    begun = numbers[np.isin(numbers, list(labels))]
    finished = np.setdiff1d(begun, [each.review for each in _unlabelled(project, begun, labels)]).astype(np.int64)
    finished = finished[np.argsort(places_in_queue(finished))]
    places, unfinished = places_in_queue(finished), places_in_queue(numbers[~np.isin(numbers, finished)])
    sample = finished[places <= unfinished.min(initial=np.iinfo(np.uint64).max)].tolist()
    # A sentence that 0.1.0 drew by itself may lie anywhere in the queue. Only neighbours show how far she has come.
    gaps_before = np.searchsorted(np.sort(unfinished[unfinished < places.max(initial=0)]), places)
    gaps = gaps_before[1:][np.diff(gaps_before) == 0].max(initial=0)
    return BlindSample({number: labels[number] for number in sample}, int(gaps))


def _labels_by_review(project: Project) -> dict[int, list[Correction]]:
    labels: dict[int, list[Correction]] = {}
    for label in project.checks.all():
        if label.sentiment is not None and label.aspect_ids is not None:
            labels.setdefault(label.review, []).append(label)
    return labels


def _unlabelled(
    project: Project, numbers: np.ndarray, labels: dict[int, list[Correction]]
) -> Iterator[SentenceToCheck]:
    """A later run may cut the sentences otherwise, so any overlap with a label will do."""
    cut = project.predictions(numbers)
    for review, start, end in np.column_stack([numbers[cut.sentence_reviews], cut.start, cut.end]).tolist():
        if not any(label.start < end and start < label.end for label in labels.get(review, ())):
            yield SentenceToCheck(review, start, end)
