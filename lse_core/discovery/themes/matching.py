"""Which sentences meet a rule, and by which words. Every count of a theme comes from here."""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np

from lse_core.discovery.themes.rules import ANY_NEGATOR, Rule, RuleLine, Word
from lse_core.discovery.themes.wording import PhraseFinder, Places, Wording
from lse_core.lexicon.inflections import inflections
from lse_core.lexicon.needles import needles_of
from lse_core.text.search_terms import SearchTerms
from lse_core.text.word_lists import word_lists

NEGATION_REACH = 3  # words, or Han characters: "will not even let me" negates "let"
PARTICLES = ("in", "out", "up", "down", "on", "off")


@cache
def _negator_finder() -> tuple[PhraseFinder, int]:
    """The negators come first, then the phrases that merely hold one."""
    lists = word_lists("themes")
    return PhraseFinder([*lists["negators"], *lists["false_negators"]]), len(lists["negators"])


def find_negators(wording: Wording) -> Places:
    """Those that lie inside no longer one, and no phrase such as "not only"."""
    finder, count = _negator_finder()
    places = finder.find(wording)
    longest = np.zeros(len(wording.key), np.int64)
    np.maximum.at(longest, places.first, places.last)
    covered = np.maximum.accumulate(np.append(0, longest))[places.first]
    return places.take((places.item < count) & (places.last == longest[places.first]) & (covered <= places.first))


def negator_starts(wording: Wording, negators: Places) -> np.ndarray:
    """(tokens,) the first token of the negator that reaches each token, or -1."""
    starts = np.full(len(wording.key), -1)
    first, token = negators.first, negators.last
    for _ in range(NEGATION_REACH):
        reached = wording.follows[token]
        first, token = first[reached], token[reached]
        starts[token] = np.maximum(starts[token], first)
        token = token + 1
    return starts


class WordFinder:
    def __init__(self, words: Sequence[Word]) -> None:
        self._any_negator = [at for at, word in enumerate(words) if word.text in ANY_NEGATOR]
        spelled = [(at, word.text) for at, word in enumerate(words) if word.text not in ANY_NEGATOR]
        forms = [(at, form) for at, text in spelled for form in forms_of(text)]
        self._phrases = PhraseFinder([form for _, form in forms])
        self._word_of = np.array([at for at, _ in forms], np.int64)
        self._negated = np.array([word.negated for word in words], bool)

    def find(self, wording: Wording) -> Places:
        """The place of a negated word begins at its negator."""
        forms, first, last = self._phrases.find(wording)
        words = self._word_of[forms]
        if not self._negated.any() and not self._any_negator:
            return Places(words, first, last)
        negators = find_negators(wording)
        first = np.where(self._negated[words], negator_starts(wording, negators)[first], first)
        alone = (negators._replace(item=np.full(len(negators.item), at)) for at in self._any_negator)
        return Places(*map(np.concatenate, zip(Places(words, first, last).take(first >= 0), *alone, strict=True)))


def forms_of(text: str) -> set[str]:
    """The last word changes, but in "logged in" the first does."""
    verb, _, particle = text.partition(" ")
    verbs = inflections(verb) if particle in PARTICLES else ()
    return {text, *inflections(text), *(f"{form} {particle}" for form in verbs)}


class Matcher:
    def __init__(self, rules: Sequence[Rule]) -> None:
        self._rules = rules
        self._words = {word: at for at, word in enumerate(dict.fromkeys(w for rule in rules for w in rule.words))}
        self._finder = WordFinder(list(self._words))

    def matches(self, wording: Wording) -> list[np.ndarray]:
        """For each rule, the sentences that meet it, ascending."""
        uses = self._uses(wording, self._finder.find(wording))
        met = (np.bitwise_or.reduce([self._meeting(line, uses) for line in rule.lines]) for rule in self._rules)
        return [np.flatnonzero(np.unpackbits(bits, count=wording.sentence_count).view(bool)) for bits in met]

    def marks(self, sentences: Sequence[str]) -> list[list[tuple[int, int]]]:
        """For each sentence, the start and end of the words by which it meets a rule: in order, and apart."""
        wording = Wording(sentences)
        places = self._finder.find(wording)
        uses, marked = self._uses(wording, places), np.zeros(len(places.item), bool)
        for line in (line for rule in self._rules for line in rule.lines):
            sought = np.isin(places.item, [self._words[word] for part in line.parts for word in part])
            marked |= sought & np.unpackbits(self._meeting(line, uses)).view(bool)[wording.sentence[places.first]]
        places = places.take(marked)
        spans = np.column_stack([wording.sentence[places.first], *wording.spans(places.first, places.last)])
        marks: list[list[tuple[int, int]]] = [[] for _ in sentences]
        for sentence, start, end in sorted(spans.tolist()):
            if marks[sentence] and start <= marks[sentence][-1][1]:
                start, earlier_end = marks[sentence].pop()
                end = max(end, earlier_end)
            marks[sentence].append((start, end))
        return marks

    def _uses(self, wording: Wording, places: Places) -> np.ndarray:
        """(words, sentences / 8) a bit for each sentence that has the word."""
        uses = np.zeros((len(self._words), -(-wording.sentence_count // 8)), np.uint8)
        sentences = wording.sentence[places.first]
        np.bitwise_or.at(uses, (places.item, sentences >> 3), (128 >> (sentences & 7)).astype(np.uint8))
        return uses

    def _meeting(self, line: RuleLine, uses: np.ndarray) -> np.ndarray:
        def any_of(words: Sequence[Word]) -> np.ndarray:
            return np.bitwise_or.reduce(uses[[self._words[word] for word in words]])

        return np.bitwise_and.reduce([any_of(part) for part in line.parts]) & ~any_of(line.without)


def rule_searches(rule: Rule) -> list[SearchTerms]:
    """A text that meets the rule is found by one of these. Empty if the rule gives no such promise."""
    searches = []
    for line in rule.lines:
        spelled = (part for part in line.parts if not any(word.text in ANY_NEGATOR for word in part))
        needles = (needles_of(form for word in part for form in forms_of(word.text)) for part in spelled)
        searches.append(SearchTerms(tuple(tuple(choices) for choices in needles if choices), ()))
    return searches if all(search.required for search in searches) else []


@lru_cache(maxsize=16)
def matcher_of(rule: Rule) -> Matcher:
    return Matcher([rule])


def meeting(rule: Rule, sentences: Sequence[str]) -> np.ndarray:
    """The positions of the sentences that meet the rule."""
    return matcher_of(rule).matches(Wording(sentences))[0]
