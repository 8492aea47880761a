"""Choosing quotes that are typical, and unlike each other."""

from collections.abc import Iterable

from lse_core.models.annotations import Annotations
from lse_core.text.folding import fold

# In bytes of UTF-8, as a Han character says about as much as three letters.
SHORTEST, LONGEST = 36, 220
_ALIKE = 0.5


def quoted_span(labels: Annotations, review: int, sentence: int, text: str) -> tuple[int, int]:
    """A sentence is often a mere clause, so neighbours join it while they agree with it and name no other aspect."""

    def joins(other: int, start: int, end: int) -> bool:
        return (
            labels.sentiment[other] == labels.sentiment[sentence]
            and not (labels.aspects[other] & ~labels.aspects[sentence]).any()
            and len(text[start:end].encode(errors="replace")) <= LONGEST * 0.7
            and "\n" not in text[start:end]
        )

    first = last = sentence
    while last + 1 < labels.offsets[review + 1] and joins(last + 1, labels.start[first], labels.end[last + 1]):
        last += 1
    while first > labels.offsets[review] and joins(first - 1, labels.start[first - 1], labels.end[last]):
        first -= 1
    return int(labels.start[first]), int(labels.end[last])


def readable(text: str) -> bool:
    return SHORTEST <= len(text.encode(errors="replace")) <= LONGEST


def nearly_repeats(text: str, others: Iterable[str]) -> bool:
    """Whether half of the shorter text's pieces are in the other, for any of `others`."""
    pieces = _pieces(text)
    return any(len(pieces & other) >= _ALIKE * min(len(pieces), len(other)) for other in map(_pieces, others))


def _pieces(text: str) -> set[str]:
    letters = "".join(filter(str.isalnum, fold(text)))
    length = 4 if letters.isascii() else 2
    return {letters[start : start + length] for start in range(max(len(letters) - length + 1, 1))}
