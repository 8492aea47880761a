import numpy as np
import pytest
from scipy.stats import binomtest

from lse_core.evaluation.accuracy_check import Accuracy
from lse_core.labels.annotations import Annotations, sentences_at


@pytest.mark.parametrize(("right", "total"), [(0, 1), (0, 10), (10, 10), (7, 10), (83, 100), (1, 400)])
def test_the_interval_is_wilsons(right, total):
    assert Accuracy(right, total, total).interval == pytest.approx(
        binomtest(right, total).proportion_ci(method="wilson")
    )


def test_a_span_takes_the_sentence_at_its_middle():
    labels = Annotations.blank((), 3, np.array([2, 0, 1]))
    labels.start[:], labels.end[:] = [0, 10, 5], [8, 30, 9]
    reviews, start, end = np.array([(0, 0, 8), (0, 6, 20), (0, 8, 10), (1, 0, 20), (2, 0, 4), (2, 5, 9)]).T
    assert sentences_at(labels, reviews, start, end).tolist() == [0, 1, -1, -1, -1, 2]
    assert sentences_at(Annotations.blank((), 3), reviews, start, end).tolist() == [-1] * 6
