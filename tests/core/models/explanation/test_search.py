import itertools

import numpy as np
import pytest

from lse_core.models.explanation.search import PLAIN, RIGHT, WRONG, SearchScratch, best_single, most_violating
from tests.core.models.explanation.cases import paper_loss


def shortfalls(cases, alpha, beta, single=False):
    """How far the search falls below exhaustive search, on random reviews of up to 4 sentences and 3 aspects."""
    random, found = np.random.default_rng(0), []
    for _ in range(cases):
        sentences, aspects = random.integers(1, 5), random.integers(1, 4)
        cap = 1 if single else random.integers(1, sentences + 1)
        table = random.normal(size=(sentences, aspects)) * random.choice([0.05, 0.3, 1])
        table[random.random(table.shape) < 0.1] = -np.inf
        hits = random.random(table.shape) < 0.3
        kinds = np.where(hits, RIGHT, np.where(hits.any(axis=1, keepdims=True), WRONG, PLAIN))
        values = {
            choice: (
                sum(table[row, aspect] for row, aspect in enumerate(choice) if aspect >= 0),
                paper_loss(hits, choice, alpha, beta),
            )
            for choice in itertools.product(range(-1, aspects), repeat=sentences)
            if sum(aspect >= 0 for aspect in choice) <= cap
        }
        chosen = np.empty(sentences, np.int64)
        if single:
            score, loss = best_single(table, kinds, hits.any(axis=0), (alpha, beta), chosen)
        else:
            scratch = SearchScratch.of(sentences, aspects)
            score, loss = most_violating(table, kinds, hits.any(axis=0), cap, (alpha, beta), chosen, scratch)
        assert (score, loss) == pytest.approx(values[tuple(chosen)])
        found.append(max(map(sum, values.values())) - score - loss)
    return np.array(found)


@pytest.mark.parametrize(("alpha", "beta"), [(1.0, 1.0), (3.0, 0.5), (0.0, 3.0)])
def test_the_choice_of_a_single_sentence_is_exact(alpha, beta):
    assert shortfalls(200, alpha, beta, single=True).max() < 1e-9


@pytest.mark.parametrize("alpha", [0.0, 1.0, 3.0])
def test_search_is_exact_without_the_document_loss(alpha):
    assert shortfalls(200, alpha, 0.0).max() < 1e-9


@pytest.mark.parametrize(("alpha", "beta"), [(1.0, 1.0), (3.0, 0.5), (0.0, 3.0)])
def test_with_the_document_loss_search_misses_under_one_case_in_a_hundred_and_narrowly(alpha, beta):
    missed_by = shortfalls(600, alpha, beta)
    assert (missed_by > 1e-9).mean() < 0.01
    assert missed_by.max() < 0.1 * beta
