"""The default preset's use of the latent SVM: it ranks the sentences that have an aspect and the review's side.

It is trained to tell a review's side from one sentence alone, with no features of the whole review. So it
learns which sentences decide a verdict, and which turn up as often beside the opposite one.
"""

from dataclasses import replace
from enum import IntEnum
from typing import Any

import numpy as np
from scipy import sparse

from lse_core.labels.corrections import Resolved
from lse_core.models.default.anchoring import anchored_fit, taught_and_anchors
from lse_core.models.default.aspects import SHOWN
from lse_core.models.default.labelling import JointLabels
from lse_core.models.default.scores import LocalScores, Scorer
from lse_core.models.default.tuning import Tuning
from lse_core.models.explanation.data import ExplanationData
from lse_core.models.explanation.model import ExplanationModel
from lse_core.models.explanation.training import ExplanationSettings, ExplanationTraining, train_explanations
from lse_core.models.linear import balanced
from lse_core.models.settings import Settings
from lse_core.support.arrays import offsets_of
from lse_core.support.progress import Progress
from lse_core.text.sentences import Link

ONE_SENTENCE = 1e-6  # as an extraction size, which is rounded up


class Polarity(IntEnum):
    """The polarity features."""

    SCORE = 0  # from the chain
    WORDS = 1  # its words, by the weights that tell good reviews from bad ones


class Trait(IntEnum):
    """The subjectivity features that come before the words."""

    ASPECT_SCORE = 0
    CONSTANT = 1
    LENGTH = 2
    PLACE = 3  # the first of those about its place: from -0.5 at the review's start to 0.5 at its end
    NEAR_START = 4
    NEAR_END = 5
    AFTER_CONTRAST = 6
    BEFORE_CONTRAST = 7


def _dense_rows(*columns: np.ndarray) -> sparse.csr_array:
    count, width = len(columns[0]), len(columns)
    indices = np.tile(np.arange(width, dtype=np.int32), count)
    pointers = np.arange(0, count * width + 1, width, dtype=np.int32)
    return sparse.csr_array((np.column_stack(columns).astype(np.float32).ravel(), indices, pointers), (count, width))


def _subjectivity(local: LocalScores, sentences: np.ndarray, word_count: int) -> sparse.csr_array:
    """(sentences, traits + words). Only the rows of these sentences are filled in, as no other can be chosen."""
    corpus = local.features.corpus
    review, contrast = corpus.review_of[sentences], np.append(corpus.link == Link.CONTRAST.value, False)
    before, after = sentences - corpus.offsets[review], corpus.offsets[review + 1] - sentences - 1
    traits = _dense_rows(
        local.top_aspect_score[sentences],
        np.ones(len(sentences)),
        np.log(corpus.first_token[sentences + 1] - corpus.first_token[sentences]) / 2 - 1,
        (before - after) / (2 * (before + after + 1)),
        1 / (1 + before),
        1 / (1 + after),
        contrast[sentences],
        contrast[sentences + 1],
    )
    words = local.features.rows[sentences][:, :word_count]
    counts = np.diff(words.indptr)
    words.data = np.repeat(1 / np.sqrt(np.maximum(counts, 1), dtype=np.float32), counts)
    filled, sizes = sparse.hstack([traits, words], "csr"), np.zeros(corpus.sentence_count, np.int64)
    sizes[sentences] = counts + len(Trait)
    return sparse.csr_array((filled.data, filled.indices, offsets_of(sizes)), (len(sizes), filled.shape[1]))


def explanation_data(
    local: LocalScores, labels: JointLabels, scorer: Scorer, word_count: int, corrected: Resolved | None = None
) -> ExplanationData:
    """The words are the first `word_count` of the features."""
    parsed, tuning = local.features.parsed, scorer.tuning
    clear = tuning.clear_aspect_with_encoder if scorer.encoder else tuning.clear_aspect
    allowed = (local.aspect_scores >= clear) | (parsed.hits & (local.aspect_scores >= SHOWN))
    sides, forced = labels.sentiment, np.zeros(len(allowed), np.int8)
    if corrected:
        allowed, forced = np.where(corrected.judged, corrected.aspects, allowed), corrected.forced
        sides = np.where(corrected.sentiment_set, corrected.sentiment, sides)
    candidates = np.flatnonzero(np.logical_or.reduce(list(allowed.T)) & (sides != 0) | (forced != 0))
    return ExplanationData(
        polarity=_dense_rows(labels.score, scorer.review_side.sentence_logits(local.features)),
        subjectivity=_subjectivity(local, candidates, word_count),
        document=sparse.csr_array((len(labels.side), 1), dtype=np.float32),
        offsets=parsed.corpus.offsets,
        term_hits=parsed.hits,
        allowed=allowed,
        sentence_sides=sides,
        forced=forced,
    )


def train_explaining(
    data: ExplanationData,
    sides: np.ndarray,
    validation: np.ndarray,
    settings: Settings,
    tuning: Tuning,
    progress: Progress,
) -> ExplanationTraining:
    """Starts from each review's clearest candidate. The model that it returns chooses up to the extraction size."""
    assert data.allowed is not None
    values: dict[str, Any] = settings.values()
    chosen = ExplanationSettings(**values, max_rounds=6, tolerance=0.05, max_passes=10, seed=settings.seed)
    deciding = replace(chosen, extraction_size=ONE_SENTENCE)
    by_score = ExplanationModel.blank(data, deciding.extraction_size)
    by_score.weights.polarity[Polarity.SCORE] = 1
    importance = balanced(sides, np.ones(len(sides)), np.zeros(len(sides)))
    initial = by_score.explain(data, sides).aspects
    training = train_explanations(data, sides, initial, validation, deciding, importance, progress)
    weights = training.model.weights
    weights.polarity[Polarity.SCORE] += tuning.explanation_prior
    weights.subjectivity[Trait.CONSTANT] += tuning.explanation_prior
    return replace(training, model=ExplanationModel(weights, chosen.extraction_size))


def learn_marks(
    model: ExplanationModel, data: ExplanationData, weight: np.ndarray, drawn: np.ndarray, tuning: Tuning
) -> ExplanationModel:
    """Add what the analyst's marks say of words to the SVM's weights. `weight` and `drawn` are (sentences,).

    In training, a mark only constrains its own review, which teaches next to nothing of similar sentences.
    """
    assert data.forced is not None
    if not data.forced.any():
        return model
    scores = model.explain_both(replace(data, forced=None)).strength
    rows = taught_and_anchors(data.forced != 0, drawn & (scores != 0))
    words = data.subjectivity[rows][:, len(Trait) :]
    variances = np.full(words.shape[1], tuning.mark_variance)
    offsets, importance = tuning.mark_scale * scores[rows], (weight * (data.forced != 0))[rows]
    shifts = anchored_fit(words, variances, tuning.mark_anchoring, offsets, data.forced[rows] > 0, importance, tuning)
    taught = model.weights.subjectivity + np.pad(shifts / tuning.mark_scale, (len(Trait), 0))[:, None]
    return replace(model, weights=model.weights._replace(subjectivity=taught))
