"""Training runs. Each keeps its terms and figures, the latest their models, and two of them their labels."""

import json
import sqlite3
import time
import zlib
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from datetime import datetime
from importlib.metadata import version
from typing import Any

import numpy as np

from lse_core.labels.annotations import Annotations
from lse_core.lexicon.aspects import Lexicon, lexicon_from_json
from lse_core.models.report import TrainingReport, report_from_json
from lse_core.models.settings import Settings
from lse_core.project.blocks import Blocks, block_rows, present_reviews
from lse_core.project.corrections import Corrections, now
from lse_core.project.curation import Curation
from lse_core.project.database import Database, insert
from lse_core.project.jobs import BYTES_AT_ONCE, LABEL_KINDS, PendingJob, pending_job
from lse_core.project.predictions import annotation_fields, labelling_run
from lse_core.support.messages import UserError

BLOCK_SENTENCES = 1 << 14
MODELS_KEPT = 5  # the latest, besides those of the current and the previous labels
_STAMPED = ("review_sentiment", "start", "end", "sentiment", "aspects", "explanation")


@dataclass(frozen=True)
class Run:
    id: int
    created: datetime  # with its time zone
    seconds: float
    settings: Settings
    lexicon: Lexicon
    report: TrainingReport
    end: int  # the number that the next review was to get when it was trained
    review_count: int
    changed_reviews: int | None  # whose sentiment differs from the run before; None for the first
    corrections: list[int]  # their fingerprint when it was trained, which begins with their number
    version: str  # of the program that trained it
    stamp: list[int] | None  # checksums of the labels that it gave; None where they are not known
    has_model: bool


@dataclass(frozen=True)
class Staleness:
    """What has changed since the current run was trained."""

    terms: bool = False
    corrections: bool = False
    reviews: bool = False
    model: bool = False  # it has been deleted, or reviews that it learned from have been updated

    def __bool__(self) -> bool:
        return self.terms or self.corrections or self.reviews or self.model


class Runs:
    def __init__(self, database: Database, curation: Curation, corrections: Corrections) -> None:
        self._database = database
        self._curation = curation
        self._corrections = corrections

    def all(self) -> list[Run]:
        rows = self._database.rows("SELECT id, details, model FROM runs ORDER BY id")
        return [_run(run_id, self._database.parse(details), bool(model)) for run_id, details, model in rows]

    def get(self, run_id: int) -> Run:
        return _run(run_id, self._database.parse(self._stored(run_id, "details")), bool(self._stored(run_id, "model")))

    def current(self) -> Run | None:
        current = labelling_run(self._database)
        return current and self.get(current.id)

    def previous_id(self) -> int | None:
        """The run whose labels the current ones replaced."""
        previous = labelling_run(self._database, "previous")
        return previous and previous.id

    def return_to(self, run_id: int) -> bool:
        """Make the run current, if its labels are still stored."""
        with self._database.writing() as connection:
            if (current := labelling_run(self._database)) and current.id == run_id:
                return True
            if self.previous_id() != run_id:
                return False
            connection.execute(
                """UPDATE jobs SET kind = CASE kind WHEN 'run' THEN 'previous' ELSE 'run' END
                WHERE kind IN ('run', 'previous') AND state = 'done'"""
            )
        return True

    def use_terms_and_settings(self, run_id: int) -> None:
        run = self.get(run_id)
        with self._database.writing():
            self._curation.set_lexicon(run.lexicon)
            self._curation.set_settings(run.settings)

    def model(self, run_id: int) -> bytes:
        if (wanted := self._stored(run_id, "model")) is None:
            raise UserError(
                "The model of run {run} has been deleted: it was old, or it had learned from reviews that are now "
                "removed. Train again.",
                run=run_id,
            )
        parts = Blocks.of_jobs(self._database, tuple(j for j in self._database.latest_state().jobs if j.id == wanted))
        if not parts.blocks:
            raise UserError("A sample holds no model.")
        return b"".join(parts.field(block, "bytes") for block in parts.blocks)

    def staleness(self) -> Staleness:
        with self._database.snapshot():
            if (run := self.current()) is None:
                return Staleness()
            return Staleness(
                terms=_taught(run.lexicon) != _taught(self._curation.lexicon()),
                corrections=run.corrections != self._corrections.fingerprint(),
                reviews=bool(present_reviews(self._database)[Blocks.of(self._database, "run").review_count :].any()),
                model=not run.has_model or run.id <= self._database.document("updated_after", 0),
            )

    def _stored(self, run_id: int, column: str) -> Any:
        rows = self._database.rows(f"SELECT {column} FROM runs WHERE id = ?", run_id)
        if not rows:
            raise UserError("{file} has no run {run}.", file=self._database.path.name, run=run_id)
        return rows[0][0]


