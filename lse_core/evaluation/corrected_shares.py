"""A share from the model's labels, corrected by a random sample of reviews that the analyst labelled blind.

This is power-tuned prediction-powered inference (Angelopoulos et al. 2023). With the model's flags f, hers y, and the
model's share F, it estimates `mean(y) + λ (F - mean(f))`. For flags, the best λ is cov(y, f) / var(f), which gives

    F * P(y | f) + (1 - F) * P(y | not f).

The paper's normal interval is far too short for a rare aspect. So each of the two rates gets its Wilson interval, and
their reaches are added in squares (Zou and Donner 2008).
"""

from typing import NamedTuple

import numpy as np

from lse_core.evaluation.intervals import wilson

# Wilson's lower end is too high for 1 to 3 cases. These are Poisson's 5% points (Brown, Cai and DasGupta 2001).
_FEW_CASES = {1: 0.0513, 2: 0.3554, 3: 0.8177}
_SIZES_TRIED = 400


class CorrectedShare(NamedTuple):
    share: float
    low: float  # of the 95% interval
    high: float
    checked: int  # the reviews in the sample
    more_to_halve: int  # about how many more would halve the interval


def corrected_share(hers: np.ndarray, models: np.ndarray, flagged: int, reviews: int) -> CorrectedShare:
    """`hers` and `models` are (sample,) bool. The model flags `flagged` of all `reviews`, the sample among them."""
    sizes = np.array([[flagged], [reviews - flagged]], float)
    drawn = np.array([[models.sum()], [(~models).sum()]], float)
    found = np.array([[(hers & models).sum()], [(hers & ~models).sum()]], float)
    rates = np.where(drawn > 0, found / np.maximum(drawn, 1), [[1], [0]])  # where none was drawn, the model stands
    share, low, high = (float(each[0]) for each in _estimate(sizes, drawn, rates))

    larger = np.geomspace(len(hers), reviews, _SIZES_TRIED)
    _, lows, highs = _estimate(
        sizes, drawn + (sizes - drawn) * (larger - len(hers)) / max(reviews - len(hers), 1), rates
    )
    enough = np.append(larger[highs - lows <= (high - low) / 2], reviews)[0]
    return CorrectedShare(share, low, high, len(hers), round(enough) - len(hers))


def _estimate(sizes: np.ndarray, drawn: np.ndarray, rates: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The share and its interval, for each column of `drawn`. Row 0 is the flagged reviews, and row 1 the others."""
    unseen = np.maximum(sizes - drawn, 0)
    worth = np.maximum(drawn, 1e-9) * np.maximum(sizes, 1) / np.maximum(unseen, 1e-9)  # drawn without replacement
    low, high = wilson(rates, worth)
    for cases, least in _FEW_CASES.items():
        low = np.where(np.isclose(rates * drawn, cases), np.minimum(low, least / worth), low)
        high = np.where(np.isclose((1 - rates) * drawn, cases), np.maximum(high, 1 - least / worth), high)
    weights = sizes / sizes.sum()
    share = np.broadcast_to((weights * rates).sum(axis=0), drawn.shape[1])
    below, above = (np.hypot(*(weights * (end - rates) * (unseen > 0))) for end in (low, high))
    return share, np.maximum(share - below, 0), np.minimum(share + above, 1)
