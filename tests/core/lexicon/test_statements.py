import random
import re

import numpy as np
import pytest

from lse_core.lexicon.statements import default_sentences, read_statements
from lse_core.text.corpus import build_corpus
from lse_core.text.sentences import Split

# A bar is where the text is cut.
CUTS = {
    "two opinions": [
        "Friendly staff, |awful breakfast.",
        "Great location |and terrible breakfast.",
        "Lovely staff 😊 |awful breakfast 😡",
        "Although the room was dirty, |the staff were lovely.",
        "服务好|早餐差",
        "送货快|安装慢老联系不上",
        "外观漂亮、|噪音很大",
    ],
    "one opinion in two words": [
        "It has good and bad days",
        "The pillows, often described as lumpy, were fine for us.",
        "这么好的酒店太贵了",
        "想买便宜空调被坑了",
    ],
    "fragments": [
        "The towels, the keys, the lamp were all missing.",
        "Good anime, series and films.",
        "If you open the settings page, the app crashes.",
        "I was billed twice, which the bank confirmed.",
        "It crashes all the time. Why",
        "The set-up is sadly dated.",
        "2台空调，都不制冷",
        "至于电量，只能撑半天",
        "安装迅速，及时",
        "安装费收了。。四 百。。多。。",
    ],
    "whole clauses": ["The bed was soft, |the view was great.", "2号到货，|师傅很专业"],
    "full stops that end nothing": [
        "We had room No. 12 on the top floor.",
        "It was a 5 min. walk to the beach.",
        "Photos at https://example.com/a.b?c=1&d=2 show the dirty room.",
        "Write to jo.doe@example.com for the photos.",
        "See shop.com for more.",
        "图片在www.example.com/a.html?b=1上能看到",
    ],
    "full stops without a space": ["the staff were lovely.|the bathroom was filthy.", "房间很干净.|早餐很难吃"],
    "lists": [
        "1. Lovely staff |2. Filthy bathroom |3. Cheap parking",
        "(1) good bed |(2) bad shower",
        "I would give it 2. |Then it broke.",
        "1、房间干净 |2、早餐难吃 |3、服务很好",
        "1.外观漂亮|2.制冷很快",
        "①外观漂亮|②制冷很快",
    ],
    "run-ons": [
        "The room was big |Staff at the Hilton were rude |Breakfast was cold and late",
        "I absolutely love everything about Netflix and its shows and all the Marvel films too",
        "the screen goes black after every update |please fix this as soon as you can",
        "这台空调送到家里以后放了整整五天都没有人来安装|而且客服的电话怎么打都打不通",
    ],
    "a form's answers": ["Comfort: fine, |Noise: none", "外形外观：白色 |静音效果：可以"],
}


@pytest.mark.parametrize("marked", [pytest.param(text, id=kind) for kind, texts in CUTS.items() for text in texts])
def test_cuts(marked):
    assert default_sentences([marked.replace("|", "")]).sentence_texts() == [each.strip() for each in marked.split("|")]


def test_the_papers_sentences_know_none_of_this():
    corpus = build_corpus(["Room No. 12 was good and bad.the end 1. Yes"], Split.SENTENCES)
    assert corpus.sentence_texts() == ["Room No.", "12 was good and bad.the end 1.", "Yes"]


def test_the_analysts_words_move_no_boundary_and_her_spans_do():
    text = "Friendly staff, awful breakfast."
    corpus, opinions = read_statements([text], {"awful": 1})
    assert (corpus.sentence_count, opinions.sentence.tolist(), (opinions.value > 0).all()) == (2, [0, 1], True)
    corpus, opinions = read_statements([text], {}, [(0, 0, len(text))])
    assert (corpus.sentence_texts(), opinions.sentence.tolist()) == ([text], [0, 0])


def test_random_reviews_lose_no_word_and_are_cut_alike_alone_and_together():
    pieces = [
        *"好差快，。、： \n.,?😊①",
        "服务",
        "但是",
        "如果",
        "没有",
        "1.",
        "2.",
        " good",
        " bad",
        " and",
        " if",
        " The",
        " i",
    ]
    pieces += [" which", " no", " was", "http://a.b", "<br>", "&amp;", " sadly"]
    rng = random.Random(7)
    texts = ["".join(rng.choices(pieces, k=rng.randrange(45))) for _ in range(700)]
    corpus = default_sentences(texts)
    assert re.findall(r"[a-z好差]", "".join(corpus.sentence_texts())) == re.findall(r"[a-z好差]", corpus.text)
    assert not any("\n" in text for text in corpus.sentence_texts())
    assert (corpus.start[1:] >= corpus.end[:-1])[np.diff(corpus.review_of) == 0].all()
    assert np.concatenate([default_sentences([text]).end for text in texts]).tolist() == corpus.end.tolist()
