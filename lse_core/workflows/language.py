"""The languages of a project's reviews, which decide how its aspects are named and which terms are shown."""

import numpy as np

from lse_core.lexicon.languages import Languages
from lse_core.project.project import Project

_PLACES, _AT_EACH, _LATEST = 25, 8, 20


def languages_of(project: Project) -> Languages:
    """From reviews at places spread evenly, and the latest, so that a small import in the other language counts."""
    numbers = project.reviews.numbers()
    near = [part[: 10 * _AT_EACH] for part in np.array_split(numbers, _PLACES)]  # the window waits for each block
    spread = np.concatenate([part[:: max(len(part) // _AT_EACH, 1)] for part in near])
    return Languages(project.reviews.texts(np.union1d(spread, numbers[-_LATEST:])))
