"""Writing a table in either format, and knowing one again."""

import re
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from lse_core.export.cells import WORKBOOK_MARK, TableColumn, WriteBlock
from lse_core.support.messages import UserError
from lse_core.support.progress import SILENT, Progress
from lse_core.support.saving import atomic_path

_LONGEST_HEADER = 400


@contextmanager
def table_writer(
    target: Path,
    title: str,
    columns: Sequence[TableColumn],
    progress: Progress = SILENT,
    codebook: Iterable[Sequence[str]] = (),
) -> Iterator[WriteBlock]:
    """Write CSV or xlsx, by the extension. `target` is replaced only once the whole table is written.

    A workbook gets the `codebook`'s lines on a sheet of their own.
    """
    suffix = target.suffix.lower()
    if suffix not in (".csv", ".xlsx"):
        raise UserError("{file}: end the name with .csv or .xlsx, to choose the format.", file=str(target))
    with atomic_path(target) as path:
        if suffix == ".csv":
            from lse_core.export.csv_file import csv_writer

            writer = csv_writer(path, columns)
        else:
            from lse_core.export.xlsx_file import xlsx_writer

            writer = xlsx_writer(path, title, columns, progress, codebook)
        with writer as write:
            yield write


def is_export(path: Path, columns: Sequence[TableColumn]) -> bool:
    """Whether this program wrote the file: a workbook says so, and a CSV begins with these columns.

    It may have been saved again by a spreadsheet.
    """
    try:
        if path.suffix.lower() == ".xlsx":
            with zipfile.ZipFile(path) as book:
                return WORKBOOK_MARK.encode() in book.read("docProps/core.xml")
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            names = re.split("[,;\t]", file.readline(_LONGEST_HEADER).replace('"', "").strip())
        return names[:5] == [column.name for column in columns[:5]]
    except (OSError, KeyError, zipfile.BadZipFile):
        return False
