import html
import re
from itertools import combinations

import numpy as np
import pytest

from lse_core.export.report_charts import chart_svg
from lse_core.insights.analysis import Choices, analyse
from lse_core.insights.fitting import LINE_HEIGHT, callout_places, fitted
from lse_core.insights.sections.outline import sections_of
from lse_core.project.filters import Filter
from tests.core.insights.planting import plant

PRODUCTS = [
    f"北风电器（Northwind）{size}匹 {grade}级能效 变频冷暖 自清洁 静音节能 壁挂式卧室空调挂机 全屋智能互联"
    " 以旧换新 标准安装"
    for size in (1, 2, 3)
    for grade in "一三"
]
ASPECTS = [f"customer service {word}" for word in "abcdefghijklmno"]


@pytest.mark.parametrize("seed", range(20))
def test_fitted_names_fit_and_differ(seed):
    random = np.random.default_rng(seed)
    names = ["x" * random.integers(30) + "".join(random.choice(list("ab "), 3)) + "y" * 20 for _ in range(30)]
    short = fitted([*names, "Spa"], 18, len)
    assert len(set(short)) == 31
    assert max(map(len, short)) <= 18
    assert short[-1] == "Spa"


def test_crowded_points_all_get_names_that_do_not_touch():
    points = [tuple(point) for point in np.random.default_rng(0).uniform((5, 150), (60, 220), (16, 2))]
    places = callout_places(points, [90] * 16, (340, 230))
    assert all(45 <= x <= 295 and 0 < y < 230 for x, y in places)
    assert all(abs(x - u) >= 90 or abs(y - v) >= LINE_HEIGHT - 1e-6 for (x, y), (u, v) in combinations(places, 2))


def test_fifteen_aspects_and_long_product_names_stay_legible(tmp_path):
    random = np.random.default_rng(0)
    sides = -(random.random((900, 15)) < 0.1).astype(int)
    ratings, columns = np.maximum(5 + sides.sum(axis=1), 1), {"product": PRODUCTS * 150}
    with plant(tmp_path / "p.lse", sides, ratings, columns=columns, names=ASPECTS) as project:
        sections = sections_of(analyse(project, Filter(), Choices()), ())

    def texts(chart, width):
        return [html.unescape(each) for each in re.findall(r">([^<]*)</text>", chart_svg(chart, width, 230, str))]

    assert set(ASPECTS) <= set(texts(sections["drivers"].charts[0], 396))
    table = texts(sections["groups"].charts[0], 820)
    assert len(set(table) & set(ASPECTS)) == 10
    assert len({each for each in table if each.startswith("北风电器")}) == len(PRODUCTS)
    assert not any(re.search(r" \(\d\)$", each) for each in table), "a row is told apart only by a number"
