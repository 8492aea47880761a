"""Predictions with the analyst's corrections laid over them: what every view, count and export shows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace

import numpy as np

from lse_core.labels.annotations import ASPECT_FIELDS, SENTENCE_FIELDS, Annotations, Sentiment, explained_sides
from lse_core.labels.corrections import Correction, resolve
from lse_core.support.arrays import offsets_of
from lse_core.text.legible import LegibleText, may_need_repair


@dataclass(frozen=True)
class Labels(Annotations):
    annotated: np.ndarray  # (reviews,) bool: the current run has seen it; otherwise it has no sentences
    review_corrected: np.ndarray  # (reviews,) bool: the analyst set its sentiment
    review_side: np.ndarray  # (reviews,) int8: by her label, else the stars, else the text
    sentiment_set: np.ndarray  # (sentences,) bool: by the analyst
    judged: np.ndarray  # (sentences, aspects) bool: she said whether it has the aspect
    explanation_set: np.ndarray  # (sentences,) bool
    cut: np.ndarray  # (sentences,) bool: its span is hers, whether or not she has labelled it

    @property
    def labelled(self) -> np.ndarray:
        """(reviews,) bool: its sentiment is the run's or the analyst's, not just blank."""
        return (self.annotated & ~self.unreadable) | self.review_corrected

    @property
    def aspects_set(self) -> np.ndarray:
        """(sentences,) bool."""
        return np.logical_or.reduce(self.judged, axis=1)

    @property
    def corrected(self) -> np.ndarray:
        """(sentences,) bool."""
        return self.sentiment_set | self.aspects_set | self.explanation_set


def theme_sides(labels: Labels) -> np.ndarray:
    """(sentences,) the side on which each can belong to a theme: its own.

    Faults are often told as plain facts, so a neutral sentence of a bad review complains, unless she made it neutral.
    """
    told_plainly = (labels.sentiment == 0) & ~labels.sentiment_set & (labels.review_side < 0)[labels.sentence_reviews]
    return labels.sentiment - told_plainly


def only_sentences(labels: Labels, kept: np.ndarray) -> Labels:
    """As if each review were only its sentences in the mask. Its side is then that of their opinions together."""
    owners, count = labels.sentence_reviews[kept], len(labels.review_score)
    opinions = np.bincount(owners, (labels.score * (labels.sentiment != 0))[kept], count)
    sizes = np.bincount(owners, minlength=count)
    of_sentences = (*SENTENCE_FIELDS, *ASPECT_FIELDS, "sentiment_set", "judged", "explanation_set", "cut")
    return replace(
        labels,
        offsets=offsets_of(sizes),
        review_sentiment=np.sign(opinions).astype(np.int8),
        review_score=(opinions / np.maximum(sizes, 1)).astype(np.float32),
        **{name: getattr(labels, name)[kept] for name in of_sentences},
    )


def sentence_texts(labels: Annotations, texts: Sequence[str], wanted: np.ndarray) -> list[str]:
    """Of the sentences in the mask `wanted`, in their legible form."""
    columns = (column[wanted].tolist() for column in (labels.sentence_reviews, labels.start, labels.end))
    damaged = {review: LegibleText(text) for review, text in enumerate(texts) if may_need_repair(text)}
    return [
        damaged[review].between(start, end) if review in damaged else texts[review][start:end]
        for review, start, end in zip(*columns, strict=True)
    ]


def overlay(
    predicted: Annotations,
    numbers: np.ndarray,
    annotated: np.ndarray,
    ratings: np.ndarray,
    corrections: Sequence[Correction],
    review_labels: Mapping[int, Sentiment],
) -> Labels:
    """What the analyst set is certain: its score goes to the end of the scale, and it is not offered for checking."""
    own = resolve(corrections, numbers, predicted.offsets, predicted.start, predicted.end, predicted.aspect_ids)
    labels = Labels(
        predicted.aspect_ids,
        **{each.name: getattr(predicted, each.name).copy() for each in fields(Annotations)[1:]},
        annotated=annotated,
        review_corrected=np.zeros(len(annotated), bool),
        review_side=explained_sides(ratings, predicted.review_sentiment, review_labels),
        sentiment_set=own.sentiment_set,
        judged=own.judged,
        explanation_set=own.explanation_set,
        cut=own.covered,
    )
    if not corrections and not review_labels:
        return labels

    reviews = list(review_labels)
    labels.review_corrected[reviews], labels.unreadable[reviews] = True, False
    labels.review_sentiment[reviews] = labels.review_score[reviews] = list(review_labels.values())
    labels.sentiment[own.sentiment_set] = labels.score[own.sentiment_set] = own.sentiment[own.sentiment_set]
    labels.aspects[own.judged] = labels.aspect_scores[own.judged] = own.aspects[own.judged]
    labels.check_priority[own.corrected] = 0

    sides, owners = explained_sides(ratings, predicted.review_sentiment, review_labels), labels.sentence_reviews
    relabelled = labels.review_corrected[owners]
    labels.explanation[relabelled] = labels.explaining(sides)[relabelled]
    # An explanation has an aspect and the review's side, unless she says that it is one.
    qualifies = (labels.sentiment == sides[owners]) & (labels.sentiment != 0) & labels.aspects.any(axis=1)
    labels.explanation[(own.corrected | relabelled) & ~qualifies] = False
    labels.explanation[own.explanation_set] = own.explanation[own.explanation_set]
    return labels
