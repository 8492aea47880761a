import json
import multiprocessing
import shutil
from concurrent.futures import ProcessPoolExecutor

import pytest

from lse_core import (
    Cancelled,
    UserError,
    analyze,
    annotate,
    evaluate,
    export_table,
    import_labels,
    import_reviews,
    load_model,
    set_aspects,
)
from lse_core.models.settings import Settings
from lse_core.project.project import Project
from tests.stopping import CancelIn
from tests.tables import exported, read_csv, sample_file, write_csv


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def out(trained_project, tmp_path):
    """The folder of an earlier analysis."""
    folder = tmp_path / "结果 out"
    folder.mkdir()
    shutil.copyfile(trained_project, folder / "project.lse")
    export_table(folder / "project.lse", "reviews", folder / "reviews.csv")
    return folder


def test_analyze_annotate_and_export_all_give_the_same_files(out, trained_project, tmp_path):
    analyze(sample_file(), "hotel", out)
    before = trained_project.read_bytes()
    assert annotate(trained_project, sample_file(), tmp_path / "streamed").added == len(read_csv(sample_file()))
    assert trained_project.read_bytes() == before
    assert contents(out).keys() == {"reviews.csv", "sentences.csv", "project.lse"}
    for table in ("reviews", "sentences"):
        export_table(out / "project.lse", table, tmp_path / "export.csv")
        name = f"{table}.csv"
        assert contents(out)[name] == (tmp_path / "export.csv").read_bytes() == contents(tmp_path / "streamed")[name]


def test_a_project_with_corrections_is_not_replaced(out, tmp_path):
    labels = write_csv(tmp_path / "labels.csv", ["review_id", "start", "end", "sentiment"], [1, 0, 30, "neutral"])
    import_labels(out / "project.lse", labels)
    before = contents(out)
    with pytest.raises(UserError, match="holds your corrections"):
        analyze(sample_file(), "hotel", out)
    assert contents(out) == before


@pytest.mark.parametrize(
    "work", [lambda path: set_aspects(path, "restaurant"), lambda path: import_reviews(path, sample_file("zh"))]
)
def test_a_project_with_later_terms_or_reviews_is_not_replaced(out, work):
    work(out / "project.lse")
    before = contents(out)
    with pytest.raises(UserError, match="other work"):
        analyze(sample_file(), "hotel", out)
    assert contents(out) == before


def test_a_project_in_use_is_not_replaced(out):
    before = contents(out)
    with Project.open(out / "project.lse"), pytest.raises(UserError, match=r"project\.lse"):
        analyze(sample_file(), "hotel", out)
    assert contents(out) == before


def test_inputs_and_foreign_files_are_not_replaced(out, trained_project):
    with pytest.raises(UserError, match="being read"):
        analyze(out / ".." / out.name / "reviews.csv", "hotel", out)
    (out / "project.lse").write_text("my notes", encoding="utf-8")
    before = contents(out)
    with pytest.raises(UserError, match="being read"):
        annotate(trained_project, out / "reviews.csv", out)
    with pytest.raises(UserError, match="not an LSE Studio project"):
        analyze(sample_file(), "hotel", out)
    assert contents(out) == before


def test_the_analysts_own_reviews_csv_is_not_replaced(out, trained_project):
    shutil.copyfile(sample_file("zh"), out / "reviews.csv")
    before = contents(out)
    with pytest.raises(UserError, match="not an earlier result"):
        analyze(sample_file(), "hotel", out)
    with pytest.raises(UserError, match="not an earlier result"):
        annotate(trained_project, sample_file(), out)
    assert contents(out) == before


