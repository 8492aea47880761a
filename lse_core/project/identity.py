"""What a review is known by: its id in the project, and a sketch of its cells to compare with another file's."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import reduce

import numpy as np

from lse_core.reviews.batch import ReviewBatch

SHORT_BYTES = 30  # under ten Han characters or about five words: what different people write alike
_GLANCED = 2000  # cells of a column
_STIR = np.int64(0x2545F4914F6CDD1D)


class Ids:
    """Keeps every id in a project unique."""

    def __init__(self, stored: Iterable[str]) -> None:
        self._taken = set(stored)
        self._clashes: dict[str, int] = {}

    def claim(self, source_id: str, file: str, number: int) -> str:
        """The source's id or `r1`, `r2`, ...; where that is taken, `FILE:id`, then `FILE:id#2`, ..."""
        review_id = wanted = source_id or made_id(number)
        while review_id in self._taken:
            qualified = f"{file}:{wanted}"
            clashes = self._clashes[qualified] = self._clashes.get(qualified, 0) + 1
            review_id = qualified if clashes == 1 else f"{qualified}#{clashes}"
        self._taken.add(review_id)
        return review_id


def made_id(number: int) -> str:
    return f"r{number + 1}"


def as_given(ids: list[str], files: Sequence[str]) -> list[str]:
    """The ids before `claim` made them unique, and without the `.0` that 0.1.0 kept of a number."""
    qualified = re.compile(rf"(?:{'|'.join(map(re.escape, files))}):(.*?)(?:#\d+)?", re.DOTALL)
    given = (match[1] if ":" in each and (match := qualified.fullmatch(each)) else each for each in ids)
    return [each[:-2] if each.endswith(".0") and each[:-2].isdecimal() else each for each in given]


@dataclass(frozen=True)
class Sketch:
    """Rows as hashes, which hold within one process. Every array is (rows,), and 0 stands for an empty cell."""

    places: np.ndarray  # of each in its file or project, for `read`
    ids: np.ndarray
    own_id: np.ndarray  # bool: a file gave it
    texts: np.ndarray
    telling: np.ndarray  # bool: the text is too long to be anyone's
    ratings: np.ndarray
    dates: np.ndarray
    columns: dict[str, np.ndarray]
    date_column: str = ""
    read: Callable[[np.ndarray], ReviewBatch] | None = None

    def __len__(self) -> int:
        return len(self.places)

    @classmethod
    def of(cls, reviews: ReviewBatch, places: np.ndarray) -> "Sketch":
        ids = _hashes(reviews.ids)
        telling = np.fromiter(map(len, reviews.texts), int, len(reviews)) >= SHORT_BYTES
        for row in np.flatnonzero(~telling).tolist():
            telling[row] = len(reviews.texts[row].encode(errors="replace")) >= SHORT_BYTES
        return cls(
            places,
            ids,
            ids != 0,
            _hashes(reviews.texts),
            telling,
            np.rint(1000 * np.nan_to_num(reviews.ratings)).astype(np.int64),
            np.where(np.isnat(reviews.dates), 0, 2 * reviews.dates.astype(np.int64) + 1),
            {name: _hashes(cells) for name, cells in reviews.columns.items()},
        )

    @classmethod
    def joined(cls, parts: Sequence["Sketch"]) -> "Sketch":
        """Of one or more with the same columns."""
        arrays = (np.concatenate([getattr(part, name) for part in parts]) for name in _ARRAYS)
        columns = {name: np.concatenate([part.columns[name] for part in parts]) for name in parts[0].columns}
        return replace(parts[0], **dict(zip(_ARRAYS, arrays, strict=True)), columns=columns)  # type: ignore[arg-type]

    def take(self, rows: np.ndarray) -> "Sketch":
        columns = {name: cells[rows] for name, cells in self.columns.items()}
        return replace(self, **{name: getattr(self, name)[rows] for name in _ARRAYS}, columns=columns)

    def whole_rows(self) -> np.ndarray:
        """Equal where all cells but the id are, whatever the columns are called."""
        return mixed(self.texts, self.ratings, self.dates, sum(self.columns.values(), np.zeros(len(self), np.int64)))

    def distinctive(self) -> np.ndarray:
        """Whether a row could be only one person's. Two of 好评, with the same stars and branch, are two reviews."""
        return reduce(
            np.logical_or, (cells != 0 for cells in self.columns.values() if tells_apart(cells)), self.telling
        )


_ARRAYS = ("places", "ids", "own_id", "texts", "telling", "ratings", "dates")


class Repeats:
    """Finds the rows of one file that repeat an earlier one: in id and text, or without an id in every cell."""

    def __init__(self) -> None:
        self._seen: set[int] = set()

    def among(self, rows: Sketch) -> np.ndarray:
        cells = mixed(rows.texts, rows.ratings, rows.dates, *rows.columns.values())
        keys = np.where(rows.own_id, mixed(rows.ids, rows.texts), cells)
        compared = np.flatnonzero(rows.own_id | rows.distinctive())
        repeated = np.zeros(len(rows), bool)
        for row, key in zip(compared.tolist(), keys[compared].tolist(), strict=True):
            if key in self._seen:
                repeated[row] = True
            self._seen.add(key)
        return repeated


def tells_apart(cells: np.ndarray) -> bool:
    """As authors and times do, and branches do not."""
    glanced = cells[cells != 0][:_GLANCED]
    return len(np.unique(glanced)) > len(glanced) / 2


def mixed(*hashes: np.ndarray) -> np.ndarray:
    return reduce(lambda so_far, each: (so_far ^ so_far >> 31) * _STIR + each, hashes)


def _hashes(cells: list[str]) -> np.ndarray:
    return np.fromiter(map(hash, cells), np.int64, len(cells))
