"""Tables as CSV that Excel and LibreOffice read as Unicode, and never run."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from lse_core.export.table import Block, Column, Kind, WriteBlock
from lse_core.saving import SUSPECT_STARTS, inert


@contextmanager
def csv_writer(path: Path, columns: Sequence[Column]) -> Iterator[WriteBlock]:
    """Rows are joined here because `csv.writer`, which inspects every character of every cell, takes twice as long."""
    with path.open("wb") as file:

        def write(block: Block) -> None:
            cells = [
                _quoted(values) if column.kind is Kind.TEXT else values
                for column, values in zip(columns, block.cells, strict=True)
            ]
            file.write("\r\n".join([*map(",".join, zip(*cells, strict=True)), ""]).encode("utf-8"))

        names = [column.name for column in columns]
        header = (name if name.isidentifier() else quoted for name, quoted in zip(names, _quoted(names), strict=True))
        file.write((",".join(header) + "\r\n").encode("utf-8-sig"))
        yield write


def _quoted(texts: Sequence[str]) -> list[str]:
    """Always quoted: a spreadsheet may also split at a semicolon or a tab, and run what follows it."""
    return [
        '"' + (inert(text) if text[0] in SUSPECT_STARTS else text).replace('"', '""') + '"' if text else ""
        for text in texts
    ]
