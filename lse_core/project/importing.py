"""Adding reviews to a project."""

from dataclasses import dataclass

import numpy as np

from lse_core.project.blocks import Blocks, block_rows, unpack
from lse_core.project.database import Database
from lse_core.project.identity import FINGERPRINT_BYTES, Fingerprints, Ids
from lse_core.project.jobs import PendingJob
from lse_core.project.reviews import Reviews, review_fields
from lse_core.reviews.batch import ReviewBatch
from lse_core.support.formulas import inert

BLOCK_CHARACTERS = 1 << 20


@dataclass(frozen=True)
class Outcome:
    """What became of a batch. Rows are positions within it."""

    added: int
    duplicates: list[int]
    renamed: list[tuple[int, str]]  # added under another id, because theirs belongs to another review


class PendingImport:
    def __init__(self, database: Database, job: PendingJob) -> None:
        self._job = job
        self._reviews = Reviews(database)
        self._files: dict[str, None] = {}  # those that added something, and their columns, as ordered sets
        self._columns: dict[str, None] = {}
        with database.snapshot():
            blocks = Blocks.of(database, "import")
            self._count = blocks.review_count
            self._known = set(blocks.array("fingerprints", f"V{FINGERPRINT_BYTES}").tolist())
            self._ids = Ids(each for block in blocks.blocks for each in unpack(blocks.field(block, "ids")))

    def start_file(self, name: str) -> None:
        """Call before the batches of each file."""
        self._file = name
        self._fingerprints = Fingerprints()

    def add(self, batch: ReviewBatch) -> Outcome:
        fingerprints = self._fingerprints.of(batch)
        exported = self._exported_rows(batch, fingerprints)
        kept, duplicates = [], []
        for row, fingerprint in enumerate(fingerprints):
            if fingerprint in self._known or row in exported:
                duplicates.append(row)
            else:
                self._known.add(fingerprint)
                kept.append(row)

        renamed = []
        for positions in block_rows(np.array([len(batch.texts[row]) for row in kept]), BLOCK_CHARACTERS):
            rows = kept[positions.start : positions.stop]
            reviews = batch.take(rows)
            for at, row in enumerate(rows):
                reviews.ids[at] = self._ids.claim(batch.ids[row], self._file, self._count + at)
                if batch.ids[row] not in ("", reviews.ids[at]):
                    renamed.append((row, reviews.ids[at]))
            fields = review_fields(reviews) | {"fingerprints": b"".join([fingerprints[row] for row in rows])}
            self._job.write_block(self._count, len(rows), fields)
            self._count += len(rows)
            self._columns |= dict.fromkeys(batch.columns)
            self._files[self._file] = None
        return Outcome(len(kept), duplicates, renamed)

    def _exported_rows(self, batch: ReviewBatch, fingerprints: list[bytes]) -> set[int]:
        """Stored reviews as an export wrote them: under an id that was made here, or after an apostrophe."""
        stored = self._ids.stored
        rows = [row for row, each in enumerate(batch.ids) if each in stored and fingerprints[row] not in self._known]
        texts = self._reviews.texts([stored[batch.ids[row]] for row in rows])
        return {row for row, text in zip(rows, texts, strict=True) if batch.texts[row] in (text, inert(text))}

    def commit(self) -> None:
        if self._files:
            self._job.finish({"files": list(self._files), "columns": list(self._columns)})
