"""Imports and runs: written in short transactions, unseen until a last one makes them current.

While a job is pending its owner locks a small file beside the project. The system frees the lock when the owner
dies, and that is how live work is told from leftovers. The lock is SQLite's, so it works wherever SQLite does.
"""

import json
import sqlite3
import time
import zlib
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from lse_core.messages import UserError
from lse_core.project.database import POLL_SECONDS, Database, connect, insert, result_code, side_files

Kind = Literal["import", "run"]
LOCK_INFIX = "-job"
DISCARDED_AT_ONCE = 32  # blocks


@dataclass(frozen=True)
class Job:
    database: Database
    id: int

    def write_block(self, first: int, count: int, fields: Mapping[str, bytes]) -> None:
        rows = [(name, zlib.crc32(data), data) for name, data in fields.items()]
        with self.writing(durable=False) as connection:
            block = insert(connection, "INSERT INTO blocks VALUES (NULL, ?, ?, ?)", self.id, first, count)
            connection.executemany("INSERT INTO fields VALUES (?, ?, ?, ?)", [(block, *row) for row in rows])

    def finish(self, details: object) -> None:
        with self.writing() as connection:
            connection.execute(
                "UPDATE jobs SET state = 'done', details = ? WHERE id = ?", (json.dumps(details), self.id)
            )

    @contextmanager
    def writing(self, durable: bool = True) -> Iterator[sqlite3.Connection]:
        with self.database.writing(durable) as connection:
            if not self.database.rows("SELECT 1 FROM jobs WHERE id = ? AND state = 'pending'", self.id):
                raise UserError(
                    "The work on {file} was interrupted and has not been saved. Start it again.",
                    file=self.database.path.name,
                )
            yield connection


@contextmanager
def pending_job(database: Database, kind: Kind) -> Iterator[Job]:
    """Leaving before the job has finished discards what it wrote."""
    discard_leftovers(database)
    with ExitStack() as afterwards:
        afterwards.callback(discard_leftovers, database)
        with database.writing() as connection:
            if kind == "import" and database.rows("SELECT 1 FROM jobs WHERE kind = ? AND state = 'pending'", kind):
                raise UserError(
                    "Reviews are being imported into {file} already. Try again when that has finished.",
                    file=database.path.name,
                )
            job = insert(connection, "INSERT INTO jobs (kind, state) VALUES (?, 'pending')", kind)
            afterwards.callback(_take_lock(_lock_path(database, job)).close)
        yield Job(database, job)


def discard_leftovers(database: Database) -> None:
    """Remove what dead and superseded jobs wrote. No reader sees it, so on a full disk it can wait."""
    with suppress(UserError, OSError):
        locks = side_files(database.path, LOCK_INFIX)
        if not locks and not database.rows("SELECT 1 FROM jobs WHERE state != 'done'"):
            return
        # Locks are taken and tried only inside a write transaction, so that the two cannot cross.
        with database.writing(durable=False) as connection:
            pending = [job for (job,) in connection.execute("SELECT id FROM jobs WHERE state = 'pending'")]
            for job in {*pending, *locks}:
                if not _is_held(_lock_path(database, job)):
                    connection.execute("UPDATE jobs SET state = 'discarded' WHERE id = ? AND state = 'pending'", (job,))
                    _lock_path(database, job).unlink(missing_ok=True)
        for (job,) in database.rows("SELECT id FROM jobs WHERE state = 'discarded'"):
            _remove(database, job)


def _remove(database: Database, job: int) -> None:
    while True:
        with database.writing(durable=False) as connection:
            removed = connection.execute(
                "DELETE FROM blocks WHERE id IN (SELECT id FROM blocks WHERE job = ? LIMIT ?)", (job, DISCARDED_AT_ONCE)
            )
            if not removed.rowcount:
                connection.execute("DELETE FROM jobs WHERE id = ?", (job,))
                return
        time.sleep(3 * POLL_SECONDS)  # lets a waiting edit in


def _lock_path(database: Database, job: int) -> Path:
    return database.path.with_name(f"{database.path.name}{LOCK_INFIX}{job}")


def _take_lock(path: Path) -> sqlite3.Connection:
    lock = connect(path, "mode=rwc", wait=0)
    try:
        lock.executescript("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE")
    except BaseException:
        lock.close()
        raise
    return lock


def _is_held(path: Path) -> bool:
    try:
        with closing(_take_lock(path)):
            return False
    except sqlite3.OperationalError as error:
        if result_code(error) == sqlite3.SQLITE_BUSY:
            return True
        raise
