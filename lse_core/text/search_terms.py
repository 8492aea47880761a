"""What a search asks for: all of its words, `OR` between two that may stand for each other, `"a phrase"`, `-a word`."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from lse_core.text.folding import fold

_PART = re.compile(r'(?P<minus>[-－](?=\S))?(?:"(?P<phrase>(?:""|[^"])*)"?|“(?P<curly>[^”]*)”?|(?P<word>\S+))')


class SearchTerms(NamedTuple):
    """Folded. Each is found wherever its characters stand, inside a longer word too."""

    required: tuple[tuple[str, ...], ...]  # any one of each
    excluded: tuple[str, ...]

    @property
    def sought(self) -> list[str]:
        return list(dict.fromkeys(term for choices in self.required for term in choices))

    def met_by(self, holding: Callable[[tuple[str, ...]], np.ndarray], count: int) -> np.ndarray:
        """(texts,) bool, given which of the texts hold any of some terms."""
        met = ~holding(self.excluded) if self.excluded else np.ones(count, bool)
        for choices in self.required:
            if met.any():
                met &= holding(choices)
        return met


@lru_cache(maxsize=16)
def search_terms(search: str) -> SearchTerms:
    """Anything can be read, as it is searched for while it is still being typed."""
    required: list[tuple[str, ...]] = []
    excluded, joins = [], False
    for part in _PART.finditer(search):
        term = fold(part["word"] or part["curly"] or (part["phrase"] or "").replace('""', '"'))
        if part.group() == "OR" and required:
            joins = True
        elif term.strip() and part["minus"]:
            excluded.append(term)
        elif term.strip():
            required.append((*(required.pop() if joins else ()), term))
            joins = False
    return SearchTerms(tuple(required), tuple(excluded))


def as_phrase(text: str) -> str:
    """The search for exactly this text."""
    text = text.strip()
    return text if search_terms(text) == (((fold(text),),), ()) or not text else '"' + text.replace('"', '""') + '"'


def sought_id(search: str) -> str:
    """The id that a search may be: one with a digit, or after the # that the reader shows. Else it is empty."""
    search = search.strip()
    return search.removeprefix("#") if search.startswith("#") or any(map(str.isdecimal, search)) else ""
