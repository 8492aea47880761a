import json

import pytest

from lse_core.evaluation.gold import read_gold
from lse_core.evaluation.measures import PredictedSentence, measure
from lse_core.support.messages import UserError


def gold_of(folder, *records):
    (folder / "gold.jsonl").write_text("\n".join(map(json.dumps, records)), encoding="utf-8")
    return read_gold(folder / "gold.jsonl")


def predicted(start, end, score, aspect, explanation=False):
    scores = {name: float(name == aspect) for name in ("food", "room")}
    return PredictedSentence(start, end, round(score), score, [aspect], scores, explanation)


def test_reviews_are_scored_by_balanced_accuracy_without_the_middling(tmp_path):
    gold = gold_of(tmp_path, *({"id": str(n), "rating": rating} for n, rating in enumerate([5, 4, 5, 1, 3])))
    assert measure(gold, [], {"0": 0.2, "1": -0.1, "3": -1, "4": 1}, {}) == {"review": round(50 * (1 / 3 + 1), 1)}


def test_an_aspect_judged_neutral_counts_neither_way(tmp_path):
    gold = gold_of(tmp_path, {"id": "a", "opinions": [["food", "neu"], ["room", "neg"], ["general", "pos"]]})
    sentences = [predicted(0, 1, -1, "food"), predicted(1, 2, -1, "room"), predicted(2, 3, 1, "room")]
    assert measure(gold, ["food", "room"], {}, {"a": sentences}) == {"opinion": 66.7, "complaint": 100.0}


def test_sentences_are_matched_by_overlap(tmp_path):
    opinions = [[["room", "pos"]], [["food", "neg"]], [["food", "pos"]], [["other", "neg"]]]
    spans = [{"start": 10 * n, "end": 10 * n + 10, "opinions": held} for n, held in enumerate(opinions)]
    gold = gold_of(tmp_path, {"id": "a", "polarity": "pos", "sentences": spans})
    sentences = [predicted(0, 13, 1, "room", True), predicted(13, 20, -0.9, "food"), predicted(30, 40, 1, "food", True)]
    assert measure(gold, ["food", "room"], {}, {"a": sentences}) == {
        "aspect": 66.7,  # nothing overlaps the third sentence
        "aspect_f1": 83.3,
        "polarity": 50.0,
        "pol_f1": 58.3,
        "opinion": 66.7,
        "complaint": 100.0,
        "expl_p": 50.0,
        "expl_r": 50.0,
    }


def test_a_bad_line_is_named(tmp_path):
    with pytest.raises(UserError, match=r"gold\.jsonl, line 2"):
        gold_of(tmp_path, {"id": "a"}, {"id": "b", "opinions": [["room", "good"]]})
