"""The account of one file's import."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from lse_core.insights.wording import listed
from lse_core.project.importing import Outcome, Undoing
from lse_core.project.sources import Source
from lse_core.reviews.accounting import Reading, RowNote, Skip, SkippedRow
from lse_core.support.messages import Message

_NAMED = 6  # of the fields that an update changes


@dataclass
class ImportReport:
    """What became of each row: read = added + updated + duplicate + empty + unreadable."""

    file: str
    added: int = 0
    duplicates: list[int] = field(default_factory=list)  # row numbers
    skipped: list[SkippedRow] = field(default_factory=list)
    notes: list[RowNote] = field(default_factory=list)  # on rows that were added
    updated: list[int] = field(default_factory=list)  # row numbers
    updated_in: list[tuple[str, ...]] = field(default_factory=list)  # for each of those, the fields that differ
    renamed: int = 0  # of the notes say only that an id was taken
    changed_fields: Counter[str] = field(default_factory=Counter)  # as `Differences.fields`
    displaced: int = 0  # labelled sentences whose words the update takes away
    reading: Reading = field(default_factory=Reading)
    source: Source | None = None  # where any were added
    undoing: Undoing = field(default_factory=Undoing, repr=False)  # of all the files that came with it

    def enter(self, outcome: Outcome, rows: np.ndarray, undoing: Undoing) -> None:
        """`rows` (reviews,) are the row numbers of the file's reviews."""
        self.added, self.source, self.undoing = outcome.added, outcome.source, undoing
        self.duplicates, self.renamed = sorted(rows[outcome.duplicates].tolist()), len(outcome.renamed)
        updated = sorted(outcome.updated)
        self.updated, self.updated_in = rows[updated].tolist(), [outcome.updated[place] for place in updated]
        self.changed_fields, self.displaced = outcome.differences.fields, outcome.displaced
        for place, new_id in outcome.renamed:
            reason = Message("Its id belongs to another review, so it is now {id}.", {"id": new_id})
            self.notes.append(RowNote(int(rows[place]), reason))

    @classmethod
    def total(cls, reports: Sequence["ImportReport"], file: str = "") -> "ImportReport":
        total = cls(file)
        for name in ("added", "duplicates", "skipped", "notes", "updated", "renamed", "changed_fields", "displaced"):
            setattr(total, name, sum((getattr(each, name) for each in reports), getattr(total, name)))
        return total

    @property
    def read(self) -> int:
        return self.added + len(self.updated) + len(self.duplicates) + len(self.skipped)

    @property
    def empty(self) -> int:
        return sum(row.kind is Skip.EMPTY for row in self.skipped)

    @property
    def unreadable(self) -> int:
        return len(self.skipped) - self.empty

    @property
    def summary(self) -> Message:
        values: dict[str, object] = {"file": self.file, "read": self.read, "added": self.added}
        values |= {"duplicate": len(self.duplicates), "empty": self.empty, "unreadable": self.unreadable}
        if self.updated:
            return Message(
                "{file}: {read} rows read, {added} added, {updated} updated, {duplicate} duplicate, {empty} empty, "
                "{unreadable} unreadable.",
                values | {"updated": len(self.updated)},
            )
        return Message(
            "{file}: {read} rows read, {added} added, {duplicate} duplicate, {empty} empty, {unreadable} unreadable.",
            values,
        )

    def updates(self) -> list[Message]:
        """What differs in the updated reviews."""
        named = sorted(self.changed_fields.items(), key=lambda each: each[0].startswith(":"))[:_NAMED]
        counts = [Message("{name} in {count}", {"name": _name(name), "count": f"{count:,}"}) for name, count in named]
        lines = [Message("Updated: {fields}.", {"fields": listed(counts)})] if counts else []
        if self.displaced:
            values: dict[str, object] = {"count": f"{self.displaced:,}"}
            lines.append(Message("Sentences that lose your labels, as their words are gone: {count}.", values))
        return lines

    def details(self) -> list[tuple[int, Message]]:
        """Each row that was not added just as it stands, with the reason, in the order of the file."""
        repeated = Message("It repeats a review that is already in the project.")
        updating = {
            fields: Message("It updates {fields}.", {"fields": listed(list(map(_name, fields[:_NAMED])))})
            for fields in set(self.updated_in)
        }
        rows = [(row, repeated) for row in self.duplicates] + list(
            zip(self.updated, map(updating.__getitem__, self.updated_in), strict=True)
        )
        rows += [(skipped.row, skipped.reason) for skipped in self.skipped]
        rows += [(note.row, note.reason) for note in self.notes]
        return sorted(rows, key=lambda row: row[0])


def _name(changed: str) -> Message | str:
    own = {"text": Message("the text"), "rating": Message("the rating"), "date": Message("the date")}
    return own.get(changed, f"“{changed[1:]}”")
