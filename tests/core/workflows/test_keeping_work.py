"""Corrections, and the files that the analyst works in, through everything that used to bend them."""

import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import lse_core
from lse_core import Filter, Settings, UserError, import_labels, set_aspects, train
from lse_core.labels.annotations import Sentiment
from lse_core.labels.corrections import Correction
from lse_core.project.filters import View
from lse_core.project.project import Project
from tests.tables import exported, read_csv, sample_file, write_csv, write_rows

SPAN = ("review_id", "start", "end")


def hers(path):
    return {(*map(row.get, SPAN), row["sentiment"]) for row in exported(path) if row["source"] == "analyst"}


def correct(path, rows, **fields):
    with Project.open(path) as project:
        numbers = {each: number for number, each in enumerate(project.reviews.ids(range(len(project.reviews))))}
        spans = [(numbers[row["review_id"]], int(row["start"]), int(row["end"])) for row in rows]
        project.corrections.add(Correction(*span, **fields) for span in spans)
    return spans


def positive(rows):
    return [row for row in rows if row["sentiment"] == "positive" and row["aspects"]]


def without(rows, *columns):
    return [{name: cell for name, cell in row.items() if name not in columns} for row in rows]


@pytest.mark.parametrize("removed", [(), ("fingerprint",), ("source", "sentiment_score")])
def test_an_old_sheet_gives_its_one_edit_and_reverses_nothing(trained_project, tmp_path, removed):
    withdrawn = correct(trained_project, positive(exported(trained_project))[:1], sentiment=Sentiment.NEUTRAL)
    sheet = exported(trained_project)
    edited, *since = positive(sheet)[:6]
    correct(trained_project, since, sentiment=Sentiment.NEGATIVE)
    with Project.open(trained_project) as project:
        project.corrections.withdraw(withdrawn[0][0], withdrawn[0][1:])
    set_aspects(trained_project, "restaurant")
    train(trained_project, Settings(seed=3, extraction_size=0.3))
    before, edited["sentiment"] = hers(trained_project), "neutral"
    assert import_labels(trained_project, write_rows(tmp_path / "sheet.csv", without(sheet, *removed))).taken == 1
    assert hers(trained_project) == before | {(*map(edited.get, SPAN), "neutral")}


def test_a_sheet_given_twice_does_not_undo_what_came_between(trained_project, tmp_path):
    sheet = exported(trained_project)
    edited = positive(sheet)[0]
    edited["sentiment"] = "negative"
    import_labels(trained_project, write_rows(tmp_path / "sheet.csv", sheet))
    correct(trained_project, [edited], sentiment=Sentiment.NEUTRAL)
    assert import_labels(trained_project, tmp_path / "sheet.csv").taken == 0
    sheet = exported(trained_project)
    next(row for row in sheet if row["source"] == "analyst")["sentiment"] = "negative"
    assert import_labels(trained_project, write_rows(tmp_path / "next.csv", sheet)).taken == 1


def test_a_sheet_carries_her_corrections_and_no_guesses_to_another_project(trained_project, imported_project, tmp_path):
    (span,) = correct(trained_project, positive(exported(trained_project))[:1], sentiment=Sentiment.NEGATIVE)
    assert import_labels(imported_project, write_rows(tmp_path / "sheet.csv", exported(trained_project))).taken == 1
    with Project.open(imported_project) as project:
        assert project.corrections.among([span[0]])[0] == [Correction(*span, Sentiment.NEGATIVE)]


@pytest.mark.parametrize(("first", "second"), [("default", "paper"), ("paper", "default")])
def test_another_preset_neither_hides_nor_spreads_corrections(imported_project, first, second):
    train(imported_project, Settings(first))
    correct(imported_project, exported(imported_project)[:400:2], sentiment=Sentiment.NEUTRAL)
    before = hers(imported_project)
    train(imported_project, Settings(second))
    assert (len(before), hers(imported_project)) == (200, before)
    assert all(row["text"] == row["text"].strip() != "" for row in exported(imported_project))


