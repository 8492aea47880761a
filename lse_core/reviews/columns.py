"""Which columns hold the text, the rating, the date and the id, by their names and a sample of their cells."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from lse_core.reviews.batch import Role
from lse_core.reviews.contents import Contents, is_code, is_number, is_written_date
from lse_core.reviews.dates import parse_date
from lse_core.reviews.header import known_names
from lse_core.reviews.names import Idea, asks_to_recommend, ideas
from lse_core.reviews.options import NO_COLUMN, ImportOptions, Question, find_named
from lse_core.reviews.ratings import YES_OR_NO, nps_score, parse_rating
from lse_core.reviews.table import Table
from lse_core.support.messages import Message, UserError

_POINTS = re.compile(r"(?:-1|[1-9]?\d|100)(?:[.,]\d\d?)?")
_BODY = {Idea.REVIEW, Idea.TEXT}
_OPINION = {Idea.LIKED, Idea.DISLIKED}
_GRADE = {Idea.RATING, Idea.STARS, Idea.SCORE}
_THE_REVIEWERS = {Idea.REVIEW, Idea.PERSON}
_NOT_THE_REVIEWERS = {Idea.REPLY, Idea.TALLY, Idea.COLLECTED}
_NOT_TEXT = {Idea.DATE, Idea.ID, Idea.DETAIL, Idea.LABEL, *_GRADE, *_NOT_THE_REVIEWERS}


class _Column(NamedTuple):
    position: int
    name: str
    ideas: frozenset[Idea]
    contents: Contents


@dataclass(frozen=True)
class Columns:
    """Positions in the table."""

    text: list[int]
    rating: int | None
    date: int | None
    nps: int | None
    ids: list[int]  # the likeliest first; only the whole file shows which of them, if any, is an id
    questions: list[Question]


def role_of(name: str) -> Role:
    sides = ideas(name) & _OPINION
    return Role.PLAIN if len(sides) != 1 else Role.LIKED if Idea.LIKED in sides else Role.DISLIKED


def choose_columns(table: Table, sample: Sequence[Sequence[str]], options: ImportOptions) -> Columns:
    free = [
        _Column(position, name, ideas(name) if table.header else frozenset(), Contents(sample[position]))
        for position, name in enumerate(table.names)
    ]
    everything = list(free)
    questions: list[Question] = []

    def claim(columns: list[_Column]) -> list[int]:
        free[:] = [column for column in free if column not in columns]
        return [column.position for column in columns]

    def given(option: str, names: Sequence[str | None]) -> list[int]:
        return claim([everything[_find(table, option, name)] for name in dict.fromkeys(names) if name])

    text = given("text", options.text or ())
    rating, date = given("rating", [options.rating]), given("date", [options.date])
    ids = given("id", [options.id])
    text = text or claim(_guess_text(free, table, questions))
    if options.date is None:
        date = claim(_best(free, _date_merit)[:1])
    if options.rating is None:
        rating = claim(_guess_rating(free, table, questions))
    if options.id is None:
        ranked = sorted(free, key=_id_merit, reverse=True)
        ids = [column.position for column in ranked if _id_merit(column)]
    if options.nps is None:
        nps = next((column.position for column in everything if _is_nps(column)), None)
    else:
        nps = _find(table, "nps", options.nps) if options.nps else None
    return Columns(text, next(iter(rating), None), next(iter(date), None), nps, ids, questions)


def _is_nps(column: _Column) -> bool:
    scores = [score for cell in column.contents.counts if (score := nps_score(cell)) is not None]
    is_answered = column.contents.share(lambda cell: nps_score(cell) is not None) >= 0.8
    return asks_to_recommend(column.name) and is_answered and max(scores) > 5


def _find(table: Table, option: str, name: str) -> int:
    if (position := find_named(table.names, name)) is None:
        raise UserError(
            "{file} has no column “{column}”. Give --{option} one of: {columns}.",
            file=table.path.name,
            column=name,
            option=option,
            columns=", ".join(table.names),
        )
    return position


def _best(columns: list[_Column], merit: Callable[[_Column], float]) -> list[_Column]:
    """The columns that share the highest merit, if it is above 0."""
    merits = [merit(column) for column in columns]
    return [column for column, value in zip(columns, merits, strict=True) if 0 < value == max(merits)]


def _guess_text(columns: list[_Column], table: Table, questions: list[Question]) -> list[_Column]:
    """A title, the body, what was liked and disliked, and a follow-up, in that order."""
    usable = [column for column in columns if _may_be_text(column)]
    worded = [column for column in usable if column.contents.holds_words]
    answers = [column for column in worded if _is_answer(column)]
    follow_ups = [column for column in worded if Idea.FOLLOW_UP in column.ideas and column not in answers]
    titles = [column for column in worded if _is_title(column)]
    rest = [column for column in usable if column not in answers + follow_ups + titles]
    # Beside liked and disliked, a "remarks" that keeps repeating is the exporter's own note.
    bodies = _best([column for column in rest if not answers or not _keeps_repeating(column.contents)], _body_merit)
    if bodies or answers:
        body = sorted(bodies, key=lambda column: -column.contents.size)[:1]
        return titles[:1] + body + answers + follow_ups

    unnamed = [column for column in rest if column.contents.holds_words and not column.contents.holds_replies]
    prose = [column for column in unnamed if column.contents.holds_prose]
    ranked = sorted(prose or titles or ([] if table.header else unnamed), key=lambda column: -column.contents.size)
    if len(columns) == 1 and columns[0].contents.share(is_number) < 0.8:
        return columns[:1]
    rivals = [column for column in ranked if column.contents.size >= 0.6 * ranked[0].contents.size]
    if len(rivals) == 1 and rivals[0].contents.filled and not rivals[0].ideas & {Idea.PERSON, Idea.THING}:
        return [title for title in titles[:1] if title not in rivals] + rivals + follow_ups
    choices = tuple(column.name for column in (rivals if len(rivals) > 1 else columns))
    message = Message(
        "It is not clear which column of {file} holds the reviews. Give --text one of: {columns}.",
        {"file": table.path.name, "columns": ", ".join(choices)},
    )
    questions.append(Question("text", message, choices))
    return rivals[:1]


def _may_be_text(column: _Column) -> bool:
    """A name such as "Reason for your score" or "rateContent" speaks of the rating without being it."""
    against = column.ideas & _NOT_TEXT
    says_more = bool(column.ideas & {Idea.TEXT, Idea.UNKNOWN})
    return not against or (against <= _GRADE and says_more and column.contents.holds_own_words)


def _keeps_repeating(contents: Contents) -> bool:
    return contents.filled > 10 and contents.variety < 0.1


def _is_answer(column: _Column) -> bool:
    """To what was liked or disliked, or to any open question of a survey."""
    if column.name.endswith(("?", "？")) and column.contents.holds_own_words:
        return True
    is_plainly_named = column.ideas <= {*_OPINION, *_BODY, Idea.PERSON}
    return bool(column.ideas & _OPINION) and (is_plainly_named or column.contents.holds_prose)


def _is_title(column: _Column) -> bool:
    """A bare "title" that keeps repeating is the product's."""
    return (
        Idea.TITLE in column.ideas
        and column.ideas <= {Idea.TITLE, *_BODY}
        and (Idea.REVIEW in column.ideas or column.contents.variety > 0.5)
    )


