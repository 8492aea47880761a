"""What corrections add to the scores of aspects and of sentiment."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from lse_core.labels.corrections import Resolved
from lse_core.models.default.anchoring import anchored_fit, taught_and_anchors
from lse_core.models.default.tuning import Tuning
from lse_core.models.features.space import Features


def _log_odds(scores: np.ndarray, hits: np.ndarray, tuning: Tuning) -> np.ndarray:
    """Of each aspect. A term is good evidence, but not beyond correction."""
    bounded = scores.clip(1e-3, 1 - 1e-3)
    return np.where(hits, 0.7 + 2 * (scores - 0.5), tuning.aspect_scale * np.log(bounded / (1 - bounded)))


@dataclass(frozen=True)
class Adjustment:
    """Either array has no rows where no label of its kind was corrected."""

    sentiment_weights: np.ndarray  # (features + dimensions + 1,) float32
    aspect_weights: np.ndarray  # (features + dimensions + aspects, aspects) float32

    def sentence_logits(self, features: Features, logits: np.ndarray) -> np.ndarray:
        if not len(self.sentiment_weights):
            return logits
        by_feature, by_topic, bias = np.split(self.sentiment_weights, [features.rows.shape[1], -1])
        return logits + features.rows @ by_feature + features.topics @ by_topic + bias

    def aspect_scores(self, features: Features, scores: np.ndarray, tuning: Tuning) -> np.ndarray:
        if not len(self.aspect_weights):
            return scores
        by_feature, by_topic, by_score = np.split(self.aspect_weights, [features.rows.shape[1], -scores.shape[1]])
        shifts = features.rows @ by_feature + features.topics @ by_topic + scores @ by_score
        return 0.5 + 0.5 * np.tanh((_log_odds(scores, features.parsed.hits, tuning) + shifts) / 2)


NO_ADJUSTMENT = Adjustment(np.zeros(0, np.float32), np.zeros((0, 0), np.float32))


def _design(
    rows: sparse.csr_array, dense: np.ndarray, variance: float, taught: np.ndarray, tuning: Tuning
) -> tuple[sparse.csr_array, np.ndarray]:
    variance *= taught.sum() / (taught.sum() + tuning.enough_for_topics)
    variances = np.repeat([tuning.word_variance, variance], [rows.shape[1], dense.shape[1]])
    return sparse.hstack([rows, sparse.csr_array(dense)], format="csr"), variances


def _fit_sentiment(
    features: Features, logits: np.ndarray, corrected: Resolved, drawn: np.ndarray, tuning: Tuning
) -> np.ndarray:
    taught = corrected.sentiment_set
    if not taught.any():
        return NO_ADJUSTMENT.sentiment_weights
    sentences = taught_and_anchors(taught, drawn)
    labels, logits = corrected.sentiment[sentences], logits[sentences]
    importance = (corrected.weight * taught)[sentences]
    design = _design(
        features.rows[sentences], features.topics[sentences], tuning.sentiment_topic_variance, taught, tuning
    )
    weights = anchored_fit(
        *design, tuning.sentiment_anchoring, tuning.sentiment_scale * logits, (labels + 1) / 2, importance, tuning
    )
    weights /= tuning.sentiment_scale
    # An analyst who clears false complaints has not said that everything is rosier, so the mean shift is taken out.
    typical = np.concatenate([drawn @ features.rows, drawn @ features.topics]) / max(drawn.sum(), 1)
    return np.append(weights, -typical @ weights).astype(np.float32)


def _fit_aspects(
    features: Features, scores: np.ndarray, corrected: Resolved, drawn: np.ndarray, tuning: Tuning
) -> np.ndarray:
    taught = corrected.aspects_set
    if not taught.any():
        return NO_ADJUSTMENT.aspect_weights
    sentences = taught_and_anchors(taught, drawn)
    hits, present = features.parsed.hits[sentences], corrected.aspects[sentences]
    offsets = _log_odds(scores[sentences], hits, tuning)
    importance = (
        np.where(present, tuning.present_weight, 1) * corrected.weight[sentences, None] * corrected.judged[sentences]
    )
    dense = np.hstack([features.topics[sentences], scores[sentences]])
    design = _design(features.rows[sentences], dense, tuning.aspect_topic_variance, taught, tuning)
    anchoring = np.where(hits.any(axis=1), tuning.aspect_anchoring, tuning.guess_anchoring)
    by_aspect = zip(offsets.T, present.T, importance.T, strict=True)
    return np.column_stack([anchored_fit(*design, anchoring, *each, tuning) for each in by_aspect])


def fit_adjustment(
    features: Features,
    logits: np.ndarray,
    aspect_scores: np.ndarray,
    corrected: Resolved,
    drawn: np.ndarray,
    tuning: Tuning,
) -> Adjustment:
    """`drawn` (sentences,) is true in the reviews that were drawn at random, which give the anchors."""
    return Adjustment(
        _fit_sentiment(features, logits, corrected, drawn, tuning),
        _fit_aspects(features, aspect_scores, corrected, drawn, tuning),
    )
