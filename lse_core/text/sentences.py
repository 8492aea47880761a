"""Tokens to sentences. A sentence is the unit that gets a label, and by default it is a clause."""

from enum import IntEnum
from functools import cache

import numpy as np

from lse_core.compiled import kernel
from lse_core.text.phrases import Phrases
from lse_core.text.tokens import Char, Gap, Tokens
from lse_core.text.word_lists import word_lists

LONGEST = 120  # tokens; text without any punctuation is cut here
SHORTEST_HAN_CLAUSE = 2
SHORTEST_LATIN_CLAUSE = 3


class Split(IntEnum):
    CLAUSES = 0  # also at commas and before contrast words
    SENTENCES = 1  # at full stops, semicolons, ! and ?, as in Fang et al., section 3.1
    LINES = 2  # for text that is already split


class Link(IntEnum):
    """How a sentence follows the one before."""

    START = 0
    STOP = 1
    COMMA = 2
    CONTRAST = 3


class Cue(IntEnum):
    """The lists of `resources/words/boundaries.toml`."""

    NO_CONTRAST = 0
    CONTRAST = 1
    CONTRAST_AFTER_PAUSE = 2
    LEAD_IN = 3
    ABBREVIATION = 4
    BEFORE_NAME = 5


_CONTINUES = -1


@cache
def _cue_phrases() -> tuple[Phrases, np.ndarray]:
    listed = [(entry, Cue[name.upper()]) for name, entries in word_lists("boundaries").items() for entry in entries]
    return Phrases([entry for entry, _ in listed]), np.array([cue for _, cue in listed], dtype=np.int8)


@kernel
def _gap_before(tokens: Tokens, cues: np.ndarray, token: int, unpunctuated: bool) -> int:
    """What the separator before a token means, given the tokens on both sides."""
    gap, kind, before = tokens.gap[token], tokens.kind[token], token - 1
    han = kind == Char.HAN or tokens.kind[before] == Char.HAN
    if gap == Gap.DOT:
        initial = tokens.end[before] - tokens.start[before] == 1 and tokens.kind[before] <= Char.UPPER
        address = (
            tokens.start[token] - tokens.end[before] == 1
            and kind == Char.LOWER
            and tokens.end[token] - tokens.start[token] <= 3
        )
        ends_time = (
            initial
            and kind == Char.UPPER
            and tokens.gap[before] == Gap.DOT
            and tokens.end[token] - tokens.start[token] > 1
        )
        inside = (initial and not ends_time) or address or cues[before] == Cue.ABBREVIATION
        return Gap.SPACE.value if inside and not han else Gap.STOP.value
    if gap <= Gap.SPACE and kind == Char.HAN:
        spaced = gap == Gap.SPACE and tokens.kind[before] == Char.HAN
        return Gap.COMMA.value if spaced or tokens.kind[before] == Char.EMOJI else gap
    if unpunctuated and kind == Char.UPPER and tokens.kind[before] == Char.LOWER:
        word = tokens.end[token] - tokens.start[token] > 1 and tokens.chars[tokens.start[token] + 1] == Char.LOWER
        if word and cues[before] != Cue.BEFORE_NAME:
            return Gap.STOP.value
    return gap


@kernel
def _words_ahead(tokens: Tokens, token: int, last: int, enough: int) -> bool:
    """Whether `enough` tokens follow before the next comma or stop."""
    return token + enough <= last and (enough == 1 or tokens.gap[token + 1 : token + enough].max() < Gap.COMMA)


