"""Learning from corrections: logistic regressions on the corrected sentences, with the model's score as the offset.

A few hundred corrections would be lost among a hundred thousand weak labels, so they are fitted on their own.
"""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from lse_core.models.corrections import Resolved
from lse_core.models.evidence import Evidence

# The prior variance of each kind of weight. There is no intercept: corrected sentences are no fair sample.
WORD_VARIANCE = 7.0
SENTIMENT_TOPIC_VARIANCE, ASPECT_TOPIC_VARIANCE = 1.0, 2.2
ENOUGH_FOR_TOPICS = 100  # corrected sentences; a topic weight moves every sentence, which a few slips must not
SENTIMENT_SCALE, ASPECT_SCALE = 1.5, 1.2  # from the models' logits to log-odds that the analyst agrees
NEUTRAL_WEIGHT = 0.5  # of a correction to neutral, which names no side
PRESENT_WEIGHT = 2.0  # a missed aspect costs more than a wrong one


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


def _log_odds(scores: np.ndarray, hits: np.ndarray) -> np.ndarray:
    """Of each aspect. A term is good evidence, but not beyond correction."""
    bounded = scores.clip(1e-3, 1 - 1e-3)
    return np.where(hits, 0.7 + 2 * (scores - 0.5), ASPECT_SCALE * np.log(bounded / (1 - bounded)))


@dataclass(frozen=True)
class Adjustment:
    """Either array has no rows where no label of its kind was corrected."""

    sentiment_weights: np.ndarray  # (features + dimensions + 1,) float32
    aspect_weights: np.ndarray  # (features + dimensions + aspects, aspects) float32

    def sentence_logits(self, evidence: Evidence, logits: np.ndarray) -> np.ndarray:
        if not len(self.sentiment_weights):
            return logits
        by_feature, by_topic, bias = np.split(self.sentiment_weights, [evidence.rows.shape[1], -1])
        return logits + evidence.rows @ by_feature + evidence.topics @ by_topic + bias

    def aspect_scores(self, evidence: Evidence, scores: np.ndarray) -> np.ndarray:
        if not len(self.aspect_weights):
            return scores
        by_feature, by_topic, by_score = np.split(self.aspect_weights, [evidence.rows.shape[1], -scores.shape[1]])
        shifts = evidence.rows @ by_feature + evidence.topics @ by_topic + scores @ by_score
        return 0.5 + 0.5 * np.tanh((_log_odds(scores, evidence.reading.hits) + shifts) / 2)


NO_ADJUSTMENT = Adjustment(np.zeros(0, np.float32), np.zeros((0, 0), np.float32))


def _design(rows: sparse.csr_array, dense: np.ndarray, variance: float) -> tuple[sparse.csr_array, np.ndarray]:
    variance *= len(dense) / (len(dense) + ENOUGH_FOR_TOPICS)
    variances = np.repeat([WORD_VARIANCE, variance], [rows.shape[1], dense.shape[1]])
    return sparse.hstack([rows, sparse.csr_array(dense)], format="csr"), variances


def _fit_sentiment(evidence: Evidence, logits: np.ndarray, corrected: Resolved, sample: Evidence) -> np.ndarray:
    sentences = np.flatnonzero(corrected.sentiment_set)
    if not len(sentences):
        return NO_ADJUSTMENT.sentiment_weights
    labels, logits = corrected.sentiment[sentences], logits[sentences]
    importance = corrected.weight[sentences] * np.where(labels, 1, NEUTRAL_WEIGHT)
    importance *= _best_of_each(corrected.sentiment_from[sentences], labels * logits)
    design = _design(evidence.rows[sentences], evidence.topics[sentences], SENTIMENT_TOPIC_VARIANCE)
    weights = _regress(*design, SENTIMENT_SCALE * logits, (labels + 1) / 2, importance) / SENTIMENT_SCALE
    # An analyst who clears false complaints has not said that everything is rosier, so the mean shift is taken out.
    typical = np.concatenate([sample.rows.sum(axis=0), sample.topics.sum(axis=0)]) / max(len(sample.topics), 1)
    return np.append(weights, -typical @ weights).astype(np.float32)


def _fit_aspects(evidence: Evidence, scores: np.ndarray, corrected: Resolved) -> np.ndarray:
    sentences = np.flatnonzero(corrected.aspects_set)
    if not len(sentences):
        return NO_ADJUSTMENT.aspect_weights
    offsets, present = _log_odds(scores[sentences], evidence.reading.hits[sentences]), corrected.aspects[sentences]
    importance = np.where(present, PRESENT_WEIGHT * _best_of_each(corrected.aspects_from[sentences], offsets), 1)
    importance = importance * corrected.weight[sentences, None] * corrected.judged[sentences]
    dense = np.hstack([evidence.topics[sentences], scores[sentences]])
    design = _design(evidence.rows[sentences], dense, ASPECT_TOPIC_VARIANCE)
    return np.column_stack([_regress(*design, *each) for each in zip(offsets.T, present.T, importance.T, strict=True)])


def fit_adjustment(
    evidence: Evidence, logits: np.ndarray, aspect_scores: np.ndarray, corrected: Resolved, sample: Evidence
) -> Adjustment:
    """`sample` is of reviews drawn at random, where `evidence` may be mostly of corrected ones."""
    return Adjustment(
        _fit_sentiment(evidence, logits, corrected, sample), _fit_aspects(evidence, aspect_scores, corrected)
    )
