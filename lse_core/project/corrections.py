"""The analyst's corrections and notes, saved at once."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache

import numpy as np

from lse_core.models.annotations import Sentiment
from lse_core.models.corrections import Correction
from lse_core.project.blocks import Blocks, Numbers, in_order
from lse_core.project.curation import Curation
from lse_core.project.database import Database, insert

BULK_WEIGHT = 20  # a bulk correction teaches no more than this many single ones
BULK_REVIEWS = 200  # and brings no more than this many reviews into the training sample

_STANDING = """corrections JOIN edits ON edits.id = edit AND NOT undone AND NOT EXISTS (
    SELECT 1 FROM withdrawals JOIN edits AS later ON later.id = withdrawals.edit
    WHERE correction = corrections.id AND NOT later.undone
)"""
_LISTED = "(SELECT value FROM json_each(?))"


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
    ) -> int:
        """`Correction.review` and the keys of `review_labels` are review numbers."""
        rows = [stored_row(correction) for correction in corrections]
        rows += [(int(review), None, None, int(label), None, None) for review, label in (review_labels or {}).items()]
        with self._database.writing() as connection:
            require_reviews(self._database, [row[0] for row in rows])
            edit = insert(connection, "INSERT INTO edits (bulk) VALUES (?)", bulk)
            connection.executemany(f"INSERT INTO corrections VALUES (NULL, {edit}, ?, ?, ?, ?, ?, ?)", rows)
        return edit

    def withdraw(self, review: int, span: tuple[int, int] | None = None) -> int:
        """Go back to the model's labels for the sentence with this span, or for the whole review."""
        query = f"INSERT INTO withdrawals SELECT corrections.id, ?1 FROM {_STANDING} WHERE review = ?2"
        if span is not None:
            query += " AND 2 * (min(end, ?4) - max(start, ?3)) > ?4 - ?3"
        with self._database.writing() as connection:
            edit = insert(connection, "INSERT INTO edits (bulk) VALUES (0)")
            connection.execute(query, (edit, int(review), *map(int, span or ())))
        return edit

    def undo(self, edit: int) -> None:
        with self._database.writing() as connection:
            connection.execute("UPDATE edits SET undone = 1 WHERE id = ?", (edit,))

    def redo(self, edit: int) -> None:
        with self._database.writing() as connection:
            connection.execute("UPDATE edits SET undone = 0 WHERE id = ?", (edit,))

    def count(self) -> int:
        return self._database.rows(f"SELECT count(*) FROM {_STANDING}")[0][0]

    def among(self, numbers: Numbers) -> tuple[list[Correction], dict[int, Sentiment]]:
        """The corrections, oldest first, and review labels of these distinct reviews, by position in `numbers`."""
        wanted = np.asarray(numbers, dtype=np.int64).tolist()
        with self._database.reading():
            rows = self._database.rows(
                f"""SELECT edit, bulk, review, start, end, sentiment, aspect_ids, explanation FROM {_STANDING}
                WHERE review IN {_LISTED} ORDER BY corrections.id""",
                json.dumps(wanted),
            )
            if not rows:
                return [], {}
            read = field_reader(self._curation)
        positions = {number: position for position, number in enumerate(wanted)}
        sizes = Counter(row[0] for row in rows)
        corrections, review_labels = [], {}
        for edit, bulk, review, start, end, sentiment, aspect_ids, explanation in rows:
            if start is None:
                review_labels[positions[review]] = Sentiment(sentiment)
            else:
                weight = min(1.0, BULK_WEIGHT / sizes[edit]) if bulk else 1.0
                fields = read(sentiment, aspect_ids, explanation)
                corrections.append(Correction(positions[review], start, end, *fields, weight))
        return corrections, review_labels

    def reviews_to_train_on(self) -> np.ndarray:
        """Every corrected review, but of a large bulk correction only some, evenly spread."""
        groups: dict[int, list[int]] = {}
        for bulk_edit, review in self._database.rows(f"SELECT DISTINCT bulk * edit, review FROM {_STANDING}"):
            groups.setdefault(bulk_edit, []).append(review)
        chosen = set(groups.pop(0, ()))
        for reviews in groups.values():
            chosen.update(sorted(reviews)[:: -(-len(reviews) // BULK_REVIEWS)])
        return np.array(sorted(chosen), dtype=np.int64)

    def fingerprint(self) -> list[float]:
        """Tells one set of corrections from another. It is as before once a change is undone or withdrawn."""
        ids = f"SELECT corrections.id AS id FROM {_STANDING}"
        return list(self._database.rows(f"SELECT count(*), total(id), total(id * id % 1000003) FROM ({ids})")[0])

    def edits(self) -> frozenset[int]:
        """Those in force. The same edits mean the same corrections."""
        return frozenset(edit for (edit,) in self._database.rows("SELECT id FROM edits WHERE NOT undone"))

    def reviews_touched_by(self, edits: Iterable[int]) -> np.ndarray:
        rows = self._database.rows(
            f"""SELECT review FROM corrections WHERE edit IN {_LISTED} UNION
            SELECT review FROM corrections WHERE id IN (SELECT correction FROM withdrawals WHERE edit IN {_LISTED})
            ORDER BY review""",
            *[json.dumps(list(edits))] * 2,
        )
        return np.array([review for (review,) in rows], dtype=np.int64)

    def note(self, review: int) -> str:
        rows = self._database.rows("SELECT text FROM notes WHERE review = ?", int(review))
        return rows[0][0] if rows else ""

    def notes(self) -> dict[int, str]:
        return dict(self._database.rows("SELECT review, text FROM notes"))

    def set_note(self, review: int, text: str) -> None:
        """An empty text removes the note."""
        with self._database.writing() as connection:
            require_reviews(self._database, [review])
            connection.execute("DELETE FROM notes WHERE review = ?", (int(review),))
            if text.strip():
                connection.execute("INSERT INTO notes VALUES (?, ?)", (int(review), text))


def require_reviews(database: Database, numbers: Sequence[int]) -> None:
    in_order(numbers, Blocks.of(database, "import").review_count)


def stored_row(correction: Correction) -> tuple[int, int | None, int | None, int | None, str | None, bool | None]:
    """In Python's own types: SQLite would store a numpy integer as a blob."""
    if not 0 <= correction.start < correction.end < 1 << 31:
        raise ValueError(f"{correction.start} to {correction.end} is not a span.")
    return (
        int(correction.review),
        int(correction.start),
        int(correction.end),
        None if correction.sentiment is None else int(correction.sentiment),
        None if correction.aspect_ids is None else " ".join(map(str, sorted(correction.aspect_ids))),
        None if correction.explanation is None else bool(correction.explanation),
    )


def field_reader(curation: Curation) -> Callable[..., tuple[Sentiment | None, frozenset[int] | None, bool | None]]:
    """Reads the fields of a stored correction in terms of today's aspects."""
    heirs, current = curation.heirs(), frozenset(curation.lexicon().aspect_ids)

    @cache
    def read(
        sentiment: int | None, aspect_ids: str | None, explanation: int | None
    ) -> tuple[Sentiment | None, frozenset[int] | None, bool | None]:
        stored = [int(aspect) for aspect in (aspect_ids or "").split()]
        return (
            None if sentiment is None else Sentiment(sentiment),
            None if aspect_ids is None else current & {heirs.get(aspect, aspect) for aspect in stored},
            None if explanation is None else bool(explanation),
        )

    return read
