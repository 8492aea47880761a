import random
from dataclasses import replace

import numpy as np
import pytest

from lse_core.reviews.batch import Part, ReviewBatch, Role
from lse_core.support.progress import Cancelled, Progress
from lse_core.text.folding import fold
from lse_core.text.legible import legible
from tests.core.project.building import add_reviews, assert_same, random_reviews

LONG = "The room was clean and the staff were kind."


def with_ids(*rows):
    return replace(ReviewBatch.of([text for _, text in rows]), ids=[review_id for review_id, _ in rows])


def told(outcome):
    return outcome.added, sorted(outcome.duplicates), outcome.renamed


def test_reviews_read_back_in_any_order(project):
    reviews = random_reviews(70)
    reviews.parts[33] = (Part(0, 2, Role.LIKED), Part(3, 5, Role.DISLIKED))
    add_reviews(project, reviews.take(range(40)), reviews.take([]), reviews.take(range(40, 70)))
    for numbers in (range(70), [69, 33, 0, 33, 16], []):
        assert_same(project.reviews.read(numbers), reviews.take(numbers))
    assert [text for _, batch in project.reviews.batches(size=9) for text in batch.texts] == reviews.texts
    assert project.reviews.numbers_by_id()["0-41"] == 41


@pytest.mark.parametrize("number", [-1, 100])
def test_a_review_that_does_not_exist_is_refused(labelled, number):
    with pytest.raises(IndexError):
        labelled.reviews.texts([number])


def test_very_long_reviews_are_kept_whole(project):
    texts = [letter * 700_000 for letter in "ab好c"]
    add_reviews(project, ReviewBatch.of(texts))
    assert project.reviews.texts(range(4)) == texts


def test_later_files_may_have_other_columns(project):
    add_reviews(project, replace(ReviewBatch.of(["a", "b"]), columns={"branch": ["North", "South"]}), file="1.csv")
    assert project.reviews.column("branch").values == ["North", "South"]
    add_reviews(project, replace(ReviewBatch.of(["c"]), columns={"shop": ["JD"]}), file="2.csv")
    assert project.reviews.read([2, 0]).columns == {
        "branch": ["", "North"],
        "shop": ["JD", ""],
        "imported_from": ["2.csv", "1.csv"],
    }
    branch = project.reviews.column("branch")
    assert [branch.values[code] for code in branch.codes] == ["North", "South", ""]
    assert project.reviews.group_columns(limit=2) == ["shop", "imported_from"]
    assert project.reviews.sources() == ["1.csv", "2.csv"]


def test_an_import_is_unseen_until_committed_and_edits_save_meanwhile(labelled):
    with labelled.begin_import() as pending:
        pending.add_file("more.csv", [replace(random_reviews(5, seed=1), columns={"new": ["x"] * 5})])
        labelled.corrections.set_note(3, "meanwhile")
        assert len(labelled.reviews) == 100
    assert (len(labelled.reviews), labelled.reviews.column_names()) == (100, ["branch"])
    assert labelled.corrections.note(3) == "meanwhile"
    assert add_reviews(labelled, random_reviews(5, seed=1)).added == 5


def test_no_review_is_lost_to_a_clash_of_ids(project):
    first = with_ids(("007", "good"), ("007", "good"), ("8", "good"), ("", "no id"))
    assert told(add_reviews(project, first, file="may.csv")) == (3, [1], [])
    second = with_ids(("8", "good"), ("007", "bad"), ("007", "worse"), ("r3", "taken"))
    renamed = [(1, "june.csv:007"), (2, "june.csv:007#2"), (3, "june.csv:r3")]
    assert told(add_reviews(project, second, file="june.csv")) == (3, [0], renamed)
    assert told(add_reviews(project, second, file="copy.csv")) == (0, [0, 1, 2, 3], [])
    assert project.reviews.ids(range(6)) == ["007", "8", "r3", *(name for _, name in renamed)]


def test_a_wholly_repeated_row_is_a_duplicate_but_another_author_is_not(project):
    reviews = replace(ReviewBatch.of(["好评"] * 3, [5] * 3), columns={"user": ["li", "wu", "li"]})
    assert add_reviews(project, reviews).duplicates == [2]


def test_a_one_column_file_keeps_short_texts_and_adds_nothing_twice(project):
    may = ReviewBatch.of(["好评", "好评", LONG, "好评", "Good", LONG, "Good"])
    assert add_reviews(project, may).duplicates == [5]
    assert add_reviews(project, may, file="renamed.csv").added == 0
    june = ReviewBatch.of(["好评", "Good", "The breakfast was cold and the lift was slow.", "好评"])
    assert add_reviews(project, june).added == 4


def test_a_file_that_has_grown_adds_only_its_new_rows(project):
    texts = random.Random(0).choices(["好评", "不错", "Good"], k=50)
    add_reviews(project, ReviewBatch.of(texts[:30]))
    add_reviews(project, ReviewBatch.of(texts[:20]), ReviewBatch.of(texts[20:]))
    assert project.reviews.texts(range(len(project.reviews))) == texts


def test_search_agrees_with_a_plain_scan(labelled):
    rng = random.Random(0)
    texts = [legible(text) for text in labelled.reviews.texts(range(100))]
    pieces = [
        text[start : start + rng.randint(1, 12)] for text in texts if text for start in [rng.randrange(len(text))]
    ]
    for needles in [["("], ["%"], ["_"], ["间"], ["wifi", "ROOM"], ["absent"], ["x" * 9999], *zip(pieces)]:
        expected = [at for at, text in enumerate(texts) if any(fold(needle) in fold(text) for needle in needles)]
        assert labelled.reviews.containing(needles).tolist() == expected
    assert np.array_equal(labelled.reviews.containing(["房間"]), labelled.reviews.containing(["房间"]))


def test_a_cancelled_search_leaves_no_partial_result(labelled):
    class Impatient(Progress):
        def advance(self, steps=1):
            raise Cancelled

    with pytest.raises(Cancelled):
        labelled.reviews.containing(["clean"], Impatient())
    assert len(labelled.reviews.containing(["clean"])) == sum("clean" in text for text in random_reviews(100).texts)
