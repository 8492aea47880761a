import random

import numpy as np
import pytest

from lse_core.text.corpus import build_corpus
from lse_core.text.sentences import Link, Split

TEXTS = [
    "Great food and slow service. The bed was soft, but the room was loud!!!",
    "",
    "早餐很好吃服务太慢了。房间干净，位置方便。",
]


@pytest.mark.parametrize("split", [Split.CLAUSES, Split.SENTENCES])
def test_a_span_joins_and_cuts(split):
    corpus = build_corpus(TEXTS, split, [(0, 0, 10), (0, 29, 71), (2, 5, 11)])
    assert corpus.sentence_texts()[:5] == [
        "Great food",
        "and slow service.",
        TEXTS[0][29:],
        "早餐很好吃",
        "服务太慢了。",
    ]
    assert corpus.link[[0, 1, 3]].tolist() == [Link.START, Link.COMMA, Link.START]


@pytest.mark.parametrize("seed", range(30))
def test_the_latest_span_with_a_word_is_one_sentence_and_none_overlap(seed):
    rng = random.Random(seed)
    spans = [(text, *sorted(rng.sample(range(len(TEXTS[text]) + 1), 2))) for text in rng.choices([0, 2], k=4)]
    corpus = build_corpus(TEXTS, spans=spans)
    assert (corpus.start < corpus.end).all()
    assert (corpus.end[:-1] <= corpus.start[1:])[np.diff(corpus.review_of) == 0].all()
    text, start, end = spans[-1]
    starts = corpus.tokens.start - corpus.tokens.text_start[text]
    if ((start <= starts) & (starts < end)).any():
        assert spans[-1] in zip(corpus.review_of, corpus.start, corpus.end, strict=True)
