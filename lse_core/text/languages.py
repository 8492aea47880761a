"""Which reviews are in a language other than Chinese and English, and so cannot be read."""

from functools import cache

import numpy as np

from lse_core.text.corpus import Corpus
from lse_core.text.folding import code_points
from lse_core.text.keys import key_table, look_up
from lse_core.text.tokens import Char, tokenise
from lse_core.text.word_lists import word_lists

# Where other scripts start and end: Greek to Khmer, kana, Hangul.
_OTHER_SCRIPTS = np.array([0x370, 0x1D00, 0x3040, 0x3100, 0xAC00, 0xD7B0])
# What a token says for its review being readable. A Han character is about half a word.
FOREIGN, HAN, SHORT_ENGLISH, ENGLISH = -4, 1, 2, 4
KANA = -3  # Japanese is also written with Han characters
_NO_WORD = 8  # keeps the table's values above MISSING


@cache
def _word_table() -> np.ndarray:
    lists = [*word_lists("en").values(), *word_lists("grammar").values(), *word_lists("common").values()]
    english = [word for words in lists for word in words if word.isascii() and word.isalpha()]
    foreign = [word for words in word_lists("languages").values() for word in words]
    says = [FOREIGN] * len(foreign) + [ENGLISH if len(word) > 2 else SHORT_ENGLISH for word in english]
    return key_table(tokenise(foreign + english).key, np.array(says) + _NO_WORD)


def unreadable_reviews(corpus: Corpus) -> np.ndarray:
    """(reviews,) whether more of its words are known to be foreign than are known to be English or Chinese."""
    tokens = corpus.tokens
    says = np.where(tokens.kind == Char.HAN.value, np.int32(HAN), np.int32(0))
    letters = np.flatnonzero(tokens.kind <= Char.UPPER.value)
    listed = look_up(_word_table(), tokens.key[letters])
    says[letters] = np.where(listed < 0, 0, listed - _NO_WORD)
    if not corpus.text.isascii():
        codes = code_points(corpus.text)[tokens.start]
        beyond = np.flatnonzero(
            ((codes >= _OTHER_SCRIPTS[0]) & (codes < _OTHER_SCRIPTS[3])) | (codes >= _OTHER_SCRIPTS[4])
        )
        other = beyond[np.searchsorted(_OTHER_SCRIPTS, codes[beyond], "right") % 2 == 1]
        length = tokens.end[other] - tokens.start[other]
        # A lone letter is part of an emoticon, and Thai runs many words together.
        says[other] = np.where(says[other] == HAN, KANA, FOREIGN * (length > 1) * (1 + length // 8))
    totals = np.append(0, np.cumsum(says))
    return np.diff(totals[tokens.offsets]) < 0
