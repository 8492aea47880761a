"""Learning from corrections: a logistic regression with the model's score as the offset.

A few hundred corrections would be lost among a hundred thousand weak labels, so they get a fit of their own. They are
no fair sample, as the analyst corrects what she searched for. So sentences that she did not touch anchor the fit at
the model's own scores, and only what sets the corrected sentences apart from them gains weight.
"""

import numpy as np
from scipy import sparse

from lse_core.models.default.tuning import Tuning

MOST_ANCHORS = 5000


def anchored_fit(
    design: sparse.csr_array,
    variances: np.ndarray,
    anchoring: np.ndarray | float,
    offsets: np.ndarray,
    targets: np.ndarray,
    importance: np.ndarray,
    tuning: Tuning,
) -> np.ndarray:
    """The rows of no importance are the anchors. Only features of the other rows get a weight."""
    from scipy.optimize import minimize  # slow to import, and only needed once there are corrections
    from scipy.special import expit

    weights, anchors = np.zeros(design.shape[1], np.float32), importance == 0
    used = np.unique(design[np.flatnonzero(importance)].indices)
    if not len(used):
        return weights
    scales = np.sqrt(variances[used])
    scaled = design[:, used] @ sparse.diags_array(scales)
    anchor_weights = np.minimum(anchoring * importance.sum() / max(anchors.sum(), 1), tuning.heaviest_anchor)
    targets, importance = np.where(anchors, expit(offsets), targets), np.where(anchors, anchor_weights, importance)

    def loss(point: np.ndarray) -> tuple[float, np.ndarray]:
        logits = offsets + scaled @ point
        total = importance @ (np.logaddexp(0, logits) - targets * logits) + point @ point / 2
        return total, scaled.T @ (importance * (expit(logits) - targets)) + point

    weights[used] = scales * minimize(loss, np.zeros(len(used)), jac=True, method="L-BFGS-B", tol=1e-5).x
    return weights


def taught_and_anchors(taught: np.ndarray, drawn: np.ndarray) -> np.ndarray:
    """The rows of a fit: every taught sentence, and then some of the others among those `drawn` at random."""
    anchors = np.flatnonzero(drawn & ~taught)
    return np.concatenate([np.flatnonzero(taught), anchors[:: -(-len(anchors) // MOST_ANCHORS) or 1]])
