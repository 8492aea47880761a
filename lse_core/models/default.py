"""The default preset: aspects, then the chain, then the explanations, over one set of features."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

import numpy as np

from lse_core.lexicon.aspects import Lexicon
from lse_core.models.adjustment import Adjustment
from lse_core.models.annotations import Annotations
from lse_core.models.aspects import SHOWN, AspectModel
from lse_core.models.chain.model import ChainModel
from lse_core.models.corrections import Correction, resolve
from lse_core.models.evidence import FeatureSpace, Reading
from lse_core.models.explaining import explanation_data, train_explaining
from lse_core.models.explanation.data import NOT_CHOSEN
from lse_core.models.explanation.model import ExplanationModel
from lse_core.models.labelling import chain_input, label_sentences, train_labelling
from lse_core.models.leanings import Leanings, Scorer, train_scorer
from lse_core.models.reasons import aspect_reasons, neighbour_reasons, sentiment_reasons
from lse_core.models.report import CurveRecorder, Reason, TrainingReport
from lse_core.models.reporting import review_figures, training_notes
from lse_core.models.sampling import held_out
from lse_core.models.sentiment import SentimentModel
from lse_core.models.settings import Settings
from lse_core.progress import Progress
from lse_core.reviews.batch import ReviewBatch, rating_sides


@dataclass(frozen=True)
class DefaultModel:
    lexicon: Lexicon
    report: TrainingReport
    space: FeatureSpace
    scorer: Scorer
    chain: ChainModel
    explanations: ExplanationModel

    def annotate(self, reviews: ReviewBatch) -> Annotations:
        leanings = self._leanings(reviews)
        corpus = leanings.evidence.corpus
        labelled = label_sentences(self.chain, chain_input(leanings))
        opinionated = corpus.members @ np.abs(labelled.sentiment) > 0
        review_sentiment = (np.sign(leanings.review_scores) * opinionated).astype(np.int8)
        sides = rating_sides(reviews.ratings)
        data = explanation_data(leanings, labelled)
        explanation = self.explanations.explain(data, np.where(sides, sides, review_sentiment))
        return Annotations(
            aspect_ids=self.lexicon.aspect_ids,
            offsets=corpus.offsets,
            review_sentiment=review_sentiment,
            review_score=leanings.review_scores,
            start=corpus.start,
            end=corpus.end,
            sentiment=labelled.sentiment,
            score=labelled.score,
            aspects=leanings.aspect_scores >= SHOWN,
            aspect_scores=leanings.aspect_scores.astype(np.float16),
            explanation=explanation.aspects != NOT_CHOSEN,
            doubt=leanings.doubt(labelled.score).astype(np.float16),
        )

    def reasons(self, review: ReviewBatch, sentence: int) -> list[Reason]:
        leanings = self._leanings(review)
        return [
            *aspect_reasons(leanings, sentence, self.scorer, self.lexicon),
            *sentiment_reasons(leanings.evidence, sentence, self.scorer),
            *neighbour_reasons(leanings.evidence.corpus, sentence, self.chain, chain_input(leanings)),
        ]

    def _leanings(self, reviews: ReviewBatch) -> Leanings:
        return self.scorer.leanings(self.space.describe(Reading.of(reviews, self.lexicon)))

    def to_arrays(self) -> dict[str, dict[str, np.ndarray]]:
        parts = {"space": asdict(self.space), **asdict(self.scorer)}
        return parts | {"chain": self.chain.to_arrays(), "explanations": self.explanations.to_arrays()}

    @classmethod
    def from_arrays(
        cls, lexicon: Lexicon, report: TrainingReport, arrays: dict[str, dict[str, np.ndarray]]
    ) -> "DefaultModel":
        scorer = Scorer(
            AspectModel(**arrays["aspects"]),
            SentimentModel(**arrays["sentiment"]),
            Adjustment(**arrays["adjustment"]),
        )
        chain = ChainModel.from_arrays(arrays["chain"])
        explanations = ExplanationModel.from_arrays(arrays["explanations"])
        return cls(lexicon, report, FeatureSpace(**arrays["space"]), scorer, chain, explanations)


def train_default(
    reviews: ReviewBatch,
    lexicon: Lexicon,
    settings: Settings,
    corrections: Sequence[Correction],
    sides: np.ndarray,
    progress: Progress,
) -> DefaultModel:
    """`sides` (reviews,) is each review's known side, from its rating or the analyst, or 0."""
    progress, seed = CurveRecorder(progress), settings.seed
    progress.stage("Reading the reviews", 2)
    reading = Reading.of(reviews, lexicon)
    corpus = reading.corpus
    progress.advance()
    space, evidence = FeatureSpace.fit(reading, seed)
    corrected = resolve(corrections, corpus.offsets, corpus.start, corpus.end, lexicon.aspect_ids)
    validation = held_out(reviews.texts, seed)
    progress.advance()

    scorer = train_scorer(evidence, space, sides * ~validation, corrected, seed, progress)
    leanings = scorer.leanings(evidence)
    chain = train_labelling(leanings, sides * ~validation, corrected, seed, progress)
    data = explanation_data(leanings, label_sentences(chain, chain_input(leanings)))
    explained = np.where(sides, sides, np.sign(leanings.review_scores)).astype(np.int8)
    training = train_explaining(corpus, data, explained, validation, corrected, settings, progress)

    figures = review_figures(corpus, sides, validation, leanings.review_scores) | {"duality_gap": training.kept.gap}
    report = TrainingReport(figures, progress.curves, training_notes(corpus, lexicon, reading.terms, sides))
    return DefaultModel(lexicon, report, space, scorer, chain, training.model)
