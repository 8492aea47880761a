import pytest

from lse_core import UserError, import_labels, set_aspects, train
from lse_core.project.project import Project
from lse_core.project.reviews import Reviews
from lse_core.workflows.sheets import reader
from tests.tables import exported, write_csv

HEADER = ["review_id", "start", "end", "sentiment", "aspects"]


def span(row):
    return [row["review_id"], row["start"], row["end"]]


def test_labels_overrule_the_model_and_outlive_training(trained_project, tmp_path):
    first, second, third = [row for row in exported(trained_project) if row["aspects"]][:3]
    rows = [[*span(first), "Negative", "Food | room"], [*span(second), "neu", ""], [*span(third), "", "none"]]
    assert import_labels(trained_project, write_csv(tmp_path / "labels.csv", HEADER, *rows)).taken == 3
    mine = [row for row in exported(trained_project) if row["source"] == "analyst"]
    assert [(row["sentiment"], row["aspects"]) for row in mine] == [
        ("negative", "room|food"),
        ("neutral", second["aspects"]),
        (third["sentiment"], ""),
    ]
    set_aspects(trained_project, "hotel")
    train(trained_project)
    kept = next(row for row in exported(trained_project) if row["source"] == "analyst")
    assert (span(kept), kept["sentiment"], kept["aspects"]) == (span(first), "negative", "room|food")


def test_of_an_edited_export_only_the_edits_are_taken(trained_project, tmp_path):
    rows = exported(trained_project)
    edited = next(row for row in rows if row["aspects"])
    edited["aspects"] = ""
    result = import_labels(trained_project, write_csv(tmp_path / "e.csv", rows[0], *(row.values() for row in rows)))
    assert (result.taken, result.notes[0].values) == (1, {"count": len(rows) - 1})
    with Project.open(trained_project) as project:
        (correction,), _ = project.corrections.among(range(len(project.reviews)))
    assert (correction.sentiment, correction.aspect_ids, correction.explanation) == (None, frozenset(), None)


def test_a_long_file_reads_the_ids_of_the_project_once(trained_project, tmp_path, monkeypatch):
    rows = exported(trained_project)[:30][::-1]
    file = write_csv(tmp_path / "labels.csv", HEADER, *([*span(row), "neutral", ""] for row in rows))
    searches, numbers_by_id = [], Reviews.numbers_by_id
    monkeypatch.setattr(reader, "_BATCH_ROWS", 4)
    monkeypatch.setattr(Reviews, "numbers_by_id", lambda *arguments: searches.append(1) or numbers_by_id(*arguments))
    assert import_labels(trained_project, file).taken == 30
    assert len(searches) == 1
    assert [span(row) for row in exported(trained_project) if row["source"] == "analyst"] == [*map(span, rows[::-1])]


def test_a_row_without_a_span_labels_the_review(trained_project, tmp_path):
    review = next(row for row in exported(trained_project, "reviews") if row["sentiment"] == "positive")
    import_labels(trained_project, write_csv(tmp_path / "labels.csv", HEADER, [review["id"], "", "", "negative", ""]))
    assert {row["id"]: row["sentiment"] for row in exported(trained_project, "reviews")}[review["id"]] == "negative"


def test_a_span_becomes_a_sentence_however_the_model_cuts_the_review(trained_project, tmp_path):
    first, second, *_ = rows = [row for row in exported(trained_project) if row["review_id"] == "1"]
    word = len(first["text"].split()[0])
    file = write_csv(tmp_path / "labels.csv", HEADER, ["1", word + 1, second["end"], "negative", ""])
    assert import_labels(trained_project, file).taken == 1
    cut = [(*span(row)[1:], row["source"]) for row in exported(trained_project) if row["review_id"] == "1"]
    assert cut[:2] == [("0", str(word), "model"), (str(word + 1), second["end"], "analyst")]
    assert len(cut) == len(rows)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (["nobody", 0, 5, "negative", ""], "No review has the id"),
        (["1", 0, 9999, "negative", ""], "not a span"),
        (["1", 5, 5, "negative", ""], "not a span"),
        (["1", "-1", "x", "negative", ""], "not a span"),
        (["1", "", "", "", "room"], "Give start and end"),
        (["1", 0, 5, "angry", ""], "no sentiment “angry”"),
        (["1", 0, 5, "", "room|spa"], "no aspect “spa”"),
    ],
)
def test_one_bad_row_is_named_and_nothing_is_taken(imported_project, tmp_path, row, cause):
    file = write_csv(tmp_path / "labels.csv", HEADER, ["1", "0", "20.0", "positive", "room"], row)
    with pytest.raises(UserError, match=f"labels.csv, row 3: .*{cause}"):
        import_labels(imported_project, file)
    with Project.open(imported_project) as project:
        assert project.corrections.count() == 0
