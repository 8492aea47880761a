"""Phrases of one to three words, and which of them set some sentences apart."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from lse_core.text.corpus import build_corpus
from lse_core.text.folding import fold
from lse_core.text.tokens import Char, Gap
from lse_core.text.word_lists import word_lists

_MOST_WORDS = 3
_LONGEST = 40  # characters


@dataclass(frozen=True)
class PhraseTable:
    texts: list[str]  # as first written, in lower case
    words: np.ndarray  # (phrases,) how many words each has, without fillers
    uses: sparse.csr_array  # (sentences, phrases) bool


def list_phrases(sentences: Sequence[str]) -> PhraseTable:
    """A phrase crosses no punctuation, and neither begins nor ends with a filler; "not" and "too" may begin one."""
    corpus = build_corpus(sentences)
    tokens, folded, fillers = corpus.tokens, fold(corpus.text), word_lists("fillers")
    firsts = np.flatnonzero(corpus.word_start)
    starts, ends = tokens.start[firsts], tokens.end[np.append(firsts, len(tokens.key))[1:] - 1]
    words = [folded[start:end].replace("'", "") for start, end in zip(starts.tolist(), ends.tolist(), strict=True)]
    opening, empty = set(fillers["opening"]), set(fillers["empty"])
    may_begin = np.array([word not in empty for word in words], bool) & (tokens.kind[firsts] < Char.EMOJI)
    may_end = may_begin & np.array([word not in opening for word in words], bool)
    stretch = np.cumsum(tokens.gap[firsts] > Gap.SPACE)
    telling = np.cumsum(may_begin)
    owners = np.searchsorted(tokens.offsets, firsts, side="right") - 1
    known: dict[str, int] = {}
    texts: list[str] = []
    lengths, rows, columns = [], [], []
    for length in range(1, _MOST_WORDS + 1):
        first = np.arange(len(words) - length + 1)
        last = first + length - 1
        fits = may_begin[first] & may_end[last] & (stretch[first] == stretch[last])
        fits &= ends[last] - starts[first] <= _LONGEST
        first, last = first[fits], last[fits]
        rows += owners[first].tolist()
        counts = telling[last] - telling[first] + 1
        for start, end, count in zip(starts[first].tolist(), ends[last].tolist(), counts.tolist(), strict=True):
            columns.append(known.setdefault(folded[start:end], len(known)))
            if len(known) > len(texts):
                texts.append(corpus.text[start:end].lower())
                lengths.append(count)
    uses = sparse.csr_array((np.ones(len(rows), bool), (rows, columns)), shape=(len(sentences), len(texts)))
    return PhraseTable(texts, np.array(lengths), uses)


def distinctiveness(table: PhraseTable, own: np.ndarray, rivals: Sequence[np.ndarray]) -> np.ndarray:
    """(phrases,) above 0 where a phrase recurs in the sentences `own`, and more than in each set of `rivals`.

    Against the aspect's other side, its mere name scores nothing; against other aspects, nor does "terrible".
    """
    counts = table.uses[own].sum(axis=0)
    elsewhere = np.max([table.uses[rival].sum(axis=0) / max(len(rival), 1) for rival in rivals], axis=0)
    lift = np.log((counts + 1) / (elsewhere * len(own) + 1))
    # A longer phrase is rarer, but tells more.
    return np.where((counts >= 2) & (lift > np.log(1.5)), np.sqrt(counts) * lift * np.minimum(table.words, 2), 0)
