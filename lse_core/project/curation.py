"""What the analyst sets up: the lexicon, dismissed suggestions, the settings and saved views."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, replace

from lse_core.lexicon.aspects import Lexicon, lexicon_from_json
from lse_core.models.settings import Settings
from lse_core.project.database import Database
from lse_core.project.filters import Filter


class Curation:
    def __init__(self, database: Database) -> None:
        self._database = database

    def lexicon(self) -> Lexicon:
        return lexicon_from_json(self._database.document("lexicon", asdict(Lexicon())))

    def set_lexicon(self, lexicon: Lexicon) -> None:
        """Corrections keep the ids of removed and merged aspects, so setting the earlier lexicon undoes either."""
        with self._database.writing():
            merges = [merge for merge in self._database.document("merges", []) if merge[0] not in lexicon.aspect_ids]
            self._database.set_document("merges", merges)
            self._database.set_document("last_aspect_id", max((self.next_aspect_id() - 1, *lexicon.aspect_ids)))
            self._database.set_document("lexicon", asdict(lexicon))

    def next_aspect_id(self) -> int:
        return self._database.document("last_aspect_id", 0) + 1

    def merge_aspects(self, source_id: int, target_id: int) -> Lexicon:
        """The target takes over the source's terms, corrections and predictions."""
        if source_id == target_id:
            raise ValueError("An aspect cannot be merged into itself.")
        with self._database.writing():
            lexicon = self.lexicon()
            aspects = {aspect.id: aspect for aspect in lexicon.aspects}
            source, target = aspects.pop(source_id), aspects[target_id]
            aspects[target_id] = replace(
                target,
                terms=tuple(dict.fromkeys(target.terms + source.terms)),
                exclusions=tuple(dict.fromkeys(target.exclusions + source.exclusions)),
            )
            lexicon = replace(lexicon, aspects=tuple(aspects.values()))
            self.set_lexicon(lexicon)
            self._database.set_document("merges", [*self._database.document("merges", []), (source_id, target_id)])
        return lexicon

    def heirs(self) -> dict[int, int]:
        """For each aspect that was merged away, the one that stands for it now."""
        heirs: dict[int, int] = {}
        for source, target in reversed(self._database.document("merges", [])):
            heirs[source] = heirs.get(target, target)
        return heirs

    def dismissed(self, aspect_id: int | None = None) -> frozenset[str]:
        """Suggestions turned down for an aspect or, with `None`, as the start of a new one."""
        return frozenset(self._database.document(f"dismissed:{aspect_id}", ()))

    def set_dismissed(self, aspect_id: int | None, terms: Iterable[str]) -> None:
        self._database.set_document(f"dismissed:{aspect_id}", sorted(terms))

    def settings(self) -> Settings:
        return Settings(**self._database.document("settings", {}))

    def set_settings(self, settings: Settings) -> None:
        self._database.set_document("settings", asdict(settings))

    def views(self) -> dict[str, Filter]:
        return {name: Filter.from_json(view) for name, view in self._database.document("views", {}).items()}

    def set_views(self, views: Mapping[str, Filter]) -> None:
        self._database.set_document("views", {name: view.to_json() for name, view in views.items()})
