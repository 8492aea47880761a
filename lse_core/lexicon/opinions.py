"""What the sentiment words of a sentence say, once negation, degree, wishes and amounts are applied."""

from collections.abc import Mapping
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from lse_core.lexicon.sentiment_words import Grammar, Meanings, sentiment_phrases
from lse_core.support.arrays import ranges
from lse_core.support.compiled import kernel
from lse_core.text.corpus import Corpus
from lse_core.text.headings import Headings, find_headings
from lse_core.text.tokens import Char, Gap

# How many tokens a word reaches over. A Chinese token is a character, so Chinese reaches further.
NEGATION_REACH, HAN_NEGATION_REACH, NOBODY_REACH = 4, 6, 7
SHORT_REACH = 2  # of "can't" over a complaint, and of any negator over a strong one
NOUN_REACH = 4  # listed words between "the walls" and "thin"

# Values, on the scale where an ordinary word of praise is 1.
NEGATED_PRAISE, NEGATED_COMPLAINT = -0.9, 0.6  # "not good" is bad, but "not bad" is only fair
UNMET, LACKING, ABSENT, EXCESSIVE, REPROACHED, AMOUNT = -0.8, -0.6, -0.35, -0.5, -0.7, 0.8
FAINT, STRONG = 0.45, 1.2
INTENSIFIED, CONCEDED, SUPPOSED, REPORTED = 1.25, 0.7, 0.3, 0.1  # factors


class OpinionRule(IntEnum):
    """The rule that gave an opinion its value."""

    PLAIN = 0
    NEGATED = 1
    AMOUNT = 2
    EXCESS = 3
    WISH = 4
    BARE_NEGATOR = 5


class Opinions(NamedTuple):
    """Each covers the tokens `first:last`; every array up to `own` is (opinions,)."""

    sentence: np.ndarray
    first: np.ndarray
    last: np.ndarray
    word: np.ndarray  # the first token of the sentiment word itself; after `first` where it is negated or graded
    value: np.ndarray  # float32; above 0 for praise
    rule: np.ndarray  # int8 OpinionRule
    own: np.ndarray  # bool; one of the analyst's words
    negated: np.ndarray  # (tokens,) bool; part of a sentiment word that is negated or only wished for
    factual: np.ndarray  # the first tokens of phrases that tell a fact or withhold a verdict: "arrived", 不知道
    headings: Headings  # their words are no opinions

    def where(self, kept: np.ndarray) -> "Opinions":
        return self._replace(
            **{name: getattr(self, name)[kept] for name in self._fields[: self._fields.index("negated")]}
        )


class _Words(NamedTuple):
    """The listed words that occur, in the order of the text; every array is (words,)."""

    first: np.ndarray
    last: np.ndarray
    scope_end: np.ndarray  # the token after the next comma or stop
    opens: np.ndarray  # bool; it is the first token after one
    asked: np.ndarray  # bool; its scope ends with a question mark
    han: np.ndarray  # bool
    meaning: Meanings


class _Verdicts(NamedTuple):
    """Every array is (words,)."""

    value: np.ndarray
    rule: np.ndarray
    begins: np.ndarray  # the first token of the phrase that the word ends


