"""The reviews of a project, numbered from 0 in the order of import. A removed one leaves a gap."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

import numpy as np

from lse_core.project.blocks import SEPARATOR, Block, Blocks, Numbers, in_order, pack, present_reviews, unpack
from lse_core.project.database import Database
from lse_core.project.review_fields import (
    DATE,
    PART_FIELDS,
    RATING,
    StoredParts,
    codes_in,
    encode,
    parts_of,
    stored_parts,
)
from lse_core.project.search import rows_containing
from lse_core.project.sources import SOURCE_COLUMN, Source, Sources
from lse_core.reviews.batch import ReviewBatch
from lse_core.support.arrays import slices
from lse_core.support.messages import UserError
from lse_core.support.progress import SILENT, Progress
from lse_core.support.threads import worked_ahead
from lse_core.text.folding import fold
from lse_core.text.search_terms import SearchTerms

Value = TypeVar("Value")
_IDS_AT_ONCE = 32  # blocks


class Column(NamedTuple):
    values: list[str]  # distinct, in order of appearance; "" for reviews from a file without the column
    codes: np.ndarray  # (reviews,) int32 positions in `values`; 0 for a removed review


class Reviews:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._sources = Sources(database)

    def __len__(self) -> int:
        return len(self.numbers())

    @property
    def end(self) -> int:
        """The number that the next review will get, and so the length of an array that numbers index."""
        return self._blocks().review_count

    def present(self) -> np.ndarray:
        return present_reviews(self._database)

    def numbers(self) -> np.ndarray:
        """Of every review, ascending and read-only."""
        return self._cached("numbers", lambda _: _read_only(np.flatnonzero(self.present())))

    def of_source(self, source: Source) -> np.ndarray:
        return source.first + np.flatnonzero(self.present()[source.first : source.end])

    def __contains__(self, number: int) -> bool:
        return bool(self.present()[number : number + 1].any())

    def were_changed(self) -> bool:
        """Whether any has been removed or updated since the project was first trained, so that a sheet may be stale."""
        return bool(self._database.state().jobs_of("removal") or self._database.document("updated_after", 0))

    def stamp(self) -> object:
        """Differs once any review has been added, updated or removed, or a source renamed."""
        state = self._database.state()
        return state.jobs_of("import"), state.jobs_of("removal"), state.documents.get("imports")

    def read(self, numbers: Numbers, columns: Sequence[str] | None = None) -> ReviewBatch:
        """By default with all the columns."""
        positions = np.asarray(numbers, dtype=np.int64)
        with self._database.snapshot():
            return ReviewBatch(
                self.ids(positions),
                self.texts(positions),
                self.ratings()[positions],
                self.dates()[positions],
                self._gather(positions, lambda blocks, block, rows: parts_of(_parts(blocks, block), rows)),
                {name: self.cells(positions, name) for name in (self.column_names() if columns is None else columns)},
            )

    def batches(self, numbers: Numbers | None = None, size: int = 4096) -> Iterator[tuple[np.ndarray, ReviewBatch]]:
        """The given reviews or all of them, a few at a time, with their numbers."""
        wanted = self.numbers() if numbers is None else np.asarray(numbers, dtype=np.int64)
        for some in slices(wanted, size):
            yield some, self.read(some)

    def ids(self, numbers: Numbers) -> list[str]:
        return self._gather(numbers, lambda blocks, block, rows: unpack(blocks.field(block, "ids"), rows))

    def texts(self, numbers: Numbers) -> list[str]:
        return self._gather(numbers, lambda blocks, block, rows: unpack(blocks.field(block, "texts"), rows))

    def cells(self, numbers: Numbers, column: str) -> list[str]:
        def read(blocks: Blocks, block: Block, rows: np.ndarray) -> list[str]:
            values, codes = blocks.fields([(block, f"values:{column}"), (block, f"codes:{column}")])
            return unpack(values, codes_in(codes, block.size)[rows])

        if self._names_sources(column):
            values, codes = self.column(column)
            return [values[code] for code in codes[np.asarray(numbers, dtype=np.int64)].tolist()]
        return self._gather(numbers, read)

    def numbers_by_id(self) -> dict[str, int]:
        numbers = self.numbers()
        return dict(zip(self.ids(numbers), numbers.tolist(), strict=True))

    def ratings(self) -> np.ndarray:
        """(reviews,) float64, read-only."""
        return self._array("ratings", RATING, np.nan)

    def dates(self) -> np.ndarray:
        """(reviews,) datetime64[D], read-only."""
        return self._array("dates", DATE, np.datetime64("NaT", "D"))

    def sources(self) -> list[str]:
        """The names of the files."""
        return list(dict.fromkeys(file for each in self._sources.all() for file in each.files))

    def own_columns(self) -> list[str]:
        """Those of the files."""
        return list(dict.fromkeys(name for each in self._sources.all() for name in each.columns))

    def column_names(self) -> list[str]:
        own = self.own_columns()
        return [*own, SOURCE_COLUMN] if len(self._sources.all()) > 1 and SOURCE_COLUMN not in own else own

    def questions(self) -> list[str]:
        """The text columns, where a file had several."""
        return list(dict.fromkeys(name for each in self._sources.all() for name in each.questions))

    def check_question(self, question: str) -> None:
        if question not in (known := self.questions()):
            listed = "; ".join(known) or "–"
            raise UserError("There is no question {name}. The project has: {names}.", name=question, names=listed)

    def answers(self, question: str) -> np.ndarray:
        """(reviews, 2) the start and end of each one's answer to the question; 0 and 0 where it has none."""

        def load(blocks: Blocks) -> np.ndarray:
            spans = np.zeros((blocks.review_count, 2), np.int32)
            for block in blocks.blocks:
                table, questions = _parts(blocks, block)
                if question in questions:
                    own = table[table[:, 4] == questions.index(question)]
                    spans[block.first + own[:, 0]] = own[:, 1:3]
            return _read_only(spans)

        return self._cached(f"answers:{question}", load)

    def checked_columns(self, names: Sequence[str]) -> list[str]:
        known = self.column_names()
        for name in names:
            if name not in (*known, SOURCE_COLUMN):
                raise UserError(
                    "There is no column {name}. The project has: {names}.", name=name, names=", ".join(known) or "–"
                )
        return list(dict.fromkeys(names))

    def origin(self) -> str:
        """The same in every copy of the project, whatever is added or removed later, and in no other."""
        return self._database.document("origin", "")

    def column(self, name: str) -> Column:
        def load(blocks: Blocks) -> Column:
            values: dict[str, int] = {}
            codes = np.zeros(blocks.review_count, np.int32)
            if self._names_sources(name):
                for source in self._sources.all():
                    codes[source.first : source.end] = values.setdefault(source.name, len(values))
            else:
                for numbers, own in self._pieces(blocks, name):
                    codes[numbers] = encode(own.values, values)[own.codes]
            return Column(list(values), _read_only(codes))

        return self._cached(f"column:{name}", load)

    def group_columns(self, limit: int = 200) -> list[str]:
        """The columns with 2 to `limit` distinct values, such as the branch or the product."""

        def groups(blocks: Blocks, name: str) -> bool:
            values: set[str] = set()
            for _, own in self._pieces(blocks, name):
                values.update(own.values)
                if len(values) > limit:
                    return False
            return len(values) > 1 or self._names_sources(name)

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

        with self._database.snapshot():
            blocks = self._blocks()
            numbers = self._database.cached("search", (blocks.stamp, terms), search)
            return numbers[self.present()[numbers]]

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
            return self._database.cached(name, self.stamp(), lambda: load(self._blocks()))

    def _array(self, name: str, dtype: str, blank: object) -> np.ndarray:
        def load(blocks: Blocks) -> np.ndarray:
            stored, present = blocks.array(name, dtype, blank), self.present()
            return stored if present.all() else _read_only(np.where(present, stored, np.array(blank, dtype)))

        return self._cached(name, load)

    def _names_sources(self, column: str) -> bool:
        return column == SOURCE_COLUMN and column not in self.own_columns()

    def _pieces(self, blocks: Blocks, column: str) -> Iterator[tuple[np.ndarray, Column]]:
        """Of each block, the numbers of the reviews that are still there, and the column among them."""
        for block, rows in blocks.holding(self.numbers()):
            values, codes = blocks.fields([(block, f"values:{column}"), (block, f"codes:{column}")])
            if len(rows) == block.size:
                yield block.first + rows, Column(unpack(values), codes_in(codes, block.size))
            else:
                used, places = np.unique(codes_in(codes, block.size)[rows], return_inverse=True)
                yield block.first + rows, Column(unpack(values, used), places)

    def _gather(self, numbers: Numbers, read: Callable[[Blocks, Block, np.ndarray], list[Value]]) -> list[Value]:
        """Read each block once, and give its values in the order asked for."""
        with self._database.snapshot():
            blocks = self._blocks()
            ascending, places = in_order(numbers, blocks.review_count)
            values = [value for block, rows in blocks.holding(ascending) for value in read(blocks, block, rows)]
        return list(map(values.__getitem__, places.tolist()))


def _parts(blocks: Blocks, block: Block) -> StoredParts:
    return stored_parts(*blocks.fields((block, name) for name in PART_FIELDS))


def _read_only(array: np.ndarray) -> np.ndarray:
    array.flags.writeable = False
    return array
