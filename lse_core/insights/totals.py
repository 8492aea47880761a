"""Each aspect's shares, corrected for the model's errors by the reviews that the analyst labelled blind."""

from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

import numpy as np

from lse_core.evaluation.corrected_shares import CorrectedShare, corrected_share
from lse_core.insights.scope import OTHER, Scope, Subject
from lse_core.labels.annotations import Sentiment
from lse_core.labels.corrections import Correction
from lse_core.project.blind_sample import blind_sample
from lse_core.project.project import Project
from lse_core.project.summary import MASKS, sentiment_bits

FEWEST_REVIEWS = 30  # with fewer, the intervals say next to nothing


class Total(NamedTuple):
    aspect: Subject
    side: Sentiment
    count: int  # type: ignore[assignment]  # of reviews, by the labels
    corrected: CorrectedShare  # of the reviews with text


@dataclass(frozen=True)
class CorrectedTotals:
    reviews: int  # with text
    checked: int  # of them, drawn at random and labelled whole
    gaps: int  # reviews to label before the rest of her check counts, as after an import
    totals: list[Total]  # for the aspects that she was offered in enough reviews

    @property
    def widest(self) -> Total:
        return max(self.totals, key=lambda each: each.corrected.high - each.corrected.low)


def totals_of(project: Project, scope: Scope) -> CorrectedTotals:
    with project.snapshot():
        numbers = scope.numbers[scope.with_text]
        # She checks whole reviews, which says nothing of one question's answers.
        sample, gaps = ({}, 0) if scope.selection.question else blind_sample(project, numbers)
        if len(sample) < FEWEST_REVIEWS:
            return CorrectedTotals(len(numbers), len(sample), gaps, [])
        # Without her corrections: she may have corrected the very reviews that she checked, and not their like.
        predicted, mask_of = project.current.stored().summary(project.reviews.end), project.summary().mask_of
        taught = _taught_by(project, list(sample))
    aspect_ids = frozenset(aspect.id for aspect in scope.aspects)
    said = {number: _opinions(labels, aspect_ids) for number, labels in sample.items()}

    def total(subject: Subject, side: Sentiment, count: int) -> Total | None:
        other = subject is OTHER
        asked = _asked_about(aspect_ids if other else frozenset({subject.id}), sample)
        if len(asked) < FEWEST_REVIEWS:
            return None
        hers = np.array([(subject.id, side) in said[number] for number in asked])
        field, bit = (
            ("aspectless_sentiments", sentiment_bits([side])) if other else (MASKS[side], mask_of([subject.id]))
        )
        flags = (predicted[field] & bit != 0) & (not taught)
        return Total(subject, side, count, corrected_share(hers, flags[asked], int(flags[numbers].sum()), len(numbers)))

    sides = (Sentiment.NEGATIVE, Sentiment.POSITIVE)
    counts = {side: [int(np.count_nonzero(has)) for has in scope.saying(side)] for side in sides}
    totals = (total(subject, side, counts[side][at]) for at, subject in enumerate(scope.subjects) for side in sides)
    return CorrectedTotals(len(numbers), len(sample), gaps, list(filter(None, totals)))


def _opinions(labels: list[Correction], aspect_ids: frozenset[int]) -> set[tuple[int, Sentiment | None]]:
    return {
        (subject_id, label.sentiment)
        for label in labels
        for subject_id in aspect_ids.intersection(label.aspect_ids or ()) or [OTHER.id]
    }


def _asked_about(aspect_ids: frozenset[int], sample: dict[int, list[Correction]]) -> list[int]:
    """The last stretch of the queue in which these aspects were offered. Any stretch is a random sample."""

    def offered(number: int) -> bool:
        return all(label.judges(aspect_id) for label in sample[number] for aspect_id in aspect_ids)

    return list(takewhile(offered, reversed(sample)))


def _taught_by(project: Project, sample: list[int]) -> bool:
    """Whether the run learned from a review that she corrected after checking it.

    The model is then better on the sample than elsewhere, and only the sample alone is unbiased.
    """
    run, checked = project.runs.current(), project.checks.first_labelled()
    assert run is not None
    corrections = project.corrections.standing(np.array(sample))
    return any(checked[each.review] < each.created < run.created.isoformat() for each in corrections if not each.bulk)
