"""The reviews of a project, numbered from 0 in the order of import. They never change."""

import zlib
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

import numpy as np

from lse_core.project.blocks import SEPARATOR, Block, Blocks, Numbers, in_order, pack, unpack
from lse_core.project.database import Database
from lse_core.project.search import rows_containing
from lse_core.reviews.batch import Part, ReviewBatch, Role
from lse_core.support.arrays import slices
from lse_core.support.messages import UserError
from lse_core.support.progress import SILENT, Progress
from lse_core.support.threads import worked_ahead
from lse_core.text.folding import fold, searchable
from lse_core.text.search_terms import SearchTerms

Value = TypeVar("Value")
_IDS_AT_ONCE = 32  # blocks
RATING, DATE, CODE, PART = "<f8", "<M8[D]", "<u2", "<i4"


class Column(NamedTuple):
    values: list[str]  # distinct, in order of appearance; "" for reviews from a file without the column
    codes: np.ndarray  # (reviews,) int32 positions in `values`


def review_fields(reviews: ReviewBatch) -> dict[str, bytes]:
    """The fields of one block."""
    parts = [(row, *part[:3]) for row, own in enumerate(reviews.parts) for part in own]
    questions: dict[str, int] = {}
    asked = _encode([part.question for own in reviews.parts for part in own], questions)
    fields = {
        "ids": pack(reviews.ids),
        "texts": pack(reviews.texts),
        "folded": pack(map(searchable, reviews.texts)),
        "ratings": reviews.ratings.astype(RATING).tobytes(),
        "dates": reviews.dates.astype(DATE).tobytes(),
        "parts": np.array(parts, PART).tobytes(),
    }
    if any(questions):
        fields |= {"questions": pack(questions), "asked": asked.astype(CODE).tobytes()}
    for name, cells in reviews.columns.items():
        values: dict[str, int] = {}
        fields[f"codes:{name}"] = _encode(cells, values).astype(CODE).tobytes()
        fields[f"values:{name}"] = pack(values)
    return fields


