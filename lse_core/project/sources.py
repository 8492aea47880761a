"""Each imported file is a source: a name, and a stretch of review numbers."""

from collections.abc import Collection, Iterable
from dataclasses import asdict, dataclass, replace

from lse_core.project.database import Database
from lse_core.support.messages import UserError

SOURCE_COLUMN = "imported_from"  # holds each review's source, once there are two


@dataclass(frozen=True)
class Source:
    number: int  # from 1; it stays when another is removed
    name: str
    files: list[str]  # several only where 0.1.0 imported them together
    created: str  # ISO 8601; empty where it is not known
    first: int
    end: int
    columns: list[str]
    questions: list[str]  # the text columns, where several were joined
    rating: str = ""  # the columns that these came from
    date: str = ""
    nps: str = ""


class Sources:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Source]:
        def load() -> list[Source]:
            return [Source(**each) for each in self._database.document("imports", [])]

        with self._database.snapshot():
            return self._database.cached("imports", self._database.state().documents.get("imports"), load)

    def get(self, number: int) -> Source:
        sources = {each.number: each for each in self.all()}
        if number not in sources:
            listed = ", ".join(map(str, sources)) or "–"
            raise UserError("There is no import {number}. The project has: {numbers}.", number=number, numbers=listed)
        return sources[number]

    def set_all(self, sources: Iterable[Source]) -> None:
        self._database.set_document("imports", [asdict(each) for each in sources] or None)

    def rename(self, number: int, name: str) -> None:
        """Saved views follow it."""
        with self._database.writing():
            old, new = self.get(number).name, name.strip()
            if not new or (new != old and new in (each.name for each in self.all())):
                raise UserError("Give each import a name of its own.")
            self.set_all(replace(each, name=new) if each.number == number else each for each in self.all())
            views = self._database.document("views", {})
            for column, values in (condition for view in views.values() for condition in view["columns"]):
                if column == SOURCE_COLUMN and old in values:
                    values[values.index(old)] = new
                    self._database.set_document("views", views)


def unused_name(wanted: str, taken: Collection[str]) -> str:
    name, copy = wanted, 1
    while name in taken:
        name = f"{wanted} ({(copy := copy + 1)})"
    return name
