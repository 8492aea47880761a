"""The analyst's corrections and notes, saved at once. Corrections are a log, and go only with their words."""

import json
import sqlite3
import zlib
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache
from typing import Any

import numpy as np

from lse_core.labels.annotations import Sentiment
from lse_core.labels.corrections import Correction
from lse_core.labels.people import OWNER, Judgement, disputes, in_effect
from lse_core.project.blocks import Numbers, in_order, present_reviews
from lse_core.project.curation import Curation
from lse_core.project.database import Database, insert
from lse_core.project.log import LogEntry, replayed
from lse_core.support.arrays import slices
from lse_core.support.messages import UserError

BULK_WEIGHT = 20  # a bulk correction teaches no more than this many single ones
BULK_REVIEWS = 200  # and brings no more than this many reviews into the training sample
LABEL_TABLES = ("corrections", "checks")
_ROWS_AT_ONCE = 2000  # in one transaction, which an edit may have to wait for
_REVIEWS_AT_ONCE = 400
_EDIT = "bulk, colleague, author, created, size"
_FIELDS = "review, start, end, sentiment, aspect_ids, explanation, offered"


class Corrections:
    """Each change returns the id of its edit, for `undo` and `redo`."""

    def __init__(self, database: Database, curation: Curation) -> None:
        self._database = database
        self._curation = curation
        self.author = ""  # of what is added through this opening; without a name, the project's owner

    def add(
        self,
        corrections: Iterable[Correction] = (),
        review_labels: Mapping[int, Sentiment] | None = None,
        bulk: bool = False,
        colleague: str = "",
    ) -> int:
        """Reviews are named by their numbers. Unless a correction says otherwise, today's aspects were offered."""
        today = frozenset(self._curation.lexicon().aspect_ids)
        rows: list[tuple] = [stored_row(correction, today) for correction in corrections]
        rows += [
            (int(review), None, None, int(label), None, None, None) for review, label in (review_labels or {}).items()
        ]
        return self._log([(False, *row) for row in rows], bulk, colleague)

    def cut(self, review: int, spans: Iterable[tuple[int, int]]) -> int:
        """Make each span a sentence, and say nothing of its labels."""
        return self.add(Correction(review, *span) for span in spans)

    def withdraw(self, review: int, span: tuple[int, int] | None = None) -> int:
        """Go back to the model's labels within this span, or for the whole review."""
        start, end = map(int, span) if span else (None, None)
        return self._log([(True, int(review), start, end, None, None, None, None)])

    def restate(self, correction: Correction) -> int:
        """In place of all that was said within its span."""
        row = stored_row(correction, frozenset(self._curation.lexicon().aspect_ids))
        return self._log([(True, *row[:3], None, None, None, None), (False, *row)])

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
        query = f"""SELECT edit, bulk, colleague, author, created, withdraws, {_FIELDS}
            FROM corrections JOIN edits ON edits.id = edit
            WHERE review IN (SELECT value FROM json_each(?)) ORDER BY edit, corrections.id"""
        if not self._database.rows("SELECT 1 FROM corrections LIMIT 1"):
            return []
        batches = slices(np.asarray(numbers, dtype=np.int64), _REVIEWS_AT_ONCE)
        return [LogEntry(*row) for some in batches for row in self._database.rows(query, json.dumps(some.tolist()))]

    def standing(self, numbers: Numbers) -> list[LogEntry]:
        """What is neither undone nor withdrawn."""
        edits = self._database.state().edits
        return replayed(entry for entry in self.log(numbers) if entry.edit in edits)

    def revisions(self, numbers: Numbers) -> np.ndarray:
        """(reviews,) the latest edit in force of each, or 0."""
        edits = self._database.state().edits
        latest = {entry.review: entry.edit for entry in self.log(numbers) if entry.edit in edits}
        return np.array([latest.get(number, 0) for number in np.asarray(numbers).tolist()], np.int64)

    def judgements(self, numbers: Numbers) -> list[Judgement]:
        """Everyone's standing labels for these reviews."""
        with self._database.snapshot():
            return self._as_judgements(self.standing(numbers))

    def given_one_by_one(self) -> list[Judgement]:
        """In the whole project, with the colleagues' labels that the owner has set aside."""
        with self._database.snapshot():
            edits = self.edits() - self._edits_where("bulk")
            entries = (entry for entry in self.log(self.reviews_touched_by(edits)) if entry.edit in edits)
            return self._as_judgements(replayed(entries, sparing_colleagues=True))

    def among(self, numbers: Numbers, to_learn_from: bool = False) -> tuple[list[Correction], dict[int, Sentiment]]:
        """The corrections of distinct reviews, of which later ones win; and their labels, by position in `numbers`."""
        if not (judgements := in_effect(self.judgements(numbers), to_learn_from)):
            return [], {}
        positions = {number: position for position, number in enumerate(np.asarray(numbers).tolist())}
        sizes = Counter(each.edit for each in judgements)
        corrections, review_labels = [], {}
        for each in judgements:
            label, weight = each.label, min(1.0, BULK_WEIGHT / sizes[each.edit]) if each.bulk else 1.0
            if not each.of_review:
                corrections.append(replace(label, weight=weight))
            elif label.sentiment is not None:
                review_labels[positions[label.review]] = label.sentiment
        return corrections, review_labels

    def disputes(self) -> list[Judgement]:
        """The labels on which people differ, until the owner decides."""
        with self._database.snapshot():
            return disputes(self.judgements(self.reviews_touched_by(self._edits_where("colleague"))))

    def people(self) -> dict[str, list[int]]:
        """Each name that has labelled, with its edits in force."""
        edits, owner = self._database.state().edits, self._curation.owner() or OWNER
        people: dict[str, list[int]] = {}
        for edit, author in self._database.rows("SELECT id, author FROM edits"):
            if edit in edits:
                people.setdefault(author or owner, []).append(edit)
        return people

    def count_since(self, moment: str) -> int:
        """The reviews that the owner has labelled one by one since then, and not taken back."""
        query = "SELECT id FROM edits WHERE created > ? AND NOT (bulk OR colleague)"
        edits = self.edits().intersection(edit for (edit,) in self._database.rows(query, moment))
        standing = self.standing(self.reviews_touched_by(edits))
        return len({entry.review for entry in standing if entry.edit in edits})

    def size_of(self, edits: Iterable[int]) -> int:
        """Their rows in the log."""
        return sum(map(self._database.state().edits.__getitem__, edits))

    def reviews_of(self, names: Collection[str]) -> list[int]:
        """Those that have a standing label by any of these people."""
        with self._database.snapshot():
            edits = [edit for name, own in self.people().items() if name in names for edit in own]
            standing = self.judgements(self.reviews_touched_by(edits))
        return sorted({each.label.review for each in standing if each.person in names})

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
            left = replayed(said)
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

    def _edits_where(self, flag: str) -> frozenset[int]:
        return self.edits().intersection(edit for (edit,) in self._database.rows(f"SELECT id FROM edits WHERE {flag}"))

    def _as_judgements(self, entries: list[LogEntry]) -> list[Judgement]:
        if not entries:
            return []
        read, owner = field_reader(self._curation), self._curation.owner() or OWNER
        return [
            Judgement(
                Correction(entry.review, entry.start or 0, entry.end or 0, **read(*entry[-4:])),
                entry.author or owner,
                bool(entry.colleague),
                entry.edit,
                entry.created,
                bool(entry.bulk),
            )
            for entry in entries
        ]

    def _log(self, rows: list[tuple], bulk: bool = False, colleague: str = "") -> int:
        """A large edit takes many transactions, and counts as undone until the last."""
        edit, batches = 0, list(slices(rows, _ROWS_AT_ONCE)) or [[]]
        for batch in batches:
            with self._database.writing() as connection:
                require_reviews(self._database, [row[1] for row in (batch if edit else rows)])
                values = (bulk, bool(colleague), colleague or self.author, now(), len(rows))
                edit = edit or insert(
                    connection, f"INSERT INTO edits ({_EDIT}, undone) VALUES (?, ?, ?, ?, ?, 1)", *values
                )
                connection.executemany(
                    f"INSERT INTO corrections (edit, withdraws, {_FIELDS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    [(edit, *row) for row in batch],
                )
                if batch is batches[-1]:
                    self.redo(edit)
        return edit


def now() -> str:
    return datetime.now(UTC).isoformat()


def delete_rows(connection: sqlite3.Connection, table: str, condition: str, *values: object) -> None:
    """From one of the `LABEL_TABLES`, for good."""
    if table == "corrections":
        counts = connection.execute(f"SELECT count(*), edit FROM {table} WHERE {condition} GROUP BY edit", values)
        connection.executemany("UPDATE edits SET size = size - ? WHERE id = ?", counts.fetchall())
    connection.execute(f"DELETE FROM {table} WHERE {condition}", values)


def require_reviews(database: Database, numbers: Sequence[int]) -> None:
    present = present_reviews(database)
    if not present[in_order(numbers, len(present))[0]].all():
        raise UserError("That review has been removed.")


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
