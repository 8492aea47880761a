"""A spawned process that runs functions for the window. It imports no Qt."""

import gc
import logging
import multiprocessing
import os
import signal
import threading
import time
import traceback
from _thread import LockType
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from lse_core.support.messages import UserError
from lse_core.support.progress import SILENT, Cancelled, Progress

Result = TypeVar("Result")
COMPILER_LOG = logging.getLogger("lse_core.support.compiled")  # has a record for each wait for the compiler
COMPILER_LOG.setLevel(logging.INFO)
_POLL_SECONDS = 0.04
_NICENESS = 5  # so that the window's next frame comes first when every core is busy


class WorkerError(Exception):
    """A fault inside the worker; the text is its traceback."""


@contextmanager
def cancellable_turn(lock: LockType, progress: Progress) -> Iterator[None]:
    """Hold the lock. A cancelled caller leaves the queue for it, or stale questions would use up every thread."""
    while not lock.acquire(timeout=_POLL_SECONDS):
        progress.advance(0)
    try:
        progress.advance(0)
        yield
    finally:
        lock.release()


class Worker:
    """Starts on the first call and lives until `close`, so what a function caches is there for the next call.

    A cancelled function is asked to stop. With `patience`, its process is killed that many seconds later.
    `compiling` is called, on the caller's thread, each time that the function has to wait for the compiler.
    """

    def __init__(
        self,
        patience: float = float("inf"),
        closing: threading.Event | None = None,
        compiling: Callable[[], object] = lambda: None,
    ) -> None:
        self._compiling = compiling
        self._patience = patience
        self._turn = threading.Lock()
        self._closing = closing or threading.Event()
        self._running: tuple[BaseProcess, Connection] | None = None

    def call(self, function: Callable[..., Result], *arguments: object, progress: Progress = SILENT) -> Result:
        """Run `function(*arguments, progress=...)` in the process and wait for it. Not for the GUI thread."""
        with cancellable_turn(self._turn, progress):
            if self._closing.is_set():
                raise Cancelled
            _, pipe = self._running = self._running or _spawn()
            try:
                pipe.send((function, arguments))
                kind, value = self._await_answer(pipe, progress)
            except (EOFError, OSError):
                self._stop()
                raise UserError(
                    "The background process stopped unexpectedly, perhaps for lack of memory. "
                    "The project is unharmed: try again."
                ) from None
        if kind == "result":
            return value
        if kind == "refused":
            raise value
        raise Cancelled() if kind == "cancelled" else WorkerError(value)

    def close(self) -> None:
        self._closing.set()
        with self._turn:
            self._stop()

    def _await_answer(self, pipe: Connection, progress: Progress) -> tuple[str, Any]:
        deadline = None
        while not self._closing.is_set() and (deadline is None or time.monotonic() < deadline):
            kind, value = pipe.recv() if pipe.poll(_POLL_SECONDS) else ("advance", (0,))
            if kind == "compiling":
                self._compiling()
            elif kind not in ("stage", "advance", "point"):
                return kind, value
            elif deadline is None:
                try:
                    getattr(progress, kind)(*value)
                except Cancelled:
                    deadline = time.monotonic() + self._patience
                    pipe.send(None)
        self._stop()
        return "cancelled", None

    def _stop(self) -> None:
        if self._running:
            process, pipe = self._running
            self._running = None
            process.kill()
            process.join()
            pipe.close()


def _spawn() -> tuple[BaseProcess, Any]:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs,), name="LSE Studio worker", daemon=True)
    process.start()
    theirs.close()
    return process, ours


class _Reporter(Progress, logging.Handler):
    """Passes progress to the window. All that the window sends during a call is a request to stop."""

    def __init__(self, pipe: Connection) -> None:
        super().__init__()
        self._pipe = pipe
        self._turn = threading.Lock()

    def stage(self, name: str, total: int = 0) -> None:
        self._send("stage", name, total)

    def advance(self, steps: int = 1) -> None:
        self._send("advance", steps)

    def point(self, curve: str, x: float, y: float) -> None:
        self._send("point", curve, float(x), float(y))

    def emit(self, record: logging.LogRecord) -> None:
        with self._turn:
            self._pipe.send(("compiling", ()))

    def _send(self, kind: str, *values: object) -> None:
        with self._turn:
            if self._pipe.poll():
                raise Cancelled
            self._pipe.send((kind, values))


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C in a terminal is the window's to answer
    gc.set_threshold(50_000)  # as for the commands
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    reporter = _Reporter(pipe)
    COMPILER_LOG.addHandler(reporter)
    with suppress(EOFError, OSError):
        while True:
            if request := pipe.recv():
                pipe.send(_answer(request[0], request[1], reporter))


def _answer(function: Callable[..., object], arguments: tuple, progress: Progress) -> tuple[str, object]:
    try:
        return "result", function(*arguments, progress=progress)
    except Cancelled:
        return "cancelled", None
    except UserError as error:
        return "refused", error
    except Exception:
        return "failed", traceback.format_exc()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
