"""Bytes to text."""

import codecs
from collections.abc import Iterator
from pathlib import Path

from charset_normalizer import from_bytes

from lse_core.messages import Message, UserError
from lse_core.reviews.options import ENCODINGS

UNDECODABLE = "\ufdd0"  # a code point that Unicode keeps out of text; it marks bytes that spoil only their own row
_SAMPLE_BYTES = 1 << 20

codecs.register_error("lse_mark", lambda error: (UNDECODABLE, error.end))  # type: ignore[attr-defined]


def detect_encoding(path: Path) -> str:
    with path.open("rb") as file:
        sample = file.read(_SAMPLE_BYTES)
    # The sample must not end inside a character. In UTF-16, with its zero bytes, an even length sees to that.
    end = len(sample) // 2 * 2 if b"\0" in sample else sample.rfind(b"\n") + 1 or len(sample)
    match = from_bytes(sample[:end], cp_isolation=list(ENCODINGS), preemptive_behaviour=False).best()
    if match is None:
        raise UserError(
            "{file} is not text in a known encoding. Choose one with --encoding, or save it as UTF-8.", file=path.name
        )
    return codecs.lookup(match.encoding).name


def read_lines(path: Path, encoding: str) -> Iterator[str]:
    try:
        with path.open(encoding=encoding, errors="lse_mark") as file:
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
