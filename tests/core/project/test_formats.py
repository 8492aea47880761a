"""The `v1-worked` files are a project of 0.1.0, on the first 30 sample reviews, and its exports at the time."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

import lse_core
from lse_core.labels.annotations import Sentiment
from lse_core.models.pipeline import model_from_bytes
from lse_core.project.filters import View
from lse_core.project.migrations import MIGRATIONS
from lse_core.project.project import Project
from lse_core.project.runs import Staleness
from tests.core.project.building import add_reviews, assert_same
from tests.core.project.formats import make
from tests.tables import exported, read_csv, write_rows

FORMATS = Path(make.__file__).parent
VERSIONS = range(1, len(MIGRATIONS) + 1)


@pytest.fixture
def worked(tmp_path):
    return shutil.copyfile(FORMATS / "v1-worked.lse", tmp_path / "old.lse")


def as_then(path, table="sentences"):
    then = read_csv(FORMATS / f"v1-worked-{table}.csv")
    return [{name: row[name] for name in then[0]} for row in exported(path, table)] == then


@pytest.mark.parametrize("version", VERSIONS)
def test_a_project_of_each_format_version_opens(tmp_path, version):
    with Project.open(shutil.copyfile(FORMATS / f"v{version}.lse", tmp_path / "old.lse")) as project:
        assert_same(project.reviews.read(range(len(project.reviews))), make.REVIEWS)
        assert project.curation.lexicon() == project.runs.current().lexicon == make.LEXICON
        assert project.curation.views() == make.VIEWS
        assert project.corrections.among(range(4))[1] == make.REVIEW_LABELS
        assert project.corrections.notes() == {0: make.NOTE}
        assert [replace(check, offered=None) for check in project.checks.all()] == [make.CHECK]
        labels = project.labels([make.CORRECTION.review])
        assert set(labels.sentiment) == {make.CORRECTION.sentiment}
        assert labels.judged.all()
        assert project.summary().annotated.all()
        assert add_reviews(project, make.REVIEWS).added == 0


@pytest.mark.parametrize("version", VERSIONS)
@pytest.mark.parametrize("preset", make.SAVED_PRESETS)
def test_the_models_of_each_format_version_still_label(tmp_path, version, preset):
    with Project.open(shutil.copyfile(FORMATS / f"v{version}.lse", tmp_path / "old.lse")) as project:
        run = next(run for run in project.runs.all() if run.settings.preset == preset)
        labels = model_from_bytes(project.runs.model(run.id)).annotate(project.reviews.read([0, 1]))
    assert labels.aspects[-1].tolist() == [True, False, False]  # "The room was dirty."
    assert labels.review_score.all()


def test_a_released_project_shows_the_same_labels_and_keeps_its_work(worked):
    assert as_then(worked)
    assert as_then(worked, "reviews")
    with Project.open(worked) as project:
        assert (project.corrections.notes(), len(project.checks.all())) == ({3: "Call back"}, 1)
        assert list(project.curation.views()) == ["Low"]
        assert [run.version for run in project.runs.all()] == ["0.1.0"] * 2
        assert project.runs.staleness() == Staleness(terms=True)  # for the merge; the corrections were trained on
    with closing(sqlite3.connect(worked)) as connection:
        assert connection.execute("PRAGMA journal_mode").fetchone() == ("delete",)
        assert not connection.execute("PRAGMA foreign_key_check").fetchall()


def test_a_released_run_comes_back_as_it_was_or_not_at_all(worked):
    lse_core.train(worked)
    lse_core.restore_run(worked, 2)
    assert as_then(worked)
    with pytest.raises(lse_core.UserError, match=r"0\.1\.0, and its labels cannot be made again"):
        lse_core.restore_run(worked, 1)
    assert as_then(worked)


def test_a_review_of_a_released_run_has_explanations_for_its_other_side(worked):
    with Project.open(worked) as project:
        hidden = project.select(lse_core.Filter(sentence_sentiments={-1}, aspect_ids={1, 2, 3}, stars={4, 5}))
        number = next(each for each in hidden if not project.summary().corrected[each])
        project.corrections.add(review_labels={number: Sentiment.NEGATIVE})
        labels = project.labels([number])
    assert set(labels.sentiment[labels.explanation]) == {Sentiment.NEGATIVE}


def test_edits_that_a_crash_left_in_the_write_ahead_log_are_kept(worked, tmp_path):
    with closing(sqlite3.connect(worked)) as connection:
        connection.executescript("UPDATE notes SET text = 'in the log'")
        for suffix in ("", "-wal"):
            shutil.copyfile(f"{worked}{suffix}", tmp_path / f"crashed.lse{suffix}")
    with Project.open(tmp_path / "crashed.lse") as project:
        assert project.corrections.notes() == {3: "in the log"}
    assert [path.name for path in tmp_path.glob("crashed*")] == ["crashed.lse"]


@pytest.mark.parametrize("trainings", [0, 1, 2])
def test_a_released_sheet_gives_only_its_edit(worked, tmp_path, trainings):
    rows = read_csv(FORMATS / "v1-worked-sentences.csv")
    edited = next(row for row in rows if (row["source"], row["sentiment"]) == ("model", "positive"))
    edited["sentiment"] = "negative"
    with Project.open(worked) as project:
        for number in project.select(lse_core.Filter(view=View.CORRECTED)):
            project.corrections.withdraw(number)
        project.aspects.add("spa", ["pool", "breakfast"])
    for seed in range(trainings):
        lse_core.train(worked, lse_core.Settings(seed=seed, extraction_size=0.2))
    assert lse_core.import_labels(worked, write_rows(tmp_path / "sheet.csv", rows)).taken == 1
    assert [row["text"] for row in exported(worked) if row["source"] == "analyst"] == [edited["text"]]
