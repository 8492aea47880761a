"""What the analyst can decide about an import, and what she is asked where a file is ambiguous."""

import datetime
from dataclasses import dataclass
from enum import StrEnum

from lse_core.support.messages import Message

NO_COLUMN = ""
SCALES = (1, 2, 3, 4, 5, 6, 7, 10, 20, 50, 100)  # the best possible rating; 1 is for 0/1 and for fractions
ENCODINGS = ("utf-8", "gb18030", "big5", "utf-16", "cp1252", "cp1250", "cp1251", "cp932", "cp949", "mac-roman")
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")
SUFFIXES = (".csv", ".tsv", ".txt", *WORKBOOK_SUFFIXES, *JSON_SUFFIXES)


class DateOrder(StrEnum):
    DAY_FIRST = "dmy"
    MONTH_FIRST = "mdy"
    YEAR_FIRST = "ymd"  # in doubt only where years have two digits


@dataclass(frozen=True)
class ImportOptions:
    """None leaves a choice to the guess. A column is given by its name, in any case, or by its number from 1."""

    text: tuple[str, ...] | None = None  # joined in this order
    rating: str | None = None  # NO_COLUMN where there is none, as for the date and the id
    date: str | None = None
    id: str | None = None
    scale: int | None = None
    sheet: str | None = None
    encoding: str | None = None
    date_order: DateOrder | None = None
    header: bool | None = None
    nps: str | None = None  # a 0 to 10 recommendation question
    saved_on: datetime.date | None = None  # the day from which dates such as "3 weeks ago" are counted back


GUESS = ImportOptions()


@dataclass(frozen=True)
class Question:
    """A choice that the file does not settle. It cannot be imported until the option is set."""

    option: str  # the field of ImportOptions
    message: Message
    choices: tuple[int | str, ...]


def find_named(names: list[str], wanted: str) -> int | None:
    """The position of a column or sheet that is given by its name, in any case, or by its number from 1."""
    if wanted in names:
        return names.index(wanted)
    for choices in ([name.strip().casefold() for name in names], [str(place + 1) for place in range(len(names))]):
        if (key := wanted.strip().casefold()) in choices:
            return choices.index(key)
    return None
