"""Compiling the kernels on every core, as the first use on a machine must. numba itself compiles one at a time."""

import logging
import os
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import Self

from lse_app.background.worker import COMPILER_LOG, Worker
from lse_core.support.progress import Progress

_HELPERS = min((os.cpu_count() or 1) - 1, 2)


class Compilers(logging.Handler):
    """Within its block, once a kernel has to be compiled, other processes compile those that a training needs later."""

    def __init__(self) -> None:
        super().__init__()
        self._threads = ThreadPoolExecutor(1 + _HELPERS, "compilers")
        self._workers = [Worker(compiling=self._call_helpers) for _ in range(1 + _HELPERS)]
        self._first_call = threading.Lock()

    def __enter__(self) -> Self:
        COMPILER_LOG.addHandler(self)
        return self

    def __exit__(self, *_: object) -> None:
        COMPILER_LOG.removeHandler(self)
        for worker in self._workers:
            worker.close()
        self._threads.shutdown()

    def work_ahead(self) -> None:
        """Go through a whole training in another process, while the analyst is still choosing her file."""
        self._start(self._workers[0], rehearse_training)

    def emit(self, record: logging.LogRecord) -> None:
        self._call_helpers()

    def _call_helpers(self) -> None:
        if self._first_call.acquire(blocking=False):
            for place, worker in enumerate(self._workers[1:]):
                self._start(worker, _rehearse_models, place)

    def _start(self, worker: Worker, function: Callable[..., None], *arguments: object) -> None:
        def run() -> None:  # a failure is left for the real training to meet, and to report
            with closing(worker):
                worker.call(function, *arguments)

        self._threads.submit(run)


def rehearse_training(progress: Progress, review: str = "The room was lovely.") -> None:
    from lse_core.lexicon.files import read_starter
    from lse_core.models.pipeline import train_model
    from lse_core.models.settings import Settings
    from lse_core.reviews.batch import ReviewBatch

    train_model(ReviewBatch.of([review]), read_starter("hotel"), Settings(), progress=progress)


def _rehearse_models(place: int, progress: Progress) -> None:
    from lse_core.models.rehearsal import rehearse_chain, rehearse_explanations, rehearse_words

    for rehearse in (rehearse_chain, rehearse_explanations, rehearse_words)[place::_HELPERS]:
        rehearse()
