"""The chain labels a review and its sentences together, by what it learned from the reviews."""

from itertools import product

import numpy as np
import pytest

from lse_core.lexicon.files import read_starter
from lse_core.models.default.tuning import Tuning
from lse_core.models.pipeline import train_model
from lse_core.models.settings import Settings
from lse_core.reviews.batch import ReviewBatch
from tests.core.models.trained import sample_model, sample_reviews

SUBJECTS = ("room", "bed", "staff", "breakfast", "pool", "location")
WORDS = {1: ("great", "lovely", "excellent"), -1: ("terrible", "awful", "horrible")}


@pytest.mark.parametrize("language", ["en", "zh"])
def test_no_review_opposes_all_of_its_opinions(language):
    model, reviews = sample_model(language), sample_reviews(language)
    whole = model.annotate(reviews)
    alone = [reviews.texts[at][a:b] for at, a, b in zip(whole.sentence_reviews, whole.start, whole.end, strict=True)]
    labels = model.annotate(ReviewBatch.of([*reviews.texts, *alone]))
    for review, side in enumerate(labels.review_sentiment):
        opinions = set(labels.sentiment[slice(*labels.offsets[review : review + 2])].tolist()) - {0}
        assert side in (opinions or {0})
    assert (labels.review_score * labels.review_sentiment >= 0).all()


@pytest.mark.parametrize(
    ("text", "familiar"), [("The staff were unhelpful.", "The staff were"), ("早餐很难吃", "早餐很")]
)
def test_a_complaint_outweighs_words_that_good_reviews_use(text, familiar):
    praise = [familiar + (" lovely." if text.isascii() else "好。")] * 300
    others = ["A dirty room.", "房间太脏。"] * 150
    model = train_model(ReviewBatch.of(praise + others, [5] * 300 + [1] * 300), read_starter("hotel"), Settings())
    labels = model.annotate(ReviewBatch.of([text]))
    assert labels.sentiment.tolist() == labels.review_sentiment.tolist() == [-1]
    assert labels.review_score[0] < 0


def pull_of_a_neighbour(follows, **tuning):
    """How much more a plain sentence leans to praise after praise than after a complaint."""
    texts = [
        f"The {first} was {one}. The {second} was {other}. The {first} was {one}."
        for first, second, side in product(SUBJECTS, SUBJECTS, (1, -1))
        for one, other in product(WORDS[side], WORDS[side * follows])
    ]
    model = train_model(ReviewBatch.of(texts), read_starter("hotel"), Settings(), tuning=Tuning(**tuning))
    probes = [f"The room was {WORDS[side][0]}. The lift was there." for side in (1, -1)]
    after_praise, after_complaint = model.annotate(ReviewBatch.of(probes)).score[1::2]
    return after_praise - after_complaint


def test_the_chain_learns_how_these_reviewers_go_on():
    assert pull_of_a_neighbour(follows=1) > 0.2
    assert pull_of_a_neighbour(follows=-1) < -0.2
    assert np.abs(pull_of_a_neighbour(follows=1, chain_cost=1e-9)) < 0.01
