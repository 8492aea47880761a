from dataclasses import replace

import numpy as np
import pytest

from lse_core.labels.annotations import Sentiment
from lse_core.labels.corrections import Correction
from lse_core.lexicon.aspects import Aspect, Lexicon
from lse_core.models.settings import Settings
from lse_core.project import corrections
from lse_core.project.filters import Filter
from lse_core.project.project import Project
from lse_core.project.runs import Staleness
from lse_core.reviews.batch import ReviewBatch
from tests.core.project.building import (
    LEXICON,
    REPORT,
    add_reviews,
    add_run,
    assert_same,
    random_annotations,
    random_reviews,
)

NEGATIVE, NEUTRAL, POSITIVE = Sentiment


@pytest.fixture
def praised(project):
    """One five-star review, whose three sentences each explain it by praising the room."""
    add_reviews(project, ReviewBatch.of(["x" * 15], [5]))
    project.curation.set_lexicon(LEXICON)
    annotations = random_annotations(["x" * 15], LEXICON.aspect_ids)
    annotations.sentiment[:] = annotations.review_sentiment[:] = annotations.explanation[:] = 1
    annotations.aspects[:] = [True, False, False]
    add_run(project, annotations=annotations)
    return project


def test_a_reopened_project_shows_the_same(labelled):
    annotations = add_run(labelled, seed=5)
    labelled.curation.set_settings(Settings("paper", cost=2.0))
    labelled.curation.set_dismissed(1, ["床"])
    labelled.close()
    with Project.open(labelled.path) as project:
        assert_same(project.labels([99, 3, 40]), annotations.take([99, 3, 40]))
        assert project.curation.lexicon() == LEXICON
        assert project.curation.settings() == Settings("paper", cost=2.0)
        assert (project.curation.dismissed(1), project.curation.dismissed()) == ({"床"}, set())
        run = project.runs.current()
        assert (run.settings.seed, run.lexicon, run.report, run.review_count) == (5, LEXICON, REPORT, 100)
        assert project.runs.model(run.id) == b"model 5"


def test_going_back_to_a_run(labelled):
    first = labelled.predictions(range(100))
    second = add_run(labelled, seed=1)
    before, after = labelled.runs.all()
    assert before.changed_reviews is None
    assert after.changed_reviews == np.count_nonzero(first.review_sentiment != second.review_sentiment)
    with labelled.begin_run() as pending:
        pending.add(first.take(range(60)))
        with pytest.raises(ValueError, match="60 of 100"):
            pending.commit_as(before.id)
        assert_same(labelled.labels(range(100)), second)
        pending.add(first.take(range(60, 100)))
        pending.commit_as(before.id)
    assert (labelled.runs.current(), labelled.runs.all()) == (before, [before, after])
    assert_same(labelled.labels(range(100)), first)


def test_superseded_annotations_free_their_space(labelled):
    sizes = []
    for seed in range(8):
        add_run(labelled, seed)
        labelled.save_copy(labelled.path.with_name(f"{seed}.lse"))
        sizes.append(labelled.path.with_name(f"{seed}.lse").stat().st_size)
    assert sizes[-1] < 1.1 * sizes[1]


def test_reviews_that_no_run_has_seen_are_blank_but_take_a_label(labelled):
    add_reviews(labelled, random_reviews(3, seed=1))
    labelled.corrections.add(review_labels={101: NEUTRAL})
    labels = labelled.labels([102, 5, 101])
    assert labels.annotated.tolist() == [False, True, False]
    assert np.diff(labels.offsets)[[0, 2]].tolist() == [0, 0]
    assert [n for n in labelled.select(Filter(review_sentiments=frozenset({NEUTRAL}))) if n >= 100] == [101]


def test_an_empty_project_answers_everything(project):
    assert len(project.labels([]).start) == len(project.summary().mentioned) == len(project.reviews.dates()) == 0
    assert len(project.select(Filter(search="x", stars=frozenset({5})))) == 0
    assert (project.runs.current(), project.runs.staleness()) == (None, Staleness())


def test_staleness(labelled):
    renamed = tuple(replace(aspect, name=f"{aspect.name}!") for aspect in reversed(LEXICON.aspects))
    labelled.curation.set_lexicon(replace(LEXICON, aspects=renamed))
    labelled.checks.set(Correction(0, 0, 5, POSITIVE))
    assert not labelled.runs.staleness()
    edit = labelled.corrections.add([Correction(0, 0, 5, POSITIVE)])
    assert labelled.runs.staleness() == Staleness(corrections=True)
    labelled.corrections.undo(edit)
    labelled.corrections.add(review_labels={1: NEGATIVE})
    labelled.corrections.withdraw(1)
    labelled.curation.set_lexicon(replace(LEXICON, sentiment_words={}))
    add_reviews(labelled, random_reviews(1, seed=1))
    assert labelled.runs.staleness() == Staleness(terms=True, reviews=True)


def test_a_sentence_corrected_off_its_side_or_aspect_stops_explaining_unless_marked(praised):
    add = praised.corrections.add
    add([Correction(0, 0, 5, NEGATIVE), Correction(0, 5, 10, aspect_ids=frozenset())])
    add([Correction(np.int64(0), np.int32(10), np.int32(15), aspect_ids=frozenset({2}))])
    labels = praised.labels([0])
    assert labels.explanation.tolist() == [False, False, True]
    assert (labels.sentiment_set.tolist(), labels.score[0]) == ([True, False, False], -1)
    assert labels.aspect_scores[2].tolist() == [0, 1, 0]
    add([Correction(0, 0, 5, explanation=True)], {0: NEGATIVE})
    labels = praised.labels([0])
    assert (labels.explanation.tolist(), labels.review_sentiment[0]) == ([True, False, False], NEGATIVE)
    assert praised.predictions([0]).explanation.all()


