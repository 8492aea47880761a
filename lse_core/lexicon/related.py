"""Words that the analyst did not list, but that the built-in topics put beside her signature terms."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from lse_core.lexicon.aspects import Aspect
from lse_core.lexicon.inflections import inflections
from lse_core.lexicon.matching import find_terms
from lse_core.text.corpus import Corpus
from lse_core.text.folding import fold
from lse_core.text.phrases import Matches
from lse_core.text.word_lists import word_lists


@lru_cache(maxsize=4)
def related_words(aspects: tuple[Aspect, ...]) -> dict[str, int]:
    """Each word with the position of its aspect. A topic goes to the one aspect that has most of its terms in it."""
    terms = [{form for term in aspect.terms for form in (fold(term), *inflections(term))} for aspect in aspects]
    related: dict[str, int] = {}
    for words in word_lists("topics").values():
        shared = [len(own.intersection(words)) for own in terms]
        if any(shared) and shared.count(max(shared)) == 1:
            related |= dict.fromkeys(words, shared.index(max(shared)))
    listed = set().union(*terms)
    return {word: position for word, position in related.items() if word not in listed}


def find_related(corpus: Corpus, aspects: Sequence[Aspect]) -> Matches:
    """`phrase` is the position of the aspect. A lone Han character counts only where it is a whole word."""
    related = related_words(tuple(aspects))
    found = find_terms(corpus, list(related), [exclusion for aspect in aspects for exclusion in aspect.exclusions])
    edges = np.append(corpus.word_start, True)
    kept = (found.last - found.first > 1) | (edges[found.first] & edges[found.last])
    owners = np.array(list(related.values()), dtype=np.int32)
    return Matches(owners[found.phrase[kept]], found.first[kept], found.last[kept])
