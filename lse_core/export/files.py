"""Writing a table in either format, and knowing one again."""

import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from lse_core.export.cells import WORKBOOK_MARK, TableColumn, WriteBlock
from lse_core.support.messages import UserError
from lse_core.support.progress import SILENT, Progress
from lse_core.support.saving import atomic_path


@contextmanager
def table_writer(
    target: Path, title: str, columns: Sequence[TableColumn], progress: Progress = SILENT
) -> Iterator[WriteBlock]:
    """Write CSV or xlsx, by the extension. `target` is replaced only once the whole table is written."""
    suffix = target.suffix.lower()
    if suffix not in (".csv", ".xlsx"):
        raise UserError("{file}: end the name with .csv or .xlsx, to choose the format.", file=str(target))
    with atomic_path(target) as path:
        if suffix == ".csv":
            from lse_core.export.csv_file import csv_writer

            writer = csv_writer(path, columns)
        else:
            from lse_core.export.xlsx_file import xlsx_writer

            writer = xlsx_writer(path, title, columns, progress)
        with writer as write:
            yield write


def is_export(path: Path, columns: Sequence[TableColumn]) -> bool:
    """Whether this program wrote the file: a workbook says so, and a CSV begins with these columns."""
    try:
        if path.suffix.lower() == ".xlsx":
            with zipfile.ZipFile(path) as book:
                return WORKBOOK_MARK.encode() in book.read("docProps/core.xml")
        beginning = ",".join(column.name for column in columns[:5]).encode("utf-8-sig")
        with path.open("rb") as file:
            return file.read(len(beginning)) == beginning
    except (OSError, KeyError, zipfile.BadZipFile):
        return False
