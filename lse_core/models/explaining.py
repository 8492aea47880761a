"""The default preset's use of the latent SVM: it chooses among the sentences that have an aspect and the side."""

from dataclasses import replace

import numpy as np
from scipy import sparse

from lse_core.models.corrections import Resolved
from lse_core.models.explanation.data import NOT_CHOSEN, ExplanationData
from lse_core.models.explanation.training import ExplanationSettings, Training, train_explanations
from lse_core.models.labelling import Labelled
from lse_core.models.linear import balanced
from lse_core.models.sampling import few_reviews
from lse_core.models.settings import Settings
from lse_core.progress import Progress
from lse_core.text.corpus import Corpus

CLEAR_ASPECT = 0.57  # an explanation needs a surer aspect than a label does
DEFAULTS = ExplanationSettings(cost=0.02, extraction_size=0.8, max_rounds=6, tolerance=0.05, max_passes=10)


def dense_rows(*columns: np.ndarray) -> sparse.csr_array:
    count, width = len(columns[0]), len(columns)
    indices = np.tile(np.arange(width, dtype=np.int32), count)
    pointers = np.arange(0, count * width + 1, width, dtype=np.int32)
    return sparse.csr_array((np.column_stack(columns).astype(np.float32).ravel(), indices, pointers), (count, width))


def explanation_data(
    offsets: np.ndarray, hits: np.ndarray, aspect_scores: np.ndarray, labelled: Labelled, review_scores: np.ndarray
) -> ExplanationData:
    return ExplanationData(
        polarity=dense_rows(labelled.score),
        subjectivity=dense_rows(aspect_scores.max(axis=1), np.ones(len(hits))),
        document=dense_rows(review_scores),
        offsets=offsets,
        term_hits=hits,
        allowed=hits | (aspect_scores >= CLEAR_ASPECT),
        sentence_sides=labelled.sentiment,
    )


def train_explaining(
    corpus: Corpus,
    data: ExplanationData,
    sides: np.ndarray,
    validation: np.ndarray,
    corrected: Resolved,
    settings: Settings,
    progress: Progress,
) -> Training:
    """Starts from every candidate, with its strongest aspect."""
    assert data.allowed is not None
    assert data.sentence_sides is not None
    reviews, sentences, offsets = few_reviews(corpus, corrected.corrected, settings.seed)
    allowed = np.where(corrected.aspects_set[:, None], corrected.aspects, data.allowed)[sentences]
    sample = ExplanationData(
        data.polarity[sentences],
        data.subjectivity[sentences],
        data.document[reviews],
        offsets,
        data.term_hits[sentences],
        allowed,
        np.where(corrected.sentiment_set, corrected.sentiment, data.sentence_sides)[sentences],
        (corrected.explanation_set * np.where(corrected.explanation, 1, -1))[sentences],
    )
    initial = np.where(allowed.any(axis=1), allowed.argmax(axis=1), NOT_CHOSEN)
    chosen = {
        name: getattr(settings, name)
        for name in ("cost", "extraction_size", "sentence_loss_weight", "document_loss_weight", "seed")
    }
    resolved = replace(DEFAULTS, **{name: value for name, value in chosen.items() if value is not None})
    importance = balanced(sides[reviews], np.ones(len(reviews)), np.zeros(len(reviews)))
    return train_explanations(sample, sides[reviews], initial, validation[reviews], resolved, importance, progress)
