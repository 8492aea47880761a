"""What the sentiment words of a sentence say, once negation, degree, wishes and amounts are applied."""

from collections.abc import Mapping
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from lse_core.compiled import kernel
from lse_core.lexicon.sentiment_words import Grammar, Meanings, sentiment_phrases
from lse_core.text.corpus import Corpus
from lse_core.text.phrases import Matches
from lse_core.text.tokens import Char, Gap

# How many tokens a word reaches over. A Chinese token is a character, so Chinese reaches further.
NEGATION_REACH, HAN_NEGATION_REACH = 4, 6
DEGREE_REACH = 1


class Rule(IntEnum):
    """The rule that gave an opinion its value."""

    PLAIN = 0
    NEGATED = 1
    AMOUNT = 2
    EXCESS = 3
    WISH = 4
    BARE_NEGATOR = 5
    OWN = 6


class Opinions(NamedTuple):
    """Each covers the tokens `first:last`; every array but `negated` is (opinions,)."""

    sentence: np.ndarray
    first: np.ndarray
    last: np.ndarray
    value: np.ndarray  # float32; above 0 for praise
    rule: np.ndarray  # int8 Rule
    negated: np.ndarray  # (tokens,) bool; part of a sentiment word that is negated


@kernel
def _read(
    found: Matches, meaning: Meanings, scope_end: np.ndarray, han: np.ndarray, negated: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """`meaning`, `scope_end` (the token at the next comma or stop) and `han` are given for each match."""
    count = len(found.first)
    values, rules, firsts = np.zeros(count, np.float32), np.zeros(count, np.int8), found.first.copy()
    opened = 0
    while opened < count:
        closed, wished_until = opened, -1
        while closed < count and scope_end[closed] == scope_end[opened]:
            if meaning.grammar[closed] == Grammar.WISH_ENDING:
                wished_until = closed
            closed += 1
        negator, negation_end, degree, wishing, granted = -1, -1, -1, False, 1.0
        for match in range(opened, closed):
            grammar, first, last = meaning.grammar[match], found.first[match], found.last[match]
            in_negation = first < negation_end
            if meaning.comparative[match] and in_negation and meaning.grammar[negator] == Grammar.CEILING:
                values[negator], in_negation, negation_end = 0, False, -1
            if grammar == Grammar.NEGATOR or grammar == Grammar.SHORTFALL or grammar == Grammar.CEILING:
                if in_negation and han[match] and first - found.last[negator] <= 1:  # 不是不好
                    values[negator], negation_end = 0, -1
                    continue
                negator = match
                negation_end = min(last + (HAN_NEGATION_REACH if han[match] else NEGATION_REACH), scope_end[match])
                values[match] = -0.8 if grammar == Grammar.SHORTFALL else -0.35
                rules[match] = Rule.BARE_NEGATOR
                continue
            if grammar == Grammar.WISH or grammar == Grammar.WISH_ENDING:
                wishing, values[match], rules[match] = True, 0.0 if in_negation else -0.8, Rule.WISH
                continue
            if grammar == Grammar.CONCESSION or grammar == Grammar.CONDITION:
                granted = 0.7 if grammar == Grammar.CONCESSION else 0.3
                continue
            if grammar != Grammar.PLAIN:
                degree = match
                if (
                    (grammar == Grammar.EXCESS or grammar == Grammar.TOO)
                    and last < scope_end[match]
                    and not in_negation
                ):
                    values[match], rules[match] = -0.6 if grammar == Grammar.TOO else -0.4, Rule.EXCESS
                continue

            value, rule = meaning.value[match], Rule.PLAIN
            graded = degree >= 0 and first - found.last[degree] <= DEGREE_REACH
            how = meaning.grammar[degree] if graded else Grammar.PLAIN.value
            if meaning.amount[match]:
                noun = -1
                for other in range(max(opened, match - 4), min(closed, match + 2)):
                    if meaning.wanted[other] and (other < match or found.first[other] - last <= 1):
                        noun = other
                if noun >= 0:
                    value, rule = 0.8 * meaning.amount[match] * meaning.wanted[noun], Rule.AMOUNT
                    values[noun], meaning.value[noun] = 0, 0  # 噪音小 is no complaint about noise
            if value == 0:
                continue
            if graded:
                values[degree], firsts[match] = 0, min(first, found.first[degree])
                if how == Grammar.TOO and not in_negation and not meaning.own[match]:
                    value, rule = -max(abs(value), 0.8), Rule.EXCESS
                elif not in_negation:
                    value *= 1.25 if how == Grammar.INTENSIFIER else 0.9
            if in_negation:
                value, rule = -0.9 if value > 0 else 0.6, Rule.NEGATED
                values[negator], firsts[match], negated[first:last] = 0, found.first[negator], True
                if han[match]:
                    negation_end = -1
            if (wishing or match < wished_until) and value > 0:
                value, rule = -0.3, Rule.WISH
            values[match] = granted * value
            rules[match] = Rule.OWN if meaning.own[match] else rule
        opened = closed
    return values, rules, firsts


def find_opinions(corpus: Corpus, own_words: Mapping[str, int]) -> Opinions:
    phrases, meanings = sentiment_phrases(own_words)
    tokens = corpus.tokens
    found = phrases.find(tokens, corpus.word_start)
    pauses = np.append(tokens.gap >= Gap.COMMA.value, True)
    pauses[corpus.first_token] = True
    scope_starts = np.flatnonzero(pauses)
    scope_end = scope_starts[np.searchsorted(scope_starts, found.first, side="right")]
    negated = np.zeros(len(tokens.key), dtype=bool)
    meaning = Meanings._make(column[found.phrase] for column in meanings)
    values, rules, firsts = _read(found, meaning, scope_end, tokens.kind[found.first] == Char.HAN.value, negated)
    kept = np.flatnonzero(values)
    sentences = corpus.sentence_of[found.first[kept]]
    return Opinions(sentences, firsts[kept], found.last[kept], values[kept], rules[kept], negated)


def count_opinions(corpus: Corpus, own_words: Mapping[str, int]) -> tuple[np.ndarray, np.ndarray]:
    """(sentences,) how many positive words each sentence has, and how many negative ones, after negation."""
    opinions = find_opinions(corpus, own_words)
    worded = opinions.rule != Rule.BARE_NEGATOR
    positive, negative = (
        np.bincount(opinions.sentence[worded & side], minlength=corpus.sentence_count)
        for side in (opinions.value > 0, opinions.value < 0)
    )
    return positive, negative