@kernel
def _read(words: _Words, verdicts: _Verdicts) -> None:
    first, last, scope_end, meaning = words.first, words.last, words.scope_end, words.meaning
    values, rules, begins = verdicts
    opened, count = 0, len(first)
    while opened < count:
        closed, wished_until, utmost = opened, -1, -1
        while closed < count and scope_end[closed] == scope_end[opened]:
            if meaning.grammar[closed] == Grammar.WISH_ENDING or meaning.grammar[closed] == Grammar.UNDECIDED:
                wished_until = closed
            elif meaning.grammar[closed] == Grammar.UTMOST:
                utmost = closed
            closed += 1
        negator, negation_end, denied, degree = -1, -1, -1, -1
        wishing, supposing, weight = False, words.asked[opened], 1.0
        for word in range(opened, closed):
            grammar, value, rule = meaning.grammar[word], meaning.value[word], OpinionRule.PLAIN
            grades = word + 1 < closed and first[word + 1] == last[word]
            if first[word] < negation_end:
                denial, distance = meaning.grammar[negator], first[word] - last[negator]
                if denial == Grammar.CEILING or denial == Grammar.NOBODY or denial == Grammar.NEVER:
                    compares = meaning.comparative[word] and (value != 0 or (grades and meaning.value[word + 1] != 0))
                    if compares or (word < utmost and value > 0 and distance <= 1):  # "can't praise it enough"
                        values[negator], negation_end = 0, -1
                if value < 0 and distance > SHORT_REACH and (denial == Grammar.CEILING or value < -STRONG):
                    negation_end = -1
            negated = first[word] < negation_end
            if negator >= 0 and values[negator] == np.float32(ABSENT) and last[word] == scope_end[word]:
                # 没有上一台手机清晰 compares, however long the other thing's name.
                negated |= meaning.grammar[negator] == Grammar.ABSENCE and negation_end >= 0 and value > 0
            # 好 is "very" in 好贵, and "good" on its own.
            if grammar == Grammar.INTENSIFIER and value != 0:
                if not (grades and (meaning.value[word + 1] != 0 or meaning.amount[word + 1] != 0)):
                    grammar = Grammar.PLAIN.value
            elif grammar == Grammar.DEMAND:
                grammar = Grammar.WISH.value if words.opens[word] else Grammar.PLAIN.value
            elif grammar == Grammar.FACT:
                grammar = Grammar.PLAIN.value
            elif grammar == Grammar.CLOSING:
                grammar, value = Grammar.PLAIN.value, value * (scope_end[word] - last[word] <= 1)

            if grammar == Grammar.ABSENCE and scope_end[word] - last[word] <= 1:  # 异味一点都没有
                thing = word - 1
                while thing >= opened and values[thing] == 0 and meaning.denied[thing] == 0:
                    thing -= 1
                if (
                    thing >= opened
                    and rules[thing] == OpinionRule.PLAIN
                    and first[word] - last[thing] <= HAN_NEGATION_REACH
                ):
                    unwelcome = values[thing] < 0 or (values[thing] == 0 and meaning.denied[thing] > 0)
                    values[thing], rules[thing] = (
                        NEGATED_COMPLAINT if unwelcome else NEGATED_PRAISE,
                        OpinionRule.NEGATED,
                    )
                    continue

            unable = grammar == Grammar.CEILING or grammar == Grammar.NOBODY
            denies = grammar == Grammar.NEGATOR or grammar == Grammar.ABSENCE or grammar == Grammar.NEVER
            if unable or denies or grammar == Grammar.SHORTFALL:
                if negated and first[word] - last[negator] <= 1:  # 不是不好, "never failed to"
                    values[negator], negation_end = 0, -1
                else:
                    reach = NOBODY_REACH if grammar == Grammar.NOBODY else NEGATION_REACH
                    negator, negation_end = word, last[word] + (HAN_NEGATION_REACH if words.han[word] else reach)
                    values[word] = UNMET if grammar == Grammar.SHORTFALL else LACKING if unable else ABSENT
                    rules[word] = OpinionRule.BARE_NEGATOR
            elif grammar == Grammar.JOINER:
                negation_end = -1
            elif grammar == Grammar.WISH or grammar == Grammar.WISH_ENDING or grammar == Grammar.MODAL:
                wishing, rules[word] = not negated, OpinionRule.WISH
                values[word] = 0.0 if negated else ABSENT if grammar == Grammar.MODAL else UNMET
            elif grammar == Grammar.REPROACH:
                supposing, values[word], rules[word] = True, 0.0 if negated else REPROACHED, OpinionRule.WISH
            elif grammar == Grammar.CONCESSION:
                weight = CONCEDED
            elif grammar == Grammar.HEARSAY:
                weight = REPORTED
            elif grammar == Grammar.CONDITION or grammar == Grammar.UNDECIDED:
                supposing = True
            elif grammar != Grammar.PLAIN and grammar != Grammar.UTMOST and grammar != Grammar.DEMAND:
                degree = word
                excessive = grammar == Grammar.EXCESS or grammar == Grammar.TOO
                if excessive and last[word] < scope_end[word] and not negated:  # 有点咸, though 咸 is not listed
                    values[word], rules[word] = EXCESSIVE, OpinionRule.EXCESS
            if grammar != Grammar.PLAIN:
                continue

            if meaning.amount[word]:
                noun = -1
                for other in range(max(opened, word - NOUN_REACH), min(closed, word + 2)):
                    if meaning.wanted[other] and (other < word or first[other] - last[word] <= 1):
                        noun = other
                if noun >= 0:
                    value, rule = AMOUNT * meaning.amount[word] * meaning.wanted[noun], OpinionRule.AMOUNT
                    values[noun], meaning.value[noun] = 0, 0  # 噪音小 is no complaint about noise
            if value == 0:
                if negated and first[word] - last[negator] <= SHORT_REACH + words.han[word]:
                    stated = meaning.denied[word]
                    if stated > 0 and meaning.grammar[negator] == Grammar.CEILING:
                        stated = 0  # "can't skip ads"
                    if stated and values[negator]:
                        values[negator], begins[word], denied = 0, first[negator], word
                        values[word], rules[word] = stated, OpinionRule.NEGATED
                        if words.han[word]:
                            negation_end = min(negation_end, last[word] + 1)
                continue
            if degree >= 0 and first[word] - last[degree] <= 1:
                values[degree], begins[word] = 0, first[degree]
                if meaning.grammar[degree] == Grammar.TOO and not negated:
                    value, rule = min(-abs(value), UNMET), OpinionRule.EXCESS
                elif meaning.grammar[degree] == Grammar.INTENSIFIER:
                    value *= INTENSIFIED
            if negated:
                value, rule = NEGATED_PRAISE if value > 0 else NEGATED_COMPLAINT, OpinionRule.NEGATED
                values[negator], begins[word] = 0, first[negator]
                if denied > negator:  # "didn't hear any noise" is about the noise
                    values[denied] = 0
                if words.han[negator]:  # Chinese repeats the negator for each word
                    negation_end = -1
            doubted = word < wished_until and meaning.grammar[wished_until] == Grammar.UNDECIDED
            if (wishing or (word < wished_until and not doubted)) and value > 0:
                value, rule = ABSENT, OpinionRule.WISH
            values[word], rules[word] = value * (SUPPOSED if (supposing or doubted) and value > 0 else weight), rule
        opened = closed


