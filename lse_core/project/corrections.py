"""The analyst's corrections and notes, saved at once. Corrections are a log that only grows."""

import json
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import UTC, datetime
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from lse_core.labels.annotations import Sentiment
from lse_core.labels.corrections import Correction
from lse_core.project.blocks import Blocks, Numbers, in_order
from lse_core.project.curation import Curation
from lse_core.project.database import Database, insert
from lse_core.support.arrays import slices

BULK_WEIGHT = 20  # a bulk correction teaches no more than this many single ones
BULK_REVIEWS = 200  # and brings no more than this many reviews into the training sample
_ROWS_AT_ONCE = 2000  # in one transaction, which an edit may have to wait for
_REVIEWS_AT_ONCE = 400
_FIELDS = "review, start, end, sentiment, aspect_ids, explanation, offered"


class LogEntry(NamedTuple):
    """A row of the log, as stored. Without a span it is about the whole review."""

    edit: int
    bulk: bool
    author: str  # empty for the project's owner
    created: str  # ISO 8601; empty where it is not known
    withdraws: bool
    review: int
    start: Any
    end: Any
    sentiment: int | None
    aspect_ids: str | None
    explanation: int | None
    offered: str | None


class Corrections:
    """Each change returns the id of its edit, for `undo` and `redo`."""

    def __init__(self, database: Database, curation: Curation) -> None:
        self._database = database
        self._curation = curation

    def add(
        self,
        corrections: Iterable[Correction] = (),
        review_labels: Mapping[int, Sentiment] | None = None,
        bulk: bool = False,
        author: str = "",
    ) -> int:
        """Reviews are named by their numbers. Unless a correction says otherwise, today's aspects were offered."""
        today = frozenset(self._curation.lexicon().aspect_ids)
        rows: list[tuple] = [stored_row(correction, today) for correction in corrections]
        rows += [
            (int(review), None, None, int(label), None, None, None) for review, label in (review_labels or {}).items()
        ]
        return self._log(rows, bulk, author, withdraws=False)

    def withdraw(self, review: int, span: tuple[int, int] | None = None, author: str = "") -> int:
        """Go back to the model's labels within this span, or for the whole review."""
        start, end = map(int, span) if span else (None, None)
        return self._log([(int(review), start, end, None, None, None, None)], False, author, withdraws=True)

    def undo(self, edit: int) -> None:
        with self._database.writing() as connection:
            connection.execute("UPDATE edits SET undone = 1 WHERE id = ?", (edit,))

    def redo(self, edit: int) -> None:
        with self._database.writing() as connection:
            connection.execute("UPDATE edits SET undone = 0 WHERE id = ?", (edit,))

    def count(self) -> int:
        return self.fingerprint()[0]

    def log(self, numbers: Numbers) -> list[LogEntry]:
        """All that was ever said of these reviews, even if undone since. Each review's entries are oldest first."""
        query = f"""SELECT edit, bulk, author, created, withdraws, {_FIELDS}
            FROM corrections JOIN edits ON edits.id = edit
            WHERE review IN (SELECT value FROM json_each(?)) ORDER BY edit, corrections.id"""
        if not self._database.rows("SELECT 1 FROM corrections LIMIT 1"):
            return []
        batches = slices(np.asarray(numbers, dtype=np.int64), _REVIEWS_AT_ONCE)
        return [LogEntry(*row) for some in batches for row in self._database.rows(query, json.dumps(some.tolist()))]

    def standing(self, numbers: Numbers) -> list[LogEntry]:
        """What is neither undone nor withdrawn."""
        edits = self._database.state().edits
        return _replayed(entry for entry in self.log(numbers) if entry.edit in edits)

    def revisions(self, numbers: Numbers) -> np.ndarray:
        """(reviews,) the latest edit in force of each, or 0."""
        edits = self._database.state().edits
        latest = {entry.review: entry.edit for entry in self.log(numbers) if entry.edit in edits}
        return np.array([latest.get(number, 0) for number in np.asarray(numbers).tolist()], np.int64)

    def among(self, numbers: Numbers) -> tuple[list[Correction], dict[int, Sentiment]]:
        """The corrections, oldest first, and review labels of these distinct reviews, by position in `numbers`."""
        with self._database.snapshot():
            if not (entries := self.standing(numbers)):
                return [], {}
            read = field_reader(self._curation)
        positions = {number: position for position, number in enumerate(np.asarray(numbers).tolist())}
        sizes = Counter(entry.edit for entry in entries)
        corrections, review_labels = [], {}
        for entry in sorted(entries, key=lambda entry: entry.edit):
            position = positions[entry.review]
            if entry.start is None:
                review_labels[position] = Sentiment(entry.sentiment or 0)
            else:
                weight = min(1.0, BULK_WEIGHT / sizes[entry.edit]) if entry.bulk else 1.0
                fields = read(entry.sentiment, entry.aspect_ids, entry.explanation, entry.offered)
                corrections.append(Correction(position, entry.start, entry.end, weight=weight, **fields))
        return corrections, review_labels

    def reviews_to_train_on(self) -> np.ndarray:
        """Every corrected review, but of a large bulk correction only some, evenly spread."""
        groups: dict[int, set[int]] = {}
        with self._database.snapshot():
            for entry in self.standing(self.reviews_touched_by(self.edits())):
                groups.setdefault(entry.bulk * entry.edit, set()).add(entry.review)
        chosen = groups.pop(0, set())
        for reviews in groups.values():
            chosen.update(sorted(reviews)[:: -(-len(reviews) // BULK_REVIEWS)])
        return np.array(sorted(chosen), dtype=np.int64)

    def fingerprint(self) -> list[int]:
        """Their number, and a checksum. It is as before once a change is undone or withdrawn."""

        def work_out() -> list[int]:
            withdrawn = [review for (review,) in self._database.rows("SELECT review FROM corrections WHERE withdraws")]
            said = [entry for entry in self.log(np.unique(withdrawn)) if entry.edit in edits]
            left = _replayed(said)
            sizes = Counter(edits)
            sizes.subtract(entry.edit for entry in said)
            sizes.update(entry.edit for entry in left)
            cut_short = sorted((entry.edit, entry.review, entry.start, entry.end) for entry in set(left) - set(said))
            return [sizes.total(), zlib.crc32(repr(sorted((+sizes).items()) + cut_short).encode())]

        edits = self._database.state().edits
        return self._database.cached("corrections", edits, work_out)

    def edits(self) -> frozenset[int]:
        """Those in force. The same edits mean the same corrections."""
        return frozenset(self._database.state().edits)

    def reviews_touched_by(self, edits: Iterable[int]) -> np.ndarray:
        query = "SELECT review FROM corrections WHERE edit IN (SELECT value FROM json_each(?)) LIMIT ? OFFSET ?"
        listed = json.dumps(list(edits))
        rows: list[tuple[int]] = []
        while some := self._database.rows(query, listed, 8 * _ROWS_AT_ONCE, len(rows)):
            rows += some
        return np.unique(np.array(rows, dtype=np.int64))

    def note(self, review: int) -> str:
        rows = self._database.rows("SELECT text FROM notes WHERE review = ?", int(review))
        return rows[0][0] if rows else ""

    def notes(self) -> dict[int, str]:
        return dict(self._database.rows("SELECT review, text FROM notes"))

    def set_note(self, review: int, text: str, instead_of: str | None = None) -> None:
        """An empty text removes the note. With `instead_of`, a note that reads otherwise by now is left as it is."""
        with self._database.writing() as connection:
            require_reviews(self._database, [review])
            if instead_of is not None and self.note(review).strip() != instead_of.strip():
                return
            connection.execute("DELETE FROM notes WHERE review = ?", (int(review),))
            if text.strip():
                connection.execute("INSERT INTO notes VALUES (?, ?)", (int(review), text))

    def _log(self, rows: list[tuple], bulk: bool, author: str, withdraws: bool) -> int:
        """A large edit takes many transactions, and counts as undone until the last."""
        require_reviews(self._database, [row[0] for row in rows])
        edit, batches = 0, list(slices(rows, _ROWS_AT_ONCE)) or [[]]
        for batch in batches:
            with self._database.writing() as connection:
                values = (bulk, author, now(), len(rows))
                edit = edit or insert(connection, "INSERT INTO edits VALUES (NULL, ?, 1, ?, ?, ?)", *values)
                connection.executemany(
                    f"INSERT INTO corrections (edit, withdraws, {_FIELDS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    [(edit, withdraws, *row) for row in batch],
                )
                if batch is batches[-1]:
                    self.redo(edit)
        return edit


def _replayed(entries: Iterable[LogEntry]) -> list[LogEntry]:
    """A withdrawal cuts its span out of what was said before it."""
    standing: dict[int, list[LogEntry]] = {}
    for entry in entries:
        earlier = standing.setdefault(entry.review, [])
        if not entry.withdraws:
            earlier.append(entry)
        elif entry.start is None:
            earlier.clear()
        else:
            earlier[:] = [piece for each in earlier for piece in _outside(each, entry.start, entry.end)]
    return [entry for own in standing.values() for entry in own]


def _outside(entry: LogEntry, start: int, end: int) -> list[LogEntry]:
    if entry.start is None:
        return [entry]
    pieces = entry._replace(end=min(entry.end, start)), entry._replace(start=max(entry.start, end))
    return [piece for piece in pieces if piece.start < piece.end]


def now() -> str:
    return datetime.now(UTC).isoformat()


def require_reviews(database: Database, numbers: Sequence[int]) -> None:
    in_order(numbers, Blocks.of(database, "import").review_count)


def stored_row(correction: Correction, today: frozenset[int]) -> tuple:
    """`_FIELDS`, in Python's own types: SQLite would store a numpy integer as a blob."""
    if not 0 <= correction.start < correction.end < 1 << 31:
        raise ValueError(f"{correction.start} to {correction.end} is not a span.")
    chosen, offered = correction.aspect_ids, today if correction.offered is None else correction.offered
    return (
        int(correction.review),
        int(correction.start),
        int(correction.end),
        None if correction.sentiment is None else int(correction.sentiment),
        None if chosen is None else _listed(chosen),
        None if correction.explanation is None else bool(correction.explanation),
        None if chosen is None else _listed(offered | chosen),
    )


def _listed(aspect_ids: frozenset[int]) -> str:
    return " ".join(map(str, sorted(aspect_ids)))


def field_reader(curation: Curation) -> Callable[..., dict[str, Any]]:
    """Reads stored labels as the fields of a `Correction`, in terms of today's aspects."""
    merged_into, current = curation.merged_into(), frozenset(curation.lexicon().aspect_ids)

    def todays(listed: str | None) -> frozenset[int] | None:
        return None if listed is None else current & {merged_into.get(each, each) for each in map(int, listed.split())}

    @cache
    def read(sentiment: int | None, aspect_ids: str | None, explanation: int | None, offered: str | None) -> dict:
        return {
            "sentiment": None if sentiment is None else Sentiment(sentiment),
            "aspect_ids": todays(aspect_ids),
            "explanation": None if explanation is None else bool(explanation),
            "offered": todays(offered),
        }

    return read
