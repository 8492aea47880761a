"""Which starter to offer for a file."""

import re
from collections import Counter
from collections.abc import Sequence
from math import log1p
from statistics import fmean

from lse_core.lexicon.files import read_starter, starter_names
from lse_core.support.progress import Progress
from lse_core.text.folding import fold


def likeliest_starter(texts: Sequence[str], progress: Progress) -> str:
    """The starter whose aspects all occur most. A term that several starters share counts for less."""
    text = fold("\n".join(review[:1000] for review in texts))
    words = Counter(re.findall("[a-z]+", text))
    starters = {name: read_starter(name).aspects for name in starter_names()}
    sharing = Counter(term for aspects in starters.values() for aspect in aspects for term in aspect.terms)
    hits = {term: words[fold(term)] if term.isascii() else text.count(fold(term)) for term in sharing}

    def fit(name: str) -> float:
        return fmean(log1p(sum(hits[term] / sharing[term] for term in aspect.terms)) for aspect in starters[name])

    return max(starters, key=fit)
