import sys
from functools import cache

import numpy as np
import pytest

from lse_core.labels.corrections import Correction
from lse_core.lexicon.files import read_starter
from lse_core.models.explanation.initialisation import word_balance
from lse_core.models.pipeline import model_from_bytes, model_to_bytes, train_model
from lse_core.models.settings import Settings
from lse_core.reviews.batch import Part, ReviewBatch, Role, rating_sides
from lse_core.text.corpus import build_corpus
from lse_core.text.sentences import Split
from tests.core.models.trained import sample_reviews

HOTEL = read_starter("hotel")
REVIEWS = sample_reviews("en")
FEW = REVIEWS.take(range(80))


@cache
def paper_model():
    return train_model(REVIEWS, HOTEL, Settings("paper"))


def test_it_keeps_sentences_whole_and_extracts_at_most_half_with_one_aspect_each():
    labels = paper_model().annotate(REVIEWS)
    chosen = np.bincount(labels.sentence_reviews, labels.explanation, len(REVIEWS))
    assert chosen.sum() > len(REVIEWS) / 2
    assert (chosen <= np.ceil(np.diff(labels.offsets) / 2)).all()
    assert (labels.aspects.sum(axis=1) == 1).all()
    assert len(paper_model().annotate(ReviewBatch.of(["A fine bed, but the staff were rude."])).start) == 1


def test_latent_sentence_labels_do_not_collapse_to_the_ratings():
    labels = paper_model().annotate(REVIEWS)
    counted = np.sign(word_balance(build_corpus(REVIEWS.texts, Split.SENTENCES), {}))
    against_the_rating = counted * rating_sides(REVIEWS.ratings)[labels.sentence_reviews] < 0
    assert (labels.sentiment == counted)[against_the_rating].mean() > 0.8
    assert (labels.sentiment == 0).mean() > 0.1


def test_a_disliked_column_makes_a_bare_noun_a_complaint():
    review = ReviewBatch.of(["The breakfast"])
    review.parts[0] = (Part(0, 13, Role.DISLIKED),)
    labels = paper_model().annotate(review)
    assert labels.sentiment.tolist() == [-1]
    assert -1 <= labels.score[0] < 0


def test_reasons_are_the_sentences_own_words_and_name_the_aspect_shown():
    review = ReviewBatch.of(["We came by car. The Staff were rude."])
    shown = HOTEL.aspect_ids[paper_model().annotate(review).aspects[1].argmax()]
    reasons = paper_model().reasons(review, 1)
    assert {reason.text for reason in reasons} <= {"The", "Staff", "were", "rude"}
    assert {reason.aspect_id for reason in reasons if reason.kind == "aspect_word"} == {shown}


def test_without_ratings_the_sentiment_words_teach():
    unrated, sides = ReviewBatch.of(REVIEWS.texts), rating_sides(REVIEWS.ratings)
    predicted = train_model(unrated, HOTEL, Settings("paper", cost=0.4)).annotate(unrated).review_sentiment
    assert min((predicted[sides == side] == side).mean() for side in (1, -1)) > 0.7


@pytest.mark.parametrize("cost", [1e-9, 1e9])
def test_the_analysts_settings_are_used_however_extreme(cost):
    model = train_model(FEW, HOTEL, Settings("paper", extraction_size=0.01, cost=cost))
    labels = model.annotate(FEW)
    assert model.report.figures["cost"] == cost
    assert np.bincount(labels.sentence_reviews, labels.explanation).max() == 1
    assert np.isfinite(labels.aspect_scores).all()


@pytest.mark.parametrize("name", ["price", "location"])
def test_corrected_aspects_carry_over(name):
    texts = [f"Awful zorblax {when}." for when in ("at night", "all day", "twice", "on Monday", "upstairs")]
    reviews = ReviewBatch.of([*texts, *FEW.texts], [*[1] * 5, *FEW.ratings])
    column = [aspect.name for aspect in HOTEL.aspects].index(name)
    wanted = frozenset({HOTEL.aspect_ids[column]})
    corrections = [Correction(review, 0, len(text), -1, wanted, True) for review, text in enumerate(texts)]
    model = train_model(reviews, HOTEL, Settings("paper"), corrections)
    assert model.annotate(ReviewBatch.of(["Awful zorblax."])).aspects[0, column]


def test_without_the_tagger_it_trains_on_words_and_remembers_that(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "textblob", None)
        model = train_model(FEW, HOTEL, Settings("paper", cost=0.2))
        labels = model.annotate(FEW)
    loaded = model_from_bytes(model_to_bytes(model))
    assert not loaded.predicates.english_tags
    assert any("not tagged" in str(note) for note in loaded.report.notes)
    np.testing.assert_array_equal(loaded.annotate(FEW).score, labels.score)
