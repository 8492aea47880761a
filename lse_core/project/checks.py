"""The labels of the accuracy check, which are stored in the form of corrections."""

from lse_core.labels.corrections import Correction
from lse_core.project.blocks import present_reviews
from lse_core.project.corrections import field_reader, now, require_reviews, stored_row
from lse_core.project.curation import Curation
from lse_core.project.database import Database


class Checks:
    """Labels given blind, to measure the model. They are neither trained on nor shown as corrections."""

    def __init__(self, database: Database, curation: Curation) -> None:
        self._database = database
        self._curation = curation

    def all(self) -> list[Correction]:
        read = field_reader(self._curation)
        rows = self._database.rows(
            "SELECT review, start, end, sentiment, aspect_ids, explanation, offered FROM checks ORDER BY rowid"
        )
        return [Correction(review, start, end, **read(*fields)) for review, start, end, *fields in rows]

    def first_labelled(self) -> dict[int, str]:
        """When each review got its first label, in ISO 8601; empty where that is not known."""
        return dict(self._database.rows("SELECT review, min(created) FROM checks GROUP BY review"))

    def set(self, label: Correction, author: str = "") -> None:
        """Unless the label says otherwise, today's aspects were offered."""
        with self._database.writing():
            require_reviews(self._database, [label.review])
            *fields, offered = stored_row(label, frozenset(self._curation.lexicon().aspect_ids))
            self.restore([(*fields, offered or "", author, now())])

    def remove(self, review: int, start: int, end: int) -> None:
        with self._database.writing() as connection:
            connection.execute(
                "DELETE FROM checks WHERE (review, start, end) = (?, ?, ?)", (int(review), int(start), int(end))
            )

    def clear(self) -> list[tuple]:
        """Returns what `restore` takes."""
        with self._database.writing() as connection:
            rows = self._database.rows("SELECT * FROM checks ORDER BY rowid")
            connection.execute("DELETE FROM checks")
        return rows

    def restore(self, rows: list[tuple]) -> None:
        with self._database.writing() as connection:
            present = present_reviews(self._database)
            kept = [row for row in rows if present[row[0]]]
            connection.executemany("INSERT OR REPLACE INTO checks VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", kept)
