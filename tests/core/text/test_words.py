import csv
import random
import re
from importlib.resources import files

import jieba
import numpy as np

from lse_core.text.corpus import build_corpus
from lse_core.text.features import Vocabulary, list_grams, presence
from lse_core.text.folding import fold
from lse_core.text.phrases import Phrases
from tests.core.text.words import words_of


def test_folding_keeps_every_offset():
    assert fold("服務態度 ＷｉＦｉ It’s") == "服务态度 wifi it's"
    everything = "".join(map(chr, range(0x20, 0xD800)))
    assert len(fold(everything)) == len(everything)


def test_latin_runs_stay_whole_among_chinese_words():
    assert words_of(build_corpus(["Café的服務員it's很好"]), 0) == ["café", "的", "服务员", "it's", "很", "好"]


def test_chinese_words_agree_with_jieba():
    with (files("lse_resources") / "samples" / "hotel_zh.csv").open(encoding="utf-8") as file:
        runs = [run for row in csv.DictReader(file) for run in re.findall("[一-鿿]{2,}", fold(row["text"]))]
    corpus = build_corpus(runs)
    theirs = [place == 0 for run in runs for word in jieba.cut(run) for place in range(len(word))]
    assert np.mean(corpus.word_start == theirs) > 0.99


def test_phrases_are_the_longest_from_the_left():
    rng = random.Random(2)
    for _ in range(50):
        phrases = list({" ".join(rng.choices("abc", k=rng.randint(1, 3))) for _ in range(5)})
        text = " ".join(rng.choices("abcd", k=30))
        corpus = build_corpus([text])
        found = Phrases(phrases).find(corpus.tokens, corpus.word_start)
        expected = re.findall("|".join(sorted(phrases, key=len, reverse=True)), text)
        assert [phrases[phrase] for phrase in found.phrase] == expected
        assert list(map(corpus.spelling, found.first, found.last)) == expected


def test_a_phrase_crosses_neither_a_comma_nor_a_review():
    corpus = build_corpus(["front, desk", "front", "desk", "front-desk"])
    assert Phrases(["front desk"]).find(corpus.tokens, corpus.word_start).first.tolist() == [4]


def test_word_features_equal_sets_of_words():
    corpus = build_corpus(["Good bed good bath. Bad bed", "床很好，床太硬", "", "bath"])
    grams = list_grams(corpus)
    vocabulary = Vocabulary(np.unique(grams.key))
    rows = presence(vocabulary.columns(grams), grams.offsets, len(vocabulary))
    words = [set(words_of(corpus, sentence)) for sentence in range(corpus.sentence_count)]
    assert (rows @ rows.T).toarray().tolist() == [[len(one & other) for other in words] for one in words]
