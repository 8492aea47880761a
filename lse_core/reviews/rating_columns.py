"""Which column holds the rating: one whose name or question asks for a verdict."""

import re

from lse_core.reviews.contents import Contents, SampledColumn, best_columns, is_number
from lse_core.reviews.names import GRADE, NOT_THE_REVIEWERS, Idea
from lse_core.reviews.options import NO_COLUMN, Question
from lse_core.reviews.rating_words import YES_OR_NO
from lse_core.reviews.ratings import nps_score, parse_rating
from lse_core.reviews.surveys import asks_for_a_fact, asks_for_a_verdict, asks_openly, asks_to_recommend, is_question
from lse_core.reviews.table import Table
from lse_core.support.messages import Message

_POINTS = re.compile(r"(?:-1|[1-9]?\d|100)(?:[.,]\d\d?)?")
_GROUPED = re.compile(r"[\W_](?:group|category|type)\W*$|分组|类型|类别", re.IGNORECASE)
_SUM_OF_ANSWERS = re.compile(r"总分|總分|total points", re.IGNORECASE)
_THE_REVIEWERS = {Idea.REVIEW, Idea.PERSON}
_IN_DOUBT = 0.7  # the merit of what looks like a rating under a name that does not say so
_NPS = 3.5  # below any rating in stars


def is_nps(column: SampledColumn) -> bool:
    contents = column.contents
    if not asks_to_recommend(column.name) or contents.share(lambda cell: nps_score(cell) is not None) < 0.8:
        return False
    scores = {nps_score(cell) for cell in contents.counts if any(map(str.isdigit, cell))} - {None}
    is_to_ten = scores & {8, 9, 10} or re.search(r"(?<=.)(?<![\dQ])10(?!\d)", column.name)
    return bool(is_to_ten) and not _GROUPED.search(column.name)


def guess_rating(columns: list[SampledColumn], table: Table, questions: list[Question]) -> list[SampledColumn]:
    def merit(column: SampledColumn) -> float:
        return _merit(column) if table.header else _nameless_merit(column)

    if any(is_question(column.name) for column in columns):
        columns = [column for column in columns if not _SUM_OF_ANSWERS.fullmatch(column.name)]
    best = best_columns(columns, merit)
    if not best:
        return []
    first = best[0]
    if not _has_low_ratings(first.contents):  # as a place's own score or class never has
        best += [
            other for other in columns if other not in best and merit(other) > 6 and _has_low_ratings(other.contents)
        ]
    values: dict[str, object] = {"file": table.path.name, "column": first.name}
    if any(other.contents.counts != first.contents.counts for other in best):
        best += [column for column in columns if column not in best and is_nps(column)]
        message = Message(
            "Several columns of {file} may hold the rating: {columns}. Give --rating one of them, or none.",
            {"file": table.path.name, "columns": ", ".join(column.name for column in best)},
        )
    elif merit(first) == _IN_DOUBT:
        message = Message(
            "Column “{column}” of {file} may hold the rating. Give --rating that column, or none.", values
        )
    elif first.contents.filled and first.contents.share(parse_rating) < 0.2:
        message = Message(
            "Column “{column}” of {file} holds values such as “{value}”, which are not known as ratings. "
            "Give --rating another column, or none.",
            {**values, "value": next(iter(first.contents.counts))[:40]},
        )
    else:
        return [first]
    questions.append(Question("rating", message, (*(column.name for column in best), NO_COLUMN)))
    return [first]


