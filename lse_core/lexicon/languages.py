"""A starter holds both languages, so that later reviews in the other are covered. Only those in use are shown."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cache

from lse_core.lexicon.aspects import Aspect
from lse_core.lexicon.files import read_starter, starter_names
from lse_core.support.han import HAN

LEAST_SHARE = 0.02  # of the reviews, for their language to be one of the project's
_OPENING = 2000  # characters of a review


def language_of(text: str) -> str:
    return "zh" if HAN.search(text) else "en"


@cache
def _starter_phrases() -> frozenset[str]:
    aspects = (aspect for name in starter_names() for aspect in read_starter(name).aspects)
    return frozenset(phrase for aspect in aspects for phrase in aspect.terms + aspect.exclusions)


class Languages:
    """Of a project, from a sample of its reviews."""

    def __init__(self, texts: Sequence[str]) -> None:
        worded = [language_of(text) for text in texts if any(map(str.isalpha, text))]
        self.main = "zh" if 2 * worded.count("zh") > len(worded) else "en"
        self._absent = {each for each in ("en", "zh") if worded.count(each) < LEAST_SHARE * len(worded)}
        self._sample = "\n".join(text[:_OPENING] for text in texts).lower()

    def shown(self, aspect: Aspect, always: Collection[str] = ()) -> Aspect:
        """Without a starter's phrases in an absent language, but for those that reviewers borrow: 房间的wifi."""

        def used(phrases: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(phrase for phrase in phrases if phrase in always or not self._idle(phrase))

        return replace(aspect, terms=used(aspect.terms), exclusions=used(aspect.exclusions))

    def _idle(self, phrase: str) -> bool:
        if language_of(phrase) not in self._absent or phrase not in _starter_phrases():
            return False
        return not (phrase in self._sample and re.search(rf"(?<![a-z]){re.escape(phrase)}(?![a-z])", self._sample))
