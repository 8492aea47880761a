"""Recognising, creating, upgrading, copying and removing project files."""

import os
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from lse_core.project.connection import UNSAFE, Connection, connect
from lse_core.project.database import Database
from lse_core.project.faults import damaged, explained, in_use, read_only
from lse_core.project.locks import PRESENCE
from lse_core.project.migrations import MIGRATIONS
from lse_core.support.messages import UserError
from lse_core.support.saving import draft_of

APPLICATION_ID = b"LSEs"
PAGE_BYTES = 16384
CHECKED_BYTES = 64 << 20  # a larger file would open too slowly: its damage shows when the part is read


class _Header(NamedTuple):
    version: int
    write_ahead: bool


def is_project(path: Path | str) -> bool:
    return Path(path).is_file() and _header(Path(path)) is not None


def create_file(path: Path) -> None:
    with _new_file(path) as connection:
        application = int.from_bytes(APPLICATION_ID)
        connection.executescript(f"PRAGMA page_size = {PAGE_BYTES}; PRAGMA application_id = {application}")
        _migrate(connection, path)


def copy_file(database: Database, path: Path) -> None:
    with _new_file(path) as copy:
        database.connection.copy_to(copy, path)


def open_file(path: Path) -> Database:
    """Refuse what is not a sound, writable project before anything is written; upgrade an older format."""
    if not path.is_file():
        raise UserError("There is no project {file}. Check the path, or import reviews to create it.", file=str(path))
    if (header := _header(path)) is None:
        raise _foreign(path)
    _refuse_newer(header.version, path)
    if not (_writable(path) and _writable(path.parent)):
        raise read_only(path)
    with explained(path):
        if header.write_ahead:
            _fold_in_log(path)
        else:
            _remove_beside(path, "-wal", "-shm")  # another file's, which SQLite would take for this one's
    connection = Connection(path)
    try:
        _check(connection)
        with connection.turn() as turn:
            _migrate(turn, path)
            _remove_beside(path, "-journal")  # SQLite has replayed one that held anything, and ignores the others
    except BaseException:
        connection.close()
        raise
    return Database(connection)


def remove_project(path: Path | str, successor: Path | None = None) -> None:
    """Delete a project that no one has open, or put another in its place."""
    path = Path(path).resolve()
    if successor:
        _flush(successor)
    with closing(open_file(path)) as database:
        if not database.connection.file.try_lock(PRESENCE):
            raise in_use(path)
    try:
        successor.replace(path) if successor else path.unlink()
    except PermissionError as error:  # how Windows says so
        raise in_use(path) from error


def _header(path: Path) -> _Header | None:
    """`None` for a foreign file."""
    with explained(path), path.open("rb") as file:
        header = file.read(100)
    if not header.startswith(b"SQLite format 3\0") or header[68:72] != APPLICATION_ID:
        return None
    return _Header(int.from_bytes(header[60:64]), header[18] == 2)


def _fold_in_log(path: Path) -> None:
    """Format 1 kept its latest edits in a write-ahead log, which only SQLite's own locking can read."""
    with closing(connect(path, "mode=rw")) as connection:
        if not _sound(connection, path):
            raise damaged(path)
        connection.execute("PRAGMA journal_mode = DELETE")


def _check(connection: Connection) -> None:
    """First out of turn, so that edits need not wait. A commit meanwhile looks like damage, so only a turn decides."""
    path = connection.path
    with suppress(sqlite3.Error), closing(connect(path, "mode=ro&immutable=1")) as glance:
        if _sound(glance, path):
            return
    with connection.turn() as turn:
        if not _sound(turn, path):
            raise damaged(path)


def _sound(connection: sqlite3.Connection, path: Path) -> bool:
    return path.stat().st_size > CHECKED_BYTES or connection.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)]


def _migrate(connection: sqlite3.Connection, path: Path) -> None:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    _refuse_newer(version, path)
    if version == len(MIGRATIONS):
        return
    if connection.execute("PRAGMA auto_vacuum").fetchone() == (0,):
        # So that the file can shrink. It also drops whatever format 1 left in its free space.
        connection.executescript("PRAGMA auto_vacuum = INCREMENTAL; VACUUM")
    connection.executescript("PRAGMA foreign_keys = OFF; BEGIN IMMEDIATE")  # or no table could be made anew
    with connection:
        for step in MIGRATIONS[version:]:
            step(connection)
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
    connection.execute("PRAGMA foreign_keys = ON")


@contextmanager
def _new_file(path: Path) -> Iterator[sqlite3.Connection]:
    """Built under another name, so that the project appears whole or not at all."""
    _refuse_existing(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft_of(path) as draft:
            draft.touch()
            with explained(path), closing(connect(draft)) as connection:
                connection.executescript(UNSAFE)
                yield connection
            put_in_place(draft, path)
    except OSError as error:
        raise UserError(
            "{file} cannot be created: {cause}. Choose another place.", file=str(path), cause=error.strerror
        ) from error


@contextmanager
def new_project(path: Path) -> Iterator[Path]:
    """An empty project to fill, which takes this name once it is whole."""
    _refuse_existing(path)
    with draft_of(path.resolve()) as draft:
        create_file(draft)
        yield draft
        put_in_place(draft, path)


def put_in_place(draft: Path, path: Path) -> None:
    _flush(draft)
    _refuse_existing(path)
    _remove_beside(path, "-journal", "-wal", "-shm")  # those of a deleted project would be replayed into this one
    draft.rename(path)


def _flush(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def _remove_beside(path: Path, *suffixes: str) -> None:
    for suffix in suffixes:
        path.with_name(path.name + suffix).unlink(missing_ok=True)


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
