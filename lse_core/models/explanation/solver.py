"""The structural SVM inside each round of CCCP (section 3.5.1), with the true side's explanation H fixed:

    minimise |w|^2 / 2 + sum over reviews of cost * max(0, max over H' of [loss(H') + F(-y, H')] - F(y, H))

where loss(H') = 1 + alpha SL + beta DL. It is solved in the dual by block-coordinate Frank-Wolfe (Lacoste-Julien et
al. 2013). Each step also rescales the review's earlier rivals, and reviews are visited by their part of the gap.
"""

from typing import NamedTuple

import numpy as np

from lse_core.models.explanation.data import NOT_CHOSEN, ExplanationData, Weights
from lse_core.models.explanation.model import joint_features
from lse_core.models.explanation.search import SearchScratch
from lse_core.models.explanation.steps import Dual, PackedExplanations, StepScratch, visit
from lse_core.support.arrays import slices
from lse_core.support.progress import Progress

REVIEWS_PER_CALL = 1024  # so that a job can be cancelled
PASSES_PER_CHECK = 4  # working out the gap takes a pass of its own


class Solution(NamedTuple):
    weights: Weights
    primal: float
    gap: float  # the primal objective less the dual, which bounds how far it is from the least possible


class Solver:
    """Keeps its dual variables between rounds, so that each starts from the last one's answer."""

    def __init__(
        self,
        data: ExplanationData,
        sides: np.ndarray,
        costs: np.ndarray,
        extraction_size: float,
        loss_weights: tuple[float, float],
        seed: int,
        progress: Progress,
    ) -> None:
        self.data, self.extraction_size, self.progress = data, extraction_size, progress
        self.packed = PackedExplanations.of(data, sides, extraction_size)
        self.loss_weights = (float(loss_weights[0]), float(loss_weights[1]))
        self.random = np.random.default_rng(seed)
        self.reviews = np.flatnonzero(costs > 0)
        longest, aspects = np.diff(data.offsets).max(initial=1), data.term_hits.shape[1]
        features = max(each.shape[1] for each in (data.polarity, data.subjectivity, data.document))
        self.scratch = StepScratch.of(longest, aspects, features)
        self.search = SearchScratch.of(longest, aspects) if (self.packed.caps > 1).any() else None
        self.dual = Dual(
            sides=sides.astype(np.int64),
            explanation=np.full(len(data.term_hits), NOT_CHOSEN, np.int64),
            limits=costs.astype(np.float64),
            masses=np.zeros(len(sides)),
            rivals=np.zeros(data.term_hits.shape),
            losses=np.ones(len(sides)),  # of the empty rival, were it to cost no aspect loss
            slacks=np.zeros(len(sides)),
            gaps=np.zeros(len(sides)),
        )

    def solve(self, explanation: np.ndarray, tolerance: float, max_passes: int) -> Solution:
        """Stop once the duality gap is within `tolerance` of the primal objective, or after `max_passes`."""
        self.dual.explanation[:] = explanation
        weights, reviews = self._weights(), self.reviews
        for done in range(1, max_passes + 1):
            self._visit(weights, self.random.permutation(reviews), learn=True)
            if done % PASSES_PER_CHECK == 0 or done == max_passes:
                primal = self.objective(weights, explanation)
                gap = primal - (self.dual.masses @ self.dual.losses - weights.dot(weights) / 2)
                if gap <= tolerance * primal:
                    break
                reviews = np.flatnonzero(self.dual.gaps > 0.1 * tolerance * primal / len(self.reviews))
        return Solution(weights, primal, float(gap))

    def objective(self, weights: Weights, explanation: np.ndarray) -> float:
        self.dual.explanation[:] = explanation
        self._visit(weights, self.reviews, learn=False)
        return weights.dot(weights) / 2 + float(self.dual.limits @ self.dual.slacks)

    def _weights(self) -> Weights:
        dual = self.dual
        chosen = dual.explanation[:, None] == np.arange(dual.rivals.shape[1])
        own = joint_features(self.data, self.extraction_size, dual.sides, chosen, dual.masses)
        rival = joint_features(self.data, self.extraction_size, -dual.sides, dual.rivals, dual.masses)
        return Weights(*(np.ascontiguousarray(mine - theirs) for mine, theirs in zip(own, rival, strict=True)))

    def _visit(self, weights: Weights, reviews: np.ndarray, learn: bool) -> None:
        for batch in slices(reviews, REVIEWS_PER_CALL):
            visit(self.packed, weights, self.dual, batch, self.loss_weights, learn, self.scratch, self.search)
            self.progress.advance(0)
