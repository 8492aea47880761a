"""Importing in another process, while this one loads what the training after it needs."""

import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING, Self

from lse_app.background.compilers import rehearse_training
from lse_app.background.worker import Worker
from lse_core.reviews.options import ImportOptions
from lse_core.support.progress import Cancelled, Progress

if TYPE_CHECKING:
    from lse_core.workflows.import_report import ImportReport

_GLANCED_BYTES = 1 << 16


class ImportingAside(Progress):
    """Enter it early, so that the two processes load their libraries side by side."""

    def __init__(self) -> None:
        self._worker, self._threads = Worker(), ThreadPoolExecutor(2, "aside")
        self._imported = threading.Event()

    def __enter__(self) -> Self:
        self._threads.submit(self._worker.call, _load)
        return self

    def __exit__(self, *_: object) -> None:
        self._imported.set()
        self._worker.close()
        self._threads.shutdown()

    def __call__(
        self, project: Path, files: list[Path], options: ImportOptions, progress: Progress
    ) -> "list[ImportReport]":
        self._threads.submit(self._rehearse, files[0])
        try:
            if isinstance(reports := self._worker.call(_import, project, files, options, progress=progress), OSError):
                raise reports
            return reports
        finally:
            self._imported.set()
            self._worker.close()

    def stage(self, name: str, total: int = 0) -> None:
        if self._imported.is_set():
            raise Cancelled

    def _rehearse(self, file: Path) -> None:
        """A failure is left for the import or the training to meet, and to report."""
        if file.is_file():
            with file.open("rb") as opened:
                beyond_ascii = sum(byte > 127 for byte in opened.read(_GLANCED_BYTES))
            # Only Chinese needs its dictionary. A wrong guess costs a moment, and nothing else.
            rehearse_training(self, "房间很好。" if beyond_ascii > _GLANCED_BYTES // 10 else "A fine room.")


def _load(progress: Progress) -> None:
    import lse_core.workflows.importing  # noqa: F401


def _import(
    project: Path, files: list[Path], options: ImportOptions, progress: Progress
) -> "list[ImportReport] | OSError":
    from lse_core.workflows.importing import import_reviews

    try:
        return import_reviews(project, files, options, progress)
    except OSError as error:  # which the caller can explain
        return error
