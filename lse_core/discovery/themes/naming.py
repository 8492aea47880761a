"""A theme's name: the stretch of its own sentences that says most of what they share, and least else."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from lse_core.discovery.themes.contexts import found_within, sidedness
from lse_core.discovery.themes.lists import listed, sided_words
from lse_core.discovery.themes.statements import Statements
from lse_core.discovery.themes.stretches import Speech, Spoken, Stretch, stretches
from lse_core.lexicon.inflections import inflections
from lse_core.support.han import HAN
from lse_core.text.word_lists import word_lists

_READ = 40  # of a theme's most typical sentences, and as many of its shortest
_OFFERED = 8
LEAST_SUPPORT = 0.25
_CHIEF = 0.75  # a name has a word of the rule that is worth this much of the best one

# A word is worth the square root of its share of the theme's sentences. A stretch scores that, and for each word:
_WORD, _BROAD_WORD, _STRANGE_WORD, _LINK, _NEGATOR, _VERDICT = -0.3, -0.18, -0.55, -0.06, -0.25, -0.25
_BARE, _LONE, _ABRUPT = -0.25, -0.12, -0.18  # if it is one word; has one with content; or needs a subject before it
_WHOLE = 0.2  # times its wholeness
_REPEATED, _OFTEN = 0.13, 8  # times the logs of how often it, and its gist, are said, each up to this
_ONE_OFF = -0.15  # for each word with content past two, if it is said once

# It should tell what is wrong or right. A negated word or a fault tells as much as it is worth.
_TELLING, _FULLY_TELLING = 1.3, 0.55  # times its most telling word, up to this
_GRADING = 0.35  # what "too" and "poor" tell
_DENIAL = 0.8  # and any negator, times the share of the sentences that have one, if that is more than usual
_TRUST = 0.6  # times those two, where only one sentence says it
_LEAST_TELLING, _SILENT, _EXPLAINING = 0.22, -0.8, 0.2  # below the first it loses, less so for each word with content

_EXCESS = ("too", "太")
_AFTER_A_SUBJECT = ("dont", "didnt", "never", "hasnt", "havent", "isnt", "nothing", "none")
_ARTICLES = ("a", "an", "any", "the")


class Name(NamedTuple):
    text: str
    merit: float
    support: float  # the share of the theme's sentences that have its rarest word, or one akin to it


class Namer:
    def __init__(self, statements: Statements, sentences: Sequence[str], side: int) -> None:
        self._statements, self._sentences, self._side = statements, sentences, side
        words, counts = statements.side.words, statements.side.uses.sum(axis=0)
        self._usual = counts / len(statements.side.rows)
        self._sidedness = sidedness(statements.side.uses, statements.side.opposite_uses)
        contrary = np.array([word.text in sided_words(-side) and word.text.isascii() for word in words])
        self._tells = (statements.side.telling & ~contrary).tolist()
        lengths = np.array([len(word.text) for word in words])
        self._characters = np.flatnonzero(lengths == 1)
        self._longer = statements.side.overlapping[self._characters] & (lengths > 1) & ~statements.side.telling
        self._grades = frozenset(word_lists("themes")["grades"]) if side < 0 else sided_words(side)
        self._negation = {word.text: at for at, word in enumerate(words) if word.negated}
        plain = {word.text.split()[0]: at for at, word in reversed(list(enumerate(words))) if not word.negated}
        word_of = {form: at for text, at in plain.items() for form in inflections(text)} | plain
        self._held = cache(lambda text: [word_of[piece] for piece in found_within(text) if piece in word_of])

    def names(self, theme: list[int], rows: np.ndarray) -> list[Name]:
        """The best first, for a theme of these statements and these of the side's sentences."""
        side = self._statements.side
        shares = ((side.uses[rows].sum(axis=0) - 0.5) / len(rows) - self._usual).clip(min=0)
        shares[self._characters] -= (self._longer * shares).max(axis=1, initial=0)  # 高空 does not say 高
        worth, denying = np.sqrt(shares.clip(min=0)), float(side.denying[rows].mean())
        anchors = {*self._statements.first[theme].tolist(), *self._statements.second[theme].tolist()}
        found = self._stretches(rows, worth, anchors)
        gists = {words: tuple(filter(None, map(self._gist, words))) for words in found}
        often: Counter[tuple[str, ...]] = Counter()
        for words, said in found.items():
            often[gists[words]] += len(said)

        worths, denial = worth.tolist(), _DENIAL * denying * bool(denying > side.denying.mean())
        merits = {}
        for words, said in found.items():
            alone = often[gists[words]] == len(said) == 1
            trust = _TRUST if alone else 1
            merits[words] = (
                self._score(words, worths, anchors, trust * denial, trust * _GRADING)
                + _WHOLE * sum(each.wholeness for each in said) / len(said)
                + _REPEATED * math.log(min(len(said), _OFTEN) * min(often[gists[words]], _OFTEN))
                + _ONE_OFF * alone * max(sum(word.speech is Speech.CONTENT for word in words) - 2, 0)
            )
        best = sorted(merits, key=merits.__getitem__, reverse=True)[:_OFFERED]
        return [Name(_spelling(found[words]), merits[words], self._support(words, rows)) for words in best]

    def honest(self, name: Name, theme: list[int], rows: np.ndarray) -> Name:
        """A name that few of the sentences bear out is only an example of what the rule counts."""
        if name.support >= LEAST_SUPPORT:
            return name
        statements, side = self._statements, self._statements.side
        anchors = np.union1d(statements.first[theme], statements.second[theme])
        subject = _tidy(side.words[anchors[side.uses[rows][:, anchors].sum(axis=0).argmax()]].text)
        text = f"{subject}，如“{name.text}”" if HAN.search(name.text) else f"{subject}, e.g. “{name.text}”"
        return name._replace(text=text)

    def _support(self, words: tuple[Spoken, ...], rows: np.ndarray) -> float:
        side = self._statements.side
        held = filter(None, (self._held(word.text) for word in words if word.speech is Speech.CONTENT))
        alike = (np.flatnonzero((side.kindred[each] | side.overlapping[each]).any(axis=0)) for each in held)
        uses = side.uses[rows]
        return min((float((uses[:, each].sum(axis=1) > 0).mean()) for each in alike), default=1.0)

    def _stretches(
        self, rows: np.ndarray, worth: np.ndarray, anchors: set[int]
    ) -> dict[tuple[Spoken, ...], list[Stretch]]:
        """Those with a chief word of the rule, in the sentences that are most typical, and in the shortest."""
        side = self._statements.side
        whole, chief = {side.words[at].text for at in anchors}, [at for at in anchors if not side.broad[at]]
        least = _CHIEF * worth[chief].max(initial=0)
        wanted = {side.words[at].text.split()[0] for at in chief if worth[at] >= least} or whole
        anchored = cache(lambda text: any(side.words[at].text.split()[0] in wanted for at in self._held(text)))
        texts = [self._sentences[row] for row in side.rows[rows].tolist()]
        lengths = np.array([len(text.encode()) for text in texts])
        promise = side.uses[rows] @ (worth + _WORD).clip(min=0) - 0.003 * lengths
        read = np.union1d(*(np.argsort(each, kind="stable")[:_READ] for each in (-promise, lengths)))
        found: dict[tuple[Spoken, ...], list[Stretch]] = defaultdict(list)
        for text, times in Counter(texts[at] for at in read.tolist()).items():
            for stretch in stretches(text, whole, anchored):
                found[stretch.words] += [stretch] * times
        return found

    def _gist(self, word: Spoken) -> str:
        """What is left of it when "can't log in" and "not able to even log in" are to count as one."""
        if word.speech is Speech.NEGATOR:
            return "not"
        if word.speech is Speech.LINK:
            return word.text * (word.text in _EXCESS)
        return word.text if not word.text.isascii() else str(self._held(word.text) or word.text)

    def _score(
        self, words: tuple[Spoken, ...], worth: list[float], anchors: set[int], denial: float, grading: float
    ) -> float:
        side, said, subjects = self._statements.side, set[int](), 0
        score = _BARE * (len(words) == 1) * (1 + (len(words[0].text) == 1))
        score += _ABRUPT * _needs_a_subject(words)
        tells, negating = [0.0], False
        for place, word in enumerate(words):
            text = word.text
            if word.speech is Speech.LINK:
                score += _LINK
                tells.append(grading * (text in _EXCESS))
            elif word.speech is Speech.NEGATOR:
                score, negating = score + _NEGATOR, True
            elif word.speech is Speech.VERDICT:
                score += _VERDICT if text in self._grades else -math.inf
                tells.append(grading)
            elif not (held := self._held(text)) or said.intersection(held) or text == text[0] * max(len(text), 2):
                score += _STRANGE_WORD  # unknown, or said again
            else:
                best = max(held, key=worth.__getitem__)
                second = max((worth[at] + _WORD for at in held if not side.overlapping[at, best]), default=0)  # 翻新机
                score += worth[best] + (_BROAD_WORD if side.broad[best] else _WORD) + max(second, 0)
                subjects += 1 + (second > 0)
                said.update(held)
                tells += (worth[at] for at in held if self._tells[at])
                negation = self._negation.get(side.words[best].text)
                before = [each.speech for each in words[:place] if each.text not in _ARTICLES][-1:]
                seldom_negated = negation is None and best in anchors and before == [Speech.NEGATOR]
                if seldom_negated or (negating and self._reverses(best, negation)):
                    score += _STRANGE_WORD
                elif negating or text[0] in "不没无":
                    tells += (denial, 0 if negation is None else worth[negation])
                negating = False
        telling = max(*tells, denial * negating)
        score += _TELLING * min(telling, _FULLY_TELLING) + _LONE * (subjects < 2)
        return score + (_SILENT + _EXPLAINING * min(subjects, 3)) * (telling < _LEAST_TELLING)

    def _reverses(self, word: int, negation: int | None) -> bool:
        """Whether the negated word leans to the other side, as "no ads" and "never crashes" do."""
        text = self._statements.side.words[word].text
        if text in sided_words(self._side) and text not in listed("remedies"):
            return True
        return negation is not None and self._sidedness[negation] < self._sidedness[word] - 0.05


def _needs_a_subject(words: tuple[Spoken, ...]) -> bool:
    """As "not load" does, and "not loading" or "not available" does not."""
    if words[0].text == "not" and len(words) > 1 and words[1].speech is Speech.CONTENT:
        return any(form.endswith("ing") for form in inflections(words[1].text))
    return words[0].text in _AFTER_A_SUBJECT


def _spelling(said: list[Stretch]) -> str:
    """The commonest, but "can't" before "cant"."""
    counts = Counter(_tidy(each.spelling) for each in said)
    return max(counts, key=lambda text: ("'" in text or "’" in text, counts[text]))


def _tidy(name: str) -> str:
    """Capitals stay only in short words that are all capitals, such as HDR."""
    if HAN.search(name):
        return " ".join(name.split())
    words = [word if word.isupper() and len(word) < 4 and not name.isupper() else word.lower() for word in name.split()]
    name = " ".join(words)
    return name[0].upper() + name[1:]
