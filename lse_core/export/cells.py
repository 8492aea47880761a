"""A table on its way to a file: columns, and blocks of rows that are held column by column."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from lse_core.support.arrays import offsets_of


class CellKind(Enum):
    TEXT = auto()  # written by a reviewer or the analyst, so it may hold anything
    LABEL = auto()  # one of the program's own words
    NUMBER = auto()  # a decimal number, or empty


class TableColumn(NamedTuple):
    name: str
    kind: CellKind
    width: int = 12  # in characters, in a workbook


class Highlight(NamedTuple):
    start: int
    end: int
    colour: str


@dataclass(frozen=True)
class Cells:
    """A column's cells as spans of one string, so that millions of them need no object each."""

    text: str
    start: np.ndarray  # (rows,) int64
    end: np.ndarray  # (rows,) int64

    @classmethod
    def of(cls, cells: Sequence[str]) -> "Cells":
        offsets = offsets_of(np.fromiter(map(len, cells), np.int64, len(cells)))
        return cls("".join(cells), offsets[:-1], offsets[1:])

    def __len__(self) -> int:
        return len(self.start)

    def __iter__(self) -> Iterator[str]:
        return (self.text[start:end] for start, end in zip(self.start.tolist(), self.end.tolist(), strict=True))

    def take(self, rows: np.ndarray) -> "Cells":
        rows = rows.astype(np.intp, copy=False)
        return Cells(self.text, self.start[rows], self.end[rows])

    def only(self, filled: np.ndarray) -> "Cells":
        """Empty where the mask is false."""
        return Cells(self.text, self.start, np.where(filled, self.end, self.start))


@dataclass(frozen=True)
class CellBlock:
    cells: Sequence[Cells]  # for each column
    highlights: Callable[[int], list[Highlight]] | None = None  # of a row, within the column named "text"

    def __len__(self) -> int:
        return len(self.cells[0])


WriteBlock = Callable[[CellBlock], None]

WORKBOOK_MARK = "Exported by LSE Studio"
_SIGN_BIT = 0x8000


@cache
def _score_texts() -> Cells:
    """The shortest decimal of each float16 from -1 to 1, indexed by its bits."""
    count = int(np.float16(1).view(np.uint16)) + 1
    positive = [np.format_float_positional(x, trim="-") for x in np.arange(count, dtype=np.uint16).view("f2")]
    negative, beyond = ["0", *("-" + text for text in positive[1:])], [""] * (_SIGN_BIT - count)
    return Cells.of(positive + beyond + negative + beyond)


def score_cells(scores: np.ndarray) -> Cells:
    """Scores from -1 to 1, to three or four significant digits: a small one keeps its sign and its rank."""
    if scores.dtype != np.float16:
        least = np.finfo(np.float16).smallest_subnormal
        scores = (np.sign(scores) * np.clip(np.abs(scores), least, 1)).astype(np.float16)
    return _score_texts().take(scores.view(np.uint16))


def number_cells(numbers: np.ndarray) -> Cells:
    """Numbers to ten significant digits, and NaN as an empty cell. Each distinct one is formatted once."""
    distinct, which = np.unique(numbers, return_inverse=True)
    return looked_up(["" if number != number else f"{number:.10g}" for number in distinct.tolist()], which)


def offset_cells(offsets: np.ndarray) -> Cells:
    """Whole numbers from 0."""
    return _whole_numbers(int(offsets.max(initial=0)).bit_length()).take(offsets)


@lru_cache(maxsize=4)
def _whole_numbers(bits: int) -> Cells:
    return Cells.of([str(number) for number in range(1 << bits)])


def looked_up(words: Sequence[str], codes: np.ndarray) -> Cells:
    return Cells.of(words).take(codes)
