"""Imports, labels and models: written in short transactions, unseen until a last one makes them current."""

import json
import secrets
import sqlite3
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Literal

from lse_core.project.database import Database, insert
from lse_core.project.locks import job_lock
from lse_core.support.messages import UserError
from lse_core.support.progress import SILENT, Progress

# The jobs of kind "run" hold the current labels, and become "previous" when others take their place.
Kind = Literal["import", "run", "previous", "model", "removal"]
LABEL_KINDS: tuple[Kind, ...] = ("run", "previous")
BYTES_AT_ONCE = 2 << 20  # each transaction waits for the disk, and an edit waits for the transaction
DISCARDED_AT_ONCE = 8  # blocks
_PAGES_AT_ONCE = 256  # given back to the disk
_MOST_FREE = 0.4  # of the file: less would be needed again by the next training


class PendingJob:
    def __init__(self, database: Database, job_id: int, kind: Kind) -> None:
        self.database = database
        self.id = job_id
        self.replaced: list[int] = []  # other jobs' blocks, whose places some of its own take when it finishes
        self._kind = kind
        self._blocks: list[tuple[int, int, list[tuple[str, int, bytes]]]] = []
        self._bytes = 0

    def write_block(self, first: int, count: int, fields: Mapping[str, bytes]) -> None:
        size = sum(map(len, fields.values()))
        if self._bytes + size > BYTES_AT_ONCE:
            self.flush()
        self._blocks.append((first, count, [(name, zlib.crc32(data), data) for name, data in fields.items()]))
        self._bytes += size

    def flush(self) -> None:
        if not self._blocks:
            return
        with self.writing() as connection:
            for first, count, rows in self._blocks:
                block = insert(connection, "INSERT INTO blocks VALUES (NULL, ?, ?, ?)", self.id, first, count)
                connection.executemany("INSERT INTO fields VALUES (?, ?, ?, ?)", [(block, *row) for row in rows])
        self._blocks, self._bytes = [], 0

    def finish(self, details: Mapping[str, object]) -> None:
        # Two copies of a project number their next jobs alike, and one may come to replace the other.
        stored = json.dumps({**details, "token": secrets.token_hex(8)})
        with self.writing() as connection:
            self.flush()
            connection.execute("UPDATE jobs SET state = 'done', details = ? WHERE id = ?", (stored, self.id))
            if self.replaced:
                leftover = insert(connection, "INSERT INTO jobs (kind, state) VALUES (?, 'discarded')", self._kind)
                connection.executemany("UPDATE blocks SET job = ? WHERE id = ?", [(leftover, b) for b in self.replaced])

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        with self.database.writing() as connection:
            if not self.database.rows("SELECT 1 FROM jobs WHERE id = ? AND state = 'pending'", self.id):
                raise UserError(
                    "The work on {file} was interrupted and has not been saved. Start it again.",
                    file=self.database.path.name,
                )
            yield connection


@contextmanager
def pending_job(database: Database, kind: Kind) -> Iterator[PendingJob]:
    """Leaving before the job has finished discards what it wrote."""
    discard_leftovers(database)
    file, job = database.connection.file, 0
    try:
        with database.writing() as connection:
            if kind == "import" and database.rows("SELECT 1 FROM jobs WHERE kind = ? AND state = 'pending'", kind):
                raise UserError(
                    "Reviews are being imported into {file} or removed from it. Try again when that has finished.",
                    file=database.path.name,
                )
            job = insert(connection, "INSERT INTO jobs (kind, state) VALUES (?, 'pending')", kind)
            file.try_lock(job_lock(job))
            database.pending_jobs.add(job)
        yield PendingJob(database, job, kind)
    finally:
        database.pending_jobs.discard(job)
        with suppress(UserError), database.reading():
            file.unlock(job_lock(job))
        discard_leftovers(database)


def discard_leftovers(database: Database) -> None:
    """Remove what dead and superseded jobs wrote. No reader sees it, so on a full disk it can wait."""
    file = database.connection.file
    with suppress(UserError):
        if not database.rows("SELECT 1 FROM jobs WHERE state != 'done'"):
            return
        # Locks are taken and tried only inside a transaction, so that the two cannot cross.
        with database.writing() as connection:
            for (job,) in database.rows("SELECT id FROM jobs WHERE state = 'pending'"):
                if job not in database.pending_jobs and file.try_lock(job_lock(job)):
                    file.unlock(job_lock(job))
                    connection.execute("UPDATE jobs SET state = 'discarded' WHERE id = ?", (job,))
        discarded = database.rows("SELECT id, kind FROM jobs WHERE state = 'discarded'")
        for job, kind in discarded:
            _remove(database, job, kind)
        if discarded and _pages(database, "freelist_count") > _MOST_FREE * _pages(database, "page_count"):
            shrink(database)


def interrupt_pending_jobs(connection: sqlite3.Connection) -> None:
    """They have read reviews that are no longer so."""
    connection.execute("UPDATE jobs SET state = 'discarded' WHERE state = 'pending' AND kind != 'import'")


def shrink(database: Database, progress: Progress = SILENT) -> None:
    """Give the file's free space back to the disk."""
    steps = range(0, _pages(database, "freelist_count"), _PAGES_AT_ONCE)
    progress.stage("Shrinking the file", len(steps))
    for _ in steps:
        with database.writing() as connection:
            for _ in range(_PAGES_AT_ONCE):  # Python steps the statement once, which frees one page
                connection.execute("PRAGMA incremental_vacuum(1)").fetchall()
        progress.advance()


def _pages(database: Database, count: str) -> int:
    return database.rows(f"PRAGMA {count}")[0][0]


def _remove(database: Database, job: int, kind: Kind) -> None:
    while True:
        with database.writing() as connection:
            # Labels hold no words, and overwriting them would slow every training.
            connection.execute(f"PRAGMA secure_delete = {'FAST' if kind in LABEL_KINDS else 'ON'}")
            try:
                removed = connection.execute(
                    "DELETE FROM blocks WHERE id IN (SELECT id FROM blocks WHERE job = ? LIMIT ?)",
                    (job, DISCARDED_AT_ONCE),
                )
            finally:
                connection.execute("PRAGMA secure_delete = ON")
            if removed.rowcount < DISCARDED_AT_ONCE:
                connection.execute("DELETE FROM jobs WHERE id = ?", (job,))
                return
