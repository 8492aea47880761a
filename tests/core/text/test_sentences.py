import random
import re

import numpy as np
import pytest

from lse_core.text.corpus import build_corpus
from lse_core.text.sentences import LONGEST, Link, Split


def sentences(text, split=Split.CLAUSES):
    corpus = build_corpus([text], split)
    return [text[start:end] for start, end in zip(corpus.start, corpus.end, strict=True)]


@pytest.mark.parametrize(
    "expected",
    [
        ["Mr. Lee paid $3.50 at 9 a.m. on Friday.", "It's fine."],
        ["So am I.", "The end."],
        ["See shop.com for more.", "We did."],
        ['He said "never again."', "(We left.)"],
        ["Lovely view!!! 😀", "Bad bed..."],
        ["The bed was soft", "but the room was loud."],
        ["It was small, though."],
        ["However, the lift broke."],
        ["Nothing but praise from us."],
        ["Great location,", "the staff were rude."],
        ["Clean, quiet, bright."],
        ["1. Good bed.", "2. Bad bath."],
    ],
)
def test_english(expected):
    assert sentences(" ".join(expected)) == expected


@pytest.mark.parametrize(
    "expected",
    [
        ["房间很大，", "但是，隔音太差了。。。", "前台不理人~", "不会再来"],
        ["房間很大", "但是隔音差。"],
        ["他说：“没房了。”", "“真的吗？”"],
        ["评分4.5，", "WiFi很慢。"],
        ["不但干净还便宜"],
        ["牙刷、毛巾、拖鞋都没有"],
        ["𠮷野家很近👍", "早餐一般"],
        ["位置很好。", "The bed was hard."],
    ],
)
def test_chinese_and_mixed(expected):
    assert sentences("".join(expected)) == expected


def test_a_space_parts_chinese_clauses_but_not_a_latin_word_among_them():
    assert sentences("环境不错 房间的 WiFi 很快") == ["环境不错", "房间的 WiFi 很快"]


def test_links_say_how_a_sentence_follows():
    corpus = build_corpus(["位置好，房间大。早餐还行，就是人多", "Fine. But slow."])
    assert corpus.link.tolist() == [Link.START, Link.COMMA, Link.STOP, Link.CONTRAST, Link.START, Link.CONTRAST]


def test_the_papers_sentences_and_lines():
    text = "Big room, but loud; cheap.\nWe left. Then we came back"
    assert sentences(text, Split.SENTENCES) == ["Big room, but loud;", "cheap.", "We left.", "Then we came back"]
    assert sentences(text, Split.LINES) == text.split("\n")


@pytest.mark.parametrize("text", ["好吃" * 150_000, "word " * 60_000, "😀" * 300_000])
def test_text_without_punctuation_is_cut_into_bounded_sentences(text):
    corpus = build_corpus([text])
    assert np.diff(corpus.first_token).max() <= LONGEST
    assert corpus.end[-1] == len(text.rstrip())


@pytest.mark.parametrize("split", list(Split))
def test_random_text_gives_ordered_spans_that_cover_every_letter(split):
    pieces = [*"好差但，。！ \n.,'-\"“”（）~3İß😀𠮷\u200d\x00", "\r\n", "but ", "Mr. ", "Word", "é", "就是", "..."]
    rng = random.Random(5)
    texts = ["".join(rng.choices(pieces, k=rng.randrange(40))) for _ in range(1500)]
    corpus = build_corpus(texts, split)
    for review, text in enumerate(texts):
        own, reached, left_out = slice(*corpus.offsets[review : review + 2]), 0, ""
        for start, end in zip(corpus.start[own], corpus.end[own], strict=True):
            assert reached <= start < end <= len(text)
            assert text[start:end] == text[start:end].strip()
            assert "\n" not in text[start:end]
            left_out, reached = left_out + text[reached:start], end
        assert not re.search(r"\w", left_out + text[reached:])
    alone = [build_corpus([text], split).end for text in texts[:200]]
    assert np.concatenate(alone).tolist() == corpus.end[: corpus.offsets[200]].tolist()
