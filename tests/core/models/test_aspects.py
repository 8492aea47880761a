"""Which aspects a sentence gets, and which it does not."""

from functools import cache

import numpy as np
import pytest

from lse_core.lexicon.aspects import Aspect, Lexicon
from lse_core.models.pipeline import train_model
from lse_core.models.settings import Settings
from lse_core.reviews.batch import ReviewBatch
from tests.core.models.trained import sample_model

DEVICE = Lexicon(
    (
        Aspect(1, "screen", "", ("screen", "屏幕")),
        Aspect(2, "battery", "", ("battery", "hours", "电池", "充电")),
        Aspect(3, "software", "", ("software", "update", "软件", "系统")),
    )
)
# Nearly every verdict stands beside the largest aspect, and so does the product's name.
DEVICE_REVIEWS = [
    *(
        f"The {subject} of this {name} is {verdict}."
        for subject in ("software", "software", "software update", "screen", "battery")
        for name in ("Zentab", "app")
        for verdict in ("good", "nice", "amazing", "bad", "terrible")
    ),
    *(
        f"{name}的{subject}{verdict}。"
        for subject in ("软件", "软件", "系统", "屏幕", "电池")
        for name in ("华为", "大品牌")
        for verdict in ("很好", "不错", "很棒", "很差", "太烂了")
    ),
]


@cache
def device_model():
    return train_model(ReviewBatch.of(DEVICE_REVIEWS), DEVICE, Settings())


def aspects(model, text):
    labels = model.annotate(ReviewBatch.of([text]))
    return [{model.lexicon.aspects[column].name for column in np.flatnonzero(row)} for row in labels.aspects]


@pytest.mark.parametrize(
    "text",
    ["Good", "Amazing", "Really very nice 👍", "Good app", "Zentab is bad", "很好", "大品牌", "华为很棒", "真的太烂了"],
)
def test_a_bare_verdict_has_no_aspect(text):
    assert aspects(device_model(), text) == [set()]


@pytest.mark.parametrize("text", ["The software is good. Amazing.", "软件很好。非常不错。"])
def test_a_bare_verdict_takes_no_aspect_from_its_neighbour(text):
    assert aspects(device_model(), text) == [{"software"}, set()]


@pytest.mark.parametrize("text", ["The bezel is good", "分辨率很好"])
def test_one_telling_word_is_enough(text):
    assert aspects(device_model(), text) == [{"screen"}]


@pytest.mark.parametrize(
    "text",
    ["The screen died after 12 hours", "After the update the screen is dim", "充电时屏幕乱跳", "在软件里屏幕很暗"],
)
def test_a_term_in_passing_brings_no_second_aspect(text):
    assert aspects(device_model(), text) == [{"screen"}]


@pytest.mark.parametrize("text", ["It was flat after 2 hours", "充电时很烫"])
def test_a_term_that_has_no_rival_gives_its_aspect_wherever_it_stands(text):
    assert aspects(device_model(), text) == [{"battery"}]


@pytest.mark.parametrize(
    "text",
    [
        "I am happy with the screen and the battery",
        "Great screen great battery",
        "屏幕和电池都很好",
        "屏幕、电池都不错",
    ],
)
def test_terms_that_are_judged_alike_keep_their_aspects(text):
    assert set().union(*aspects(device_model(), text)) == {"screen", "battery"}


@pytest.mark.parametrize(
    ("language", "text"), [("en", "The staff at breakfast were rude"), ("zh", "早餐时服务员态度很差")]
)
def test_a_setting_is_not_blamed_in_a_hotel_either(language, text):
    assert aspects(sample_model(language), text) == [{"service"}]


def test_a_lone_aspect_does_not_take_every_sentence():
    model = train_model(ReviewBatch.of(DEVICE_REVIEWS), Lexicon(DEVICE.aspects[:1]), Settings())
    assert aspects(model, "The screen is good. The battery is bad. Good.") == [{"screen"}, set(), set()]
