"""Which reviews are in a language other than Chinese and English, and so cannot be read."""

from functools import cache

import numpy as np

from lse_core.support.arrays import ranges
from lse_core.text.corpus import Corpus
from lse_core.text.folding import code_points
from lse_core.text.keys import MISSING, key_table, look_up
from lse_core.text.tokens import Char, tokenise
from lse_core.text.word_lists import word_lists

# Where other scripts start and end: Greek to Khmer, kana, Hangul.
_OTHER_SCRIPTS = np.array([0x370, 0x1D00, 0x3040, 0x3100, 0xAC00, 0xD7B0])
# What a token says of its review's language. A Han character is about half a word, and
# other languages have English's short words and borrow its nouns and verdicts.
FOREIGN, HAN, BORROWABLE, ENGLISH = 4, 1, 2, 4


@cache
def _tables() -> tuple[np.ndarray, np.ndarray]:
    """The foreign words, and what each English word says."""
    lists = [*word_lists("en").values(), *word_lists("grammar").values(), *word_lists("common").values()]
    everyday = {word for words in word_lists("common").values() for word in words if len(word) > 2}
    english = {word for words in lists for word in words if word.isascii() and word.isalpha()}
    foreign = sorted({word for words in word_lists("languages").values() for word in words} - english)
    says = np.array([ENGLISH if word in everyday else BORROWABLE for word in sorted(english)])
    return key_table(tokenise(foreign).key, np.zeros(len(foreign))), key_table(tokenise(sorted(english)).key, says)


def unreadable_reviews(corpus: Corpus) -> np.ndarray:
    """(reviews,) whether more of its words are known to be foreign than are known to be English or Chinese."""
    tokens, (foreign_words, english_words) = corpus.tokens, _tables()
    listed, (other, weights) = np.flatnonzero(look_up(foreign_words, tokens.key) != MISSING), _in_other_scripts(corpus)
    owners = np.searchsorted(tokens.offsets, np.append(listed, other), "right") - 1
    against = np.bincount(owners, np.append(np.full(len(listed), FOREIGN), weights), corpus.review_count)

    suspects = np.flatnonzero(against)
    sizes = np.diff(tokens.offsets)[suspects]
    inside = ranges(tokens.offsets[suspects], sizes)
    says = look_up(english_words, tokens.key[inside]).clip(min=0) + HAN * (tokens.kind[inside] == Char.HAN.value)
    return against > np.bincount(np.repeat(suspects, sizes), says, corpus.review_count)


def _in_other_scripts(corpus: Corpus) -> tuple[np.ndarray, np.ndarray]:
    """Those tokens, and what each says against its review."""
    tokens = corpus.tokens
    codes = code_points(corpus.text).take(tokens.start)
    beyond = np.flatnonzero((codes >= _OTHER_SCRIPTS[0]) & ((codes < _OTHER_SCRIPTS[3]) | (codes >= _OTHER_SCRIPTS[4])))
    other = beyond[np.searchsorted(_OTHER_SCRIPTS, codes[beyond], "right") % 2 == 1]
    length = tokens.end[other] - tokens.start[other]
    # Kana come one to a token. A lone letter is part of an emoticon, and Thai runs many words together.
    return other, FOREIGN * np.where(tokens.kind[other] == Char.HAN.value, 1, (length > 1) * (1 + length // 8))
