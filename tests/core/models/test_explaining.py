"""The latent SVM ranks a review's explanations, and the analyst's marks teach it."""

from functools import cache
from itertools import product

import numpy as np
import pytest

from lse_core.labels.corrections import Correction
from lse_core.lexicon.files import read_starter
from lse_core.models.pipeline import train_model
from lse_core.models.settings import Settings
from lse_core.reviews.batch import ReviewBatch
from tests.core.models.trained import sample_reviews

HOTEL = read_starter("hotel")
WORDS = {1: ("great", "lovely", "excellent"), -1: ("terrible", "awful", "horrible")}
SUBJECTS = ("room", "bed", "bathroom", "shower")
SETTINGS = Settings(extraction_size=1)


def opinion(random, side, ending=""):
    return f"The {random.choice(SUBJECTS)} was {random.choice(WORDS[side])}{ending}."


@cache
def trained(decides):
    """Four opinions at random, of which one gives the rating: the one at that place, or the one that says "overall"."""
    random, texts, ratings = np.random.default_rng(0), [], []
    for sides in random.choice([-1, 1], (1500, 4)):
        deciding = random.integers(4) if decides == "overall" else decides
        endings = [" overall" if place == deciding and decides == "overall" else " today" for place in range(4)]
        texts.append(" ".join(map(opinion, [random] * 4, sides, endings)))
        ratings.append(3 + 2 * sides[deciding])
    return train_model(ReviewBatch.of(texts, ratings), HOTEL, SETTINGS)


def strongest(model, *sentences):
    labels = model.annotate(ReviewBatch.of([" ".join(sentences)]))
    assert labels.explanation.all()
    return np.flatnonzero(labels.strongest).tolist()


@pytest.mark.parametrize(("place", "side"), list(product((0, 3), (1, -1))))
def test_it_learns_where_these_reviewers_put_their_verdict(place, side):
    assert strongest(trained(place), *[f"The room was {WORDS[side][0]} today."] * 4) == [place]


@pytest.mark.parametrize(("place", "side"), list(product(range(3), (1, -1))))
def test_it_learns_the_words_of_a_verdict(place, side):
    sentences = [f"The room was {WORDS[side][0]} {'overall' if at == place else 'today'}." for at in range(3)]
    assert strongest(trained("overall"), *sentences) == [place]


def test_the_reasons_name_the_word_or_the_place_that_decides():
    review = ReviewBatch.of(["The bed was great today. The room was great overall."])
    by_word, by_place = (
        {reason.text or reason.kind: reason.weight for reason in model.reasons(review, 1) if reason.of_explanation}
        for model in (trained("overall"), trained(3))
    )
    assert by_word["overall"] > max(by_word.get("place", 0), 0.1)
    assert by_place["place"] > max(by_place.get("overall", 0), 0.1)
    assert sum(by_word.values()) == pytest.approx(trained("overall").annotate(review).strength[1], abs=0.2)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_aspect_can_explain_after_a_few_reviews(language):
    reviews = sample_reviews(language)
    labels = train_model(reviews.take(range(10)), HOTEL, Settings()).annotate(reviews)
    clear = (labels.aspect_scores > 0.6).any(axis=1) & (labels.sentiment != 0)
    assert (labels.explains_praise | labels.explains_complaint)[clear].mean() > 0.9


@pytest.mark.parametrize(("language", "word"), [("en", "staff"), ("zh", "房间")])
def test_unmarking_explanations_with_a_word_unmarks_others_with_it(language, word):
    reviews = sample_reviews(language)
    before = train_model(reviews, HOTEL, Settings()).annotate(reviews)
    spans = list(zip(before.sentence_reviews, before.start, before.end, strict=True))
    with_word = np.array([word in reviews.texts[review][start:end].lower() for review, start, end in spans])
    explaining = np.flatnonzero(before.explanation & with_word)
    marks = [Correction(*spans[sentence], explanation=False) for sentence in explaining[::2]]
    after = train_model(reviews, HOTEL, Settings(), marks).annotate(reviews)
    assert len(marks) >= 5
    assert after.explanation[explaining[1::2]].mean() <= 0.5
    assert after.explanation[before.explanation & ~with_word].mean() >= 0.9
