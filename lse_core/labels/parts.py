"""Which of a review's joined columns each sentence comes from."""

import numpy as np

from lse_core.reviews.batch import Part, ReviewBatch, Role

_NO_PART = Part(0, 0, Role.PLAIN)


def parts_at(reviews: ReviewBatch, review: np.ndarray, start: np.ndarray) -> tuple[list[Part], np.ndarray]:
    """The parts, and (sentences,) the one in which each starts. The first is plain, and stands for none."""
    parts = [_NO_PART, *(part for own in reviews.parts for part in own)]
    if len(parts) == 1:
        return parts, np.zeros(len(start), np.intp)
    origins = np.repeat(np.arange(-1, len(reviews)) << 32, [1, *map(len, reviews.parts)])
    firsts, lasts = np.array([part[:2] for part in parts]).T + origins
    places = (review.astype(np.int64) << 32) + start
    found = np.searchsorted(firsts, places, side="right") - 1
    return parts, found * (places < lasts[found])
