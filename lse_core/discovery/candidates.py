"""The words and set phrases of a corpus that could serve as signature terms."""

from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from itertools import combinations
from pathlib import Path

import numpy as np
from scipy import sparse

from lse_core.lexicon.inflections import inflections
from lse_core.models.features.word_vectors import word_vectors
from lse_core.support.han import HAN
from lse_core.text.corpus import Corpus
from lse_core.text.features import list_grams, presence
from lse_core.text.folding import fold
from lse_core.text.tokens import Char, Gap
from lse_core.text.word_lists import word_lists

LEAST_REVIEWS = 3
MOST_WORDS = 6000
NAME_SHARE = 0.5  # capitalised this often inside a sentence, a word is a name
NOUN_SHARE = 0.07  # this often alone after a determiner, a word is a noun
SUBJECT_SHARE, LEAST_SUBJECTS = 0.25, 20  # this often before 很 or 太, a frequent Chinese word serves as one
BOUND_SHARE = 0.5  # this often beside the same word, a word is only half of a phrase
ALONE_SHARE = 0.25  # a Chinese word that stands alone less often is a fragment of longer ones
FORM_SHARE = 0.3  # an English word is offered in a form that is at least this common
EVERYDAY_RARITY = 8.0  # in jieba's table, words below this are common in any text
# jieba's parts of speech. Names of people, places and brands have others.
_NOUN_TAGS = {"n", "vn", "an", "ng", "s"}
_OTHER_TAGS = {"a", "ad", "v", "b"}


@dataclass(frozen=True)
class Candidates:
    """The corpus's frequent words. Every array without a comment is (words,)."""

    phrases: list[str]  # folded; for half of a set phrase ("desk"), the whole of it ("front desk")
    word_of: np.ndarray  # (tokens,) int32 the word that each token is part of, or -1
    counts: np.ndarray  # of its occurrences in this very form
    forms: sparse.csr_array  # (words, words): 1 where the first, as a term, would find the second
    present: sparse.csr_array  # (sentences, words): 1 where the word, as a term, would be found
    vectors: np.ndarray  # (words, dimensions)
    usable: np.ndarray  # bool: no everyday word, name, number or fragment
    noun: np.ndarray  # bool
    keyness: np.ndarray  # 0 to 1: lower for words that any text is full of

    @classmethod
    def of(cls, corpus: Corpus) -> "Candidates":
        grams, tokens = list_grams(corpus), corpus.tokens
        _, examples, distinct, counts = np.unique(grams.key, return_index=True, return_inverse=True, return_counts=True)
        frequent = np.argsort(-counts, kind="stable")[: min(MOST_WORDS, int((counts >= LEAST_REVIEWS).sum()))]
        width, examples, counts = len(frequent), examples[frequent], counts[frequent]
        columns = np.full(len(grams.key), -1, np.int32)
        columns[frequent] = np.arange(width)
        words = columns[distinct]  # (words as they occur,)
        spellings = [fold(corpus.spelling(grams.first[gram], grams.last[gram])) for gram in examples]
        han = tokens.kind[grams.first[examples]] == Char.HAN.value

        def share(chosen: np.ndarray) -> np.ndarray:
            return np.bincount(words[chosen & (words >= 0)], minlength=width) / counts

        inside = tokens.gap[grams.first] == Gap.SPACE.value
        previous = np.where(inside, np.roll(words, 1), -1)
        determiners = np.flatnonzero(np.isin(spellings, _listed("determiners")))
        determined = np.isin(previous, determiners)
        capital = tokens.kind[grams.first] == Char.UPPER.value
        usable = np.array([_names_something(spelling) for spelling in spellings], bool)
        usable &= share(inside & capital) <= NAME_SHARE * share(inside)
        # "The hot" always goes on to another content word, so "hot" is no noun.
        continued = np.roll(inside & np.append(usable, False)[words], -1)
        noun = share(determined & ~continued) >= NOUN_SHARE
        adverbs = np.flatnonzero([spelling.startswith(_listed("adverbs")) for spelling in spellings])
        graded = np.isin(words, adverbs) & (tokens.gap[grams.first] == Gap.NONE.value)
        subject = (share(np.roll(graded, -1)) >= SUBJECT_SHARE) & (counts >= LEAST_SUBJECTS)
        keyness = np.ones(width)
        for word in np.flatnonzero(han):
            usable[word], noun[word], keyness[word] = _judge_chinese(spellings[word], bool(subject[word]))
        reviews = presence(words, grams.offsets[corpus.offsets], width)
        usable &= np.bincount(reviews.indices, minlength=width) >= LEAST_REVIEWS

        present = presence(words, grams.offsets, width)
        vectors = word_vectors(present) if present.nnz else np.zeros((0, 1), np.float32)
        phrases = _whole_phrases(spellings, previous, words, counts, usable & ~han)
        forms, word_of = _forms(spellings), np.repeat(words, grams.last - grams.first)
        usable &= counts >= np.where(han, ALONE_SHARE, FORM_SHARE) * (forms @ counts)
        return cls(phrases, word_of, counts, forms, (present @ forms.T).sign(), vectors, usable, noun, keyness)

    def share_among(self, chosen: np.ndarray) -> np.ndarray:
        """How much of each word's use lies in the chosen tokens, (tokens,) bool."""
        known = self.word_of >= 0
        return np.bincount(self.word_of[known], chosen[known]) / np.bincount(self.word_of[known])


