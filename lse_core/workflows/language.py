"""The language of most of a project's reviews, in which its aspects are named."""

import numpy as np

from lse_core.project.project import Project
from lse_core.support.han import HAN

_SAMPLE_SIZE = 200


def language_of(project: Project) -> str:
    count = len(project.reviews)
    texts = project.reviews.texts(np.arange(0, count, max(count // _SAMPLE_SIZE, 1)))
    return "zh" if 2 * sum(bool(HAN.search(text)) for text in texts) > sum(map(bool, texts)) else "en"
