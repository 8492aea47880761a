"""Writing a file for the analyst, so that it is whole or absent."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from lse_core.messages import UserError


@contextmanager
def atomic_path(target: Path) -> Iterator[Path]:
    """Give a path to write to, which replaces `target` once the block has succeeded."""
    destination = Path(os.path.realpath(target))  # a link stays a link
    temporary = destination.with_name(f".lse-{secrets.token_hex(6)}.part")
    try:
        if destination.exists():
            if not destination.is_file():
                raise UserError("{file} is not an ordinary file. Give the name of a file to write.", file=str(target))
            destination.open("r+b").close()  # refuse a read-only or locked file before the work, not after it
        # What replaces a private file stays private.
        temporary.touch(destination.stat().st_mode & 0o777 if destination.exists() else 0o666, exist_ok=False)
        yield temporary
        with temporary.open("r+b") as file:
            os.fsync(file.fileno())
        temporary.replace(destination)
    except OSError as error:
        raise cannot_write(target, error) from error
    finally:
        with suppress(OSError):
            temporary.unlink()


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise cannot_write(folder, error) from error


def cannot_write(target: Path, error: OSError) -> UserError:
    return UserError(
        "{file} cannot be written: {cause}. Close it in other programs, or choose another place.",
        file=str(target),
        cause=error.strerror or str(error),
    )
