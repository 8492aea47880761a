"""Sentences cut anew, so that each of the analyst's spans is exactly one."""

from collections.abc import Iterable

import numpy as np

from lse_core.text.sentences import Link

Span = tuple[int, int, int]  # a text's position, and a start and an end in it


def cut_at_spans(
    token_offsets: np.ndarray,
    token_start: np.ndarray,
    token_end: np.ndarray,
    sentences: tuple[np.ndarray, ...],
    spans: Iterable[Span],
) -> tuple[np.ndarray, ...]:
    """Takes and returns each text's range of sentences, and each sentence's range of tokens, start, end and Link.

    Positions are offsets into the stored texts. Where spans overlap, the later one's boundaries win.
    """
    _, first_token, start, end, link = sentences
    # For each token: whether it opens a sentence, and the link, start and end that a cut beside it would give.
    opens, links = np.zeros(len(token_start) + 1, bool), np.full(len(token_start), Link.COMMA, np.int8)
    starts, ends = token_start.copy(), token_end.copy()
    opens[first_token], links[first_token[:-1]] = True, link
    starts[first_token[:-1]], ends[first_token[1:] - 1] = start, end
    for text, span_start, span_end in spans:
        lowest, highest = token_offsets[text : text + 2]
        first, last = lowest + np.searchsorted(token_start[lowest:highest], [span_start, span_end])
        if first < last:
            opens[first:last] = False
            opens[[first, last]] = True
            starts[first], ends[last - 1] = span_start, span_end
            if first > lowest:
                ends[first - 1] = min(ends[first - 1], span_start)
            if last < highest:
                starts[last] = max(starts[last], span_end)
    first_token = np.flatnonzero(opens)
    offsets = np.searchsorted(first_token, token_offsets)
    return offsets, first_token, starts[first_token[:-1]], ends[first_token[1:] - 1], links[first_token[:-1]]
