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
class Reading:
    """What was chosen for a file. Columns are given by name, and "" stands for none."""

    text: tuple[str, ...] = ()  # in the order in which they are joined
    rating: str = ""
    date: str = ""
    id: str = ""
    nps: str = ""  # the 0 to 10 recommendation question, which may be the rating too
    scale: int = 5  # the best possible rating
    encoding: str = ""  # "" for a workbook
    sheet: str = ""
    notes: tuple[Message, ...] = ()  # remarks on a whole column

    def describe(self) -> list[Message]:
        """A short line for each choice. The notes are not among them."""
        lines = [Message("Text: {columns}", {"columns": " + ".join(self.text)})]
        if self.rating:
            lines.append(Message("Rating: {column}, out of {scale}", {"column": self.rating, "scale": self.scale}))
        else:
            lines.append(Message("Rating: none"))
        others = (
            Message("Recommendation (NPS): {name}", {"name": self.nps}),
            Message("Date: {name}", {"name": self.date}),
            Message("Id: {name}", {"name": self.id}),
            Message("Sheet: {name}", {"name": self.sheet}),
            Message("Encoding: {name}", {"name": self.encoding}),
        )
        return lines + [line for line in others if line.values["name"]]


@dataclass(frozen=True)
class ReadBatch:
    """A stretch of a file. Rows are numbered from 1, as a spreadsheet shows them."""

    reviews: ReviewBatch
    rows: np.ndarray  # (reviews,) int64
    skipped: list[SkippedRow]
    notes: list[RowNote]
    reading: Reading  # the same for every batch of a file
