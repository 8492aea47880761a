"""Sentences as arrays of tokens, and where phrases stand in them.

The window evaluates rules and cannot wait for numba, so this does in numpy alone what `text.tokens` and
`text.phrases` do for the models.
"""

import sys
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from lse_core.support.arrays import offsets_of, ranges
from lse_core.support.han import COMMON_HAN
from lse_core.text.folding import code_points, folding_table

_MARK, _SPACE, _APOSTROPHE, _LETTER, _HAN = range(5)
_BASE, _CHAIN = 0x9E3779B97F4A7C15, np.uint64(0xD1B54A32D192ED03)
_SIEVE_SHIFT = np.uint64(46)


@cache
def _kinds() -> np.ndarray:
    table = np.full(sys.maxunicode + 1, _MARK, np.int8)
    table[: COMMON_HAN.start] = [_LETTER if chr(code).isalnum() else _MARK for code in range(COMMON_HAN.start)]
    table[0xAC00:0xD7B0] = _LETTER
    table[0x3041:0x3100] = table[COMMON_HAN.start : COMMON_HAN.stop] = table[0x20000:0x32400] = _HAN
    table[code_points(" \t-‐‑")] = _SPACE
    table[ord("'")] = _APOSTROPHE
    return table


@lru_cache(maxsize=2)
def _powers(bits: int) -> tuple[np.ndarray, np.ndarray]:
    """Those of the base and of its inverse, modulo 2 ** 64."""
    forward, back = (np.cumprod(np.full(1 << bits, base, np.uint64)) for base in (_BASE, pow(_BASE, -1, 1 << 64)))
    return forward, back * _CHAIN


class Wording:
    """A token is one Han character, or a run of letters and digits without its apostrophes. Arrays are (tokens,)."""

    def __init__(self, sentences: Sequence[str]) -> None:
        self.sentence_count = len(sentences)
        self._origins = offsets_of(np.fromiter(map(len, sentences), np.int64, len(sentences)) + 1)
        codes = folding_table().take(code_points("\n".join([*sentences, ""])))
        kinds = _kinds().take(codes)
        self._apostrophes = np.flatnonzero(kinds == _APOSTROPHE)
        if len(self._apostrophes):
            codes, kinds = np.delete(codes, self._apostrophes), np.delete(kinds, self._apostrophes)
        letter, han = kinds == _LETTER, kinds == _HAN
        runs_on = letter[1:] & letter[:-1]
        opens, closes = letter | han, letter | han
        opens[1:] &= ~runs_on
        closes[:-1] &= ~runs_on
        self._codes, self._start, self._end = codes, np.flatnonzero(opens), np.flatnonzero(closes) + 1
        forward, back = _powers(len(codes).bit_length())
        sums = np.zeros(len(codes) + 1, np.uint64)
        np.cumsum(codes * forward[: len(codes)], out=sums[1:])
        self.key = (sums[self._end] - sums[self._start]) * back[self._start]
        self.han = han[self._start]
        # Chinese is often punctuated by spaces alone.
        self.follows = np.ones(len(self.key) + 1, bool)  # the token before, with no punctuation between
        self.follows[np.searchsorted(self._start, np.flatnonzero(kinds == _MARK))] = self.follows[0] = False
        self.follows[1:-1] &= ~(self.han[1:] & self.han[:-1] & (self._start[1:] > self._end[:-1]))
        self.follows[-1] = False
        self.offsets = np.searchsorted(self._start, self._origins - np.searchsorted(self._apostrophes, self._origins))

    @cached_property
    def sentence(self) -> np.ndarray:
        return np.repeat(np.arange(self.sentence_count, dtype=np.int32), np.diff(self.offsets))

    @cached_property
    def _text(self) -> str:
        return self._codes.tobytes().decode("utf-32-le", "surrogatepass")

    def spellings(self, first: np.ndarray, last: np.ndarray) -> list[str]:
        """The tokens `first:last` of each pair, folded."""
        spans = zip(self._start[first].tolist(), self._end[last - 1].tolist(), strict=True)
        return [self._text[start:end] for start, end in spans]

    def spans(self, first: np.ndarray, last: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Where the tokens `first:last` start and end in their sentence as it was given, in code points."""
        removed = self._apostrophes - np.arange(len(self._apostrophes))
        start, final = self._start[first], self._end[last - 1] - 1
        start, final = (at + np.searchsorted(removed, at, side="right") for at in (start, final))
        origin = self._origins[self.sentence[first]]
        return start - origin, final + 1 - origin


class Places(NamedTuple):
    """Each covers the tokens `first:last`; every array is (places,)."""

    item: np.ndarray  # a position in the list that was looked for
    first: np.ndarray
    last: np.ndarray

    def take(self, rows: np.ndarray) -> "Places":
        return Places(self.item[rows], self.first[rows], self.last[rows])


class PhraseFinder:
    """Finds every place of every phrase, overlapping or not. All places advance together, a token at a time."""

    def __init__(self, phrases: Sequence[str]) -> None:
        wording = Wording(phrases)
        lengths, keys = np.diff(wording.offsets), np.zeros(len(phrases), np.uint64)
        self._levels = []  # for each length: a sieve of the phrases' beginnings, and the keys of those that end there
        for length in range(1, int(lengths.max(initial=0)) + 1):
            alive = np.flatnonzero(lengths >= length)
            keys[alive] = keys[alive] * _CHAIN + wording.key[wording.offsets[alive] + length - 1]
            sieve = np.zeros(1 << (64 - int(_SIEVE_SHIFT)), bool)
            sieve[keys[alive] >> _SIEVE_SHIFT] = True
            ending = np.flatnonzero(lengths == length)
            ending = ending[np.argsort(keys[ending], kind="stable")]
            self._levels.append((sieve, ending, *np.unique(keys[ending], return_index=True, return_counts=True)))

    def find(self, wording: Wording) -> Places:
        found = [(np.empty(0, np.int64),) * 3]
        first, keys = np.arange(len(wording.key)), wording.key
        for length, (sieve, ending, known, begins, counts) in enumerate(self._levels, 1):
            alive = np.flatnonzero(sieve[(keys >> _SIEVE_SHIFT).view(np.int64)])
            first, keys = first[alive], keys[alive]
            if len(known):
                rows = np.searchsorted(known, keys).clip(max=len(known) - 1)
                hits = np.flatnonzero(known[rows] == keys)
                times = counts[rows[hits]]  # several phrases may have the same tokens
                at = np.repeat(first[hits], times)
                found.append((ending[ranges(begins[rows[hits]], times)], at, at + length))
            alive = np.flatnonzero(wording.follows[first + length])
            first = first[alive]
            keys = keys[alive] * _CHAIN + wording.key[first + length]
        return Places(*map(np.concatenate, zip(*found, strict=True)))
