"""Working through a stream on several cores, in constant memory."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import TypeVar

from lse_core.support.progress import Progress

Item = TypeVar("Item")
Result = TypeVar("Result")
_THREADS = min(os.cpu_count() or 1, 2)
_SECONDS_BETWEEN_CHECKS = 0.1


def worked_ahead(work: Callable[[Item], Result], items: Iterable[Item], progress: Progress) -> Iterator[Result]:
    """`work(item)` for each, in order. While the caller has one result, the next ones are being made."""
    pool = ThreadPoolExecutor(_THREADS, thread_name_prefix="ahead")
    running: deque[Future[Result]] = deque()

    def oldest() -> Result:
        future = running.popleft()
        while not wait([future], _SECONDS_BETWEEN_CHECKS).done:
            progress.advance(0)  # a chance to cancel
        return future.result()

    try:
        for item in items:
            running.append(pool.submit(work, item))
            if len(running) > _THREADS:
                yield oldest()
        while running:
            yield oldest()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