class PendingRun:
    """Takes the annotations of the numbers `first` to `end`, in order and gaps too, and makes them current."""

    def __init__(self, job: PendingJob, curation: Curation, corrections: Corrections, extending: bool) -> None:
        self._job = job
        self._database = job.database
        self._started = time.monotonic()
        self._aspect_ids: tuple[int, ...] = ()
        self._sentiments = [np.empty(0, np.int8)]
        self.stamp = [0] * len(_STAMPED)  # of the annotations so far
        with self._database.snapshot():
            self.lexicon = curation.lexicon()
            self.present = present_reviews(self._database)
            self.end, self.review_count = len(self.present), int(self.present.sum())
            self._corrections = corrections.fingerprint()
            self._current = Blocks.of(self._database, "run")
        self.first = self._annotated = self._current.review_count if extending else 0

    def add(self, annotations: Annotations) -> None:
        self._aspect_ids = annotations.aspect_ids
        self._sentiments.append(annotations.review_sentiment)
        for rows in block_rows(np.diff(annotations.offsets), BLOCK_SENTENCES):
            fields = annotation_fields(annotations.take(np.arange(rows.start, rows.stop)))
            self.stamp = [zlib.crc32(fields[name], so_far) for name, so_far in zip(_STAMPED, self.stamp, strict=True)]
            needed = self.present[self._annotated : self._annotated + len(rows)].any()
            self._job.write_block(self._annotated, len(rows), fields if needed else {})
            self._annotated += len(rows)

    def commit(self, settings: Settings, model: bytes, report: TrainingReport) -> Run:
        """Save a new run, and make it the current one."""
        details = {
            "created": now(),
            "seconds": time.monotonic() - self._started,
            "settings": asdict(settings),
            "lexicon": asdict(self.lexicon),
            "report": asdict(report),
            "end": self.end,
            "review_count": self.review_count,
            "changed_reviews": self._changed_reviews(),
            "corrections": self._corrections,
            "version": version("lse-studio"),
            "stamp": self.stamp,
        }
        stored = json.dumps(
            details, default=lambda value: value.item() if isinstance(value, np.generic) else str(value)
        )
        self._job.flush()
        with pending_job(self._database, "model") as parts:
            for first in range(0, len(model), BYTES_AT_ONCE):
                parts.write_block(first, 0, {"bytes": model[first : first + BYTES_AT_ONCE]})
            with self._job.writing() as connection:
                parts.finish({})
                run_id = insert(connection, "INSERT INTO runs VALUES (NULL, ?, ?)", stored, parts.id)
                self.commit_as(run_id)
                in_use = [each.id for kind in LABEL_KINDS if (each := labelling_run(self._database, kind))]
                kept = self._database.rows("SELECT id FROM runs WHERE model ORDER BY id")
                delete_models(connection, [old for (old,) in kept[:-MODELS_KEPT] if old not in in_use])
        return _run(run_id, json.loads(stored), True)

    def commit_as(self, run_id: int) -> None:
        """Make a saved run, whose model gave these annotations, the current one."""
        if self._annotated != self.end:
            raise ValueError(f"{self._annotated} of {self.end} reviews are annotated.")
        with self._job.writing() as connection:
            if not self.first:
                connection.execute("UPDATE jobs SET state = 'discarded' WHERE kind = 'previous'")
                connection.execute("UPDATE jobs SET kind = 'previous' WHERE kind = 'run' AND state = 'done'")
            else:
                current = labelling_run(self._database)
                if not current or current.id != run_id or Blocks.of(self._database, "run").stamp != self._current.stamp:
                    return  # another program has labelled these reviews meanwhile
            self._job.finish({"run": run_id, "aspect_ids": self._aspect_ids})

    def _changed_reviews(self) -> int | None:
        blocks = Blocks.of(self._database, "run")
        if not blocks.stamp:
            return None
        before, after = blocks.array("summary:sentiment", "i1", 0), np.concatenate(self._sentiments)
        return int(np.count_nonzero((before[: len(after)] != after[: len(before)]) & self.present[: len(before)]))


def delete_models(connection: sqlite3.Connection, run_ids: Iterable[int]) -> None:
    for run_id in run_ids:
        connection.execute(
            "UPDATE jobs SET state = 'discarded' WHERE id = (SELECT model FROM runs WHERE id = ?)", (run_id,)
        )
        connection.execute("UPDATE runs SET model = NULL WHERE id = ?", (run_id,))


def _run(run_id: int, details: dict[str, Any], has_model: bool) -> Run:
    return Run(
        run_id,
        datetime.fromisoformat(details["created"]),
        details["seconds"],
        Settings(**details["settings"]),
        lexicon_from_json(details["lexicon"]),
        report_from_json(details["report"]),
        **{
            name: details[name]
            for name in ("end", "review_count", "changed_reviews", "corrections", "version", "stamp")
        },
        has_model=has_model,
    )


def _taught(lexicon: Lexicon) -> object:
    """What training sees of a lexicon: not the names, the colours or the order."""
    return {each.id: (set(each.terms), set(each.exclusions)) for each in lexicon.aspects}, lexicon.sentiment_words
