"""Predictions with the analyst's corrections laid over them: what every view, count and export shows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields

import numpy as np

from lse_core.models.annotations import Annotations, Sentiment
from lse_core.models.corrections import Correction, resolve
from lse_core.reviews.batch import rating_sides


@dataclass(frozen=True)
class Labels(Annotations):
    annotated: np.ndarray  # (reviews,) bool: the current run has seen it; otherwise it has no sentences
    review_corrected: np.ndarray  # (reviews,) bool: the analyst set its sentiment
    sentiment_set: np.ndarray  # (sentences,) bool: by the analyst
    aspects_set: np.ndarray  # (sentences,) bool
    explanation_set: np.ndarray  # (sentences,) bool

    @property
    def corrected(self) -> np.ndarray:
        """(sentences,) bool."""
        return self.sentiment_set | self.aspects_set | self.explanation_set


def overlay(
    predicted: Annotations,
    annotated: np.ndarray,
    ratings: np.ndarray,
    corrections: Sequence[Correction],
    review_labels: Mapping[int, Sentiment],
) -> Labels:
    """What the analyst set is certain: its score goes to the end of the scale, and no doubt is left."""
    own = resolve(corrections, predicted.offsets, predicted.start, predicted.end, predicted.aspect_ids)
    labels = Labels(
        predicted.aspect_ids,
        **{each.name: getattr(predicted, each.name).copy() for each in fields(Annotations)[1:]},
        annotated=annotated,
        review_corrected=np.zeros(len(annotated), bool),
        sentiment_set=own.sentiment_set,
        aspects_set=own.aspects_set,
        explanation_set=own.explanation_set,
    )
    if not corrections and not review_labels:
        return labels

    reviews = list(review_labels)
    labels.review_corrected[reviews] = True
    labels.review_sentiment[reviews] = labels.review_score[reviews] = list(review_labels.values())
    labels.sentiment[own.sentiment_set] = labels.score[own.sentiment_set] = own.sentiment[own.sentiment_set]
    labels.aspects[own.aspects_set] = labels.aspect_scores[own.aspects_set] = own.aspects[own.aspects_set]
    labels.doubt[own.corrected] = 0

    # An explanation has an aspect and the review's side: the analyst's label, else the stars', else the text's.
    stars = np.where(labels.review_corrected, 0, rating_sides(ratings))
    owners = labels.sentence_reviews
    side = np.where(stars != 0, stars, labels.review_sentiment)[owners]
    qualifies = (labels.sentiment == side) & (side != 0) & labels.aspects.any(axis=1)
    labels.explanation[(own.corrected | labels.review_corrected[owners]) & ~qualifies] = False
    labels.explanation[own.explanation_set] = own.explanation[own.explanation_set]
    return labels
