import numpy as np
import pytest
from scipy import stats

from lse_core.evaluation.intervals import t_95, wilson
from lse_core.insights.breakdown import break_down
from lse_core.insights.drivers import regress
from lse_core.insights.periods import Grain, calendar_of
from lse_core.insights.scope import Scope
from lse_core.insights.significance import FALSE_DISCOVERY_RATE, discoveries, p_values, share_z
from lse_core.project.filters import Filter
from tests.core.insights.planting import LEXICON, STARS_LOST, draw, sides_and_ratings


def masks_of(complains):
    return (complains @ (1 << np.arange(complains.shape[1]))).astype(np.uint64)


def test_intervals_cover_the_planted_drivers_95_times_in_100():
    covered = []
    for seed in range(200):
        random, _, _, chances = draw(seed, 400)
        sides, ratings = sides_and_ratings(random, chances)
        drivers = regress(masks_of(sides < 0), ratings, 4)
        covered.append((drivers.low <= STARS_LOST) & (drivers.high >= STARS_LOST))
    assert 0.93 < np.mean(covered) < 0.985


def test_the_regression_is_plain_least_squares():
    random, _, _, chances = draw(0, 500)
    sides, ratings = sides_and_ratings(random, chances)
    weights = np.linalg.lstsq(np.column_stack([np.ones(500), sides < 0]), ratings)[0]
    assert regress(masks_of(sides < 0), ratings, 4).stars_lost == pytest.approx(-weights[1:])


def test_aspects_that_cannot_be_judged_get_no_figure():
    random = np.random.default_rng(0)
    twin, alone = random.random((2, 300)) < 0.3
    complains = np.column_stack([twin, twin, np.arange(300) < 2, np.ones(300, bool), alone])
    drivers = regress(masks_of(complains), 4.5 - twin - alone + random.normal(0, 0.1, 300), 5)
    assert np.isnan(drivers.stars_lost[:4]).all()
    assert drivers.stars_lost[4] == pytest.approx(1, abs=0.05)


def test_the_formulas_agree_with_scipy():
    degrees = np.array([4, 10, 1000])
    assert t_95(degrees) == pytest.approx(stats.t.ppf(0.975, degrees), rel=0.005)
    interval = stats.binomtest(3, 40).proportion_ci(method="wilson")
    assert wilson(np.array(3 / 40), np.array(40)) == pytest.approx(interval)
    z = np.random.default_rng(0).normal(np.arange(200) % 2 * 3)
    adjusted = stats.false_discovery_control(2 * stats.norm.sf(np.abs(z)))
    assert (discoveries(np.append(z, np.nan))[:-1] == (adjusted <= FALSE_DISCOVERY_RATE)).all()


@pytest.mark.parametrize(("drawn", "complaints", "found"), [(20, 40, 4), (50, 400, 15), (500, 100, 24), (200, 800, 15)])
def test_a_share_is_never_much_surer_than_the_exact_test(drawn, complaints, found):
    share, exact = complaints / 4000, stats.hypergeom(4000, complaints, drawn)
    z = share_z(*map(np.array, (found / drawn - share, drawn, 4000, share)))
    assert 0.8 < p_values(z) / (2 * min(exact.sf(found - 1), exact.cdf(found))) < 30


def test_forty_equal_branches_rarely_raise_an_alarm():
    alarms = 0
    for seed in range(100):
        random, branches, days, chances = draw(seed, 2000, 40)
        masks = masks_of(random.random(chances.shape) < chances / 3)
        ratings = random.choice([1.0, 4, 5], 2000, p=[0.05, 0.15, 0.8])
        arrays = np.arange(2000), ratings, days, np.zeros(2000), np.ones(2000, bool), np.zeros(2000, np.uint8)
        scope = Scope(Filter(), LEXICON.aspects, 0, 0, *arrays, *[masks] * 3)
        alarms += break_down(scope, branches, 40).flagged.any()
    assert alarms <= 5


@pytest.mark.parametrize(
    ("grain", "names", "codes"),
    [
        (Grain.WEEK, ["Week of 1969-12-29", "Week of 2025-03-24", "Week of 2025-03-31"], [1, 2, 2, -1, 0]),
        (Grain.MONTH, ["Dec 1969", "Mar 2025", "Apr 2025"], [1, 1, 2, -1, 0]),
        (Grain.QUARTER, ["Q4 1969", "Q1 2025", "Q2 2025"], [1, 1, 2, -1, 0]),
    ],
)
def test_periods(grain, names, codes):
    calendar = calendar_of(np.array(["2025-03-30", "2025-03-31", "2025-04-01", "NaT", "1969-12-31"], "M8[D]"), grain)
    assert [str(period.name) for period in calendar.periods] == names
    assert calendar.codes.tolist() == codes


@pytest.mark.parametrize(("sizes", "latest"), [([50, 50, 50, 3], [1, 2]), ([50, 50, 15, 15], [2, 3]), ([2, 2], [0, 1])])
def test_the_latest_periods_leave_out_only_a_straggling_end(sizes, latest):
    months = np.repeat(np.arange(len(sizes)), sizes).astype("M8[M]")
    assert calendar_of(months.astype("M8[D]"), Grain.MONTH).latest(2) == latest
