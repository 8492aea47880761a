"""Putting other values in the place of stored reviews. Their numbers, ids, notes and corrections stay."""

import sqlite3
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher
from itertools import compress
from operator import ne

import numpy as np

from lse_core.labels.annotations import Annotations, with_explanations
from lse_core.project.blocks import Block, Blocks
from lse_core.project.corrections import LABEL_TABLES, delete_rows
from lse_core.project.curation import Curation
from lse_core.project.database import Database
from lse_core.project.found_themes import FOUND_THEMES
from lse_core.project.jobs import LABEL_KINDS, Kind, PendingJob, interrupt_pending_jobs, pending_job
from lse_core.project.predictions import Predictions, annotation_fields
from lse_core.reviews.batch import ReviewBatch, rating_sides
from lse_core.support.messages import UserError

_REACH = 2000  # characters on either side of a span in which its words are sought
_REPAIRED = 3  # characters of a sentence: a label outlives a repaired apostrophe, but not an added "not "
# Labels reviews with the model of a run; `None` where that has been deleted.
Relabel = Callable[[int, ReviewBatch], Annotations | None]
Displaced = dict[str, list[tuple]]  # rows of the `LABEL_TABLES`


@dataclass
class Differences:
    """What an update changes."""

    fields: Counter[str] = field(default_factory=Counter)  # reviews, by "text", "rating", "date" or `:column`
    texts: dict[int, tuple[str, str]] = field(default_factory=dict)  # before and after, by the review's number

    def note(self, first: int, old: ReviewBatch, new: ReviewBatch) -> list[tuple[str, ...]]:
        """Returns the fields in which each review differs."""
        blank = [""] * len(old)
        differing = {
            "text": _unequal(old.texts, new.texts) | _unequal(old.parts, new.parts),
            "rating": np.nan_to_num(old.ratings) != np.nan_to_num(new.ratings),
            "date": old.dates.astype(np.int64) != new.dates.astype(np.int64),
        } | {f":{name}": _unequal(old.columns.get(name, blank), cells) for name, cells in new.columns.items()}
        self.fields += Counter({name: int(rows.sum()) for name, rows in differing.items()})
        for row in np.flatnonzero(_unequal(old.texts, new.texts)).tolist():
            self.texts[first + row] = old.texts[row], new.texts[row]
        patterns, which = np.unique(np.column_stack(list(differing.values())), axis=0, return_inverse=True)
        named = [tuple(compress(differing, pattern)) for pattern in patterns]
        return [named[each] for each in which.ravel().tolist()]


class PendingUpdate:
    """Writes blocks that take the place of stored ones, with labels to match, when the import's job finishes."""

    def __init__(self, job: PendingJob, relabel: Relabel, stack: ExitStack) -> None:
        self._job, self._database, self._relabel, self._stack = job, job.database, relabel, stack
        self._curation = Curation(self._database)
        self._reworded: list[tuple[np.ndarray, ReviewBatch]] = []
        self._rerated: dict[int, float] = {}
        self._label_jobs: list[tuple[PendingJob, dict]] = []
        self._label_stamps: object = None

    def put(self, block: Block, old: ReviewBatch, new: ReviewBatch, fields: Mapping[str, bytes]) -> None:
        self._job.write_block(block.first, block.size, fields)
        self._job.replaced.append(block.id)
        if len(rows := np.flatnonzero(_unequal(old.texts, new.texts) | _unequal(old.parts, new.parts))):
            self._reworded.append((block.first + rows, replace(new.take(rows), columns={})))
        for row in np.flatnonzero(rating_sides(old.ratings) != rating_sides(new.ratings)).tolist():
            self._rerated[block.first + row] = new.ratings[row]

    def prepare(self) -> None:
        """The long part, which is outside the last transaction."""
        self._job.flush()
        self._label_stamps = self._stamps()
        if self._reworded or self._rerated:
            for kind in LABEL_KINDS:
                self._write_labels(kind)

    def commit(self, texts: Mapping[int, tuple[str, str]]) -> Displaced:
        """Returns the labels whose words are no longer in their review."""
        if not self._job.replaced:
            return {}
        with self._job.writing() as connection:
            if self._stamps() != self._label_stamps:
                raise UserError("{file} was trained meanwhile. Import again.", file=self._database.path.name)
            for job, details in self._label_jobs:
                job.finish(details)
            interrupt_pending_jobs(connection)
            self._database.set_document(FOUND_THEMES, None)
            if self._reworded or self._rerated:
                connection.execute("DELETE FROM out_of_fold")
                self._database.set_document("updated_after", self._database.rows("SELECT max(id) FROM runs")[0][0])
            self._move_quotes(texts)
            return {table: _move_labels(connection, table, texts) for table in LABEL_TABLES}

    def _stamps(self) -> object:
        return [self._database.state().jobs_of(kind) for kind in LABEL_KINDS]

    def _write_labels(self, kind: Kind) -> None:
        stored, blocks = Predictions(self._database, self._curation, kind), Blocks.of(self._database, kind)
        if stored.run_id is None:
            return
        aspect_ids = stored.columns.stored_ids
        fresh = [self._relabel(stored.run_id, reviews) or _unread(aspect_ids, reviews) for _, reviews in self._reworded]
        labels = Annotations.concatenate([Annotations.blank(aspect_ids, 0), *fresh])
        reworded = np.concatenate([np.empty(0, np.int64), *(numbers for numbers, _ in self._reworded)])
        places = {number: place for place, number in enumerate(reworded.tolist())}
        touched = np.union1d(reworded, np.array(list(self._rerated), np.int64))
        job = self._stack.enter_context(pending_job(self._database, kind))
        for block, rows in blocks.holding(touched):
            numbers = (block.first + rows).tolist()
            own = stored.block(block)
            both = Annotations.concatenate([own.take(rows), labels.take([places[n] for n in numbers if n in places])])
            later = iter(range(len(rows), 2 * len(rows)))
            chosen = both.take([next(later) if number in places else at for at, number in enumerate(numbers)])
            explained = with_explanations(chosen, np.array([self._rerated.get(each, np.nan) for each in numbers]))
            rerated = np.isin(numbers, list(self._rerated.keys() & numbers))[chosen.sentence_reviews]
            chosen = replace(chosen, explanation=np.where(rerated, explained.explanation, chosen.explanation))
            order = np.arange(block.size)
            order[rows] = block.size + np.arange(len(rows))
            job.write_block(
                block.first, block.size, annotation_fields(Annotations.concatenate([own, chosen]).take(order))
            )
            job.replaced.append(block.id)
        job.flush()
        self._label_jobs.append((job, {"run": stored.run_id, "aspect_ids": aspect_ids}))

    def _move_quotes(self, texts: Mapping[int, tuple[str, str]]) -> None:
        quotes = []
        for review, *span in self._curation.report_plan().quotes:
            if moved := _moved(*texts[review], *span) if review in texts else span:
                quotes.append((review, moved[0], moved[1]))
        self._curation.edit_report_plan(lambda plan: replace(plan, quotes=tuple(quotes)))


