"""The labels of the accuracy check, which are stored in the form of corrections."""

from collections.abc import Iterable

from lse_core.models.corrections import Correction
from lse_core.project.corrections import field_reader, require_reviews, stored_row
from lse_core.project.curation import Curation
from lse_core.project.database import Database


class Checks:
    """Labels given blind, to measure the model. They are neither trained on nor shown as corrections."""

    def __init__(self, database: Database, curation: Curation) -> None:
        self._database = database
        self._curation = curation

    def all(self) -> list[Correction]:
        with self._database.reading():
            read = field_reader(self._curation)
            rows = self._database.rows("SELECT * FROM checks ORDER BY rowid")
        return [Correction(review, start, end, *read(*fields)) for review, start, end, *fields, _ in rows]

    def offered(self) -> list[frozenset[int]]:
        """For each label, the aspects there were to choose from. It says nothing of those added since."""
        with self._database.reading():
            read = field_reader(self._curation)
            rows = self._database.rows("SELECT offered FROM checks ORDER BY rowid")
        return [read(None, offered, None)[1] or frozenset() for (offered,) in rows]

    def set(self, label: Correction, offered: Iterable[int] | None = None) -> None:
        """By default, today's aspects were offered."""
        with self._database.writing() as connection:
            require_reviews(self._database, [label.review])
            listed = " ".join(map(str, self._curation.lexicon().aspect_ids if offered is None else offered))
            connection.execute(
                "INSERT OR REPLACE INTO checks VALUES (?, ?, ?, ?, ?, ?, ?)", (*stored_row(label), listed)
            )

    def remove(self, review: int, start: int, end: int) -> None:
        with self._database.writing() as connection:
            span = (int(review), int(start), int(end))
            connection.execute("DELETE FROM checks WHERE (review, start, end) = (?, ?, ?)", span)

    def clear(self) -> None:
        with self._database.writing() as connection:
            connection.execute("DELETE FROM checks")
