"""What a sample of a column's cells looks like."""

import re
from collections import Counter
from collections.abc import Callable, Iterable

from lse_core.reviews.dates import parse_date
from lse_core.reviews.placeholders import is_null
from lse_core.reviews.ratings import parse_rating
from lse_core.support.han import HAN_RANGE

_NUMBER = re.compile(r"\s*[-+]?\d[\d.,]*(?:[eE][-+]?\d+)?\s*")
_DOTTED_DATE = re.compile(r"\s*(?:\d{4}\.\d\d?\.\d\d?|\d\d?\.\d\d?\.\d{4})\s*")
_CODE = re.compile(r"\s*(?=[!-~]*\d)[A-Za-z0-9_/:=+-]+\s*")
_LINK_OR_LIST = re.compile(r"""\s*(?:https?://\S+\s*$|www\.\S+\s*$|\[\s*['"{\]]|\{\s*['"}])""")
_WORDING = re.compile(rf"[^\W\d][\s,.!?]+[^\W\d]|[{HAN_RANGE}]{{4}}")
_GREETING = re.compile(
    r"\s*(?:dear |thank you for|thanks for|尊敬的|亲爱的|親愛的|亲[，,~]|感谢您|感謝您|非常感谢您|您好)", re.I
)


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell)) and not _DOTTED_DATE.fullmatch(cell)


def is_code(cell: str) -> bool:
    return bool(_CODE.fullmatch(cell))


def is_written_date(cell: str) -> bool:
    """A date by its looks alone, which a bare count of days or seconds is not."""
    return not is_number(cell) and bool(parse_date(cell)) and (len(cell) <= 35 or cell.startswith("Reviewed"))


def is_value(cell: str) -> bool:
    """A number, a rating or a date."""
    return is_number(cell) or bool(parse_rating(cell)) or is_written_date(cell)


class Contents:
    def __init__(self, cells: Iterable[str]) -> None:
        self.counts = Counter(cell for cell in cells if not is_null(cell))
        self.filled = self.counts.total()

    def share(self, test: Callable[[str], object]) -> float:
        """Of the filled cells; 0 where there is none."""
        return sum(count for cell, count in self.counts.items() if test(cell)) / max(self.filled, 1)

    @property
    def variety(self) -> float:
        return len(self.counts) / max(self.filled, 1)

    @property
    def size(self) -> int:
        """Characters in the distinct cells, so that an address on every row counts once."""
        return sum(map(len, self.counts))

    @property
    def holds_values(self) -> bool:
        return self.share(is_value) >= 0.8

    @property
    def holds_words(self) -> bool:
        return self.share(lambda cell: is_value(cell) or is_code(cell) or _LINK_OR_LIST.match(cell)) < 0.8

    @property
    def holds_prose(self) -> bool:
        return self.holds_words and self.share(_WORDING.search) >= 0.3

    @property
    def holds_own_words(self) -> bool:
        """Prose that was written, not picked from a list."""
        return self.holds_prose and self.variety > 0.5

    @property
    def holds_replies(self) -> bool:
        return self.share(_GREETING.match) > 0.6