def test_withdrawing_one_clause_leaves_the_rest_of_a_correction(trained_project):
    first, second = exported(trained_project)[:2]
    ((review, *_),) = correct(trained_project, [first | {"end": second["end"]}], sentiment=Sentiment.NEUTRAL)
    with Project.open(trained_project) as project:
        project.corrections.withdraw(review, (int(first["start"]), int(first["end"])))
    assert hers(trained_project) == {(*map(second.get, SPAN), "neutral")}


def test_corrections_come_back_with_their_aspect(trained_project):
    correct(trained_project, exported(trained_project)[:20], aspect_ids=frozenset({1}))
    before = without(exported(trained_project), "fingerprint")
    set_aspects(trained_project, "restaurant")
    set_aspects(trained_project, "hotel")
    assert without(exported(trained_project), "fingerprint") == before


def test_an_untrained_aspect_is_not_exported_as_one_that_nobody_mentions(trained_project):
    trained = {row["aspect"] for row in exported(trained_project, "aspects")}
    new = next(each.name for each in set_aspects(trained_project, "restaurant").aspects if each.name not in trained)
    assert {row[f"aspect:{new}"] for row in exported(trained_project)} == {""}
    assert {row[f"aspect:{new}"] for row in exported(trained_project, "reviews")} == {"untrained"}
    counted = {row["aspect"]: row["reviews"] for row in exported(trained_project, "aspects")}
    assert {name for name, count in counted.items() if count} == trained & counted.keys()
    assert {row["aspect"] for row in exported(trained_project, "drivers")} <= trained


def test_confirming_says_nothing_of_an_aspect_that_is_not_trained_yet(trained_project):
    with Project.open(trained_project) as project:
        project.aspects.add("sleep", ["bed"])
        project.confirm(0, project.labels([0]), 0)
        *trained, new = project.labels([0]).judged[0]
    assert (all(trained), new) == (True, False)


def test_annotate_follows_a_merge(trained_project, tmp_path):
    with Project.open(trained_project) as project:
        project.aspects.merge(2, 1)
    lse_core.annotate(trained_project, sample_file(), tmp_path / "out")
    assert read_csv(tmp_path / "out" / "sentences.csv") == exported(trained_project)
    (row,) = lse_core.load_model(trained_project).sentences(["The staff were rude."])
    assert row["aspects"] == "room"


def test_undoing_a_runs_terms_keeps_a_merge(trained_project):
    with Project.open(trained_project) as project:
        project.aspects.merge(2, 1)
        project.aspects.merge(1, 3)
        merged = exported(trained_project)
        project.curation.undo(project.curation.change(lambda: project.runs.use_terms_and_settings(1)))
    assert exported(trained_project) == merged


def test_a_review_relabelled_against_its_stars_is_explained_by_its_other_side(trained_project):
    with Project.open(trained_project) as project:
        numbers = project.select(Filter(view=View.HIDDEN_COMPLAINTS))
        project.corrections.add(review_labels=dict.fromkeys(numbers.tolist(), Sentiment.NEGATIVE))
        for _ in ("at once", "and after training"):
            labels = project.labels(numbers)
            assert len(np.unique(labels.sentence_reviews[labels.explanation])) > 0.7 * len(numbers)
            assert set(labels.sentiment[labels.explanation]) == {Sentiment.NEGATIVE}
            train(trained_project)


@pytest.mark.parametrize("keeps_project", [True, False])
def test_edits_in_a_sheet_are_not_overwritten_until_they_are_taken(trained_project, tmp_path, keeps_project):
    out, path = tmp_path / "out", tmp_path / "out" / "sentences.csv"
    lse_core.analyze(sample_file(), "hotel", out)
    lse_core.analyze(sample_file(), "hotel", out)
    path.write_bytes(edited := path.read_bytes().replace(b",positive,", b",neutral,", 1))
    if not keeps_project:
        (out / "project.lse").unlink()
    for write in (
        lambda: lse_core.analyze(sample_file(), "hotel", out),
        lambda: lse_core.annotate(trained_project, sample_file(), out),
        lambda: lse_core.export_table(trained_project, "sentences", path),
    ):
        with pytest.raises(UserError, match="holds edits"):
            write()
    assert path.read_bytes() == edited
    import_labels(trained_project, path)
    lse_core.export_table(trained_project, "sentences", path)