def _body_merit(column: _Column) -> float:
    if not column.ideas & _BODY or column.ideas & {Idea.TITLE, Idea.FOLLOW_UP, *_OPINION}:
        return 0
    contents = column.contents
    if column.ideas <= {*_BODY, Idea.PERSON}:
        if contents.holds_prose:
            return 5
        # 评价 may hold 好评 and 差评, and "reviews" their number; "text" is text whatever it holds.
        if contents.filled and contents.holds_words:
            return 3
        if Idea.TEXT in column.ideas:
            return 2
        return 1 if contents.share(is_number) < 0.8 else 0
    return 4 if contents.holds_prose and not contents.holds_replies else 0


def _guess_rating(columns: list[_Column], table: Table, questions: list[Question]) -> list[_Column]:
    names_tell = known_names(table.header) > 0
    best = _best(columns, lambda column: _rating_merit(column, names_tell))
    if not best:
        return []
    first = best[0]
    if not _has_low_ratings(first.contents):  # as a place's own score or class never has
        named = [column for column in columns if column not in best and _rating_merit(column, names_tell) > 6]
        best += [column for column in named if _has_low_ratings(column.contents)]
    if any(other.contents.counts != first.contents.counts for other in best):
        choices = tuple(column.name for column in best)
        message = Message(
            "Several columns of {file} may hold the rating: {columns}. Give --rating one of them, or none.",
            {"file": table.path.name, "columns": ", ".join(choices)},
        )
        questions.append(Question("rating", message, (*choices, NO_COLUMN)))
    elif first.contents.filled and first.contents.share(parse_rating) < 0.2:
        message = Message(
            "Column “{column}” of {file} holds values such as “{value}”, which are not known as ratings. "
            "Give --rating another column, or none.",
            {"file": table.path.name, "column": first.name, "value": next(iter(first.contents.counts))[:40]},
        )
        questions.append(Question("rating", message, (first.name, NO_COLUMN)))
    return [first]


