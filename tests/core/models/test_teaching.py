"""What Check next brings, and what the analyst's answers change."""

from dataclasses import replace

import numpy as np
import pytest

from lse_core.labels.annotations import Sentiment
from lse_core.labels.corrections import Correction
from lse_core.lexicon.files import read_starter
from lse_core.models.pipeline import model_from_bytes, model_to_bytes, train_model
from lse_core.models.settings import Settings
from lse_core.reviews.batch import Part, ReviewBatch, Role
from tests.core.models.trained import sample_model, sample_reviews

HOTEL = read_starter("hotel")
IDS = {aspect.name: aspect.id for aspect in HOTEL.aspects}
NAMES = np.array(list(IDS))
ROOM = {"en": "The room was great", "zh": "房间非常棒"}


def taught(language, texts, *labels):
    """A model that was given the `labels`, each a side and aspects, for the first `texts`."""
    corrections = [
        Correction(at, 0, len(texts[at]), side, None if names is None else frozenset(IDS[name] for name in names))
        for at, (side, names) in enumerate(labels)
    ]
    model = train_model(ReviewBatch.of([*texts, *sample_reviews(language).texts]), HOTEL, Settings(), corrections)
    return model_from_bytes(model_to_bytes(model))


@pytest.mark.parametrize("side", [Sentiment.NEUTRAL, Sentiment.NEGATIVE])
@pytest.mark.parametrize(
    ("language", "again", "other"),
    [
        ("en", "Lovely staff. THE ROOM was great! Lovely food.", "The room was lovely"),
        ("zh", "服务很好。房間非常棒！早餐很好。", "房间很干净"),
    ],
)
def test_an_identical_sentence_follows_one_correction(language, again, other, side):
    labels = taught(language, [ROOM[language]], (side, {"price"})).annotate(ReviewBatch.of([again, other]))
    assert labels.sentiment.tolist() == [1, side, 1, 1]
    assert [NAMES[row].tolist() for row in labels.aspects] == [["service"], ["price"], ["food"], ["room"]]
    assert (labels.check_priority > 0).tolist() == [True, False, True, True]


@pytest.mark.parametrize("language", ROOM)
def test_only_the_label_that_she_set_follows(language):
    labels = taught(language, [ROOM[language]], (Sentiment.NEUTRAL, None)).annotate(ReviewBatch.of([ROOM[language]]))
    assert (labels.sentiment[0], NAMES[labels.aspects[0]].tolist()) == (0, ["room"])


@pytest.mark.parametrize(("sides", "expected"), [((-1, 0, -1), -1), ((0, -1, 0), 0)])
def test_where_she_disagrees_with_herself_most_corrections_win(sides, expected):
    text = "The room was absolutely wonderful and spotless"
    model = taught("en", [text] * 3, *((Sentiment(side), None) for side in sides))
    assert model.annotate(ReviewBatch.of([text])).sentiment.tolist() == [expected]


def test_the_same_words_in_another_order_or_column_are_another_sentence():
    model = taught("en", ["The breakfast"], (Sentiment.POSITIVE, {"price"}))
    reviews = ReviewBatch.of(["The breakfast", "Breakfast the", "The breakfast"])
    labels = model.annotate(replace(reviews, parts=[(), (), (Part(0, 13, Role.DISLIKED),)]))
    assert (labels.check_priority == 0).tolist() == [True, False, False]
    assert labels.sentiment[2] == Sentiment.NEGATIVE


@pytest.mark.parametrize(
    ("language", "clear", "doubtful"),
    [
        (
            "en",
            "The bathroom in our room was filthy and the shower was broken",
            "They moved us to a room above the bins",
        ),
        ("zh", "房间里的卫生间又脏又臭实在太差了", "他们把我们换到了垃圾桶上面的房间"),
    ],
)
def test_check_next_puts_a_doubtful_side_before_a_clear_complaint(language, clear, doubtful):
    model = sample_model(language)
    sure, unsure = (model.annotate(ReviewBatch.of([text])).check_priority.max() for text in (clear, doubtful))
    assert unsure > 1.5 * sure


def test_with_confirmations_beside_them_corrections_teach_a_habit():
    """She keeps only the first of two aspects, and confirms what has one: new pairs begin to lose theirs too."""
    subjects = {"bed": "room", "staff": "service", "breakfast": "food", "location": "location", "pool": "facilities"}
    verdicts = ("good", "poor", "great", "awful", "fine")
    pairs = [(first, second) for first in subjects for second in subjects if first != second]
    given = [(f"The {a} and the {b} were {verdict}", a) for a, b in pairs[::2] for verdict in verdicts]
    given += [(f"The {a} was {verdict}", a) for a in subjects for verdict in verdicts]
    fresh = ReviewBatch.of([f"The {a} and the {b} were nice" for a, b in pairs[1::2]])
    model = taught("en", [text for text, _ in given], *((None, {subjects[first]}) for _, first in given))
    assert sample_model("en").annotate(fresh).aspects.sum() == 2 * len(fresh)
    assert model.annotate(fresh).aspects.sum() <= 1.6 * len(fresh)
