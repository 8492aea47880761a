"""The runs of a sentence's words that could stand alone as a name."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from lse_core.discovery.themes.lists import listed, meaningless
from lse_core.support.han import HAN_RANGE
from lse_core.text.folding import fold

_MOST_WORDS = 6
_CUT = 0.7  # off its wholeness, for each end at which the next word has content too
_PIECE = re.compile(rf"([{HAN_RANGE}]+)|[^\W_{HAN_RANGE}]+(?:'[a-z]+)?|[^\s-]|(?<=[{HAN_RANGE}]) (?=[{HAN_RANGE}])")


class Speech(Enum):
    BREAK = auto()  # punctuation or a conjunction
    IDLE = auto()  # no name has it: a plea, a date, a figure
    LINK = auto()
    NEGATOR = auto()
    VERDICT = auto()
    CONTENT = auto()


@dataclass(frozen=True, slots=True, eq=False)
class Spoken:
    """There is one for each word, so they compare by identity."""

    text: str  # folded, without apostrophes
    speech: Speech
    says: bool
    breaks: bool
    barred: bool  # from any name
    opens: bool  # may begin one
    closes: bool  # may end one
    closes_clause: bool  # may end one where its clause ends too


class Stretch(NamedTuple):
    words: tuple[Spoken, ...]
    spelling: str
    wholeness: float  # up to 2: whether its clause says nothing before it, and whether it ends with it


def stretches(sentence: str, whole: Collection[str], wanted: Callable[[str], bool]) -> Iterator[Stretch]:
    """Those with a wanted word. The words and phrases in `whole` need not be cut."""
    words, starts, ends = _words(sentence, whole)
    so_far = list(accumulate((wanted(word.text) for word in words), initial=0))
    whole_start, whole_end = _at_edge(words), _at_edge(words[::-1])[::-1]
    for first, word in enumerate(words):
        limit = min(first + _MOST_WORDS, len(words))
        if not word.opens or so_far[limit] == so_far[first]:
            continue
        if not whole_start[first] and any(each.speech is Speech.NEGATOR for each in words[max(first - 2, 0) : first]):
            continue  # without its negator it would say the opposite
        for last in range(first, limit):
            final, ends_clause = words[last], last + 1 == len(words) or words[last + 1].breaks
            if final.barred:
                break
            closes = final.closes_clause if ends_clause else final.closes
            if so_far[last + 1] > so_far[first] and (closes or f"{words[last - 1].text} {final.text}" in whole):
                wholeness = whole_start[first] + (1 if ends_clause else 0.5 * whole_end[last])
                wholeness -= _CUT * (
                    (first > 0 and words[first - 1].closes) + (not ends_clause and words[last + 1].closes)
                )
                yield Stretch(words[first : last + 1], sentence[starts[first] : ends[last]], wholeness)


def _words(sentence: str, whole: Collection[str]) -> tuple[tuple[Spoken, ...], list[int], list[int]]:
    words: list[Spoken] = []
    starts, ends = [], []
    for piece in _PIECE.finditer(fold(sentence)):
        start = piece.start()
        for text in _cut(piece[1], whole) if piece[1] else [piece[0]]:
            words.append(_spoken(text.replace("'", "")))
            starts.append(start)
            ends.append(start := start + len(text))
    return tuple(words), starts, ends


def _cut(run: str, whole: Collection[str]) -> list[str]:
    import rjieba  # loads its dictionary, which English reviews should not wait for

    inside = {at + step for word in whole if (at := run.find(word)) >= 0 for step in range(1, len(word))}
    cuts = [cut for cut in accumulate(map(len, rjieba.cut(run)), initial=0) if cut not in inside]
    return [run[start:end] for start, end in pairwise(cuts)]


@cache
def _spoken(text: str) -> Spoken:
    speech = _speech(text)
    closes = speech in (Speech.CONTENT, Speech.VERDICT)
    says = closes or speech is Speech.NEGATOR
    follows_subject = speech is Speech.VERDICT and not text.isascii()
    return Spoken(
        text,
        speech,
        says,
        breaks=speech is Speech.BREAK,
        barred=speech in (Speech.BREAK, Speech.IDLE),
        opens=(says or text in listed("opening")) and text not in listed("complements") and not follows_subject,
        closes=closes,
        closes_clause=closes or text in listed("closing") or (says and not text.isascii()),  # 发票没有
    )


def _speech(text: str) -> Speech:
    if not text[:1].isalnum() or text in listed("joints"):
        return Speech.BREAK
    if text == "stop":  # a plea, unlike "stops"
        return Speech.IDLE
    if text in listed("negators", "failures", "complements"):
        return Speech.NEGATOR
    if text in listed("linking", "opening", "closing"):
        return Speech.LINK
    if text in listed("verdicts"):
        return Speech.VERDICT
    return Speech.IDLE if text in meaningless() or text.isdigit() else Speech.CONTENT


def _at_edge(words: Sequence[Spoken]) -> list[bool]:
    """Whether nothing is said in the clause before each word."""
    edges, quiet = [], True
    for word in words:
        edges.append(quiet)
        quiet = word.breaks or (quiet and not word.says)
    return edges
