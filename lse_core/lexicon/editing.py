"""The rules for lists of terms: what counts as the same term, and what adding or removing one does."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from lse_core.lexicon.aspects import Aspect
from lse_core.lexicon.inflections import inflections
from lse_core.support.han import HAN_RANGE
from lse_core.text.folding import fold

_SEPARATORS = re.compile(rf"[,;\t\r\n，、；\u2028\u2029]|(?<=[{HAN_RANGE}])\s+(?=[{HAN_RANGE}])")


def split_list(text: str) -> list[str]:
    """The entries of a typed or pasted list."""
    return list(joined((), (" ".join(entry.split()) for entry in _SEPARATORS.split(text) if entry.strip())))


def sharing(term: str, aspects: Iterable[Aspect]) -> list[Aspect]:
    """The aspects that have the term, in any of the forms under which it is found."""
    folded = fold(term)
    forms = {folded, *inflections(folded)}
    return [
        aspect
        for aspect in aspects
        if any(other in forms or folded in inflections(other) for other in map(fold, aspect.terms))
    ]


def joined(entries: Iterable[str], more: Iterable[str]) -> tuple[str, ...]:
    distinct: dict[str, str] = {}
    for entry in (*entries, *more):
        distinct.setdefault(fold(entry), entry)
    return tuple(distinct.values())


def without(entries: Iterable[str], unwanted: Iterable[str]) -> tuple[str, ...]:
    folded = set(map(fold, unwanted))
    return tuple(entry for entry in entries if fold(entry) not in folded)


def extended(aspect: Aspect, terms: Sequence[str], exclusions: Sequence[str]) -> Aspect:
    """A phrase is a term or an exclusion, never both."""
    return replace(
        aspect,
        terms=joined(without(aspect.terms, exclusions), terms),
        exclusions=joined(without(aspect.exclusions, terms), exclusions),
    )


def reduced(aspect: Aspect, phrases: Sequence[str]) -> Aspect:
    return replace(aspect, terms=without(aspect.terms, phrases), exclusions=without(aspect.exclusions, phrases))


def respelled(aspect: Aspect, phrase: str, spellings: Sequence[str]) -> Aspect:
    def entries_after(entries: tuple[str, ...]) -> tuple[str, ...]:
        if phrase not in entries:
            return without(entries, spellings)
        place = entries.index(phrase)
        return joined(entries[:place], (*spellings, *entries[place + 1 :]))

    return replace(aspect, terms=entries_after(aspect.terms), exclusions=entries_after(aspect.exclusions))