def _forms(spellings: list[str]) -> sparse.csr_array:
    """ "hotels" also finds "hotel", and 贵 finds 贵宾, so a word must be judged by all that it finds."""
    words = {spelling: word for word, spelling in enumerate(spellings)}
    pairs = set()
    for spelling, word in words.items():
        pairs |= {(word, words[form]) for form in (spelling, *inflections(spelling)) if form in words}
        if HAN.match(spelling):
            parts = (spelling[first:last] for first, last in combinations(range(len(spelling) + 1), 2))
            pairs |= {(words[part], word) for part in parts if part in words}
    places = np.array(list(pairs), np.int32).reshape(-1, 2).T
    return sparse.csr_array((np.ones(len(pairs), np.float32), tuple(places)), shape=(len(spellings),) * 2)


def _whole_phrases(
    spellings: list[str], previous: np.ndarray, words: np.ndarray, counts: np.ndarray, usable: np.ndarray
) -> list[str]:
    joinable = np.append(usable, False)  # for -1
    paired = joinable[previous] & joinable[words]
    pairs, together = np.unique(previous[paired].astype(np.int64) * len(usable) + words[paired], return_counts=True)
    phrases = list(spellings)
    for pair, count in zip(pairs[together >= LEAST_REVIEWS], together[together >= LEAST_REVIEWS], strict=True):
        left, right = divmod(int(pair), len(usable))
        for word in (left, right):
            if count > BOUND_SHARE * counts[word]:
                phrases[word] = f"{spellings[left]} {spellings[right]}"
    return phrases


@cache
def _everyday_words() -> frozenset[str]:
    return frozenset(word for name in ("common", "grammar") for words in word_lists(name).values() for word in words)


def _listed(name: str) -> tuple[str, ...]:
    return tuple(word_lists("common")[name])


def _names_something(word: str) -> bool:
    return len(word) > 2 and word.isalpha() and word not in _everyday_words()


def _judge_chinese(word: str, subject: bool) -> tuple[bool, bool, float]:
    """Whether it is usable, whether it is a noun, and its keyness.

    jieba lacks 颜值, and takes 快递 for a verb and 续航 for a name. Use as a `subject` in the reviews overrules it.
    """
    import rjieba  # loads its dictionary, which English reviews should not wait for

    if word in _everyday_words() or word.startswith(_listed("adverbs")):
        return False, False, 0.0
    tag, rarity = rjieba.tag(word)[0][1], _general_rarity().get(word)
    if len(word) == 1:
        return tag in ("n", "a"), subject, 1.0
    if tag == "nr" and subject and not word.startswith(_listed("name_openings")):
        tag = "n"
    # A word that general text lacks is the segmenter's guess, and a doubled character is mostly a nickname.
    usable = tag in _NOUN_TAGS | _OTHER_TAGS and (rarity is not None or subject) and word[0] != word[1]
    return usable, subject or tag in _NOUN_TAGS, min((rarity or EVERYDAY_RARITY) / EVERYDAY_RARITY, 1)


@cache
def _general_rarity() -> dict[str, float]:
    """jieba's inverse document frequencies. The file is read directly, as importing jieba takes far longer."""
    package = find_spec("jieba")
    assert package is not None
    fields = Path(str(package.origin)).with_name("analyse").joinpath("idf.txt").read_text(encoding="utf-8").split()
    return dict(zip(fields[::2], map(float, fields[1::2]), strict=True))
