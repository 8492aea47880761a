"""The word lists that ship with the program."""

import tomllib
from functools import cache
from importlib.resources import files


@cache
def word_lists(name: str) -> dict[str, list[str]]:
    """The lists of `resources/words/NAME.toml`, each written as entries between commas or line ends."""
    lists = tomllib.loads((files("lse_resources") / "words" / f"{name}.toml").read_text(encoding="utf-8"))
    return {
        key: [entry for piece in text.replace("\n", ",").split(",") if (entry := piece.strip())]
        for key, text in lists.items()
    }
