"""Which columns hold the text, the rating, the date and the id, by their names and a sample of their cells."""

from collections.abc import Sequence
from dataclasses import dataclass

from lse_core.reviews.batch import Role
from lse_core.reviews.contents import Contents, SampledColumn, best_columns, is_code, is_written_date
from lse_core.reviews.dates import is_relative, parse_date
from lse_core.reviews.names import NOT_THE_REVIEWERS, OPINION, Idea, ideas
from lse_core.reviews.options import ImportOptions, Question, find_named
from lse_core.reviews.rating_columns import guess_rating, is_nps
from lse_core.reviews.table import Table
from lse_core.reviews.text_columns import guess_text
from lse_core.support.messages import UserError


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
    sides = ideas(name) & OPINION
    return Role.PLAIN if len(sides) != 1 else Role.LIKED if Idea.LIKED in sides else Role.DISLIKED


def choose_columns(table: Table, sample: Sequence[Sequence[str]], options: ImportOptions) -> Columns:
    free = [
        SampledColumn(position, name, ideas(name) if table.header else frozenset(), Contents(sample[position]))
        for position, name in enumerate(table.names)
    ]
    everything = list(free)
    questions: list[Question] = []

    def claim(columns: list[SampledColumn]) -> list[int]:
        free[:] = [column for column in free if column not in columns]
        return [column.position for column in columns]

    def given(option: str, names: Sequence[str | None]) -> list[int]:
        return claim([everything[_find(table, option, name)] for name in dict.fromkeys(names) if name])

    text = given("text", options.text or ())
    rating, date = given("rating", [options.rating]), given("date", [options.date])
    ids = given("id", [options.id])
    text = text or claim(guess_text(free, table, questions))
    if options.date is None:
        date = claim(best_columns(free, _date_merit)[:1])
    if options.rating is None:
        rating = claim(guess_rating(free, table, questions))
    if options.id is None:
        ranked = sorted(free, key=_id_merit, reverse=True)
        ids = [column.position for column in ranked if _id_merit(column)]
    if options.nps is None:
        nps = next((column.position for column in everything if is_nps(column)), None)
    else:
        nps = _find(table, "nps", options.nps) if options.nps else None
    return Columns(text, next(iter(rating), None), next(iter(date), None), nps, ids, questions)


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


def _date_merit(column: SampledColumn) -> float:
    named, contents = column.ideas, column.contents
    if named & {Idea.ID, Idea.FOLLOW_UP, Idea.DETAIL, *NOT_THE_REVIEWERS}:
        return 0
    if Idea.DATE not in named:
        return 2 * (contents.share(is_written_date) >= 0.8) or 1.2 * (contents.share(is_relative) >= 0.8)
    is_plainly_named = named <= {Idea.DATE, Idea.REVIEW, Idea.RATING}
    if contents.share(parse_date) < 0.5:
        return 1.5 if contents.share(is_relative) >= 0.5 else is_plainly_named
    return 3 + 2 * is_plainly_named + (Idea.REVIEW in named)


def _id_merit(column: SampledColumn) -> float:
    """An author's, an order's or a shop's id is not the review's."""
    named, contents = column.ideas, column.contents
    if named & {Idea.ID, Idea.SERIAL, Idea.TALLY} and named <= {Idea.ID, Idea.SERIAL, Idea.REVIEW}:
        return 2 + 2 * (Idea.ID in named) + (Idea.REVIEW in named)
    return not named and column.position == 0 and column.name == "column 1" and contents.share(is_code) == 1
