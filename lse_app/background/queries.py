"""Short work on a thread, where only the latest question deserves an answer."""

import threading
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from lse_app.background.worker import Worker, cancellable_turn
from lse_core.support.messages import UserError
from lse_core.support.progress import Cancelled, Progress

Result = TypeVar("Result")
_THREADS = 8


class Ticket(Progress):
    """Raises `Cancelled` from every method once its question is out of date."""

    def __init__(self, closing: threading.Event) -> None:
        self.withdrawn = False
        self._closing = closing

    def stale(self) -> bool:
        return self.withdrawn or self._closing.is_set()

    def stage(self, name: str, total: int = 0) -> None:
        self.advance()

    def advance(self, steps: int = 1) -> None:
        if self.stale():
            raise Cancelled

    def point(self, curve: str, x: float, y: float) -> None:
        self.advance()


class Query(QObject):
    """Asks one question at a time. A newer one cancels the last, whose answer then never arrives."""

    refused = Signal(object)  # a UserError that no `failed` callback took
    _answered = Signal(object, object)

    def __init__(self, threads: Executor, closing: threading.Event, parent: QObject) -> None:
        super().__init__(parent)
        self._threads = threads
        self._closing = closing
        self._ticket: Ticket | None = None
        self._turn = threading.Lock()
        self._answered.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self._ticket is not None

    def run(
        self,
        work: Callable[[Ticket], Result],
        done: Callable[[Result], object],
        failed: Callable[[UserError], object] | None = None,
    ) -> None:
        """Call `work` on a thread, then `done` or `failed` on the GUI thread."""
        self.cancel()
        if not self._closing.is_set():
            self._ticket = Ticket(self._closing)
            self._threads.submit(self._work, self._ticket, work, done, failed or self._refuse)

    def ask(
        self,
        worker: Worker,
        function: Callable[..., Result],
        *arguments: object,
        done: Callable[[Result], object],
        failed: Callable[[UserError], object] | None = None,
    ) -> None:
        """As `run`, with `function(*arguments, progress=...)` called in the worker's process."""
        self.run(lambda progress: worker.call(function, *arguments, progress=progress), done, failed)

    def cancel(self) -> None:
        if self._ticket:
            self._ticket.withdrawn = True
            self._ticket = None

    def _work(self, ticket: Ticket, work: Callable, done: Callable, failed: Callable) -> None:
        try:
            with cancellable_turn(self._turn, ticket):
                outcome = partial(done, work(ticket))
        except Cancelled:
            return
        except UserError as error:
            outcome = partial(failed, error)
        except Exception as error:
            outcome = partial(_raise, error)
        with suppress(RuntimeError):  # the asking widget was deleted meanwhile
            self._answered.emit(ticket, outcome)

    def _deliver(self, ticket: Ticket, outcome: Callable[[], object]) -> None:
        if not ticket.stale():
            self._ticket = None
            outcome()

    def _refuse(self, error: UserError) -> None:
        self.refused.emit(error)


class Background:
    """Threads for queries and resident workers, which all end together."""

    def __init__(self, compiling: Callable[[], object] = lambda: None) -> None:
        self._compiling = compiling
        self._closing = threading.Event()
        self._threads = ThreadPoolExecutor(_THREADS, "query")
        self._workers: dict[str, Worker] = {}

    def query(self, owner: QObject) -> Query:
        return Query(self._threads, self._closing, owner)

    def worker(self, purpose: str) -> Worker:
        return self._workers.setdefault(purpose, Worker(closing=self._closing, compiling=self._compiling))

    def close(self) -> None:
        self._closing.set()
        for worker in list(self._workers.values()):
            worker.close()
        self._threads.shutdown(cancel_futures=True)


def _raise(error: Exception) -> None:
    raise error
