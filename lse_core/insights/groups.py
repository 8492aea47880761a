"""Reviews by the values of a column, such as the branch."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from lse_core.insights.charts import Words
from lse_core.insights.wording import value_name
from lse_core.project.filters import Filter
from lse_core.project.reviews import Reviews
from lse_core.project.sources import SOURCE_COLUMN
from lse_core.reviews.names import Idea, ideas
from lse_core.support.han import simplify

MOST_GROUPS = 2000
_SMALLEST_GROUP = 5
_LONGEST_NAME = 40
_NO_PRODUCT = {Idea.PERSON, Idea.TALLY, Idea.RATING, Idea.STARS, Idea.SCORE, Idea.LABEL, Idea.REPLY, Idea.DATE}
_PERSON = re.compile(
    r"(?:.*(?:user|reviewer|customer|client|guest|author|buyer|member|profile|respondent|account|poster|commenter"
    r"|用户|会员|客户|顾客|买家|作者|客人|住客|账号|帐号|人|者))(?:s|name|id|no|number|handle|url|link|名|名称|名字|编号|号)?"
    r"|(?:screen|display|full|first|last|sur)name|.*(?:nick|nickname|email|mail|phonenumber|昵称|姓名|邮箱|手机号)"
    r"|(?:posted|written|reviewed|submitted)?by|uid|handle"
)
_VERSION = re.compile(r"v?\d+\.\d+", re.IGNORECASE)


@dataclass(frozen=True)
class Grouping:
    column: str
    values: list[str]  # those that the reviews have, with the numbers in them in order: 8.9 before 8.10
    names: list[Words]  # of the values, to show
    codes: np.ndarray  # (reviews,) positions in `values`

    @property
    def of_versions(self) -> bool:
        return 2 * sum(bool(_VERSION.match(value)) for value in self.values) > len(self.values)

    def named_codes(self) -> np.ndarray:
        """-1 where a review has no value: nobody can act on a finding about those."""
        return np.where(np.array([bool(value.strip()) for value in self.values], bool)[self.codes], self.codes, -1)

    def condition(self, group: int) -> Filter:
        return Filter(columns=((self.column, frozenset({self.values[group]})),))


def grouping_of(reviews: Reviews, numbers: np.ndarray, column: str) -> Grouping:
    values, codes = reviews.column(column)
    codes = codes[numbers]
    present = np.flatnonzero(np.bincount(codes, minlength=len(values))).tolist()
    present.sort(key=lambda code: natural_order(values[code]))
    places = np.zeros(len(values), np.intp)
    places[present] = np.arange(len(present))
    values = [values[code] for code in present]
    return Grouping(column, values, [value_name(value) for value in values], places[codes])


def natural_order(value: str) -> list[str | tuple[int, str]]:
    """A key by which runs of digits sort as numbers."""
    parts = re.split(r"([0-9]+)", value.casefold())
    return [(len(part.lstrip("0")), part.lstrip("0")) if at % 2 else part for at, part in enumerate(parts)]


def offered_columns(reviews: Reviews) -> list[str]:
    """Those that could group the reviews, but for the reviewers' names and ids."""
    return [column for column in reviews.group_columns(MOST_GROUPS) if not _of_people(reviews, column)]


def _of_people(reviews: Reviews, column: str) -> bool:
    values = reviews.column(column).values
    masked = 2 * sum("**" in value or "@" in value for value in values) > len(values)
    return masked or bool(_PERSON.fullmatch(re.sub(r"[\W_]", "", simplify(column.lower()).removesuffix(".label"))))


def likely_grouping(reviews: Reviews, numbers: np.ndarray) -> Grouping | None:
    """By the first column that looks like a branch or a product, where one splits these reviews.

    The best hold short names rather than figures, and do not merely restate the rating. A count of votes is none.
    """
    ratings = reviews.ratings()[numbers]
    rated = ~np.isnan(ratings)

    def merit(grouping: Grouping) -> tuple[bool, bool, bool]:
        named = any(character.isalpha() for value in grouping.values for character in value)
        short = max(map(len, grouping.values)) <= _LONGEST_NAME
        return not _restates(grouping.codes[rated], ratings[rated]), named, short

    usable = _usable_groupings(reviews, numbers)
    return max((each for each in usable if not _counts_votes(each)), key=merit, default=None)


def _counts_votes(grouping: Grouping) -> bool:
    meant = ideas(grouping.column)
    return Idea.TALLY in meant and Idea.THING not in meant and "0" in grouping.values


def product_groupings(reviews: Reviews, numbers: np.ndarray) -> list[Grouping]:
    """By each column that could name a version, a product or a branch: none of people, votes or verdicts."""
    ratings = reviews.ratings()[numbers]
    rated = ~np.isnan(ratings)
    return [
        grouping
        for grouping in _usable_groupings(reviews, numbers)
        if not ideas(grouping.column) & _NO_PRODUCT and not _restates(grouping.codes[rated], ratings[rated])
    ]


def _usable_groupings(reviews: Reviews, numbers: np.ndarray) -> Iterator[Grouping]:
    for column in (each for each in offered_columns(reviews) if each != SOURCE_COLUMN):
        grouping = grouping_of(reviews, numbers, column)
        # Without the largest, which among people's names is "Anonymous".
        sizes = np.sort(np.bincount(grouping.named_codes() + 1)[1:])[:-1]
        gathers = sizes.any() and sizes[sizes >= _SMALLEST_GROUP].sum() * 2 >= sizes.sum()
        if gathers and not _follows_dates(grouping, reviews, numbers):
            yield grouping


def _restates(codes: np.ndarray, ratings: np.ndarray) -> bool:
    """Whether the groups account for most of the ratings' variance, as "good" and "bad" do."""
    means = np.bincount(codes, ratings) / np.maximum(np.bincount(codes), 1)
    return len(ratings) > 0 and bool(means[codes].var() > 0.6 * ratings.var())


def _follows_dates(grouping: Grouping, reviews: Reviews, numbers: np.ndarray) -> bool:
    """Whether each value belongs to one day, as in the column that the dates came from."""
    dates = reviews.dates()[numbers]
    days = np.empty(len(grouping.values), dates.dtype)
    days[grouping.codes] = dates
    return len(np.unique(days)) > 1 and np.array_equal(days[grouping.codes], dates, equal_nan=True)
