"""The sentences that a filter is about, with their words."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from lse_core.project.filters import Filter
from lse_core.project.labels import sentence_texts, theme_sides
from lse_core.project.project import Project
from lse_core.support.arrays import slices

_BATCH_REVIEWS = 4096


class Passages(NamedTuple):
    """Every array is (sentences,), in the order of the reviews."""

    texts: list[str]
    review: np.ndarray  # its number
    start: np.ndarray
    end: np.ndarray
    side: np.ndarray  # on which it can belong to a theme, or 0
    aspects: np.ndarray  # (sentences, aspects) bool, for the lexicon's aspects
    score: np.ndarray


def read_passages(
    project: Project, selection: Filter, numbers: np.ndarray, corrected: bool = True
) -> Iterator[Passages]:
    """Those on a side, a batch at a time. `numbers` are ascending, and among those that the filter selects."""
    for some in slices(numbers, _BATCH_REVIEWS):
        labels = project.labels(some) if corrected else project.current.uncorrected(some)
        texts = project.reviews.texts(some)
        sides = theme_sides(labels)
        kept = project.select_sentences(selection, some, labels, texts) & (sides != 0)
        columns = (some[labels.sentence_reviews], labels.start, labels.end, sides, labels.aspects, labels.score)
        yield Passages(sentence_texts(labels, texts, kept), *(column[kept] for column in columns))
