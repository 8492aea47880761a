from datetime import date

import numpy as np
import pytest
from scipy import stats

import lse_core
from lse_app.cli.main import main
from lse_core import Filter, Pair, Rule, Sentiment, Theme
from lse_core.discovery.themes import keeping
from lse_core.insights.breakdown import Totals
from lse_core.insights.contrast import further_contrast
from tests.benchmarks.insights_calibration import drawn_reviews, findings_in_noise
from tests.core.insights import planting
from tests.tables import read_csv

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")
BAD_FOOD = Theme("Bad food", Sentiment.NEGATIVE, Rule.parse("food + terrible"))


@pytest.fixture(scope="module")
def eventful(tmp_path_factory):
    with planting.eventful(tmp_path_factory.mktemp("compare") / "p.lse", 3000) as project:
        project.curation.edit_themes(lambda kept: keeping.add(kept, BAD_FOOD))
        project.curation.set_views({"All": Filter(), "B03": Filter(columns=(("branch", frozenset({"B03"})),))})
        yield project


def test_the_command_writes_the_table(eventful, tmp_path, capsys):
    assert main(["compare", str(eventful.path), "branch", "B01", "B03", str(tmp_path / "c.csv")]) == 0
    assert "Complaints about “Food”: clearly higher in B" in capsys.readouterr().out
    rows = read_csv(tmp_path / "c.csv")
    assert list(rows[0])[:8] == ["name", "kind", "sentiment", "share_a", "share_b", "low", "high", "clear"]
    order = [(row["clear"], round(abs(float(row["share_b"]) - float(row["share_a"])), 4)) for row in rows]
    assert order == sorted(order, reverse=True)
    rows = {(row["name"], row["kind"], row["sentiment"]): row for row in rows}
    assert {name for name, kind, _ in rows if kind == "aspect"} == {*planting.NAMES, "other"}
    branches = np.array(eventful.reviews.cells(np.arange(3000), "branch"))
    complains = np.array(["food was terrible" in text for text in eventful.reviews.texts(np.arange(3000))])
    a, b = (complains[branches == branch].mean() for branch in ("B01", "B03"))
    for key in (("Food", "aspect", "negative"), ("Bad food", "theme", "negative")):
        assert (float(rows[key]["share_a"]), float(rows[key]["share_b"])) == pytest.approx((a, b), abs=1e-6)
        assert 0 < float(rows[key]["low"]) < b - a < float(rows[key]["high"])
        assert rows[key]["clear"] == "1"
    assert rows["Room", "aspect", "negative"]["clear"] == "0"


def test_dates_and_views_are_compared(eventful):
    dated = lse_core.compare(eventful.path, Pair.around(date(2025, 12, 1)))
    assert next(each.name for each in dated.differences if each.kind == "aspect") == "Service"
    ratings = eventful.reviews.ratings()
    after, before = (ratings[cohort.inside & ~np.isnan(ratings)] for cohort in (dated.b, dated.a))
    welch = stats.ttest_ind(after, before, equal_var=False).confidence_interval()
    assert (dated.rating.low, dated.rating.high) == pytest.approx(tuple(welch), abs=0.002)
    assert dated.rating.clear
    viewed = lse_core.compare(eventful.path, Pair.of_views("All", "B03"))
    assert viewed.shared == viewed.b.inside.sum() > 0
    assert any(each.clear and each.name == "Food" for each in viewed.differences)


def test_two_imports_are_compared(tmp_path, capsys):
    with planting.plant(tmp_path / "p.lse", np.ones((60, 4), int)) as project:
        texts = [f"The food was terrible. Visit {number}." for number in range(40)]
        planting.add_reviews(project, texts)
    assert main(["compare", str(project.path), "--imports", "1", "2", str(tmp_path / "c.csv")]) == 0
    assert "B is “planted.csv (2)”: 40 reviews" in capsys.readouterr().out
    [food] = [row for row in read_csv(tmp_path / "c.csv") if (row["name"], row["sentiment"]) == ("Food", "negative")]
    assert [food[name] for name in ("share_a", "share_b", "with_text_a", "with_text_b")] == ["0", "1", "60", "40"]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["shop", "B01", "B03", "c.csv"], "no column shop"),
        (["branch", "B01", "b3", "c.csv"], "no value “b3”"),
        (["branch", "B01", "B01", "c.csv"], "the same reviews"),
        (["branch", "B01", "c.csv"], "COLUMN A B"),
        (["branch", "B01", "B03", "c.csv", "--where", "branch=B01"], "“B03” has no labelled reviews"),
        (["branch", "B01", "B03", "c.txt"], ".csv"),
        (["--date", "0001-01-01", "c.csv"], "no labelled reviews"),
        (["--imports", "1", "2", "c.csv"], "no import 2"),
        (["--views", "All", "High", "c.csv"], "no saved view High"),
    ],
)
def test_a_mistake_is_explained_and_writes_nothing(eventful, tmp_path, monkeypatch, capsys, arguments, complaint):
    monkeypatch.chdir(tmp_path)
    assert main(["compare", str(eventful.path), *arguments]) == 2
    assert complaint in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_the_intervals_cover_the_true_difference():
    sizes = np.repeat([[150], [900]], 4000, axis=1)
    contrast = further_contrast(Totals(sizes, np.random.default_rng(0).binomial(sizes, [[0.04], [0.07]])))
    assert 0.935 < np.mean((contrast.low < 0.03) & (contrast.high > 0.03)) < 0.97


def test_noise_gives_no_finding(tmp_path):
    assert not findings_in_noise(tmp_path / "noise.lse", seed=0, aspect_count=6)


def test_a_rise_from_4_to_7_percent_is_clear_among_15_aspects(tmp_path):
    sides, ratings = drawn_reviews(np.random.default_rng(0), 4000, 15)
    sides[:, 0] = 0
    sides[:80, 0] = sides[-140:, 0] = -1
    names, branches = [f"aspect{letter}" for letter in "abcdefghijklmno"], np.arange(4000) // 2000
    with planting.plant(tmp_path / "p.lse", sides, ratings, branches=branches, names=names) as project:
        differences = lse_core.compare(project.path, Pair.of_values("branch", "B00", "B01")).differences
    assert [each.values for each in differences if each.clear and each.kind == "aspect"] == [(0.04, 0.07)]
