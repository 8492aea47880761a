"""95% intervals, without scipy, as they are worked out in the window's process."""

import numpy as np

Z_95 = 1.959964


def t_95(degrees: np.ndarray) -> np.ndarray:
    """Student's two-sided 95% point by its Cornish-Fisher series, within 1% from 3 degrees of freedom."""
    degrees = np.maximum(degrees, 1).astype(float)
    return Z_95 + 2.37227 / degrees + 2.82250 / degrees**2 + 2.55585 / degrees**3


def wilson(shares: np.ndarray, sizes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The 95% interval of each share, which stays sound for few cases and near 0 or 1. NaN for a size of 0."""
    pull = Z_95**2 / np.where(sizes == 0, np.nan, sizes)
    centre, reach = shares + pull / 2, np.sqrt(pull * shares * (1 - shares) + pull**2 / 4)
    return (centre - reach) / (1 + pull), (centre + reach) / (1 + pull)
