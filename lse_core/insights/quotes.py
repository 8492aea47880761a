"""Choosing quotes that are typical, and unlike each other."""

import re
from collections.abc import Iterable

from lse_core.labels.annotations import Annotations
from lse_core.text.folding import fold
from lse_core.text.legible import LegibleText

# In bytes of UTF-8, as a Han character says about as much as three letters.
_SHORTEST, _LONGEST = 36, 220
_STOP = re.compile(r"[.!?。！？…~～\n]\W*$")
_ALIKE = 0.5  # the share of pieces from which two quotes say the same


def quotation(labels: Annotations, review: int, sentence: int, text: str) -> str:
    """A sentence is often a mere clause, so its neighbours up to a full stop join it, unless they take the other side.

    An ellipsis shows where the reviewer's own sentence was cut.
    """
    between = LegibleText(text).between

    def runs_on(earlier: int) -> bool:
        """Whether no full stop lies between this sentence and the next of the review."""
        if not labels.offsets[review] <= earlier < labels.offsets[review + 1] - 1:
            return False
        return not _STOP.search(between(labels.start[earlier], labels.start[earlier + 1]))

    def fits(first: int, last: int) -> bool:
        opposed = (labels.sentiment[first : last + 1] == -labels.sentiment[sentence]).any()
        strays = (labels.aspects[first : last + 1] & ~labels.aspects[sentence]).any()
        return not opposed and _length(between(labels.start[first], labels.end[last])) <= _LONGEST * (
            0.3 if strays else 0.7
        )

    first = last = sentence
    while runs_on(first - 1) and fits(first - 1, last):
        first -= 1
    while runs_on(last) and fits(first, last + 1):
        last += 1
    words = " ".join(between(labels.start[first], labels.end[last]).split()).rstrip(",，、;； ")
    return "…" * runs_on(first - 1) + words + "…" * runs_on(last)


def readable(text: str) -> bool:
    return _SHORTEST <= _length(text) <= _LONGEST


def _length(text: str) -> int:
    return len(text.encode(errors="replace"))


def nearly_repeats(text: str, others: Iterable[str]) -> bool:
    """Whether half of the shorter text's pieces are in the other, for any of `others`."""
    pieces = _pieces(text)
    return any(len(pieces & other) >= _ALIKE * min(len(pieces), len(other)) for other in map(_pieces, others))


def _pieces(text: str) -> set[str]:
    letters = "".join(filter(str.isalnum, fold(text)))
    length = 4 if letters.isascii() else 2
    return {letters[start : start + length] for start in range(max(len(letters) - length + 1, 1))}
