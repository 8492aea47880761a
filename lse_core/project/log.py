"""The log of all that people said, and what still stands of it."""

from collections.abc import Iterable
from typing import Any, NamedTuple


class LogEntry(NamedTuple):
    """As stored. Without a span it is about the whole review."""

    edit: int
    bulk: bool
    colleague: bool  # taken from her file; the others were given in this project, by its owner
    author: str  # empty where the owner gave no name
    created: str  # ISO 8601; empty where it is not known
    withdraws: bool
    review: int
    start: Any
    end: Any
    sentiment: int | None
    aspect_ids: str | None
    explanation: int | None
    offered: str | None


def replayed(entries: Iterable[LogEntry], sparing_colleagues: bool = False) -> list[LogEntry]:
    """A withdrawal cuts its span out of what was said before it."""
    standing: dict[int, list[LogEntry]] = {}
    for entry in entries:
        earlier = standing.setdefault(entry.review, [])
        if entry.withdraws:
            left = ([each] if sparing_colleagues and each.colleague else _outside(each, entry) for each in earlier)
            earlier[:] = [piece for pieces in left for piece in pieces]
        else:
            earlier.append(entry)
    return [entry for own in standing.values() for entry in own]


def _outside(entry: LogEntry, withdrawal: LogEntry) -> list[LogEntry]:
    if withdrawal.start is None or entry.start is None:
        return [] if withdrawal.start is None else [entry]
    pieces = (
        entry._replace(end=min(entry.end, withdrawal.start)),
        entry._replace(start=max(entry.start, withdrawal.end)),
    )
    return [piece for piece in pieces if piece.start < piece.end]
