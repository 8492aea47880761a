"""What corrections add to the scores of aspects and of sentiment."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np
from scipy import sparse

from lse_core.labels.corrections import Resolved
from lse_core.models.default.anchoring import Examples, anchored_fit, joint_fit, taught_and_anchors
from lse_core.models.default.aspects import SHOWN
from lse_core.models.default.tuning import Tuning
from lse_core.models.features.space import Features


def _log_odds(scores: np.ndarray, hits: np.ndarray, tuning: Tuning) -> np.ndarray:
    """(sentences, aspects) that she gives the aspect. A term is good evidence, but not beyond correction."""
    bounded = scores.clip(1e-3, 1 - 1e-3)
    guessed = tuning.aspect_scale * np.log(bounded / (1 - bounded))
    return np.where(hits & (scores >= SHOWN), 0.7 + 2 * (scores - SHOWN), guessed)


def _grounds(scores: np.ndarray, hits: np.ndarray, log_odds: np.ndarray) -> Iterator[np.ndarray]:
    """(sentences, aspects) each: the grounds on which an aspect is shown or not, which she may trust more or less.

    Their weights serve all aspects, so a few corrections can teach that she gives one aspect where the model gave two.
    """
    shown, top = scores >= SHOWN, scores == scores.max(axis=1, keepdims=True)
    rivalled = shown.sum(axis=1, keepdims=True) > shown
    yield from (np.ones_like(shown), shown & ~hits, top & ~shown, ~hits * log_odds / 3)
    yield from (hits, hits & rivalled, hits & ~top, hits * (4 * scores - 3))


@dataclass(frozen=True)
class Adjustment:
    """An array has no rows where no label of its kind was corrected. A model of format 1 has no `ground_weights`."""

    sentiment_weights: np.ndarray  # (features + dimensions + 1,) float32
    aspect_weights: np.ndarray  # (features + dimensions + aspects, aspects) float32
    ground_weights: np.ndarray = field(default_factory=lambda: np.zeros(0, np.float32))  # (grounds,)

    def sentence_logits(self, features: Features, logits: np.ndarray) -> np.ndarray:
        if not len(self.sentiment_weights):
            return logits
        by_feature, by_topic, bias = np.split(self.sentiment_weights, [features.rows.shape[1], -1])
        return logits + features.rows @ by_feature + features.topics @ by_topic + bias

    def aspect_scores(self, features: Features, scores: np.ndarray, tuning: Tuning) -> np.ndarray:
        if not len(self.aspect_weights):
            return scores
        by_feature, by_topic, by_score = np.split(self.aspect_weights, [features.rows.shape[1], -scores.shape[1]])
        log_odds = _log_odds(scores, features.parsed.hits, tuning)
        shifts = features.rows @ by_feature + features.topics @ by_topic + scores @ by_score
        for weight, ground in zip(self.ground_weights, _grounds(scores, features.parsed.hits, log_odds), strict=False):
            shifts += weight * ground
        return 0.5 + 0.5 * np.tanh((log_odds + shifts) / 2)


NO_ADJUSTMENT = Adjustment(np.zeros(0, np.float32), np.zeros((0, 0), np.float32))


def _trust(taught: np.ndarray, tuning: Tuning) -> float:
    """Scales the variance of the weights that move every sentence."""
    return taught.sum() / (taught.sum() + tuning.enough_for_topics)


def _design(
    rows: sparse.csr_array, dense: np.ndarray, variances: tuple[float, float]
) -> tuple[sparse.csr_array, np.ndarray]:
    """The `variances` are of a word and of a dense column."""
    by_column = np.repeat(variances, [rows.shape[1], dense.shape[1]])
    return sparse.hstack([rows, sparse.csr_array(dense)], format="csr"), by_column


def _fit_sentiment(
    features: Features, logits: np.ndarray, corrected: Resolved, drawn: np.ndarray, tuning: Tuning
) -> np.ndarray:
    taught = corrected.sentiment_set
    if not taught.any():
        return NO_ADJUSTMENT.sentiment_weights
    sentences = taught_and_anchors(taught, drawn)
    columns = tuning.sentiment_scale * logits, (corrected.sentiment + 1) / 2, corrected.weight * taught
    examples = Examples._make(column[sentences] for column in columns)
    anchoring = tuning.sentiment_anchoring * examples.one_sidedness(tuning)
    variances = tuning.sentiment_word_variance, tuning.sentiment_topic_variance * _trust(taught, tuning)
    design = _design(features.rows[sentences], features.topics[sentences], variances)
    weights = anchored_fit(*design, anchoring, *examples, tuning) / tuning.sentiment_scale
    # An analyst who clears false complaints has not said that everything is rosier, so the mean shift is taken out.
    typical = np.concatenate([drawn @ features.rows, drawn @ features.topics]) / max(drawn.sum(), 1)
    return np.append(weights, -typical @ weights).astype(np.float32)


def _fit_aspects(
    features: Features, scores: np.ndarray, corrected: Resolved, drawn: np.ndarray, tuning: Tuning
) -> tuple[np.ndarray, np.ndarray]:
    taught = corrected.aspects_set
    if not taught.any():
        return NO_ADJUSTMENT.aspect_weights, NO_ADJUSTMENT.ground_weights
    sentences, trust = taught_and_anchors(taught, drawn), _trust(taught, tuning)
    scores, hits, present = scores[sentences], features.parsed.hits[sentences], corrected.aspects[sentences]
    log_odds = _log_odds(scores, hits, tuning)
    weight = corrected.weight[sentences, None] * corrected.judged[sentences]
    anchoring = np.where(hits.any(axis=1, keepdims=True), tuning.aspect_anchoring, tuning.guess_anchoring)
    examples = Examples(log_odds, present, weight * np.where(present, tuning.present_weight, 1))
    variances = tuning.aspect_word_variance, tuning.aspect_topic_variance * trust
    design = _design(features.rows[sentences], np.hstack([features.topics[sentences], scores]), variances)
    scale = np.sqrt(tuning.ground_variance * trust)
    grounds = scale * np.stack(list(_grounds(scores, hits, log_odds)), axis=-1)
    weights, ground_weights = joint_fit(*design, grounds, anchoring * examples.one_sidedness(tuning), examples, tuning)
    return weights, (scale * ground_weights).astype(np.float32)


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
        *_fit_aspects(features, aspect_scores, corrected, drawn, tuning),
    )
