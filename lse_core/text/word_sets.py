"""Whether a listed word stands at given tokens. To find every occurrence, `phrases.py` is quicker."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from lse_core.text.keys import MISSING, key_table, look_up
from lse_core.text.tokens import Gap, Tokens, tokenise
from lse_core.text.word_lists import word_lists

_MULTIPLIER = 1_000_003


def run_keys(tokens: Tokens, first: np.ndarray, length: int) -> np.ndarray:
    """(runs,) int64 a key for the `length` tokens from each of `first`."""
    keys = tokens.key.take(first, mode="clip")
    for step in range(1, length):
        keys = keys * _MULTIPLIER + tokens.key.take(first + step, mode="clip")
    return keys


class WordSet:
    def __init__(self, entries: Sequence[str]) -> None:
        tokens = tokenise(entries)
        lengths = np.diff(tokens.offsets)
        keys = {n: run_keys(tokens, tokens.offsets[:-1][lengths == n], n) for n in set(lengths.tolist()) - {0}}
        self._tables = {length: key_table(each, np.zeros(len(each))) for length, each in keys.items()}
        edges = (tokens.key[tokens.offsets[:-1]], tokens.key[tokens.offsets[1:] - 1])
        self._openings, self._endings = (key_table(each, np.zeros(len(each))) for each in edges)

    def starts_at(self, tokens: Tokens, first: np.ndarray) -> np.ndarray:
        """(first,) bool."""
        return self._found(tokens, first, self._openings, 0)

    def ends_before(self, tokens: Tokens, last: np.ndarray) -> np.ndarray:
        """(last,) bool."""
        return self._found(tokens, last - 1, self._endings, 1)

    def _found(self, tokens: Tokens, places: np.ndarray, edges: np.ndarray, backwards: int) -> np.ndarray:
        found = np.zeros(len(places), bool)
        possible = np.flatnonzero(look_up(edges, tokens.key[places]) != MISSING)
        for length, table in self._tables.items():
            first = places[possible] - backwards * (length - 1)
            listed = np.flatnonzero(look_up(table, run_keys(tokens, first, length)) != MISSING)
            for step in range(1, length):  # a phrase crosses no punctuation
                listed = listed[tokens.gap.take(first[listed] + step, mode="wrap") <= Gap.SPACE.value]
            found[possible[listed]] = True
        return found


@cache
def clause_words(*names: str) -> WordSet:
    """Lists of `resources/words/clauses.toml`, together."""
    return WordSet([entry for name in names for entry in word_lists("clauses")[name]])
