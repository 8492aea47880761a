"""Finding many words and phrases at once, in English by whole words and in Chinese by characters."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from lse_core.support.compiled import kernel, subroutine
from lse_core.text.keys import MISSING, key_table, mix, slot_of
from lse_core.text.tokens import Char, Gap, Tokens, tokenise

_PREFIX = -2
_SIEVE = 1 << 16


class Matches(NamedTuple):
    """Each covers the tokens `first:last`, in the order of the text."""

    phrase: np.ndarray  # (matches,) int32 position in the list of phrases
    first: np.ndarray  # (matches,) int32
    last: np.ndarray  # (matches,) int32


def _running_keys(tokens: Tokens) -> np.ndarray:
    """(tokens,) the key of each text's tokens up to this one."""
    keys, lengths = mix(0, tokens.key), np.diff(tokens.offsets)
    for step in range(1, lengths.max(initial=0)):
        places = tokens.offsets[:-1][lengths > step] + step
        keys[places] = mix(keys[places - 1], tokens.key[places])
    return keys


@subroutine
def _cuts_listed_word(table: np.ndarray, keys: np.ndarray, word_start: np.ndarray, first: int, last: int) -> bool:
    """Whether the tokens `first:last` reach into a later word that is itself a phrase, as 不给 does in 不 + 给力."""
    token = last
    while not word_start[token]:
        token -= 1
    key, later = mix(0, keys[token]), token > first
    while token + 1 < len(keys) and not word_start[token + 1]:
        token += 1
        key = mix(key, keys[token])
    return later and table[slot_of(table, key), 1] >= 0


@kernel
def _find(table: np.ndarray, sieve: np.ndarray, tokens: Tokens, word_start: np.ndarray, matches: Matches) -> int:
    count, candidates, last, total = 0, 0, 0, len(tokens.key)
    for token in range(total):  # with no branch to mispredict; matches overwrite the candidates that are done with
        matches.first[candidates] = token
        candidates += sieve[tokens.key[token] & (_SIEVE - 1)]
    for candidate in range(candidates):
        first = matches.first[candidate]
        if first < last:
            continue
        key, phrase, token, crosses = 0, MISSING, first, False
        while token < total:
            key = mix(key, tokens.key[token])
            found = table[slot_of(table, key), 1]
            if found == MISSING:
                break
            crosses |= word_start[token]
            token += 1
            # A phrase may lie inside a word or span several, but not take the tail of one and the head of the next.
            if found != _PREFIX:
                straddles = crosses and token < total and not word_start[token]
                if straddles and word_start[first]:
                    straddles = _cuts_listed_word(table, tokens.key, word_start, first, token)
                if not straddles:
                    phrase, last = found, token
            if token < total and tokens.gap[token] > (
                Gap.NONE if tokens.kind[token] == Char.HAN == tokens.kind[first] else Gap.SPACE
            ):
                break
        if phrase != MISSING:
            matches.phrase[count], matches.first[count], matches.last[count] = phrase, first, last
            count += 1
    return count


class Phrases:
    """Of phrases with the same tokens, the last one listed is the one found."""

    def __init__(self, phrases: Sequence[str]) -> None:
        tokens = tokenise(phrases)
        keys = _running_keys(tokens)
        spelled = np.flatnonzero(np.diff(tokens.offsets))
        self._sieve = np.zeros(_SIEVE, np.uint8)  # 0 for most tokens that begin no phrase
        self._sieve[tokens.key[tokens.offsets[spelled]] & (_SIEVE - 1)] = 1
        self._table = key_table(
            np.concatenate([keys, keys[tokens.offsets[spelled + 1] - 1]]),
            np.concatenate([np.full(len(keys), _PREFIX), spelled]),
        )

    def find(self, tokens: Tokens, word_start: np.ndarray) -> Matches:
        """The longest phrase at each place, from left to right and without overlap."""
        room = Matches._make(np.empty(len(tokens.key), np.int32) for _ in Matches._fields)
        count = _find(self._table, self._sieve, tokens, word_start, room)
        return Matches._make(column[:count].copy() for column in room)
