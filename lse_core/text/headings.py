"""Headings, as a site's form puts before each answer: "Value for money: ...", 静音效果：..., 【环境】..."""

from typing import NamedTuple

import numpy as np

from lse_core.support.arrays import offsets_of, ranges
from lse_core.text.corpus import Corpus
from lse_core.text.tokens import Char, Gap
from lse_core.text.word_sets import clause_words

LONGEST, LONGEST_HAN = 4, 7  # tokens
_AFTER_COLON = [kind.value for kind in Char if kind <= Char.DIGIT or kind in (Char.SPACE, Char.NEWLINE, Char.NUMERAL)]


class Headings(NamedTuple):
    """Each covers the tokens `first:last`."""

    first: np.ndarray
    last: np.ndarray

    def tokens(self) -> np.ndarray:
        return ranges(self.first, self.last - self.first)


def find_headings(corpus: Corpus) -> Headings:
    """Those that only name a subject. "Pros:" and 差评： are the reviewer's own verdict."""
    tokens = corpus.tokens
    colons = np.flatnonzero(tokens.chars == Char.COLON.value)
    colons = colons[~np.isin(colons, tokens.text_start) & (tokens.chars[colons - 1] <= Char.HAN.value)]
    answered = np.isin(tokens.chars.take(colons + 1, mode="clip"), _AFTER_COLON)  # and so no smiley or address
    last = np.searchsorted(
        tokens.end, colons[answered | np.isin(colons + 1, tokens.text_start)].astype(np.int32), "right"
    )
    first = corpus.first_token[corpus.sentence_of[last - 1]]
    for back in range(LONGEST_HAN, 0, -1):  # it starts at the nearest pause
        place = np.maximum(last - back, first)
        first = np.where(tokens.gap[place] >= Gap.COMMA.value, place, first)
    short = last - first <= np.where(tokens.kind[last - 1] == Char.HAN.value, LONGEST_HAN, LONGEST)
    first, last = first[short], last[short]
    inside = ranges(first, last - first)
    # 不错 and 好 are verdicts as words, but not inside 不锈钢 or 友好.
    judging = clause_words("verdict").starts_at(tokens, inside) & corpus.word_start[inside]
    plain = np.diff(offsets_of(judging)[offsets_of(last - first)]) == 0
    return Headings(first[plain], last[plain])
