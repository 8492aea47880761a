"""The decision function of section 3.4, and prediction with it.

F(x, y, H) = w . Psi(x, y, H)
           = sum over j in H of (y w_pol[a_j] . pol(x_j) + w_subj[a_j] . subj(x_j)) / sqrt(|H|)  +  y w_doc . doc(x)

|H| is the extraction size: the most sentences that may be chosen. Fewer are, where fewer have a positive score.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lse_core.models.explanation.data import NOT_CHOSEN, ExplanationData, Weights, extraction_caps
from lse_core.models.explanation.scoring import Explanation, SentenceScores


class BothSides(NamedTuple):
    praise: np.ndarray  # (sentences,) bool: chosen for the positive side
    complaint: np.ndarray  # (sentences,) bool
    strength: np.ndarray  # (sentences,) its score for the better of the sides that it may explain; 0 if there is none


class Prediction(NamedTuple):
    sides: np.ndarray  # (reviews,) int8 1 or -1
    margins: np.ndarray  # (reviews,) the best F of the positive side less that of the negative


@dataclass(frozen=True)
class ExplanationModel:
    weights: Weights
    extraction_size: float

    @classmethod
    def blank(cls, data: ExplanationData, extraction_size: float) -> "ExplanationModel":
        aspects = data.term_hits.shape[1]
        polarity, subjectivity = (np.zeros((each.shape[1], aspects)) for each in (data.polarity, data.subjectivity))
        return cls(Weights(polarity, subjectivity, np.zeros((data.document.shape[1], 1))), extraction_size)

    def explain(self, data: ExplanationData, sides: np.ndarray) -> Explanation:
        """The best explanation of the given side of each review. A review of side 0 gets none."""
        return SentenceScores(data, self.weights, self.extraction_size).explain(sides, data.forced)

    def explain_both(self, data: ExplanationData) -> BothSides:
        """Each review's best explanation were it positive, and were it negative."""
        praise, complaint = self._each_side(data, data.forced)
        higher = np.where(praise.scores * complaint.scores, np.maximum(praise.scores, complaint.scores), 0)
        strength = np.where(higher, higher, praise.scores + complaint.scores)
        return BothSides(praise.aspects != NOT_CHOSEN, complaint.aspects != NOT_CHOSEN, strength)

    def predict(self, data: ExplanationData) -> Prediction:
        """Equation 1. The analyst's marks play no part, as they belong to a side that is already known."""
        praise, complaint = self._each_side(data, None)
        margins = praise.totals - complaint.totals
        return Prediction(np.where(margins >= 0, 1, -1).astype(np.int8), margins)

    def _each_side(self, data: ExplanationData, forced: np.ndarray | None) -> list[Explanation]:
        scores = SentenceScores(data, self.weights, self.extraction_size)
        return [scores.explain(np.full(len(data.offsets) - 1, side, np.int8), forced) for side in (1, -1)]

    def to_arrays(self) -> dict[str, np.ndarray]:
        return {**self.weights._asdict(), "extraction_size": np.array(self.extraction_size)}

    @classmethod
    def from_arrays(cls, arrays: dict[str, np.ndarray]) -> "ExplanationModel":
        weights = Weights(*(np.array(arrays[name], np.float64, order="C") for name in Weights._fields))
        return cls(weights, arrays["extraction_size"].item())


def joint_features(
    data: ExplanationData, extraction_size: float, sides: np.ndarray, chosen: np.ndarray, amounts: np.ndarray
) -> Weights:
    """The sum of Psi(x, y, H) over the reviews, each times its amount.

    `chosen` (sentences, aspects) is 1 where H gives a sentence that aspect; fractions mix several explanations.
    """
    review = data.review_of
    shares = chosen * (amounts / np.sqrt(extraction_caps(data.offsets, extraction_size)))[review, None]
    return Weights(
        data.polarity.T @ (shares * sides[review, None]),
        data.subjectivity.T @ shares,
        data.document.T @ (amounts * sides)[:, None],
    )
