"""Keeping text from being run as a formula by a spreadsheet."""

import re

_SIGNS = "=+-@＝＋－＠"
# A spreadsheet may skip these before it decides whether a cell is a formula.
_SKIPPED = "".join(map(chr, range(33))) + "\x7f\xa0\u3000\ufeff"
SUSPECT_STARTS = frozenset(_SIGNS + _SKIPPED)
_NUMBER = re.compile(r"[+-][0-9]*[.,]?[0-9]+([eE][+-]?[0-9]+)?")


def inert(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    runs = text.startswith(("\t", "\r")) or text.lstrip(_SKIPPED).startswith(tuple(_SIGNS))
    return "'" + text if runs and not _NUMBER.fullmatch(text) else text


def as_typed(cell: str) -> str:
    """Undo `inert`, for a file that comes back."""
    return cell[1:] if cell.startswith("'") and inert(cell[1:]) == cell else cell
