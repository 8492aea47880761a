"""Recognising, creating, upgrading, copying and removing project files.

Only SQLite may open one: on POSIX, closing any other handle to it would drop this process's locks.
"""

import os
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from lse_core.messages import UserError
from lse_core.project.database import Database, connect, damaged, explained, read_only, result_code, side_files
from lse_core.project.schema import APPLICATION_ID, MIGRATIONS

PAGE_BYTES = 16384
CHECKED_BYTES = 64 << 20  # a larger file would open too slowly: its damage shows when the part is read


def is_project(path: Path | str) -> bool:
    path = Path(path).resolve()
    return path.is_file() and _format_version(path) is not None


def create_file(path: Path) -> None:
    with _new_file(path) as connection:
        connection.executescript(f"PRAGMA page_size = {PAGE_BYTES}; PRAGMA application_id = {APPLICATION_ID}; BEGIN")
        _migrate(connection, path)
        connection.commit()


def copy_file(database: Database, path: Path) -> None:
    with _new_file(path) as copy, database.reading() as connection, explained(path):
        connection.backup(copy)


def open_file(path: Path) -> Database:
    """Refuse what is not a sound, writable project before anything is written; upgrade an older format."""
    if not path.is_file():
        raise UserError("There is no project {file}. Check the path, or import reviews to create it.", file=str(path))
    version = _format_version(path)
    if version is None:
        raise _foreign(path)
    _refuse_newer(version, path)
    if not (_writable(path) and _writable(path.parent)):
        raise read_only(path)
    database = Database(path)
    try:
        if path.stat().st_size <= CHECKED_BYTES and database.rows("PRAGMA quick_check(1)") != [("ok",)]:
            raise damaged(path)
        if database.rows("PRAGMA user_version") != [(len(MIGRATIONS),)]:
            with database.writing() as connection:
                _migrate(connection, path)
    except BaseException:
        database.close()
        raise
    return database


def remove_project(path: Path | str) -> None:
    """Delete a project that no one has open."""
    path = Path(path).resolve()
    if not is_project(path):
        raise _foreign(path)
    with explained(path), closing(connect(path, wait=0)) as connection:
        connection.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
    path.unlink()


def _format_version(path: Path) -> int | None:
    """From the header alone, with no lock taken and no journal replayed. `None` for a foreign file."""
    with explained(path), closing(connect(path, "mode=ro&immutable=1")) as connection:
        try:
            # Without this SQLite calls a file corrupt whose header is ahead of its size, as during a checkpoint.
            connection.execute("PRAGMA writable_schema = ON")
            if connection.execute("PRAGMA application_id").fetchone() != (APPLICATION_ID,):
                return None
            return connection.execute("PRAGMA user_version").fetchone()[0]
        except sqlite3.DatabaseError as error:
            if result_code(error) == sqlite3.SQLITE_NOTADB:
                return None
            raise


def _migrate(connection: sqlite3.Connection, path: Path) -> None:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    _refuse_newer(version, path)
    for step in MIGRATIONS[version:]:
        for statement in step:
            connection.execute(statement)
    connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


@contextmanager
def _new_file(path: Path) -> Iterator[sqlite3.Connection]:
    """Built under another name, so that the project appears whole or not at all."""
    _refuse_existing(path)
    draft = path.with_name(f"{path.name}-new{os.getpid()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(b"")
        try:
            with explained(path), closing(connect(draft)) as connection:
                connection.execute("PRAGMA journal_mode = MEMORY")
                yield connection
                connection.execute("PRAGMA journal_mode = WAL")
            _refuse_existing(path)
            # The log of a deleted project of this name would be replayed into the new one.
            for suffix in ("-wal", "-shm"):
                path.with_name(path.name + suffix).unlink(missing_ok=True)
            draft.rename(path)
        finally:
            draft.unlink(missing_ok=True)
        for abandoned in side_files(path, "-new").values():
            with suppress(OSError):
                abandoned.unlink()
    except OSError as error:
        raise UserError(
            "{file} cannot be created: {cause}. Choose another place.", file=str(path), cause=error.strerror
        ) from error


def _writable(path: Path) -> bool:
    # An administrator may write anywhere, but a file marked read-only is meant to stay as it is.
    marked = path.is_file() and not path.stat().st_mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH)
    return os.access(path, os.W_OK) and not marked


def _foreign(path: Path) -> UserError:
    return UserError(
        "{file} is not an LSE Studio project. Choose a .lse file, or import reviews into a new project.", file=path.name
    )


def _refuse_existing(path: Path) -> None:
    if path.exists():
        raise UserError("{file} already exists. Choose another name.", file=path.name)


def _refuse_newer(version: int, path: Path) -> None:
    if version > len(MIGRATIONS):
        raise UserError("{file} was saved by a newer LSE Studio. Update the program to open it.", file=path.name)
