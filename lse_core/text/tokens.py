"""Text to tokens. A token is one Han character, one emoji, or a run of letters and digits."""

import sys
import unicodedata
from collections.abc import Sequence
from enum import IntEnum
from functools import cache
from typing import NamedTuple

import numpy as np

from lse_core.support.compiled import kernel, subroutine
from lse_core.text.folding import code_points, folding_table
from lse_core.text.keys import mix


class Char(IntEnum):
    """The first five make tokens."""

    LOWER = 0
    UPPER = 1
    HAN = 2
    EMOJI = 3
    DIGIT = 4
    MARK = 5  # belongs to the character before it
    APOSTROPHE = 6
    HYPHEN = 7
    SPACE = 8
    OTHER = 9
    COLON = 10
    NUMERAL = 11  # ①
    OPENER = 12
    COMMA = 13
    DOT = 14
    STOP = 15
    QUESTION = 16
    NEWLINE = 17


class Gap(IntEnum):
    """The strongest separator before a token."""

    NONE = 0
    SPACE = 1
    PAUSE = 2  # brackets, quotes, 、
    COMMA = 3
    DOT = 4  # a single full stop, which may only end an abbreviation
    STOP = 5
    LINE = 6
    TEXT = 7  # the first token of a text


class Tokens(NamedTuple):
    """Text `t` owns the tokens `offsets[t]:offsets[t + 1]`. Positions count from the start of all texts joined."""

    offsets: np.ndarray  # (texts + 1,) int64
    key: np.ndarray  # (tokens,) int64, of the folded spelling without apostrophes
    start: np.ndarray  # (tokens,) int32
    end: np.ndarray  # (tokens,) int32
    kind: np.ndarray  # (tokens,) int8 Char of the first character
    gap: np.ndarray  # (tokens,) int8 Gap
    text_start: np.ndarray  # (texts + 1,) int64
    chars: np.ndarray  # (characters,) int8 Char


_BY_CATEGORY = {"Lu": Char.UPPER, "Lt": Char.UPPER, "Nd": Char.DIGIT, "Ps": Char.OPENER, "Pi": Char.OPENER}
_BY_MAJOR_CATEGORY = {"L": Char.LOWER, "M": Char.MARK, "Z": Char.SPACE, "C": Char.SPACE}
_BY_RANGE = (
    (0x2460, 0x249C, Char.NUMERAL),
    (0x2600, 0x27C0, Char.EMOJI),
    (0x2B00, 0x2B60, Char.EMOJI),
    (0x3040, 0x3100, Char.HAN),
    (0x3400, 0xA000, Char.HAN),
    (0xAC00, 0xD7B0, Char.LOWER),
    (0xF900, 0xFB00, Char.HAN),
    (0x1D400, 0x1D800, Char.LOWER),
    (0x1F000, 0x1FB00, Char.EMOJI),
    (0x1F3FB, 0x1F400, Char.MARK),
    (0x20000, 0x32400, Char.HAN),
    (0xE0000, 0xE0200, Char.MARK),
)
_BY_CHARACTER = {
    "'’": Char.APOSTROPHE,
    "-‐‑": Char.HYPHEN,
    ",，﹐~～〜—–": Char.COMMA,
    ":：】": Char.COLON,
    ".．": Char.DOT,
    "!;。！；…｡•": Char.STOP,
    "?？": Char.QUESTION,
    "\n\r\u2028\u2029": Char.NEWLINE,
    "\u200d\xad": Char.MARK,
    "〇々": Char.HAN,
}


@cache
def _char_table() -> np.ndarray:
    table = np.full(sys.maxunicode + 1, Char.OTHER, dtype=np.int8)
    for first, last in ((0, 0x3400), (0xFB00, 0x10000)):
        categories = [unicodedata.category(chr(code)) for code in range(first, last)]
        kinds = {
            name: int(_BY_CATEGORY.get(name, _BY_MAJOR_CATEGORY.get(name[0], Char.OTHER))) for name in set(categories)
        }
        table[first:last] = [kinds[name] for name in categories]
    for first, last, kind in _BY_RANGE:
        table[first:last] = kind
    for characters, kind in _BY_CHARACTER.items():
        table[code_points(characters)] = kind
    return table


def _widen(gap: int, char: int) -> int:
    """The gap so far, after one more separator."""
    if char == Char.SPACE or char == Char.MARK or char == Char.APOSTROPHE:
        return max(gap, Gap.SPACE.value)
    if char == Char.HYPHEN:  # "well-kept" is a phrase; a spaced or doubled hyphen is a dash
        return max(gap, Gap.SPACE.value if gap == Gap.NONE else Gap.COMMA.value)
    if char == Char.COMMA:
        return max(gap, Gap.COMMA.value)
    if char == Char.DOT:
        return max(gap, Gap.STOP.value if gap == Gap.DOT else Gap.DOT.value)
    if char == Char.STOP or char == Char.QUESTION:
        return max(gap, Gap.STOP.value)
    return max(gap, Gap.LINE.value if char == Char.NEWLINE else Gap.PAUSE.value)


_WIDENED = np.array([[_widen(gap, char) for char in Char] for gap in Gap], np.int8)


@subroutine
def _joins(before: int, char: int, after: int) -> bool:
    """Whether this separator is inside a word or a number: it's, 3.5, 1,200."""
    if char == Char.APOSTROPHE:
        return after <= Char.UPPER
    return (char == Char.DOT or char == Char.COMMA) and before == Char.DIGIT and after == Char.DIGIT


@kernel
def _scan(codes: np.ndarray, folding: np.ndarray, char_table: np.ndarray, tokens: Tokens) -> int:
    chars, count = tokens.chars, 0
    for position in range(len(codes)):
        chars[position] = char_table[codes[position]]
    for text in range(len(tokens.text_start) - 1):
        position, last = tokens.text_start[text], tokens.text_start[text + 1]
        gap = Gap.TEXT.value
        while position < last:
            kind = chars[position]
            if kind > Char.DIGIT:
                gap = _WIDENED[gap, kind]
                position += 1
                continue
            tokens.start[count], tokens.kind[count], tokens.gap[count] = position, kind, gap
            key = mix(0, folding[codes[position]])
            runs_on = kind != Char.HAN and kind != Char.EMOJI
            position += 1
            while position < last:
                char = chars[position]
                if runs_on and (char <= Char.UPPER or char == Char.DIGIT):
                    key = mix(key, folding[codes[position]])
                elif char != Char.MARK and not (
                    runs_on and position + 1 < last and _joins(chars[position - 1], char, chars[position + 1])
                ):
                    break
                position += 1
            tokens.key[count], tokens.end[count] = key, position
            count += 1
            gap = Gap.NONE.value
        tokens.offsets[text + 1] = count
    return count


def tokenise(texts: Sequence[str]) -> Tokens:
    codes = code_points("".join(texts))
    text_start = np.zeros(len(texts) + 1, dtype=np.int64)
    np.cumsum(np.fromiter(map(len, texts), np.int64, len(texts)), out=text_start[1:])
    # Room for a token at every character: pages that are never written cost nothing.
    columns = [np.empty(len(codes), dtype) for dtype in (np.int64, np.int32, np.int32, np.int8, np.int8)]
    offsets, chars = np.zeros_like(text_start), np.empty(len(codes), np.int8)
    count = _scan(codes, folding_table(), _char_table(), Tokens._make((offsets, *columns, text_start, chars)))
    return Tokens._make((offsets, *(column[:count].copy() for column in columns), text_start, chars))
