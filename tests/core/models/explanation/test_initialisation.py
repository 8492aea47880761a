import numpy as np
import pytest
from scipy import sparse

from lse_core.models.explanation.initialisation import initial_explanation, nearest_aspects, word_balance
from lse_core.text.corpus import build_corpus
from lse_core.text.sentences import Split


@pytest.mark.parametrize(
    ("text", "balance"),
    [
        ("A lovely, excellent room with a terrible bed", 1),
        ("A lovely, excellent room but a terrible bed", -1),
        ("A lovely room but we left on Monday", 1),
        ("房间很漂亮，也很干净，但是服务很糟糕", -1),
        ("We came on Monday", 0),
    ],
)
def test_words_after_a_contrast_word_overrule_those_before(text, balance):
    corpus = build_corpus(["Excellent but awful", text], Split.SENTENCES)
    assert word_balance(corpus, {}).tolist() == [-1, balance]


def test_a_term_decides_the_aspect_and_otherwise_cosine_does():
    words = sparse.csr_array([[9.0, 9, 0, 0], [0, 1, 1, 0], [0, 0, 1, 1], [1, 0, 0, 0], [0, 1, 1, 0], [0, 0, 1, 0]])
    hits = np.array([[1, 0, 0], [0, 1, 0], [0, 0, 1], [0, 1, 1], [0, 0, 0], [1, 0, 0]], bool)
    assert nearest_aspects(words, hits).tolist() == [0, 1, 2, 1, 1, 0]


def test_the_first_explanation_holds_the_clearest_sentences_of_the_reviews_side():
    balance = np.array([1, 3, -5, 2, 0, 1, 1, -1, 0, 0])
    first = initial_explanation(np.arange(10), balance, np.array([0, 4, 4, 8, 10]), np.array([1, 1, -1, 1]), 0.5)
    assert np.flatnonzero(first >= 0).tolist() == first[first >= 0].tolist() == [1, 3, 4, 7]
