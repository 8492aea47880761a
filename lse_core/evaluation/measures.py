"""How well exported labels agree with people's. Gold sentences are matched to the exported ones by overlap."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple

from lse_core.evaluation.gold import UNPLACED, GoldReview, GoldSentence, Opinion

MEASURES = ("review", "aspect", "aspect_f1", "polarity", "pol_f1", "opinion", "complaint", "expl_p", "expl_r")


class PredictedSentence(NamedTuple):
    start: int
    end: int
    side: int
    score: float
    aspects: Sequence[str]
    aspect_scores: Mapping[str, float]
    explanation: bool


@dataclass
class _Confusion:
    """How often each label was the gold one, the predicted one, and both."""

    gold: Counter = field(default_factory=Counter)
    predicted: Counter = field(default_factory=Counter)
    both: Counter = field(default_factory=Counter)

    def add(self, gold: Hashable, predicted: Hashable) -> None:
        self.gold[gold] += 1
        self.predicted[predicted] += 1
        self.both[gold] += gold == predicted

    def accuracy(self) -> float | None:
        return _ratio(self.both.total(), self.gold.total())

    def balanced_accuracy(self) -> float | None:
        return fmean(self.both[label] / count for label, count in self.gold.items()) if self.gold else None

    def f1(self, *labels: Hashable) -> float | None:
        return _ratio(
            2 * sum(self.both[label] for label in labels),
            sum(self.gold[label] + self.predicted[label] for label in labels),
        )

    def macro_f1(self) -> float | None:
        return fmean(self.f1(label) or 0 for label in self.gold) if self.gold else None


def _ratio(part: int, whole: int) -> float | None:
    return part / whole if whole else None


def _side_of(score: float) -> int:
    return (score > 0) - (score < 0)


class _Tally:
    def __init__(self, aspects: Sequence[str]) -> None:
        self.aspects = sorted(aspects)
        self.review, self.aspect, self.polarity, self.opinion, self.explanation = (_Confusion() for _ in range(5))

    def add_opinions(self, gold: frozenset[Opinion], sentences: Sequence[PredictedSentence]) -> None:
        """Counted by side. An aspect that people judged neutral counts neither way."""
        predicted = {(aspect, sentence.side) for sentence in sentences for aspect in sentence.aspects}
        for aspect, side in gold | predicted:
            if aspect in self.aspects and side and (aspect, 0) not in gold:
                self.opinion.add(side * ((aspect, side) in gold), side * ((aspect, side) in predicted))

    def add_sentence(self, gold: GoldSentence, stated_side: int, sentences: Sequence[PredictedSentence]) -> None:
        overlaps = [(min(one.end, gold.end) - max(one.start, gold.start), one) for one in sentences]
        overlaps = [(size, one) for size, one in overlaps if size > 0]
        named = {aspect for aspect, _ in gold.opinions}
        sides = {side for _, side in gold.opinions if side}
        if len(named) == 1 and named.issubset(self.aspects):
            totals = {name: sum(size * one.aspect_scores[name] for size, one in overlaps) for name in self.aspects}
            self.aspect.add(min(named), max(totals, key=totals.__getitem__) if overlaps else None)
        if len(sides) == 1:
            self.polarity.add(min(sides), _side_of(sum(size * one.score for size, one in overlaps)))
        if UNPLACED not in named:
            self.add_opinions(gold.opinions, [one for _, one in overlaps])
            if stated_side:
                explains = any((aspect, stated_side) in gold.opinions for aspect in self.aspects)
                self.explanation.add(explains, any(one.explanation for _, one in overlaps))


def measure(
    gold: Sequence[GoldReview],
    aspects: Sequence[str],
    review_scores: Mapping[str, float],
    sentences: Mapping[str, Sequence[PredictedSentence]],
) -> dict[str, float]:
    """Those of `MEASURES` that the gold allows, in percent. Predictions are keyed by the review's id."""
    tally = _Tally(aspects)
    for review in gold:
        predicted = sentences.get(review.id, ())
        if review.rated_side:
            tally.review.add(review.rated_side, _side_of(review_scores.get(review.id, 0)))
        if review.opinions is not None:
            tally.add_opinions(review.opinions, predicted)
        for sentence in review.sentences:
            tally.add_sentence(sentence, review.stated_side, predicted)
    figures = (
        tally.review.balanced_accuracy(),
        tally.aspect.accuracy(),
        tally.aspect.macro_f1(),
        tally.polarity.balanced_accuracy(),
        tally.polarity.macro_f1(),
        tally.opinion.f1(1, -1),
        tally.opinion.f1(-1),
        _ratio(tally.explanation.both[True], tally.explanation.predicted[True]),
        _ratio(tally.explanation.both[True], tally.explanation.gold[True]),
    )
    return {name: round(100 * figure, 1) for name, figure in zip(MEASURES, figures, strict=True) if figure is not None}
