"""The other forms under which an English term is found."""

import re

_LAST_WORD = re.compile(r"(.*?)\b([a-z]{3,})", re.DOTALL)
_SHORT_SYLLABLE = re.compile(r"[^aeiou]+[aeiou][^aeiouwxy]")


def inflections(term: str) -> list[str]:
    """Regular plurals, possessives and verb forms of the last word. Forms that are no words just never occur."""
    match = _LAST_WORD.fullmatch(term.strip().lower())
    if not match:
        return []
    head, word = match.groups()
    if word.endswith("ies"):
        forms = [word[:-3] + "y", word[:-1]]
    elif word.endswith(("ches", "shes", "sses", "xes")):
        forms = [word[:-2]]
    elif word.endswith("s") and not word.endswith(("ss", "us", "is", "news")):
        forms = [word[:-1]] if len(word) > 3 else []
    elif word.endswith("e"):
        forms = [word + "s", *([word + "d", word[:-1] + "ing"] if len(word) > 3 else [])]
    elif word.endswith("y") and word[-2] not in "aeiou":
        forms = [word + "s", word[:-1] + "ies", word[:-1] + "ied", word + "ing"]
    else:
        stem = word + word[-1] if _SHORT_SYLLABLE.fullmatch(word) else word
        plural = "es" if word.endswith(("s", "x", "ch", "sh", "o")) else "s"
        forms = [word + "s", word + plural, stem + "ed", stem + "ing"]
    return [head + form for form in forms]
