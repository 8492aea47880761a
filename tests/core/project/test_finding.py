"""The grammar of a search, the filter of no aspect, and the order of a list."""

from dataclasses import replace

import numpy as np
import pytest

from lse_core.project.filters import NO_ASPECT, Filter
from lse_core.project.ordering import DATE, RATING, Order, in_order_of, number_columns
from lse_core.reviews.batch import ReviewBatch
from lse_core.text.search_terms import as_phrase
from tests.core.project.building import add_reviews

TEXTS = ["内机一直漏水", "外机漏水", "Room service was slow", "The service in the room", 'A "king" bed -5度', "OR not"]


@pytest.fixture
def searched(project):
    likes = ["1,200", "7", "", "9.5", "0,5", "30"]
    reviews = ReviewBatch.of(TEXTS, [2, None, 5, 1, 5, 3])
    add_reviews(project, replace(reviews, ids=[*"abcd", "1047", "z9"], columns={"likes": likes, "shop": TEXTS}))
    return project


@pytest.mark.parametrize(
    ("search", "found"),
    [
        ("内机 漏水", [0]),
        ("內機\u3000漏水", [0]),
        ("service room", [2, 3]),
        ('"room service"', [2]),
        ("“room service”", [2]),
        ('"room serv', [2]),
        ("内机 OR 外机 漏水", [0, 1]),
        ("slow OR bed OR 外机", [1, 2, 4]),
        ('room -"room service"', [3]),
        ("-o -水", [4]),
        ("OR", [5]),
        ("room OR", [2, 3]),
        ("-", [4]),
        ('""', [0, 1, 2, 3, 4, 5]),
        ("1047", [4]),
        ("104", []),
        ("#d", [3]),
        ("z9", [5]),
    ],
)
def test_searches(searched, search, found):
    assert searched.select(Filter(search)).tolist() == found


@pytest.mark.parametrize("text", ['"king" bed', "-5度", "OR not", "room service", "漏水"])
def test_any_text_can_be_searched_for_as_it_stands(searched, text):
    expected = [number for number, each in enumerate(TEXTS) if text.lower() in each.lower()]
    assert searched.select(Filter(as_phrase(text))).tolist() == expected


def test_reviews_without_a_value_are_listed_last(searched):
    def listed(*order):
        return in_order_of(searched, np.arange(6), Order(*order)).tolist()

    assert number_columns(searched) == ["likes"]
    assert (listed(RATING), listed(RATING, True)) == ([3, 0, 5, 2, 4, 1], [2, 4, 5, 0, 3, 1])
    assert (listed("likes", True, True), listed(DATE)) == ([0, 5, 3, 1, 4, 2], list(range(6)))


@pytest.mark.parametrize("removed", [None, 2])
@pytest.mark.parametrize("sides", [set(), {-1}])
def test_no_aspect_agrees_with_reading_every_sentence(labelled, removed, sides):
    labelled.aspects.remove(removed)
    labels, wanted = labelled.labels(range(100)), Filter(aspect_ids={NO_ASPECT}, sentence_sentiments=sides)
    meant = ~labels.aspects.any(axis=1) & np.isin(labels.sentiment, list(sides or (-1, 0, 1)))
    assert np.array_equal(labelled.select(wanted), np.unique(labels.sentence_reviews[meant]))
    assert np.array_equal(labelled.select_sentences(wanted, range(100), labels, ()), meant)
