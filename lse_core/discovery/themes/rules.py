"""A theme and its rule, which is written as lines of text:

    black/blank + screen
    not load + picture -trailer

A sentence matches if it meets any line: one word from each part between the `+`, and no word that follows a `-`.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from lse_core.labels.annotations import Sentiment
from lse_core.support.han import HAN
from lse_core.support.messages import UserError
from lse_core.text.folding import fold
from lse_core.text.search_terms import search_terms

ANY_NEGATOR = ("not", "不")
_NEGATED = re.compile(r"(?:not|不) (.+)")
_EXCLUSION = re.compile(r"(?:^|\s)-")
_ALTERNATIVE = re.compile(r"[/|,、]")


class Word(NamedTuple):
    """A word or a phrase: English in any of its forms, Chinese wherever its characters stand."""

    text: str  # folded
    negated: bool = False  # only soon after a negator, whichever it is

    def __str__(self) -> str:
        return ("不 " if HAN.match(self.text) else "not ") * self.negated + self.text


class RuleLine(NamedTuple):
    parts: tuple[tuple[Word, ...], ...]
    without: tuple[Word, ...] = ()

    def __str__(self) -> str:
        return " + ".join("/".join(map(str, part)) for part in self.parts) + "".join(f" -{w}" for w in self.without)


@dataclass(frozen=True)
class Rule:
    lines: tuple[RuleLine, ...]

    def __str__(self) -> str:
        return "\n".join(map(str, self.lines))

    @classmethod
    def parse(cls, text: str) -> "Rule":
        lines = [_line(line.strip()) for line in re.split(r"[\n;]", fold(text)) if line.strip()]
        if not lines:
            raise UserError("A rule needs at least one word.")
        return cls(tuple(dict.fromkeys(lines)))

    @classmethod
    def of_search(cls, search: str) -> "Rule":
        """What was searched for. The punctuation of its terms is no part of the rule's grammar."""
        terms = search_terms(search)

        def plain(typed: Iterable[str]) -> list[str]:
            return [re.sub(r"[^\w']+", " ", term).strip() for term in typed if any(map(str.isalnum, term))]

        sought = " + ".join("/".join(words) for words in map(plain, terms.required) if words)
        return cls.parse(sought and sought + "".join(f" -{word}" for word in plain(terms.excluded)))

    @property
    def sought(self) -> list[Word]:
        """The words that can make it match."""
        return list(dict.fromkeys(word for line in self.lines for part in line.parts for word in part))

    @property
    def words(self) -> list[Word]:
        return list(dict.fromkeys([*self.sought, *(word for line in self.lines for word in line.without)]))


@dataclass(frozen=True)
class Theme:
    name: str
    side: Sentiment
    rule: Rule

    def to_json(self) -> dict[str, Any]:
        return {"name": self.name, "side": int(self.side), "rule": str(self.rule)}

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Theme":
        return cls(stored["name"], Sentiment(stored["side"]), Rule.parse(stored["rule"]))


def parse_words(text: str) -> tuple[Word, ...]:
    """Alternatives, as in one part of a line."""
    spelled = [" ".join(piece.split()) for piece in _ALTERNATIVE.split(fold(text))]
    words = [Word(found[1], True) if (found := _NEGATED.fullmatch(each)) else Word(each) for each in spelled]
    if not all(any(map(str.isalnum, word.text)) for word in words):
        raise UserError("A word is missing in “{text}”. Put one on each side of + and /, and after -.", text=text)
    return _distinct(words)


def _line(text: str) -> RuleLine:
    sought, *excluded = _EXCLUSION.split(text)
    pieces = sought.split("+")
    if not all(piece.strip() for piece in (*pieces, *excluded)):
        raise UserError("A word is missing in “{text}”. Put one on each side of + and /, and after -.", text=text)
    if any("+" in piece for piece in excluded):
        raise UserError("In “{text}”, put the words that follow - at the end of the line.", text=text)
    return RuleLine(
        tuple(map(parse_words, pieces)), _distinct(word for piece in excluded for word in parse_words(piece))
    )


def _distinct(words: Iterable[Word]) -> tuple[Word, ...]:
    return tuple(dict.fromkeys(words))
