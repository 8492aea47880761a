"""How often a term occurs, and in what company, by the matcher that training uses."""

from collections.abc import Sequence

import numpy as np

from lse_core.lexicon.findings import Context
from lse_core.lexicon.matching import find_in_tokens, find_terms
from lse_core.text.corpus import Corpus
from lse_core.text.segmentation import word_starts
from lse_core.text.tokens import tokenise

CONTEXT_TOKENS = 14  # on either side of a term


def sentences_with(corpus: Corpus, term: str, exclusions: Sequence[str] = ()) -> np.ndarray:
    """Ascending. Each term is looked for alone, so that "room service" takes no hits away from "room"."""
    return np.unique(corpus.sentence_of[find_terms(corpus, [term], exclusions).first])


def count_texts_with(texts: Sequence[str], terms: Sequence[str], exclusions: Sequence[str]) -> list[int]:
    """For each term alone, among legible texts that need no splitting."""
    tokens = tokenise(texts)
    word_start = word_starts("".join(texts), tokens)
    hits = (find_in_tokens(tokens, word_start, [term], exclusions).first for term in terms)
    return [int(np.count_nonzero(np.diff(np.searchsorted(firsts, tokens.offsets)))) for firsts in hits]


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
