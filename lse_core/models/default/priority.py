"""What Check next brings first: the sentences that are likeliest to be wrong."""

import numpy as np

from lse_core.models.default.aspects import SHOWN
from lse_core.models.default.labelling import JointLabels
from lse_core.models.default.scores import LocalScores
from lse_core.models.default.tuning import Tuning


def _logistic(logits: np.ndarray) -> np.ndarray:
    return 0.5 + 0.5 * np.tanh(logits / 2)


def _side_doubt(local: LocalScores, labelled: JointLabels, tuning: Tuning) -> np.ndarray:
    """(sentences,) a side is doubtful near 0, and against its review's."""
    opposed = labelled.sentiment * labelled.side[local.features.corpus.review_of] < 0
    nearness = tuning.side_doubt_from - np.abs(labelled.score)
    return _logistic(tuning.side_doubt_slope * nearness + np.float32(tuning.opposed_doubt) * opposed)


def _aspect_doubt(local: LocalScores, tuning: Tuning) -> np.ndarray:
    """(sentences,) aspects are doubtful where one is barely shown, or where none is and one is barely missed."""
    weakest = np.minimum.reduce(list(np.where(local.aspect_scores >= SHOWN, local.aspect_scores, 1).T))
    margin = np.abs(np.minimum(local.top_aspect_score, weakest) - SHOWN)
    return _logistic(tuning.aspect_doubt_slope * (tuning.aspect_doubt_from - margin))


def check_priority(local: LocalScores, labelled: JointLabels, tuning: Tuning) -> np.ndarray:
    """(sentences,) 0 to 1: roughly the chance of a wrong side or aspect, and less where there is little to teach."""
    side, aspect = _side_doubt(local, labelled, tuning), _aspect_doubt(local, tuning)
    counted = np.where(local.top_aspect_score >= SHOWN, 1, tuning.aspectless_priority)
    wordy = np.sqrt(np.minimum(np.diff(local.features.corpus.first_token) / tuning.teaching_length, 1))
    return (1 - (1 - side) * (1 - aspect)) * counted * wordy * ~local.hers.settled
