"""The runs of a sentence's words that could stand alone as a name."""

import re
from collections.abc import Callable, Collection, Iterator
from enum import IntEnum, auto
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from lse_core.discovery.themes.lists import listed, meaningless
from lse_core.support.han import HAN_RANGE
from lse_core.text.folding import fold

_MOST_WORDS = 6
_PIECE = re.compile(rf"([{HAN_RANGE}]+)|[^\W_{HAN_RANGE}]+(?:'[a-z]+)?|[^\s-]|(?<=[{HAN_RANGE}]) (?=[{HAN_RANGE}])")


class Speech(IntEnum):
    BREAK = auto()  # punctuation or a conjunction
    IDLE = auto()  # no name has it: a plea, a date, a figure
    LINK = auto()
    NEGATOR = auto()
    VERDICT = auto()
    CONTENT = auto()


_SAYING = (Speech.CONTENT, Speech.NEGATOR, Speech.VERDICT)


class Spoken(NamedTuple):
    text: str  # folded, without apostrophes
    speech: Speech


class Stretch(NamedTuple):
    words: tuple[Spoken, ...]
    spelling: str
    wholeness: float  # 0 to 2: whether its clause says nothing before it, and whether it ends with it


def stretches(sentence: str, whole: Collection[str], wanted: Callable[[str], bool]) -> Iterator[Stretch]:
    """Those with a wanted word. The Chinese words in `whole` are not cut."""
    words, starts, ends = _words(sentence, whole)
    so_far = list(accumulate((wanted(word.text) for word in words), initial=0))
    speech, opening, closing = [word.speech for word in words] + [Speech.BREAK], listed("opening"), listed("closing")
    whole_start, whole_end = _at_edge(speech), _at_edge(speech[::-1])[::-1]
    for first, word in enumerate(words):
        if so_far[min(first + _MOST_WORDS, len(words))] == so_far[first]:
            continue
        if not (word.speech in _SAYING or word.text in opening) or word.text in listed("complements"):
            continue
        if Speech.NEGATOR in speech[max(first - 2, 0) : first] and not whole_start[first]:
            continue  # without its negator it would say the opposite
        for last in range(first, min(first + _MOST_WORDS, len(words))):
            final, ends_clause = words[last], speech[last + 1] is Speech.BREAK
            if final.speech in (Speech.BREAK, Speech.IDLE):
                break
            closes = final.text in closing or (final.speech is Speech.NEGATOR and not final.text.isascii())
            can_end = final.speech in (Speech.CONTENT, Speech.VERDICT) or (closes and ends_clause)
            if can_end and so_far[last + 1] > so_far[first]:
                wholeness = whole_start[first] + (1 if ends_clause else 0.5 * whole_end[last])
                yield Stretch(words[first : last + 1], sentence[starts[first] : ends[last]], wholeness)


def _words(sentence: str, whole: Collection[str]) -> tuple[tuple[Spoken, ...], list[int], list[int]]:
    words: list[Spoken] = []
    starts, ends = [], []
    for piece in _PIECE.finditer(fold(sentence)):
        start = piece.start()
        for text in _cut(piece[1], whole) if piece[1] else [piece[0]]:
            words.append(_spoken(text))
            starts.append(start)
            ends.append(start := start + len(text))
    return tuple(words), starts, ends


def _cut(run: str, whole: Collection[str]) -> list[str]:
    import rjieba  # loads its dictionary, which English reviews should not wait for

    inside = {at + step for word in whole if (at := run.find(word)) >= 0 for step in range(1, len(word))}
    cuts = [cut for cut in accumulate(map(len, rjieba.cut(run)), initial=0) if cut not in inside]
    return [run[start:end] for start, end in pairwise(cuts)]


@lru_cache(maxsize=65536)
def _spoken(text: str) -> Spoken:
    text = text.replace("'", "")
    if not text[:1].isalnum() or text in listed("joints"):
        return Spoken(text, Speech.BREAK)
    if text in ("stop", "不要"):  # as a plea
        return Spoken(text, Speech.IDLE)
    if text in listed("negators", "failures", "complements"):
        return Spoken(text, Speech.NEGATOR)
    if text in listed("linking", "opening", "closing"):
        return Spoken(text, Speech.LINK)
    if text in listed("verdicts"):
        return Spoken(text, Speech.VERDICT)
    return Spoken(text, Speech.IDLE if text in meaningless() or text.isdigit() else Speech.CONTENT)


def _at_edge(speech: list[Speech]) -> list[bool]:
    """Whether nothing is said in the clause before each word."""
    edges, quiet = [], True
    for each in speech:
        edges.append(quiet)
        quiet = each is Speech.BREAK or (quiet and each not in _SAYING)
    return edges
