"""Whether a sentence is about the terms in it, and which words are about nothing in particular."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from lse_core.lexicon.matching import find_terms
from lse_core.support.arrays import ranges
from lse_core.text.corpus import Corpus
from lse_core.text.phrases import Matches, Phrases
from lse_core.text.tokens import Char, Gap
from lse_core.text.word_lists import word_lists

_OPENS_SETTING, _CLOSES_SETTING, _CONJUNCTION, _DETERMINER = range(1, 5)
MOST_DETERMINERS = 2  # between "after" and its term: "after the 12 hours"
OPINION_BEFORE, OPINION_AFTER = 2, 3  # how many tokens from its term a sentiment word may end


class Standing(NamedTuple):
    """How an aspect's terms stand in a sentence. Each is (sentences, aspects) bool, and false without a term."""

    setting: np.ndarray  # they only tell when, where or with what: "died after 12 hours", 充电时
    leading: np.ndarray  # one comes before the terms of other aspects
    judged: np.ndarray  # one has a sentiment word beside it
    joined: np.ndarray  # one is listed with another aspect's: "food and service"


@cache
def _cues() -> tuple[Phrases, np.ndarray]:
    lists = word_lists("subjects")
    kinds = (
        dict.fromkeys(word_lists("common")["determiners"], _DETERMINER)
        | dict.fromkeys(lists["settings_before"], _OPENS_SETTING)
        | dict.fromkeys(lists["settings_after"], _CLOSES_SETTING)
        | dict.fromkeys(lists["conjunctions"], _CONJUNCTION)
    )
    return Phrases(list(kinds)), np.array(list(kinds.values()), np.int8)


def _token_cues(corpus: Corpus) -> np.ndarray:
    """(tokens + 1,) the kind of cue that each token is part of, or 0."""
    phrases, kinds = _cues()
    found, edges = phrases.find(corpus.tokens, corpus.word_start), np.append(corpus.word_start, True)
    cues = np.append(corpus.tokens.kind == Char.DIGIT.value, False) * np.int8(_DETERMINER)
    cues[found.first] = cues[found.last - 1] = kinds[found.phrase] * (edges[found.first] & edges[found.last])
    return cues


def _any_between(marked: np.ndarray, first: np.ndarray, last: np.ndarray) -> np.ndarray:
    """Whether any of the ascending tokens `marked` lies in `first:last`."""
    return np.searchsorted(marked, last) > np.searchsorted(marked, first)


def term_standing(corpus: Corpus, terms: Sequence[Matches], opinion_ends: np.ndarray) -> Standing:
    """`terms` has the matches of each aspect; `opinion_ends` the last token of each sentiment word."""
    aspect = np.repeat(np.arange(len(terms)), [len(matches.first) for matches in terms])
    first = np.concatenate([np.empty(0, np.int32), *(matches.first for matches in terms)])
    last = np.concatenate([np.empty(0, np.int32), *(matches.last for matches in terms)])
    order = np.argsort(first, kind="stable")
    aspect, first, last = aspect[order], first[order], last[order]
    sentence, cues = corpus.sentence_of[first], _token_cues(corpus)
    opening, closing = corpus.first_token[sentence], corpus.first_token[sentence + 1]

    before = first - 1
    for _ in range(MOST_DETERMINERS):
        before -= (before >= opening) & (cues[before] == _DETERMINER)
    setting = (before >= opening) & (cues[before] == _OPENS_SETTING)
    setting |= (last < closing) & (cues[last] == _CLOSES_SETTING)
    reach = np.maximum(first - OPINION_BEFORE, opening), np.minimum(last + OPINION_AFTER, closing)

    pairs = np.flatnonzero((sentence[1:] == sentence[:-1]) & (aspect[1:] != aspect[:-1]))
    conjunctions, pauses = np.flatnonzero(cues == _CONJUNCTION), np.flatnonzero(corpus.tokens.gap >= Gap.PAUSE.value)
    listed = _any_between(conjunctions, last[pairs], first[pairs + 1])
    listed |= _any_between(pauses, last[pairs], first[pairs + 1] + 1)

    def marked(matches: np.ndarray) -> np.ndarray:
        marks = np.zeros((corpus.sentence_count, len(terms)), bool)
        marks[sentence[matches], aspect[matches]] = True
        return marks

    return Standing(
        setting=marked(setting) & ~marked(~setting),
        leading=marked(first == first[np.searchsorted(sentence, sentence)]),
        judged=marked(_any_between(np.sort(opinion_ends), *reach)),
        joined=marked(np.append(pairs[listed], pairs[listed] + 1)),
    )


def general_tokens(corpus: Corpus, specific: Sequence[Matches]) -> np.ndarray:
    """(tokens,) whether it could be said of anything: "really", "good", "product". Those in `specific` never are."""
    subjects, common = word_lists("subjects"), word_lists("common")
    words = [*subjects["verdicts"], *subjects["wholes"], *subjects["particles"], *common["everyday"]]
    found = find_terms(corpus, [*words, *common["determiners"]])
    general = np.isin(corpus.tokens.kind, (Char.EMOJI.value, Char.DIGIT.value))
    general[ranges(found.first, found.last - found.first)] = True
    for matches in specific:
        general[ranges(matches.first, matches.last - matches.first)] = False
    return general
