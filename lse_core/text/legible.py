"""Text as its writer meant it: without the entities, tags, escapes and mojibake that sites and exports add.

Stored text never changes. What is labelled, searched and shown is read through here, in plain Python, since the
window needs it too.
"""

import html
import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from html.entities import html5
from itertools import accumulate
from typing import NamedTuple

_BLOCKS = "br|p|div|li|ul|ol|h[1-6]|tr|table|tbody|thead|blockquote|hr|pre|section|article|dl|dt|dd|html|body"
_SPACERS = "img|td|th|video|audio|source|iframe|input"
_INLINE = "a|b|i|u|s|em|strong|span|font|small|big|sub|sup|strike|del|ins|mark|code|center|label|wbr"
_ATTRIBUTES = r"""(?:\s+[\w:-]+\s*=\s*(?:"[^"<>]*"|'[^'<>]*'|[^\s"'<>]+))*\s*/?"""
_CLITIC = r"(?i:s|t|m|d|re|ve|ll)(?![A-Za-z])"
# UTF-8 bytes, as Windows-1252 or Latin-1 shows them.
_FOLLOWING = f"[\x80-\xbf{bytes(range(0x80, 0xA0)).decode('cp1252', 'ignore')}]"
_MISREAD_CHARACTER = re.compile(f"[Â-ß]{_FOLLOWING}|[à-ï]{_FOLLOWING}{{2}}|[ð-ô]{_FOLLOWING}{{3}}")
_MISREAD_AS_GBK = "抯抰抦抎抮抳抣"  # a Windows-1252 apostrophe and the letter after it

_FIRST_CHARACTERS = f"[&<\\\\_`´ʼ′＇‘\ufffd?'Â-ô鈥{_MISREAD_AS_GBK}]"
_ENTITY_START = re.compile(r"&[#A-Za-z]\w")
_UNUSUAL = re.compile(f"[´ʼ′＇‘\ufffdÂ-ô鈥{_MISREAD_AS_GBK}](?:{_FOLLOWING}|{_CLITIC}|(?<=[鈥{_MISREAD_AS_GBK}]))")
_DAMAGE = re.compile(
    rf"""(?={_FIRST_CHARACTERS})(?:
    (?P<path>(?<=\b[A-Z]:)\\\S+)
    |(?P<line>(?i:</?(?:{_BLOCKS}){_ATTRIBUTES}>|&lt;/?(?:br|p)\s?/?&gt;)|(?:\\r)?\\n|\\r(?![a-z]))
    |(?P<space>(?i:</?(?:{_SPACERS}){_ATTRIBUTES}>)|\\t(?![a-z]))
    |(?P<nothing>(?i:</?(?:{_INLINE}){_ATTRIBUTES}>)|<!--[^<>]*-->|_x000D_|\\(?=["']))
    |(?P<entity>&(?:amp;)*(?:\#\d{{1,7}}[;；]|\#[xX][0-9a-fA-F]{{1,6}};|[A-Za-z][A-Za-z0-9]{{1,30}}[;；]
        |(?:nbsp|quot|hellip|[lr][sd]quo|mdash|middot|\#39)(?![=\d]))|&amp;)
    |(?P<escape>\\u[dD][89abAB][0-9a-fA-F]{{2}}\\u[dD][c-fC-F][0-9a-fA-F]{{2}}|\\u(?![dD][89a-fA-F])[0-9a-fA-F]{{4}})
    |(?P<mojibake>(?:{_MISREAD_CHARACTER.pattern})+)
    |(?P<quote>â€)
    |(?P<apostrophe>(?<=[A-Za-z])(?:[`´ʼ′＇‘\ufffd]|'')(?={_CLITIC})|(?<=[a-z]n)\?(?=t\b))
    |(?P<gbk>(?<=[A-Za-z])(?:[{_MISREAD_AS_GBK}]|鈥[檚檛檓檇檙檝檒]))
    )""",
    re.VERBOSE,
)
_FIXED = {"line": "\n", "space": " ", "nothing": "", "quote": "”", "apostrophe": "'"}


class Repair(NamedTuple):
    """The stored `text[start:end]` stands for `meant`, which is never longer."""

    start: int
    end: int
    meant: str


def may_need_repair(text: str) -> bool:
    """Most texts do not, and looking for single characters is many times quicker than the pattern."""
    if "<" in text or "\\" in text or "`" in text or ("&" in text and _ENTITY_START.search(text)):
        return True
    if ("_" in text and "_x000D_" in text) or ("?" in text and "n?t" in text) or ("'" in text and "''" in text):
        return True
    return not text.isascii() and _UNUSUAL.search(text) is not None


def repairs(text: str) -> Iterator[Repair]:
    for found in _DAMAGE.finditer(text) if may_need_repair(text) else ():
        kind, damaged = found.lastgroup or "", found.group()
        if kind == "mojibake":
            yield from _redecoded(found)
        elif (meant := _FIXED[kind] if kind in _FIXED else _meaning(kind, damaged)) != damaged:
            yield Repair(*found.span(), meant)


def legible(text: str) -> str:
    return repaired(text, list(repairs(text))) if may_need_repair(text) else text


def repaired(text: str, needed: list[Repair]) -> str:
    pieces: list[str] = []
    reached = 0
    for start, end, meant in needed:
        pieces += text[reached:start], meant
        reached = end
    return "".join(pieces) + text[reached:]


class LegibleText:
    """The legible form of a stored text, and the way to it from stored offsets."""

    def __init__(self, stored: str) -> None:
        self._repairs = list(repairs(stored))
        self.text = repaired(stored, self._repairs)
        self._lost = [0, *accumulate(end - start - len(meant) for start, end, meant in self._repairs)]

    def offset(self, stored: int) -> int:
        passed = bisect_right(self._repairs, stored, key=lambda repair: repair.end)
        if passed < len(self._repairs):
            stored = min(stored, self._repairs[passed].start + len(self._repairs[passed].meant))
        return stored - self._lost[passed]

    def stored_offset(self, offset: int) -> int:
        """The other way: never inside what was repaired."""
        return bisect_right(range(len(self.text) + self._lost[-1] + 1), offset, key=self.offset) - 1

    def between(self, start: int, end: int) -> str:
        """What the stored `start:end` reads as, even where it begins or ends inside a tag."""
        return self.text[self.offset(start) : self.offset(end)]


def _meaning(kind: str, damaged: str) -> str:
    if kind == "entity":
        name = re.sub(r"^&(amp;)*(?=.)", "", damaged).rstrip(";；")
        if name.startswith("#") or f"{name};" in html5:
            return html.unescape(f"&{name};").replace("\xa0", " ")
        return damaged.replace("&amp;", "&")
    if kind == "escape":
        return bytes.fromhex(damaged.replace("\\u", "")).decode("utf-16-be")
    if kind == "gbk":
        return damaged.encode("gbk").decode("utf-8" if len(damaged) == 2 else "cp1252")
    return damaged  # a Windows path, whose backslashes are no escapes


def _redecoded(found: re.Match[str]) -> Iterator[Repair]:
    """A character at a time where that can be told, since a sentence may end inside the run."""
    meant = _without_mojibake(found.group())
    characters = list(_MISREAD_CHARACTER.finditer(found.string, *found.span()))
    if len(meant) == len(characters):
        yield from (Repair(*each.span(), character) for each, character in zip(characters, meant, strict=True))
    elif meant != found.group():
        yield Repair(*found.span(), meant)


@lru_cache(maxsize=1024)
def _without_mojibake(run: str) -> str:
    import ftfy  # slow to import, and few projects need it

    return ftfy.fix_encoding(run)
