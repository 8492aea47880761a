"""One case in each language for each kind of error that the default preset is built to avoid."""

from dataclasses import replace

import numpy as np
import pytest

from lse_core.labels.annotations import Sentiment
from lse_core.lexicon.opinions import find_opinions
from lse_core.reviews.batch import Part, ReviewBatch, Role
from lse_core.text.corpus import build_corpus
from tests.core.models.trained import sample_model

SIGNS = {Sentiment.NEGATIVE: "-", Sentiment.NEUTRAL: "0", Sentiment.POSITIVE: "+"}

SIDES = {
    "facts": [("We arrived on Friday by train.", "0"), ("我们是周五坐火车到的。", "0")],
    "negated praise": [("The room was not very clean.", "-"), ("房间不是很满意。", "-"), ("早餐没有想象中好。", "-")],
    "negated complaints": [("No complaints about the staff.", "+"), ("服务不会让人失望。", "+")],
    "nothing could be better": [("The staff couldn't have been nicer.", "+"), ("服务不能更贴心了。", "+")],
    "where negation ends": [("The staff were never rude and very helpful.", "+"), ("房间不吵很干净。", "+")],
    "stripped apostrophes": [("The bed wasn t comfortable", "-")],
    "contrast": [("Great breakfast, but the staff were rude.", "+-"), ("早餐很好，但是前台态度很差。", "+-")],
    "concession": [
        ("Although the room was dirty, the staff were lovely.", "-+"),
        ("虽然房间很脏，服务还是很好。", "-+"),
    ],
    "wishes": [
        ("A quiet room would have been nice.", "-"),
        ("I wish the bed was comfortable.", "-"),
        ("房间再干净点就好了。", "-"),
    ],
    "conditions": [("If you want a great hotel avoid this one.", "-")],
    "excess": [("The coffee was too sweet.", "-"), ("早餐的粥有点咸。", "-")],
    "amounts that depend on the noun": [
        ("The price was high.", "-"),
        ("The quality was high.", "+"),
        ("The walls are thin.", "-"),
        ("价格高。", "-"),
        ("性价比高。", "+"),
        ("噪音很小。", "+"),
    ],
    "markup": [
        ("The room wasn&#39;t clean.", "-"),
        ("The room was not&nbsp;clean.", "-"),
        ("The staff were lovely<br /><br />The bathroom was filthy", "+-"),
        ("<p>The staff were lovely</p><p>The bathroom was filthy</p>", "+-"),
        (r"Lovely staff\nFilthy bathroom", "+-"),
        ("房间很干净&hellip;&hellip;早餐很难吃", "+-"),
    ],
    "two opinions": [("Friendly staff, awful breakfast.", "+-"), ("服务好早餐差", "+-")],
    "failures as facts": [
        ("The kettle won't turn on.", "-"),
        ("No numeric keyboard", "-"),
        ("The upload never started.", "-"),
        ("没人来装", "-"),
        ("遥控器用不了", "-"),
        ("没货一直骗", "-"),
    ],
    "welcome absences": [("There are no fees.", "+"), ("一点都不油", "+"), ("异味一点都没有", "+")],
    "requests": [
        ("Please improve the wifi.", "-"),
        ("Bring back the free breakfast", "-"),
        ("Add a dark mode", "-"),
        ("请尽快安排师傅", "-"),
    ],
    "reproaches": [("Why is the pool closed?", "-"), ("为什么还要押金", "-")],
    "a negator as the subject": [("Nobody at the desk was friendly.", "-"), ("没有一个人是热情的", "-")],
    "idioms": [
        ("I can't recommend this hotel enough.", "+"),
        ("Constant and never fixed issues with casting.", "-"),
        ("No use & wasting time & money!", "-"),
        ("京东物流真不是盖的", "+"),
    ],
    "hearsay": [("The pillows, often described as lumpy, were good for us.", "+"), ("听说很吵其实很安静", "+")],
    "purchases": [("I ordered it on Monday.", "0"), ("2号到货", "0"), ("买的美的空调", "0")],
    "a form's headings": [
        ("Comfort: no idea", "0"),
        ("Comfort: poor", "-"),
        ("Downside: the pool", "-"),
        ("节能省电：不知道", "0"),
        ("【干净卫生】还没用", "0"),
        ("静音效果：吵", "-"),
    ],
    "other domains": [
        ("It keeps buffering.", "-"),
        ("The foundation is cakey.", "-"),
        ("The seams unraveled.", "-"),
        ("They micromanage everyone.", "-"),
        ("The lectures are easy to follow.", "+"),
        ("换挡顿挫", "-"),
        ("老师照本宣科", "-"),
        ("不卡粉", "+"),
    ],
    "好 as very": [("房間好污糟。", "-")],
    "look-alikes": [("We ordered a hot dog on Monday.", "0"), ("这次是来出差的。", "0")],
    "a complaint in a good review": [
        ("Wonderful stay. Lovely staff. The shower was broken. We loved it.", "++-+"),
        ("非常满意，服务很热情，卫生间有异味，强烈推荐。", "++-+"),
    ],
}


