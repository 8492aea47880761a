"""Bytes to text."""

import codecs
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TextIO

from lse_core.reviews import limits
from lse_core.reviews.options import ENCODINGS
from lse_core.support.messages import Message, UserError

UNDECODABLE = "\ufdd0"  # a code point that Unicode keeps out of text; it marks bytes that spoil only their own row
_CANDIDATES = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "big5", "cp1252", "cp949")
_NAMES = {"utf-8-sig": "utf-8", "big5hkscs": "big5"}
_SUPERSETS = {"big5": "cp950", "gbk": "gb18030", "gb2312": "gb18030"}
_BLOCK_BYTES = 1 << 16
_SAMPLE_BYTES = 2048
_WORD = re.compile(rb"[0-~\x80-\xff]+.?", re.DOTALL)
# Windows writes € in GBK as 0x80, which Python's codec does not know.
_PRICE_IN_EUROS = re.compile(rb"(?<![\x80-\xff])\x80|\x80\d")


def _mark(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    if error.encoding == "gb18030" and error.object[error.start] == 0x80:
        return "€", error.start + 1
    return UNDECODABLE, error.end


codecs.register_error("lse_mark", _mark)


def detect_encoding(path: Path) -> str:
    """Bytes that fit no encoding are taken for damaged UTF-8, and spoil only their own rows."""
    import chardet  # slow to import, and the window's process reads no file

    sample = _sample(path)
    guess = chardet.detect(
        sample, max_bytes=_SAMPLE_BYTES, include_encodings=_CANDIDATES, no_match_encoding="utf-8", compat_names=False
    )
    encoding = guess["encoding"]
    if encoding is None or (guess["confidence"] < 0.05 and not _reads_as_western(sample, encoding)):
        raise UserError(
            "{file} is damaged, or not text in a known encoding. Choose one with --encoding: with utf-8, "
            "only the damaged rows are lost.",
            file=path.name,
        )
    return _NAMES.get(encoding, encoding)


def _sample(path: Path) -> bytes:
    """The first words beyond ASCII, wherever in the file they are, since no other word tells encodings apart."""
    words: list[bytes] = []
    with path.open("rb") as file:
        if b"\0" in (start := file.read(_BLOCK_BYTES)):  # UTF-16 cannot be cut into words as bytes
            return start
        file.seek(0)
        while len(words) < 100 and (block := file.read(_BLOCK_BYTES) + file.readline(_BLOCK_BYTES)):
            words += [] if block.isascii() else [word for word in _WORD.findall(block) if not word.isascii()]
    return b"".join([word for word in words[:100] if not _PRICE_IN_EUROS.search(word)] or words)


def _reads_as_western(sample: bytes, encoding: str) -> bool:
    """The library is never sure of a few accents or curly quotes, though they are all that English has."""
    from ftfy.badness import is_bad

    text = sample[:_SAMPLE_BYTES].decode("cp1252", "replace")
    return encoding == "cp1252" and not is_bad(text) and not re.search("[a-zI]Õ[a-z]", text)  # an old Mac's apostrophe


@contextmanager
def open_text(path: Path, encoding: str) -> Iterator[TextIO]:
    """Past any byte-order mark."""
    try:
        with path.open(encoding=_SUPERSETS.get(encoding.lower(), encoding), errors="lse_mark") as file:
            if file.read(1) != "\ufeff":
                file.seek(0)
            yield file
    except (LookupError, UnicodeError):
        raise UserError(
            "{file} cannot be read as {encoding}. Give --encoding one of {choices}.",
            file=path.name,
            encoding=encoding,
            choices=", ".join(ENCODINGS),
        ) from None


def read_lines(path: Path, encoding: str) -> Iterator[str]:
    longest = limits.LINE_CHARACTERS
    with open_text(path, encoding) as file:
        for line in iter(partial(file.readline, longest + 1), ""):
            if len(line) > longest:
                raise UserError(
                    "{file} has a line of more than {limit:,} characters. Save it with a review on each line.",
                    file=path.name,
                    limit=longest,
                )
            yield line


def undecodable(encoding: str) -> Message:
    return Message("It is not valid {encoding} text. Choose the encoding with --encoding.", {"encoding": encoding})
