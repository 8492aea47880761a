"""What became of each row of a file."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from lse_core.reviews.batch import ReviewBatch
from lse_core.support.messages import Message


class Skip(StrEnum):
    EMPTY = "empty"
    UNREADABLE = "unreadable"


class SkippedRow(NamedTuple):
    row: int
    kind: Skip
    reason: Message


class RowNote(NamedTuple):
    """A review that was kept, though its rating or date could not be understood."""

    row: int
    reason: Message


@dataclass(frozen=True)
class ReadBatch:
    """A stretch of a file. Rows are numbered from 1, as a spreadsheet shows them."""

    reviews: ReviewBatch
    rows: np.ndarray  # (reviews,) int64
    skipped: list[SkippedRow]
    notes: list[RowNote]
