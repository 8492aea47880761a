"""The reviews that themes are found in."""

from typing import NamedTuple

import numpy as np


class ThemeSample(NamedTuple):
    sentences: list[str]  # those on a side, in order
    reviews: np.ndarray  # (sentences,) positions in `dates`
    sides: np.ndarray  # (sentences,) Sentiment
    dates: np.ndarray  # (reviews,)
