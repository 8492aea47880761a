"""Finds the header among a table's first rows, below any title."""

import re
from collections.abc import Sequence
from statistics import median, mode

from lse_core.reviews.contents import Contents, is_number, is_value, is_written_date
from lse_core.reviews.names import Idea, ideas
from lse_core.reviews.placeholders import is_null
from lse_core.reviews.ratings import parse_rating

_DEEPEST = 30  # filled rows
_LONGEST_NAME = 200  # a survey's question
_SENTENCE = re.compile(r"^[^?？]*(?:[。！!]|\w \w+\.$|，\w{4})[^?？]*$")  # and not a question
_ROLES = {
    *(Idea.REVIEW, Idea.TEXT, Idea.TITLE, Idea.LIKED, Idea.DISLIKED),
    *(Idea.RATING, Idea.STARS, Idea.SCORE, Idea.LABEL, Idea.DATE, Idea.ID),
}

Rows = Sequence[Sequence[str]]


def filled_cells(row: Sequence[str]) -> list[str]:
    return [cell for cell in row if cell.strip()]


def known_names(row: Sequence[str]) -> int:
    """How many of a row's cells are the usual name of a text, rating, date or id column."""
    cells = filled_cells(row)
    if any(len(cell) > _LONGEST_NAME for cell in cells):
        return 0
    if {cell.strip().lower() for cell in cells} in ({"positive", "negative"}, {"好评", "差评"}):
        return 2
    names = sum(bool(ideas(cell) & _ROLES) and Idea.UNKNOWN not in ideas(cell) and not is_value(cell) for cell in cells)
    # A reviewer who wrote only "no comment" or "like" also gave a rating or a date.
    return names if names > sum(map(is_value, cells)) else 0


def find_header(rows: Rows, *, certain: bool = False) -> int | None:
    """The header's position in `rows`. With `certain`, the analyst has said that there is one."""
    filled = [position for position, row in enumerate(rows) if filled_cells(row)]
    if not filled:
        return None
    # Qualtrics heads its columns three times: with codes, with the questions, and with notes for itself.
    if len(filled) > 2 and rows[filled[2]][0].startswith('{"ImportId":'):
        return filled[1]
    usual = mode(len(filled_cells(rows[position])) for position in reversed(filled))
    used = {column for row in rows for column, cell in enumerate(row) if cell.strip()}
    if len(used) == 1:
        return _header_of_one_column(rows, filled, certain)
    candidates = [
        position
        for position in filled[:_DEEPEST]
        if len(filled_cells(rows[position])) > 1 or "".join(rows[position][max(used) :]).strip()
    ]
    if not candidates:
        return filled[0] if certain else None
    best = max(candidates, key=lambda position: (known_names(rows[position]), len(filled_cells(rows[position]))))
    first = next((position for position in candidates if len(filled_cells(rows[position])) >= usual), candidates[0])
    if known_names(rows[best]) > (0 if best <= first else 1):
        return best
    for position in [position for position in candidates if position <= first][-1:] + candidates[:1]:
        if certain or _stands_out(rows[position], rows[position + 1 :]):
            return position
    return None


def _header_of_one_column(rows: Rows, filled: list[int], certain: bool) -> int | None:
    """Any line may be a review here, so a header is the first line or follows a title and a blank line."""
    after_title = [position for position in filled[1:4] if position - 1 not in filled][:1]
    for position in after_title + filled[:1]:
        named = ideas(filled_cells(rows[position])[0])
        if known_names(rows[position]) and named & {Idea.REVIEW, Idea.TEXT} and Idea.SERIAL not in named:
            return position
    return filled[0] if certain else None


def _stands_out(row: Sequence[str], below: Rows) -> bool:
    """Whether a row of unknown words differs from the rows below it as names differ from what they name."""
    cells = filled_cells(row)
    if any(len(cell) > _LONGEST_NAME or is_number(cell) or is_written_date(cell) or is_null(cell) for cell in cells):
        return False
    if any(_SENTENCE.search(cell) for cell in cells):
        return False
    columns = [
        (cell, Contents(other[column] for other in below if column < len(other) and other != row))
        for column, cell in enumerate(row)
        if cell.strip() or column > 0  # pandas leaves its first column without a name
    ]
    over_values = [cell for cell, contents in columns if contents.holds_values]
    if over_values:
        return any(over_values) and not any(map(parse_rating, over_values))
    return all(len(cell) <= 20 and cell not in contents.counts for cell, contents in columns) and any(
        cell and contents.filled >= 3 and median(map(len, contents.counts)) > 4 * len(cell)
        for cell, contents in columns
    )


def column_names(header: Sequence[str], width: int) -> list[str]:
    """A distinct name for each of `width` columns."""
    names: dict[str, None] = {}
    for number, cell in enumerate([*header, *[""] * (width - len(header))], 1):
        name = base = cell.strip() or f"column {number}"
        repeat = 1
        while name in names:
            repeat += 1
            name = f"{base} ({repeat})"
        names[name] = None
    return list(names)
