import numpy as np
import pytest

from lse_core.evaluation.mcdonald.experiment import run_chain_experiment
from lse_core.evaluation.mcdonald.systems import deal_folds
from lse_core.support.messages import UserError

HEADER = "review_id,domain,review_label,sentence_label,text\n"


def run(tmp_path, rows):
    path = tmp_path / "标注 sentences.csv"
    path.write_text(HEADER + "".join(",".join(map(str, row)) + "\n" for row in rows), encoding="utf-8")
    return run_chain_experiment(path)


def test_only_systems_with_context_label_an_ambiguous_sentence(tmp_path):
    rows = []
    for review in range(40):
        label, verdict = [("pos", "非常满意"), ("neg", "太失望了")][review % 2]
        sentences = [(label, verdict), (label, "用起来很累"), ("nr" if review % 3 else "neu", "周五到货")]
        rows += [(review, "bikes" if review < 20 else "mats", label, *sentence) for sentence in sentences]
    results = run(tmp_path, rows)
    both = {"sentence": 100.0, "document": 100.0}
    assert results.to_json() == {
        "document": {"document": 100.0},
        "sentence": {"sentence": pytest.approx(83.3, abs=4)},
        "sentence_structured": {"sentence": 100.0},
        "joint": both,
        "sentence_to_document": both,
        "document_to_sentence": both,
    }
    lines = [line.split() for line in results.table().splitlines()]
    assert lines[0] == ["Sentence", "accuracy", "bikes", "mats", "Total"]
    assert ["Joint", "100.0", "100.0", "100.0"] in lines


def test_no_system_sees_the_labels_of_its_test_fold(tmp_path):
    """Each review has a word of its own and a random label, which can be memorised but not predicted."""
    labels = np.random.default_rng(0).choice(["pos", "neg"], 60)
    results = run(tmp_path, [(review, "all", label, label, 1000 + review) for review, label in enumerate(labels)])
    assert max(accuracy for levels in results.to_json().values() for accuracy in levels.values()) < 70


def test_folds_part_the_reviews_and_spread_each_stratum():
    strata = np.repeat([0, 1], [20, 30])
    folds = np.array(list(deal_folds(strata, 10, seed=0)))
    assert (folds.sum(axis=0) == 1).all()
    assert all(np.bincount(strata[fold]).tolist() == [2, 3] for fold in folds)


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ("review_id,text\n", "no header with the columns"),
        (HEADER + "1,a,pos,pos\n", "row 2: A cell is empty"),
        (HEADER + "1,a,pos,pos,good,really\n", "more cells"),
        (HEADER + "1,a,pos,pos,good\n1,a,neg,pos,good\n", "row 3: This review has another"),
        (HEADER + "1,a,pos,pos,good\n", "need at least ten"),
    ],
)
def test_a_bad_file_is_explained(tmp_path, content, complaint):
    path = tmp_path / "sentences.csv"
    path.write_text(content, encoding="utf-8")
    with pytest.raises(UserError, match=complaint):
        run_chain_experiment(path)
