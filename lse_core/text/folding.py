"""One spelling for matching: lower case, half width, simplified. Folding never moves an offset."""

import sys
from functools import cache

import numpy as np
import opencc

_CASED = (*range(0x2000), *range(0x2C00, 0x2D00))
_COMMON_HAN = range(0x3400, 0xA000)


def code_points(text: str) -> np.ndarray:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), dtype=np.uint32)


@cache
def folding_table() -> np.ndarray:
    """The folded form of every code point."""
    table = np.arange(sys.maxunicode + 1, dtype=np.uint32)
    table[list(_CASED)] = [ord(chr(code).lower()[0]) for code in _CASED]
    table[0xFF01:0xFF5F] = table[0x21:0x7F]
    table[code_points("’‘\u3000\xa0")] = code_points("''  ")
    # One character at a time, so that a term folds the same wherever it stands.
    simplified = opencc.OpenCC("t2s").convert("\n".join(map(chr, _COMMON_HAN)))
    table[_COMMON_HAN.start : _COMMON_HAN.stop] = code_points(simplified)[::2]
    return table


def fold(text: str) -> str:
    if text.isascii():
        return text.lower()
    return folding_table().take(code_points(text)).tobytes().decode("utf-32-le", "surrogatepass")
