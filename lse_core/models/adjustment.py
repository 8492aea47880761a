"""Learning from corrections: logistic regressions with the model's score as the offset.

A few hundred corrections would be lost among a hundred thousand weak labels, so they get a fit of their own. They are
no fair sample, as the analyst corrects what she searched for. So sentences that she did not touch anchor the fit at
the model's own scores, and only what sets the corrected sentences apart from them gains weight.
"""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from lse_core.models.corrections import Resolved
from lse_core.models.evidence import Evidence

# The prior variance of each kind of weight.
WORD_VARIANCE = 7.0
SENTIMENT_TOPIC_VARIANCE, ASPECT_TOPIC_VARIANCE = 1.0, 5.0
ENOUGH_FOR_TOPICS = 100  # corrected sentences; a topic weight moves every sentence, which a few slips must not
SENTIMENT_SCALE, ASPECT_SCALE = 1.5, 0.8  # from the models' logits to log-odds that the analyst agrees
PRESENT_WEIGHT = 2.0  # a missed aspect costs more than a wrong one
SENTIMENT_ANCHORING, ASPECT_ANCHORING = 8.0, 16.0  # all the anchors weigh this many times the corrections
GUESS_ANCHORING = 0.8  # in place of that for a sentence without a term, whose aspect is only a guess
HEAVIEST_ANCHOR = 0.5  # beside a correction's 1, so that the analyst is never outvoted one to one
MOST_ANCHORS = 5000


def _regress(
    design: sparse.csr_array,
    variances: np.ndarray,
    anchoring: np.ndarray | float,
    offsets: np.ndarray,
    targets: np.ndarray,
    importance: np.ndarray,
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
    anchor_weights = np.minimum(anchoring * importance.sum() / max(anchors.sum(), 1), HEAVIEST_ANCHOR)
    targets, importance = np.where(anchors, expit(offsets), targets), np.where(anchors, anchor_weights, importance)

    def loss(point: np.ndarray) -> tuple[float, np.ndarray]:
        logits = offsets + scaled @ point
        total = importance @ (np.logaddexp(0, logits) - targets * logits) + point @ point / 2
        return total, scaled.T @ (importance * (expit(logits) - targets)) + point

    weights[used] = scales * minimize(loss, np.zeros(len(used)), jac=True, method="L-BFGS-B", tol=1e-5).x
    return weights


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


def _taught_and_anchors(taught: np.ndarray, drawn: np.ndarray) -> np.ndarray:
    anchors = np.flatnonzero(drawn & ~taught)
    return np.concatenate([np.flatnonzero(taught), anchors[:: -(-len(anchors) // MOST_ANCHORS) or 1]])


def _design(
    rows: sparse.csr_array, dense: np.ndarray, variance: float, taught: np.ndarray
) -> tuple[sparse.csr_array, np.ndarray]:
    variance *= taught.sum() / (taught.sum() + ENOUGH_FOR_TOPICS)
    variances = np.repeat([WORD_VARIANCE, variance], [rows.shape[1], dense.shape[1]])
    return sparse.hstack([rows, sparse.csr_array(dense)], format="csr"), variances


def _fit_sentiment(evidence: Evidence, logits: np.ndarray, corrected: Resolved, drawn: np.ndarray) -> np.ndarray:
    taught = corrected.sentiment_set
    if not taught.any():
        return NO_ADJUSTMENT.sentiment_weights
    sentences = _taught_and_anchors(taught, drawn)
    labels, logits = corrected.sentiment[sentences], logits[sentences]
    importance = (corrected.weight * taught)[sentences]
    design = _design(evidence.rows[sentences], evidence.topics[sentences], SENTIMENT_TOPIC_VARIANCE, taught)
    weights = _regress(*design, SENTIMENT_ANCHORING, SENTIMENT_SCALE * logits, (labels + 1) / 2, importance)
    weights /= SENTIMENT_SCALE
    # An analyst who clears false complaints has not said that everything is rosier, so the mean shift is taken out.
    typical = np.concatenate([drawn @ evidence.rows, drawn @ evidence.topics]) / max(drawn.sum(), 1)
    return np.append(weights, -typical @ weights).astype(np.float32)


def _fit_aspects(evidence: Evidence, scores: np.ndarray, corrected: Resolved, drawn: np.ndarray) -> np.ndarray:
    taught = corrected.aspects_set
    if not taught.any():
        return NO_ADJUSTMENT.aspect_weights
    sentences = _taught_and_anchors(taught, drawn)
    hits, present = evidence.reading.hits[sentences], corrected.aspects[sentences]
    offsets = _log_odds(scores[sentences], hits)
    importance = np.where(present, PRESENT_WEIGHT, 1) * corrected.weight[sentences, None] * corrected.judged[sentences]
    dense = np.hstack([evidence.topics[sentences], scores[sentences]])
    design = _design(evidence.rows[sentences], dense, ASPECT_TOPIC_VARIANCE, taught)
    anchoring = np.where(hits.any(axis=1), ASPECT_ANCHORING, GUESS_ANCHORING)
    by_aspect = zip(offsets.T, present.T, importance.T, strict=True)
    return np.column_stack([_regress(*design, anchoring, *each) for each in by_aspect])


def fit_adjustment(
    evidence: Evidence, logits: np.ndarray, aspect_scores: np.ndarray, corrected: Resolved, drawn: np.ndarray
) -> Adjustment:
    """`drawn` (sentences,) is true in the reviews that were drawn at random, which give the anchors."""
    return Adjustment(
        _fit_sentiment(evidence, logits, corrected, drawn), _fit_aspects(evidence, aspect_scores, corrected, drawn)
    )
