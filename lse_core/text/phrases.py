"""Finding many words and phrases at once, in English by whole words and in Chinese by characters."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from lse_core.compiled import kernel
from lse_core.text.keys import MISSING, key_table, mix, slot_of
from lse_core.text.tokens import Char, Gap, Tokens, tokenise

_PREFIX = -2


class Matches(NamedTuple):
    """Each covers the tokens `first:last`, in the order of the text."""

    phrase: np.ndarray  # (matches,) int32 position in the list of phrases
    first: np.ndarray  # (matches,) int32
    last: np.ndarray  # (matches,) int32


@kernel
def _running_keys(tokens: Tokens) -> np.ndarray:
    keys, key = np.empty_like(tokens.key), 0
    for token in range(len(keys)):
        key = mix(0 if tokens.gap[token] == Gap.TEXT else key, tokens.key[token])
        keys[token] = key
    return keys


@kernel
def _find(table: np.ndarray, tokens: Tokens, word_start: np.ndarray, matches: Matches) -> int:
    count, first, total = 0, 0, len(tokens.key)
    while first < total:
        key, phrase, last, token = 0, MISSING, first + 1, first
        while token < total:
            key = mix(key, tokens.key[token])
            found = table[slot_of(table, key), 1]
            if found == MISSING:
                break
            token += 1
            # A phrase may lie inside a word or span several, but not take the tail of one and the head of the next.
            straddles = (
                not word_start[first] and token < total and not word_start[token] and word_start[first:token].any()
            )
            if found != _PREFIX and not straddles:
                phrase, last = found, token
            if token < total and tokens.gap[token] > (
                Gap.NONE if tokens.kind[token] == Char.HAN == tokens.kind[first] else Gap.SPACE
            ):
                break
        if phrase != MISSING:
            matches.phrase[count], matches.first[count], matches.last[count] = phrase, first, last
            count += 1
        first = last
    return count


class Phrases:
    """Of phrases with the same tokens, the last one listed is the one found."""

    def __init__(self, phrases: Sequence[str]) -> None:
        tokens = tokenise(phrases)
        keys = _running_keys(tokens)
        spelled = np.flatnonzero(np.diff(tokens.offsets))
        self._table = key_table(
            np.concatenate([keys, keys[tokens.offsets[spelled + 1] - 1]]),
            np.concatenate([np.full(len(keys), _PREFIX), spelled]),
        )

    def find(self, tokens: Tokens, word_start: np.ndarray) -> Matches:
        """The longest phrase at each place, from left to right and without overlap."""
        room = Matches._make(np.empty(len(tokens.key), np.int32) for _ in Matches._fields)
        count = _find(self._table, tokens, word_start, room)
        return Matches._make(column[:count].copy() for column in room)