class Reviews:
    def __init__(self, database: Database) -> None:
        self._database = database

    def __len__(self) -> int:
        return self._blocks().review_count

    def read(self, numbers: Numbers) -> ReviewBatch:
        positions = np.asarray(numbers, dtype=np.int64)
        with self._database.snapshot():
            return ReviewBatch(
                self.ids(positions),
                self.texts(positions),
                self.ratings()[positions],
                self.dates()[positions],
                self._gather(positions, _parts),
                {name: self.cells(positions, name) for name in self.column_names()},
            )

    def batches(self, numbers: Numbers | None = None, size: int = 4096) -> Iterator[tuple[np.ndarray, ReviewBatch]]:
        """The given reviews or all of them, a few at a time, with their numbers."""
        wanted = np.arange(len(self)) if numbers is None else np.asarray(numbers, dtype=np.int64)
        for some in slices(wanted, size):
            yield some, self.read(some)

    def ids(self, numbers: Numbers) -> list[str]:
        return self._gather(numbers, lambda blocks, block, rows: unpack(blocks.field(block, "ids"), rows))

    def texts(self, numbers: Numbers) -> list[str]:
        return self._gather(numbers, lambda blocks, block, rows: unpack(blocks.field(block, "texts"), rows))

    def cells(self, numbers: Numbers, column: str) -> list[str]:
        def read(blocks: Blocks, block: Block, rows: np.ndarray) -> list[str]:
            return unpack(blocks.field(block, f"values:{column}"), _codes(blocks, block, column)[rows])

        return self._gather(numbers, read)

    def numbers_by_id(self) -> dict[str, int]:
        blocks = self._blocks()
        ids = (enumerate(unpack(blocks.field(block, "ids")), block.first) for block in blocks.blocks)
        return {review_id: number for numbered in ids for number, review_id in numbered}

    def ratings(self) -> np.ndarray:
        """(reviews,) float64, read-only."""
        return self._cached("ratings", lambda blocks: blocks.array("ratings", RATING))

    def dates(self) -> np.ndarray:
        """(reviews,) datetime64[D], read-only."""
        return self._cached("dates", lambda blocks: blocks.array("dates", DATE))

    def sources(self) -> list[str]:
        return self._listed("files")

    def import_ranges(self) -> list[tuple[list[str], range]]:
        """The files of each import, and the numbers of its reviews."""
        imports, first = [], 0
        with self._database.snapshot():
            for job in self._database.state().jobs_of("import"):
                end = first + Blocks.of_jobs(self._database, (job,)).review_count
                imports.append((self._database.parse(job.details)["files"], range(first, end)))
                first = end
        return imports

    def column_names(self) -> list[str]:
        return self._listed("columns")

    def checked_columns(self, names: Sequence[str]) -> list[str]:
        known = self.column_names()
        for name in names:
            if name not in known:
                raise UserError(
                    "There is no column {name}. The project has: {names}.", name=name, names=", ".join(known) or "–"
                )
        return list(dict.fromkeys(names))

    def origin(self) -> str:
        """The same in every copy of the project, whatever is added later, and in no other."""
        imports = self._database.state().jobs_of("import")
        first = imports[0].details + self.texts([0])[0] if imports else ""
        return f"p{zlib.crc32(first.encode()):08x}"

    def column(self, name: str) -> Column:
        def load(blocks: Blocks) -> Column:
            values: dict[str, int] = {}
            codes = np.empty(blocks.review_count, np.int32)
            for block in blocks.blocks:
                in_project = _encode(unpack(blocks.field(block, f"values:{name}")), values)
                codes[block.first : block.first + block.size] = in_project[_codes(blocks, block, name)]
            codes.flags.writeable = False
            return Column(list(values), codes)

        return self._cached(f"column:{name}", load)

    def group_columns(self, limit: int = 200) -> list[str]:
        """The columns with 2 to `limit` distinct values, such as the branch or the product."""

        def groups(blocks: Blocks, name: str) -> bool:
            values: set[str] = set()
            for block in blocks.blocks:
                values.update(unpack(blocks.field(block, f"values:{name}")))
                if len(values) > limit:
                    return False
            return len(values) > 1

        return self._cached(f"groups:{limit}", lambda blocks: [n for n in self.column_names() if groups(blocks, n)])

    def containing(self, needles: Sequence[str], progress: Progress = SILENT) -> np.ndarray:
        """The numbers of the reviews that hold any of the needles, whatever their case, width or script."""
        return self.meeting(SearchTerms((tuple(fold(needle) for needle in needles if needle),), ()), progress)

    def meeting(self, terms: SearchTerms, progress: Progress = SILENT) -> np.ndarray:
        """The numbers of the reviews whose text meets a search."""

        def rows_in(stored: tuple[Block, bytes]) -> np.ndarray:
            block, packed = stored

            def holding(choices: Sequence[str]) -> np.ndarray:
                return (
                    np.bincount(rows_containing(packed, [pack([term]) for term in choices]), minlength=block.size) > 0
                )

            return block.first + np.flatnonzero(terms.met_by(holding, block.size))

        def search() -> np.ndarray:
            progress.stage("Searching", len(blocks.blocks))
            found = [np.empty(0, np.int64)]
            # A checksum would double the time, and these bytes are never shown.
            texts = ((block, blocks.field(block, "folded", verify=False)) for block in blocks.blocks)
            for numbers in worked_ahead(rows_in, texts, progress):
                found.append(numbers)
                progress.advance()
            return np.concatenate(found)

        blocks = self._blocks()
        return self._database.cached("search", (blocks.stamp, terms), search).copy()

    def with_id(self, review_id: str) -> list[int]:
        """Its number, if there is one. Unlike `numbers_by_id`, this makes no object for each review."""
        blocks, wanted = self._blocks(), SEPARATOR + pack([review_id]) + SEPARATOR
        for some in slices(blocks.blocks, _IDS_AT_ONCE):
            for block, ids in zip(some, blocks.fields((block, "ids") for block in some), strict=True):
                if (place := (SEPARATOR + ids + SEPARATOR).find(wanted)) >= 0:
                    return [block.first + ids.count(SEPARATOR, 0, place)]
        return []

    def _blocks(self) -> Blocks:
        return Blocks.of(self._database, "import")

    def _cached(self, name: str, load: Callable[[Blocks], Value]) -> Value:
        with self._database.snapshot():
            blocks = self._blocks()
            return self._database.cached(name, blocks.stamp, lambda: load(blocks))

    def _listed(self, key: str) -> list[str]:
        imports = self._database.state().jobs_of("import")
        return list(dict.fromkeys(name for job in imports for name in self._database.parse(job.details)[key]))

    def _gather(self, numbers: Numbers, read: Callable[[Blocks, Block, np.ndarray], list[Value]]) -> list[Value]:
        """Read each block once, and give its values in the order asked for."""
        with self._database.snapshot():
            blocks = self._blocks()
            ascending, places = in_order(numbers, blocks.review_count)
            values = [value for block, rows in blocks.holding(ascending) for value in read(blocks, block, rows)]
        return [values[place] for place in places.tolist()]


def _encode(cells: list[str], codes: dict[str, int]) -> np.ndarray:
    return np.array([codes.setdefault(cell, len(codes)) for cell in cells])


def _codes(blocks: Blocks, block: Block, column: str) -> np.ndarray:
    stored = blocks.field(block, f"codes:{column}")
    return np.frombuffer(stored, CODE) if stored else np.zeros(block.size, CODE)


def _parts(blocks: Blocks, block: Block, rows: np.ndarray) -> list[tuple[Part, ...]]:
    stored = np.frombuffer(blocks.field(block, "parts"), PART).reshape(-1, 4)
    parts: dict[int, tuple[Part, ...]] = dict.fromkeys(rows.tolist(), ())
    if len(stored):
        questions, asked = blocks.fields([(block, "questions"), (block, "asked")])
        names, codes = unpack(questions), np.frombuffer(asked, CODE) if asked else np.zeros(len(stored), CODE)
        for row, start, end, role, code in np.column_stack([stored, codes])[np.isin(stored[:, 0], rows)].tolist():
            parts[row] += (Part(start, end, Role(role), names[code]),)
    return list(parts.values())
