"""Chinese characters: which they are, and their simplified forms."""

import re
from functools import cache

import opencc

COMMON_HAN = range(0x3400, 0xA000)
HAN_RANGE = f"{chr(COMMON_HAN[0])}-{chr(COMMON_HAN[-1])}"  # for use between a pattern's brackets
HAN = re.compile(f"[{HAN_RANGE}]")


@cache
def simplified_han() -> str:
    """The simplified form of each of `COMMON_HAN`. One at a time, so that a word is the same wherever it stands."""
    return opencc.OpenCC("t2s").convert("\n".join(map(chr, COMMON_HAN)))[::2]


@cache
def _simplified_table() -> dict[int, str]:
    return {code: form for code, form in zip(COMMON_HAN, simplified_han(), strict=True) if ord(form) != code}


def simplify(text: str) -> str:
    return text if text.isascii() else text.translate(_simplified_table())
