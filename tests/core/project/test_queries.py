import math
import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import date

import numpy as np
import pytest

from lse_core.labels.annotations import Sentiment
from lse_core.labels.corrections import Correction
from lse_core.project.filters import Filter, View
from lse_core.project.project import Project
from lse_core.project.queries import matching_sentences
from lse_core.project.summary import each_aspect
from lse_core.text.folding import fold
from tests.core.project.building import add_run, assert_same


def random_filter(rng):
    options = {
        "search": rng.choice(["room", "房間", "(", " 贵 "]),
        "aspect_ids": frozenset(rng.sample([1, 2, 3, 9], 2)),
        "sentence_sentiments": frozenset(rng.sample(list(Sentiment), rng.randint(1, 2))),
        "review_sentiments": frozenset(rng.sample(list(Sentiment), 2)),
        "stars": frozenset(rng.sample(range(6), 3)),
        "columns": (("branch", frozenset(rng.sample(["North", "南店", ""], 2))),),
        "first_date": date(2026, 2, 1),
        "last_date": date(2026, 2, 1),
        "numbers": tuple(rng.sample(range(100), rng.choice([0, 60]))),
        "view": rng.choice(list(View)),
    }
    return Filter(
        **{name: value for name, value in options.items() if rng.random() < (0.6 if name == "view" else 0.25)}
    )


def opinions(labels):
    return {
        (aspect, side)
        for side, shown in zip(labels.sentiment, labels.aspects, strict=True)
        for aspect in np.array(labels.aspect_ids)[shown]
    }


def passes(wanted, number, review, labels, before, noted):
    rating, day, verdict = review.ratings[0], review.dates[0].item(), labels.review_sentiment[0]
    pairs = opinions(labels)
    if wanted.view is View.CHANGED:
        moved = {aspect for aspect, _ in pairs ^ opinions(before)}
        changed = moved & wanted.aspect_ids if wanted.aspect_ids else moved or verdict != before.review_sentiment[0]
        others = replace(wanted, view=View.ALL, aspect_ids=frozenset())
        return changed and passes(others, number, review, labels, before, noted)
    sides = wanted.sentence_sentiments or ({-1} if wanted.view is View.HIDDEN_COMPLAINTS else {-1, 0, 1})
    good = rating >= 4 or (math.isnan(rating) and verdict > 0)
    in_view = {
        View.ALL: True,
        View.HIDDEN_COMPLAINTS: good and any(side < 0 for _, side in pairs),
        View.DISAGREEING: (rating >= 4 and verdict < 0) or (rating <= 2 and verdict > 0),
        View.CORRECTED: labels.corrected.any() or labels.review_corrected[0],
        View.CHECK_NEXT: labels.check_priority[~labels.corrected].any(),
        View.NOTED: number in noted,
        View.CONFLICTS: False,
    }
    return (
        in_view[wanted.view]
        and fold(wanted.search.strip()) in fold(review.texts[0])
        and (not wanted.aspect_ids or any(aspect in wanted.aspect_ids and side in sides for aspect, side in pairs))
        and (not wanted.sentence_sentiments or any(side in sides for side in labels.sentiment))
        and (not wanted.review_sentiments or verdict in wanted.review_sentiments)
        and (not wanted.stars or (0 if math.isnan(rating) else int(rating + 0.5)) in wanted.stars)
        and all(review.columns[name][0] in values for name, values in wanted.columns)
        and (not wanted.first_date or (day and day >= wanted.first_date))
        and (not wanted.last_date or (day and day <= wanted.last_date))
        and (wanted.numbers is None or number in wanted.numbers)
    )


def edit_at_random(project, rng):
    for _ in range(30):
        project.summary()
        start = 5 * rng.randrange(3)
        fields = rng.choice([None, *Sentiment]), rng.choice([None, frozenset(), frozenset({1, 3})]), rng.random() < 0.5
        correction = Correction(rng.randrange(100), start, start + 10, *fields)
        edit = project.corrections.add([correction], {rng.randrange(100): rng.choice(list(Sentiment))})
        project.summary()
        if rng.random() < 0.2:
            project.corrections.undo(edit)
        elif rng.random() < 0.2:
            project.corrections.withdraw(correction.review)


@pytest.mark.parametrize("merged", [False, True])
def test_filters_agree_with_reading_every_review(labelled, merged):
    rng = random.Random(merged)
    add_run(labelled, seed=1)
    edit_at_random(labelled, rng)
    if merged:
        labelled.aspects.merge(1, 2)
    for number, note in [(3, "call back"), (50, "photo"), (50, " "), (77, "退款")]:
        labelled.corrections.set_note(number, note)
    readers = labelled.reviews.read, labelled.labels, labelled.previous.labels
    each = [[read([number]) for read in readers] for number in range(100)]
    filters = [random_filter(rng) for _ in range(120)]
    with ThreadPoolExecutor(3) as threads:
        for wanted, found in zip(filters, threads.map(labelled.select, filters), strict=True):
            expected = [number for number in range(100) if passes(wanted, number, *each[number], {3, 77})]
            if wanted.view is View.CHECK_NEXT:
                expected.sort(key=lambda number: -each[number][1].check_priority.max())
            assert found.tolist() == expected, wanted


def test_the_summary_kept_through_edits_equals_a_fresh_one_and_the_sentences(labelled):
    edit_at_random(labelled, random.Random(0))
    summary = labelled.summary()
    with Project.open(labelled.path) as other:
        assert_same(other.summary(), summary)
    labels = labelled.labels(range(100))
    complaints = np.zeros((100, 3), bool)
    np.logical_or.at(complaints, labels.sentence_reviews, labels.aspects & (labels.sentiment < 0)[:, None])
    assert np.array_equal(np.column_stack(list(each_aspect(summary.complained, 3))), complaints)
    assert np.array_equal(summary.counts(summary.complained), complaints.sum(axis=0))


def test_the_sentences_that_a_filter_is_about(labelled):
    def chosen(wanted):
        numbers = labelled.select(wanted)
        labels, texts = labelled.labels(numbers), labelled.reviews.texts(numbers)
        return labels, texts, matching_sentences(wanted, labels, texts, np.ones(len(labels.start), bool))

    labels, texts, keep = chosen(Filter(search="贵"))
    spans = zip(labels.sentence_reviews, labels.start, labels.end, strict=True)
    assert keep.tolist() == ["贵" in texts[review][start:end] for review, start, end in spans]

    labels, _, keep = chosen(Filter(view=View.CHECK_NEXT))
    assert np.array_equal(labels.check_priority[keep], np.maximum.reduceat(labels.check_priority, labels.offsets[:-1]))


def test_views_are_saved(project):
    rng = random.Random(0)
    views = {f"视图 {number}": random_filter(rng) for number in range(30)}
    project.curation.set_views(views)
    assert project.curation.views() == views
