from itertools import product

import numpy as np
import pytest

from lse_core.models.chain.predicates import Predicates
from lse_core.text.tagging import tag_words

CHINESE = ["房间很大，房间很干净。", "", "早餐很差", "好", "房间很大吗"]
ENGLISH = ["A great product", "a poor product, a poor price", "Great"]


def spelled_out(sentence):
    pairs = tag_words(sentence)
    runs = [pairs[start : start + length] for length in (1, 2, 3) for start in range(len(pairs) - length + 1)]
    return {"always"} | {gram for run in runs for gram in product(*[[(word, tag), (None, tag)] for word, tag in run])}


@pytest.mark.parametrize("sentences", [CHINESE, ENGLISH])
def test_sentences_share_exactly_their_tagged_grams_with_wildcards(sentences):
    if sentences is ENGLISH:
        pytest.importorskip("textblob")
    _, matrix = Predicates.fit_transform(sentences, np.array([0, len(sentences)]))
    sets = [spelled_out(sentence) for sentence in sentences]
    np.testing.assert_array_equal((matrix @ matrix.T).toarray(), [[len(a & b) for b in sets] for a in sets])
    assert matrix.shape[1] == len(set().union(*sets))


def test_a_saved_vocabulary_keeps_the_commonest_and_ignores_the_rest():
    offsets = np.array([0, 2, 5])
    _, full = Predicates.fit_transform(CHINESE, offsets, positions=True)
    predicates, matrix = Predicates.fit_transform(CHINESE, offsets, positions=True, most=1)
    assert matrix.sum() == full.sum(axis=0).max()
    predicates, matrix = Predicates.fit_transform(CHINESE, offsets, positions=True, most=60)
    loaded = Predicates.from_arrays(predicates.to_arrays())
    np.testing.assert_array_equal(loaded.transform(CHINESE, offsets).toarray(), matrix.toarray())
    assert loaded.transform(["😀"], np.array([0, 1])).shape == (1, 60)


def test_a_vocabulary_made_without_english_tags_is_applied_without_them():
    offsets = np.array([0, len(ENGLISH)])
    predicates, matrix = Predicates.fit_transform(ENGLISH, offsets, english_tags=False)
    loaded = Predicates.from_arrays(predicates.to_arrays())
    np.testing.assert_array_equal(loaded.transform(ENGLISH, offsets).toarray(), matrix.toarray())


def test_no_sentences_give_no_predicates():
    predicates, matrix = Predicates.fit_transform([], np.array([0, 0]), positions=True)
    assert matrix.shape == (0, 0)
    assert predicates.transform(["好"], np.array([0, 1])).shape == (1, 0)


def test_positions_tell_equal_sentences_apart():
    def distinct(positions):
        _, matrix = Predicates.fit_transform(["很好"] * 5, np.array([0, 5]), positions=positions)
        return len(np.unique(matrix.toarray(), axis=0))

    assert (distinct(False), distinct(True)) == (1, 5)


@pytest.mark.parametrize(
    ("text", "is_cue"), [("總之很好", True), ("In conclusion 很好", True), ("overalls 很好", False)]
)
def test_a_cue_marks_its_sentence_and_each_word(text, is_cue):
    plain, positioned = (
        Predicates.fit_transform(["", text, ""], np.array([0, 3]), positions=positions)[1][[1]].nnz
        for positions in (False, True)
    )
    assert positioned - plain == 1 + is_cue * (1 + len(tag_words(text)))
