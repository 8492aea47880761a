"""The default preset's use of the latent SVM: it chooses among the sentences that have an aspect and the side."""

from dataclasses import replace
from typing import Any

import numpy as np
from scipy import sparse

from lse_core.labels.corrections import Resolved
from lse_core.models.default.aspects import SHOWN
from lse_core.models.default.labelling import SentenceLabels
from lse_core.models.default.scores import LocalScores, Scorer
from lse_core.models.explanation.data import NOT_CHOSEN, ExplanationData
from lse_core.models.explanation.training import ExplanationSettings, ExplanationTraining, train_explanations
from lse_core.models.linear import balanced
from lse_core.models.settings import Settings
from lse_core.support.progress import Progress


def _dense_rows(*columns: np.ndarray) -> sparse.csr_array:
    count, width = len(columns[0]), len(columns)
    indices = np.tile(np.arange(width, dtype=np.int32), count)
    pointers = np.arange(0, count * width + 1, width, dtype=np.int32)
    return sparse.csr_array((np.column_stack(columns).astype(np.float32).ravel(), indices, pointers), (count, width))


def explanation_data(local: LocalScores, labelled: SentenceLabels, scorer: Scorer) -> ExplanationData:
    parsed, tuning = local.features.parsed, scorer.tuning
    clear = tuning.clear_aspect_with_encoder if scorer.encoder else tuning.clear_aspect
    return ExplanationData(
        polarity=_dense_rows(labelled.score),
        subjectivity=_dense_rows(local.top_aspect_score, np.ones_like(labelled.score)),
        document=_dense_rows(local.review_scores),
        offsets=parsed.corpus.offsets,
        term_hits=parsed.hits,
        allowed=(local.aspect_scores >= clear) | (parsed.hits & (local.aspect_scores >= SHOWN)),
        sentence_sides=labelled.sentiment,
    )


def train_explaining(
    data: ExplanationData,
    sides: np.ndarray,
    validation: np.ndarray,
    corrected: Resolved,
    settings: Settings,
    progress: Progress,
) -> ExplanationTraining:
    """Starts from every candidate, with the first aspect that it may take."""
    assert data.allowed is not None
    assert data.sentence_sides is not None
    allowed = np.where(corrected.judged, corrected.aspects, data.allowed)
    sample = replace(
        data,
        allowed=allowed,
        sentence_sides=np.where(corrected.sentiment_set, corrected.sentiment, data.sentence_sides),
        forced=corrected.forced,
    )
    initial = np.where(allowed.any(axis=1), allowed.argmax(axis=1), NOT_CHOSEN)
    values: dict[str, Any] = settings.values()
    resolved = ExplanationSettings(**values, max_rounds=6, tolerance=0.05, max_passes=10, seed=settings.seed)
    importance = balanced(sides, np.ones(len(sides)), np.zeros(len(sides)))
    return train_explanations(sample, sides, initial, validation, resolved, importance, progress)
