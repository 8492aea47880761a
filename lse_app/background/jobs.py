"""A long job: a Qt thread that waits for a worker process."""

import time
from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, QThread, Signal

from lse_app.background.worker import Worker
from lse_core.support.messages import UserError
from lse_core.support.progress import Cancelled, Progress

_PATIENCE_SECONDS = 0.6
_REPORT_SECONDS = 0.05


class Job(QThread):
    """Runs `function(*arguments(), progress=...)`, then emits `succeeded`, `failed` or `cancelled`, then `ended`."""

    progressed = Signal(str, object, object)  # stage (untranslated), steps done, steps in all or 0
    point_added = Signal(str, float, float)
    succeeded = Signal(object)
    failed = Signal(object)  # the exception
    cancelled = Signal()
    ended = Signal()

    def __init__(
        self, title: str, function: Callable[..., object], arguments: Callable[[], Sequence], queue: "JobQueue"
    ) -> None:
        super().__init__(queue)
        self._worker = queue.worker
        self.title = title
        self._function = function
        self._arguments = arguments
        self._result: object = None
        self._error: Exception | None = None
        self.cancelling = False
        self.finished.connect(self._announce)

    def run(self) -> None:
        try:
            self._result = self._worker.call(self._function, *self._arguments(), progress=_Relay(self))
        except Exception as error:
            self._error = error

    def _announce(self) -> None:
        self.wait()
        if self._error is None:
            self.succeeded.emit(self._result)
        elif isinstance(self._error, Cancelled):
            self.cancelled.emit()
        else:
            self.failed.emit(self._error)
        self.ended.emit()
        self.deleteLater()
        if self._error is not None and not isinstance(self._error, Cancelled | UserError):
            raise self._error


class JobQueue(QObject):
    """Runs jobs one at a time, in the order asked for. They share a process, so a training builds on the last."""

    compiling = Signal()
    changed = Signal()
    woken = Signal()  # a job was added while none was running

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.worker = Worker(_PATIENCE_SECONDS, compiling=self.compiling.emit)
        self.current: Job | None = None
        self.waiting: list[Job] = []

    @property
    def wanted(self) -> Job | None:
        """The first job, running or waiting, that has not been cancelled."""
        return next((job for job in (self.current, *self.waiting) if job and not job.cancelling), None)

    def add(self, job: Job) -> None:
        self.waiting.append(job)
        job.ended.connect(self._start_next)
        if self.current:
            self.changed.emit()
        else:
            self.woken.emit()
            self._start_next()

    def cancel(self, job: Job) -> None:
        """Returns at once; a running job ends within a second."""
        job.cancelling = True
        self.changed.emit()

    def cancel_current(self) -> None:
        if self.current:
            self.cancel(self.current)

    def close(self) -> None:
        self.waiting.clear()
        if job := self.current:
            self.current = None
            job.blockSignals(True)
            job.cancelling = True
            job.wait()
        self.worker.close()

    def _start_next(self) -> None:
        self.current = self.waiting.pop(0) if self.waiting else None
        if self.current:
            self.current.start()
        self.changed.emit()


class _Relay(Progress):
    def __init__(self, job: Job) -> None:
        self._job = job
        self._stage = ""
        self._done = self._total = 0
        self._reported_at = 0.0

    def stage(self, name: str, total: int = 0) -> None:
        self._stage, self._done, self._total, self._reported_at = name, 0, total, 0.0
        self.advance(0)

    def advance(self, steps: int = 1) -> None:
        if self._job.cancelling:
            raise Cancelled
        self._done += steps
        if self._stage and time.monotonic() - self._reported_at > _REPORT_SECONDS:
            self._reported_at = time.monotonic()
            self._job.progressed.emit(self._stage, self._done, self._total)

    def point(self, curve: str, x: float, y: float) -> None:
        self._job.point_added.emit(curve, x, y)
        self.advance(0)
