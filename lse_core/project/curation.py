"""What the analyst sets up: the lexicon, dismissed suggestions, the settings and saved views.

Another window or a command may have edited any of it, so an edit reads what it changes inside its own transaction.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict, replace
from typing import Any, NamedTuple

from lse_core.discovery.themes.keeping import Kept, KeptTheme
from lse_core.lexicon.aspects import Aspect, Lexicon, check_aspects, lexicon_from_json
from lse_core.models.settings import Settings
from lse_core.project.database import Database
from lse_core.project.filters import NO_ASPECT, Filter
from lse_core.project.merging import merged
from lse_core.project.report_plan import ReportPlan

_RECORDS = {
    "last_aspect_id",
    "retired",
    "sources",
    "imports",
    "origin",
    "erased",
    "found_themes",
    "updated_after",
    "written",
    "owner",
    "sample",
    "insights",
    "export_columns",
}  # kept by the program, and never undone


class CurationChange(NamedTuple):
    """The documents that an edit changed, by name. `None` is one that is absent."""

    before: dict[str, Any]
    after: dict[str, Any]


class Curation:
    def __init__(self, database: Database) -> None:
        self._database = database

    def change(self, edit: Callable[[], object]) -> CurationChange | None:
        """Call `edit` in one transaction. Returns what `undo` and `redo` take, unless it changed nothing."""
        database = self._database
        with database.writing():
            before = database.state().documents
            edit()
            after = database.state().documents
        names = [name for name in before | after if before.get(name) != after.get(name) and name not in _RECORDS]
        sides = ({name: database.parse(side.get(name, "null")) for name in names} for side in (before, after))
        return CurationChange(*sides) if names else None

    def undo(self, change: CurationChange) -> None:
        """Whatever was edited since, elsewhere, stays."""
        self._apply(change.after, change.before)

    def redo(self, change: CurationChange) -> None:
        self._apply(change.before, change.after)

    def goes_beyond_terms(self) -> bool:
        """Whether she has set up anything but the lexicon and the settings."""
        documents = self._database.state().documents.keys() - _RECORDS - {"lexicon", "settings"}
        return any(self._database.document(name, None) for name in documents)

    def owner(self) -> str:
        """Whose the labels are that bear no name; empty until someone gives hers."""
        return self._database.document("owner", "")

    def claim(self, name: str) -> None:
        """The first to give her name is the owner."""
        if not self.owner():
            self._database.set_document("owner", name)

    def sample(self) -> dict[str, Any] | None:
        """Only in a project that was drawn for a colleague: the `origin` of its source, and the `spans` to label."""
        return self._database.document("sample", None)

    def set_sample(self, origin: str, spans: list[tuple[int, int, int]]) -> None:
        self._database.set_document("sample", {"origin": origin, "spans": spans})

    def lexicon(self) -> Lexicon:
        return lexicon_from_json(self._database.document("lexicon", asdict(Lexicon())))

    def edit_lexicon(self, edit: Callable[[Lexicon], Lexicon]) -> Lexicon:
        with self._database.writing():
            lexicon = edit(self.lexicon())
            self.set_lexicon(lexicon)
        return lexicon

    def set_lexicon(self, lexicon: Lexicon) -> None:
        """Corrections keep the ids of removed and merged aspects, and apply again when one of those comes back."""
        check_aspects(lexicon.aspects)
        database = self._database
        with database.writing():
            self._set_merges({old: new for old, new in self._merges().items() if old not in lexicon.aspect_ids})
            if lexicon == (earlier := self.lexicon()):
                return
            retired = [each for each in (*self.retired(), *earlier.aspects) if each.id not in lexicon.aspect_ids]
            database.set_document("retired", [(each.id, each.name, each.colour) for each in retired])
            database.set_document("last_aspect_id", max((self.next_aspect_id() - 1, *lexicon.aspect_ids)))
            database.set_document("lexicon", asdict(lexicon))

    def retired(self) -> list[Aspect]:
        """The aspects that were removed or merged away, without their terms, the latest last."""
        return [Aspect(*each) for each in self._database.document("retired", [])]

    def next_aspect_id(self) -> int:
        return self._database.document("last_aspect_id", 0) + 1

    def set_merged_into(self, retired_id: int, survivor_id: int) -> None:
        with self._database.writing():
            self._set_merges(self._merges() | {retired_id: survivor_id})

    def merged_into(self) -> dict[int, int]:
        """For each aspect that was merged away, the one that stands for it now."""
        merges = self._merges()
        merged_into = dict(merges)
        for _ in merges:  # no line of merges is longer
            merged_into = {source: merges.get(survivor, survivor) for source, survivor in merged_into.items()}
        return merged_into

    def with_todays_aspects(self, wanted: Filter) -> Filter:
        """A filter follows an aspect that is merged, and loses one that is removed."""
        with self._database.snapshot():
            merged_into, current = self.merged_into(), frozenset((NO_ASPECT, *self.lexicon().aspect_ids))
        return replace(wanted, aspect_ids=current & {merged_into.get(each, each) for each in wanted.aspect_ids})

    def dismissed(self, aspect_id: int | None = None) -> frozenset[str]:
        """Suggestions turned down for an aspect or, with `None`, as the start of a new one."""
        return frozenset(self._database.document(f"dismissed:{aspect_id}", ()))

    def set_dismissed(self, aspect_id: int | None, terms: Iterable[str]) -> None:
        self._database.set_document(f"dismissed:{aspect_id}", sorted(terms) or None)

    def themes(self) -> Kept:
        return tuple(map(KeptTheme.from_json, self._database.document("themes", ())))

    def edit_themes(self, edit: Callable[[Kept], Kept]) -> None:
        """With one of the edits of `discovery.themes.keeping`."""
        with self._database.writing():
            self._database.set_document("themes", [each.to_json() for each in edit(self.themes())] or None)

    def report_plan(self) -> ReportPlan:
        return ReportPlan.from_json(self._database.document("report", {}))

    def edit_report_plan(self, edit: Callable[[ReportPlan], ReportPlan]) -> None:
        with self._database.writing():
            self._database.set_document("report", edit(self.report_plan()).to_json() or None)

    def settings(self) -> Settings:
        return Settings(**self._database.document("settings", {}))

    def set_settings(self, settings: Settings) -> None:
        with self._database.writing():
            if settings != self.settings():
                self._database.set_document("settings", asdict(settings))

    def edit_settings(self, **values: Any) -> None:
        with self._database.writing():
            self.set_settings(replace(self.settings(), **values))

    def insight_choices(self) -> dict[str, Any] | None:
        """The period, the group and so on that Insights last showed."""
        return self._database.document("insights", None)

    def set_insight_choices(self, choices: dict[str, Any]) -> None:
        self._database.set_document("insights", choices)

    def export_columns(self, table: str) -> dict[str, bool]:
        """Whether each of the source's columns went along when she last exported the table from the window."""
        return dict(self._database.document("export_columns", {}).get(table, {}))

    def set_export_columns(self, table: str, chosen: dict[str, bool]) -> None:
        with self._database.writing():
            self._database.set_document(
                "export_columns", self._database.document("export_columns", {}) | {table: chosen}
            )

    def views(self) -> dict[str, Filter]:
        return {name: Filter.from_json(view) for name, view in self._database.document("views", {}).items()}

    def set_views(self, views: Mapping[str, Filter]) -> None:
        self._database.set_document("views", {name: view.to_json() for name, view in views.items()})

    def set_view(self, name: str, wanted: Filter | None) -> None:
        """`None` removes it."""
        with self._database.writing():
            self.set_views({key: view for key, view in (self.views() | {name: wanted}).items() if view is not None})

    def _merges(self) -> dict[int, int]:
        return {int(source): target for source, target in self._database.document("merges", {}).items()}

    def _set_merges(self, merges: dict[int, int]) -> None:
        self._database.set_document("merges", merges or None)

    def _apply(self, base: dict[str, Any], target: dict[str, Any]) -> None:
        with self._database.writing():
            documents = {name: merged(base[name], target[name], self._database.document(name, None)) for name in base}
            for name, document in documents.items():
                if name != "lexicon":
                    self._database.set_document(name, document)
            if "lexicon" in documents:
                self.set_lexicon(lexicon_from_json(asdict(Lexicon()) | (documents["lexicon"] or {})))
