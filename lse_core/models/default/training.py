"""Training the default preset: words from a large sample, then corrections, the chain and the explanations."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from lse_core.labels.annotations import Sentiment, explained_sides
from lse_core.labels.corrections import Correction, placed_spans, resolve
from lse_core.lexicon.aspects import Lexicon
from lse_core.lexicon.names import find_names
from lse_core.models.default.adjustment import NO_ADJUSTMENT, fit_adjustment
from lse_core.models.default.aspects import train_aspects
from lse_core.models.default.explaining import explanation_data, learn_marks, train_explaining
from lse_core.models.default.head_start import HeadStart
from lse_core.models.default.labelling import label_jointly, train_labelling
from lse_core.models.default.model import DefaultModel
from lse_core.models.default.precedents import collect_precedents
from lse_core.models.default.review_side import ReviewSideModel, train_review_side
from lse_core.models.default.scores import Scorer
from lse_core.models.default.sentiment import SentimentModel, train_sentiment
from lse_core.models.default.thorough import learn_encoder_scores
from lse_core.models.default.tuning import Tuning
from lse_core.models.diagnostics import language_notes, review_figures, training_notes
from lse_core.models.features.memory import FeatureCache, Memory, contents
from lse_core.models.features.parsing import ParsedReviews
from lse_core.models.features.space import Features, FeatureSpace, Occurrences
from lse_core.models.report import CurveRecorder, TrainingReport
from lse_core.models.sampling import encoding_order, few_reviews, held_out
from lse_core.models.settings import Settings
from lse_core.reviews.batch import ReviewBatch
from lse_core.support.progress import Progress


def train_default(
    reviews: ReviewBatch,
    numbers: np.ndarray,
    lexicon: Lexicon,
    settings: Settings,
    corrections: Sequence[Correction],
    review_labels: Mapping[int, Sentiment],
    drawn: np.ndarray,
    tuning: Tuning,
    memory: Memory,
    progress: Progress,
    head_start: HeadStart,
) -> DefaultModel:
    """Words are learned from the reviews at the positions `drawn`.

    The rest is learned from a few of those, and from every corrected review.
    """
    progress, seed = CurveRecorder(progress), settings.seed
    sides = explained_sides(reviews.ratings, 0, review_labels)
    words = _learn_words(reviews.take(drawn), lexicon, sides[drawn], tuning, seed, memory, progress)
    sample, scorer = words.features, words.scorer

    touched = placed_spans(corrections, numbers)[:, 0]
    if settings.preset == "thorough":
        texts = [reviews.texts[review] for review in encoding_order(len(reviews), touched, drawn, seed)]
        encoder = learn_encoder_scores(
            texts, sample, words.space, sides[drawn] * ~words.held_out, tuning, seed, progress
        )
        scorer = replace(scorer, encoder=encoder)
    at_random = drawn[few_reviews(sample.corpus, seed)]
    few = np.union1d(touched, at_random)
    spans = placed_spans(corrections, numbers[few]).tolist()
    features = words.space.describe(ParsedReviews.of(reviews.take(few), lexicon, spans))
    corpus, known, validation = features.corpus, sides[few], np.isin(few, drawn[words.held_out])
    corrected = resolve(corrections, numbers[few], corpus.offsets, corpus.start, corpus.end, lexicon.aspect_ids)
    fair = np.isin(few, at_random)[corpus.review_of]
    if corrected.corrected.any():
        progress.stage("Learning from corrections")
        logits, aspect_scores = scorer.sentence_logits(features), scorer.aspect_scores(features)
        adjustment = fit_adjustment(features, logits, aspect_scores, corrected, fair, tuning)
        scorer = replace(scorer, adjustment=adjustment, precedents=collect_precedents(features.parsed, corrected))

    local = scorer.local_scores(features)
    chain = train_labelling(local, known * ~validation, corrected, tuning, seed, progress)
    labelled = label_jointly(chain, local, tuning)
    data = explanation_data(local, labelled, scorer, words.space.word_count, corrected)
    predicted = np.zeros(len(reviews), np.int8)
    predicted[few] = labelled.side
    explained = explained_sides(reviews.ratings, predicted, review_labels)[few]
    training = train_explaining(data, explained, validation, settings, tuning, progress)
    explanations = learn_marks(training.model, data, corrected.weight, fair, tuning)
    model = DefaultModel(lexicon, TrainingReport(), words.space, scorer, chain, explanations, words.cache, head_start)

    head_start.sample_labels = labels = model.label(sample)
    tested = words.held_out & (sides[drawn] != 0) & ~sample.parsed.unreadable
    figures = review_figures(sample.corpus, sides[drawn], tested, labels.review_score)
    notes = training_notes(sample.corpus, lexicon, sample.parsed.terms, sides)
    notes += language_notes(sample.parsed.unreadable)
    return replace(model, report=TrainingReport(figures | {"duality_gap": training.kept.gap}, progress.curves, notes))


class WordModels(NamedTuple):
    """What the sample's words say of aspects and of sentiment: the long part of training."""

    space: FeatureSpace
    features: Features
    held_out: np.ndarray  # (reviews,) bool: their sides taught nothing
    scorer: Scorer  # before any correction
    cache: FeatureCache


def _learn_words(
    reviews: ReviewBatch,
    lexicon: Lexicon,
    sides: np.ndarray,
    tuning: Tuning,
    seed: int,
    memory: Memory,
    progress: Progress,
) -> WordModels:
    """A term edit leaves the features and the sentiment as they were, and a corrected sentence the aspects too."""
    read = (contents(reviews), dict(lexicon.sentiment_words), seed)
    with ThreadPoolExecutor(1, "learn") as aside:

        def fit_space() -> tuple[FeatureSpace, Features, Occurrences, np.ndarray, FeatureCache]:
            validation = aside.submit(held_out, reviews.texts, seed)
            parsed = ParsedReviews.of(reviews, lexicon)
            names = find_names(parsed.corpus, parsed.opinions, reviews.columns)
            space, features, grams = FeatureSpace.fit(parsed, names, seed)
            cache = memory.new_cache(len(features.corpus.word_start) / len(reviews))
            return space, features, grams, validation.result(), cache

        def fit_sides() -> tuple[SentimentModel, ReviewSideModel]:
            taught = sides * ~validation
            return train_sentiment(features, space, taught, tuning, seed), train_review_side(features, taught, seed)

        progress.stage("Reading the reviews")
        space, features, grams, validation, cache = memory.recall("features", read, fit_space)
        features = features.with_aspects(lexicon.aspects)
        progress.stage("Learning aspects")
        sentiment = aside.submit(memory.recall, "sentiment", (read, sides.tolist(), tuning), fit_sides)
        fit_aspects = partial(train_aspects, features, grams, space, tuning, seed)
        aspects = memory.recall("aspects", (read, lexicon.aspects, tuning), fit_aspects)
        progress.stage("Learning sentiment")
        scorer = Scorer(tuning, aspects, *sentiment.result(), NO_ADJUSTMENT)
        return WordModels(space, features, validation, scorer, cache)
