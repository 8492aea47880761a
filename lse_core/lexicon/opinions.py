"""What the sentiment words of a sentence say, once negation, degree, wishes and amounts are applied."""

from collections.abc import Mapping
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from lse_core.lexicon.sentiment_words import Grammar, Meanings, sentiment_phrases
from lse_core.support.arrays import ranges
from lse_core.support.compiled import kernel
from lse_core.text.corpus import Corpus
from lse_core.text.tokens import Char, Gap

# How many tokens a word reaches over. A Chinese token is a character, so Chinese reaches further.
NEGATION_REACH, HAN_NEGATION_REACH = 4, 6
NOUN_REACH = 4  # listed words between "the walls" and "thin"

# Values, on the scale where an ordinary word of praise is 1.
NEGATED_PRAISE, NEGATED_COMPLAINT = -0.9, 0.6  # "not good" is bad, but "not bad" is only fair
UNMET, ABSENT, EXCESSIVE, AMOUNT = -0.8, -0.35, -0.5, 0.8
INTENSIFIED, CONCEDED, SUPPOSED = 1.25, 0.7, 0.3  # factors


class Rule(IntEnum):
    """The rule that gave an opinion its value."""

    PLAIN = 0
    NEGATED = 1
    AMOUNT = 2
    EXCESS = 3
    WISH = 4
    BARE_NEGATOR = 5


class Opinions(NamedTuple):
    """Each covers the tokens `first:last`; every array but `negated` is (opinions,)."""

    sentence: np.ndarray
    first: np.ndarray
    last: np.ndarray
    value: np.ndarray  # float32; above 0 for praise
    rule: np.ndarray  # int8 Rule
    own: np.ndarray  # bool; one of the analyst's words
    negated: np.ndarray  # (tokens,) bool; part of a sentiment word that is negated or only wished for


class _Words(NamedTuple):
    """The listed words that occur, in the order of the text; every array is (words,)."""

    first: np.ndarray
    last: np.ndarray
    scope_end: np.ndarray  # the token after the next comma or stop
    reach: np.ndarray  # how many tokens it negates, if it is a negator
    meaning: Meanings


