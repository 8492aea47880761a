"""What every preset promises, and what the default does with corrections and with too little to learn from."""

import io
import pickle
from dataclasses import fields, replace
from functools import cache

import numpy as np
import pytest

from lse_core.labels.annotations import Annotations, Sentiment, explained_sides
from lse_core.labels.corrections import Correction
from lse_core.lexicon.aspects import Aspect, Lexicon
from lse_core.lexicon.files import read_starter
from lse_core.models.pipeline import model_from_bytes, model_to_bytes, out_of_fold, train_model
from lse_core.models.sampling import MOST_REVIEWS, folds, training_sample
from lse_core.models.settings import Settings
from lse_core.reviews.batch import ReviewBatch, rating_sides
from lse_core.support.messages import UserError
from tests.core.models.trained import sample_model, sample_reviews

HOTEL = read_starter("hotel")
BOTH = sample_reviews("en", "zh").take(range(0, 480, 2))


@cache
def trained(preset):
    return train_model(BOTH, HOTEL, Settings(preset))


def assert_same(one, other):
    for field in fields(Annotations):
        np.testing.assert_array_equal(getattr(one, field.name), getattr(other, field.name), field.name)


def with_texts(reviews, *texts):
    return ReviewBatch.of([*texts, *reviews.texts], [*[np.nan] * len(texts), *reviews.ratings])


def test_the_same_seed_gives_the_same_labels(preset):
    assert_same(train_model(BOTH, HOTEL, Settings(preset)).annotate(BOTH), trained(preset).annotate(BOTH))


def test_a_model_survives_saving_and_a_trip_to_a_worker(preset):
    model = trained(preset)
    for copy in (model_from_bytes(model_to_bytes(model)), pickle.loads(pickle.dumps(model))):
        assert (copy.lexicon, copy.report) == (model.lexicon, model.report)
        assert_same(copy.annotate(BOTH), model.annotate(BOTH))


def test_a_model_with_other_parts_asks_for_training(preset):
    stored = dict(np.load(io.BytesIO(model_to_bytes(trained(preset)))))
    buffer = io.BytesIO()
    np.savez(buffer, **{name if name == "header" else f"{name}_old": array for name, array in stored.items()})
    with pytest.raises(UserError, match="Train again"):
        model_from_bytes(buffer.getvalue())


def test_labels_depend_on_neither_the_other_reviews_nor_the_stars(preset):
    whole, order = trained(preset).annotate(BOTH), np.random.default_rng(0).permutation(len(BOTH))[:50]
    blind = trained(preset).annotate(ReviewBatch.of(BOTH.take(order).texts))
    np.testing.assert_array_equal(blind.sentiment, whole.take(order).sentiment)
    np.testing.assert_allclose(blind.review_score, whole.review_score[order], atol=1e-5)


@pytest.mark.parametrize("texts", [[], [""], ["!!!", " "]])
def test_reviews_without_words_are_neutral(preset, texts):
    labels = trained(preset).annotate(ReviewBatch.of(texts))
    assert (len(labels.start), labels.review_sentiment.tolist()) == (0, [0] * len(texts))


@pytest.mark.parametrize("ratings", [None, [5, 5], [1, 5], [3, 3]])
def test_two_reviews_are_enough(preset, ratings):
    reviews = ReviewBatch.of(["The bed was terrible.", "早餐很好吃"], ratings)
    labels = train_model(reviews, HOTEL, Settings(preset)).annotate(reviews)
    assert np.isfinite(labels.aspect_scores).all()
    if preset != "paper":
        assert labels.sentiment.tolist() == labels.review_sentiment.tolist() == [-1, 1]


def test_explanations_have_an_aspect_and_the_side_of_their_review():
    labels, sides = trained("default").annotate(BOTH), rating_sides(BOTH.ratings)
    chosen = labels.explanation
    assert chosen.sum() > len(BOTH) / 2
    assert labels.aspects[chosen].any(axis=1).all()
    explained = np.where(sides, sides, labels.review_sentiment)[labels.sentence_reviews]
    np.testing.assert_array_equal(labels.sentiment[chosen], explained[chosen])
    assert (labels.score * labels.sentiment >= 0).all()


def test_either_side_can_be_explained_without_the_model(preset):
    labels = trained(preset).annotate(BOTH)
    for stars, side in ((5.0, 1), (1.0, -1)):
        rerated = trained(preset).annotate(replace(BOTH, ratings=np.full(len(BOTH), stars)))
        assert rerated.explanation.any()
        np.testing.assert_array_equal(labels.explaining(np.full(len(BOTH), side)), rerated.explanation)
    assert not labels.explaining(np.zeros(len(BOTH))).any()