def test_undo_redo_and_withdrawal(praised):
    def shown():
        labels = praised.labels([0])
        assert bool(praised.summary().complained[0]) == (NEGATIVE in labels.sentiment)
        return [*labels.sentiment.tolist(), int(labels.review_sentiment[0])]

    edits = praised.corrections
    edits.add([Correction(0, 0, 5, NEGATIVE), Correction(0, 5, 10, NEUTRAL)], {0: NEUTRAL})
    second = edits.add([Correction(0, 0, 5, NEUTRAL)])
    assert shown() == [0, 0, 1, 0]
    edits.undo(second)
    assert shown() == [-1, 0, 1, 0]
    one = edits.withdraw(0, (0, 5))
    assert shown() == [1, 0, 1, 0]
    edits.undo(one)
    whole = edits.withdraw(0)
    assert (shown(), edits.count(), praised.summary().corrected[0]) == ([1, 1, 1, 1], 0, False)
    edits.undo(whole)
    assert shown() == [-1, 0, 1, 0]
    edits.redo(second)
    add_run(praised, seed=3)
    assert praised.labels([0]).sentiment[:2].tolist() == [0, 0]


def test_merging_carries_corrections_and_predictions_and_can_be_undone(praised):
    praised.corrections.add([Correction(0, 0, 5, aspect_ids=frozenset({2}))])
    before = praised.labels([0])
    praised.aspects.merge(2, 1)
    praised.aspects.merge(1, 3)
    merged = praised.curation.lexicon()
    assert (merged.aspects[0].terms, merged.aspects[0].exclusions) == (("贵", "room", "房间", "服务"), ("服务费",))
    assert praised.labels([0]).aspects.tolist() == [[True]] * 3
    assert praised.corrections.among([0])[0][0].aspect_ids == {3}
    praised.curation.set_lexicon(LEXICON)
    assert_same(praised.labels([0]), before)


def test_a_new_aspect_inherits_nothing_from_a_removed_one(praised):
    praised.curation.set_lexicon(Lexicon())
    assert praised.labels([0]).aspects.shape == (3, 0)
    praised.curation.set_lexicon(Lexicon((Aspect(praised.curation.next_aspect_id(), "Room", "#000000"),)))
    labels = praised.labels([0])
    assert labels.aspect_ids == (4,)
    assert not (labels.aspects.any())
    assert not (labels.explanation.any())
    assert not (praised.summary().mentioned.any())


def test_the_last_of_64_aspects_is_counted(labelled):
    aspects = tuple(Aspect(number, str(number), "#000000") for number in range(1, 65))
    labelled.curation.set_lexicon(Lexicon(aspects))
    annotations = add_run(labelled)
    expected = np.unique(annotations.sentence_reviews[annotations.aspects[:, 63]])
    for order in (aspects, aspects[::-1]):
        labelled.curation.set_lexicon(Lexicon(order))
        assert np.array_equal(labelled.select(Filter(aspect_ids=frozenset({64}))), expected)


def test_a_bulk_correction_is_one_edit_with_a_capped_weight(labelled, monkeypatch):
    monkeypatch.setattr(corrections, "BULK_REVIEWS", 10)
    complaints = Filter(aspect_ids=frozenset({1}), sentence_sentiments=frozenset({NEGATIVE}))
    before = labelled.labels(range(100))
    edit, count = labelled.correct_all(complaints, sentiment=NEUTRAL)
    meant = before.aspects[:, 0] & (before.sentiment == NEGATIVE)
    assert np.array_equal(labelled.labels(range(100)).corrected, meant)
    assert (count, len(labelled.select(complaints))) == (meant.sum(), 0)
    labelled.corrections.undo(edit)
    assert_same(labelled.labels(range(100)), before)

    labelled.correct_all(Filter(), explanation=False)
    labelled.corrections.add([Correction(7, 0, 5, POSITIVE)])
    *bulk, single = labelled.corrections.among(range(100))[0]
    assert (sum(each.weight for each in bulk), single.weight) == (pytest.approx(corrections.BULK_WEIGHT), 1)
    assert 7 in labelled.corrections.reviews_to_train_on()
    assert 5 < len(labelled.corrections.reviews_to_train_on()) <= 11
    assert labelled.label_all(Filter(numbers=(4, 9)), NEGATIVE)[1] == 2
    assert labelled.corrections.among([9, 1])[1] == {0: NEGATIVE}


def test_accuracy_check_labels_stay_out_of_training_and_views(praised):
    praised.checks.set(Correction(0, 0, 5, NEUTRAL))
    praised.checks.set(label := Correction(0, 0, 5, NEGATIVE, frozenset({2})))
    assert praised.checks.all() == [replace(label, offered=frozenset({1, 2, 3}))]
    assert praised.corrections.among([0]) == ([], {})
    assert not praised.labels([0]).corrected.any()
    praised.checks.remove(0, 0, 5)
    assert praised.checks.all() == []
