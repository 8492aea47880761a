"""Words that the analyst did not list, but that the built-in topics put beside her signature terms."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from lse_core.lexicon.aspects import Aspect
from lse_core.lexicon.inflections import inflections
from lse_core.lexicon.matching import find_terms, longest_cover, matches_where, overlapping
from lse_core.text.corpus import Corpus
from lse_core.text.folding import fold
from lse_core.text.phrases import Matches
from lse_core.text.word_lists import word_lists

UNCLAIMED = 0.5  # the claim of "no aspect" on every topic, beside 1 for a term with a single sense


class Related(NamedTuple):
    found: Matches
    words: list[str]  # which the matches number
    strengths: np.ndarray  # (words, aspects) float32, 0 to 1

    def without(self, ignored: np.ndarray) -> np.ndarray:
        """The strengths, with 0 for the `ignored` words."""
        return self.strengths * ~np.isin(np.array(self.words, str), ignored)[:, None]


@cache
def _senses() -> Counter[str]:
    return Counter(word for words in word_lists("topics").values() for word in words)


def _forms(phrases: Sequence[str]) -> set[str]:
    return {form for phrase in phrases for form in (fold(phrase), *inflections(phrase))}


@lru_cache(maxsize=4)
def related_words(aspects: tuple[Aspect, ...]) -> tuple[list[str], np.ndarray]:
    """The words, and (words, aspects) how strongly each points to each aspect.

    Aspects share a topic by how many of their terms and names are in it. A term with several senses divides its claim,
    so "value" alone does little to bring the words for a company's culture to the price.
    """
    senses, claimants = _senses(), [_forms((*aspect.terms, aspect.name)) for aspect in aspects]
    strengths: dict[str, np.ndarray] = {}
    for words in word_lists("topics").values():
        claims = [sum(1 / senses[word] for word in sorted(own.intersection(words))) for own in claimants]
        if any(claims):
            shares = np.array(claims) / (sum(claims) + UNCLAIMED)
            strengths |= {word: np.maximum(strengths[word], shares) if word in strengths else shares for word in words}
    return list(strengths), np.array(list(strengths.values()), np.float32).reshape(len(strengths), len(aspects))


def find_related(corpus: Corpus, aspects: Sequence[Aspect], terms: Sequence[Matches]) -> Related:
    """Those that no term of `terms` outranks. A lone Han character counts only where it is a whole word."""
    words, strengths = related_words(tuple(aspects))
    found = find_terms(corpus, words, [exclusion for aspect in aspects for exclusion in aspect.exclusions])
    edges, lengths = np.append(corpus.word_start, True), found.last - found.first
    whole = (lengths > 1) | (edges[found.first] & edges[found.last])
    found = matches_where(found, whole & (lengths > overlapping(longest_cover(corpus, terms), found)))
    return Related(found, words, strengths)
