"""The default preset: aspects, then the chain, then the explanations, over one set of features.

The thorough preset is the same, with a sentence encoder's meanings as more evidence.
"""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace

import numpy as np

from lse_core.lexicon.aspects import Lexicon
from lse_core.models.adjustment import Adjustment, fit_adjustment
from lse_core.models.annotations import Annotations, Sentiment, explained_sides, with_explanations
from lse_core.models.aspects import SHOWN, AspectModel
from lse_core.models.chain.model import ChainModel
from lse_core.models.corrections import Correction, resolve
from lse_core.models.encoder.heads import learn_meanings
from lse_core.models.evidence import FeatureSpace, Reading
from lse_core.models.explaining import explanation_data, train_explaining
from lse_core.models.explanation.model import ExplanationModel
from lse_core.models.labelling import chain_input, label_sentences, train_labelling
from lse_core.models.leanings import Scorer
from lse_core.models.meanings import Meanings
from lse_core.models.memory import Memory, Shelf
from lse_core.models.reasons import aspect_reasons, neighbour_reasons, sentiment_reasons
from lse_core.models.report import CurveRecorder, Reason, TrainingReport
from lse_core.models.reporting import review_figures, training_notes
from lse_core.models.sampling import encoding_order, few_reviews
from lse_core.models.sentiment import SentimentModel
from lse_core.models.settings import Settings
from lse_core.models.words import learn_words
from lse_core.progress import Progress
from lse_core.reviews.batch import ReviewBatch


@dataclass(frozen=True)
class DefaultModel:
    lexicon: Lexicon
    report: TrainingReport
    space: FeatureSpace
    scorer: Scorer
    chain: ChainModel
    explanations: ExplanationModel
    shelf: Shelf = field(default_factory=Shelf)

    def annotate(self, reviews: ReviewBatch) -> Annotations:
        leanings = self.scorer.leanings(self.shelf.evidence(reviews, self.lexicon, self.space))
        corpus = leanings.evidence.corpus
        labelled = label_sentences(self.chain, chain_input(leanings))
        opinionated = corpus.members @ np.abs(labelled.sentiment) > 0
        review_sentiment = (np.sign(leanings.review_scores) * opinionated).astype(np.int8)
        data = explanation_data(leanings, labelled, self.scorer)
        labels = Annotations(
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
            explanation=np.zeros(corpus.sentence_count, bool),
            doubt=leanings.doubt(labelled.score).astype(np.float16),
            explains_praise=self.explanations.chosen(data, 1),
            explains_complaint=self.explanations.chosen(data, -1),
        )
        return with_explanations(labels, reviews.ratings)

    def reasons(self, review: ReviewBatch, sentence: int) -> list[Reason]:
        leanings = self.scorer.leanings(self.space.describe(Reading.of(review, self.lexicon)))
        return [
            *aspect_reasons(leanings, sentence, self.scorer, self.lexicon),
            *sentiment_reasons(leanings.evidence, sentence, self.scorer),
            *neighbour_reasons(leanings.evidence.corpus, sentence, self.chain, chain_input(leanings)),
        ]

    def to_arrays(self) -> dict[str, dict[str, np.ndarray]]:
        parts = {"space": asdict(self.space)} | {name: part for name, part in asdict(self.scorer).items() if part}
        return parts | {"chain": self.chain.to_arrays(), "explanations": self.explanations.to_arrays()}

    @classmethod
    def from_arrays(
        cls, lexicon: Lexicon, report: TrainingReport, arrays: dict[str, dict[str, np.ndarray]]
    ) -> "DefaultModel":
        scorer = Scorer(
            AspectModel(**arrays["aspects"]),
            SentimentModel(**arrays["sentiment"]),
            Adjustment(**arrays["adjustment"]),
            Meanings(**arrays["meanings"]) if "meanings" in arrays else None,
        )
        chain = ChainModel.from_arrays(arrays["chain"])
        explanations = ExplanationModel.from_arrays(arrays["explanations"])
        return cls(lexicon, report, FeatureSpace(**arrays["space"]), scorer, chain, explanations)


def train_default(
    reviews: ReviewBatch,
    lexicon: Lexicon,
    settings: Settings,
    corrections: Sequence[Correction],
    review_labels: Mapping[int, Sentiment],
    drawn: np.ndarray,
    memory: Memory,
    progress: Progress,
) -> DefaultModel:
    """Words are learned from the reviews at the positions `drawn`.

    The rest is learned from a few of those, and from every corrected review.
    """
    progress, seed = CurveRecorder(progress), settings.seed
    sides = explained_sides(reviews.ratings, 0, review_labels)
    words = learn_words(reviews.take(drawn), lexicon, sides[drawn], seed, memory, progress)
    sample, scorer, shelf = words.evidence, words.scorer, words.shelf

    touched = np.array([correction.review for correction in corrections], np.int64)
    if settings.preset == "thorough":
        texts = [reviews.texts[review] for review in encoding_order(len(reviews), touched, drawn, seed)]
        scorer = replace(scorer, meanings=learn_meanings(texts, sample, sides[drawn] * ~words.held_out, seed, progress))
        shelf = Shelf()  # what is shelved has lost the text that meanings are found by
    at_random = drawn[few_reviews(sample.corpus, seed)]
    few = np.union1d(touched, at_random)
    placed = [
        replace(each, review=int(at)) for each, at in zip(corrections, np.searchsorted(few, touched), strict=True)
    ]
    evidence = words.space.describe(Reading.of(reviews.take(few), lexicon, [each.span for each in placed]))
    corpus, known, validation = evidence.corpus, sides[few], np.isin(few, drawn[words.held_out])
    corrected = resolve(placed, corpus.offsets, corpus.start, corpus.end, lexicon.aspect_ids)
    if corrected.corrected.any():
        progress.stage("Learning from corrections")
        logits, aspect_scores = scorer.sentence_logits(evidence), scorer.aspect_scores(evidence)
        fair = np.isin(few, at_random)[corpus.review_of]
        scorer = replace(scorer, adjustment=fit_adjustment(evidence, logits, aspect_scores, corrected, fair))

    leanings = scorer.leanings(evidence)
    chain = train_labelling(leanings, known * ~validation, corrected, seed, progress)
    data = explanation_data(leanings, label_sentences(chain, chain_input(leanings)), scorer)
    predicted = np.zeros(len(reviews), np.int8)
    predicted[few] = np.sign(leanings.review_scores)
    explained = explained_sides(reviews.ratings, predicted, review_labels)[few]
    training = train_explaining(data, explained, validation, corrected, settings, progress)

    figures = review_figures(sample.corpus, sides[drawn], words.held_out, scorer.sentiments(sample)[1])
    notes = training_notes(sample.corpus, lexicon, sample.reading.terms, sides)
    report = TrainingReport(figures | {"duality_gap": training.kept.gap}, progress.curves, notes)
    return DefaultModel(lexicon, report, words.space, scorer, chain, training.model, shelf)
