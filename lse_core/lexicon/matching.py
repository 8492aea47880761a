"""Where signature terms occur."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from lse_core.lexicon.aspects import Aspect
from lse_core.lexicon.inflections import inflections
from lse_core.support.arrays import ranges
from lse_core.text.corpus import Corpus
from lse_core.text.phrases import Matches, Phrases
from lse_core.text.tokens import Tokens


@lru_cache(maxsize=256)
def _phrases(terms: tuple[str, ...], exclusions: tuple[str, ...]) -> tuple[Phrases, np.ndarray]:
    """The phrases, and the term of each, or -1 for an exclusion. What was typed outranks an inflection."""
    entries = [*enumerate(terms), *((-1, exclusion) for exclusion in exclusions)]
    listed = [(term, form) for term, entry in entries for form in inflections(entry)] + entries
    return Phrases([form for _, form in listed]), np.array([term for term, _ in listed], dtype=np.int32)


def find_terms(corpus: Corpus, terms: Sequence[str], exclusions: Sequence[str] = ()) -> Matches:
    """The occurrences that lie inside no exclusion. `phrase` is a position in `terms`."""
    return find_in_tokens(corpus.tokens, corpus.word_start, terms, exclusions)


def find_in_tokens(tokens: Tokens, word_start: np.ndarray, terms: Sequence[str], exclusions: Sequence[str]) -> Matches:
    phrases, term_of_phrase = _phrases(tuple(terms), tuple(exclusions))
    found = phrases.find(tokens, word_start)
    term = term_of_phrase[found.phrase]
    kept = term >= 0
    if exclusions:
        # An exclusion may begin inside a term's match, and then the search above never sees it.
        excluded = _phrases((), tuple(exclusions))[0].find(tokens, word_start)
        before = np.searchsorted(excluded.first, found.last) - 1
        kept &= np.append(excluded.last, 0)[before] <= found.last  # the 0 is for -1: none begins before
    return Matches(term[kept], found.first[kept], found.last[kept])


def find_aspects(corpus: Corpus, aspects: Sequence[Aspect]) -> list[Matches]:
    """For each aspect. Where terms overlap the longer counts, whichever aspect has it: 安装费, and not also 安装."""
    found = [find_terms(corpus, aspect.terms, aspect.exclusions) for aspect in aspects]
    longest = longest_cover(corpus, found)
    return [matches_where(matches, matches.last - matches.first >= overlapping(longest, matches)) for matches in found]


def longest_cover(corpus: Corpus, found: Sequence[Matches]) -> np.ndarray:
    """(tokens,) the length of the longest match that covers it, or 0."""
    longest = np.zeros(len(corpus.word_start), np.int32)
    for matches in found:
        lengths = matches.last - matches.first
        covered = ranges(matches.first, lengths)
        longest[covered] = np.maximum(longest[covered], np.repeat(lengths, lengths))
    return longest


def overlapping(longest: np.ndarray, matches: Matches) -> np.ndarray:
    """(matches,) the greatest of `longest` under each. Whatever is longer than a match covers one of its ends."""
    return np.maximum(longest[matches.first], longest[matches.last - 1])


def matches_where(matches: Matches, kept: np.ndarray) -> Matches:
    return Matches._make(column[kept] for column in matches)


def term_hits(corpus: Corpus, found: Sequence[Matches]) -> np.ndarray:
    """(sentences, aspects) whether the sentence holds a signature term of the aspect."""
    hits = np.zeros((corpus.sentence_count, len(found)), dtype=bool)
    for column, matches in enumerate(found):
        hits[corpus.sentence_of[matches.first], column] = True
    return hits


def match_terms(corpus: Corpus, aspects: Sequence[Aspect]) -> np.ndarray:
    return term_hits(corpus, find_aspects(corpus, aspects))