@pytest.mark.parametrize("table", ["sentences", "reviews"])
@pytest.mark.parametrize("column", ["my comment", "note"])
def test_a_table_with_her_comments_is_not_overwritten(trained_project, tmp_path, table, column):
    rows = [row | {column: ""} for row in exported(trained_project, table)]
    rows[3][column] = "ask the manager"
    path = write_rows(tmp_path / "mine.csv", rows)
    with pytest.raises(UserError, match="added to it"):
        lse_core.export_table(trained_project, table, path)


def test_analyze_keeps_a_result_that_was_changed_in_any_way(tmp_path):
    lse_core.analyze(sample_file(), "hotel", tmp_path)
    with (tmp_path / "reviews.csv").open("a") as file:
        file.write("my total\n")
    with pytest.raises(UserError, match="has been changed"):
        lse_core.analyze(sample_file(), "hotel", tmp_path)


def test_no_export_replaces_a_source_even_under_another_name(tmp_path):
    reviews, path = Path(shutil.copyfile(sample_file(), tmp_path / "june.csv")), tmp_path / "p.lse"
    terms = write_csv(tmp_path / "terms.csv", ["aspect", "term"], ["room", "bed"])
    lse_core.import_reviews(path, reviews)
    set_aspects(path, terms)
    train(path)
    for source in (terms, reviews, reviews.with_name("renamed.csv")):
        if not source.exists():
            reviews.rename(source)
        before = source.read_bytes()
        with pytest.raises(UserError, match="made from"):
            lse_core.export_table(path, "aspects", source)
        with pytest.raises(UserError, match="made from"):
            lse_core.export_terms(path, source)
        assert source.read_bytes() == before


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a draft has a name, until the next export")
def test_a_killed_export_leaves_nothing_behind(trained_project, tmp_path):
    script = """import os, sys, lse_core
class Killed(lse_core.Progress):
    def advance(self, steps=1): os._exit(9)
lse_core.export_table(sys.argv[1], "sentences", sys.argv[2], progress=Killed())"""
    assert subprocess.run([sys.executable, "-c", script, trained_project, tmp_path / "out.csv"]).returncode == 9
    assert list(tmp_path.iterdir()) == [trained_project]


def test_the_next_export_clears_a_killed_ones_draft(trained_project, tmp_path, monkeypatch):
    monkeypatch.delattr("os.O_TMPFILE", raising=False)
    (tmp_path / "export.csv.unfinished-0123abcd").touch()
    assert exported(trained_project)
    assert {path.name for path in tmp_path.iterdir()} == {trained_project.name, "export.csv"}


def test_a_training_tells_what_it_changed(trained_project):
    before = exported(trained_project, "reviews")
    with Project.open(trained_project) as project:
        project.aspects.move(1, 2, ["bed", "shower"])
    changes, after = train(trained_project).changes, exported(trained_project, "reviews")
    for each in changes.aspects:
        cells = [(old[name := f"aspect:{each.aspect.name}"], new[name]) for old, new in zip(before, after, strict=True)]
        assert each.gained == sum(bool(new and not old) for old, new in cells)
        assert each.lost == sum(bool(old and not new) for old, new in cells)
        assert each.after == sum(bool(new) for _, new in cells)
    rows = exported(trained_project, "changes", Filter(aspect_ids=frozenset({2})))
    assert len({row["review_id"] for row in rows}) == changes.aspects[1].moved > 0
    assert ("room", "service") in {(row["aspects_before"], row["aspects"]) for row in rows}


def test_going_back_gives_the_same_labels_or_says_that_it_cannot(trained_project, tmp_path, monkeypatch):
    first = exported(trained_project)
    for seed in (1, 2):
        train(trained_project, Settings(seed=seed))
    lse_core.import_reviews(trained_project, write_csv(tmp_path / "more.csv", ["text"], ["The bed was lovely."]))
    latest = exported(trained_project)
    with monkeypatch.context() as patch:
        patch.setattr(
            "lse_core.workflows.training.model_from_bytes", lambda _: lse_core.load_model(trained_project).model
        )
        with pytest.raises(UserError, match="cannot be made again"):
            lse_core.restore_run(trained_project, 1)
    assert exported(trained_project) == latest
    lse_core.restore_run(trained_project, 1)
    assert exported(trained_project)[:-1] == first
