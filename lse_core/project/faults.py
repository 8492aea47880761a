"""What goes wrong with a project file and its disk, in the analyst's words."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from lse_core.support.messages import UserError


class NotSaved(UserError):
    """The file cannot be written where it is. All that was saved before can still be copied elsewhere."""


def damaged(path: Path) -> UserError:
    return UserError(
        "{file} is damaged. Restore it from a backup, or import the reviews into a new project.", file=path.name
    )


def read_only(path: Path) -> UserError:
    return NotSaved(
        "{file} or its folder is read-only, so nothing can be saved in it. Work on a copy in a folder of your own.",
        file=path.name,
    )


def in_use(path: Path) -> UserError:
    return UserError("{file} is in use by another program. Try again when that has finished.", file=path.name)


def lost(path: Path) -> UserError:
    return NotSaved(
        "{file} has been deleted, replaced or moved to another disk, so nothing more can be saved in it. "
        "Your work so far is still open: save it elsewhere before you close it.",
        file=path.name,
    )


def _full(path: Path) -> UserError:
    return NotSaved(
        "The disk that holds {file} is full or cannot be reached, so the last step was not saved. "
        "Everything before it is kept. Free some space, or save the project elsewhere.",
        file=path.name,
    )


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Raise the faults of the file and the disk as `UserError`. Any other error is a bug, and passes."""
    try:
        yield
    except sqlite3.Error as error:
        match getattr(error, "sqlite_errorcode", 0) & 0xFF:  # without the extended bits
            case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR:
                raise _full(path) from error
            case sqlite3.SQLITE_BUSY:
                raise in_use(path) from error
            case sqlite3.SQLITE_CANTOPEN:  # the journal, which needs a new entry in the folder
                raise NotSaved(
                    "The folder of {file} is read-only, full or out of reach, so the last step was not saved. "
                    "Everything before it is kept. Save the project elsewhere.",
                    file=path.name,
                ) from error
            case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_PERM:
                raise read_only(path) from error
            case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
                raise damaged(path) from error
        raise
    except OSError as error:
        if error.errno in (errno.ENOLCK, errno.ENOTSUP, errno.EINVAL):
            raise NotSaved(
                "The folder of {file} cannot lock files, so work in it would not be safe. "
                "Work on a copy on this computer.",
                file=path.name,
            ) from error
        raise (read_only(path) if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS) else _full(path)) from error
