"""Tokens to sentences. A sentence is the unit that gets a label, and by default it is a clause."""

from enum import IntEnum
from functools import cache

import numpy as np

from lse_core.support.compiled import kernel
from lse_core.text.pauses import refine_pauses
from lse_core.text.phrases import Phrases
from lse_core.text.tokens import Char, Gap, Tokens
from lse_core.text.word_lists import word_lists

LONGEST = 120  # tokens; text without any punctuation is cut here
SHORTEST_HAN_CLAUSE, SHORTEST_LATIN_CLAUSE = 2, 3  # tokens; the items of a list stay together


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


CONTINUES = -1  # in place of a Link, for a token that starts no sentence


@cache
def _cue_phrases() -> tuple[Phrases, np.ndarray]:
    listed = [(entry, Cue[name.upper()]) for name, entries in word_lists("boundaries").items() for entry in entries]
    return Phrases([entry for entry, _ in listed]), np.array([cue for _, cue in listed], dtype=np.int8)


def _pauses(tokens: Tokens, cues: np.ndarray) -> np.ndarray:
    """(tokens,) the Gap that a reader would hear before each token, given the tokens on both sides."""
    gap, kind, start, end = tokens.gap, tokens.kind, tokens.start, tokens.end
    pauses, han = gap.copy(), kind == Char.HAN.value
    after_emoji = (kind[:-1] == Char.EMOJI.value) & (gap[1:] <= Gap.SPACE.value)
    pauses[1:][han[1:] & (after_emoji | (han[:-1] & (gap[1:] == Gap.SPACE.value)))] = Gap.COMMA

    token = np.flatnonzero(gap == Gap.DOT.value)
    before = token - 1
    latin = ~han[token] & (kind[before] <= Char.UPPER.value)
    short = end[token] - start[token] <= np.where(kind[token] == Char.LOWER.value, 3, 1)
    inside = short & (start[token] == end[before] + 1)  # shop.com, U.S
    initials = (end[before] - start[before] == 1) & (gap[before] == Gap.DOT.value) & (kind[token] != Char.UPPER.value)
    goes_on = latin & (inside | initials | (cues[before] == Cue.ABBREVIATION.value))
    pauses[token] = np.where(goes_on, Gap.SPACE.value, Gap.STOP.value)
    return pauses


@kernel
def _link_tokens(
    kind: np.ndarray, pauses: np.ndarray, cues: np.ndarray, cue_length: np.ndarray, split: int, links: np.ndarray
) -> None:
    count = len(kind)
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


@kernel
def _widen_spans(
    chars: np.ndarray, text_start: np.ndarray, offsets: np.ndarray, starts: np.ndarray, ends: np.ndarray
) -> None:
    for text in range(len(offsets) - 1):
        reached = text_start[text]
        for sentence in range(offsets[text], offsets[text + 1]):
            start, end = starts[sentence], ends[sentence]
            while start > reached and chars[start - 1] != Char.SPACE and chars[start - 1] != Char.NEWLINE:
                start -= 1
            final = sentence + 1 == offsets[text + 1]
            limit = text_start[text + 1] if final else starts[sentence + 1]
            for position in range(end, limit):
                char = chars[position]
                opens = char == Char.OPENER or (char == Char.NUMERAL and position + 1 == limit)
                if char == Char.NEWLINE or (opens and not final):
                    break
                if char != Char.SPACE and (position == end or final or char >= Char.COMMA):
                    end = position + 1
            starts[sentence], ends[sentence], reached = start, end, end


def sentence_spans(tokens: Tokens, first_token: np.ndarray, offsets: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each sentence with the punctuation that belongs to it, in the texts joined."""
    starts, ends = tokens.start[first_token[:-1]], tokens.end[first_token[1:] - 1]
    _widen_spans(tokens.chars, tokens.text_start, offsets, starts, ends)
    return starts, ends


def link_tokens(text: str, tokens: Tokens, word_start: np.ndarray, split: Split) -> np.ndarray:
    """(tokens,) the Link of the sentence that each token starts, or CONTINUES."""
    phrases, cue_of_phrase = _cue_phrases()
    found = phrases.find(tokens, word_start)
    cues, cue_length = np.zeros((2, len(tokens.key)), np.int8)
    cues[found.first], cue_length[found.first] = cue_of_phrase[found.phrase], found.last - found.first
    pauses = _pauses(tokens, cues)
    if split == Split.CLAUSES:
        refine_pauses(text, tokens, pauses)
    links = np.full(len(pauses), CONTINUES, np.int8)
    _link_tokens(tokens.kind, pauses, cues, cue_length, int(split), links)
    return links
