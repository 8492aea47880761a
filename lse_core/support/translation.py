"""Messages in another language without Qt, from the catalogue that the window's own is compiled from."""

from functools import cache
from importlib.resources import files
from xml.etree import ElementTree

from lse_core.support.messages import Message

CATALOGUES = {"en": None, "zh": "lse_zh_CN.ts"}


@cache
def catalogue(language: str) -> dict[str, str]:
    if (name := CATALOGUES[language]) is None:
        return {}
    entries = ElementTree.fromstring((files("lse_resources") / "translations" / name).read_bytes()).iter("message")
    return {entry.findtext("source", ""): entry.findtext("translation", "") for entry in entries}


def translated(words: object, language: str) -> str:
    """What is not a `Message`, such as a name or a figure, is the same in every language."""
    if not isinstance(words, Message):
        return str(words)
    values = {
        name: translated(value, language) if isinstance(value, Message) else value
        for name, value in words.values.items()
    }
    return (catalogue(language).get(words.template) or words.template).format(**values)
