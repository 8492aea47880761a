"""The order in which reviews are listed."""

from typing import NamedTuple

import numpy as np

from lse_core.project.project import Project

DATE, RATING, SCORE = "date", "rating", "score"
_GLANCED_AT = 1000  # reviews, to tell a column of numbers


class Order(NamedTuple):
    key: str  # DATE, RATING or SCORE, or else the name of a column
    descending: bool = False
    is_column: bool = False


def number_columns(project: Project) -> list[str]:
    every = project.reviews.numbers()
    numbers = np.union1d(every[: _GLANCED_AT // 2], every[-_GLANCED_AT // 2 :])
    filled = {name: list(filter(None, project.reviews.cells(numbers, name))) for name in project.reviews.column_names()}
    return [name for name, cells in filled.items() if 0.9 * len(cells) < np.isfinite(_as_numbers(cells)).sum()]


def in_order_of(project: Project, numbers: np.ndarray, order: Order) -> np.ndarray:
    """Reviews without a value come last, and equal ones stay as they were."""
    values = _values(project, order)[numbers]
    return numbers[np.argsort(-values if order.descending else values, kind="stable")]


def _values(project: Project, order: Order) -> np.ndarray:
    if order.is_column:
        column = project.reviews.column(order.key)
        return _as_numbers(column.values)[column.codes]
    if order.key == DATE:
        dates = project.reviews.dates()
        return np.where(np.isnat(dates), np.nan, dates.astype(np.int64))
    if order.key == RATING:
        return project.reviews.ratings()
    summary = project.summary()
    return np.where(summary.labelled, summary.score, np.nan)


def _as_numbers(cells: list[str]) -> np.ndarray:
    def number(cell: str) -> float:
        whole, comma, rest = cell.partition(",")
        decimal_comma = comma and rest.isdecimal() and len(rest) != 3
        try:
            return float(f"{whole}.{rest}" if decimal_comma else cell.replace(",", "").removesuffix("%"))
        except ValueError:
            return np.nan

    return np.array(list(map(number, cells)), float)