def test_cancelling_changes_nothing(out, tmp_path):
    before = contents(out)
    for folder in (out, tmp_path / "new"):
        with pytest.raises(Cancelled):
            analyze(sample_file(), "hotel", folder, progress=CancelIn("Annotating reviews"))
    assert contents(out) == before
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize(
    "rows",
    [
        [["The room was lovely.", 5]],
        [["The room was lovely.", ""], ["房间很脏。", ""]],
        [[f"The room was lovely on night {n}.", 5] for n in range(30)],
        [["The room was lovely.", 3], ["", 1], ["!!!", 5], ["No term occurs here.", 3]],
    ],
    ids=["one review", "no ratings", "one side", "hardly any text"],
)
def test_too_little_to_learn_from_still_gives_sensible_labels(tmp_path, rows):
    analyze(write_csv(tmp_path / "few.csv", ["text", "rating"], *rows), "hotel", tmp_path / "out", language="en")
    assert len(read_csv(tmp_path / "out" / "reviews.csv")) == len(rows)
    first = read_csv(tmp_path / "out" / "sentences.csv")[0]
    assert (first["aspects"], first["sentiment"]) == ("room", "positive")


def test_a_huge_review_with_or_without_punctuation_is_labelled_to_its_end(tmp_path, preset):
    rows = [["The room was lovely. " * 15_000, 5], ["房间很脏" * 75_000, 1]]
    analyze(write_csv(tmp_path / "huge.csv", ["text", "rating"], *rows), "hotel", tmp_path / "out", Settings(preset))
    ends = {row["review_id"]: int(row["end"]) for row in read_csv(tmp_path / "out" / "sentences.csv")}
    assert ends == {"r1": 314_999, "r2": 300_000}


def test_streamed_reviews_without_ids_are_named_by_row(trained_project, tmp_path):
    file = write_csv(tmp_path / "new.csv", ["text", "branch"], ["Rude staff.", "a"], ["", "b"], ["Rude staff.", "a"])
    assert annotate(trained_project, file, tmp_path / "out").empty == 1
    assert [row["id"] for row in read_csv(tmp_path / "out" / "reviews.csv")] == ["row-2", "row-4"]


def test_a_model_labels_alike_in_another_process(trained_project):
    annotator, texts = load_model(trained_project), ["Great breakfast, but the staff were rude.", ""]
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        rows = pool.submit(annotator.sentences, texts).result()
    assert rows == annotator.sentences(texts)
    assert [(row["start"], row["aspects"]) for row in rows] == [(0, "food"), (17, "service")]
    assert annotator.sentences([]) == []
    with pytest.raises(ValueError, match="1 to 5"):
        annotator.reviews(texts, [8, None])


@pytest.mark.parametrize("options", [{}, {"keep": 20}, {"ratings": False}], ids=str)
def test_evaluate_measures_the_gold_reviews(tmp_path, options):
    rated = [[row["id"], row["text"], row["rating"]] for row in read_csv(sample_file())][:60]
    write_csv(tmp_path / "reviews.csv", ["id", "text", "rating"], *rated, ["g", "  The bed was terrible.", ""])
    write_csv(tmp_path / "aspects.csv", ["aspect", "term"], ["room", "bed"], ["food", "breakfast"])
    gold = {"id": "g", "sentences": [{"start": 21, "end": 23, "opinions": [["room", "neg"]]}]}
    (tmp_path / "gold.jsonl").write_text(json.dumps(gold), encoding="utf-8")
    figures = evaluate(tmp_path, **options)
    assert (figures["aspect"], figures["complaint"], "review" in figures) == (100, 100, False)


def test_sentences_name_the_question_that_they_answer(tmp_path):
    answers = [["Lovely room. Kind staff.", "Cold food."], ["", "The bed was hard."], ["A great view.", ""]]
    analyze(write_csv(tmp_path / "survey.csv", ["liked", "disliked"], *answers), "hotel", tmp_path / "out")
    project, written = tmp_path / "out" / "project.lse", tmp_path / "out" / "sentences.csv"
    assert [row["question"] for row in read_csv(written)] == ["liked", "liked", "disliked", "disliked", "liked"]
    assert exported(project) == read_csv(written)
    assert import_labels(project, written).taken == 0