@kernel
def _read(words: _Words) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The value and Rule of each word, and the first token of the phrase that it ends."""
    first, last, scope_end, meaning = words.first, words.last, words.scope_end, words.meaning
    count = len(first)
    values, rules, begins = np.zeros(count, np.float32), np.zeros(count, np.int8), first.copy()
    opened = 0
    while opened < count:
        closed, wished_until = opened, -1
        while closed < count and scope_end[closed] == scope_end[opened]:
            if meaning.grammar[closed] == Grammar.WISH_ENDING:
                wished_until = closed
            closed += 1
        negator, negation_end, degree, wishing, supposing, weight = -1, -1, -1, False, False, 1.0
        for word in range(opened, closed):
            grammar, value, rule = meaning.grammar[word], meaning.value[word], Rule.PLAIN
            if meaning.comparative[word] and first[word] < negation_end and meaning.grammar[negator] == Grammar.CEILING:
                values[negator], negation_end = 0, -1
            negated = first[word] < negation_end
            if grammar == Grammar.INTENSIFIER and value != 0:  # 好 is "very" in 好贵, and "good" on its own
                grades = word + 1 < closed and first[word + 1] == last[word]
                if not (grades and (meaning.value[word + 1] != 0 or meaning.amount[word + 1] != 0)):
                    grammar = Grammar.PLAIN.value

            if grammar == Grammar.NEGATOR or grammar == Grammar.SHORTFALL or grammar == Grammar.CEILING:
                if negated and first[word] - last[negator] <= 1:  # 不是不好, "never failed to"
                    values[negator], negation_end = 0, -1
                else:
                    negator, negation_end = word, last[word] + words.reach[word]
                    values[word] = UNMET if grammar == Grammar.SHORTFALL else ABSENT
                    rules[word] = Rule.BARE_NEGATOR
            elif grammar == Grammar.JOINER:
                negation_end = -1
            elif grammar == Grammar.WISH or grammar == Grammar.WISH_ENDING:
                wishing, values[word], rules[word] = not negated, 0.0 if negated else UNMET, Rule.WISH
            elif grammar == Grammar.CONCESSION:
                weight = CONCEDED
            elif grammar == Grammar.CONDITION:
                supposing = True
            elif grammar != Grammar.PLAIN:
                degree = word
                excessive = grammar == Grammar.EXCESS or grammar == Grammar.TOO
                if excessive and last[word] < scope_end[word] and not negated:  # 有点咸, though 咸 is not listed
                    values[word], rules[word] = EXCESSIVE, Rule.EXCESS
            if grammar != Grammar.PLAIN:
                continue

            if meaning.amount[word]:
                noun = -1
                for other in range(max(opened, word - NOUN_REACH), min(closed, word + 2)):
                    if meaning.wanted[other] and (other < word or first[other] - last[word] <= 1):
                        noun = other
                if noun >= 0:
                    value, rule = AMOUNT * meaning.amount[word] * meaning.wanted[noun], Rule.AMOUNT
                    values[noun], meaning.value[noun] = 0, 0  # 噪音小 is no complaint about noise
            if value == 0:
                continue
            if degree >= 0 and first[word] - last[degree] <= 1:
                values[degree], begins[word] = 0, first[degree]
                if meaning.grammar[degree] == Grammar.TOO and not negated:
                    value, rule = min(-abs(value), UNMET), Rule.EXCESS
                elif meaning.grammar[degree] == Grammar.INTENSIFIER:
                    value *= INTENSIFIED
            if negated:
                value, rule = NEGATED_PRAISE if value > 0 else NEGATED_COMPLAINT, Rule.NEGATED
                values[negator], begins[word] = 0, first[negator]
                if words.reach[negator] == HAN_NEGATION_REACH:  # Chinese repeats the negator for each word
                    negation_end = -1
            if (wishing or word < wished_until) and value > 0:
                value, rule = ABSENT, Rule.WISH
            values[word], rules[word] = value * (SUPPOSED if supposing and value > 0 else weight), rule
        opened = closed
    return values, rules, begins


def find_opinions(corpus: Corpus, own_words: Mapping[str, int]) -> Opinions:
    phrases, meanings = sentiment_phrases(own_words)
    tokens = corpus.tokens
    found = phrases.find(tokens, corpus.word_start)
    pauses = np.append(tokens.gap >= Gap.COMMA.value, True)
    pauses[corpus.first_token] = True
    scope_end = np.flatnonzero(pauses)[np.cumsum(pauses, dtype=np.int32)[found.first]]
    reach = np.where(tokens.kind[found.first] == Char.HAN.value, HAN_NEGATION_REACH, NEGATION_REACH)
    meaning = Meanings._make(column.take(found.phrase) for column in meanings)
    values, rules, begins = _read(_Words(found.first, found.last, scope_end, reach, meaning))

    negated, flipped = np.zeros(len(tokens.key), dtype=bool), np.isin(rules, (Rule.NEGATED.value, Rule.WISH.value))
    negated[ranges(found.first[flipped], found.last[flipped] - found.first[flipped])] = True
    kept = np.flatnonzero(values)
    sentences = corpus.sentence_of[found.first[kept]]
    return Opinions(sentences, begins[kept], found.last[kept], values[kept], rules[kept], meaning.own[kept], negated)


def count_opinions(corpus: Corpus, own_words: Mapping[str, int]) -> tuple[np.ndarray, np.ndarray]:
    """(sentences,) how many positive words each sentence has, and how many negative ones, after negation."""
    opinions = find_opinions(corpus, own_words)
    worded = opinions.rule != Rule.BARE_NEGATOR
    positive, negative = (
        np.bincount(opinions.sentence[worded & side], minlength=corpus.sentence_count)
        for side in (opinions.value > 0, opinions.value < 0)
    )
    return positive, negative
