"""Learning from corrections: logistic regression with the model's score as the offset.

A few hundred corrections would be lost among a hundred thousand weak labels, so they get a fit of their own. An analyst
who only corrects mistakes gives no fair sample: forty times "not service" does not say that nothing is service. So
sentences that she did not touch stand in for the confirmations that she did not give. They anchor the fit at the
model's own scores, and only what sets the corrected sentences apart from them gains weight.
"""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from lse_core.models.default.tuning import Tuning

MOST_ANCHORS = 5000


class Examples(NamedTuple):
    """The corrected sentences and the anchors. Each array is (sentences,), or (sentences, labels)."""

    offsets: np.ndarray  # the model's log-odds
    targets: np.ndarray  # 0 to 1: hers
    importance: np.ndarray  # 0 where she said nothing, which makes an anchor

    def one_sidedness(self, tuning: Tuning) -> np.ndarray:
        """For each label: 1 if she overturned all the model's yeses or all its noes, and near 0 if she kept many."""
        said = self.offsets >= 0
        groups, changed = (self.importance * said, self.importance * ~said), self.targets != said
        overturned = np.maximum(*((group * changed).sum(axis=0) / (group.sum(axis=0) + 1e-9) for group in groups))
        return tuning.least_anchoring + overturned**tuning.anchoring_power


def joint_fit(
    design: sparse.csr_array,
    variances: np.ndarray,
    shared: np.ndarray,
    anchoring: np.ndarray | float,
    examples: Examples,
    tuning: Tuning,
) -> tuple[np.ndarray, np.ndarray]:
    """Weights for the `design`, (columns, labels), and one set for the inputs `shared`, (sentences, labels, inputs).

    A column's prior has its variance, and a shared input's 1. Only the columns of corrected sentences get a weight.
    All the anchors weigh `anchoring` times the corrections.
    """
    from scipy.optimize import minimize  # slow to import, and only needed once there are corrections
    from scipy.special import expit

    anchors, (_, labels, inputs) = examples.importance == 0, shared.shape
    weights = np.zeros((design.shape[1], labels), np.float32)
    used = np.unique(design[np.flatnonzero(~anchors.all(axis=1))].indices)
    if not len(used):
        return weights, np.zeros(inputs)
    scales = np.sqrt(variances[used])
    scaled = (design[:, used] @ sparse.diags_array(scales)).astype(np.float32)
    flat, offsets = shared.reshape(anchors.size, inputs).astype(np.float32), examples.offsets.astype(np.float32)
    each_anchor = anchoring * examples.importance.sum(axis=0) / np.maximum(anchors.sum(axis=0), 1)
    importance = np.where(anchors, np.minimum(each_anchor, tuning.heaviest_anchor), examples.importance)
    importance, targets = (
        importance.astype(np.float32),
        np.where(anchors, expit(offsets), examples.targets).astype(np.float32),
    )

    def loss(point: np.ndarray) -> tuple[float, np.ndarray]:
        common, own = np.split(point.astype(np.float32), [inputs])
        logits = offsets + scaled @ own.reshape(-1, labels) + (flat @ common).reshape(-1, labels)
        softplus = np.maximum(logits, 0) + np.log1p(np.exp(-np.abs(logits)))  # quicker than logaddexp
        errors = importance * (expit(logits) - targets)
        total = (importance * (softplus - targets * logits)).sum(dtype=float) + point @ point / 2
        return total, np.append(errors.ravel() @ flat, scaled.T @ errors) + point

    best = minimize(loss, np.zeros(inputs + len(used) * labels), jac=True, method="L-BFGS-B", tol=1e-5).x
    weights[used] = scales[:, None] * best[inputs:].reshape(-1, labels)
    return weights, best[:inputs]


def anchored_fit(
    design: sparse.csr_array,
    variances: np.ndarray,
    anchoring: np.ndarray | float,
    offsets: np.ndarray,
    targets: np.ndarray,
    importance: np.ndarray,
    tuning: Tuning,
) -> np.ndarray:
    """(columns,) the same for a single label."""
    examples, nothing = (
        Examples(offsets[:, None], targets[:, None], importance[:, None]),
        np.zeros((len(offsets), 1, 0)),
    )
    return joint_fit(design, variances, nothing, np.reshape(anchoring, (-1, 1)), examples, tuning)[0].ravel()


def taught_and_anchors(taught: np.ndarray, drawn: np.ndarray) -> np.ndarray:
    """The rows of a fit: every taught sentence, and then some of the others among those `drawn` at random."""
    anchors = np.flatnonzero(drawn & ~taught)
    return np.concatenate([np.flatnonzero(taught), anchors[:: -(-len(anchors) // MOST_ANCHORS) or 1]])