def find_opinions(corpus: Corpus, own_words: Mapping[str, int]) -> Opinions:
    phrases, meanings = sentiment_phrases(own_words)
    tokens, headings = corpus.tokens, find_headings(corpus)
    found = phrases.find(tokens, corpus.word_start)
    pauses = np.append(tokens.gap >= Gap.COMMA.value, True)
    pauses[corpus.first_token] = True
    scope_end = np.flatnonzero(pauses)[np.cumsum(pauses, dtype=np.int32)[found.first]]
    pauses[headings.last] = True
    han = tokens.kind[found.first] == Char.HAN.value
    # Chinese sites turn an emoji that they cannot store into a question mark.
    asked = (tokens.chars.take(tokens.end[scope_end - 1], mode="clip") == Char.QUESTION.value) & ~han
    asked[asked] = ~np.isin(tokens.end[scope_end[asked] - 1], tokens.text_start)
    meaning = Meanings._make(column.take(found.phrase) for column in meanings)
    heading = ranges(*_words_within(found.first, headings))
    for column in (meaning.value, meaning.grammar, meaning.amount):
        column[heading] = 0
    numbering = np.flatnonzero(meaning.grammar == Grammar.NEGATOR.value)  # "room No. 12"
    after = np.minimum(found.last[numbering], len(tokens.key) - 1)
    meaning.grammar[numbering[(tokens.gap[after] == Gap.DOT.value) & (tokens.kind[after] == Char.DIGIT.value)]] = 0
    count = len(found.first)
    values, rules, begins = verdicts = _Verdicts(
        np.zeros(count, np.float32), np.zeros(count, np.int8), found.first.copy()
    )
    _read(_Words(found.first, found.last, scope_end, pauses[found.first], asked, han, meaning), verdicts)

    negated, flipped = (
        np.zeros(len(tokens.key), dtype=bool),
        np.isin(rules, (OpinionRule.NEGATED.value, OpinionRule.WISH.value)),
    )
    negated[ranges(found.first[flipped], found.last[flipped] - found.first[flipped])] = True
    factual = found.first[(meaning.grammar == Grammar.FACT.value) | (meaning.grammar == Grammar.UNDECIDED.value)]
    kept = np.flatnonzero(values)
    columns = (column[kept] for column in (begins, found.last, found.first, values, rules, meaning.own))
    return Opinions._make((corpus.sentence_of[found.first[kept]], *columns, negated, factual, headings))


def _words_within(first: np.ndarray, headings: Headings) -> tuple[np.ndarray, np.ndarray]:
    lowest, highest = (np.searchsorted(first, bound.astype(first.dtype)) for bound in headings)
    return lowest, highest - lowest


def plain_facts(corpus: Corpus, opinions: Opinions) -> np.ndarray:
    """(sentences,) those that tell what happened, or that the writer cannot say, and hold no sentiment word."""
    facts = np.zeros(corpus.sentence_count, bool)
    facts[corpus.sentence_of[opinions.factual]] = True
    facts[opinions.sentence[(opinions.value < 0) | (opinions.value > FAINT)]] = False
    return facts


def count_opinions(corpus: Corpus, own_words: Mapping[str, int]) -> tuple[np.ndarray, np.ndarray]:
    """(sentences,) how many positive words each sentence has, and how many negative ones, after negation."""
    opinions = find_opinions(corpus, own_words)
    worded = opinions.rule != OpinionRule.BARE_NEGATOR
    positive, negative = (
        np.bincount(opinions.sentence[worded & side], minlength=corpus.sentence_count)
        for side in (opinions.value > 0, opinions.value < 0)
    )
    return positive, negative