def _merit(column: SampledColumn) -> float:
    """A plain name ranks above a qualified one, then a label, then what only looks like a rating."""
    named, contents = column.ideas, column.contents
    if is_nps(column):
        return _NPS
    if _GROUPED.search(column.name) and asks_to_recommend(column.name):
        return 0
    if contents.share(_is_agreement) >= 0.3 and contents.share(parse_rating) >= 0.8:  # the statement may be negative
        return _IN_DOUBT * (Idea.OVERALL in named or asks_for_a_verdict(column.name))
    if is_question(column.name) and Idea.UNKNOWN in named:
        return _merit_of_a_question(column)
    if named & {Idea.DATE, Idea.ID, Idea.SERIAL, Idea.FOLLOW_UP, *NOT_THE_REVIEWERS}:
        return 0
    if named >= {Idea.THING, Idea.STARS} and Idea.REVIEW not in named:  # a hotel's class
        return 0
    understood = contents.share(parse_rating)
    is_plainly_named = named <= {*GRADE, Idea.OVERALL, Idea.REVIEW, Idea.PERSON}
    if is_plainly_named and named & {*GRADE, Idea.OVERALL}:
        if understood < 0.2:
            return 0.5 if contents.filled == 0 else 1.5 if named & GRADE else 0
        if _looks_averaged(contents):
            return 6.5 + 0.1 * bool(named & _THE_REVIEWERS)
        return 7 + 2 * (Idea.OVERALL in named) + (Idea.SCORE not in named) + 0.5 * bool(named & _THE_REVIEWERS)
    if understood < 0.8:
        return 0
    if (named & GRADE and Idea.LABEL not in named) or (Idea.OVERALL in named and asks_for_a_verdict(column.name)):
        return 6 if Idea.OVERALL in named else 5 if named & _THE_REVIEWERS else 4
    if named & {Idea.LABEL, Idea.LIKED} and not named & {Idea.UNKNOWN, Idea.SCORE} and _is_label(column):
        return 3
    if _holds_verdicts(contents):
        return 2
    if named == {Idea.REVIEW} and not column.name.lower().endswith("s"):  # 评价, but not "comments"
        return _nameless_merit(column)
    # A name in a third language says nothing; "nights" or "guests" says that the numbers are a count.
    says_nothing = named <= {Idea.UNKNOWN} and not asks_for_a_fact(column.name)
    return _IN_DOUBT * (says_nothing and _holds_points(contents))


def _merit_of_a_question(column: SampledColumn) -> float:
    contents = column.contents
    understood = contents.share(parse_rating)
    if not asks_for_a_verdict(column.name):
        may_be_one = _holds_points(contents) or (understood >= 0.8 and _holds_verdicts(contents))
        return _IN_DOUBT * (may_be_one and not asks_for_a_fact(column.name))
    if contents.share(lambda cell: cell.strip().lower() in YES_OR_NO) >= 0.8:
        return 3 * bool(column.ideas & {Idea.LABEL, Idea.SCORE, Idea.LIKED} or asks_to_recommend(column.name))
    if understood < 0.5:
        return 0.6 * (contents.holds_choices and not asks_for_a_fact(column.name) and not asks_openly(column.name))
    if re.search(r"how (?:many|often)(?! stars| points)|多少次|几次", column.name.lower()):
        return 0
    return 6 if Idea.OVERALL in column.ideas else _NPS if asks_to_recommend(column.name) else 4


def _nameless_merit(column: SampledColumn) -> float:
    """Tells ratings from row numbers, ids and prices."""
    contents = column.contents
    if contents.share(parse_rating) >= 0.8 and _holds_verdicts(contents):
        return 2
    if contents.share(lambda cell: _POINTS.fullmatch(cell.strip())) < 0.8:
        return 0
    if contents.variety < 1:
        return 1
    return 0 if _counts_rows(contents) or len(contents.counts) > 10 else 0.9 if column.position == 0 else 1


def _is_agreement(cell: str) -> bool:
    return bool(re.search("agree|同意|符合", cell.lower()))


def _holds_verdicts(contents: Contents) -> bool:
    """Words or stars that are a rating under any name."""
    return contents.share(lambda cell: is_number(cell) or cell.strip().lower() in YES_OR_NO) < 0.5


def _holds_points(contents: Contents) -> bool:
    """Numbers to ten that are more than a flag."""
    values = {rating.value for cell in contents.counts if is_number(cell) and (rating := parse_rating(cell))}
    is_spread = len(values) > 1 and min(values) >= 0 and 3 <= max(values) <= 10
    return is_spread and contents.share(parse_rating) >= 0.8 and not _counts_rows(contents)


def _counts_rows(contents: Contents) -> bool:
    cells = list(contents.counts)
    is_long_run = contents.variety == 1 and len(cells) > 2 and cells[0].isdecimal()
    return is_long_run and cells == [str(int(cells[0]) + step) for step in range(len(cells))]


def _looks_averaged(contents: Contents) -> bool:
    """A 4.3, or the same 4.5 on every row, is more likely the place's score than a reviewer's."""
    step = 1 if len(contents.counts) == 1 else 0.5
    return contents.share(lambda cell: (rating := parse_rating(cell)) and rating.value % step) >= 0.5


def _has_low_ratings(contents: Contents) -> bool:
    values = [rating.value for cell in contents.counts if (rating := parse_rating(cell))]
    return bool(values) and min(values) < max(values) / 2


def _is_label(column: SampledColumn) -> bool:
    """A column "liked" may be 0 or 1, or the number of readers who liked the review."""
    return Idea.LABEL in column.ideas or len(column.contents.counts) == 2
