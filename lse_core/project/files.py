"""The other files that a project knows: those it was made from, and those it wrote."""

import zlib
from collections.abc import Iterable
from pathlib import Path

from lse_core.project.database import Database

_OPENING_BYTES = 1 << 16
_MOST_WRITTEN = 200


class KnownFiles:
    """Only sizes and checksums are kept, so a project tells nothing of the folders that it has been in."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def add_sources(self, paths: Iterable[Path]) -> None:
        marks = [mark for path in paths if path.is_file() for mark in (_place(path), _opening(path))]
        if marks:
            with self._database.writing():
                self._database.set_document("sources", sorted({*self._database.document("sources", []), *marks}))

    def is_source(self, path: Path) -> bool:
        """By its place, as it may have been edited since; or by its content, as it may have been moved."""
        return not {_place(path), _opening(path)}.isdisjoint(self._database.document("sources", []))

    def add_written(self, paths: Iterable[Path]) -> None:
        marks = [_content(path) for path in paths]
        with self._database.writing():
            written = dict.fromkeys([*self._database.document("written", []), *marks])
            self._database.set_document("written", list(written)[-_MOST_WRITTEN:])

    def wrote_any(self) -> bool:
        return bool(self._database.document("written", []))

    def wrote(self, path: Path) -> bool:
        """Whether the file is still as an export left it."""
        return _content(path) in self._database.document("written", [])


def _place(path: Path) -> str:
    return f"place {zlib.crc32(bytes(path.resolve())):x}"


def _opening(path: Path) -> str:
    with path.open("rb") as file:
        return f"{path.stat().st_size} {zlib.crc32(file.read(_OPENING_BYTES)):x}"


def _content(path: Path) -> str:
    checksum = 0
    with path.open("rb") as file:
        while data := file.read(1 << 20):
            checksum = zlib.crc32(data, checksum)
    return f"{path.stat().st_size} {checksum:x}"
