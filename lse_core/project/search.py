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
    places = places_of(packed, needles)
    if not len(places):
        return places
    return np.flatnonzero(np.diff(np.searchsorted(places, row_bounds(packed))))


def places_of(packed: bytes, needles: list[bytes]) -> np.ndarray:
    """The byte at which each occurrence begins, ascending."""
    data = np.frombuffer(packed, np.uint8)
    found, apostrophes = [np.empty(0, np.int64)], None
    for needle in needles:
        count = max(len(data) - len(needle) + 1, 0)
        order = sorted(range(len(needle)), key=lambda at: _commonness(needle[at]))
        if b"'" in needle:  # a term has several such needles, and one pass serves them all
            apostrophes = np.flatnonzero(data == ord("'")) if apostrophes is None else apostrophes
            places = apostrophes - needle.index(b"'")
            places = places[(places >= 0) & (places < count)]
        else:  # compare a few bytes everywhere, which is vectorised, and the others only where those matched
            matching = data[order[0] :][:count] == needle[order[0]]
            for at in order[1:PROBES]:
                matching &= data[at:][:count] == needle[at]
            places, order = np.flatnonzero(matching), order[PROBES:]
        for at in order:
            if not len(places):
                break
            places = places[data[at:].take(places) == needle[at]]
        found.append(places)
    return np.sort(np.concatenate(found)) if len(needles) > 1 else found[-1]


def row_bounds(packed: bytes) -> np.ndarray:
    """(rows + 1,) the byte at which each row begins. A separator counts to the row before it."""
    return np.concatenate([[0], separators(packed) + 1, [len(packed) + 1]])


def _commonness(byte: int) -> int:
    # Every Han character starts with one of a handful of bytes.
    return 100 if byte >= 0xE0 else b"dlrhsnioate ".find(byte)
