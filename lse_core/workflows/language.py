"""The languages of a project's reviews, which decide how its aspects are named and which terms are shown."""

import numpy as np

from lse_core.lexicon.languages import Languages
from lse_core.project.project import Project

_SPREAD, _LATEST = 200, 20


def languages_of(project: Project) -> Languages:
    """From reviews spread evenly, and the latest, so that a small import in the other language counts."""
    numbers = project.reviews.numbers()
    return Languages(project.reviews.texts(np.union1d(numbers[:: max(len(numbers) // _SPREAD, 1)], numbers[-_LATEST:])))
