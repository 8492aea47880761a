"""Adding files of reviews to a project. A review that is there already is updated, and not added again."""

import secrets
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from lse_core.project.blocks import Blocks, block_rows
from lse_core.project.corrections import now
from lse_core.project.database import Database
from lse_core.project.identity import Ids, Repeats, Sketch, as_given, made_id
from lse_core.project.jobs import PendingJob
from lse_core.project.recognising import recognise, renamed_columns
from lse_core.project.review_fields import review_fields, reviews_in
from lse_core.project.reviews import Reviews
from lse_core.project.sources import Source, Sources, unused_name
from lse_core.project.updating import Differences, Displaced, PendingUpdate, Relabel, displaced_count
from lse_core.reviews.accounting import Reading
from lse_core.reviews.batch import ReviewBatch
from lse_core.support.arrays import slices
from lse_core.support.formulas import inert
from lse_core.support.progress import SILENT, Progress

BLOCK_CHARACTERS = 1 << 20
_BATCH_REVIEWS = 8192
EXPORTED_COLUMN = "sentiment_score"  # marks a file as one of our own exports
_NO_CHOICES = Reading()


@dataclass
class Outcome:
    """What became of a file. Rows are positions among its reviews."""

    added: int = 0
    duplicates: list[int] = field(default_factory=list)
    renamed: list[tuple[int, str]] = field(default_factory=list)  # their ids belong to other reviews
    updated: dict[int, tuple[str, ...]] = field(default_factory=dict)  # with the fields that differ
    differences: Differences = field(default_factory=Differences)
    displaced: int = 0  # labelled sentences whose words are no longer in their review
    source: Source | None = None  # of those that were added


@dataclass
class Undoing:
    """What takes an import back. It is kept in memory only, so the file holds no text that was replaced."""

    added: list[Source] = field(default_factory=list)
    sources: list[Source] = field(default_factory=list)  # whose reviews were updated, as they were
    blocks: dict[int, tuple[int, dict[str, bytes | None]]] = field(default_factory=dict)  # by first: see `_remember`
    displaced: Displaced = field(default_factory=dict)
    updated_after: tuple[int, int] = (0, 0)  # the last run that an update had made stale, before it and after


class _Edit(NamedTuple):
    """What one file says of the reviews of one source."""

    numbers: np.ndarray  # ascending
    given: ReviewBatch
    taken: set[str]  # of "rating" and "date"
    outcome: Outcome
    places: np.ndarray  # in the file


