from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from scipy import optimize, sparse

from lse_core.models.explanation.data import ExplanationData
from lse_core.models.explanation.model import ExplanationModel
from lse_core.models.explanation.solver import Solver
from lse_core.models.explanation.training import ExplanationSettings, train_explanations
from lse_core.support.progress import SILENT, Cancelled, Progress
from tests.core.models.explanation.cases import every_explanation, flat, psi, random_data, random_weights, rivals_of


def train(data, sides, validation=None, review_weights=None, progress=SILENT, **settings):
    initial = np.arange(len(data.term_hits)) % data.term_hits.shape[1]
    validation = np.zeros(len(sides), bool) if validation is None else validation
    settings = ExplanationSettings(**settings)
    return train_explanations(data, sides, initial, validation, settings, review_weights, progress)


def random_problem(seed, reviews=6, **shape):
    random = np.random.default_rng(seed)
    return random_data(random, reviews, **shape), random.choice([-1, 1], reviews), random


@pytest.mark.parametrize("share", [0.5, 0.01])  # the second leaves room for one sentence
@pytest.mark.parametrize("seed", range(6))
def test_the_duality_gap_brackets_the_optimum_of_a_general_solver(seed, share):
    data, sides, random = random_problem(seed, longest=3, constrained=seed % 2)
    costs = random.uniform(0.1, 1, 6)
    explanation = ExplanationModel(random_weights(random), share).explain(data, sides).aspects
    rows, losses = [], []
    for review, choice in enumerate(np.split(explanation, data.offsets[1:-1])):
        features, loss = rivals_of(data, review, sides[review], share, 1, 1)
        slack = np.tile(np.eye(6)[review], (len(loss), 1))
        rows.append(np.hstack([psi(data, review, sides[review], choice, share) - features, slack]))
        losses.append(loss)
    size = rows[0].shape[1] - 6
    optimum = optimize.minimize(
        lambda point: (point[:size] @ point[:size] / 2 + costs @ point[size:], np.r_[point[:size], costs]),
        np.r_[np.zeros(size), np.full(6, 3.0)],
        jac=True,
        method="SLSQP",
        bounds=[(None, None)] * size + [(0, None)] * 6,
        constraints=optimize.LinearConstraint(np.vstack(rows), np.concatenate(losses)),
        tol=1e-10,
    ).fun

    solver = Solver(data, sides, costs, share, (1, 1), seed, SILENT)
    for tolerance, passes in ((0, 1), (1e-3, 5000)):
        solution = solver.solve(explanation, tolerance, passes)
        assert solution.primal - solution.gap - 1e-6 <= optimum <= solution.primal + 1e-6
    assert solution.gap <= 1e-3 * solution.primal


@pytest.mark.parametrize("seed", range(6))
def test_the_objective_is_the_papers_and_does_not_rise_beyond_the_gap(seed):
    data, sides, _ = random_problem(seed, reviews=12)
    training = train(data, sides, cost=0.3, tolerance=1e-3, max_passes=2000)
    assert len(training.rounds) > 1
    for before, after in pairwise(training.rounds):
        assert after.objective <= before.objective + after.gap + 1e-9
        assert after.gap <= 2e-3 * before.objective

    weights, slack = flat(training.model.weights), 0
    for review, side in enumerate(sides):
        own = max(weights @ psi(data, review, side, pick, 0.5) for pick in every_explanation(data, review, side, 0.5))
        features, losses = rivals_of(data, review, side, 0.5, 1, 1)
        slack += max(0, (features @ weights + losses).max() - own)
    # Training settles where the search's rare misses are, so the reported objective may be up to 1% low.
    assert 0.99 <= training.kept.objective / (weights @ weights / 2 + 0.3 * slack) <= 1 + 1e-9


@pytest.mark.parametrize("weight", ["sentence_loss_weight", "document_loss_weight"])
def test_each_aspect_loss_changes_what_is_learned(weight):
    data, sides, _ = random_problem(0, reviews=30)
    assert not np.allclose(
        flat(train(data, sides).model.weights), flat(train(data, sides, **{weight: 0}).model.weights)
    )


def test_validation_halts_training_and_picks_the_round():
    data, sides, _ = random_problem(1, reviews=300, longest=8)
    validation = np.arange(300) < 100
    training = train(data, sides, validation, max_rounds=50)
    accuracies = [entry.validation_accuracy for entry in training.rounds]
    assert len(accuracies) == np.argmax(accuracies) + 3
    assert (training.model.predict(data).sides == sides)[validation].mean() == max(accuracies)


def test_validation_reviews_and_those_of_no_side_or_weight_teach_nothing():
    data, sides, _ = random_problem(2, reviews=40)
    left_out = np.arange(40) < 10
    expected = flat(train(data, sides * ~left_out, max_rounds=1).model.weights)
    assert (flat(train(data, sides, left_out, max_rounds=1).model.weights) == expected).all()
    assert (flat(train(data, sides, review_weights=1.0 * ~left_out, max_rounds=1).model.weights) == expected).all()


def test_marks_steer_learning():
    # Two kinds of sentence fit the side equally well, so only the marks can tell them apart.
    sides = np.tile([1, -1], 20)
    kinds = np.tile(np.eye(2, dtype=np.float32), (40, 1))
    polarity = sparse.csr_array(kinds * np.repeat(sides, 2)[:, None])
    nothing = sparse.csr_array((40, 1), dtype=np.float32)
    data = ExplanationData(polarity, sparse.csr_array(kinds), nothing, np.arange(41) * 2, np.zeros((80, 1), bool))
    for marks in ([1, -1], [-1, 1]):
        model = train(replace(data, forced=np.tile(marks, 40)), sides).model
        assert ((model.explain(data, sides).aspects == 0) == (np.tile(marks, 40) > 0)).all()


@pytest.mark.parametrize("shape", [{"aspects": 1}, {"aspects": 64}, {"longest": 0}, {"longest": 3000}])
def test_unusual_shapes_still_improve_on_zero_weights(shape):
    data, sides, _ = random_problem(3, **shape)
    training = train(data, sides, sentence_loss_weight=0, document_loss_weight=0, max_rounds=2)
    assert 0 < training.kept.objective < 0.1 * 6


def test_training_reports_each_round_and_can_be_cancelled():
    class Watcher(Progress):
        def __init__(self):
            self.objectives = []

        def point(self, curve, x, y):
            if "objective" in curve:
                self.objectives.append(y)

    class Canceller(Progress):
        def advance(self, steps=1):
            assert steps == 0
            raise Cancelled

    data, sides, _ = random_problem(4)
    watcher = Watcher()
    assert [entry.objective for entry in train(data, sides, progress=watcher).rounds] == watcher.objectives
    with pytest.raises(Cancelled):
        train(data, sides, progress=Canceller())
