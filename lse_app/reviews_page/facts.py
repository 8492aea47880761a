"""The review's date, id and other columns, each with its name."""

import re
from itertools import compress

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from lse_app.translation import tr
from lse_app.widgets.basics import Button, label, row
from lse_core.reviews.batch import ReviewBatch
from lse_core.text.legible import legible

_FIRST_CHARACTERS = 170  # about two lines
_LONGEST_FACT, _LONGEST_OPEN_FACT = 64, 400


class Facts(QWidget):
    """What does not fit two lines waits behind More, which stays open from one review to the next."""

    def __init__(self) -> None:
        super().__init__()
        self._facts: list[tuple[str, str]] = []
        self._open = False
        self._words = label(role="muted", wrap=True)
        self._words.setAccessibleName(tr("The review's columns"))
        self._words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._words.setMinimumWidth(1)
        self._more = Button(tr("More"), self._toggle, "link")
        layout = row(self._words, self._more)
        layout.setStretchFactor(self._words, 1)
        layout.setAlignment(self._more, Qt.AlignmentFlag.AlignTop)
        self.setLayout(layout)

    def describe(self, review: ReviewBatch) -> None:
        day = "" if np.isnat(review.dates[0]) else str(review.dates[0])
        cells = (
            (name, " ".join(legible(values[0][:_LONGEST_OPEN_FACT]).split())) for name, values in review.columns.items()
        )
        self._facts = [
            (name if len(name) <= 40 else f"{name[:39]}…", cell)
            for name, cell in cells
            if cell and not _only_says(cell, day)
        ]
        self._show()

    def _toggle(self) -> None:
        self._open = not self._open
        self._show()

    def _show(self) -> None:
        whole = [tr("{name}: {detail}", name=name, detail=cell) for name, cell in self._facts]
        fitting = [len(cell) <= _LONGEST_FACT for _, cell in self._facts]
        short = [*compress(whole, fitting)]
        short += [f"{fact[:_LONGEST_FACT]}…" for fact, fits in zip(whole, fitting, strict=True) if not fits]
        # A Han character is two wide.
        widths = np.cumsum([len(fact.encode("gb18030", "replace")) + 5 for fact in short])
        first = short[: np.searchsorted(widths, _FIRST_CHARACTERS) or 1]
        self._words.setText("   ·   ".join(whole[:40] if self._open else first))
        self._more.setText(tr("Less") if self._open else tr("More"))
        self._more.setVisible(first != whole)
        self.setVisible(bool(whole))


def _only_says(cell: str, day: str) -> bool:
    """The heading shows the date already, however the file wrote it."""
    numbers = sorted(map(int, re.findall(r"\d+", cell)[:3]))
    return bool(day) and numbers == sorted(map(int, re.findall(r"\d+", day)))
