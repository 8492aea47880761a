import random
from itertools import chain

import numpy as np
import pytest

from lse_core.discovery.themes.finding import discover
from lse_core.discovery.themes.matching import meeting
from lse_core.discovery.themes.rules import Theme
from lse_core.discovery.themes.sample import ThemeSample

PIECES = [
    "leak ",
    "not ",
    "lid ",
    "the ",
    "slow ",
    "log in ",
    "4k ",
    "😀",
    "'",
    "-",
    "/",
    "+",
    "漏水",
    "不",
    "黄",
    "壶盖",
    "，",
]


@pytest.mark.filterwarnings("error")
def test_whatever_is_found_in_odd_little_samples_is_sound():
    found = 0
    for seed in range(60):
        rng = random.Random(seed)
        pieces, count = rng.sample(PIECES, rng.randint(1, 9)), rng.choice([0, 1, 5, 40, 400])
        sentences = ["".join(rng.choices(pieces, k=rng.randrange(5))) for _ in range(count)]
        sides = np.array(rng.choices([-1, 1], [1, rng.choice([0, 0.1, 1])], k=count), np.int8)
        dates = np.datetime64("2026-01-05") + np.arange(count) // 8
        for theme in chain(*discover(ThemeSample(sentences, np.arange(count) // 2, sides, dates))):
            assert Theme.from_json(theme.to_json()) == theme
            assert np.count_nonzero(sides[meeting(theme.rule, sentences)] == theme.side) >= 3
            found += 1
    assert found
