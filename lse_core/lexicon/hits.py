"""How often a term occurs, and in what company, by the matcher that training uses."""

import re
from collections.abc import Sequence
from itertools import takewhile

import numpy as np

from lse_core.lexicon.findings import Context
from lse_core.lexicon.inflections import inflections
from lse_core.lexicon.matching import find_terms
from lse_core.support.han import HAN_RANGE
from lse_core.text.corpus import Corpus
from lse_core.text.folding import fold

CONTEXT_TOKENS = 14  # on either side of a term
_STEM_LETTERS = 5
_OPENING = re.compile(f"[{HAN_RANGE}]+|[a-z0-9]+")


def sentences_with(corpus: Corpus, term: str, exclusions: Sequence[str] = ()) -> np.ndarray:
    """Ascending. Each term is looked for alone, so that "room service" takes no hits away from "room"."""
    return np.unique(corpus.sentence_of[find_terms(corpus, [term], exclusions).first])


def contexts_of(
    corpus: Corpus, numbers: np.ndarray, term: str, exclusions: Sequence[str], limit: int, among: np.ndarray | None
) -> list[Context]:
    """The first hit in each review. `numbers` is (reviews,); `among`, (sentences,) bool, is where to look."""
    _, firsts, lasts = find_terms(corpus, [term], exclusions)
    if among is not None:
        kept = among[corpus.sentence_of[firsts]]
        firsts, lasts = firsts[kept], lasts[kept]
    reviews, hits = np.unique(corpus.review_of[corpus.sentence_of[firsts]], return_index=True)
    tokens, contexts = corpus.tokens, []
    for review, first, last in zip(reviews[:limit], firsts[hits], lasts[hits], strict=False):
        left, right = first - CONTEXT_TOKENS, last + CONTEXT_TOKENS
        opens, closes = left <= tokens.offsets[review], right >= tokens.offsets[review + 1]
        before = corpus.text[tokens.text_start[review] if opens else tokens.start[left] : tokens.start[first]]
        after = corpus.text[tokens.end[last - 1] : tokens.text_start[review + 1] if closes else tokens.end[right - 1]]
        contexts.append(
            Context(
                int(numbers[review]),
                before if opens else f"…{before}",
                corpus.spelling(first, last),
                after if closes else f"{after}…",
            )
        )
    return contexts


def needles_of(term: str) -> list[str]:
    """Every review with a hit holds one of these literally. Empty if the term gives no such promise."""
    forms = [fold(form) for form in (term.strip(), *inflections(term))]
    shared = takewhile(lambda letters: len(set(letters)) == 1, zip(*forms, strict=False))
    opening = _OPENING.match("".join(letters[0] for letters in shared))
    if not opening:
        return []
    stem = opening.group()
    if not stem.isascii():
        return [stem]
    # The matcher overlooks apostrophes, so "oclock" finds "o'clock".
    stem = stem[:_STEM_LETTERS]
    return [stem, *(f"{stem[:cut]}'{stem[cut]}" for cut in range(1, len(stem)))]
