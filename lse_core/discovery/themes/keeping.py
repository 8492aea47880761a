"""The themes that the analyst has made her own. Each edit takes them all, and returns them as they are afterwards.

An edit takes a theme as she saw it, found or kept. A found one is kept from then on, so its rule no longer changes.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

from lse_core.discovery.themes.lists import dependent
from lse_core.discovery.themes.rules import ANY_NEGATOR, Rule, RuleLine, Theme, Word, parse_words
from lse_core.lexicon.aspects import MAX_NAME_LENGTH, name_key
from lse_core.support.messages import UserError


@dataclass(frozen=True)
class KeptTheme:
    theme: Theme
    pinned: bool = False
    dismissed: bool = False
    origins: tuple[Rule, ...] = ()  # of the found themes that it replaces, which are not offered again

    def to_json(self) -> dict[str, Any]:
        flags = {"pinned": self.pinned, "dismissed": self.dismissed, "origins": list(map(str, self.origins))}
        return {"id": name_key(self.theme.name)} | self.theme.to_json() | flags

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "KeptTheme":
        origins = tuple(map(Rule.parse, stored["origins"]))
        return cls(Theme.from_json(stored), stored["pinned"], stored["dismissed"], origins)


Kept = tuple[KeptTheme, ...]


def add(kept: Kept, theme: Theme) -> Kept:
    """One that she wrote, or started from a search or a sentence."""
    return (*kept, KeptTheme(replace(theme, name=_checked_name(theme.name, kept))))


def edit(kept: Kept, theme: Theme, name: str | None = None, rule: Rule | None = None) -> Kept:
    """Rename it, give it another rule, or with neither just keep it."""
    own, others = _take(kept, theme)
    name = _checked_name(own.theme.name if name is None else name, others)
    return _put(kept, theme, replace(own, theme=Theme(name, own.theme.side, rule or own.theme.rule)))


def pin(kept: Kept, theme: Theme, pinned: bool = True) -> Kept:
    return _put(kept, theme, replace(_take(kept, theme)[0], pinned=pinned, dismissed=False))


def dismiss(kept: Kept, theme: Theme, dismissed: bool = True) -> Kept:
    return _put(kept, theme, replace(_take(kept, theme)[0], pinned=False, dismissed=dismissed))


def forget(kept: Kept, theme: Theme) -> Kept:
    """Whatever it replaced or dismissed may be found again."""
    return _take(kept, theme)[1]


def merge(kept: Kept, source: Theme, target: Theme) -> Kept:
    """The target takes over the source's lines."""
    (giver, others), taker = _take(kept, source), _take(kept, target)[0]
    if giver.theme == taker.theme:
        raise UserError("Choose two different themes to merge.")
    if giver.theme.side != taker.theme.side:
        raise UserError("A complaint cannot be merged with praise. Choose two themes of the same side.")
    both = replace(taker.theme, rule=_rule((*taker.theme.rule.lines, *giver.theme.rule.lines)))
    origins = tuple(dict.fromkeys((*taker.origins, *giver.origins)))
    return _put(others, target, KeptTheme(both, giver.pinned or taker.pinned, origins=origins))


def split(kept: Kept, theme: Theme, words: str, name: str) -> Kept:
    """The sentences with any of `words`, written as `a/b`, leave for a new theme. The others stay."""
    own, chosen = _take(kept, theme)[0], parse_words(words)
    lines = own.theme.rule.lines
    staying = [line for line in (_lacking(line, chosen) for line in lines) if all(line.parts)]
    if not staying:
        raise UserError(
            "Every sentence of “{name}” has these words. Choose some that only a part has.", name=theme.name
        )
    kept = edit(kept, theme, rule=_rule(staying))
    return add(kept, Theme(name, own.theme.side, _rule(_having(line, chosen) for line in lines)))


def signature_terms(theme: Theme) -> list[str]:
    """For an aspect made of the theme. A term stands alone, so words that need each other become a phrase."""
    terms = []
    for line in theme.rule.lines:
        parts = [[word.text for word in part if word.text not in ANY_NEGATOR] for part in line.parts]
        parts = [part for part in parts if part]
        telling = [text for part in parts for text in part if text not in dependent()]
        orders = (order for texts in product(*parts[:2]) for order in (texts, texts[::-1]) if texts)
        terms += parts[0] if len(parts) == 1 else telling or [(" " * each[0].isascii()).join(each) for each in orders]
    return list(dict.fromkeys(terms))


def _lacking(line: RuleLine, words: Sequence[Word]) -> RuleLine:
    parts = tuple(tuple(word for word in part if word not in words) for part in line.parts)
    return RuleLine(parts, tuple(dict.fromkeys((*line.without, *words))))


def _having(line: RuleLine, words: tuple[Word, ...]) -> RuleLine:
    """A part that offers all the words is met by them."""
    return RuleLine((*(part for part in line.parts if not set(words) <= set(part)), words), line.without)


def _rule(lines: Iterable[RuleLine]) -> Rule:
    return Rule(tuple(dict.fromkeys(lines)))


def _take(kept: Kept, theme: Theme) -> tuple[KeptTheme, Kept]:
    """The theme as it is kept now, which another window may have edited, and the others."""
    own = next((each for each in kept if name_key(each.theme.name) == name_key(theme.name)), None)
    return own or KeptTheme(theme, origins=(theme.rule,)), tuple(each for each in kept if each is not own)


def _put(kept: Kept, theme: Theme, edited: KeptTheme) -> Kept:
    own = _take(kept, theme)[0]
    return tuple(edited if each is own else each for each in kept) if own in kept else (*kept, edited)


def _checked_name(name: str, others: Kept) -> str:
    name = " ".join(name.split())
    if not 0 < len(name) <= MAX_NAME_LENGTH:
        raise UserError("A theme needs a name of at most {limit} characters.", limit=MAX_NAME_LENGTH)
    if name_key(name) in (name_key(other.theme.name) for other in others):
        raise UserError("You have kept or dismissed a theme named “{name}”. Choose another name.", name=name)
    return name
