"""Training runs. Each keeps its model, terms and figures; only the current one keeps annotations."""

import json
import time
import zlib
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from typing import Any

import numpy as np

from lse_core.lexicon.aspects import Lexicon, lexicon_from_json
from lse_core.messages import UserError
from lse_core.models.annotations import Annotations
from lse_core.models.report import TrainingReport, report_from_json
from lse_core.models.settings import Settings
from lse_core.project.blocks import Blocks, block_rows
from lse_core.project.corrections import Corrections
from lse_core.project.curation import Curation
from lse_core.project.database import Database, damaged, insert
from lse_core.project.jobs import Job
from lse_core.project.predictions import annotation_fields, current_run

BLOCK_SENTENCES = 1 << 14


@dataclass(frozen=True)
class Run:
    id: int
    created: datetime  # with its time zone
    seconds: float
    settings: Settings
    lexicon: Lexicon
    report: TrainingReport
    review_count: int  # in the project when it was trained
    changed_reviews: int | None  # whose sentiment differs from the run before; None for the first
    corrections: list[float]  # their fingerprint when it was trained, which begins with their number


@dataclass(frozen=True)
class Staleness:
    """What has changed since the current run was trained."""

    terms: bool = False
    corrections: bool = False
    reviews: bool = False

    def __bool__(self) -> bool:
        return self.terms or self.corrections or self.reviews


class Runs:
    def __init__(self, database: Database, curation: Curation, corrections: Corrections) -> None:
        self._database = database
        self._curation = curation
        self._corrections = corrections

    def all(self) -> list[Run]:
        rows = self._database.rows("SELECT id, details FROM runs ORDER BY id")
        return [_run(run_id, self._database.parse(details)) for run_id, details in rows]

    def current(self) -> Run | None:
        current = current_run(self._database)
        return current and _run(current.id, self._details(current.id))

    def model(self, run_id: int) -> bytes:
        checksum, model = _stored(self._database, run_id, "checksum, model")
        if zlib.crc32(model) != checksum:
            raise damaged(self._database.path)
        return model

    def staleness(self) -> Staleness:
        with self._database.reading():
            if (current := current_run(self._database)) is None:
                return Staleness()
            details = self._details(current.id)
            return Staleness(
                terms=_taught(lexicon_from_json(details["lexicon"])) != _taught(self._curation.lexicon()),
                corrections=details["corrections"] != self._corrections.fingerprint(),
                reviews=details["review_count"] != Blocks.of(self._database, "import").review_count,
            )

    def _details(self, run_id: int) -> dict[str, Any]:
        return self._database.parse(_stored(self._database, run_id, "details")[0])


class PendingRun:
    """Takes the annotations of reviews 0 to `review_count`, in order, and then replaces the current ones."""

    def __init__(self, job: Job, curation: Curation, corrections: Corrections) -> None:
        self._job = job
        self._database = job.database
        self._started = time.monotonic()
        self._annotated = 0
        self._aspect_ids: tuple[int, ...] = ()
        self._sentiments = [np.empty(0, np.int8)]
        with self._database.reading():
            self.lexicon = curation.lexicon()
            self.review_count = Blocks.of(self._database, "import").review_count
            self._corrections = corrections.fingerprint()

    def add(self, annotations: Annotations) -> None:
        self._aspect_ids = annotations.aspect_ids
        self._sentiments.append(annotations.review_sentiment)
        for rows in block_rows(np.diff(annotations.offsets), BLOCK_SENTENCES):
            block = annotations.take(np.arange(rows.start, rows.stop))
            self._job.write_block(self._annotated, len(rows), annotation_fields(block))
            self._annotated += len(rows)

    def commit(self, settings: Settings, model: bytes, report: TrainingReport) -> Run:
        """Save a new run, and make it the current one."""
        details = {
            "created": datetime.now(UTC).isoformat(),
            "seconds": time.monotonic() - self._started,
            "settings": asdict(settings),
            "lexicon": asdict(self.lexicon),
            "report": asdict(report),
            "review_count": self.review_count,
            "changed_reviews": self._changed_reviews(),
            "corrections": self._corrections,
        }
        stored = json.dumps(
            details, default=lambda value: value.item() if isinstance(value, np.generic) else str(value)
        )
        with self._job.writing() as connection:
            run_id = insert(connection, "INSERT INTO runs VALUES (NULL, ?, ?, ?)", stored, zlib.crc32(model), model)
            self.commit_as(run_id)
        return _run(run_id, json.loads(stored))

    def commit_as(self, run_id: int) -> None:
        """Make an earlier run, whose model gave these annotations, the current one."""
        if self._annotated != self.review_count:
            raise ValueError(f"{self._annotated} of {self.review_count} reviews are annotated.")
        with self._job.writing() as connection:
            _stored(self._database, run_id, "id")
            connection.execute("UPDATE jobs SET state = 'discarded' WHERE kind = 'run' AND state = 'done'")
            self._job.finish({"run": run_id, "aspect_ids": self._aspect_ids})

    def _changed_reviews(self) -> int | None:
        with self._database.reading():
            blocks = Blocks.of(self._database, "run")
            if not blocks.stamp:
                return None
            before, now = blocks.array("summary:sentiment", "i1"), np.concatenate(self._sentiments)
        return int(np.count_nonzero(before[: len(now)] != now[: len(before)]))


def _stored(database: Database, run_id: int, columns: str) -> tuple[Any, ...]:
    rows = database.rows(f"SELECT {columns} FROM runs WHERE id = ?", run_id)
    if not rows:
        raise UserError("{file} has no run {run}.", file=database.path.name, run=run_id)
    return rows[0]


def _run(run_id: int, details: dict[str, Any]) -> Run:
    return Run(
        run_id,
        datetime.fromisoformat(details["created"]),
        details["seconds"],
        Settings(**details["settings"]),
        lexicon_from_json(details["lexicon"]),
        report_from_json(details["report"]),
        details["review_count"],
        details["changed_reviews"],
        details["corrections"],
    )


def _taught(lexicon: Lexicon) -> object:
    """What training sees of a lexicon: not the names, the colours or the order."""
    return {each.id: (set(each.terms), set(each.exclusions)) for each in lexicon.aspects}, lexicon.sentiment_words
