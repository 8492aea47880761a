"""Locks on a project file that belong to one opening of it, and not to the process.

SQLite's own are POSIX locks, which a process loses as soon as any of its code closes the file, as a file dialog does
when it lists the folder. These lie on the bytes that SQLite locks, so other SQLite programs wait for them too.
"""

import errno
import os
import struct
import sys
from pathlib import Path

_LOCK_PAGE = 1 << 30  # SQLite stores nothing in the page that starts here
TRANSACTION = range(_LOCK_PAGE, _LOCK_PAGE + 512)
QUEUE = range(TRANSACTION.stop, TRANSACTION.stop + 1)  # held by whoever is next for TRANSACTION
PRESENCE = range(QUEUE.stop, QUEUE.stop + 1)  # shared by all who have the project open
_JOBS = 8192


def job_lock(job: int) -> range:
    """Held by the owner of a pending job. The system frees it when the owner dies."""
    first = PRESENCE.stop + job % _JOBS
    return range(first, first + 1)


if sys.platform == "win32":
    import msvcrt

    def _set(descriptor: int, span: range, kind: str) -> None:
        if kind != "shared":  # only presence is shared, and Windows itself protects a file that is open
            os.lseek(descriptor, span.start, os.SEEK_SET)
            msvcrt.locking(descriptor, msvcrt.LK_UNLCK if kind == "none" else msvcrt.LK_NBLCK, len(span))

    def _name(descriptor: int) -> str:
        return ""  # an open file cannot be moved there

else:
    import fcntl

    _KINDS = {"exclusive": fcntl.F_WRLCK, "shared": fcntl.F_RDLCK, "none": fcntl.F_UNLCK}

    def _set(descriptor: int, span: range, kind: str) -> None:
        """F_OFD_SETLK, by its number, as not every build of Python names it."""
        if sys.platform == "darwin":
            fcntl.fcntl(descriptor, 90, struct.pack("qqihh", span.start, len(span), 0, _KINDS[kind], os.SEEK_SET))
        else:
            fcntl.fcntl(descriptor, 37, struct.pack("hhqqi4x", _KINDS[kind], os.SEEK_SET, span.start, len(span), 0))

    def _name(descriptor: int) -> str:
        if sys.platform == "darwin":
            return os.fsdecode(fcntl.fcntl(descriptor, fcntl.F_GETPATH, bytes(1024)).rstrip(b"\0"))
        return str(Path(f"/proc/self/fd/{descriptor}").readlink())


class OpenFile:
    """One opening of a project file. It stays with the file when that is moved or deleted."""

    def __init__(self, path: Path) -> None:
        self.bytes = path.open("r+b", buffering=0)
        self._held: set[range] = set()

    def try_lock(self, span: range, shared: bool = False) -> bool:
        try:
            _set(self.bytes.fileno(), span, "shared" if shared else "exclusive")
        except OSError as error:
            if error.errno in (errno.EAGAIN, errno.EACCES):
                return False
            raise
        self._held.add(span)
        return True

    def unlock(self, span: range) -> None:
        if span in self._held:
            self._held.remove(span)
            _set(self.bytes.fileno(), span, "none")

    def status(self) -> os.stat_result:
        return os.fstat(self.bytes.fileno())

    def commits(self) -> int:
        """SQLite's count, from the header."""
        self.bytes.seek(24)
        return int.from_bytes(self.bytes.read(4))

    def location(self, expected: Path) -> Path | None:
        """Where the file is now; `None` once it has been deleted, replaced or moved to another disk."""
        if self._is_at(expected):
            return expected
        moved = Path(_name(self.bytes.fileno()))
        return moved if self._is_at(moved) else None

    def close(self) -> None:
        self.bytes.close()

    def _is_at(self, path: Path) -> bool:
        try:
            return os.path.samestat(path.stat(), self.status())
        except (FileNotFoundError, NotADirectoryError):
            return False
