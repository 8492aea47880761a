import csv
import json
import sys

import numpy as np
import pytest

from lse_core.evaluation.fang.experiment import run_explanation_experiment
from lse_core.evaluation.fang.task import read_task
from lse_core.support.messages import UserError
from tests.core.text.words import words_of

pytest.importorskip("sklearn")

NOUNS = {"room": ["bed", "shower"], "food": ["soup", "toast"]}
ADJECTIVES = {"pos": ["excellent", "wonderful"], "neg": ["terrible", "awful"]}


def write_reviews(folder, rows, columns=("id", "text", "rating")):
    with (folder / "reviews.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([columns, *rows])


@pytest.fixture
def task(tmp_path):
    """Each review is a filler, a row of dots, and one opinion. The last twenty are unrated, and have gold."""
    random, rows, gold = np.random.default_rng(0), [], []
    for number in range(140):
        side, aspect = "neg" if number % 3 == 0 else "pos", str(random.choice(list(NOUNS)))
        text = f"We came by car. ... The {random.choice(NOUNS[aspect])} was\n{random.choice(ADJECTIVES[side])}."
        rows.append((f"r{number}", text.replace("\n", " " if number < 120 else "\n"), 5 if side == "pos" else 1))
        if number >= 120:
            rows[-1] = (*rows[-1][:2], "")
            spans = [(0, 15, []), (16, 19, []), (20, len(text), [[aspect, side]])]
            sentences = [dict(zip(("start", "end", "opinions"), span, strict=True)) for span in spans]
            gold.append(json.dumps({"id": f"r{number}", "polarity": side, "sentences": sentences}))
    write_reviews(tmp_path, rows)
    terms = [f"{aspect},{noun}" for aspect, nouns in NOUNS.items() for noun in nouns]
    (tmp_path / "aspects.csv").write_text("\n".join(["aspect,term", *terms]), encoding="utf-8")
    (tmp_path / "gold.jsonl").write_text("\n".join(gold), encoding="utf-8")
    return tmp_path


def test_runs_split_balanced_reviews_seven_one_two_and_test_each_once(task):
    read = read_task(task, seed=0)
    assert len(read.sides) == 80
    assert (sum(test.astype(int) for _, test in read.partitions) == 1).all()
    for validation, test in read.partitions:
        assert (validation.sum(), test.sum(), (validation & test).sum()) == (8, 16, 0)
        assert read.sides[validation].sum() == read.sides[test].sum() == 0


def test_gold_stays_with_its_sentence_past_wordless_ones_and_line_ends(task):
    gold = read_task(task, seed=0).gold
    assert gold.explains.tolist() == [False, True] * 20
    for sentence in np.flatnonzero(gold.explains):
        assert words_of(gold.corpus, sentence)[1] in list(NOUNS.values())[gold.aspects[sentence].argmax()]


def test_every_table_and_plot_is_written_and_an_easy_task_is_solved(task):
    pytest.importorskip("tomotopy")
    pytest.importorskip("matplotlib")
    results = run_explanation_experiment(task, out=task / "out")
    figures = json.loads((task / "out" / "results.json").read_text(encoding="utf-8"))
    assert figures == results.to_json()
    assert figures["review_accuracy"] == {"svm_presence": 100, "svm": 100, "lse": 100}
    assert min(figures["aspect_precision"][name] for name in ("lse", "svm_multiclass")) > 90
    assert "plda" in figures["term_share"]["20"]
    assert figures["extraction_size"]["50"]["f1"] > 90
    assert figures["term_share"]["20"]["svm_multiclass"] < figures["term_share"]["100"]["svm_multiclass"]
    assert any(noun in figures["representative_sentences"]["food"]["negative"] for noun in NOUNS["food"])
    assert all(f"Table {number}" in results.table() for number in (5, 6, 8, 9))
    plots = {path.stem for path in (task / "out").glob("*.png") if path.read_bytes().startswith(b"\x89PNG")}
    assert plots == {"extraction_size", "sentence_loss_weight", "document_loss_weight", "term_share"}


def test_without_scikit_learn_it_says_what_to_install(task, monkeypatch):
    monkeypatch.setitem(sys.modules, "sklearn", None)
    with pytest.raises(UserError, match=r"scikit-learn.*\[paper\]"):
        run_explanation_experiment(task)


def test_missing_extras_are_named_and_the_rest_runs(task, monkeypatch):
    for name in ("tomotopy", "matplotlib"):
        monkeypatch.setitem(sys.modules, name, None)
    results = run_explanation_experiment(task, tables=["aspects"], out=task / "out")
    assert set(results.figures["aspect_precision"]) == {"lse", "svm_multiclass"}
    assert [note.split()[0] for note in results.notes] == ["PLDA", "Plots"]


def test_given_folds_are_used_and_no_test_rating_is_learned_from(tmp_path):
    # Each review's words are its own, so only a leak could beat a coin.
    rows = [(f"word{number}x word{number}x", 1 + number % 2 * 4, f"fold {number // 2 % 4}") for number in range(80)]
    write_reviews(tmp_path, rows, ("text", "rating", "fold"))
    results = run_explanation_experiment(tmp_path, tables=["reviews", "aspects"])
    assert results.runs == 4
    assert set(results.figures["review_accuracy"].values()) == {50}
    assert "aspects" in results.notes[0]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([], "at least ten"),
        ([("a", "Fine", 5)] * 30, "at least ten"),
        ([("a", "Fine", "five")], "row 2"),
        ([("a", "Fine", 5, 0), ("b", "Poor", 1, 1)] * 10, "three folds"),
    ],
)
def test_an_unusable_task_says_why(tmp_path, rows, cause):
    write_reviews(tmp_path, rows, ("id", "text", "rating", "fold"))
    with pytest.raises(UserError, match=cause):
        run_explanation_experiment(tmp_path)


def test_a_missing_folder_says_so(tmp_path):
    with pytest.raises(UserError, match=r"reviews\.csv"):
        run_explanation_experiment(tmp_path / "nowhere")
