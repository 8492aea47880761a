import numpy as np
from scipy import stats

from lse_core.discovery.themes.rising import Timeline, surprise

MONDAY = np.datetime64("2026-01-05")


def test_surprise_is_that_of_fishers_test_and_never_more():
    random = np.random.default_rng(0)
    size, other_size = random.integers(1, 400, (2, 500))
    hits, other_hits = random.binomial(size, 0.12), random.binomial(other_size, 0.04)
    exact = -stats.hypergeom.logsf(hits - 1, size + other_size, hits + other_hits, size)
    found = surprise(hits, size, other_hits, other_size)
    assert (found <= exact + 1e-6).all()
    np.testing.assert_allclose(found[exact > 4], exact[exact > 4], atol=0.1)


def test_the_stretch_is_that_of_the_burst():
    timeline = Timeline.of(np.repeat(MONDAY + np.arange(70), 50))
    counts = np.array([[2, 1, 3, 2, 30, 25, 2, 1, 2, 3], [0] * 9 + [12], [40, 30, 20] + [5] * 7, [5] * 10])
    first, last, surprises = timeline.steepest(counts)
    assert (first[:2].tolist(), last[:2].tolist()) == ([4, 9], [6, 10])
    assert (surprises >= timeline.threshold(300)).tolist() == [True, True, False, False]


def test_a_burst_of_last_year_is_not_rising():
    timeline = Timeline.of(np.repeat(MONDAY + np.arange(350), 20))
    assert timeline.steepest(np.array([[1] * 10 + [60] + [1] * 39])).surprise[0] < timeline.threshold(1)


def test_picking_the_best_of_many_raises_no_false_alarms():
    random = np.random.default_rng(0)
    timeline = Timeline.of(MONDAY + random.integers(140, size=6000))
    rates = random.uniform(0.001, 0.05, (300, 1))
    best = np.array([timeline.steepest(random.binomial(timeline.totals, rates)).surprise.max() for _ in range(100)])
    assert np.mean(best >= -np.log(0.01)) > 0.9  # as a test that forgot the picking would
    assert np.mean(best >= timeline.threshold(300)) <= 0.01


def test_there_is_no_timeline_without_weeks_to_compare():
    assert Timeline.of(np.full(500, "NaT", "datetime64[D]")) is None
    assert Timeline.of(np.append(np.full(500, MONDAY), MONDAY + 400)) is None
    assert Timeline.of(MONDAY + np.arange(60)) is None