@kernel
def _link_tokens(tokens: Tokens, cues: np.ndarray, cue_length: np.ndarray, split: int) -> np.ndarray:
    """For each token, the Link of the sentence that it starts, or _CONTINUES."""
    links = np.full(len(cues), _CONTINUES, np.int8)
    for text in range(len(tokens.offsets) - 1):
        first, last = tokens.offsets[text], tokens.offsets[text + 1]
        if first == last:
            continue
        links[first], opened, gap = Link.START, first, 0
        unpunctuated = last - first > 12 and split == Split.CLAUSES
        for token in range(first + 1, last):
            if Gap.COMMA <= tokens.gap[token] <= Gap.STOP:
                unpunctuated = False
                break
        for token in range(first + 1, last):
            gap = max(gap, _gap_before(tokens, cues, token, unpunctuated))
            if tokens.kind[token] == Char.EMOJI and gap < Gap.LINE and token - opened < LONGEST:
                continue  # an emoji belongs to the words before it, so the break waits for the next word
            han, cue = tokens.kind[token] == Char.HAN, cues[token]
            shortest = SHORTEST_HAN_CLAUSE if han else SHORTEST_LATIN_CLAUSE
            stands = token - opened >= shortest and token - opened != cue_length[opened]
            turns = cue == Cue.CONTRAST or (cue == Cue.CONTRAST_AFTER_PAUSE and gap >= Gap.COMMA)
            turns = turns and (
                gap >= Gap.STOP
                or (token + cue_length[token] < last and tokens.gap[token + cue_length[token]] < Gap.DOT)
            )
            if gap == Gap.LINE:
                breaks = True
            elif split == Split.LINES:
                breaks = False
            elif gap == Gap.STOP:
                breaks = token - opened > 1 or tokens.kind[opened] != Char.DIGIT  # "1." numbers what follows
            elif token - opened >= LONGEST:
                breaks = True
            elif split == Split.CLAUSES and stands:
                breaks = turns or (
                    gap == Gap.COMMA
                    and (han or tokens.kind[token - 1] == Char.HAN or ENGLISH_COMMAS)
                    and _words_ahead(tokens, token, last, shortest)
                )
            else:
                breaks = False
            if breaks:
                links[token] = Link.CONTRAST if turns else Link.STOP if gap >= Gap.STOP else Link.COMMA
                opened = token
            gap = 0
    return links


ENGLISH_COMMAS = True


@kernel
def _spans(tokens: Tokens, first_token: np.ndarray, offsets: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Widen each sentence over the punctuation that belongs to it, and count from the start of its text."""
    chars = tokens.chars
    starts, ends = np.empty(offsets[-1], np.int32), np.empty(offsets[-1], np.int32)
    for text in range(len(offsets) - 1):
        origin = tokens.text_start[text]
        reached = origin
        for sentence in range(offsets[text], offsets[text + 1]):
            start, end = tokens.start[first_token[sentence]], tokens.end[first_token[sentence + 1] - 1]
            while start > reached and chars[start - 1] != Char.SPACE and chars[start - 1] != Char.NEWLINE:
                start -= 1
            final = sentence + 1 == offsets[text + 1]
            limit = tokens.text_start[text + 1] if final else tokens.start[first_token[sentence + 1]]
            for position in range(end, limit):
                char = chars[position]
                if char == Char.NEWLINE or (char == Char.OPENER and not final):
                    break
                if char != Char.SPACE and (position == end or final or char >= Char.COMMA):
                    end = position + 1
            starts[sentence], ends[sentence], reached = start - origin, end - origin, end
    return starts, ends


def split_sentences(tokens: Tokens, word_start: np.ndarray, split: Split) -> tuple[np.ndarray, ...]:
    """Each text's range of sentences, and each sentence's range of tokens, start, end and Link."""
    phrases, cue_of_phrase = _cue_phrases()
    found = phrases.find(tokens, word_start)
    cues, cue_length = np.zeros((2, len(tokens.key)), np.int8)
    cues[found.first], cue_length[found.first] = cue_of_phrase[found.phrase], found.last - found.first
    links = _link_tokens(tokens, cues, cue_length, int(split))
    first_token = np.append(np.flatnonzero(links != _CONTINUES), len(links))
    offsets = np.searchsorted(first_token, tokens.offsets)
    return offsets, first_token, *_spans(tokens, first_token, offsets), links[first_token[:-1]]
