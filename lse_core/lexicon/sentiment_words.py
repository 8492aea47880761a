"""The sentiment words: the built-in lists, VADER's for the rest of English, and the analyst's own on top."""

import re
from collections.abc import Mapping
from enum import IntEnum
from functools import lru_cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from lse_core.lexicon.inflections import inflections
from lse_core.text.folding import fold
from lse_core.text.phrases import Phrases
from lse_core.text.word_lists import word_lists


class Grammar(IntEnum):
    """The lists of `resources/words/grammar.toml`."""

    PLAIN = 0
    NEGATOR = 1
    SHORTFALL = 2
    INTENSIFIER = 3
    SOFTENER = 4
    EXCESS = 5
    TOO = 6
    WISH = 7
    WISH_ENDING = 8
    CONCESSION = 9
    CONDITION = 10
    CEILING = 11
    JOINER = 12
    NOBODY = 13
    ABSENCE = 14
    UTMOST = 15
    DEMAND = 16
    REPROACH = 17
    HEARSAY = 18
    UNDECIDED = 19
    NEVER = 20
    CLOSING = 21
    FACT = 22
    MODAL = 23


class Meanings(NamedTuple):
    """What each phrase means; every array is (phrases,)."""

    value: np.ndarray  # float32; above 0 for praise
    denied: np.ndarray  # float32; the value of a word that has one only when negated: "won't load", "no ads"
    amount: np.ndarray  # int8; 1 for "high", -1 for "low"
    wanted: np.ndarray  # int8; 1 where more is better (portions), -1 where it is worse (price)
    grammar: np.ndarray  # int8 Grammar
    comparative: np.ndarray  # bool
    own: np.ndarray  # bool; set by the analyst


VALUES = {
    "praise_strong": 1.4,
    "praise": 1.0,
    "praise_mild": 0.5,
    "neutral": 0.0,
    "complaint_mild": -0.6,
    "complaint": -1.0,
    "complaint_strong": -1.4,
}
DENIED_VALUES = {"should_happen": -0.9, "should_not_happen": 0.6}
_CONTRACTION = re.compile(r"\b((?:do|does|did|is|was|are|were|wo|ca|would|could|should|has|have|had)n)t\b")
OWN_VALUE = 2.0  # of the analyst's words: stronger than any built-in one
VADER_SCALE = 0.3  # its values run to 4, and were rated on social media rather than reviews


def _vader_values() -> dict[str, float]:
    lines = (files("vaderSentiment") / "vader_lexicon.txt").read_text(encoding="utf-8").splitlines()
    rows = (line.split("\t", 2) for line in lines)
    return {word: VADER_SCALE * float(value) for word, value, _ in rows if word.isalpha() and len(word) > 2}


def _listed(name: str) -> dict[str, list[str]]:
    """Some platforms strip punctuation, so each "didnt" is also listed as "didn t"."""
    return {
        key: entries
        + [_CONTRACTION.sub(r"\1 t", entry) for entry in entries if "nt" in entry and _CONTRACTION.search(entry)]
        for key, entries in word_lists(name).items()
    }


@lru_cache(maxsize=2)
def _compile(own: tuple[tuple[str, int], ...]) -> tuple[Phrases, Meanings]:
    rules = _listed("grammar")
    comparative = dict.fromkeys(rules.pop("comparative"), 1)
    grammar = {entry: int(Grammar[name.upper()]) for name, entries in rules.items() for entry in entries}
    value = _vader_values() | dict.fromkeys(grammar, 0.0)
    denied: dict[str, float] = {}
    amount: dict[str, int] = {}
    wanted: dict[str, int] = {}
    for lists in (_listed("en"), _listed("zh")):
        for name, strength in VALUES.items():
            value |= dict.fromkeys(lists[name], strength)
        for name, strength in DENIED_VALUES.items():
            denied |= dict.fromkeys(lists[name], strength)
        amount |= dict.fromkeys(lists["more"], 1) | dict.fromkeys(lists["less"], -1)
        wanted |= dict.fromkeys(lists["more_is_better"], 1) | dict.fromkeys(lists["more_is_worse"], -1)
    value |= dict.fromkeys(amount, 0.0)

    forms = [(form, side) for word, side in own for form in inflections(word)]
    chosen = {fold(word): OWN_VALUE * side for word, side in (*forms, *own)}
    for word in chosen:
        for table in (value, denied, amount, wanted, grammar, comparative):
            table.pop(word, None)
    phrases = list(comparative | denied | wanted | value | chosen)

    def column(table: Mapping[str, float], dtype: type) -> np.ndarray:
        return np.array([table.get(phrase, 0) for phrase in phrases], dtype)

    return Phrases(phrases), Meanings(
        column(value | chosen, np.float32),
        column(denied, np.float32),
        column(amount, np.int8),
        column(wanted, np.int8),
        column(grammar, np.int8),
        column(comparative, bool),
        column(dict.fromkeys(chosen, 1), bool),
    )


def sentiment_phrases(own: Mapping[str, int]) -> tuple[Phrases, Meanings]:
    return _compile(tuple(sorted(own.items())))
