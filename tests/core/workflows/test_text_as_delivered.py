"""From a file with markup and other languages, to search, Insights and exports."""

import shutil
import sqlite3
import zlib
from contextlib import closing

import pytest

import lse_core
from lse_core.insights.quotes import quotation
from lse_core.insights.scope import read_scope
from lse_core.labels.annotations import Sentiment
from lse_core.project.filters import Filter
from lse_core.project.project import Project
from lse_core.reviews.options import ImportOptions
from tests.core.project.test_formats import FORMATS
from tests.tables import exported, write_csv

SAMPLES = 240
TEXTS = [
    "<p>Lovely staff &amp; view</p><p>The caf&eacute; wasn&#39;t <b>clean</b></p>",
    "早餐很好&hellip;&hellip;&#38548;&#38899;太差",
    "La habitación estaba muy sucia y el wifi es terrible",
]


@pytest.fixture(scope="module")
def trained(sample_project, tmp_path_factory):
    folder = tmp_path_factory.mktemp("delivered")
    project = shutil.copyfile(sample_project("en", False), folder / "delivered.lse")
    write_csv(folder / "more.csv", ("review", "rating"), *((text, 2) for text in TEXTS))
    lse_core.import_reviews(project, folder / "more.csv", ImportOptions(scale=5))
    return project, lse_core.train(project)


@pytest.mark.parametrize(
    ("search", "review", "sentence"), [("café wasn't clean", 0, "The café wasn't clean"), ("隔音", 1, "隔音太差")]
)
def test_search_and_quotes_read_through_markup(trained, search, review, sentence):
    with Project.open(trained[0]) as project:
        numbers, wanted = project.select(Filter(search=search)), Filter(search=search)
        labels = project.labels(numbers)
        assert numbers.tolist() == [SAMPLES + review]
        assert project.select_sentences(wanted, numbers, labels, [TEXTS[review]]).tolist() == [False, True]
        assert not len(project.select(Filter(search="hellip")))
    assert quotation(labels, 0, 1, TEXTS[review]) == sentence


def test_exports_keep_the_text_and_its_offsets(trained):
    reviews = exported(trained[0], "reviews")[SAMPLES:]
    texts = {row["id"]: row["text"] for row in reviews}
    assert list(texts.values()) == TEXTS
    rows = [row for row in exported(trained[0]) if row["review_id"] in texts]
    assert [texts[row["review_id"]][int(row["start"]) : int(row["end"])] for row in rows] == [
        row["text"] for row in rows
    ]
    assert rows[0]["text"] == "Lovely staff &amp; view"
    assert (reviews[2]["sentiment"], float(reviews[2]["sentiment_score"])) == ("", 0)


def test_another_language_is_counted_and_left_out_until_the_analyst_labels_it(trained, tmp_path):
    path, result = shutil.copyfile(trained[0], tmp_path / "copy.lse"), trained[1]
    assert [note.values["count"] for note in result.report.notes if "neither" in note.template] == ["1"]
    lse_core.write_report(path, tmp_path / "report.html")
    assert "1 in other languages" in (tmp_path / "report.html").read_text(encoding="utf-8")
    with Project.open(path) as project:
        scope = read_scope(project, Filter())
        assert (len(scope), scope.unreadable, scope.unlabelled) == (SAMPLES + 2, 1, 0)
        assert SAMPLES + 2 not in project.select(scope.narrowed(Filter(stars=frozenset({2}))))
        project.corrections.add(review_labels={SAMPLES + 2: Sentiment.NEUTRAL})
        assert read_scope(project, Filter()).unreadable == 0
    assert exported(path, "reviews")[-1]["sentiment"] == "neutral"


def test_a_released_project_is_searched_through_its_markup(tmp_path):
    path = shutil.copyfile(FORMATS / "v1.lse", tmp_path / "old.lse")
    with closing(sqlite3.connect(path)) as connection, connection:
        for name in ("texts", "folded"):
            block, data = connection.execute("SELECT block, data FROM fields WHERE name = ?", (name,)).fetchone()
            data = b"tea &amp; cake " + data
            change = "UPDATE fields SET data = ?, checksum = ? WHERE block = ? AND name = ?"
            connection.execute(change, (data, zlib.crc32(data), block, name))
    with Project.open(path) as project:
        assert project.select(Filter(search="Tea & cake")).tolist() == [0]
        assert project.reviews.texts([0])[0].startswith("tea &amp; cake")


def test_a_training_reports_the_shares_that_insights_shows(trained, tmp_path):
    path = shutil.copyfile(trained[0], tmp_path / "copy.lse")
    shares = [each.complaints.after for each in lse_core.train(path).changes.aspects]
    with Project.open(path) as project:
        summary, scope = project.summary(), read_scope(project, Filter())
    assert shares == pytest.approx(summary.counts(summary.complained) / scope.text_count)
    assert any(shares)
