"""Lexicons as CSV files, and the starters that come with the program."""

import csv
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from importlib import resources
from pathlib import Path

from lse_core.lexicon.aspects import Aspect, Lexicon, check_aspects, checked_name, name_key, next_colour
from lse_core.reviews.named_rows import NamedRow, plain, read_named_rows
from lse_core.support.formulas import inert
from lse_core.support.messages import Message, UserError
from lse_core.support.saving import atomic_path

LANGUAGES = ("en", "zh")
_COLUMNS = {
    "aspect": ("aspects", "aspect name", "方面", "维度", "維度"),
    "term": ("terms", "signature term", "signature terms", "keyword", "keywords", "词", "词语", "关键词", "特征词"),
    "kind": ("类型",),
}
_TERM, _EXCLUSION = "term", "exclusion"
_WORD_SCORES = {"positive": 1, "negative": -1, "neutral": 0}
_BETWEEN_TERMS = re.compile(r"[,;|，；、\n]")


def read_lexicon(path: Path) -> Lexicon:
    """Aspects in the order of the file, numbered from 1."""
    lexicon = _lexicon_of(read_named_rows(path, _COLUMNS, ("aspect", "term")))
    if not lexicon.aspects:
        raise UserError("{file} names no aspect. Add rows such as: room,bed", file=str(path))
    return lexicon


def write_lexicon(lexicon: Lexicon, path: Path) -> None:
    if path.suffix.lower() != ".csv":
        raise UserError("{file}: end the name with .csv.", file=str(path))
    rows = []
    for aspect in lexicon.aspects:
        rows += [(aspect.name, term, _TERM) for term in aspect.terms or [""]]
        rows += [(aspect.name, phrase, _EXCLUSION) for phrase in aspect.exclusions]
    kinds = {score: kind for kind, score in _WORD_SCORES.items()}
    rows += [("", word, kinds[score]) for word, score in lexicon.sentiment_words.items()]
    with atomic_path(path) as temporary, temporary.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerow(_COLUMNS)
        csv.writer(file, quoting=csv.QUOTE_ALL).writerows(map(inert, row) for row in rows)


def starter_names() -> list[str]:
    files = (resources.files("lse_resources") / "starters").iterdir()
    return sorted(file.name.removesuffix(".csv") for file in files if file.name.endswith(".csv"))


def read_starter(name: str, language: str = "en") -> Lexicon:
    """The terms are in both languages; `language` is that of the aspects' names."""
    column = {"en": "aspect", "zh": "aspect_zh"}[language]
    text = (resources.files("lse_resources") / "starters" / f"{name}.csv").read_text(encoding="utf-8-sig")
    rows = enumerate(csv.DictReader(text.splitlines()), 2)
    return _lexicon_of(NamedRow(name, number, cells | {"aspect": cells[column]}) for number, cells in rows)


def _lexicon_of(rows: Iterable[NamedRow]) -> Lexicon:
    aspects: dict[str, Aspect] = {}
    phrases: dict[tuple[str, str], dict[str, None]] = {}  # of each aspect and kind, in order and without repeats
    words: dict[str, int] = {}
    for row in rows:
        kind = plain(row.cells.get("kind") or _TERM)
        terms = [term for part in _BETWEEN_TERMS.split(row.cells["term"]) if (term := " ".join(part.split()))]
        key = name_key(unicodedata.normalize("NFKC", row.cells["aspect"]).rstrip(".。"))
        if kind in _WORD_SCORES:
            words |= dict.fromkeys(terms, _WORD_SCORES[kind])
        elif kind not in (_TERM, _EXCLUSION):
            values: dict[str, object] = {
                "kind": row.cells["kind"],
                "kinds": ", ".join([_TERM, _EXCLUSION, *_WORD_SCORES]),
            }
            raise row.error(Message("There is no kind “{kind}”. Use one of: {kinds}.", values))
        elif not key:
            raise row.error(Message("Its aspect is empty. Name the aspect in every row."))
        else:
            if key not in aspects:
                aspects[key] = _new_aspect(row, list(aspects.values()))
            phrases.setdefault((key, kind), {}).update(dict.fromkeys(terms))
    filled = (
        replace(
            aspect, terms=tuple(phrases.get((key, _TERM), ())), exclusions=tuple(phrases.get((key, _EXCLUSION), ()))
        )
        for key, aspect in aspects.items()
    )
    return Lexicon(tuple(filled), words)


def _new_aspect(row: NamedRow, others: list[Aspect]) -> Aspect:
    try:
        aspect = Aspect(len(others) + 1, checked_name(row.cells["aspect"]), next_colour(others))
        check_aspects([*others, aspect])
    except UserError as error:
        raise row.error(error.message) from None
    return aspect
