from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from scipy import sparse

from lse_core.models.chain.inputs import ChainInput, KnownLabels
from lse_core.models.chain.model import ChainModel
from lse_core.models.chain.structure import Structure
from tests.core.models.chain.exhaustive import Joint, random_case

SEEDS = range(60)


def joint_of(review, labels):
    return Joint(review, tuple(labels.paragraphs), tuple(labels.sentences))


def random_reviews(sizes):
    random = np.random.default_rng(0)
    structure = Structure(2, 3)
    model = ChainModel(structure, random.normal(size=(4, structure.width)).astype(np.float32))
    predicates = sparse.csr_array(random.normal(size=(sum(sizes), 4)))
    return model, ChainInput(predicates, np.cumsum([0, *sizes]))


@pytest.mark.parametrize("completing", [False, True])
@pytest.mark.parametrize("seed", SEEDS)
def test_prediction_and_max_marginals_equal_exhaustive_search(seed, completing):
    case = random_case(seed)
    scores = {joint: case.score(joint) for joint in case.labellings() if not (completing and case.loss(joint))}
    best = max(scores, key=scores.get)
    decoded = case.model.decode(case.review, case.known if completing else None)

    # Not the labels themselves: a paragraph without predicates scores the same under every label.
    assert scores[joint_of(decoded.reviews[0], decoded)] == pytest.approx(scores[best], abs=1e-5)
    for (i, label), marginal in np.ndenumerate(decoded.max_marginals):
        top = max((score for joint, score in scores.items() if joint.sentences[i] == label), default=-np.inf)
        assert marginal == pytest.approx(top - scores[best], abs=1e-4)


@pytest.mark.parametrize("seed", SEEDS)
def test_k_best_equals_exhaustive_search_and_scores_are_weights_times_features(seed):
    case = random_case(seed)
    scores = {joint: case.score(joint) for joint in case.labellings()}
    for k in (1, 7, len(scores) + 3):
        found = case.model.k_best(case.review, 0, k)
        joints = [joint_of(labelling.review, labelling) for labelling in found]
        expected = pytest.approx(sorted(scores.values(), reverse=True)[:k], abs=1e-4)
        assert [labelling.score for labelling in found] == expected
        assert [scores[joint] for joint in joints] == expected
        assert len(set(joints)) == len(joints)


@pytest.mark.parametrize("seed", range(20))
def test_columns_are_the_predicates_conjoined_with_each_backoff(seed):
    case = random_case(seed, shortest=3)
    labellings = case.labellings()
    for first, second in np.random.default_rng(seed).integers(len(labellings), size=(10, 2)):
        one, other = (case.named_features(labellings[j]) for j in (first, second))
        product = np.vdot(case.features(labellings[first]), case.features(labellings[second]))
        assert product == pytest.approx(sum(value * other[name] for name, value in one.items()))


def test_a_batch_decodes_as_its_reviews_do_alone():
    model, reviews = random_reviews([0, 3, 1, 0, 0, 5, 0])
    together = model.decode(reviews)
    for review, (first, last) in enumerate(pairwise(reviews.offsets)):
        alone = model.decode(ChainInput(reviews.predicates[first:last], np.array([0, last - first])))
        assert alone.reviews[0] == together.reviews[review]
        np.testing.assert_array_equal(alone.max_marginals, together.max_marginals[first:last])


def test_no_reviews_decode_to_nothing():
    model, reviews = random_reviews([])
    assert model.decode(reviews).max_marginals.shape == (0, 3)


def test_a_very_long_review_keeps_its_precision_and_its_cliques_add_up():
    model, reviews = random_reviews([2, 50_000])
    decoded, (best,) = model.decode(reviews), model.k_best(reviews, 1, 1)
    np.testing.assert_array_equal(decoded.sentences[2:], best.sentences)
    np.testing.assert_allclose(decoded.max_marginals.max(axis=1), 0, atol=1e-6)
    cliques = model.clique_scores(reviews, 1)
    path = cliques[np.arange(50_000), best.review, np.roll(best.sentences, 1), best.sentences]
    assert path.sum() == pytest.approx(best.score)


def test_a_model_comes_back_from_plain_arrays(tmp_path):
    case = random_case(1)
    np.savez(tmp_path / "chain.npz", **case.model.to_arrays())
    with np.load(tmp_path / "chain.npz") as arrays:
        loaded = ChainModel.from_arrays(arrays)
    assert loaded.structure == case.model.structure
    np.testing.assert_array_equal(loaded.weights, case.model.weights)


@pytest.mark.parametrize(
    ("change", "known", "complaint"),
    [
        ({"offsets": np.array([0, 4])}, None, "offsets"),
        ({"predicates": sparse.csr_array((3, 5))}, None, "weights of shape"),
        ({"sentence_scores": np.zeros((3, 2))}, None, "shape"),
        ({"review_scores": np.array([[0, np.nan]])}, None, "finite"),
        ({"allowed": np.array([[False, False]])}, None, "no label"),
        ({"allowed": np.array([[True, False]])}, KnownLabels(reviews=np.array([1])), "no label"),
        ({}, KnownLabels(sentences=np.array([0, 3, 0])), "from 0 to 2"),
        ({}, KnownLabels(paragraphs=np.array([0, 0])), "shape"),
    ],
)
def test_arrays_that_do_not_fit_are_refused(change, known, complaint):
    model, reviews = random_reviews([3])
    with pytest.raises(ValueError, match=complaint):
        model.decode(replace(reviews, **change), known)
