"""Progress on standard error."""

import sys
from typing import Self

from tqdm import tqdm

from lse_core.support.progress import Progress


class ConsoleProgress(Progress):
    """A bar for each stage on a terminal, and a line for each in a log."""

    def __init__(self, quiet: bool) -> None:
        self._quiet = quiet or sys.stderr is None
        self._bar: tqdm | None = None
        self._stage = ""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._close_bar()

    def stage(self, name: str, total: int = 0) -> None:
        self._close_bar()
        if self._quiet:
            return
        if sys.stderr.isatty():
            layout = "{l_bar}{bar}| {n:,}/{total:,} [{remaining} left]" if total else "{desc}..."
            self._bar = tqdm(desc=name, total=total or None, bar_format=layout, leave=False, dynamic_ncols=True)
        elif name != self._stage:
            print(f"{name}...", file=sys.stderr, flush=True)
        self._stage = name

    def advance(self, steps: int = 1) -> None:
        if self._bar is not None and self._bar.total:
            self._bar.update(min(steps, self._bar.total - self._bar.n))

    def _close_bar(self) -> None:
        if self._bar is not None:
            self._bar.close()
            self._bar = None
