"""A file that comes again repairs its reviews. Another file that only looks like it does not touch them."""

import random
import uuid

import numpy as np
import pytest

import lse_core as lse
from lse_core.labels.corrections import Correction
from lse_core.project.project import Project
from tests.tables import read_csv, write_rows

WORDS = "bed room staff soup pool lift view towel desk was very not quite clean dirty kind rude cold warm"
SHORT = ["好评", "Good", "不错", ""]


def scrape(count=300, seed=0, ids=None, bare=False):
    rng, rows = random.Random(seed), []
    for number in range(count):
        text = rng.choice(SHORT) if rng.random() < 0.3 else " ".join(rng.choices(WORDS.split(), k=9)).capitalize() + "."
        row = {"id": ids(number)} if ids else {}
        row |= {"text": text, "rating": rng.randint(1, 5)}
        if not bare:
            row |= {"date": f"2026-03-{rng.randint(1, 28):02}", "author": f"u{rng.random():.6f}"}
            row |= {"branch": rng.choice(["North", "South"]), "scraped_at": "2026-04-01"}
        rows.append(row)
    return rows


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setattr("lse_core.project.importing._BATCH_REVIEWS", 64)
    monkeypatch.setattr("lse_core.project.blocks.BLOCK_REVIEWS", 50)
    return tmp_path / "p.lse"


@pytest.fixture
def take(path, tmp_path):
    def take(rows, name="reviews.csv", options=lse.ImportOptions(), **choices):  # noqa: B008
        return lse.import_reviews(path, write_rows(tmp_path / name, rows), options, **choices)[0]

    return take


def stored(path):
    with Project.open(path) as project:
        reviews = project.reviews.read(project.reviews.numbers())
    columns = {name: cells for name, cells in reviews.columns.items() if name != "imported_from"}
    return reviews.texts, np.nan_to_num(reviews.ratings).tolist(), reviews.dates.tolist(), columns


def as_if_alone(rows, tmp_path):
    lse.import_reviews(tmp_path / "alone.lse", write_rows(tmp_path / "alone.csv", rows))
    return stored(tmp_path / "alone.lse")


def every_tenth(change):
    return lambda number, row: row | change(row) if number % 10 == 3 else row


EDITS = {
    "scrape date": lambda _, row: row | {"scraped_at": "2026-05-01"},
    "added column": lambda number, row: row | {"likes": number % 7},
    "ratings": every_tenth(lambda row: {"rating": row["rating"] % 5 + 1}),
    "scale": lambda _, row: row | {"rating": 6 - row["rating"]},
    "cells": every_tenth(lambda _: {"branch": "East"}),
    "rewritten": every_tenth(lambda row: {"text": f"On second thoughts, {row['author']} has changed her mind."}),
    "typos": every_tenth(lambda row: {"text": row["text"].replace(".", "!")}),
}


@pytest.mark.parametrize("ids", [None, str], ids=["no ids", "ids"])
@pytest.mark.parametrize("edit", EDITS)
def test_the_project_becomes_as_if_only_the_later_file_had_been_imported(take, path, tmp_path, ids, edit):
    rows = scrape(ids=ids)
    take(rows)
    before, edited = stored(path), [EDITS[edit](number, row) for number, row in enumerate(rows)]
    foreseen = take(edited, dry_run=True)
    assert stored(path) == before
    report = take(edited)
    changed = sum(one != other for one, other in zip(rows, edited, strict=True))
    assert (report.added, len(report.updated), len(report.duplicates)) == (0, changed, 300 - changed)
    assert (foreseen.updated, foreseen.changed_fields) == (report.updated, report.changed_fields)
    assert stored(path) == as_if_alone(edited, tmp_path)
    lse.undo_import(path, [report])
    assert stored(path) == before


@pytest.mark.parametrize("bare", [False, True])
@pytest.mark.parametrize("part", [slice(None), slice(None, 150), slice(200, None)], ids=["all", "older", "newer"])
def test_only_the_new_rows_of_an_overlapping_scrape_are_added(take, path, bare, part):
    rows = scrape(400, bare=bare)
    take(rows[100:300])
    later = [row | {"scraped_at": "2026-05-01"} for row in rows][part]
    assert take(later).added == sum(not 100 <= number < 300 for number in range(400)[part])


@pytest.mark.parametrize("bare", [False, True])
def test_a_file_that_is_sorted_otherwise_adds_nothing(take, bare):
    rows = scrape(bare=bare)
    take(rows)
    report = take(random.Random(1).sample(rows, len(rows)))
    assert (report.added, report.updated) == (0, [])


