"""The other forms under which an English term is found, from LemmInflect's tables of the SPECIALIST Lexicon."""

import gzip
import re
from bisect import bisect_left
from functools import cache, lru_cache
from importlib.resources import files

from lemminflect.core.InflectionRules import InflectionRules

_LAST_WORD = re.compile(r"(.*?)\b([a-zß-öø-ÿ]{2,})", re.DOTALL)


@cache
def _table(name: str) -> list[str]:
    """Sorted lines of a word, its part of speech and its forms. The library parses every line first, which takes
    a third of a second and would stall the window."""
    return sorted(gzip.decompress((files("lemminflect") / "resources" / name).read_bytes()).decode().splitlines())


def _look_up(name: str, word: str) -> dict[str, list[str]]:
    """The forms for each part of speech."""
    lines = _table(name)
    rows = (line.split(",", 2) for line in lines[bisect_left(lines, f"{word},") : bisect_left(lines, f"{word}-")])
    return {part: [form for form in re.split("[,/]", forms) if form] for _, part, forms in rows}


def _listed_forms(lemma: str, *parts: str) -> list[str]:
    by_part = _look_up("infl_lu.csv.gz", lemma)
    forms = (form for part in parts for form in by_part.get(part, ()))
    # A form that is a verb in its own right is seldom meant: the "feed" of "fee".
    return [lemma, *(form for form in forms if "verb" not in _look_up("infl_lu.csv.gz", form))]


def _forms_of(word: str) -> list[str]:
    lemmas = _look_up("lemma_lu.csv.gz", word)
    if word.endswith("s") and lemmas:
        singulars = lemmas.get("noun") or lemmas.get("verb", [])
        return [form for singular in singulars for form in _listed_forms(singular, "noun", "verb")]
    if lemmas:  # "parking" stays apart from "park". The s is a possessive's too, as matching overlooks apostrophes
        return [f"{word}s", *_listed_forms(word, "noun", "verb", "adj"), *lemmas.get("noun", [])]
    # The tables lack many recent words and abbreviations: ad, app, tv.
    if word.endswith("s") and not word.endswith(("ss", "us", "is")):
        return [word[:-1]] if len(word) > 2 else []
    return [f"{word}s", *(InflectionRules.buildRegVerb(word) if len(word) > 3 else [])]


@lru_cache(maxsize=16_384)
def inflections(term: str) -> tuple[str, ...]:
    """The plural or singular, the verb forms and the degrees of the last word."""
    match = _LAST_WORD.fullmatch(term.strip().lower())
    if not match:
        return ()
    head, word = match.groups()
    return tuple(head + form for form in dict.fromkeys(_forms_of(word)) if form != word and form.isalpha())
