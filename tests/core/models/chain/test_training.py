from dataclasses import replace

import numpy as np
import pytest
from scipy import optimize, sparse

from lse_core.models.chain import training
from lse_core.models.chain.inputs import LATENT, ChainInput, KnownLabels
from lse_core.models.chain.structure import Structure
from lse_core.models.chain.training import Mira, train_chain
from lse_core.support.progress import Cancelled, Progress
from tests.core.models.chain.exhaustive import random_case


def train(case, mira):
    return train_chain(case.model.structure, case.review, case.known, mira, start=case.model.weights).weights


def general_solver_update(case, k_each, cost):
    """The primal programme over the weights and the slack, with target and rivals from exhaustive search."""
    ranked = sorted(case.labellings(), key=case.score, reverse=True)
    target = next(joint for joint in ranked if case.loss(joint) == 0)
    labels = range(case.model.structure.review_labels)
    rivals = [rival for label in labels for rival in [joint for joint in ranked if joint.review == label][:k_each]]
    differences = np.array([(case.features(target) - case.features(rival)).ravel() for rival in rivals])
    shortfalls = [case.loss(rival) - case.score(target) + case.score(rival) for rival in rivals]
    # The answer lies in the span of the differences, so an orthonormal basis of it loses nothing.
    basis = np.linalg.svd(differences, full_matrices=False)[2]
    size = len(basis)
    solved = optimize.minimize(
        lambda x: x[:-1] @ x[:-1] / 2 + cost * x[-1],
        np.append(np.zeros(size), max(0, *shortfalls)),
        jac=lambda x: np.append(x[:-1], cost),
        method="SLSQP",
        bounds=[(None, None)] * size + [(0, None)],
        constraints=optimize.LinearConstraint(np.c_[differences @ basis.T, np.ones(len(rivals))], shortfalls),
        options={"ftol": 1e-10, "maxiter": 500},
    )
    return (solved.x[:-1] @ basis).reshape(case.model.weights.shape)


def cases_without_ties():
    """A sentence without predicates ties its paragraph's labels, and then the k best are not unique."""
    cases = (random_case(seed, shortest=1) for seed in range(80))
    return [case for case in cases if np.diff(case.review.predicates.indptr).all()]


@pytest.mark.parametrize("cost", [0.05, 20.0])
def test_each_update_matches_a_general_solver(cost):
    moved = 0
    for case in cases_without_ties():
        expected = general_solver_update(case, 3, cost)
        weights = train(case, Mira(k=3 * case.model.structure.review_labels, epochs=1, cost=cost))
        np.testing.assert_allclose(weights - case.model.weights, expected, atol=2e-4)
        moved += np.abs(expected).max() > 0.01
    assert moved > 50


@pytest.mark.parametrize("seed", range(6))
def test_the_weights_are_the_mean_over_all_steps(seed):
    case = stepped = random_case(seed, shortest=3)
    steps = []
    for _ in range(4):
        steps.append(train(stepped, Mira(epochs=1, cost=0.02)))
        stepped = replace(stepped, model=replace(stepped.model, weights=steps[-1]))
    np.testing.assert_allclose(train(case, Mira(epochs=4, cost=0.02)), np.mean(steps, axis=0), atol=1e-5)


def ambiguous_reviews(seed, sizes):
    """Predicates 0 and 1 give a sentence's side. Predicate 2, "it is hard", takes the side of the review."""
    random = np.random.default_rng(seed)
    offsets, review_labels = np.cumsum([0, *sizes]), random.integers(2, size=len(sizes))
    sentence_labels = np.repeat(review_labels, sizes)
    ambiguous = random.random(offsets[-1]) < 0.5
    ambiguous[offsets[offsets < offsets[-1]]] = False
    predicates = sparse.csr_array(np.eye(3)[np.where(ambiguous, 2, sentence_labels)])
    return ChainInput(predicates, offsets), KnownLabels(review_labels, sentence_labels)


def test_context_is_learned_from_partly_labelled_reviews():
    reviews, gold = ambiguous_reviews(0, [5] * 60)
    sentences = np.where(np.arange(300) < 50, gold.sentences, LATENT)
    review_labels = np.where(np.arange(60) < 5, LATENT, gold.reviews)
    model = train_chain(Structure(2, 2), reviews, KnownLabels(review_labels, sentences))
    reviews, gold = ambiguous_reviews(1, [5] * 40)
    decoded = model.decode(reviews)
    np.testing.assert_array_equal(decoded.reviews, gold.reviews)
    np.testing.assert_array_equal(decoded.sentences, gold.sentences)


def test_empty_and_very_long_reviews_train():
    reviews, gold = ambiguous_reviews(0, [0, 50_000, *[4] * 20, 0])
    model = train_chain(Structure(2, 2), reviews, gold)
    np.testing.assert_array_equal(model.decode(reviews).sentences, gold.sentences)


@pytest.mark.parametrize("sizes", [[], [0, 0], [3, 2]])
def test_nothing_known_teaches_nothing(sizes):
    reviews = ChainInput(sparse.csr_array(np.ones((sum(sizes), 2))), np.cumsum([0, *sizes]))
    assert not train_chain(Structure(2, 2), reviews, KnownLabels()).weights.any()


def test_the_seed_decides_the_weights_and_the_size_of_kernel_calls_does_not(monkeypatch):
    def weights(seed):
        return train_chain(Structure(2, 2), *ambiguous_reviews(0, [5] * 30), Mira(seed=seed)).weights

    first = weights(0)
    monkeypatch.setattr(training, "WORK_PER_CALL", 25)
    np.testing.assert_array_equal(weights(0), first)
    assert not np.array_equal(weights(1), first)


def test_the_loss_curve_falls():
    points = []

    class Curve(Progress):
        def point(self, curve, x, y):
            points.append((x, y))

    train_chain(Structure(2, 2), *ambiguous_reviews(0, [5] * 30), progress=Curve())
    epochs, losses = zip(*points, strict=True)
    assert epochs == (1, 2, 3, 4, 5)
    assert losses[-1] < losses[0]


def test_training_can_be_cancelled_within_an_epoch():
    class Cancel(Progress):
        def advance(self, steps=1):
            raise Cancelled(steps)

    with pytest.raises(Cancelled) as cancelled:
        train_chain(Structure(2, 2), *ambiguous_reviews(0, [5] * 20_000), progress=Cancel())
    assert cancelled.value.args[0] < 10_000
