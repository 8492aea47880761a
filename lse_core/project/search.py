"""Literal search in a block's folded texts. SQLite's own full-text index cannot find one or two Han characters.

`bytes.find` would be plainer, but it holds the GIL, and on one core a common word in a million reviews takes too long.
"""

import numpy as np

from lse_core.project.blocks import SEPARATOR, separators

PROBES = 3  # the needle's rarest bytes, which are compared everywhere


def rows_containing(packed: bytes, needles: list[bytes]) -> np.ndarray:
    """The rows of packed strings that hold any of the needles, ascending."""
    if len(needles) == len(b"".join(needles)) == 1:  # one letter has too many places to list
        return np.flatnonzero([needles[0][0] in row for row in packed.split(SEPARATOR)])
    data = np.frombuffer(packed, np.uint8)
    places = [found for needle in needles if len(found := _places(data, needle))]
    if not places:
        return np.empty(0, np.int64)
    bounds = np.concatenate([[0], separators(packed), [len(packed)]])
    return np.flatnonzero(sum(np.diff(np.searchsorted(found, bounds)) for found in places))


def _places(data: np.ndarray, needle: bytes) -> np.ndarray:
    """Compare a few bytes everywhere, which is vectorised, and the others only where those matched."""
    count = max(len(data) - len(needle) + 1, 0)
    order = sorted(range(len(needle)), key=lambda at: _commonness(needle[at]))
    matching = data[order[0] :][:count] == needle[order[0]]
    for at in order[1:PROBES]:
        matching &= data[at:][:count] == needle[at]
    places = np.flatnonzero(matching)
    for at in order[PROBES:]:
        if not len(places):
            break
        places = places[data[at:].take(places) == needle[at]]
    return places


def _commonness(byte: int) -> int:
    # Every Han character starts with one of a handful of bytes.
    return 100 if byte >= 0xE0 else b"dlrhsnioate ".find(byte)
