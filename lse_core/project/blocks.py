"""Blocks of consecutive reviews. A block holds one array for each field, so a million reviews are a thousand reads."""

import json
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lse_core.project.database import Database, FinishedJob
from lse_core.project.faults import damaged
from lse_core.project.jobs import Kind
from lse_core.support.arrays import slices
from lse_core.support.messages import UserError

Numbers = Sequence[int] | np.ndarray
BLOCK_REVIEWS = 1024
_ARRAYS_AT_ONCE = 32
_FIELD = """SELECT fields.rowid, checksum FROM blocks LEFT JOIN fields ON block = id AND name = ?
    WHERE id = ? AND job = ?"""
SEPARATOR = b"\xff"  # never occurs in UTF-8


class Block(NamedTuple):
    id: int
    first: int  # the number of its first review
    size: int
    job: int


@dataclass(frozen=True)
class Blocks:
    """Those of some finished jobs, in order. What they say of a review that is still there never changes."""

    database: Database
    stamp: tuple[FinishedJob, ...]
    blocks: list[Block]
    firsts: np.ndarray  # (blocks + 1,) int64; the last is the number of reviews

    @classmethod
    def of(cls, database: Database, kind: Kind) -> "Blocks":
        jobs = database.state().jobs_of(kind)
        return database.cached(("blocks", kind), jobs, lambda: cls.of_jobs(database, jobs))

    @classmethod
    def of_jobs(cls, database: Database, jobs: tuple[FinishedJob, ...]) -> "Blocks":
        query = "SELECT id, first, count, job FROM blocks WHERE job IN (SELECT value FROM json_each(?)) ORDER BY first"
        with database.reading():
            _require(database, jobs)
            blocks = [Block(*row) for row in database.rows(query, json.dumps([job.id for job in jobs]))]
        return cls(database, jobs, blocks, np.cumsum([0, *(block.size for block in blocks)], dtype=np.int64))

    @property
    def review_count(self) -> int:
        return int(self.firsts[-1])

    def field(self, block: Block, name: str, verify: bool = True) -> bytes:
        return self.fields([(block, name)], verify)[0]

    def fields(self, wanted: Iterable[tuple[Block, str]], verify: bool = True) -> list[bytes]:
        """In one transaction. Each is empty where its block has no such field."""
        found = []
        with self.database.reading() as connection:
            _require(self.database, self.stamp)
            for block, name in wanted:
                if (row := connection.execute(_FIELD, (name, block.id, block.job)).fetchone()) is None:
                    raise _changed_meanwhile(self.database)  # an import has put another block in its place
                if row[0] is None:
                    found.append((b"", 0))
                    continue
                # Unlike a SELECT, this copies the bytes once.
                with connection.blobopen("fields", "data", row[0], readonly=True) as blob:
                    found.append((blob.read(), row[1]))
        if verify and any(zlib.crc32(data) != checksum for data, checksum in found):
            raise damaged(self.database.path)
        return [data for data, _ in found]

    def whole(self, block: Block) -> dict[str, bytes]:
        with self.database.reading():
            names = [name for (name,) in self.database.rows("SELECT name FROM fields WHERE block = ?", block.id)]
            return dict(zip(names, self.fields((block, name) for name in names), strict=True))

    def array(self, name: str, dtype: np.dtype | str, blank: object = None) -> np.ndarray:
        """A field of every block, read-only. `blank` stands for each review of a block that lacks it."""
        filler = b"" if blank is None else np.array(blank, dtype).tobytes()
        stored = [
            data or filler * block.size
            for some in slices(self.blocks, _ARRAYS_AT_ONCE)
            for block, data in zip(some, self.fields((block, name) for block in some), strict=True)
        ]
        return np.frombuffer(b"".join(stored), dtype)

    def holding(self, ascending: np.ndarray) -> Iterator[tuple[Block, np.ndarray]]:
        """Each block that holds some of these reviews, with their rows in it."""
        bounds = np.searchsorted(ascending, self.firsts)
        for at in np.flatnonzero(np.diff(bounds)):
            yield self.blocks[at], ascending[bounds[at] : bounds[at + 1]] - self.firsts[at]


def _require(database: Database, jobs: tuple[FinishedJob, ...]) -> None:
    if not {job.details for job in jobs} <= {job.details for job in database.latest_state().jobs}:
        raise _changed_meanwhile(database)


def _changed_meanwhile(database: Database) -> UserError:
    return UserError("{file} was changed too much while it was being read. Try again.", file=database.path.name)


def present_reviews(database: Database) -> np.ndarray:
    """(reviews,) bool, read-only: false for the removed ones, whose numbers are never given to others."""

    def load() -> np.ndarray:
        present = np.ones(imported.review_count, bool)
        present[removals.array("numbers", "<i8")] = False
        present.flags.writeable = False
        return present

    with database.snapshot():
        imported, removals = Blocks.of(database, "import"), Blocks.of(database, "removal")
        return database.cached("present", (imported.stamp, removals.stamp), load)


def in_order(numbers: Numbers, review_count: int) -> tuple[np.ndarray, np.ndarray]:
    """The distinct numbers ascending, and where each of `numbers` stands among them."""
    ascending = np.asarray(numbers, dtype=np.int64)
    places = np.arange(len(ascending))
    if (np.diff(ascending) <= 0).any():
        ascending, places = np.unique(ascending, return_inverse=True)
    if len(ascending) and not 0 <= ascending[0] <= ascending[-1] < review_count:
        raise IndexError(f"The project has {review_count} reviews.")
    return ascending, places


def block_rows(sizes: np.ndarray, limit: int) -> Iterator[range]:
    """Cut reviews into blocks, ending one early where their sizes pass the limit."""
    totals = np.cumsum(sizes)
    first = 0
    while first < len(sizes):
        fitting = int(np.searchsorted(totals, totals[first] + limit, side="right"))
        last = min(fitting, first + BLOCK_REVIEWS)
        yield range(first, last)
        first = last


def pack(strings: Iterable[str]) -> bytes:
    return SEPARATOR.join([string.encode(errors="replace") for string in strings])


def unpack(data: bytes, rows: np.ndarray | None = None) -> list[str]:
    if rows is None:
        return list(map(bytes.decode, data.split(SEPARATOR)))
    if not data:
        return [""] * len(rows)
    if len(rows) > BLOCK_REVIEWS // 2:
        return list(map(unpack(data).__getitem__, rows.tolist()))
    bounds = np.concatenate([[-1], separators(data), [len(data)]])
    starts, ends = (bounds[rows] + 1).tolist(), bounds[rows + 1].tolist()
    return [data[start:end].decode() for start, end in zip(starts, ends, strict=True)]


def separators(data: bytes) -> np.ndarray:
    return np.flatnonzero(np.frombuffer(data, np.uint8) == SEPARATOR[0])
