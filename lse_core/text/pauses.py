"""The pauses that punctuation alone gets wrong: full stops that end nothing, and ends that have no full stop.

Each function changes `pauses`, (tokens,) the Gap that a reader would hear before each token.
"""

import re
from functools import cache

import numpy as np

from lse_core.support.arrays import ranges
from lse_core.text.keys import key_table, look_up
from lse_core.text.tokens import Char, Gap, Tokens, tokenise
from lse_core.text.word_lists import word_lists
from lse_core.text.word_sets import WordSet, clause_words

# In tokens. Only a long stretch without punctuation has lost any.
RUN_ON, LONG_RUN_ON, HAN_RUN_ON = 12, 22, 24
SHORTEST_RESTART = 5
# Each pattern is tried only on the texts that hold its sign, which is quick to find.
_ADDRESSES = {
    "://": re.compile(r"https?://[!-~]*[\w/]", re.ASCII),
    r"www\.": re.compile(r"www\.[!-~]*[\w/]", re.ASCII),
    r"@[a-z0-9-]+\.[a-z]": re.compile(r"\b[\w.+-]{1,64}@[\w-]+(?:\.[a-z]+)+", re.ASCII),
}
_LONGEST_LIST = 30


def refine_pauses(text: str, tokens: Tokens, pauses: np.ndarray) -> None:
    _read_dots(tokens, pauses)
    _keep_addresses_whole(text, tokens, pauses)
    _number_items(tokens, pauses)
    _end_run_ons(tokens, pauses)


def _read_dots(tokens: Tokens, pauses: np.ndarray) -> None:
    after = np.flatnonzero(tokens.gap == Gap.DOT.value)
    kind, lengths = tokens.kind[after], [tokens.end[each] - tokens.start[each] for each in (after - 1, after)]
    tight = (tokens.start[after] == tokens.end[after - 1] + 1) & (np.minimum(*lengths) > 1)
    ends = tight & (kind == Char.LOWER.value) & ~clause_words("address_ending").starts_at(tokens, after)
    pauses[after[ends & (tokens.kind[after - 1] <= Char.UPPER.value)]] = Gap.STOP  # "lovely.the"
    goes_on = (kind == Char.DIGIT.value) & clause_words("before_number").ends_before(tokens, after)
    goes_on |= (kind == Char.LOWER.value) & clause_words("shortened").ends_before(tokens, after)
    goes_on |= clause_words("before_example").ends_before(tokens, after)
    pauses[after[goes_on]] = Gap.SPACE


def _keep_addresses_whole(text: str, tokens: Tokens, pauses: np.ndarray) -> None:
    spans = []
    for sign, pattern in _ADDRESSES.items():
        places = np.array([found.start() for found in re.finditer(sign, text)], np.int64)
        for owner in np.unique(np.searchsorted(tokens.text_start, places, "right") - 1).tolist():
            spans += [found.span() for found in pattern.finditer(text, *tokens.text_start[owner : owner + 2].tolist())]
    first, last = np.searchsorted(tokens.start, np.array(spans, np.int32).reshape(-1, 2).T)
    pauses[ranges(first + 1, (last - first - 1).clip(min=0))] = Gap.NONE


@cache
def _numbers() -> np.ndarray:
    numbers = np.arange(1, _LONGEST_LIST + 1)
    return key_table(tokenise([str(number) for number in numbers]).key, numbers)


def _number_items(tokens: Tokens, pauses: np.ndarray) -> None:
    """A list's number starts its item. "2." is one if "1." or "3." is the nearest such number in the same text."""
    marked = np.flatnonzero(tokens.gap == Gap.PAUSE.value)
    circled = marked[tokens.chars[tokens.start[marked] - 1] == Char.NUMERAL.value]
    pauses[circled] = Gap.STOP

    digits = np.flatnonzero(tokens.kind[:-1] == Char.DIGIT.value)
    mark, following = tokens.chars[tokens.end[digits]], digits + 1
    number = look_up(_numbers(), tokens.key[digits])
    possible = (number > 0) & (mark >= Char.OTHER.value) & (mark <= Char.DOT.value) & (mark != Char.OPENER.value)
    possible &= (tokens.gap[following] <= Gap.DOT.value) & (tokens.kind[following] <= Char.HAN.value)
    digits, number = digits[possible], number[possible]
    text = np.searchsorted(tokens.offsets, digits, "right")
    counts_on = (np.diff(number) == 1) & (np.diff(text) == 0) & (np.diff(digits) > 2)
    listed = pauses[digits] >= Gap.LINE.value
    listed[1:] |= counts_on
    listed[:-1] |= counts_on
    items = digits[listed]
    pauses[items + 1] = Gap.PAUSE
    pauses[items] = np.maximum(pauses[items], Gap.STOP.value)


@cache
def _ordinary_words() -> WordSet:
    """With a capital, one of these starts a sentence. Any other word is taken for a name."""
    lists = [entries for name, entries in word_lists("en").items() if name != "neutral"]
    lists += [word_lists("common")["everyday"], word_lists("common")["determiners"], word_lists("clauses")["subject"]]
    return WordSet([entry for entries in lists for entry in entries if entry.isalpha() and entry.isascii()])


def _end_run_ons(tokens: Tokens, pauses: np.ndarray) -> None:
    bounds = np.append(np.flatnonzero(pauses >= Gap.COMMA.value), len(pauses))
    first, sizes = bounds[:-1], np.diff(bounds)
    han = tokens.kind[first + sizes // 2] == Char.HAN.value
    long = sizes > np.where(han, HAN_RUN_ON, RUN_ON)
    first, sizes = first[long], sizes[long]
    inner = ranges(first + 2, sizes - 3)
    size, behind = np.repeat(sizes, sizes - 3), inner - np.repeat(first, sizes - 3)

    capitals = inner[tokens.kind[inner] == Char.UPPER.value]
    before, after = tokens.kind[capitals - 1], tokens.kind[capitals + 1]
    lower_case = tokens.chars[tokens.start[capitals] + 1] == Char.LOWER.value
    lower_case &= tokens.chars.take(tokens.start[capitals] + 2, mode="clip") != Char.UPPER.value  # WiFi
    capitals = capitals[lower_case & (before != Char.UPPER.value) & (after != Char.UPPER.value)]
    opening = _ordinary_words().starts_at(tokens, capitals) & (tokens.gap[capitals] == Gap.SPACE.value)
    pauses[capitals[opening & ~clause_words("unfinished").ends_before(tokens, capitals)]] = Gap.STOP

    roomy = (behind >= SHORTEST_RESTART) & (size - behind >= SHORTEST_RESTART - 1)
    inner, size = inner[roomy], size[roomy]
    restarts = clause_words("restart").starts_at(tokens, inner)
    restarts[restarts] = ~clause_words("unfinished_phrase").ends_before(tokens, inner[restarts] - 1)
    restarts |= clause_words("plea").starts_at(tokens, inner)
    longer = np.flatnonzero(size > LONG_RUN_ON)
    restarts[longer] |= clause_words("joined_restart").starts_at(tokens, inner[longer])
    cuts = inner[restarts]
    cuts = cuts[~clause_words("unfinished").ends_before(tokens, cuts) & (tokens.gap[cuts] <= Gap.SPACE.value)]
    cuts = cuts[np.diff(cuts, prepend=-SHORTEST_RESTART) >= SHORTEST_RESTART - 1]
    pauses[cuts] = np.maximum(pauses[cuts], Gap.COMMA.value)