class PendingImport:
    """Without a job it writes nothing, and only tells what would happen."""

    def __init__(self, database: Database, job: PendingJob | None, relabel: Relabel, stack: ExitStack) -> None:
        self._database, self._job = database, job
        self._reviews, self._sources = Reviews(database), Sources(database)
        self._update = PendingUpdate(job, relabel, stack) if job else None
        self._blocks, self._stored = Blocks.of(database, "import"), self._sources.all()
        self._end = self._blocks.review_count
        self._ids = Ids(self._reviews.ids(self._reviews.numbers()))
        self._sketches: dict[int, Sketch] = {}  # by source
        self._widened: dict[int, Source] = {}
        self._earlier_files: list[Sketch] = []
        self._edits: list[_Edit] = []
        self._texts: dict[int, tuple[str, str]] = {}
        self.undoing = Undoing()

    def add_file(
        self,
        file: str,
        batches: Iterable[ReviewBatch],
        reading: Reading = _NO_CHOICES,
        name: str = "",
        as_new: bool = False,
    ) -> Outcome:
        """`name` is the source's. With `as_new`, no row is taken for a review of another file."""
        outcome, first, columns = Outcome(), self._end, []
        pieces: Iterable[tuple[ReviewBatch, Sketch]] = _without_repeats(batches, outcome)
        renames: dict[str, str] = {}
        if (self._stored or self._earlier_files) and not as_new and (pieces := list(pieces)):
            whole, outline = ReviewBatch.joined([each for each, _ in pieces]), Sketch.joined([s for _, s in pieces])
            rows, renames = self._recognise(whole, outline, reading, outcome)
            whole = _with_names(whole, renames)
            pieces = ((whole.take(some), outline.take(some)) for some in slices(rows, _BATCH_REVIEWS))
        sketches = []
        for reviews, sketch in pieces:
            self._write(reviews, sketch.places, file, outcome)
            sketches.append(sketch)
            columns = list(reviews.columns)
        if outcome.added:
            self._earlier_files.append(Sketch.joined(sketches))
            others = [*self._stored, *self.undoing.added]
            outcome.source = Source(
                max((each.number for each in others), default=0) + 1,
                unused_name(name.strip() or file, [each.name for each in others]),
                *([file], now(), first, self._end, columns, _questions(reading)),
                *(renames.get(each, each) for each in (reading.rating, reading.date, reading.nps)),
            )
            self.undoing.added.append(outcome.source)
        return outcome

    def finish(self, progress: Progress = SILENT) -> None:
        """Completes the outcomes. Call it after the last file, and before `commit`."""
        numbers = np.unique(np.concatenate([np.empty(0, np.int64), *(each.numbers for each in self._edits)]))
        if len(numbers):
            progress.stage("Comparing with the project", len(numbers))
        for block, rows in self._blocks.holding(numbers):
            stored = self._blocks.whole(block)
            old = new = reviews_in(stored)
            for targets, reviews, taken, outcome, places in self._edits:
                own = np.arange(*np.searchsorted(targets, [block.first, block.first + block.size]))
                if len(own):
                    earlier, new = new, _merged(new, targets[own] - block.first, reviews.take(own), taken)
                    differs = outcome.differences.note(block.first, earlier, new)
                    for place, row in zip(places[own].tolist(), (targets[own] - block.first).tolist(), strict=True):
                        if differs[row]:
                            outcome.updated[place] = differs[row]
                        else:
                            outcome.duplicates.append(place)
            if self._update and any(Differences().note(block.first, old, new)):
                fields = review_fields(new)
                self._update.put(block, old, new, fields)
                self.undoing.blocks[block.first] = _remember(stored, fields)
            progress.advance(len(rows))
        for outcome in {id(each.outcome): each.outcome for each in self._edits}.values():
            outcome.displaced = displaced_count(self._database, outcome.differences.texts)
            self._texts |= outcome.differences.texts
        if self._update:
            self._update.prepare()

    def commit(self) -> None:
        assert self._job is not None
        assert self._update is not None
        if not (self.undoing.added or self.undoing.blocks):
            return
        with self._job.writing():
            stale = self._database.document("updated_after", 0)
            self.undoing.displaced = self._update.commit(self._texts)
            self.undoing.updated_after = stale, self._database.document("updated_after", 0)
            widened = self._widened if self.undoing.blocks else {}
            stored = self._sources.all()
            self.undoing.sources = [each for each in stored if each.number in widened]
            sources = [replace(widened.get(each.number, each), name=each.name) for each in stored]
            self._sources.set_all([*sources, *self.undoing.added])
            if not self._reviews.origin():
                self._database.set_document("origin", f"p{secrets.token_hex(4)}")
            self._job.finish({})

    def _write(self, reviews: ReviewBatch, places: np.ndarray, file: str, outcome: Outcome) -> None:
        ids = [self._ids.claim(given, file, number) for number, given in enumerate(reviews.ids, self._end)]
        if ids != reviews.ids:
            named = zip(places.tolist(), reviews.ids, ids, strict=True)
            outcome.renamed += [(place, new) for place, given, new in named if given not in ("", new)]
        if self._job:
            reviews = replace(reviews, ids=ids)
            for rows in block_rows(np.fromiter(map(len, reviews.texts), int, len(reviews)), BLOCK_CHARACTERS):
                self._job.write_block(self._end + rows.start, len(rows), review_fields(reviews.take(rows)))
        self._end += len(reviews)
        outcome.added += len(reviews)

    def _recognise(
        self, reviews: ReviewBatch, sketch: Sketch, reading: Reading, outcome: Outcome
    ) -> tuple[np.ndarray, dict[str, str]]:
        """Returns the rows that are new, and the stored names of the columns that the file has renamed."""
        exported = EXPORTED_COLUMN in reviews.columns
        free = np.flatnonzero(~self._as_exported(reviews)) if exported else np.arange(len(reviews))
        indexed = replace(sketch, places=np.arange(len(reviews)), read=reviews.take)
        renames: dict[str, str] = {}
        edited = np.zeros(len(reviews), bool)
        for source in self._stored:
            new, old = indexed.take(free), self._sketch_of(source)
            pairs = recognise(new, old)
            pairs = pairs.where(np.argsort(pairs.old))
            rows, free = free[pairs.new], np.delete(free, pairs.new)
            if len(rows) and not exported:  # an export holds nothing that the project lacks
                own_names = renamed_columns(new, old, pairs)
                renames = own_names | renames
                given = _with_names(reviews.take(rows), own_names)
                taken = _fields_taken(given, reading, source)
                self._edits.append(_Edit(old.places[pairs.old], given, taken, outcome, sketch.places[rows]))
                self._widen(source, given, reading, own_names, taken)
                edited[rows] = True
        for earlier in self._earlier_files:
            free = np.delete(free, recognise(indexed.take(free), earlier).new)
        edited[free] = True
        outcome.duplicates += sketch.places[~edited].tolist()
        distinct = len({renames.get(name, name) for name in reviews.columns}) == len(reviews.columns)
        return free, renames if distinct else {}

    def _as_exported(self, reviews: ReviewBatch) -> np.ndarray:
        """Stored reviews as an export wrote them: under an id that was made here, or after an apostrophe."""
        numbers = self._reviews.numbers_by_id()
        rows = [row for row, each in enumerate(reviews.ids) if each in numbers]
        texts = self._reviews.texts([numbers[reviews.ids[row]] for row in rows])
        same = np.zeros(len(reviews), bool)
        same[rows] = [reviews.texts[row] in (text, inert(text)) for row, text in zip(rows, texts, strict=True)]
        return same

    def _sketch_of(self, source: Source) -> Sketch:
        def sketch(numbers: np.ndarray) -> Sketch:
            stored = self._reviews.read(numbers, source.columns)
            ids = as_given(stored.ids, source.files)
            own = [each != made_id(number) for each, number in zip(ids, numbers.tolist(), strict=True)]
            return replace(Sketch.of(replace(stored, ids=ids), numbers), own_id=np.array(own, bool))

        if source.number not in self._sketches:
            whole = Sketch.joined([sketch(some) for some in slices(self._reviews.of_source(source), _BATCH_REVIEWS)])
            self._sketches[source.number] = replace(whole, date_column=source.date, read=self._reviews.read)
        return self._sketches[source.number]

    def _widen(
        self, source: Source, given: ReviewBatch, reading: Reading, names: Mapping[str, str], taken: set[str]
    ) -> None:
        source = self._widened.get(source.number, source)
        self._widened[source.number] = replace(
            source,
            columns=list(dict.fromkeys([*source.columns, *given.columns])),
            questions=_questions(reading) or source.questions,
            rating=reading.rating if "rating" in taken else source.rating,
            date=names.get(reading.date, reading.date) if "date" in taken else source.date,
            nps=names.get(reading.nps, reading.nps) or source.nps,
        )


