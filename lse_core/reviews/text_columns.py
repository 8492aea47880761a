"""Which columns hold the text: those that read like writing, under a name that does not speak against it."""

import re

from lse_core.reviews.contents import Contents, SampledColumn, best_columns, is_number
from lse_core.reviews.names import BODY, GRADE, NOT_THE_REVIEWERS, OPINION, Idea
from lse_core.reviews.options import Question
from lse_core.reviews.ratings import parse_rating
from lse_core.reviews.surveys import asks_for_a_fact, asks_openly, is_question
from lse_core.reviews.table import Table
from lse_core.support.messages import Message

_NOT_TEXT = {Idea.DATE, Idea.ID, Idea.DETAIL, Idea.LABEL, *GRADE, *NOT_THE_REVIEWERS}
_ALWAYS_TEXT = re.compile(r"text|review|comment|评论|评价内容", re.IGNORECASE)
_BARE_REASON = re.compile(r"(?:\w+_)?reasons?|\w{0,2}(?:原因|理由)", re.IGNORECASE)
_DESCRIPTION = re.compile(r"desc|about|overview|描述|简介|介绍", re.IGNORECASE)

Columns = list[SampledColumn]


def guess_text(columns: Columns, table: Table, questions: list[Question]) -> Columns:
    """A title, the body, the answers to open questions, and a follow-up, in that order."""
    if len(columns) == 1 and columns[0].contents.share(is_number) < 0.8:
        return columns[:1]
    answers = [column for column in columns if _is_answer(column)]
    usable = [column for column in columns if column not in answers and _may_be_text(column)]
    worded = [column for column in usable if column.contents.holds_words]
    follow_ups = [column for column in worded if Idea.FOLLOW_UP in column.ideas]
    titles = [column for column in worded if _is_title(column)][:1]
    rest = [column for column in usable if column not in follow_ups and not _is_title(column)]
    # Beside open questions, a "remarks" that keeps repeating is the exporter's own note.
    bodies = best_columns([column for column in rest if not (answers and column.contents.holds_choices)], _body_merit)
    if bodies:  # a bare "reason" beside a review is somebody's note on its label
        answers = [column for column in answers if not _BARE_REASON.fullmatch(column.name)]
    unnamed = [column for column in rest if not column.contents.holds_replies and not _is_about_something_else(column)]
    written = [column for column in unnamed if column.contents.holds_writing]

    if bodies and not answers and not _reads_like_text(bodies[0].contents) and written:
        rivals = _longest_first(written) + bodies
    elif len(bodies) > 1 and Idea.UNKNOWN in bodies[0].ideas:
        rivals = _longest_first(bodies)
    elif bodies or answers:
        return titles + _longest_first(bodies)[:1] + answers + follow_ups
    elif titles and not written:
        return titles + follow_ups
    else:
        ranked = _longest_first(written or _fallback(unnamed, table))
        rivals = [column for column in ranked if column.contents.size >= 0.6 * ranked[0].contents.size]
        if len(rivals) == 1 and not _may_describe_a_product(rivals[0], columns):
            return titles + rivals + follow_ups
    questions.append(_question(table, rivals, columns))
    return rivals[:1]


def _question(table: Table, rivals: Columns, columns: Columns) -> Question:
    choices = tuple(column.name for column in (rivals if len(rivals) > 1 else _longest_first(columns)))
    values: dict[str, object] = {"file": table.path.name, "columns": ", ".join(choices)}
    if rivals:
        unclear = Message("It is not clear which column of {file} holds the reviews. Give --text one of: {columns}.")
    else:
        unclear = Message("No column of {file} reads like open text. If one is, give --text one of: {columns}.")
    return Question("text", Message(unclear.template, values), choices)


def _longest_first(columns: Columns) -> Columns:
    return sorted(columns, key=lambda column: -column.contents.size)


def _fallback(columns: Columns, table: Table) -> Columns:
    """With no names to go by, any words will do."""
    worded = [column for column in columns if column.contents.filled and column.contents.holds_words]
    return [] if table.header else [column for column in worded if column.contents.holds_prose] or worded


def _reads_like_text(contents: Contents) -> bool:
    return contents.holds_prose and not contents.holds_choices


def _is_about_something_else(column: SampledColumn) -> bool:
    named = column.ideas
    return (Idea.THING in named and Idea.REVIEW not in named) or (Idea.PERSON in named and not named & BODY)


def _may_describe_a_product(column: SampledColumn, columns: Columns) -> bool:
    """Some sites call a review its "description", and so does every catalogue."""
    beside_a_reviewer = any(other.ideas & {Idea.REVIEW, Idea.PERSON} for other in columns)
    return bool(_DESCRIPTION.search(column.name)) and not (beside_a_reviewer and column.contents.variety > 0.9)


def _may_be_text(column: SampledColumn) -> bool:
    """A name such as "Reason for score" or "rateContent" speaks of the rating without being it."""
    against = column.ideas & _NOT_TEXT
    says_more = bool(column.ideas & {Idea.TEXT, Idea.UNKNOWN})
    if is_question(column.name) and Idea.UNKNOWN in column.ideas:  # and its answers are not open
        return False
    return not against or (against <= GRADE and says_more and _reads_like_text(column.contents))


def _is_answer(column: SampledColumn) -> bool:
    """To what was liked or disliked, or to any open question of a survey."""
    contents = column.contents
    if not contents.holds_words or contents.holds_replies:
        return False
    if column.ideas & OPINION and column.ideas <= {*OPINION, *BODY, Idea.PERSON}:
        return not (is_question(column.name) and contents.holds_choices)
    if is_question(column.name) and Idea.UNKNOWN in column.ideas:
        if asks_openly(column.name):
            is_open = contents.filled > 0 and not contents.holds_choices
            return contents.holds_writing if asks_for_a_fact(column.name) else is_open
        if contents.variety <= 0.5 and len(contents.counts) <= 5:  # choices may be sentences too
            return False
        return contents.holds_sentences if asks_for_a_fact(column.name) else contents.holds_writing
    is_invited = bool(column.ideas & OPINION) or (asks_openly(column.name) and not column.ideas & BODY)
    return is_invited and not column.ideas & (_NOT_TEXT - GRADE) and contents.holds_writing


def _is_title(column: SampledColumn) -> bool:
    """A bare "title" that keeps repeating is the product's."""
    return (
        Idea.TITLE in column.ideas
        and column.ideas <= {Idea.TITLE, *BODY}
        and (Idea.REVIEW in column.ideas or column.contents.variety > 0.5)
    )


def _body_merit(column: SampledColumn) -> float:
    named, contents = column.ideas, column.contents
    if not named & BODY or named & {Idea.TITLE, Idea.FOLLOW_UP, *OPINION}:
        return 0
    if not named <= {*BODY, Idea.PERSON}:
        return 4 if contents.holds_prose and not contents.holds_replies and not _is_about_something_else(column) else 0
    if contents.holds_prose:
        return 4.5 if contents.holds_choices else 5
    # 评价 may hold 好评 and 差评, "reviews" their number, and "content" a ticked box.
    is_terse = Idea.TEXT in named and contents.share(parse_rating) >= 0.2  # "good", "ok"
    if contents.holds_choices and not is_terse and not _ALWAYS_TEXT.search(column.name):
        return 0
    if contents.filled and contents.holds_words:
        return 3
    return 2 if Idea.TEXT in named else 1 if contents.share(is_number) < 0.8 else 0
