"""Finds the header among a table's first rows, below any title."""

import re
from collections.abc import Sequence
from itertools import zip_longest
from statistics import median, mode

from lse_core.reviews.contents import Contents, is_number, is_value, is_written_date
from lse_core.reviews.names import BODY, Idea, ideas
from lse_core.reviews.placeholders import is_null
from lse_core.reviews.ratings import parse_rating
from lse_core.reviews.surveys import is_question

_DEEPEST = 30  # filled rows
_LONGEST_NAME = 200
_CODE = re.compile(r"(?:Q|QID|V)\d+(?:[._]\w+)*")
_KINDS_OF_ANSWER = ("Response", "Open-Ended Response")
_SENTENCE = re.compile(r"^[^?？]*(?:[。！!]|\w \w+\.$|，\w{4})[^?？]*$")  # and not a question
_ROLES = {
    *(Idea.REVIEW, Idea.TEXT, Idea.TITLE, Idea.LIKED, Idea.DISLIKED),
    *(Idea.RATING, Idea.STARS, Idea.SCORE, Idea.LABEL, Idea.DATE, Idea.ID),
}

Rows = Sequence[Sequence[str]]


def filled_cells(row: Sequence[str]) -> list[str]:
    return [cell for cell in row if cell.strip()]


def _is_too_long(cell: str) -> bool:
    return len(cell) > _LONGEST_NAME * (10 if is_question(cell[:_LONGEST_NAME]) or "?" in cell[-2:] else 1)


def known_names(row: Sequence[str]) -> int:
    """How many of a row's cells are the usual name of a text, rating, date or id column."""
    cells = filled_cells(row)
    if any(map(_is_too_long, cells)):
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
    if any(_is_too_long(cell) or is_number(cell) or is_written_date(cell) or is_null(cell) for cell in cells):
        return False
    columns = [
        (cell, Contents(other[column] for other in below if column < len(other) and other != row))
        for column, cell in enumerate(row)
        if cell.strip() or column > 0  # pandas leaves its first column without a name
    ]
    # Over numbers or choices, a question or a statement can be nothing but a name.
    closed = [
        cell
        for cell, contents in columns
        if (contents.holds_values or contents.holds_choices) and cell not in contents.counts
    ]
    if sum(map(is_question, cells)) > 1 or any(is_question(cell) or _SENTENCE.search(cell) for cell in closed):
        return not any(
            parse_rating(cell) or (is_question(cell) and cell in contents.counts) for cell, contents in columns
        )
    if any(_SENTENCE.search(cell) and not is_question(cell) for cell in cells):
        return False
    over_values = [cell for cell, contents in columns if contents.holds_values]
    if over_values:
        return any(over_values) and not any(map(parse_rating, over_values))
    return all(len(cell) <= 30 and cell not in contents.counts for cell, contents in columns) and any(
        (ideas(cell) & BODY and contents.holds_sentences)
        or (cell and contents.filled >= 3 and median(map(len, contents.counts)) > 4 * len(cell))
        for cell, contents in columns
    )


def whole_header(rows: Rows, position: int) -> tuple[list[str], int]:
    """The names, and the position of the first row below them. Surveys often head their columns twice."""
    filled = [place for place, row in enumerate(rows) if filled_cells(row)]
    rows, at = [rows[place] for place in filled], filled.index(position)
    above = rows[at - 1] if at else []
    may_be_lower = any(map(_CODE.fullmatch, above)) or (bool(above) and rows[at][0] in ("", above[0]))
    if may_be_lower and _is_second_header(above, rows[at], rows[at + 1 :]):
        at -= 1
    top, second, below = rows[at], rows[at + 1] if rows[at + 1 :] else [], rows[at + 2 :]
    if not _is_second_header(top, second, below):
        return list(top), position + 1
    pairs = list(zip_longest(top, second, fillvalue=""))
    if any(map(_CODE.fullmatch, top)) or _begins_with_notes(below):  # codes, then the questions
        return [lower or upper for upper, lower in pairs], filled[at + 1 + _begins_with_notes(below)] + 1
    names, question = [], ""
    for upper, lower in pairs:  # a question, over each of its parts
        question = upper or question
        names.append(f"{question} - {lower}" if lower not in ("", upper, *_KINDS_OF_ANSWER) else upper)
    return names, filled[at + 1] + 1


def _begins_with_notes(rows: Rows) -> bool:
    """Qualtrics writes a third header for itself."""
    return any(cell.startswith('{"ImportId":') for row in rows[:1] for cell in row)


def _is_second_header(top: Sequence[str], row: Sequence[str], below: Rows) -> bool:
    if len(filled_cells(top)) < 2 or list(top) == list(row) or any(map(is_written_date, row)):
        return False
    if any(cell in _KINDS_OF_ANSWER for cell in row) or _begins_with_notes(below):
        return True
    pairs = list(zip(top, row, strict=False))
    echoes = any(upper and upper.replace(" ", "") == lower.replace(" ", "") for upper, lower in pairs)
    # Words where every other row has a number, a rating or a date.
    return not any(map(is_value, row)) and any(
        (echoes or not upper or _CODE.fullmatch(upper))
        and not is_null(lower)
        and Contents(other[column] for other in below if column < len(other)).share(is_value) == 1
        for column, (upper, lower) in enumerate(pairs)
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