def displaced_count(database: Database, texts: Mapping[int, tuple[str, str]]) -> int:
    """The labelled sentences that these changes of text would leave without their words."""
    query = "SELECT review, start, end FROM {} WHERE start IS NOT NULL"
    standing = query.format("corrections") + " AND NOT withdraws AND edit IN (SELECT id FROM edits WHERE NOT undone)"
    spans = database.rows(f"{standing} UNION {query.format('checks')}") if texts else []
    return sum(review in texts and not _moved(*texts[review], start, end) for review, start, end in spans)


def restore_labels(connection: sqlite3.Connection, displaced: Displaced) -> None:
    for table, rows in displaced.items():
        for row in rows:
            # Its own id keeps its place within its edit, unless a later row has taken that.
            taken = (
                table == "corrections" and connection.execute(f"SELECT 1 FROM {table} WHERE id = ?", row[:1]).fetchone()
            )
            values = (None, *row[1:]) if taken else row
            connection.execute(f"INSERT OR REPLACE INTO {table} VALUES ({', '.join('?' * len(row))})", values)
            if table == "corrections":
                connection.execute("UPDATE edits SET size = size + 1 WHERE id = ?", (row[1],))


def _move_labels(connection: sqlite3.Connection, table: str, texts: Mapping[int, tuple[str, str]]) -> list[tuple]:
    displaced: list[tuple] = []
    spans = (
        connection.execute(f"SELECT rowid, review, start, end FROM {table} WHERE start IS NOT NULL") if texts else ()
    )
    for row, review, start, end in [each for each in spans if each[1] in texts]:
        if span := _moved(*texts[review], start, end):
            connection.execute(f"UPDATE OR REPLACE {table} SET start = ?, end = ? WHERE rowid = ?", (*span, row))
        else:
            displaced += connection.execute(f"SELECT * FROM {table} WHERE rowid = ?", (row,)).fetchall()
            delete_rows(connection, table, "rowid = ?", row)
    return displaced


def _moved(old: str, new: str, start: int, end: int) -> tuple[int, int] | None:
    """Where a span's words are now: the same ones, or the same but for a few characters."""
    words = old[start:end]
    places = [at for at in (new.find(words, start), new.rfind(words, 0, end)) if at >= 0] or [new.find(words)]
    if (nearest := min(places, key=lambda at: abs(at - start))) >= 0:
        return nearest, nearest + len(words)
    first = max(start - _REACH, 0)
    matches = SequenceMatcher(None, words, new[first : end + _REACH], autojunk=False).get_matching_blocks()
    if not (kept := [match for match in matches if match.size > 1]):
        return None
    begin, finish = first + kept[0].b, first + kept[-1].b + kept[-1].size
    begin, finish = max(begin - kept[0].a, 0), min(finish + len(words) - kept[-1].a - kept[-1].size, len(new))
    changed = max(len(words), finish - begin) - sum(match.size for match in kept)
    return (begin, finish) if changed <= min(_REPAIRED, len(words) // 8) else None


def _unread(aspect_ids: tuple[int, ...], reviews: ReviewBatch) -> Annotations:
    """Left out of every figure until the next training."""
    return replace(Annotations.blank(aspect_ids, len(reviews)), unreadable=np.ones(len(reviews), bool))


def _unequal(one: list, other: list) -> np.ndarray:
    return np.fromiter(map(ne, one, other), bool, len(one))
