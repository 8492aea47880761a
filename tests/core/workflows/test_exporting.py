import shutil
from collections import Counter

import pytest
import xlsxwriter

from lse_core import Cancelled, Filter, UserError, export_table, import_reviews
from lse_core.labels.annotations import Sentiment
from lse_core.project.project import Project
from tests.stopping import CancelIn
from tests.tables import exported, read_csv, sample_file, write_csv


def test_reviews_come_out_before_training_as_they_went_in(imported_project):
    rows, source = exported(imported_project, "reviews"), read_csv(sample_file())
    assert [{name: row[name] for name in source[0]} for row in rows] == source
    assert {(row["sentiment"], row["sentiment_score"], row["aspect:room"]) for row in rows} == {("", "", "")}
    with pytest.raises(UserError, match="Train"):
        exported(imported_project, "sentences")


def test_the_three_tables_agree(trained_project_zh):
    reviews, sentences, aspects = (exported(trained_project_zh, name) for name in ("reviews", "sentences", "aspects"))
    texts = {row["id"]: row["text"] for row in reviews}
    assert all(row["text"] == texts[row["review_id"]][int(row["start"]) : int(row["end"])] for row in sentences)
    for aspect in aspects:
        about = [row for row in sentences if aspect["aspect"] in row["aspects"].split("|")]
        verdicts = Counter(row["aspect:" + aspect["aspect"]] for row in reviews)
        assert int(aspect["sentences"]) == len(about) > 0
        assert all(int(aspect[name]) == verdicts[name] for name in ("positive", "negative", "mixed", "neutral"))
        complaining = {row["review_id"] for row in about if row["sentiment"] == "negative"}
        assert len(complaining) == verdicts["negative"] + verdicts["mixed"]


def test_a_filter_gives_its_reviews_and_the_sentences_that_it_is_about(trained_project):
    with Project.open(trained_project) as project:
        room = project.curation.lexicon().aspects[0]
    wanted = Filter(aspect_ids=frozenset({room.id}), sentence_sentiments=frozenset({Sentiment.NEGATIVE}))
    rows = exported(trained_project, "sentences")
    complaints = [row for row in rows if room.name in row["aspects"] and row["sentiment"] == "negative"]
    assert exported(trained_project, "sentences", wanted) == complaints != []
    ids = list(dict.fromkeys(row["review_id"] for row in complaints))
    assert [row["id"] for row in exported(trained_project, "reviews", wanted)] == ids
    assert exported(trained_project, "aspects", wanted)[0]["reviews"] == str(len(ids))
    assert exported(trained_project, "sentences", Filter(search="no such words")) == []


def test_reviews_added_since_training_are_labelled_first(trained_project, tmp_path):
    import_reviews(trained_project, write_csv(tmp_path / "june.csv", ["id", "text"], ["new", "The room was filthy."]))
    last = exported(trained_project, "sentences")[-1]
    assert (last["review_id"], last["aspects"]) == ("new", "room")


def test_a_project_is_never_overwritten_whatever_its_name(imported_project, tmp_path):
    disguised = shutil.copyfile(imported_project, tmp_path / "project.csv")
    with pytest.raises(UserError, match="is a project"):
        export_table(imported_project, "reviews", disguised)
    assert disguised.read_bytes() == imported_project.read_bytes()


@pytest.mark.parametrize("name", ["reviews.csv", "reviews.xlsx"])
def test_a_source_is_never_overwritten_but_an_export_of_the_same_name_is(tmp_path, name):
    write_csv(tmp_path / "reviews.csv", ["text"], ["The bed was soft."])
    with xlsxwriter.Workbook(tmp_path / "reviews.xlsx") as book:
        book.add_worksheet().write_column(0, 0, ["text", "The bed was soft."])
    import_reviews(tmp_path / "p.lse", tmp_path / name)
    with pytest.raises(UserError, match="made from"):
        export_table(tmp_path / "p.lse", "reviews", tmp_path / name)
    (tmp_path / "out").mkdir()
    assert [export_table(tmp_path / "p.lse", "reviews", tmp_path / "out" / name) for _ in range(2)] == [1, 1]
    import_reviews(tmp_path / "again.lse", tmp_path / "out" / name)
    with pytest.raises(UserError, match="made from"):
        export_table(tmp_path / "again.lse", "reviews", tmp_path / "out" / name)


@pytest.mark.parametrize(
    ("name", "stage"), [("out.csv", "Exporting"), ("out.xlsx", "Exporting"), ("out.xlsx", "Compressing the workbook")]
)
def test_cancelling_writes_nothing(imported_project, tmp_path, name, stage):
    with pytest.raises(Cancelled):
        export_table(imported_project, "reviews", tmp_path / name, progress=CancelIn(stage))
    assert list(tmp_path.iterdir()) == [imported_project]
