import numpy as np
import pytest

from lse_core.export.tables import Labelled
from lse_core.labels.annotations import Annotations
from lse_core.lexicon.aspects import Aspect
from lse_core.reviews.batch import ReviewBatch


@pytest.fixture
def aspects():
    return (Aspect(7, "Room", "#0072b2"), Aspect(4, "=Food", "#e69f00"))


@pytest.fixture
def labelled():
    """Three reviews, the second with only a rating. The labels' aspect columns are in another order than `aspects`."""
    texts = ["😀 Big bed. Bad soup in bed. Left.", "", "汤在桌上。"]
    reviews = ReviewBatch.of(texts, [4.5, 1, None])
    reviews.ids[:] = ["007", "b", "-c"]
    reviews.columns.update({"text": ["x", "y", "z"], "source:text": ["1", "2", "3"], "aspect:Spa": ["", "-2.5", "+a"]})
    labels = Annotations.blank((4, 7), 3, np.array([3, 0, 1]))
    labels.review_sentiment[:], labels.review_score[:] = [1, 0, -1], [0.75, 0, -1e-12]
    labels.start[:], labels.end[:] = [2, 11, 28, 0], [10, 27, 33, 5]
    labels.sentiment[:], labels.score[:] = [1, -1, 0, 0], [0.9, -0.5, 0.01, -0.01]
    labels.aspects[:] = [[0, 1], [1, 1], [0, 0], [1, 0]]
    labels.aspect_scores[:] = [[0.1, 1], [0.9, 0.8], [0, 0], [0.5, 0.25]]
    labels.explanation[:] = [1, 1, 0, 0]
    return Labelled(reviews, labels, corrected=np.array([False, True, False, False]))
