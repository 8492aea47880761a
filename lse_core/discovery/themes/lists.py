"""The word lists that themes are read with."""

from functools import cache

from lse_core.lexicon.inflections import inflections
from lse_core.text.word_lists import word_lists


@cache
def listed(*names: str) -> frozenset[str]:
    """The words of some lists of `themes.toml`, in all their forms."""
    lists = word_lists("themes")
    words = [word for name in names for word in lists[name]]
    return frozenset(words).union(*map(inflections, words))


def meaningless() -> frozenset[str]:
    return listed("empty", "narrative", "verdicts", "negators", "false_negators")


def dependent() -> frozenset[str]:
    """Those that say too little alone."""
    return listed("qualities", "actions", "vague", "broad")


@cache
def sided_words(side: int) -> frozenset[str]:
    """Those that complain, or praise, by themselves."""
    names = ("complaint_strong", "complaint", "complaint_mild") if side < 0 else ("praise_strong", "praise")
    return frozenset(word for language in ("en", "zh") for name in names for word in word_lists(language)[name])