def _without_repeats(batches: Iterable[ReviewBatch], outcome: Outcome) -> Iterator[tuple[ReviewBatch, Sketch]]:
    repeats, count = Repeats(), 0
    for reviews in filter(len, batches):
        sketch = Sketch.of(reviews, np.arange(count, count + len(reviews)))
        count += len(reviews)
        if (repeated := repeats.among(sketch)).any():
            outcome.duplicates += sketch.places[repeated].tolist()
            reviews, sketch = reviews.take(np.flatnonzero(~repeated)), sketch.take(~repeated)
        yield reviews, sketch


def _questions(reading: Reading) -> list[str]:
    return list(reading.text) if len(reading.text) > 1 else []


def _with_names(reviews: ReviewBatch, names: Mapping[str, str]) -> ReviewBatch:
    return replace(reviews, columns={names.get(name, name): cells for name, cells in reviews.columns.items()})


def _fields_taken(given: ReviewBatch, reading: Reading, source: Source) -> set[str]:
    """A file without ratings or dates leaves the stored ones, unless their column is now read as something else."""
    has = {"rating": reading.rating or not np.isnan(given.ratings).all(), "date": not np.isnat(given.dates).all()}
    return {name for name in has if has[name] or getattr(source, name) in given.columns}


def _merged(stored: ReviewBatch, rows: np.ndarray, given: ReviewBatch, taken: set[str]) -> ReviewBatch:
    """An empty text erases nothing: that is what removal is for."""

    def put(old: list, new: list, wanted: Iterable[object]) -> list:
        merged = list(old)
        for row, value, is_wanted in zip(rows.tolist(), new, wanted, strict=True):
            if is_wanted:
                merged[row] = value
        return merged

    ratings, dates, blank = stored.ratings.copy(), stored.dates.copy(), [""] * len(stored)
    if "rating" in taken:
        ratings[rows] = given.ratings
    if "date" in taken:
        dates[rows] = given.dates
    columns = {name: put(stored.columns.get(name, blank), new, rows + 1) for name, new in given.columns.items()}
    texts, parts = put(stored.texts, given.texts, given.texts), put(stored.parts, given.parts, given.texts)
    return ReviewBatch(stored.ids, texts, ratings, dates, parts, stored.columns | columns)


def checksum_of(fields: Mapping[str, bytes]) -> int:
    return sum(zlib.crc32(name.encode() + data) for name, data in fields.items() if data)


def _remember(old: Mapping[str, bytes], new: Mapping[str, bytes]) -> tuple[int, dict[str, bytes | None]]:
    """The checksum of the block as it was written, and the old fields that differ; `None` for one that it lacked."""
    return checksum_of(new), {name: old.get(name) for name in (*old, *new) if old.get(name) != new.get(name)}
