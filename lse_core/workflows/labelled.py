"""Reviews with all that the project knows of them, as the tables take them."""

from collections.abc import Iterator
from dataclasses import replace
from typing import cast

import numpy as np

from lse_core.export.cells import Cells, looked_up
from lse_core.export.fingerprints import Field
from lse_core.export.tables import Labelled, Remarks
from lse_core.labels.people import Judgement, sentences_of
from lse_core.lexicon.aspects import NAME_SEPARATOR
from lse_core.project.filters import Filter
from lse_core.project.labels import Labels
from lse_core.project.project import Project
from lse_core.support.progress import Progress


def labelled_batches(
    project: Project, selection: Filter | None, progress: Progress
) -> Iterator[tuple[np.ndarray, Labelled]]:
    numbers = project.reviews.numbers() if selection is None else project.select(selection, progress)
    untrained = project.untrained_aspect_ids() if project.runs.current() else frozenset()
    notes = project.corrections.notes()
    progress.stage("Exporting", len(numbers))
    for some, reviews in project.reviews.batches(numbers):
        labels, revisions = project.labels(some), project.corrections.revisions(some)
        corrected = np.column_stack([labels.sentiment_set, labels.aspects_set, labels.explanation_set]) @ list(Field)
        remarks = Remarks(
            Cells.of([notes.get(number, "") for number in some.tolist()]),
            *_who_checked(project.corrections.judgements(some), some, labels),
        )
        scored = labels.annotated | labels.review_corrected  # an unreadable review too, with 0, as `analyze` writes it
        yield some, Labelled(reviews, labels, scored, corrected, revisions, untrained, remarks)
        progress.advance(len(some))


def labelled_answers(project: Project, selection: Filter | None, progress: Progress) -> Iterator[Labelled]:
    """Where the filter has a question, each review is only its answer to that."""
    for numbers, labelled in labelled_batches(project, selection, progress):
        if selection and selection.question:
            spans = project.reviews.answers(selection.question)[numbers]
            texts = [text[start:end] for text, (start, end) in zip(labelled.reviews.texts, spans.tolist(), strict=True)]
            labels = project.current.of_answers(selection.question, numbers, cast(Labels, labelled.labels))
            shift = spans[labels.sentence_reviews, 0]
            labels = replace(
                labels,
                start=labels.start - shift,
                end=np.minimum(labels.end, spans[labels.sentence_reviews, 1]) - shift,
            )
            labelled = replace(labelled, reviews=replace(labelled.reviews, texts=texts), labels=labels, corrected=None)
        yield labelled


def _who_checked(judgements: list[Judgement], numbers: np.ndarray, labels: Labels) -> tuple[Cells, Cells]:
    """The names for each review, and for each sentence."""
    people = sorted({each.person for each in judgements})
    of_reviews, of_sentences = (np.zeros((count, len(people)), bool) for count in (len(numbers), len(labels.start)))
    for column, person in enumerate(people):
        own = [each for each in judgements if each.person == person and each.sets_label]
        of_reviews[:, column] = np.isin(numbers, [each.label.review for each in own])
        of_sentences[:, column] = sentences_of(own, numbers, labels)

    def named(marks: np.ndarray) -> Cells:
        if not people:
            return looked_up([""], np.zeros(len(marks), int))
        distinct, codes = np.unique(marks, axis=0, return_inverse=True)
        return looked_up([NAME_SEPARATOR.join(np.compress(row, people)) for row in distinct], codes)

    return named(of_reviews), named(of_sentences)
