"""The start that a training gives to the annotation after it. The labels are the same without it."""

import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import numpy as np

from lse_core.labels.annotations import Annotations
from lse_core.lexicon.aspects import Lexicon
from lse_core.models.features.memory import contents
from lse_core.models.features.parsing import ParsedReviews
from lse_core.reviews.batch import ReviewBatch

MOST_TOKENS_AHEAD = 4_000_000  # about 150 MB


class HeadStart:
    """The labels of the sample, whose features the training has anyway, and batches parsed while a core was idle."""

    def __init__(self, sample: ReviewBatch | None = None) -> None:
        self.sample_labels: Annotations | None = None
        self._rows = {review: row for row, review in enumerate(zip(*contents(sample), strict=True))} if sample else {}
        self._parsed: dict[tuple, ParsedReviews] = {}

    def __reduce__(self) -> tuple:
        return HeadStart, ()  # a model goes to another process without it

    @contextmanager
    def parsing_meanwhile(self, batches: Iterable[ReviewBatch], lexicon: Lexicon) -> Iterator[None]:
        """Another thread takes batches for as long as the block runs."""
        ended = threading.Event()

        def parse() -> None:
            tokens = 0
            for batch in batches:
                if len(others := batch.take(np.flatnonzero(self._sample_rows(batch) < 0))):
                    parsed = self._parsed[contents(others)] = ParsedReviews.of(others, lexicon)
                    tokens += len(parsed.corpus.word_start)
                if ended.is_set() or tokens > MOST_TOKENS_AHEAD:
                    return

        with ThreadPoolExecutor(1, "parse") as thread:
            parsing = thread.submit(parse)
            try:
                yield
            finally:
                ended.set()
        parsing.result()

    def parsed(self, reviews: ReviewBatch, lexicon: Lexicon) -> ParsedReviews:
        return self._parsed.pop(contents(reviews), None) or ParsedReviews.of(reviews, lexicon)

    def labels(self, reviews: ReviewBatch, label: Callable[[ReviewBatch], Annotations]) -> Annotations:
        """`label` is asked only for the reviews outside the sample."""
        rows = self._sample_rows(reviews)
        sampled, others = np.flatnonzero(rows >= 0), np.flatnonzero(rows < 0)
        if self.sample_labels is None or not len(sampled):
            return label(reviews)
        known = self.sample_labels.take(rows[sampled])
        if not len(others):
            return known
        both = Annotations.concatenate([known, label(reviews.take(others))])
        return both.take(np.argsort(np.append(sampled, others)))

    def _sample_rows(self, reviews: ReviewBatch) -> np.ndarray:
        """(reviews,) the place of each in the sample, or -1."""
        return np.array([self._rows.get(review, -1) for review in zip(*contents(reviews), strict=True)], np.int64)
