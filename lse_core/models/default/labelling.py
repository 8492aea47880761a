"""The default preset's use of the chain: it labels a review and its sentences together, from their local scores."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from lse_core.labels.corrections import Resolved
from lse_core.models.chain.inputs import LATENT, ChainInput, KnownLabels
from lse_core.models.chain.model import ChainModel
from lse_core.models.chain.structure import CliqueLabel, Structure
from lse_core.models.chain.training import Mira, train_chain
from lse_core.models.default.aspects import SHOWN
from lse_core.models.default.precedents import followed
from lse_core.models.default.scores import LocalScores
from lse_core.models.default.tuning import Tuning
from lse_core.support.progress import Progress
from lse_core.text.features import presence
from lse_core.text.sentences import Link

STRUCTURE = Structure(
    2, 3, backoffs=(CliqueLabel.PREVIOUS | CliqueLabel.SENTENCE, CliqueLabel.REVIEW | CliqueLabel.SENTENCE)
)
EPOCHS = 3
_UNBEATABLE = np.float32(50)
_SLIGHTEST = np.float32(0.01)  # the score of a side that was given against the scores


class JointLabels(NamedTuple):
    side: np.ndarray  # (reviews,) int8 1 or -1
    review_sentiment: np.ndarray  # (reviews,) int8 Sentiment: the side, unless no sentence holds an opinion
    review_score: np.ndarray  # (reviews,) float32, -1 to 1
    sentiment: np.ndarray  # (sentences,) int8 Sentiment
    score: np.ndarray  # (sentences,) float32, -1 to 1


def _worded(local: LocalScores) -> np.ndarray:
    """(sentences,) bool: has a sentiment word, or comes from a liked or disliked column."""
    parsed = local.features.parsed
    return ((parsed.word_strengths > 0) & ~parsed.facts) | (parsed.roles != 0)


def _emissions(local: LocalScores, scores: np.ndarray, tuning: Tuning) -> np.ndarray:
    """(sentences, 3) for negative, neutral and positive. A sentence with no sentiment word is often a fact."""
    margins = np.array([tuning.aspectless_neutral_margin, tuning.neutral_margin], np.float32)
    neutral = margins[(local.top_aspect_score >= SHOWN).astype(np.int8)] * ~_worded(local)
    neutral[local.features.parsed.facts] = tuning.fact_margin
    return tuning.sharpness * np.column_stack([-scores - tuning.complaint_from, neutral, scores - tuning.praise_from])


def chain_input(local: LocalScores, tuning: Tuning) -> ChainInput:
    """A sentence's one predicate is how it follows the last."""
    corpus, review = local.features.corpus, tuning.review_sharpness * local.review_logits
    links = presence(corpus.link.astype(np.int32), np.arange(corpus.sentence_count + 1), len(Link))
    return ChainInput(
        links, corpus.offsets, _emissions(local, local.scores, tuning), np.column_stack([-review, review])
    )


def label_jointly(chain: ChainModel, local: LocalScores, tuning: Tuning) -> JointLabels:
    """The best labelling of each review. An opinion that is plain from its own words stands, whatever its context.

    Where all of a review's opinions are of one side, the review has that side.
    """
    chained, members = chain_input(local, tuning), local.features.corpus.members
    assert chained.sentence_scores is not None
    plain = (chained.sentence_scores > tuning.sharpness * tuning.clear_label) & _worded(local)[:, None]
    held = _UNBEATABLE * plain  # as a known label would be, but that would leave the other labels without a score
    decoded = chain.decode(replace(chained, sentence_scores=chained.sentence_scores + held))
    sentiment = followed(local.hers.sentiment, decoded.sentences - 1).astype(np.int8)
    negative, _, positive = (decoded.max_marginals - held).T
    lean = (positive - negative) / (2 * tuning.sharpness) + tuning.score_offset

    praises, complains = members @ (sentiment > 0) > 0, members @ (sentiment < 0) > 0
    side = (2 * np.where(praises != complains, praises, decoded.reviews) - 1).astype(np.int8)
    log_odds = np.diff(decoded.review_max_marginals)[:, 0] / (2 * tuning.review_sharpness)
    mean_lean = members @ lean / np.maximum(np.diff(local.features.corpus.offsets), 1)
    review_score = np.where(log_odds * side < 0, mean_lean, log_odds / 2)
    return JointLabels(
        side, side * (praises | complains), _on_side(review_score, side), sentiment, _on_side(lean, sentiment)
    )


def _on_side(logits: np.ndarray, sides: np.ndarray) -> np.ndarray:
    return np.tanh(np.where(logits * sides < 0, sides * _SLIGHTEST, logits)).astype(np.float32)


def train_labelling(
    local: LocalScores, sides: np.ndarray, corrected: Resolved, tuning: Tuning, seed: int, progress: Progress
) -> ChainModel:
    """Nobody labelled the sentences, and from ratings alone a chain collapses to one label a review.

    So the sentences that are clear on their own are the labels, and the others stay latent. The chain sees every score
    through noise, and can only get those labels back by learning how they follow one another and their review's side.
    """
    corpus, clean = local.features.corpus, _emissions(local, local.scores, tuning)
    _, second, best = np.sort(clean, axis=1).T
    known = np.where(best - second >= tuning.sharpness * tuning.clear_label, clean.argmax(axis=1), LATENT)
    taught = corrected.sentiment_set & (corrected.weight >= 1)  # she has not read each of a bulk correction
    known = np.where(taught, corrected.sentiment + 1, known)

    noise = tuning.label_noise * np.random.default_rng(seed).standard_normal(corpus.sentence_count)
    positive = np.where(sides, sides, local.review_logits) > 0
    sample = replace(
        chain_input(local, tuning),
        sentence_scores=_emissions(local, local.scores + noise, tuning),
        review_scores=None,
        allowed=np.column_stack([~positive, positive]),
    )
    mira = Mira(epochs=EPOCHS, cost=tuning.chain_cost, seed=seed)
    chain = train_chain(STRUCTURE, sample, KnownLabels(positive.astype(np.int64), known), mira, progress)
    return ChainModel(STRUCTURE, _without_base_rates(chain.weights))


def _without_base_rates(weights: np.ndarray) -> np.ndarray:
    """Only what labels say of one another is kept. That complaints are rare must not count against a complaint."""
    transitions, at_start, by_review = np.split(weights.reshape(len(Link), -1, 3), [3, 4], axis=1)
    for axis in (1, 2):
        transitions, by_review = (part - part.mean(axis=axis, keepdims=True) for part in (transitions, by_review))
    return np.concatenate([transitions, np.zeros_like(at_start), by_review], axis=1).reshape(weights.shape)
