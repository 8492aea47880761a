"""Which starter to offer for a file."""

import re
from collections import Counter
from collections.abc import Sequence

from lse_core.lexicon.files import read_starter, starter_names
from lse_core.progress import Progress
from lse_core.text.folding import fold


def likeliest_starter(texts: Sequence[str], progress: Progress) -> str:
    """The starter with the most terms in the texts. A term that several starters share counts for less."""
    text = fold("\n".join(review[:1000] for review in texts))
    words = Counter(re.findall("[a-z]+", text))
    terms = {
        name: {fold(term) for aspect in read_starter(name).aspects for term in aspect.terms} for name in starter_names()
    }
    sharing = Counter(term for own in terms.values() for term in own)
    hits = {term: words[term] if term.isascii() else text.count(term) for term in sharing}
    return max(terms, key=lambda name: sum(hits[term] ** 0.5 / sharing[term] for term in terms[name]))