def _rating_merit(column: _Column, names_tell: bool) -> float:
    """A plain name ranks above a qualified one, then a label, then what only looks like a rating."""
    named, contents = column.ideas, column.contents
    if named & {Idea.DATE, Idea.ID, Idea.SERIAL, Idea.FOLLOW_UP, *_NOT_THE_REVIEWERS}:
        return 0
    if named >= {Idea.THING, Idea.STARS} and Idea.REVIEW not in named:  # a hotel's class
        return 0
    understood = contents.share(parse_rating)
    is_plainly_named = named <= {*_GRADE, Idea.OVERALL, Idea.REVIEW, Idea.PERSON}
    if is_plainly_named and named & {*_GRADE, Idea.OVERALL}:
        if understood < 0.2:
            return 0.5 if contents.filled == 0 else 1.5 if named & _GRADE else 0
        if _looks_averaged(contents):
            return 6.5 + 0.1 * bool(named & _THE_REVIEWERS)
        return 7 + 2 * (Idea.OVERALL in named) + (Idea.SCORE not in named) + 0.5 * bool(named & _THE_REVIEWERS)
    if understood < 0.8:
        return 0
    if named & _GRADE and Idea.LABEL not in named:
        return 6 if Idea.OVERALL in named else 5 if named & _THE_REVIEWERS else 4
    if named & {Idea.LABEL, Idea.LIKED} and not named & {Idea.UNKNOWN, Idea.SCORE} and _is_label(column):
        return 3
    if contents.share(lambda cell: is_number(cell) or cell.strip().lower() in YES_OR_NO) < 0.5:
        return 2
    # Under a name that says something else, such as "nights" or "comments", small numbers are no rating.
    says_otherwise = named - {Idea.REVIEW} or column.name.lower().endswith("s")
    return 0 if says_otherwise and (names_tell or named - {Idea.UNKNOWN}) else _points_merit(column)


def _looks_averaged(contents: Contents) -> bool:
    """A 4.3, or the same 4.5 on every row, is more likely the place's score than a reviewer's."""
    step = 1 if len(contents.counts) == 1 else 0.5
    return contents.share(lambda cell: (rating := parse_rating(cell)) and rating.value % step) >= 0.5


def _has_low_ratings(contents: Contents) -> bool:
    values = [rating.value for cell in contents.counts if (rating := parse_rating(cell))]
    return bool(values) and min(values) < max(values) / 2


def _is_label(column: _Column) -> bool:
    """A column "liked" may be 0 or 1, or the number of readers who liked the review."""
    return Idea.LABEL in column.ideas or len(column.contents.counts) == 2


def _points_merit(column: _Column) -> float:
    """Tells nameless ratings from row numbers, ids and prices."""
    contents = column.contents
    if contents.share(lambda cell: _POINTS.fullmatch(cell.strip())) < 0.8:
        return 0
    if contents.variety < 1:
        return 1
    cells = list(contents.counts)
    counts_rows = (
        len(cells) > 2 and cells[0].isdecimal() and cells == [str(int(cells[0]) + n) for n in range(len(cells))]
    )
    return 0 if counts_rows or len(cells) > 10 else 0.9 if column.position == 0 else 1


def _date_merit(column: _Column) -> float:
    named, contents = column.ideas, column.contents
    if named & {Idea.ID, Idea.FOLLOW_UP, Idea.DETAIL, *_NOT_THE_REVIEWERS}:
        return 0
    if Idea.DATE not in named:
        return 2 * (contents.share(is_written_date) >= 0.8)
    is_plainly_named = named <= {Idea.DATE, Idea.REVIEW, Idea.RATING}
    if contents.share(parse_date) < 0.5:
        return is_plainly_named
    return 3 + 2 * is_plainly_named + (Idea.REVIEW in named)


def _id_merit(column: _Column) -> float:
    """An author's, an order's or a shop's id is not the review's."""
    named, contents = column.ideas, column.contents
    if named & {Idea.ID, Idea.SERIAL, Idea.TALLY} and named <= {Idea.ID, Idea.SERIAL, Idea.REVIEW}:
        return 2 + 2 * (Idea.ID in named) + (Idea.REVIEW in named)
    return not named and column.position == 0 and column.name == "column 1" and contents.share(is_code) == 1
