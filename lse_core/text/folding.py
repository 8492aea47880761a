"""One spelling for matching: lower case, half width, simplified. Folding never moves an offset."""

import sys
from functools import cache

import numpy as np

from lse_core.support.han import COMMON_HAN, simplified_han
from lse_core.text.legible import legible

_CASED = (*range(0x2000), *range(0x2C00, 0x2D00))


def code_points(text: str) -> np.ndarray:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), dtype=np.uint32)


@cache
def folding_table() -> np.ndarray:
    """The folded form of every code point."""
    table = np.arange(sys.maxunicode + 1, dtype=np.uint32)
    table[list(_CASED)] = [ord(chr(code).lower()[0]) for code in _CASED]
    table[0xFF01:0xFF5F] = table[0x21:0x7F]
    table[code_points("’‘´ʼ\u3000\xa0")] = code_points("''''  ")
    table[COMMON_HAN.start : COMMON_HAN.stop] = code_points(simplified_han())
    return table


def fold(text: str) -> str:
    if text.isascii():
        return text.lower()
    return folding_table().take(code_points(text)).tobytes().decode("utf-32-le", "surrogatepass")


def searchable(text: str) -> str:
    """What a search is matched against. Its offsets are those of the legible text."""
    return fold(legible(text))
