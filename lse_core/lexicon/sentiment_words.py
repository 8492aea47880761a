"""The sentiment words: the built-in lists, VADER's for the rest of English, and the analyst's own on top."""

from collections.abc import Mapping
from enum import IntEnum
from functools import lru_cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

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


class Meanings(NamedTuple):
    """What each phrase means; every array is (phrases,)."""

    value: np.ndarray  # float32; above 0 for praise
    amount: np.ndarray  # int8; 1 for "high", -1 for "low"
    wanted: np.ndarray  # int8; 1 where more is better (portions), -1 where it is worse (price)
    grammar: np.ndarray  # int8 Grammar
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
OWN_VALUE = 2.0
VADER_SCALE = 0.3  # its values run to 4, and were rated on social media rather than reviews


def _vader_values() -> dict[str, float]:
    lines = (files("vaderSentiment") / "vader_lexicon.txt").read_text(encoding="utf-8").splitlines()
    rows = (line.split("\t", 2) for line in lines)
    return {word: VADER_SCALE * float(value) for word, value, _ in rows if word.isalpha() and len(word) > 2}


@lru_cache(maxsize=2)
def _compile(own: tuple[tuple[str, int], ...]) -> tuple[Phrases, Meanings]:
    value = _vader_values()
    amount: dict[str, int] = {}
    wanted: dict[str, int] = {}
    for lists in (word_lists("en"), word_lists("zh")):
        for name, strength in VALUES.items():
            value |= dict.fromkeys(lists[name], strength)
        amount |= dict.fromkeys(lists["more"], 1) | dict.fromkeys(lists["less"], -1)
        wanted |= dict.fromkeys(lists["more_is_better"], 1) | dict.fromkeys(lists["more_is_worse"], -1)
    grammar = {
        entry: int(Grammar[name.upper()]) for name, entries in word_lists("grammar").items() for entry in entries
    }
    value = dict.fromkeys(grammar, 0.0) | value | dict.fromkeys(amount, 0.0)
    chosen = {fold(word): OWN_VALUE * side for word, side in own}
    for word in chosen:
        for table in (value, amount, wanted, grammar):
            table.pop(word, None)
    phrases = list(wanted | value | chosen)
    tables = (value | chosen, amount, wanted, grammar, dict.fromkeys(chosen, 1))
    dtypes = (np.float32, np.int8, np.int8, np.int8, np.bool_)
    columns = (
        np.array([table.get(phrase, 0) for phrase in phrases], dtype)
        for table, dtype in zip(tables, dtypes, strict=True)
    )
    return Phrases(phrases), Meanings._make(columns)


def sentiment_phrases(own: Mapping[str, int]) -> tuple[Phrases, Meanings]:
    return _compile(tuple(sorted(own.items())))