def test_the_analyst_outranks_the_stars_and_the_stars_the_model():
    ratings, analyst = np.array([5, 5, 1, 3, np.nan]), {0: Sentiment.NEUTRAL, 1: Sentiment.NEGATIVE}
    assert explained_sides(ratings, np.array([1, 1, 1, -1, 1]), analyst).tolist() == [0, -1, -1, -1, 1]


def test_a_smaller_extraction_size_chooses_fewer():
    few = train_model(BOTH, HOTEL, Settings(extraction_size=0.1)).annotate(BOTH)
    assert 0 < few.explanation.sum() < 0.8 * trained("default").annotate(BOTH).explanation.sum()


def test_good_reviews_alone_still_show_a_complaint():
    reviews = sample_reviews("en")
    model = train_model(reviews.take(np.flatnonzero(reviews.ratings == 5)), HOTEL, Settings())
    labels = model.annotate(ReviewBatch.of(["The bed was terrible.", "房间很脏。"]))
    assert labels.sentiment.tolist() == labels.review_sentiment.tolist() == [-1, -1]
    assert any("one side" in str(note) for note in model.report.notes)


def test_a_term_that_never_occurs_is_noted_and_its_aspect_stays_empty():
    lexicon = Lexicon((HOTEL.aspects[0], Aspect(99, "moon", "#000000", ("regolith",))))
    model = train_model(BOTH, lexicon, Settings())
    assert not model.annotate(BOTH).aspects[:, 1].any()
    assert any("moon" in str(note) for note in model.report.notes)


def test_a_lone_aspect_is_not_given_to_every_sentence():
    food = next(aspect for aspect in HOTEL.aspects if aspect.name == "food")
    assert 0.05 < train_model(BOTH, Lexicon((food,)), Settings()).annotate(BOTH).aspects.mean() < 0.3


@pytest.mark.parametrize(
    ("texts", "lexicon", "fix"), [(["", "?"], HOTEL, "no words"), (["Fine"], Lexicon(), "starter")]
)
def test_nothing_to_learn_from_says_what_to_do(texts, lexicon, fix):
    with pytest.raises(UserError, match=fix):
        train_model(ReviewBatch.of(texts), lexicon, Settings())


@pytest.mark.parametrize(
    ("text", "word"), [("The lovely room", "lovely"), ("房间很干净", "干净"), ("So blorpy", "blorpy")]
)
def test_the_analysts_words_overrule_the_built_in_ones(text, word):
    model = train_model(BOTH, replace(HOTEL, sentiment_words={word: -1}), Settings())
    assert model.annotate(ReviewBatch.of([text])).sentiment.tolist() == [Sentiment.NEGATIVE]


def test_corrections_carry_over_to_other_sentences():
    texts = [f"We heard the zorblax {when}." for when in ("at night", "all day", "twice", "on Monday", "upstairs")]
    reviews, unseen = with_texts(BOTH, *texts), ReviewBatch.of(["They heard the zorblax again."])
    price = next(column for column, aspect in enumerate(HOTEL.aspects) if aspect.name == "price")
    wanted = frozenset({HOTEL.aspect_ids[price]})
    corrections = [Correction(review, 0, len(text), Sentiment.NEGATIVE, wanted) for review, text in enumerate(texts)]
    before, after = (train_model(reviews, HOTEL, Settings(), given).annotate(unseen) for given in ([], corrections))
    assert not before.aspects[0, price]
    assert after.aspects[0, price]
    assert after.score[0] < before.score[0]
    assert after.sentiment[0] == Sentiment.NEGATIVE


def test_reasons_name_the_term_and_the_sentiment_word():
    review = ReviewBatch.of(["早餐很好，但是前台态度很差。"])
    reasons = {(reason.kind, reason.text): reason.weight for reason in sample_model("zh").reasons(review, 1)}
    assert reasons["term", "前台"] > 0.5
    assert reasons["sentiment_word", "很差"] < -0.5


def test_out_of_fold_labels_do_not_depend_on_their_own_ratings():
    own = folds(BOTH.texts, 3, 0) == 0
    flipped = replace(BOTH, ratings=np.where(own, 6 - BOTH.ratings, BOTH.ratings))
    one, other = (out_of_fold(reviews, HOTEL, Settings()) for reviews in (BOTH, flipped))
    assert_same(one.take(np.flatnonzero(own)), other.take(np.flatnonzero(own)))
    assert not np.array_equal(one.score, other.score)


def test_equal_texts_share_a_fold():
    assert len(set(folds(["Good 服务", " good 服務 "] * 5, 10, seed=3))) == 1


def test_the_sample_is_bounded_and_keeps_the_scarce_side():
    ratings = np.full(200_000, 5.0)
    ratings[::200] = 1
    sample = training_sample(ratings, seed=0)
    assert len(sample) == MOST_REVIEWS
    assert (ratings[sample] == 1).sum() == 1000
