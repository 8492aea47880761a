"""The core's edits of the lexicon, each as one step that can be undone."""

from collections.abc import Iterable, Sequence

from lse_app.translation import tr
from lse_app.workspace import Workspace
from lse_core.lexicon.aspects import Aspect, Lexicon


class Editor:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._curate = workspace.curate
        self._core = workspace.project.aspects

    @property
    def aspects(self) -> tuple[Aspect, ...]:
        return self._workspace.lexicon.aspects

    def aspect(self, aspect_id: int) -> Aspect:
        return self.aspects[self._workspace.lexicon.aspect_ids.index(aspect_id)]

    def others(self, aspect_id: int) -> list[Aspect]:
        return [aspect for aspect in self.aspects if aspect.id != aspect_id]

    def add_aspect(self, name: str, terms: Sequence[str] = ()) -> int:
        self._curate(tr("Add an aspect"), self._core.add, name, terms)
        return self.aspects[-1].id

    def rename(self, aspect_id: int, name: str) -> None:
        self._curate(tr("Rename an aspect"), self._core.rename, aspect_id, name)

    def recolour(self, aspect_id: int, colour: str) -> None:
        self._curate(tr("Change an aspect's colour"), self._core.recolour, aspect_id, colour)

    def remove_aspect(self, aspect_id: int) -> None:
        self._curate(tr("Remove an aspect"), self._core.remove, aspect_id)

    def merge(self, source_id: int, target_id: int) -> None:
        self._curate(tr("Merge aspects"), self._core.merge, source_id, target_id)

    def add_terms(self, aspect_id: int, terms: Sequence[str]) -> None:
        self._curate(tr("Add terms"), self._core.add_terms, aspect_id, terms)

    def add_exclusions(self, aspect_id: int, exclusions: Sequence[str]) -> None:
        self._curate(tr("Add exclusions"), self._core.add_terms, aspect_id, (), exclusions)

    def remove_phrases(self, aspect_id: int, phrases: Sequence[str]) -> None:
        self._curate(tr("Remove terms"), self._core.remove_phrases, aspect_id, phrases)

    def respell(self, aspect_id: int, phrase: str, spellings: Sequence[str]) -> None:
        self._curate(tr("Edit a term"), self._core.respell, aspect_id, phrase, spellings)

    def move(self, source_id: int, target_id: int, phrases: Sequence[str]) -> None:
        self._curate(tr("Move terms"), self._core.move, source_id, target_id, phrases)

    def dismiss(self, aspect_id: int | None, phrases: Iterable[str]) -> None:
        self._curate(tr("Dismiss suggestions"), self._core.dismiss, aspect_id, phrases)

    def restore_dismissed(self, aspect_id: int | None) -> None:
        self._curate(tr("Restore dismissed suggestions"), self._workspace.project.curation.set_dismissed, aspect_id, ())

    def set_words(self, words: Sequence[str], side: int | None) -> None:
        self._curate(tr("Edit sentiment words"), self._core.set_words, words, side)

    def replace_all(self, new: Lexicon) -> None:
        self._curate(tr("Replace the aspects"), self._core.replace_all, new)

    def add_all(self, new: Lexicon) -> None:
        self._curate(tr("Add aspects"), self._core.add_all, new)
