"""Learning from corrections: logistic regressions on the corrected sentences, with the model's score as the offset.

A few hundred corrections would be lost among a hundred thousand weak labels, so they are fitted on their own.
"""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from lse_core.models.corrections import Resolved
from lse_core.models.evidence import Evidence

# The prior variance of each kind of weight.
SENTIMENT_WORD_VARIANCE = 5.0
ASPECT_WORD_VARIANCE, TOPIC_VARIANCE, CUE_VARIANCE = 10.0, 3.0, 1.0
SENTIMENT_SCALE = 1.5  # from a sentence's logit to log-odds
NEUTRAL_WEIGHT = 0.5
PRESENT_WEIGHT = 2.0  # a missed aspect costs more than a wrong one
CUES = 3


def _regress(
    design: sparse.csr_array, variances: np.ndarray, offsets: np.ndarray, targets: np.ndarray, importance: np.ndarray
) -> np.ndarray:
    from scipy.optimize import minimize  # slow to import, and only needed once there are corrections
    from scipy.special import expit

    used = np.unique(design.indices)
    scales = np.sqrt(variances[used])
    scaled = design[:, used] @ sparse.diags_array(scales)

    def loss(point: np.ndarray) -> tuple[float, np.ndarray]:
        logits = offsets + scaled @ point
        total = importance @ (np.logaddexp(0, logits) - targets * logits) + point @ point / 2
        return total, scaled.T @ (importance * (expit(logits) - targets)) + point

    weights = np.zeros(design.shape[1], np.float32)
    if len(used):
        weights[used] = scales * minimize(loss, np.zeros(len(used)), jac=True, method="L-BFGS-B", tol=1e-5).x
    return weights


def _best_of_each(corrections: np.ndarray, fits: np.ndarray) -> np.ndarray:
    """A correction over several sentences says that some of them has the label: take the one that fits it best."""
    best = np.full((corrections.max() + 1, *fits.shape[1:]), -np.inf)
    np.maximum.at(best, corrections, fits)
    return fits >= best[corrections]


def correct_sentiment(evidence: Evidence, logits: np.ndarray, corrected: Resolved) -> np.ndarray:
    """(features,) what to add to the sentence weights."""
    sentences, width = np.flatnonzero(corrected.sentiment_set), evidence.rows.shape[1]
    if not len(sentences):
        return np.zeros(width, np.float32)
    labels, logits = corrected.sentiment[sentences], logits[sentences]
    importance = corrected.weight[sentences] * np.where(labels, 1, NEUTRAL_WEIGHT)
    importance *= _best_of_each(corrected.sentiment_from[sentences], labels * logits)
    variances = np.full(width, SENTIMENT_WORD_VARIANCE)
    weights = _regress(evidence.rows[sentences], variances, SENTIMENT_SCALE * logits, (labels + 1) / 2, importance)
    return weights / SENTIMENT_SCALE


def _log_odds(scores: np.ndarray, hits: np.ndarray) -> np.ndarray:
    """That the analyst would agree with each aspect. A term is good evidence, but not beyond correction."""
    bounded = scores.clip(1e-3, 1 - 1e-3)
    return np.where(hits, 0.7 + 4 * (scores - 0.5), 2 * np.log(bounded / (1 - bounded)))


def _cues(hits: np.ndarray, logits: np.ndarray) -> tuple[np.ndarray, ...]:
    return hits, ~hits, np.broadcast_to(logits[:, None] < 0, hits.shape)


@dataclass(frozen=True)
class AspectAdjustment:
    weights: np.ndarray  # (features + dimensions + CUES, aspects) float32; no rows where no aspect was corrected

    def apply(self, evidence: Evidence, scores: np.ndarray, logits: np.ndarray) -> np.ndarray:
        """The aspect scores, (sentences, aspects), once the corrections have had their say."""
        if not len(self.weights):
            return scores
        hits = evidence.reading.hits
        by_feature, by_topic, by_cue = np.split(self.weights, [evidence.rows.shape[1], -CUES])
        odds = _log_odds(scores, hits) + evidence.rows @ by_feature + evidence.topics @ by_topic
        for cue, weights in zip(_cues(hits, logits), by_cue, strict=True):
            odds += cue * weights
        return 0.5 + 0.5 * np.tanh(np.where(hits, odds / 2, odds / 4))


def correct_aspects(
    evidence: Evidence, scores: np.ndarray, logits: np.ndarray, corrected: Resolved
) -> AspectAdjustment:
    sentences = np.flatnonzero(corrected.aspects_set)
    if not len(sentences):
        return AspectAdjustment(np.zeros((0, scores.shape[1]), np.float32))
    rows, topics, hits = evidence.rows[sentences], evidence.topics[sentences], evidence.reading.hits[sentences]
    offsets, present = _log_odds(scores[sentences], hits), corrected.aspects[sentences]
    importance = np.where(present, PRESENT_WEIGHT * _best_of_each(corrected.aspects_from[sentences], offsets), 1)
    importance = importance * corrected.weight[sentences, None]
    variances = np.repeat([ASPECT_WORD_VARIANCE, TOPIC_VARIANCE, CUE_VARIANCE], [rows.shape[1], topics.shape[1], CUES])
    columns = []
    for aspect in range(scores.shape[1]):
        dense = np.column_stack([topics, *(cue[:, aspect] for cue in _cues(hits, logits[sentences]))])
        design = sparse.hstack([rows, sparse.csr_array(dense)], format="csr")
        columns.append(_regress(design, variances, offsets[:, aspect], present[:, aspect], importance[:, aspect]))
    return AspectAdjustment(np.column_stack(columns))
