"""Scoring sentences and choosing the best of them (section 3.4)."""

from typing import NamedTuple

import numpy as np

from lse_core.models.explanation.data import NOT_CHOSEN, ExplanationData, Weights, extraction_caps


class Explanation(NamedTuple):
    aspects: np.ndarray  # (sentences,) int64 the aspect of each chosen sentence, else NOT_CHOSEN
    scores: np.ndarray  # (sentences,) with its best aspect, chosen or not; 0 where it may not be chosen
    totals: np.ndarray  # (reviews,) F


class SentenceScores:
    """What the weights make of each sentence with each aspect, from which either side can be explained."""

    def __init__(self, data: ExplanationData, weights: Weights, extraction_size: float) -> None:
        self._data, self._review_of = data, data.review_of
        self._caps = extraction_caps(data.offsets, extraction_size)
        self._polarity, self._subjectivity = data.polarity @ weights.polarity, data.subjectivity @ weights.subjectivity
        self._document = (data.document @ weights.document)[:, 0]
        columns = [np.ones(len(data.term_hits), bool)] if data.allowed is None else list(data.allowed.T)
        self._has_aspect = np.logical_or.reduce(columns)

    def explain(self, sides: np.ndarray, forced: np.ndarray | None = None) -> Explanation:
        """Each review's best explanation of its side: the sentences that are marked, then those of highest score."""
        data, side = self._data, sides[self._review_of]
        marks = np.zeros(len(side), np.int8) if forced is None else forced
        unbarred = np.True_ if data.sentence_sides is None else data.sentence_sides * side > 0
        rows = np.flatnonzero((side != 0) & ((marks > 0) | ((marks == 0) & unbarred & self._has_aspect)))
        table = side[rows, None] * self._polarity.take(rows, 0) + self._subjectivity.take(rows, 0)
        if data.allowed is not None:  # the analyst's mark holds even for a sentence that may take no aspect
            table = np.where(data.allowed.take(rows, 0) | ~self._has_aspect[rows, None], table, -np.inf)
        aspects, scores = np.full(len(side), NOT_CHOSEN), np.zeros(len(side))
        best = table.argmax(axis=1)
        scores[rows] = table[np.arange(len(rows)), best]

        marked = marks[rows] > 0
        wanted = marked | (scores[rows] > 0)
        aspects[rows[wanted]] = best[wanted]
        room = self._caps - np.bincount(self._review_of[rows[marked]], minlength=len(sides))
        aspects[self._beyond(room, rows[wanted & ~marked], scores)] = NOT_CHOSEN
        total = np.bincount(self._review_of, scores * (aspects != NOT_CHOSEN), len(sides))
        return Explanation(aspects, scores, total / np.sqrt(self._caps) + sides * self._document)

    def _beyond(self, room: np.ndarray, candidates: np.ndarray, scores: np.ndarray) -> np.ndarray:
        """The candidates for which their review has no room, as others score higher."""
        review = self._review_of[candidates]
        crowded = (np.bincount(review, minlength=len(room)) > room)[review]
        candidates, review = candidates[crowded], review[crowded]
        rank = np.arange(len(review)) - np.searchsorted(review, review)
        return candidates[np.lexsort((-scores[candidates], review))][rank >= room[review]]
