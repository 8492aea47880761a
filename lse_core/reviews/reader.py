"""Streams the reviews of a file."""

from collections.abc import Iterator
from pathlib import Path

from lse_core.reviews.accounting import ReadBatch
from lse_core.reviews.conversion import to_reviews
from lse_core.reviews.layout import find_layout
from lse_core.reviews.options import GUESS, ImportOptions
from lse_core.reviews.table import open_table
from lse_core.support.messages import UserError
from lse_core.support.progress import SILENT, Progress


def read_reviews(path: Path, options: ImportOptions = GUESS, progress: Progress = SILENT) -> Iterator[ReadBatch]:
    """Every row below the header comes back as a review or as a skipped row.

    The whole file is checked before the first batch, so a scale or a date order never rests on its first rows alone.
    """
    progress.stage("Checking the file")
    table = open_table(path, options, progress)
    layout = find_layout(table, options, progress)
    if layout.questions:
        message = layout.questions[0].message
        raise UserError(message.template, **message.values)
    progress.stage("Reading reviews", layout.row_count)
    for chunk in table.chunks():
        yield to_reviews(chunk, table.names, layout)
        progress.advance(len(chunk.rows) + len(chunk.skipped))
