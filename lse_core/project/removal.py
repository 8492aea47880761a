"""Removing reviews for good. One transaction takes them out; their words are then erased from the file."""

import json
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace

import numpy as np

from lse_core.project.blocks import Block, Blocks, present_reviews
from lse_core.project.corrections import LABEL_TABLES, delete_rows
from lse_core.project.curation import Curation
from lse_core.project.database import Database
from lse_core.project.found_themes import FOUND_THEMES
from lse_core.project.importing import Undoing, checksum_of
from lse_core.project.jobs import (
    BYTES_AT_ONCE,
    LABEL_KINDS,
    Kind,
    PendingJob,
    discard_leftovers,
    interrupt_pending_jobs,
    pending_job,
    shrink,
)
from lse_core.project.predictions import labelling_run
from lse_core.project.review_fields import blanked, reviews_in
from lse_core.project.runs import delete_models
from lse_core.project.sources import Sources
from lse_core.project.updating import Differences, PendingUpdate, Relabel, restore_labels
from lse_core.support.messages import UserError
from lse_core.support.progress import SILENT, Progress

_AMONG = "review IN (SELECT value FROM json_each(?))"


@contextmanager
def changing_reviews(database: Database, progress: Progress = SILENT) -> Iterator[PendingJob]:
    """One program at a time may, and only once the last removal is complete."""
    with pending_job(database, "import") as job:
        _erase(database, progress)
        yield job


def finish_removal(database: Database) -> None:
    """One that was killed or cancelled while it erased."""
    if _unerased(database):
        with suppress(UserError), changing_reviews(database):
            pass


def remove(database: Database, numbers: np.ndarray, progress: Progress = SILENT) -> None:
    with changing_reviews(database, progress):
        _take_out(database, numbers)
        _erase(database, progress)


def take_back(database: Database, undoing: Undoing, relabel: Relabel, progress: Progress = SILENT) -> None:
    """As before the import. If a run has learned from it since, the labels before that run come back too."""
    with changing_reviews(database, progress) as job, ExitStack() as stack:
        update, differences, blocks = PendingUpdate(job, relabel, stack), Differences(), Blocks.of(database, "import")
        for block in (each for each in blocks.blocks if each.first in undoing.blocks):
            stored, (written, earlier) = blocks.whole(block), undoing.blocks[block.first]
            if checksum_of(stored) != written:
                raise UserError("The reviews have been changed since that import, so it can no longer be undone.")
            fields = {name: data for name, data in (stored | earlier).items() if data is not None}
            old, new = reviews_in(stored), reviews_in(fields)
            differences.note(block.first, old, new)
            update.put(block, old, new, fields)
        update.prepare()
        numbers = np.concatenate([np.empty(0, np.int64), *(np.arange(each.first, each.end) for each in undoing.added)])
        with job.writing() as connection:
            if undoing.blocks:
                update.commit(differences.texts)
                restore_labels(connection, undoing.displaced)
                if database.document("updated_after", 0) == undoing.updated_after[1]:  # no run has learned from it
                    database.set_document("updated_after", undoing.updated_after[0] or None)
                sources, earlier_sources = Sources(database), {each.first: each for each in undoing.sources}
                sources.set_all(
                    replace(earlier_sources.get(each.first, each), name=each.name) for each in sources.all()
                )
            _take_out(database, numbers, preferring_earlier_labels=True)
            if undoing.blocks:
                job.finish({})
    with changing_reviews(database, progress):
        pass


def _take_out(database: Database, numbers: np.ndarray, preferring_earlier_labels: bool = False) -> None:
    if not len(numbers := numbers[present_reviews(database)[numbers]]):
        return
    with pending_job(database, "removal") as job, job.writing() as connection:
        job.write_block(0, 0, {"numbers": numbers.astype("<i8").tobytes()})
        job.finish({})
        interrupt_pending_jobs(connection)
        database.set_document(FOUND_THEMES, None)
        present = present_reviews(database)
        for table in (*LABEL_TABLES, "notes"):
            labelled = np.array([review for (review,) in database.rows(f"SELECT DISTINCT review FROM {table}")], int)
            delete_rows(connection, table, _AMONG, json.dumps(labelled[~present[labelled]].tolist()))
        Curation(database).edit_report_plan(
            lambda plan: replace(plan, quotes=tuple(span for span in plan.quotes if present[span[0]]))
        )
        sources = Sources(database)
        sources.set_all(each for each in sources.all() if present[each.first : each.end].any())

        # A model holds weights for the words of the reviews that it learned from.
        runs = database.rows("SELECT id, details FROM runs")
        taught = [run for run, details in runs if database.parse(details)["end"] > numbers.min()]
        delete_models(connection, taught)
        connection.execute(
            "DELETE FROM out_of_fold WHERE run IN (SELECT value FROM json_each(?))", (json.dumps(taught),)
        )
        current, previous = (labelling_run(database, kind) for kind in LABEL_KINDS)
        if current and not present[: Blocks.of(database, "run").review_count].any():
            connection.execute("UPDATE jobs SET state = 'discarded' WHERE kind IN (?, ?)", LABEL_KINDS)
        elif preferring_earlier_labels and current and previous and current.id in taught and previous.id not in taught:
            connection.execute("UPDATE jobs SET state = 'discarded' WHERE kind = 'run'")
            connection.execute("UPDATE jobs SET kind = 'run' WHERE kind = 'previous'")


def _unerased(database: Database) -> Blocks | None:
    jobs = [job for job in database.state().jobs_of("removal") if job.id > database.document("erased", 0)]
    return Blocks.of_jobs(database, tuple(jobs)) if jobs else None


def _erase(database: Database, progress: Progress) -> None:
    """In place and a few blocks at a time, which changes nothing that a reader can see."""
    if not (removals := _unerased(database)):
        return
    numbers, present = np.unique(removals.array("numbers", "<i8")), present_reviews(database)
    progress.stage("Erasing the removed reviews", len(numbers))
    kinds: tuple[Kind, ...] = ("import", *LABEL_KINDS)
    for kind in kinds:
        blocks, waiting, size = Blocks.of(database, kind), [], 0
        for block, rows in blocks.holding(numbers):
            gone = ~present[block.first : block.first + block.size]
            if kind == "import" or gone.all():  # the labels of the others hold no words, and go with the next trainings
                stored = blocks.whole(block)
                fields = {} if gone.all() else blanked(stored, gone)
                waiting.append((block, stored.keys() - fields.keys(), dict(fields.items() - stored.items())))
                size += sum(map(len, stored.values()))
            if size > 4 * BYTES_AT_ONCE:
                _rewrite(database, waiting)
                waiting, size = [], 0
            progress.advance(len(rows) * (kind == "import"))
        _rewrite(database, waiting)
    discard_leftovers(database)
    shrink(database, progress)
    database.set_document("erased", removals.stamp[-1].id)


def _rewrite(database: Database, blocks: list[tuple[Block, set[str], dict[str, bytes]]]) -> None:
    with database.writing() as connection:
        for block, dropped, fields in blocks:
            if database.rows("SELECT 1 FROM blocks WHERE id = ? AND job = ?", block.id, block.job):
                query = "DELETE FROM fields WHERE block = ? AND name = ?"
                connection.executemany(query, [(block.id, name) for name in (*dropped, *fields)])
                rows = [(block.id, name, zlib.crc32(data), data) for name, data in fields.items()]
                connection.executemany("INSERT INTO fields VALUES (?, ?, ?, ?)", rows)
