"""Transactions on the project file from any thread, with SQLite's faults put into the analyst's words."""

import json
import sqlite3
import threading
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar, cast

from lse_core.messages import UserError

WAIT_SECONDS = 20  # for another process's transaction
POLL_SECONDS = 0.001
Value = TypeVar("Value")


def damaged(path: Path) -> UserError:
    return UserError(
        "{file} is damaged. Restore it from a backup, or import the reviews into a new project.", file=path.name
    )


def read_only(path: Path) -> UserError:
    return UserError("{file} or its folder is read-only. Open a writable copy in a folder of your own.", file=path.name)


def result_code(error: sqlite3.Error) -> int:
    """Without the extended bits; 0 for an error of Python's own."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Raise the faults of the file and the disk as `UserError`. Any other error is a bug, and passes."""
    try:
        yield
    except sqlite3.Error as error:
        match result_code(error):
            case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR:
                raise UserError(
                    "The disk that holds {file} is full or cannot be reached. Everything saved before is kept. "
                    "Free some space and try again.",
                    file=path.name,
                ) from error
            case sqlite3.SQLITE_BUSY:
                raise UserError(
                    "{file} is in use by another program. Try again when that has finished.", file=path.name
                ) from error
            case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
                raise read_only(path) from error
            case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
                raise damaged(path) from error
        raise


def connect(path: Path, options: str = "mode=rw", wait: float = WAIT_SECONDS) -> sqlite3.Connection:
    # SQLite refuses a host in a URI, so the server of a Windows share has to be part of the path.
    uri = path.as_uri()
    uri = uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)
    return sqlite3.connect(f"{uri}?{options}", uri=True, timeout=wait, isolation_level=None, check_same_thread=False)


def side_files(path: Path, infix: str) -> dict[int, Path]:
    """The files beside the project that bear its name, the infix and a number, by that number."""
    prefix = path.name + infix
    named = (each for each in path.parent.iterdir() if each.name.startswith(prefix))
    return {int(number): each for each in named if (number := each.name.removeprefix(prefix)).isdecimal()}


def insert(connection: sqlite3.Connection, statement: str, *values: object) -> int:
    """Returns the id of the new row."""
    return cast(int, connection.execute(statement, values).lastrowid)


class Database:
    """Each thread borrows a connection for the length of a transaction. A transaction inside another joins it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.closed = False
        self._idle: list[sqlite3.Connection] = []
        self._lock = threading.Lock()
        self._thread = threading.local()
        self._cache: dict[Hashable, tuple[object, Any]] = {}

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """One state of the file, whatever others commit meanwhile."""
        with self._transaction(writes=False) as connection:
            yield connection

    @contextmanager
    def writing(self, durable: bool = True) -> Iterator[sqlite3.Connection]:
        """All or nothing. Only a `durable` commit waits for the disk, and takes all earlier ones with it."""
        with self._transaction(writes=True, durable=durable) as connection:
            yield connection

    def rows(self, query: str, *values: object) -> list[Any]:
        with self.reading() as connection:
            return connection.execute(query, values).fetchall()

    def document(self, name: str, default: Any) -> Any:
        rows = self.rows("SELECT json FROM documents WHERE name = ?", name)
        return self.parse(rows[0][0]) if rows else default

    def set_document(self, name: str, value: object) -> None:
        with self.writing() as connection:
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

    def close(self) -> None:
        """The last connection of any process to close folds the write-ahead log into the file, and removes it."""
        with self._lock:
            self.closed = True
            self._cache.clear()
            while self._idle:
                self._idle.pop().close()

    @contextmanager
    def _transaction(self, writes: bool, durable: bool = False) -> Iterator[sqlite3.Connection]:
        if (outer := getattr(self._thread, "connection", None)) is not None:
            if writes and not self._thread.writes:
                raise RuntimeError("A project cannot be changed inside a snapshot.")
            with explained(self.path):
                yield outer
            return
        with explained(self.path), self._borrowed() as connection:
            if writes:
                _begin_writing(connection, durable)
            else:
                connection.execute("BEGIN")
            self._thread.connection, self._thread.writes = connection, writes
            try:
                yield connection
                connection.commit()
            finally:
                self._thread.connection = None
                connection.rollback()

    @contextmanager
    def _borrowed(self) -> Iterator[sqlite3.Connection]:
        with self._lock:
            if self.closed:
                raise UserError("{file} has been closed.", file=self.path.name)
            connection = self._idle.pop() if self._idle else connect(self.path)
        try:
            connection.executescript(
                "PRAGMA foreign_keys = ON; PRAGMA trusted_schema = OFF; PRAGMA secure_delete = FAST;"
            )
            yield connection
        finally:
            with self._lock:
                if self.closed:
                    connection.close()
                else:
                    self._idle.append(connection)


def _begin_writing(connection: sqlite3.Connection, durable: bool) -> None:
    """SQLite's own waiting backs off to 100 ms, and would miss the short gaps between a busy worker's transactions."""
    connection.executescript(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}; PRAGMA busy_timeout = 0")
    deadline = time.monotonic() + WAIT_SECONDS
    try:
        while not connection.in_transaction:
            try:
                connection.execute("BEGIN IMMEDIATE")
            except sqlite3.OperationalError as error:
                if result_code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(POLL_SECONDS)
    finally:
        connection.execute(f"PRAGMA busy_timeout = {WAIT_SECONDS * 1000}")
