"""The one connection to an open project file, and the turns that threads and programs take at it."""

import os
import shutil
import sqlite3
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from lse_core.project.faults import explained, in_use
from lse_core.project.locks import PRESENCE, QUEUE, TRANSACTION, OpenFile
from lse_core.support.messages import UserError
from lse_core.support.saving import is_draft

WAIT_SECONDS = 10  # for another program's transaction
_BUSY_SECONDS = 0.012
_POLL_SECONDS = 0.0002
_WITHOUT_LOCKS = "vfs=win32-none" if sys.platform == "win32" else "vfs=unix-none"
# EXTRA also waits for the journal's removal, which is the commit. Without fullfsync a Mac's disk may reorder writes.
_SETUP = """PRAGMA foreign_keys = ON; PRAGMA trusted_schema = OFF; PRAGMA secure_delete = ON;
    PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA cache_spill = 4096"""
UNSAFE = "PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF"  # for a draft, which a crash only leaves unused
_PAGES_AT_ONCE = 128  # of a copy
_RESTARTS = 3  # of a copy, after which it keeps its turn to the end


def connect(path: Path, options: str = f"mode=rw&{_WITHOUT_LOCKS}") -> sqlite3.Connection:
    # SQLite refuses a host in a URI, so the server of a Windows share has to be part of the path.
    uri = path.as_uri()
    uri = uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)
    return sqlite3.connect(f"{uri}?{options}", uri=True, timeout=1, isolation_level=None, check_same_thread=False)


class Connection:
    """Follows the file when it is moved. A file that is lost can still be read, and copied."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.lost = False
        self.closed = False
        self.foreign_changes = 0  # how often the file was found other than this connection left it
        self._thread_lock = threading.Lock()
        self._sqlite: sqlite3.Connection | None = None
        self._left: object = None
        with explained(path):
            self.file = OpenFile(path)
            try:
                if not self._wait_for(PRESENCE, WAIT_SECONDS, shared=True):
                    raise in_use(path)
            except BaseException:
                self.file.close()
                raise

    @contextmanager
    def turn(self) -> Iterator[sqlite3.Connection]:
        """Readers too have the file to themselves, so a turn must be short: no computing inside it."""
        with self._thread_lock, explained(self.path):
            if self.closed:
                raise UserError("{file} has been closed.", file=self.path.name)
            try:
                self._take_turn()
                connection = self._prepared()
                try:
                    yield connection
                finally:
                    self._left = self._appearance()
            finally:
                self.file.unlock(TRANSACTION)

    def busy(self) -> bool:
        """Whether a turn would have to wait for longer than a frame of the window."""
        if not self._thread_lock.acquire(timeout=_BUSY_SECONDS):
            return True
        try:
            with explained(self.path):
                free = self._lock_file(_BUSY_SECONDS)
                self.file.unlock(TRANSACTION)
        finally:
            self._thread_lock.release()
        return not free

    def copy_to(self, copy: sqlite3.Connection, path: Path) -> None:
        """Other programs get turns meanwhile, and SQLite starts again if they write."""
        start = self.foreign_changes

        def give_way(*_: int) -> None:
            if self.foreign_changes - start < _RESTARTS:
                self.file.unlock(TRANSACTION)
                self._take_turn()
                self._prepared()

        with self.turn() as source, explained(path):
            source.backup(copy, pages=_PAGES_AT_ONCE, progress=give_way)

    def close(self) -> None:
        with self._thread_lock:
            self.closed = True
            self._disconnect()
            self.file.close()

    def _take_turn(self) -> None:
        if not self._lock_file(WAIT_SECONDS):
            raise in_use(self.path)

    def _lock_file(self, seconds: float) -> bool:
        try:
            # Without the queue, a busy worker would take turn after turn.
            return self._wait_for(QUEUE, seconds) and self._wait_for(TRANSACTION, seconds)
        finally:
            self.file.unlock(QUEUE)

    def _wait_for(self, span: range, seconds: float, shared: bool = False) -> bool:
        deadline = time.monotonic() + seconds
        while not self.file.try_lock(span, shared):
            if time.monotonic() > deadline:
                return False
            time.sleep(_POLL_SECONDS)
        return True

    def _prepared(self) -> sqlite3.Connection:
        # SQLite finds its journal by the file's name, so it must never work under a name that has gone stale.
        if not self.lost and (location := self.file.location(self.path)) != self.path:
            self._disconnect()
            if location is None:
                self._sqlite, self.lost = self._private_copy(), True
            else:
                self.path = location
        if self._sqlite is None:
            connection = connect(self.path)
            connection.executescript(f"{_SETUP}; {UNSAFE}" if is_draft(self.path) else _SETUP)
            self._sqlite = connection
        if self._appearance() != self._left:
            self.foreign_changes += 1
            self._left = self._appearance()
            self._sqlite.execute("PRAGMA shrink_memory")  # SQLite would not notice another version copied over it
        return self._sqlite

    def _appearance(self) -> object:
        status = self.file.status()
        return status.st_mtime_ns, status.st_size, self.file.commits()

    def _private_copy(self) -> sqlite3.Connection:
        with tempfile.NamedTemporaryFile(prefix="lse-") as copy:
            self.file.bytes.seek(0, os.SEEK_SET)
            shutil.copyfileobj(self.file.bytes, copy)
            copy.flush()
            return connect(Path(copy.name), "mode=ro&immutable=1")

    def _disconnect(self) -> None:
        if self._sqlite is not None:
            self._sqlite.close()
            self._sqlite = None
