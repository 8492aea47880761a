"""Writing a file for the analyst, so that it is whole or absent."""

import os
import secrets
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from glob import escape
from pathlib import Path

from lse_core.support.messages import UserError

_DRAFT_MARK = ".unfinished-"
_ABANDONED_SECONDS = 24 * 3600  # without a write


@contextmanager
def draft_of(target: Path) -> Iterator[Path]:
    """A free name beside `target`, for what is to become it. Drafts that a killed program left there are cleared."""
    name = target.name[:60] + _DRAFT_MARK
    draft = target.with_name(name + secrets.token_hex(4))
    try:
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()
    # Once the target is written, any other draft of it has lost the race.
    for other in target.parent.glob(f"*{escape(_DRAFT_MARK)}{'[0-9a-f]' * 8}*"):
        with suppress(OSError):
            if other.name.startswith(name) or time.time() - other.stat().st_mtime > _ABANDONED_SECONDS:
                other.unlink()


def is_draft(path: Path) -> bool:
    return path.name[:-8].endswith(_DRAFT_MARK)


@contextmanager
def atomic_path(target: Path) -> Iterator[Path]:
    """Give a path to write to, which replaces `target` once the block has succeeded."""
    destination = Path(os.path.realpath(target))  # a link stays a link
    try:
        if destination.exists():
            if not destination.is_file():
                raise UserError("{file} is not an ordinary file. Give the name of a file to write.", file=str(target))
            destination.open("r+b").close()  # refuse a read-only or locked file before the work, not after it
        # What replaces a private file stays private.
        mode = destination.stat().st_mode & 0o777 if destination.exists() else 0o666
        with draft_of(destination) as draft:
            with _becoming(draft, mode) as path:
                yield path
                with path.open("r+b") as file:
                    os.fsync(file.fileno())
            draft.replace(destination)
    except OSError as error:
        raise cannot_write(target, error) from error


@contextmanager
def _becoming(draft: Path, mode: int) -> Iterator[Path]:
    """Where the system allows it, the file has no name until it is whole, so that a kill leaves nothing behind."""
    with ExitStack() as stack:
        try:
            nameless = os.open(draft.parent, os.O_TMPFILE | os.O_RDWR, mode)
        except (AttributeError, OSError):
            nameless = None
        if nameless is None:
            draft.touch(mode, exist_ok=False)
            yield draft
        else:
            stack.callback(os.close, nameless)
            path = Path(f"/proc/self/fd/{nameless}")
            yield path
            os.link(path, draft, src_dir_fd=nameless)  # naming a descriptor makes Python follow the link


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
