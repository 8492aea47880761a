"""Words with their parts of speech: jieba's tags for Chinese, and the pattern tagger's for English."""

import re
from collections.abc import Callable
from functools import cache

from lse_core.support.han import HAN_RANGE
from lse_core.support.messages import UserError
from lse_core.text.folding import fold

_LETTER = rf"[^\W\d_{HAN_RANGE}]"
# Runs of Han are bounded because jieba's time grows faster than their length. Clitics part as in the Penn Treebank.
_PIECE = re.compile(
    rf"([{HAN_RANGE}]{{1,1000}})"
    rf"|({_LETTER}+?(?=n't\b)|n't\b|'(?:s|m|d|re|ve|ll)\b|{_LETTER}+)"
    r"|(\d+(?:[.,]\d+)*)"
    r"|(\S)"
)


def tag_words(sentence: str, english_tags: bool = True) -> list[tuple[str, str]]:
    """The folded words and punctuation of a sentence, each with its tag. Untagged English words get "eng"."""
    pieces = _PIECE.findall(fold(sentence))
    if english_tags and any(word for _, word, _, _ in pieces) and not any(han for han, _, _, _ in pieces):
        return [(word, tag) for word, tag in _english_tagger()(["".join(piece) for piece in pieces])]
    tagged = []
    for han, word, number, mark in pieces:
        if han:
            import rjieba  # loads its dictionary, which English reviews should not wait for

            tagged += rjieba.tag(han)
        else:
            # jieba's own tags for these. It would split "café", so it is not asked.
            tagged.append((word or number or mark, "eng" if word else "m" if number else "x"))
    return tagged


@cache
def _english_tagger() -> Callable[[list[str]], list[list[str]]]:
    try:
        from textblob.en import parser
    except ImportError as error:
        raise UserError(
            "The published method needs a part-of-speech tagger for English. "
            'In the source folder, run: pip install ".[paper]"'
        ) from error
    return parser.find_tags
