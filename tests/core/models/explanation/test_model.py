from dataclasses import replace

import numpy as np
import pytest
from scipy import sparse

from lse_core.models.explanation.data import ExplanationData, Weights, extraction_caps
from lse_core.models.explanation.model import ExplanationModel, joint_features
from tests.core.models.explanation.cases import every_explanation, flat, psi, random_data, random_weights


def one_review(scores, **constraints):
    """Each sentence scores as given for the positive side, with one aspect."""
    column = sparse.csr_array(np.array(scores, np.float32)[:, None])
    hits = np.zeros((len(scores), 1), bool)
    data = ExplanationData(column, column, column[:1], np.array([0, len(scores)]), hits, **constraints)
    return ExplanationModel(Weights(np.ones((1, 1)), np.zeros((1, 1)), np.zeros((1, 1))), 0.5), data


@pytest.mark.parametrize("seed", range(12))
def test_prediction_equals_exhaustive_search(seed):
    random = np.random.default_rng(seed)
    data, size = random_data(random, constrained=seed % 2), (0.3, 0.5, 1.0)[seed % 3]
    model = ExplanationModel(random_weights(random), size)
    best = {
        side: np.array(
            [
                max(flat(model.weights) @ psi(data, review, side, choice, size) for choice in choices)
                for review in range(6)
                for choices in [every_explanation(data, review, side, size)]
            ]
        )
        for side in (1, -1)
    }
    for side in best:
        assert model.explain(data, np.full(6, side)).totals == pytest.approx(best[side])
    predicted = model.predict(data)
    assert predicted.margins == pytest.approx(best[1] - best[-1])
    assert (predicted.sides == np.where(best[1] >= best[-1], 1, -1)).all()


@pytest.mark.parametrize("seed", range(6))
def test_score_is_the_weights_times_the_joint_feature_map(seed):
    random = np.random.default_rng(seed)
    data, sides = random_data(random, longest=30), random.choice([-1, 1], 6)
    model = ExplanationModel(random_weights(random), 0.5)
    found = model.explain(data, sides)
    for review, choice in enumerate(np.split(found.aspects, data.offsets[1:-1])):
        features = joint_features(data, 0.5, sides, found.aspects[:, None] == np.arange(3), np.eye(6)[review])
        assert flat(features) == pytest.approx(psi(data, review, sides[review], choice, 0.5))
        assert model.weights.dot(features) == pytest.approx(found.totals[review])


def test_only_positive_scores_are_chosen_even_with_room_to_spare():
    model, data = one_review([2, -1, 0, -3, -1, -2])
    assert model.explain(data, np.array([1])).aspects.tolist() == [0, -1, -1, -1, -1, -1]
    assert (model.explain(data, np.array([0])).aspects == -1).all()


def test_marks_overrule_scores_and_constraints_and_take_up_room():
    constraints = {"allowed": np.array([[1], [1], [1], [0]], bool), "sentence_sides": np.array([1, 1, 1, -1])}
    model, data = one_review([4, 3, 2, -1], forced=np.array([-1, 0, 0, 1]), **constraints)
    assert model.explain(data, np.array([1])).aspects.tolist() == [-1, 0, -1, 0]
    assert model.predict(data).margins == model.predict(replace(data, forced=None)).margins


def test_a_review_of_fifty_thousand_sentences_gets_its_best_half():
    scores = np.random.default_rng(0).permutation(50_000) + 1
    model, data = one_review(scores)
    assert ((model.explain(data, np.array([1])).aspects == 0) == (scores > 25_000)).all()


def test_extraction_size_rounds_up_but_not_for_rounding_error():
    assert extraction_caps(np.array([0, 0, 1, 26, 52]), 0.28).tolist() == [1, 1, 7, 8]


def test_a_model_survives_as_plain_arrays():
    random = np.random.default_rng(0)
    data, model = random_data(random), ExplanationModel(random_weights(random), 0.3)
    assert (ExplanationModel.from_arrays(model.to_arrays()).predict(data).margins == model.predict(data).margins).all()
