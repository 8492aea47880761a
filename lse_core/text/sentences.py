"""Tokens to sentences. A sentence is the unit that gets a label, and by default it is a clause."""

from enum import IntEnum
from functools import cache

import numpy as np

from lse_core.support.compiled import kernel
from lse_core.text.phrases import Phrases
from lse_core.text.tokens import Char, Gap, Tokens
from lse_core.text.word_lists import word_lists

LONGEST = 120  # tokens; text without any punctuation is cut here
SHORTEST_HAN_CLAUSE, SHORTEST_LATIN_CLAUSE = 2, 3  # tokens; the items of a list stay together
SHORTEST_UNPUNCTUATED = 12  # tokens; only in a longer text does a lack of punctuation mean that it was stripped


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
def _pauses(tokens: Tokens, cues: np.ndarray, by_capitals: bool) -> np.ndarray:
    """(tokens,) the Gap that a reader would hear before each token, given the tokens on both sides."""
    gap, kind, start, end, chars = tokens.gap, tokens.kind, tokens.start, tokens.end, tokens.chars
    pauses = gap.copy()
    for text in range(len(tokens.offsets) - 1):
        first, last = tokens.offsets[text], tokens.offsets[text + 1]
        unpunctuated = by_capitals and last - first > SHORTEST_UNPUNCTUATED
        for token in range(first + 1, last):
            if Gap.COMMA <= gap[token] <= Gap.STOP:
                unpunctuated = False
                break
        for token in range(first + 1, last):
            before = token - 1
            if gap[token] == Gap.DOT:
                latin = kind[token] != Char.HAN and kind[before] <= Char.UPPER
                tight, length = start[token] == end[before] + 1, end[token] - start[token]
                inside = tight and length <= (3 if kind[token] == Char.LOWER else 1)  # shop.com, U.S
                initials = end[before] - start[before] == 1 and gap[before] == Gap.DOT and kind[token] != Char.UPPER
                goes_on = latin and (inside or initials or cues[before] == Cue.ABBREVIATION)
                pauses[token] = Gap.SPACE if goes_on else Gap.STOP
            elif gap[token] <= Gap.SPACE and kind[token] == Char.HAN:
                if kind[before] == Char.EMOJI or (gap[token] == Gap.SPACE and kind[before] == Char.HAN):
                    pauses[token] = Gap.COMMA
            elif unpunctuated and kind[token] == Char.UPPER and kind[before] == Char.LOWER:
                capitalised = end[token] - start[token] > 1 and chars[start[token] + 1] == Char.LOWER
                if capitalised and cues[before] != Cue.BEFORE_NAME:
                    pauses[token] = max(gap[token], Gap.STOP.value)
    return pauses


@kernel
def _link_tokens(
    kind: np.ndarray, pauses: np.ndarray, cues: np.ndarray, cue_length: np.ndarray, split: int
) -> np.ndarray:
    """(tokens,) the Link of the sentence that each token starts, or _CONTINUES."""
    count = len(kind)
    links = np.full(count, _CONTINUES, np.int8)
    opened, pause = 0, 0
    for token in range(count):
        pause = max(pause, pauses[token])
        too_long = token - opened >= LONGEST and split != Split.LINES
        if kind[token] == Char.EMOJI and pause < Gap.LINE and not too_long:
            continue  # an emoji belongs to the words before it, so a break waits for the next word
        turns = cues[token] == Cue.CONTRAST or (cues[token] == Cue.CONTRAST_AFTER_PAUSE and pause >= Gap.COMMA)
        if turns and pause < Gap.STOP:  # "It was small, though." turns to nothing
            turns = token + cue_length[token] < count and pauses[token + cue_length[token]] < Gap.STOP
        breaks = pause >= Gap.LINE or too_long
        if pause == Gap.STOP and split != Split.LINES:
            breaks = token - opened > 1 or kind[opened] != Char.DIGIT  # "1." numbers what follows
        elif not breaks and split == Split.CLAUSES and (turns or pause == Gap.COMMA):
            shortest = SHORTEST_HAN_CLAUSE if kind[token] == Char.HAN else SHORTEST_LATIN_CLAUSE
            ahead = 1
            while ahead < shortest and token + ahead < count and pauses[token + ahead] < Gap.COMMA:
                ahead += 1
            only_cue = token - opened == cue_length[opened]
            breaks = not only_cue and (turns or (token - opened >= 2 and ahead == shortest))
        if breaks:
            if pause == Gap.TEXT:
                links[token] = Link.START
            else:
                links[token] = Link.CONTRAST if turns else Link.STOP if pause >= Gap.STOP else Link.COMMA
            opened = token
        pause = 0
    return links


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
    pauses = _pauses(tokens, cues, split == Split.CLAUSES)
    links = _link_tokens(tokens.kind, pauses, cues, cue_length, int(split))
    first_token = np.append(np.flatnonzero(links != _CONTINUES), len(links))
    offsets = np.searchsorted(first_token, tokens.offsets)
    return offsets, first_token, *_spans(tokens, first_token, offsets), links[first_token[:-1]]
