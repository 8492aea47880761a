"""Annotate a stream of reviews on several cores, in constant memory."""

from collections.abc import Iterable, Iterator

import numpy as np

from lse_core.export.tables import Labelled
from lse_core.models.pipeline import Model
from lse_core.reviews.batch import ReviewBatch
from lse_core.support.progress import Progress
from lse_core.support.threads import worked_ahead

_BATCH_CHARACTERS = 1_000_000


def annotated(model: Model, batches: Iterable[ReviewBatch], progress: Progress) -> Iterator[Labelled]:
    """The reviews with their labels, in order. The caller works on one batch while the next ones are annotated."""
    pieces = (reviews for batch in batches for reviews in _pieces(batch))
    return worked_ahead(lambda reviews: Labelled(reviews, model.annotate(reviews)), pieces, progress)


def _pieces(batch: ReviewBatch) -> list[ReviewBatch]:
    """Time and memory grow with the characters of a batch, so one of long reviews is cut up."""
    reached = np.cumsum([len(text) for text in batch.texts])
    count = int(reached[-1]) // _BATCH_CHARACTERS + 1
    if count == 1:
        return [batch]
    cuts = np.searchsorted(reached, np.arange(1, count) * reached[-1] / count)
    return [batch.take(rows) for rows in np.split(np.arange(len(batch)), cuts) if len(rows)]
