"""The labels that a sentence was exported with, in one cell. It shows what was edited in a sheet that comes back."""

import re
import zlib
from collections.abc import Iterable
from enum import IntFlag
from typing import Any, NamedTuple

import numpy as np

from lse_core.export.cells import Cells
from lse_core.lexicon.aspects import name_key

_BITS = (24, 12, 18, 3, 1, 2)  # of each field of a `Fingerprint`
_DIGITS = sum(_BITS) // 4
_MARK = "x"  # keeps a spreadsheet from reading the digits as a number
_CELL = re.compile(f"{_MARK}([0-9a-f]{{{_DIGITS}}})", re.IGNORECASE)


class Field(IntFlag):
    SENTIMENT = 1
    ASPECTS = 2
    EXPLANATION = 4


class Fingerprint(NamedTuple):
    """Numbers for one row, or arrays for many."""

    revision: Any  # the latest edit of the review's corrections
    span: Any  # its `span_code`
    aspects: Any  # the `aspects_code` of their names, which a later renaming does not change
    own: Any  # the `Field`s that the analyst had set
    explanation: Any
    sentiment: Any  # plus 1


def span_code(start: Any, end: Any) -> Any:
    return (start * 67 + end) % 4093


def aspects_code(names: Iterable[str]) -> int:
    """The sum of the names' codes, in a field of its size."""
    return sum(zlib.crc32(key.encode(errors="replace")) for key in set(map(name_key, names))) % (1 << _BITS[2])


def fingerprint_cells(fields: Fingerprint) -> Cells:
    packed = np.zeros(len(fields.span), np.uint64)
    for values, bits in zip(fields, _BITS, strict=True):
        packed = packed << np.uint64(bits) | np.asarray(values).astype(np.uint64) & np.uint64((1 << bits) - 1)
    digits = bytearray(packed.astype(">u8").tobytes().hex(), "ascii")
    digits[:: _DIGITS + 1] = _MARK.encode() * len(packed)  # in place of the first digit, which is always 0
    starts = np.arange(len(packed)) * (_DIGITS + 1)
    return Cells(digits.decode(), starts, starts + _DIGITS + 1)


def read_fingerprint(cell: str) -> Fingerprint | None:
    if not (match := _CELL.fullmatch(cell)):
        return None
    packed, fields = int(match[1], 16), []
    for bits in reversed(_BITS):
        packed, value = divmod(packed, 1 << bits)
        fields.append(value)
    return Fingerprint(*reversed(fields))
