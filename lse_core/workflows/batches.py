"""Annotate a stream of reviews on several cores, in constant memory."""

import os
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait

import numpy as np

from lse_core.export.tables import Labelled
from lse_core.models.annotations import Annotations
from lse_core.models.pipeline import Model
from lse_core.progress import Progress
from lse_core.reviews.batch import ReviewBatch

_THREADS = min(os.cpu_count() or 1, 2)
_BATCH_CHARACTERS = 1_000_000
_SECONDS_BETWEEN_CHECKS = 0.1


def annotated(model: Model, batches: Iterable[ReviewBatch], progress: Progress) -> Iterator[Labelled]:
    """The reviews with their labels, in order. The caller works on one batch while the next ones are annotated."""
    pool = ThreadPoolExecutor(_THREADS, thread_name_prefix="annotate")
    running: deque[tuple[ReviewBatch, Future[Annotations]]] = deque()

    def oldest() -> Labelled:
        reviews, future = running.popleft()
        while not wait([future], _SECONDS_BETWEEN_CHECKS).done:
            progress.advance(0)  # a chance to cancel
        return Labelled(reviews, future.result())

    try:
        for batch in batches:
            for reviews in _pieces(batch):
                running.append((reviews, pool.submit(model.annotate, reviews)))
                if len(running) > _THREADS:
                    yield oldest()
        while running:
            yield oldest()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _pieces(batch: ReviewBatch) -> list[ReviewBatch]:
    """Time and memory grow with the characters of a batch, so one of long reviews is cut up."""
    reached = np.cumsum([len(text) for text in batch.texts])
    count = int(reached[-1]) // _BATCH_CHARACTERS + 1
    if count == 1:
        return [batch]
    cuts = np.searchsorted(reached, np.arange(1, count) * reached[-1] / count)
    return [batch.take(rows) for rows in np.split(np.arange(len(batch)), cuts) if len(rows)]