def test_a_renamed_column_stays_one_column(take, path):
    rows = scrape(320)
    take(rows[:300])
    report = take([{name.replace("branch", "hotel"): cell for name, cell in row.items()} for row in rows])
    assert (report.added, report.updated) == (20, [])
    assert "hotel" not in stored(path)[3]
    assert stored(path)[3]["branch"] == [row["branch"] for row in rows]


@pytest.mark.parametrize("ids", [None, str], ids=["no ids", "the same ids"])
@pytest.mark.parametrize("bare", [False, True])
def test_a_competitors_file_changes_none_of_hers(take, path, ids, bare):
    ours, theirs = scrape(ids=ids, bare=bare), scrape(seed=1, ids=ids, bare=bare)
    take(ours)
    report = take([row | {"rating": own["rating"]} for row, own in zip(theirs, ours, strict=True)])
    assert (report.added, report.updated) == (300, [])


def test_a_few_texts_that_others_wrote_too_are_other_reviews(take):
    may, june = scrape(), scrape(seed=1)
    for number in range(5, 300, 30):
        june[number]["text"] = may[(number * 7) % 300]["text"]
    take(may)
    assert take(june).added == 300


def test_ids_that_no_other_site_has_are_enough(take, path):
    ids = lambda number: str(uuid.UUID(int=random.Random(number).getrandbits(128)))  # noqa: E731
    take(scrape(20, ids=ids))
    rewritten = [row | {"text": f"Quite another opinion, number {n}"} for n, row in enumerate(scrape(20, ids=ids))]
    assert len(take(rewritten, dry_run=True).updated) == 20
    assert take(rewritten, as_new=True).added == 20


def test_the_wrong_columns_are_put_right(take, path, tmp_path):
    rows = [row | {"reply": f"Thank you for writing to us, guest {row['id']}."} for row in scrape(ids=str)]
    rows = [row for row in rows if row["text"]]
    take(rows, options=lse.ImportOptions(text=("reply",), rating="rating"))
    take(rows, options=lse.ImportOptions(text=("text",), rating=""))
    texts, ratings, *_ = stored(path)
    assert (texts, set(ratings)) == ([row["text"] for row in rows], {0})


def test_her_work_follows_a_corrected_text_and_comes_back_with_the_undo(take, path, tmp_path):
    rows = scrape(ids=str)
    rows[7] |= {"text": "We couldn抰 sleep in that bed. The staff were kind. Call me on 555 0100.", "rating": 5}
    take(rows)
    lse.set_aspects(path, "hotel")
    lse.train(path)
    lse.train(path)
    with Project.open(path) as project:
        labels = project.labels([7])
        spans = list(zip(labels.start.tolist(), labels.end.tolist(), strict=True))
        project.corrections.add(Correction(7, *span, lse.Sentiment.NEUTRAL) for span in spans)
        project.corrections.set_note(7, "call back")
    lse.export_table(path, "sentences", tmp_path / "before.csv")

    rows[7] |= {"text": "The breakfast was awful. We couldn’t sleep in that bed. The staff were kind.", "rating": 1}
    rows[8]["rating"] = 1 if rows[8]["rating"] > 3 else 5
    report = take(rows)
    assert (report.updated, report.displaced) == ([9, 10], 1)
    told = {row: str(reason) for row, reason in report.details()}
    assert (told[9], told[10]) == ("It updates the text, the rating.", "It updates the rating.")
    lse.export_table(path, "sentences", tmp_path / "after.csv")
    own = [row for row in read_csv(tmp_path / "after.csv") if row["review_id"] == "7"]
    assert [(row["text"], row["sentiment"], row["explanation"], row["note"]) for row in own] == [
        ("The breakfast was awful.", "negative", "1", "call back"),
        ("We couldn’t sleep in that bed.", "neutral", "0", "call back"),
        ("The staff were kind.", "neutral", "0", "call back"),
    ]
    assert b"555 0100" not in path.read_bytes()
    with Project.open(path) as project:
        assert project.runs.staleness().model
        assert project.changes().reviews == 0

    lse.undo_import(path, [report])
    lse.export_table(path, "sentences", tmp_path / "undone.csv")
    assert read_csv(tmp_path / "undone.csv") == read_csv(tmp_path / "before.csv")
    with Project.open(path) as project:
        assert not project.runs.staleness().model


def test_an_update_is_not_undone_over_a_later_removal(take, path):
    rows = scrape(ids=str)
    take(rows)
    report = take([row | {"text": row["text"].replace(".", "!")} for row in rows])
    lse.remove_reviews(path, ids=["5"])
    with pytest.raises(lse.UserError, match="no longer be undone"):
        lse.undo_import(path, [report])
