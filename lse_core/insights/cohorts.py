"""The two sets of reviews that a comparison is between."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from lse_core.insights.charts import Words
from lse_core.insights.groups import grouping_of
from lse_core.insights.scope import Scope
from lse_core.insights.wording import value_name
from lse_core.project.filters import Filter
from lse_core.project.project import Project
from lse_core.project.sources import SOURCE_COLUMN
from lse_core.support.messages import Message, UserError
from lse_core.support.progress import SILENT, Progress

_MOST_LISTED = 8


class Basis(StrEnum):
    COLUMN = "column"
    DATE = "date"
    IMPORTS = "imports"
    VIEWS = "views"


@dataclass(frozen=True)
class Pair:
    """Which two to compare. Make it with one of the class's methods."""

    basis: Basis
    a: str
    b: str | None = None
    column: str = ""

    @classmethod
    def of_values(cls, column: str, a: str, b: str | None = None) -> "Pair":
        """Without `b`, against all the column's other values."""
        return cls(Basis.COLUMN, a, b, column)

    @classmethod
    def around(cls, day: date) -> "Pair":
        """The reviews before the day, against those from it on."""
        return cls(Basis.DATE, day.isoformat())

    @classmethod
    def of_imports(cls, a: int, b: int) -> "Pair":
        """They are numbered from 1."""
        return cls(Basis.IMPORTS, str(a), str(b))

    @classmethod
    def of_views(cls, a: str, b: str) -> "Pair":
        return cls(Basis.VIEWS, a, b)


class PairOffer(NamedTuple):
    pair: Pair | None
    starts: list[Pair]  # one for each way to compare
    options: list[tuple[Words, str]]  # what else could stand on either side of `pair`, each with its name


class Cohort(NamedTuple):
    name: Words
    inside: np.ndarray  # (reviews of the scope,) bool
    condition: Filter


def cohorts_of(project: Project, scope: Scope, pair: Pair, progress: Progress = SILENT) -> tuple[Cohort, Cohort]:
    """Call it in the snapshot that the scope was read in."""
    match pair.basis:
        case Basis.COLUMN:
            first, second = _of_values(project, scope, pair)
        case Basis.DATE:
            first, second = _around(scope, date.fromisoformat(pair.a))
        case Basis.IMPORTS:
            names = [each and project.sources.get(int(each)).name for each in (pair.a, pair.b)]
            first, second = _of_values(project, scope, Pair.of_values(SOURCE_COLUMN, names[0] or "", names[1]))
        case Basis.VIEWS:
            first, second = (_of_view(project, scope, each or "", progress) for each in (pair.a, pair.b))
    for cohort in (first, second):
        if not cohort.inside.any():
            raise UserError(
                "“{name}” has no labelled reviews here. Choose another, or a wider filter.", name=cohort.name
            )
    if np.array_equal(first.inside, second.inside):
        raise UserError("Both sides are the same reviews. Choose two that differ.")
    return first, second


def offer_pairs(project: Project, scope: Scope, columns: Sequence[str], chosen: Pair | None) -> PairOffer:
    """Without a chosen pair, the first that can be had. `columns` are those that could group the reviews."""
    ways = [
        *((Basis.COLUMN, column) for column in columns if column != SOURCE_COLUMN),
        *((basis, "") for basis in list(Basis)[1:]),
    ]
    starts = [pair for way in ways if (pair := _likely_pair(project, scope, *way))]
    pair = chosen or next(iter(starts), None)
    return PairOffer(pair, starts, _options(project, scope, pair) if pair else [])


def _likely_pair(project: Project, scope: Scope, basis: Basis, column: str) -> Pair | None:
    """Where to start from: the two commonest values, the middle day, the two largest imports or the first two views."""
    match basis:
        case Basis.COLUMN:
            grouping = grouping_of(project.reviews, scope.numbers, column)
            sizes = np.bincount(grouping.named_codes() + 1)[1:]
            two = sorted(group for group in np.argsort(-sizes, kind="stable")[:2] if sizes[group])
            return Pair.of_values(column, *(grouping.values[group] for group in two)) if len(two) == 2 else None
        case Basis.DATE:
            days = np.sort(scope.dates[~np.isnat(scope.dates)])
            later = days[max(len(days) // 2, np.count_nonzero(days == days[:1])) :]
            return Pair.around(later[0].item()) if len(later) else None
        case Basis.IMPORTS:
            largest = sorted(project.sources.all(), key=lambda each: each.first - each.end)[:2]
            return Pair.of_imports(*sorted(each.number for each in largest)) if len(largest) == 2 else None
        case Basis.VIEWS:
            views = list(project.curation.views())
            return Pair.of_views(*views[:2]) if len(views) > 1 else None


def _options(project: Project, scope: Scope, pair: Pair) -> list[tuple[Words, str]]:
    match pair.basis:
        case Basis.COLUMN:
            grouping = grouping_of(project.reviews, scope.numbers, pair.column)
            return list(zip(grouping.names, grouping.values, strict=True))
        case Basis.DATE:
            return []
        case Basis.IMPORTS:
            return [(each.name, str(each.number)) for each in project.sources.all()]
        case Basis.VIEWS:
            return [(name, name) for name in project.curation.views()]


def _of_values(project: Project, scope: Scope, pair: Pair) -> tuple[Cohort, Cohort]:
    project.reviews.checked_columns([pair.column])
    grouping, known = grouping_of(project.reviews, scope.numbers, pair.column), project.reviews.column(pair.column)
    for value in (pair.a, pair.b):
        if value is not None and value not in known.values:
            commonest = np.argsort(-np.bincount(known.codes[project.reviews.numbers()]), kind="stable")[:_MOST_LISTED]
            raise UserError(
                "The column {column} has no value “{value}”. Its commonest are: {values}.",
                column=pair.column,
                value=value,
                values=", ".join(f"“{known.values[each]}”" for each in commonest),
            )
    names = dict(zip(grouping.values, grouping.names, strict=True))

    def cohort(name: Words, values: set[str]) -> Cohort:
        inside = np.array([value in values for value in grouping.values], bool)[grouping.codes]
        return Cohort(name, inside, Filter(columns=((pair.column, frozenset(values)),)))

    first = cohort(names.get(pair.a, value_name(pair.a)), {pair.a})
    if pair.b is None:
        return first, cohort(Message("All others"), set(grouping.values) - {pair.a, ""})
    return first, cohort(names.get(pair.b, value_name(pair.b)), {pair.b})


def _around(scope: Scope, day: date) -> tuple[Cohort, Cohort]:
    before = Filter(last_date=max(day, date.min + timedelta(1)) - timedelta(1))
    return (
        Cohort(Message("Before {day}", {"day": day}), scope.dates < np.datetime64(day), before),
        Cohort(Message("Since {day}", {"day": day}), scope.dates >= np.datetime64(day), Filter(first_date=day)),
    )


def _of_view(project: Project, scope: Scope, name: str, progress: Progress) -> Cohort:
    if (view := project.curation.views().get(name)) is None:
        raise UserError("There is no saved view {name}. Save one on the Reviews page.", name=name)
    selected = project.select(project.curation.with_todays_aspects(view), progress)
    return _listed(scope, name, np.isin(scope.numbers, selected))


def _listed(scope: Scope, name: Words, inside: np.ndarray) -> Cohort:
    return Cohort(name, inside, Filter(numbers=tuple(scope.numbers[inside].tolist())))
