"""A table on its way to a file: columns, and blocks of rows that are held column by column."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

import numpy as np


class Kind(Enum):
    TEXT = auto()  # written by a reviewer or the analyst, so it may hold anything
    LABEL = auto()  # one of the program's own words
    NUMBER = auto()  # a decimal number, or empty


class Column(NamedTuple):
    name: str
    kind: Kind
    width: int = 12  # in characters, in a workbook


class Highlight(NamedTuple):
    start: int
    end: int
    colour: str


@dataclass(frozen=True)
class Block:
    cells: Sequence[Sequence[str]]  # (columns, rows)
    highlights: Callable[[int], list[Highlight]] | None = None  # of a row, within the column named "text"

    def __len__(self) -> int:
        return len(self.cells[0])


WriteBlock = Callable[[Block], None]

WORKBOOK_MARK = "Exported by LSE Studio"
_SIGN_BIT = 0x8000


@cache
def _score_texts() -> np.ndarray:
    """(65536,) the shortest decimal of each float16 from -1 to 1, indexed by its bits."""
    count = int(np.float16(1).view(np.uint16)) + 1
    texts = np.full(2 * _SIGN_BIT, "", dtype=object)
    texts[:count] = [np.format_float_positional(x, trim="-") for x in np.arange(count, dtype=np.uint16).view("f2")]
    texts[_SIGN_BIT : _SIGN_BIT + count] = "-" + texts[:count]
    texts[_SIGN_BIT] = "0"
    return texts


def score_cells(scores: np.ndarray) -> list[str]:
    """Scores from -1 to 1, to three or four significant digits: a small one keeps its sign and its rank."""
    if scores.dtype != np.float16:
        least = np.finfo(np.float16).smallest_subnormal
        scores = (np.sign(scores) * np.clip(np.abs(scores), least, 1)).astype(np.float16)
    return _score_texts()[scores.view(np.uint16)].tolist()


def number_cells(numbers: np.ndarray) -> list[str]:
    """Numbers to ten significant digits, and NaN as an empty cell. Each distinct one is formatted once."""
    distinct, which = np.unique(numbers, return_inverse=True)
    return looked_up(["" if number != number else f"{number:.10g}" for number in distinct.tolist()], which)


def looked_up(words: Sequence[str], codes: np.ndarray) -> list[str]:
    return np.array(words, dtype=object)[codes.astype(np.intp)].tolist()
