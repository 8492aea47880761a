import csv
import io
from types import SimpleNamespace

import numpy as np
import pytest

from lse_core.reviews.options import ImportOptions
from lse_core.reviews.reader import read_reviews


@pytest.fixture
def write(tmp_path):
    """Writes text, bytes or rows of cells to a file."""

    def write(content, name="评论 1.csv", encoding="utf-8"):
        if isinstance(content, list):
            buffer = io.StringIO()
            csv.writer(buffer).writerows(content)
            content = buffer.getvalue()
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
        return path

    return write


@pytest.fixture
def read():
    """Reads a whole file into plain lists, with None for a missing rating or date."""

    def read(path, **options):
        batches = list(read_reviews(path, ImportOptions(**options)))
        reviews = [batch.reviews for batch in batches]
        return SimpleNamespace(
            ids=[value for part in reviews for value in part.ids],
            texts=[value for part in reviews for value in part.texts],
            parts=[value for part in reviews for value in part.parts],
            ratings=[None if np.isnan(value) else value for part in reviews for value in part.ratings.tolist()],
            dates=[day and day.isoformat() for part in reviews for day in part.dates.tolist()],
            columns={name: [cell for part in reviews for cell in part.columns[name]] for name in reviews[0].columns},
            rows=[row for batch in batches for row in batch.rows.tolist()],
            skipped=[(row.row, row.kind) for batch in batches for row in batch.skipped],
            reasons=[str(row.reason) for batch in batches for row in batch.skipped],
            reading=batches[0].reading,
            notes=[(note.row, str(note.reason)) for batch in batches for note in batch.notes],
        )

    return read
