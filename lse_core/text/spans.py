"""Sentences cut anew, so that each of the analyst's spans is exactly one."""

from collections.abc import Iterable

import numpy as np

from lse_core.text.sentences import Link
from lse_core.text.tokens import Tokens

Span = tuple[int, int, int]  # a text's position, and a start and an end in it


def cut_at_spans(tokens: Tokens, sentences: tuple[np.ndarray, ...], spans: Iterable[Span]) -> tuple[np.ndarray, ...]:
    """Takes and returns what `split_sentences` does. Where spans overlap, the later one's boundaries win."""
    _, first_token, start, end, link = sentences
    origin = np.repeat(tokens.text_start[:-1], np.diff(tokens.offsets))
    # For each token: whether it opens a sentence, and the link, start and end that a cut beside it would give.
    opens, links = np.zeros(len(origin) + 1, bool), np.full(len(origin), Link.COMMA, np.int8)
    starts, ends = (tokens.start - origin).astype(np.int32), (tokens.end - origin).astype(np.int32)
    opens[first_token], links[first_token[:-1]] = True, link
    starts[first_token[:-1]], ends[first_token[1:] - 1] = start, end
    for text, span_start, span_end in spans:
        lowest, highest = tokens.offsets[text : text + 2]
        inside = tokens.start[lowest:highest] - tokens.text_start[text]
        first, last = lowest + np.searchsorted(inside, [span_start, span_end])
        if first < last:
            opens[first:last] = False
            opens[[first, last]] = True
            starts[first], ends[last - 1] = span_start, span_end
            if first > lowest:
                ends[first - 1] = min(ends[first - 1], span_start)
            if last < highest:
                starts[last] = max(starts[last], span_end)
    first_token = np.flatnonzero(opens)
    offsets = np.searchsorted(first_token, tokens.offsets)
    return offsets, first_token, starts[first_token[:-1]], ends[first_token[1:] - 1], links[first_token[:-1]]
