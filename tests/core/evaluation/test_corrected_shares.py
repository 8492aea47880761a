import numpy as np
import pytest

from lse_core.evaluation.accuracy_check import Accuracy
from lse_core.evaluation.corrected_shares import corrected_share


def population(share, recall, false_alarms, size=20_000):
    random = np.random.default_rng(0)
    true = random.random(size) < share
    return true, random.random(size) < np.where(true, recall, false_alarms)


def estimates(true, model, size, draws=200):
    random = np.random.default_rng(1)
    samples = (random.choice(len(true), size, replace=False) for _ in range(draws))
    return np.array([corrected_share(true[drawn], model[drawn], model.sum(), len(true)) for drawn in samples]).T


def test_the_estimate_is_the_power_tuned_one():
    true, model = population(0.2, 0.6, 0.05)
    hers, its = true[:150], model[:150]
    weight = np.cov(hers, its)[0, 1] / its.var(ddof=1)
    expected = hers.mean() + weight * (model.mean() - its.mean())
    assert corrected_share(hers, its, model.sum(), len(model)).share == pytest.approx(expected)


@pytest.mark.parametrize("size", [30, 150])
@pytest.mark.parametrize("rates", [(0.3, 0.6, 0.1), (0.01, 0.5, 0.005), (0.002, 0, 0), (0.2, 0.3, 0.3), (0.98, 1, 0.5)])
def test_intervals_cover_common_and_rare_shares_whatever_the_model(rates, size):
    true, model = population(*rates)
    _, low, high, *_ = estimates(true, model, size)
    assert ((low <= true.mean()) & (true.mean() <= high)).mean() >= 0.9


def test_a_good_model_narrows_the_interval_and_the_promised_reviews_halve_it():
    true, model = population(0.25, 0.75, 0.05)
    _, low, high, _, more = estimates(true, model, 150, 40)
    _, alone_low, alone_high, *_ = estimates(true, np.zeros_like(model), 150, 40)
    _, later_low, later_high, *_ = estimates(true, model, 150 + round(more.mean()), 40)
    assert (high - low).mean() < 0.8 * (alone_high - alone_low).mean()
    assert (later_high - later_low).mean() == pytest.approx((high - low).mean() / 2, rel=0.08)


def test_checking_every_review_leaves_no_doubt():
    true, model = population(0.2, 0.6, 0.05, 80)
    assert corrected_share(true, model, model.sum(), 80) == pytest.approx((true.mean(),) * 3 + (80, 0))


def test_sentences_that_are_wrong_together_count_as_one():
    right = np.repeat([True, False] * 10, 5)
    assert Accuracy.of(right, np.arange(100)).worth == pytest.approx(100)
    assert Accuracy.of(right, np.arange(100) // 5).worth == pytest.approx(20)
