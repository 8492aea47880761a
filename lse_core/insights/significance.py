"""Telling a difference from chance. It uses no scipy, as it runs in the window's process."""

import math

import numpy as np

FALSE_DISCOVERY_RATE = 0.01  # among groups, and among periods
FEW_REVIEWS = 20  # under a share or a mean
FEW_TO_LEAD = 5  # behind what is called the most common
FEW_MENTIONS = 10  # behind a share that is called high


def ratio(numerator: np.ndarray, denominator: np.ndarray) -> np.ndarray:
    """NaN where the denominator is 0."""
    return numerator / np.where(denominator == 0, np.nan, denominator)


def p_values(z: np.ndarray) -> np.ndarray:
    """Two-sided."""
    return np.vectorize(math.erfc, otypes=[float])(np.abs(z) / math.sqrt(2))


def drawn_z(gap: np.ndarray, drawn: np.ndarray, total: np.ndarray, spread: np.ndarray, third: np.ndarray) -> np.ndarray:
    """How unusual it is that the mean of `drawn` out of `total` values lies `gap` from the mean of all.

    `spread` and `third` are the values' second and third central moments. Rare complaints and low ratings make a long
    tail, where the plain z would raise false alarms, so Wilson and Hilferty's cube root shrinks it on that side.
    """
    share = ratio(drawn, total)
    z = ratio(gap, np.sqrt(ratio(spread * (total - drawn), drawn * (total - 1))))
    skew = np.sign(z) * ratio(third * (1 - 2 * share), spread**1.5 * np.sqrt(drawn * (1 - share)))
    skew = np.maximum(skew, 1e-6)
    return np.sign(z) * np.minimum(np.abs(z), 6 / skew * (np.cbrt(1 + skew * np.abs(z) / 2) - 1) + skew / 6)


def share_z(gap: np.ndarray, drawn: np.ndarray, total: np.ndarray, share: np.ndarray) -> np.ndarray:
    """`drawn_z` for values of 0 and 1 with the mean `share`, corrected for continuity."""
    gap = np.sign(gap) * np.maximum(np.abs(gap) - ratio(np.array(0.5), drawn), 0)
    return drawn_z(gap, drawn, total, share * (1 - share), share * (1 - share) * (1 - 2 * share))


def discoveries(z: np.ndarray, rate: float = FALSE_DISCOVERY_RATE) -> np.ndarray:
    """Which tests Benjamini and Hochberg's procedure accepts. NaN stands for a test that was not made."""
    tested = ~np.isnan(z)
    p = p_values(np.nan_to_num(z))
    ranked = np.sort(p[tested])
    passing = ranked[ranked <= rate * np.arange(1, len(ranked) + 1) / len(ranked)]
    return tested & (p <= passing.max(initial=-1))
