"""What each file format is reduced to: rows of text cells that can be read more than once."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from lse_core.reviews import limits
from lse_core.reviews.options import Question
from lse_core.support.messages import Message, UserError

Row = list[str] | Message  # the cells, or why they cannot be read
HeaderTest = Callable[[list[str]], bool]


@dataclass(frozen=True)
class Source:
    rows: Callable[[], Iterator[Row]]  # from row 1, with "\n" line ends
    names: list[str] | None = None  # where the format names its columns apart from its rows
    encoding: str | None = None
    sheet: str | None = None
    sheets: list[str] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)


def with_plain_newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def check_fits_in_memory(path: Path, size: int) -> None:
    if size > limits.WHOLE_FILE_MEGABYTES * 1_000_000:
        raise UserError(
            "{file} holds more than {limit:,} MB, the limit for its format. Save it as CSV or JSON Lines.",
            file=path.name,
            limit=limits.WHOLE_FILE_MEGABYTES,
        )


def check_width(path: Path, columns: int) -> None:
    if columns > limits.COLUMNS:
        raise UserError(
            "{file} has more than {limit:,} columns. Remove those that you do not need.",
            file=path.name,
            limit=limits.COLUMNS,
        )
