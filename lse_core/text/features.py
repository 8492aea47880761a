"""Sentences to one sparse matrix of words, word pairs and runs of Han characters."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy import sparse

from lse_core.support.compiled import kernel, subroutine
from lse_core.text.corpus import Corpus
from lse_core.text.keys import MISSING, key_table, look_up, mix
from lse_core.text.tokens import Char, Gap, Tokens


class Kind(IntEnum):
    WORD = 0
    NEGATED_WORD = 1
    WORD_PAIR = 2
    CHARACTERS = 3  # one to three Han characters


class Grams(NamedTuple):
    """Every feature of every sentence, repeats included. Each covers the tokens `first:last`."""

    offsets: np.ndarray  # (sentences + 1,) int64
    key: np.ndarray  # (grams,) int64; its top two bits are its Kind
    first: np.ndarray  # (grams,) int32
    last: np.ndarray  # (grams,) int32


@subroutine
def _add(grams: Grams, count: int, key: int, kind: int, first: int, last: int) -> int:
    grams.key[count] = (key & ((1 << 61) - 1)) | (kind << 61)
    grams.first[count], grams.last[count] = first, last
    return count + 1


@kernel
def _list_grams(
    tokens: Tokens, word_start: np.ndarray, first_token: np.ndarray, negated: np.ndarray, words_only: bool, grams: Grams
) -> int:
    count = 0
    for sentence in range(len(first_token) - 1):
        first, last = first_token[sentence], first_token[sentence + 1]
        word, word_first, previous, previous_first = 0, first, 0, first
        for token in range(first, last):
            word = mix(word, tokens.key[token])
            under_negation = not words_only and negated[token]
            if token + 1 == last or word_start[token + 1]:
                kind = Kind.NEGATED_WORD.value if under_negation else Kind.WORD.value
                count = _add(grams, count, word, kind, word_first, token + 1)
                if word_first > first and not words_only:
                    pair = mix(mix(int(under_negation), previous), word)
                    count = _add(grams, count, pair, Kind.WORD_PAIR.value, previous_first, token + 1)
                word, word_first, previous, previous_first = 0, token + 1, word, word_first
            if not words_only:
                run = int(under_negation)
                for other in range(token, min(token + 3, last)):
                    if tokens.kind[other] != Char.HAN or (other > token and tokens.gap[other] != Gap.NONE):
                        break
                    run = mix(run, tokens.key[other])
                    count = _add(grams, count, run, Kind.CHARACTERS.value, token, other + 1)
        grams.offsets[sentence + 1] = count
    return count


def list_grams(corpus: Corpus, negated: np.ndarray | None = None) -> Grams:
    """With `negated`, (tokens,) bool, every Kind of feature; without it, words alone."""
    words_only = negated is None
    room = len(corpus.word_start) * (1 if words_only else 5)
    offsets = np.zeros(corpus.sentence_count + 1, np.int64)
    grams = Grams(offsets, np.empty(room, np.int64), np.empty(room, np.int32), np.empty(room, np.int32))
    scope = np.zeros(0, bool) if negated is None else negated
    count = _list_grams(corpus.tokens, corpus.word_start, corpus.first_token, scope, words_only, grams)
    return Grams(offsets, grams.key[:count], grams.first[:count], grams.last[:count])


@kernel
def _distinct(
    columns: np.ndarray, offsets: np.ndarray, last_row: np.ndarray, indices: np.ndarray, pointers: np.ndarray
) -> None:
    count = 0
    for row in range(len(offsets) - 1):
        for gram in range(offsets[row], offsets[row + 1]):
            column = columns[gram]
            indices[count] = column  # and overwritten unless it counts, which is quicker than a branch
            count += (column != MISSING) & (last_row[column] != row)
            last_row[column] = row
        pointers[row + 1] = count


def presence(columns: np.ndarray, offsets: np.ndarray, width: int) -> sparse.csr_array:
    """(rows, width) float32 with a 1 where row `r` has the column among `columns[offsets[r]:offsets[r + 1]]`."""
    indices, pointers = np.empty(len(columns), np.int32), np.zeros(len(offsets), np.int32)
    last_row = np.full(width + 1, -1, np.int32)  # the extra one is for MISSING
    _distinct(columns.astype(np.int32, copy=False), offsets.astype(np.int64), last_row, indices, pointers)
    indices = indices[: pointers[-1]]
    return sparse.csr_array((np.ones(len(indices), np.float32), indices, pointers), shape=(len(offsets) - 1, width))


@dataclass(frozen=True)
class Vocabulary:
    keys: np.ndarray  # (features,) int64, sorted, so features of a Kind are together

    @classmethod
    def fit(cls, grams: Grams) -> "Vocabulary":
        """The features that occur more than once."""
        keys, counts = np.unique(grams.key, return_counts=True)
        return cls(keys[counts > 1])

    def __len__(self) -> int:
        return len(self.keys)

    @property
    def kinds(self) -> np.ndarray:
        """(features,) the Kind of each."""
        return self.keys >> 61

    @cached_property
    def _table(self) -> np.ndarray:
        return key_table(self.keys, np.arange(len(self.keys)))

    def columns(self, grams: Grams) -> np.ndarray:
        """(grams,) the feature of each gram, or MISSING."""
        return look_up(self._table, grams.key)
