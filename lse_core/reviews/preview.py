"""How a file would be imported, for the analyst to check and change."""

from dataclasses import dataclass
from pathlib import Path

from lse_core.reviews.accounting import Reading
from lse_core.reviews.batch import ReviewBatch
from lse_core.reviews.conversion import to_reviews
from lse_core.reviews.layout import find_layout
from lse_core.reviews.options import GUESS, ImportOptions, Question
from lse_core.reviews.table import open_table
from lse_core.support.progress import SILENT, Progress

_ROWS = 50


@dataclass(frozen=True)
class Preview:
    columns: list[str]
    rows: list[list[str]]  # the first ones, as written
    sheets: list[str]  # empty unless the file is a workbook
    options: ImportOptions  # every guess filled in; what is in question stays None
    questions: list[Question]
    reviews: ReviewBatch  # the first rows as they would be imported
    row_count: int
    reading: Reading
    has_relative_dates: bool


def preview(path: Path, options: ImportOptions = GUESS, progress: Progress = SILENT) -> Preview:
    """Reads the whole file, as its last row may be the one that settles the scale or the date order."""
    progress.stage("Checking the file")
    table = open_table(path, options, progress)
    layout = find_layout(table, options, progress)
    first = next(chunk for chunk in table.chunks(_ROWS) if chunk.rows)
    return Preview(
        table.names,
        [list(row) for row in zip(*first.columns, strict=True)],
        table.source.sheets,
        layout.options,
        layout.questions,
        to_reviews(first, table.names, layout).reviews,
        layout.row_count,
        layout.reading,
        layout.has_relative_dates,
    )
