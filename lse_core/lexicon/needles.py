"""What to search the folded texts for, so that only a few of them have to be read for a term."""

import re
from collections.abc import Iterable
from itertools import groupby, takewhile

from lse_core.support.han import HAN_RANGE
from lse_core.text.folding import fold

_STEM_LETTERS = 5
_OPENING = re.compile(f"[{HAN_RANGE}]+|[a-z0-9]+")


def needles_of(forms: Iterable[str]) -> list[str]:
    """Wherever one of the forms is matched, one of these stands literally. Empty if they give no such promise."""
    openings = [_OPENING.match(fold(form.strip())) for form in forms]
    stems = sorted(opening.group()[:_STEM_LETTERS] for opening in openings if opening)
    if len(stems) < len(openings):
        return []
    stems = [_shared_start(*alike) for _, alike in groupby(stems, key=lambda stem: stem[:3])]
    # The matchers overlook apostrophes, so "oclock" finds "o'clock".
    return [*stems, *(f"{stem[:cut]}'{stem[cut]}" for stem in stems for cut in range(1, len(stem)))]


def _shared_start(*words: str) -> str:
    shared = takewhile(lambda letters: len(set(letters)) == 1, zip(*words, strict=False))
    return "".join(letters[0] for letters in shared)
