import math
import random
from collections import Counter

import pytest

from lse_core.reviews.ratings import parse_rating, possible_scales, stars_by_cell


def stars(cells, name="rating"):
    (scale,) = possible_scales(Counter(cells), name)
    by_cell = stars_by_cell(set(cells), scale)
    return [None if math.isnan(by_cell[cell]) else by_cell[cell] for cell in cells]


FORMS = {
    4: [
        "4",
        " 4.0 ",
        "４",
        "4E+00",
        "8/10",
        "80%",
        "★★★★☆",
        "⭐️⭐️⭐️⭐️",
        "star40",
        "allstar40",
        "四星",
        "FOUR",
        "4 stars",
    ],
    4.5: [
        "4.5",
        "4,5",
        "4.5分",
        "sml-str45",
        "sml-rank-stars sml-str45",
        "★★★★½",
        "a-star-4-5",
        "4.5分(满分5分)",
        "四星半",
    ],
    5: [
        "5.0 out of 5 stars",
        "star5",
        "好评",
        "好評",
        "Positive",
        "ui_bubble_rating bubble_50",
        "5 - Excellent",
        "10 / 10",
    ],
    3: ["中评", "neutral", "Rated 3 out of 5", "3 of 5 bubbles", "3颗星"],
    1: ["很差", "差评", "negative", "1/10", "Not Recommended", "star10"],
}


@pytest.mark.parametrize(("cell", "expected"), [(cell, value) for value, cells in FORMS.items() for cell in cells])
def test_forms(cell, expected):
    assert stars([cell]) == [expected]


@pytest.mark.parametrize("cell", ["", "3 nights", "4/7", "2026-09-03", "star", "good food", "nan", "1e999", "4.5.1"])
def test_what_is_no_rating(cell):
    assert parse_rating(cell) is None


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ("1 5 5", [1, 5, 5]),
        ("1 2", [1, 2]),
        ("0 1 1", [1, 5, 5]),
        ("-1 0 1", [1, 3, 5]),
        ("0.2 0.9 1 0", [1, 4.5, 5, 1]),
        ("10 8 1 0", [5, 4, 1, 1]),
        ("50 45 10", [5, 4.5, 1]),
        ("100 85 40", [5, 4.25, 2]),
        ("5 4 0 -1", [5, 4, None, None]),
        ("5 4 3 5 99", [5, 4, 3, 5, None]),
        ("非常好 很好 好 一般 很差", [5, 4, 3, 2, 1]),
        ("很好 好 一般 差 很差", [5, 4, 3, 2, 1]),
        ("力荐 推荐 还行 较差 很差", [5, 4, 3, 2, 1]),
        ("好 一般 差", [4, 3, 2]),
    ],
)
def test_the_scale_comes_from_the_whole_column(cells, expected):
    assert stars(cells.split()) == expected


@pytest.mark.parametrize(
    ("cells", "name"),
    [
        ("1 1", "rating"),
        ("0 1 3 4", "rating"),
        ("5 4 3 5 4 5 9", "rating"),
        ("7 6 2", "rating"),
        ("33 47 21", "score"),
        ("0 1 2", "label"),
        ("1 2", "polarity"),
    ],
)
def test_an_unclear_scale_is_not_guessed(cells, name):
    assert len(possible_scales(Counter(cells.split()), name)) > 1


@pytest.mark.parametrize("name", ["Score (1-10)", "rating out of 10", "评分（满分10）", "评分(10分制)"])
def test_a_name_can_state_the_scale(name):
    assert stars(["4", "5"], name) == [2, 2.5]


@pytest.mark.parametrize("seed", range(5))
def test_written_ratings_come_back(seed):
    rng = random.Random(seed)
    for _ in range(100):
        scale = rng.choice([5, 10, 50, 100])
        halves = [10, 9, *rng.choices(range(2, 11), k=6)]
        form = rng.choice(["{}", "{}分", " {} ", "{}/{scale}", "{} out of {scale}"])
        point = rng.choice(".,")
        cells = [form.format(f"{half * scale / 10:g}".replace(".", point), scale=scale) for half in halves]
        assert stars(cells) == [half / 2 for half in halves], cells


@pytest.mark.parametrize("seed", range(5))
def test_any_cells_give_one_to_five_stars_or_none(seed):
    rng = random.Random(seed)
    pieces = [*"0123456789.,/-%★☆½分 ²٣", "star", "out of", "e+", "好评"]
    rated = 0
    for _ in range(600):
        cells = ["".join(rng.choices(pieces, k=rng.randint(0, 4))) for _ in range(3)]
        for scale in possible_scales(Counter(cells), "rating"):
            values = [value for value in stars_by_cell(cells, scale).values() if not math.isnan(value)]
            assert all(1 <= value <= 5 for value in values), cells
            rated += len(values)
    assert rated > 100
