"""Which Han characters form a word, by jieba's segmentation."""

import re

import numpy as np

from lse_core.text.folding import code_points, folding_table
from lse_core.text.tokens import Char, Gap, Tokens

_LONGEST_RUN = 1000  # jieba's time grows faster than the length of an unbroken run
_PIECE = re.compile(r"(?s:.{1,30000}).*")  # whole lines, and few enough words for their strings to stay in the cache


def word_starts(text: str, tokens: Tokens) -> np.ndarray:
    """(tokens,) whether each token begins a word. `text` is all the texts joined."""
    starts = np.ones(len(tokens.key), dtype=bool)
    han = np.flatnonzero(tokens.kind == Char.HAN.value)
    if len(han):
        import rjieba  # loads its dictionary, which English reviews should not wait for

        # Only the runs of Han go in, one to a line: jieba would split "café" and "it's".
        new_run = (tokens.gap[han] != Gap.NONE.value) | (np.diff(han, prepend=-2) > 1)
        new_run[::_LONGEST_RUN] |= np.diff(np.cumsum(new_run)[::_LONGEST_RUN], prepend=-1) == 0
        places = np.arange(len(han)) + np.cumsum(new_run)
        lines = np.full(places[-1] + 1, ord("\n"), dtype=np.uint32)
        lines[places] = folding_table()[code_points(text)[tokens.start[han]]]
        pieces = _PIECE.findall(lines.tobytes().decode("utf-32-le"))
        lengths = [np.fromiter(map(len, words), np.int32, len(words)) for words in map(rjieba.cut, pieces)]
        cuts = np.zeros(len(lines) + 1, dtype=bool)
        cuts[np.cumsum(np.concatenate(lengths))] = True
        starts[han] = cuts[places]
    return starts