def annotate(text, **changes):
    model = sample_model("en" if text.isascii() else "zh")
    return model, model.annotate(replace(ReviewBatch.of([text]), **changes))


def aspects(text):
    model, labels = annotate(text)
    return [{model.lexicon.aspects[column].name for column in np.flatnonzero(row)} for row in labels.aspects]


@pytest.mark.parametrize(("text", "expected"), [pytest.param(*case, id=kind) for kind in SIDES for case in SIDES[kind]])
def test_sides(text, expected):
    assert "".join(SIGNS[label] for label in annotate(text)[1].sentiment) == expected


@pytest.mark.parametrize("text", ["The room wasn´t clean.", "The room wasnâ€™t clean."])
def test_odd_apostrophes_still_negate(text):
    assert sample_model("en").annotate(ReviewBatch.of([text])).sentiment.tolist() == [Sentiment.NEGATIVE]


@pytest.mark.parametrize(
    ("language", "text"), [("en", "El hotel es muy terrible, el wifi no funciona"), ("zh", "部屋はとても不便でした")]
)
def test_another_language_is_marked_and_gets_no_labels(language, text):
    model = sample_model(language)
    labels = model.annotate(ReviewBatch.of([text, "Terrible wifi"], [1, 1]))
    assert labels.unreadable.tolist() == [True, False]
    assert labels.review_sentiment.tolist() == [Sentiment.NEUTRAL, Sentiment.NEGATIVE]
    foreign = labels.take([0])
    assert len(foreign.start)
    assert not any(each.any() for each in (foreign.sentiment, foreign.score, foreign.aspects, foreign.explanation))
    assert model.reasons(ReviewBatch.of([text]), 0) == []


@pytest.mark.parametrize(
    ("plain", "supposed"), [("The room is clean", "If the room is clean"), ("房间干净", "如果房间干净")]
)
def test_supposed_praise_counts_for_little(plain, supposed):
    said, only_supposed = find_opinions(build_corpus([plain, supposed]), {}).value
    assert 0 < only_supposed < said / 2


@pytest.mark.parametrize("text", ["The room and the breakfast were great.", "房间和早餐都很好。"])
def test_a_sentence_may_have_several_aspects(text):
    assert aspects(text) == [{"room", "food"}]


@pytest.mark.parametrize("text", ["We loved it!", "非常满意！"])
def test_general_praise_has_no_aspect(text):
    assert aspects(text) == [set()]


@pytest.mark.parametrize("text", ["The pancakes were cold.", "油条是凉的。"])
def test_an_aspect_is_found_without_its_terms(text):
    assert aspects(text) == [{"food"}]


@pytest.mark.parametrize("frame", ["The {} was fine, not much choice though.", "{}还可以，就是选择不多。"])
def test_a_clause_leans_to_the_subject_before_it(frame):
    subjects = ("breakfast", "location") if frame.isascii() else ("早餐", "位置")
    model, after_food = annotate(frame.format(subjects[0]))
    food = [aspect.name for aspect in model.lexicon.aspects].index("food")
    assert after_food.aspect_scores[1, food] > 1.2 * annotate(frame.format(subjects[1]))[1].aspect_scores[1, food]


@pytest.mark.parametrize("text", ["The breakfast", "早餐"])
@pytest.mark.parametrize("role", [Role.LIKED, Role.DISLIKED])
def test_a_bare_subject_takes_the_side_of_its_column(text, role):
    assert annotate(text, parts=[(Part(0, len(text), role),)])[1].sentiment.tolist() == [role]


def test_praise_under_disliked_stays_praise():
    text = "Everything was absolutely perfect"
    assert annotate(text, parts=[(Part(0, len(text), Role.DISLIKED),)])[1].sentiment.tolist() == [Sentiment.POSITIVE]
