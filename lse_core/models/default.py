"""The default preset: aspects, then the chain, then the explanations, over one set of features."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any

import numpy as np

from lse_core.lexicon.aspects import Lexicon
from lse_core.models.annotations import Annotations
from lse_core.models.aspects import SHOWN, AspectModel, train_aspects
from lse_core.models.chain.model import ChainModel
from lse_core.models.corrections import Correction, resolve
from lse_core.models.evidence import Evidence, FeatureSpace, Reading
from lse_core.models.explaining import explanation_data, train_explaining
from lse_core.models.explanation.data import NOT_CHOSEN
from lse_core.models.explanation.model import ExplanationModel
from lse_core.models.labelling import Leanings, calm_of, chain_input, label_sentences, train_labelling
from lse_core.models.reasons import aspect_reasons, neighbour_reasons, sentiment_reasons
from lse_core.models.report import CurveRecorder, Reason, TrainingReport
from lse_core.models.reporting import review_figures, training_notes
from lse_core.models.sampling import held_out
from lse_core.models.sentiment import SentimentModel, train_sentiment
from lse_core.models.settings import Settings
from lse_core.progress import Progress
from lse_core.reviews.batch import ReviewBatch, rating_sides


@dataclass(frozen=True)
class DefaultModel:
    lexicon: Lexicon
    report: TrainingReport
    space: FeatureSpace
    aspects: AspectModel
    sentiment: SentimentModel
    chain: ChainModel
    explanations: ExplanationModel

    def annotate(self, reviews: ReviewBatch) -> Annotations:
        evidence = self._describe(reviews)
        corpus = evidence.corpus
        aspect_scores = self.aspects.scores(evidence)
        scores = np.tanh(self.sentiment.sentence_logits(evidence))
        review_logits = self.sentiment.review_logits(evidence, scores)
        labelled = label_sentences(
            self.chain, chain_input(corpus, Leanings(scores, calm_of(evidence.reading, aspect_scores), review_logits))
        )
        review_scores = np.tanh(review_logits / 2)
        review_sentiment = (np.sign(review_scores) * (corpus.members @ np.abs(labelled.sentiment) > 0)).astype(np.int8)

        sides = rating_sides(reviews.ratings)
        data = explanation_data(corpus.offsets, evidence.reading.hits, aspect_scores, labelled, review_scores)
        explanation = self.explanations.explain(data, np.where(sides, sides, review_sentiment))
        return Annotations(
            self.lexicon.aspect_ids,
            corpus.offsets,
            review_sentiment,
            review_scores,
            corpus.start,
            corpus.end,
            labelled.sentiment,
            labelled.score,
            aspect_scores >= SHOWN,
            aspect_scores.astype(np.float16),
            explanation.aspects != NOT_CHOSEN,
            (np.exp(-labelled.margin) * aspect_scores.max(axis=1)).astype(np.float16),
        )

    def reasons(self, review: ReviewBatch, sentence: int) -> list[Reason]:
        evidence = self._describe(review)
        scores = np.tanh(self.sentiment.sentence_logits(evidence))
        chained = chain_input(
            evidence.corpus,
            Leanings(
                scores,
                calm_of(evidence.reading, self.aspects.scores(evidence)),
                self.sentiment.review_logits(evidence, scores),
            ),
        )
        return [
            *aspect_reasons(evidence, sentence, self.aspects, self.lexicon),
            *sentiment_reasons(evidence, sentence, self.sentiment),
            *neighbour_reasons(evidence.corpus, sentence, self.chain, chained),
        ]

    def _describe(self, reviews: ReviewBatch) -> Evidence:
        return self.space.describe(Reading.of(reviews, self.lexicon))

    def to_arrays(self) -> dict[str, dict[str, np.ndarray]]:
        plain: dict[str, Any] = {"space": self.space, "aspects": self.aspects, "sentiment": self.sentiment}
        arrays = {name: {each.name: getattr(part, each.name) for each in fields(part)} for name, part in plain.items()}
        return arrays | {"chain": self.chain.to_arrays(), "explanations": self.explanations.to_arrays()}

    @classmethod
    def from_arrays(
        cls, lexicon: Lexicon, report: TrainingReport, arrays: dict[str, dict[str, np.ndarray]]
    ) -> "DefaultModel":
        return cls(
            lexicon,
            report,
            FeatureSpace(**arrays["space"]),
            AspectModel(**arrays["aspects"]),
            SentimentModel(**arrays["sentiment"]),
            ChainModel.from_arrays(arrays["chain"]),
            ExplanationModel.from_arrays(arrays["explanations"]),
        )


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

    progress.stage("Learning aspects")
    aspects = train_aspects(evidence, space, seed)
    aspect_scores = aspects.scores(evidence)

    progress.stage("Learning sentiment")
    sentiment = train_sentiment(evidence, sides * ~validation, seed)
    scores = np.tanh(sentiment.sentence_logits(evidence))
    review_logits = sentiment.review_logits(evidence, scores)
    review_scores = np.tanh(review_logits / 2)
    chain = train_labelling(
        corpus,
        Leanings(scores, calm_of(reading, aspect_scores), review_logits),
        sides * ~validation,
        corrected,
        seed,
        progress,
    )
    labelled = label_sentences(
        chain, chain_input(corpus, Leanings(scores, calm_of(reading, aspect_scores), review_logits))
    )

    data = explanation_data(corpus.offsets, reading.hits, aspect_scores, labelled, review_scores)
    explained = np.where(sides, sides, np.sign(review_scores)).astype(np.int8)
    training = train_explaining(corpus, data, explained, validation, corrected, settings, progress)

    figures = review_figures(corpus, sides, validation, review_scores) | {"duality_gap": training.kept.gap}
    report = TrainingReport(figures, progress.curves, training_notes(corpus, lexicon, reading.terms, sides))
    return DefaultModel(lexicon, report, space, aspects, sentiment, chain, training.model)
