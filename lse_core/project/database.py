"""Transactions and snapshots on the project file, from any thread.

A transaction has the file to itself and is short. A snapshot holds no lock: it keeps the little that ever changes, a
`State`, and all else that it reads is written once.
"""

import json
import sqlite3
import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast

from lse_core.project.connection import Connection
from lse_core.project.faults import damaged, lost

Value = TypeVar("Value")


class FinishedJob(NamedTuple):
    id: int
    kind: str
    details: str


@dataclass(frozen=True)
class State:
    documents: dict[str, str]
    jobs: tuple[FinishedJob, ...]
    edits: dict[int, int]  # those in force, with their numbers of corrections

    def jobs_of(self, kind: str) -> tuple[FinishedJob, ...]:
        return tuple(job for job in self.jobs if job.kind == kind)


class _Thread(threading.local):
    connection: sqlite3.Connection | None = None
    writes = False
    snapshot: State | None = None


def insert(connection: sqlite3.Connection, statement: str, *values: object) -> int:
    """Returns the id of the new row."""
    return cast(int, connection.execute(statement, values).lastrowid)


class Database:
    """A transaction inside another joins it."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self.pending_jobs: set[int] = set()  # of this opening, whose own locks never stop it
        self.overwritten = 0  # how often the file turned out to lack what it held before
        self._thread = _Thread()
        self._cache: dict[Hashable, tuple[object, Any]] = {}
        self._examined = 0  # the connection's `foreign_changes` when it was last looked at for that
        self._commits = 0
        self._newest_edit = (0, "")

    @property
    def path(self) -> Path:
        return self.connection.path

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._transaction(writes=False) as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """All or nothing. When it ends, the file alone holds it, on the disk."""
        with self._transaction(writes=True) as connection:
            yield connection

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """Inside it, this thread reads one state, whatever others commit meanwhile."""
        outer = self._thread.snapshot
        self._thread.snapshot = self.state()
        try:
            yield
        finally:
            self._thread.snapshot = outer

    @contextmanager
    def outside_snapshot(self) -> Iterator[None]:
        outer, self._thread.snapshot = self._thread.snapshot, None
        try:
            yield
        finally:
            self._thread.snapshot = outer

    def state(self) -> State:
        return self._thread.snapshot or self.latest_state()

    def latest_state(self) -> State:
        with self.reading() as connection:
            stamp = (self.connection.foreign_changes, connection, connection.total_changes)
            return self.cached("state", stamp, lambda: self._read_state(connection))

    def rows(self, query: str, *values: object) -> list[Any]:
        with self.reading() as connection:
            return connection.execute(query, values).fetchall()

    def document(self, name: str, default: Any) -> Any:
        stored = self.state().documents.get(name)
        return default if stored is None else self.parse(stored)

    def set_document(self, name: str, value: object) -> None:
        """`None` removes it."""
        with self.writing() as connection:
            if value is None:
                connection.execute("DELETE FROM documents WHERE name = ?", (name,))
            else:
                connection.execute("INSERT OR REPLACE INTO documents VALUES (?, ?)", (name, json.dumps(value)))

    def parse(self, stored_json: str) -> Any:
        try:
            return json.loads(stored_json)
        except ValueError as error:
            raise damaged(self.path) from error

    def cached(self, name: Hashable, stamp: object, load: Callable[[], Value]) -> Value:
        """The last `load()` under this name, for as long as the stamp of what it depends on is the same."""
        entry = self._cache.get(name)
        if entry is None or entry[0] != stamp:
            entry = self._cache[name] = (stamp, load())
        return entry[1]

    def switch_to(self, path: Path) -> None:
        """To a copy that has just been made."""
        earlier, self.connection = self.connection, Connection(path)
        self._examined = self._commits = 0
        self._cache.pop("state", None)
        earlier.close()

    def close(self) -> None:
        self.connection.close()
        self._cache.clear()

    def _read_state(self, connection: sqlite3.Connection) -> State:
        return State(
            dict(connection.execute("SELECT name, json FROM documents")),
            tuple(
                FinishedJob(*row)
                for row in connection.execute("SELECT id, kind, details FROM jobs WHERE state = 'done' ORDER BY id")
            ),
            dict(connection.execute("SELECT id, size FROM edits WHERE NOT undone")),
        )

    @contextmanager
    def _transaction(self, writes: bool) -> Iterator[sqlite3.Connection]:
        thread = self._thread
        if writes and not thread.writes and (thread.snapshot or thread.connection):
            raise RuntimeError("A project cannot be changed inside a snapshot.")
        if thread.connection is not None:
            yield thread.connection
            return
        with self.connection.turn() as connection:
            if writes and self.connection.lost:
                raise lost(self.path)
            connection.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            thread.connection, thread.writes = connection, writes
            try:
                if self._examined != self.connection.foreign_changes:
                    self._notice_overwriting(connection)
                yield connection
                connection.commit()
                if writes:
                    self._remember_history(connection)
            except BaseException:
                self._cache.pop("state", None)
                connection.rollback()
                raise
            finally:
                thread.connection, thread.writes = None, False

    def _notice_overwriting(self, connection: sqlite3.Connection) -> None:
        """A file only ever gains commits and edits, unless another version has been copied over it."""
        edit, created = self._newest_edit
        kept = connection.execute("SELECT count(*) FROM edits WHERE id = ? AND created = ?", (edit, created))
        if kept.fetchone() != (bool(edit),) or self.connection.file.commits() < self._commits:
            self.overwritten += 1
            self._cache.clear()
        self._examined = self.connection.foreign_changes
        self._remember_history(connection)

    def _remember_history(self, connection: sqlite3.Connection) -> None:
        newest = connection.execute("SELECT id, created FROM edits ORDER BY id DESC LIMIT 1").fetchone()
        self._newest_edit, self._commits = newest or (0, ""), self.connection.file.commits()
