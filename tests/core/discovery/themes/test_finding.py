import random
from itertools import chain

import numpy as np
import pytest

from lse_core.discovery.themes.finding import _statements, discover
from lse_core.discovery.themes.matching import meeting
from lse_core.discovery.themes.naming import Namer
from lse_core.discovery.themes.rules import Theme
from lse_core.discovery.themes.sample import ThemeSample
from lse_core.discovery.themes.vocabulary import read_vocabulary
from lse_core.labels.annotations import Sentiment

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


def test_a_name_that_few_sentences_bear_out_is_given_as_an_example():
    rng = random.Random(0)
    troubles = ["rattles", "is rusty", "wobbles", "is scratched", "is bent", "sticks", "is cracked", "drips"]
    complaints = [f"The spout {rng.choice(troubles)}." for _ in range(80)] + ["The lid leaks."] * 60
    others = [f"It is {rng.choice(['slow', 'heavy', 'noisy', 'ugly'])}." for _ in range(400)]
    sentences = complaints + others + ["It boils quickly."] * 500
    sides = np.repeat(np.int8([-1, 1]), [540, 500])
    sample = ThemeSample(sentences, np.arange(1040), sides, np.full(1040, "NaT", "datetime64[D]"))
    statements = _statements(sample, read_vocabulary(sentences), Sentiment.NEGATIVE)
    namer, words = Namer(statements, sentences, -1), statements.side.words

    def named(word):
        single = (statements.first == statements.second) & [words[at].text == word for at in statements.first]
        theme = np.flatnonzero(single).tolist()
        rows = statements.all_sentences(theme, {})
        return namer.honest(next(name for name in namer.names(theme, rows) if " " in name.text), theme, rows).text

    assert named("spout").startswith("Spout, e.g. “Spout ")
    assert named("lid") == "Lid leaks"
