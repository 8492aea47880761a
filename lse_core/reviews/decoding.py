"""Bytes to text."""

import codecs
from collections.abc import Iterator
from pathlib import Path

from charset_normalizer import from_bytes

from lse_core.reviews.options import ENCODINGS
from lse_core.support.messages import Message, UserError

UNDECODABLE = "\ufdd0"  # a code point that Unicode keeps out of text; it marks bytes that spoil only their own row
_SAMPLE_BYTES = 1 << 20
# The library prefers valid UTF-8 only once it has tried ASCII. cp950 is Big5 as Windows writes it.
_CANDIDATES = ["ascii", "utf_8", "gb18030", "cp950", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_NAMES = {"ascii": "utf-8", "cp950": "big5"}
_SUPERSETS = {"big5": "cp950", "gbk": "gb18030", "gb2312": "gb18030"}

codecs.register_error("lse_mark", lambda error: (UNDECODABLE, error.end))


def detect_encoding(path: Path) -> str:
    with path.open("rb") as file:
        sample = file.read(_SAMPLE_BYTES)
    # The sample must not end inside a character. In UTF-16, with its zero bytes, an even length sees to that.
    end = len(sample) // 2 * 2 if b"\0" in sample else sample.rfind(b"\n") + 1 or len(sample)
    # Reviews are full of emoticons and rows of punctuation, which the usual threshold takes for garbled text.
    matches = from_bytes(sample[:end], cp_isolation=_CANDIDATES, threshold=0.6, preemptive_behaviour=False)
    if not matches:
        raise UserError(
            "{file} is not text in a known encoding. Choose one with --encoding, or save it as UTF-8.", file=path.name
        )
    best = [match for match in matches if (match.chaos, match.coherence) == (matches[0].chaos, matches[0].coherence)]
    names = [_NAMES.get(match.encoding, match.encoding.replace("_", "-")) for match in best]
    if len(names) > 1:
        raise UserError(
            "{file} reads equally well as {encodings}. Choose one with --encoding, or save it as UTF-8.",
            file=path.name,
            encodings=" / ".join(names),
        )
    return names[0]


def read_lines(path: Path, encoding: str) -> Iterator[str]:
    try:
        with path.open(encoding=_SUPERSETS.get(encoding.lower(), encoding), errors="lse_mark") as file:
            if first := file.readline().removeprefix("\ufeff"):
                yield first
            yield from file
    except (LookupError, UnicodeError):
        raise UserError(
            "{file} cannot be read as {encoding}. Give --encoding one of {choices}.",
            file=path.name,
            encoding=encoding,
            choices=", ".join(ENCODINGS),
        ) from None


def undecodable(encoding: str) -> Message:
    return Message("It is not valid {encoding} text. Choose the encoding with --encoding.", {"encoding": encoding})
