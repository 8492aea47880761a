"""What a sample of a column's cells looks like."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import NamedTuple

from lse_core.reviews.dates import parse_date
from lse_core.reviews.names import Idea
from lse_core.reviews.placeholders import ERRORS, is_null, is_placeholder, says_nothing
from lse_core.reviews.ratings import parse_rating
from lse_core.support.han import HAN_RANGE

_NUMBER = re.compile(r"\s*[-+]?\d[\d.,]*(?:[eE][-+]?\d+)?\s*")
_DOTTED_DATE = re.compile(r"\s*(?:\d{4}\.\d\d?\.\d\d?|\d\d?\.\d\d?\.\d{4})\s*")
_CODE = re.compile(r"\s*(?=[!-~]*\d)[A-Za-z0-9_/:=+-]+\s*")
_LINK_OR_LIST = re.compile(r"""\s*(?:https?://\S+\s*$|www\.\S+\s*$|\[\s*['"{\]]|\{\s*['"}])""")
_WORDING = re.compile(rf"[^\W\d][\s,.!?]+[^\W\d]|[{HAN_RANGE}]{{4}}")
# Unlike a name, a place or a route, whose longer words all have capitals.
_WRITING = re.compile(rf"(?<!\S)[^\W\dA-Z]{{4}}|\w[.!?]\s*$|(?:[A-Z]+ ){{4}}|[{HAN_RANGE}]{{4}}")
_SENTENCE = re.compile(rf"(?:(?<!\S)[a-z']+[,.]? ){{4}}|\w \w+[.!?]\s*$|[{HAN_RANGE}][，。！？]")
_BETWEEN_CHOICES = re.compile(r"\s*[,;|┋，；、\n]\s*")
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
        self.counts = Counter(cell for cell in cells if not is_null(cell) and cell not in ERRORS)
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

    @cached_property
    def holds_words(self) -> bool:
        return self.share(lambda cell: is_value(cell) or is_code(cell) or _LINK_OR_LIST.match(cell)) < 0.8

    @cached_property
    def holds_prose(self) -> bool:
        return self.holds_words and self.share(_WORDING.search) >= 0.3

    @cached_property
    def holds_choices(self) -> bool:
        """Picked from a list, one or several to a cell: few of the pieces are new, and they are no sentences."""
        answers = Counter(
            {cell: n for cell, n in self.counts.items() if not (is_placeholder(cell) or says_nothing(cell))}
        )
        if self.share(lambda cell: (rating := parse_rating(cell)) and rating.word) >= 0.8:
            return True
        pieces = Counter(piece for cell in answers.elements() for piece in _BETWEEN_CHOICES.split(cell) if piece)
        once = sum(count == 1 for count in pieces.values())
        repeats = len(pieces) <= 0.6 * pieces.total() and once < max(3, 0.2 * answers.total())
        ended = sum(count for cell, count in answers.items() if cell.rstrip()[-1] in ".!?。！？")
        is_one_note = len(answers) == 1 and answers.total() > 2
        return bool(pieces) and repeats and (is_one_note or (ended < 0.3 * answers.total() and len(pieces) < 40))

    @property
    def holds_writing(self) -> bool:
        """Prose that was written, not picked from a list."""
        written = sum(bool(_WORDING.search(cell) and _WRITING.search(cell)) for cell in self.counts)
        return self.holds_words and written >= max(1, 0.3 * len(self.counts)) and not self.holds_choices

    @property
    def holds_sentences(self) -> bool:
        return self.holds_writing and self.share(_SENTENCE.search) >= 0.3

    @property
    def holds_replies(self) -> bool:
        return self.share(_GREETING.match) > 0.6


class SampledColumn(NamedTuple):
    position: int
    name: str
    ideas: frozenset[Idea]
    contents: Contents


def best_columns(columns: list[SampledColumn], merit: Callable[[SampledColumn], float]) -> list[SampledColumn]:
    """The columns that share the highest merit, if it is above 0."""
    merits = [merit(column) for column in columns]
    highest = max(merits, default=0)
    return [column for column, value in zip(columns, merits, strict=True) if 0 < value == highest]
