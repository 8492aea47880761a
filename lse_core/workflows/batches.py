"""Annotate a stream of reviews on several cores, in constant memory."""

from collections.abc import Iterable, Iterator

import numpy as np

from lse_core.export.tables import Labelled
from lse_core.models.pipeline import Model
from lse_core.reviews.batch import ReviewBatch
from lse_core.support.progress import Progress
from lse_core.support.threads import worked_ahead

_BATCH_BYTES = 3_000_000  # of UTF-8, in which a token takes three to five bytes in either language


def annotated(model: Model, batches: Iterable[ReviewBatch], progress: Progress) -> Iterator[Labelled]:
    """The reviews with their labels, in order. The caller works on one batch while the next ones are annotated."""
    return worked_ahead(lambda reviews: Labelled(reviews, model.annotate(reviews)), batches, progress)


def bounded(batches: Iterable[ReviewBatch]) -> Iterator[ReviewBatch]:
    """Time and memory grow with the tokens of a batch, so one of long reviews is cut up."""
    for batch in batches:
        reached = np.cumsum([len(text.encode(errors="replace")) for text in batch.texts])
        count = int(reached[-1]) // _BATCH_BYTES + 1
        cuts = np.searchsorted(reached, np.arange(1, count) * reached[-1] / count)
        yield from (
            batch.take(rows) if len(cuts) else batch for rows in np.split(np.arange(len(batch)), cuts) if len(rows)
        )
