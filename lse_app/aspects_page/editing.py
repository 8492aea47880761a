"""Every edit of the lexicon, each as one step that can be undone."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from lse_app.translation import tr
from lse_app.workspace import Workspace
from lse_core.lexicon.aspects import Aspect, Lexicon, check_aspects, checked_name, next_colour, replace_lexicon
from lse_core.lexicon.inflections import inflections
from lse_core.text.folding import fold

_SEPARATORS = re.compile(r"[,;\t\r\n，、；\u2028\u2029]")


def split_list(text: str) -> list[str]:
    """The entries of a typed or pasted list."""
    return list(_joined((), (" ".join(entry.split()) for entry in _SEPARATORS.split(text) if entry.strip())))


def sharing(term: str, aspects: Iterable[Aspect]) -> list[Aspect]:
    """The aspects that have the term, in any of the forms under which it is found."""
    folded = fold(term)
    forms = {folded, *inflections(folded)}
    return [
        aspect
        for aspect in aspects
        if any(other in forms or folded in inflections(other) for other in map(fold, aspect.terms))
    ]


def _joined(entries: Iterable[str], more: Iterable[str]) -> tuple[str, ...]:
    distinct: dict[str, str] = {}
    for entry in (*entries, *more):
        distinct.setdefault(fold(entry), entry)
    return tuple(distinct.values())


def _without(entries: Iterable[str], unwanted: Iterable[str]) -> tuple[str, ...]:
    folded = set(map(fold, unwanted))
    return tuple(entry for entry in entries if fold(entry) not in folded)


def _extended(aspect: Aspect, terms: Sequence[str], exclusions: Sequence[str]) -> Aspect:
    """A phrase is a term or an exclusion, never both."""
    return replace(
        aspect,
        terms=_joined(_without(aspect.terms, exclusions), terms),
        exclusions=_joined(_without(aspect.exclusions, terms), exclusions),
    )


def _reduced(aspect: Aspect, phrases: Sequence[str]) -> Aspect:
    return replace(aspect, terms=_without(aspect.terms, phrases), exclusions=_without(aspect.exclusions, phrases))


class Editor:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._curation = workspace.project.curation

    @property
    def aspects(self) -> tuple[Aspect, ...]:
        return self._workspace.lexicon.aspects

    def aspect(self, aspect_id: int) -> Aspect:
        return self.aspects[self._workspace.lexicon.aspect_ids.index(aspect_id)]

    def others(self, aspect_id: int) -> list[Aspect]:
        return [aspect for aspect in self.aspects if aspect.id != aspect_id]

    def add_aspect(self, name: str, terms: Sequence[str] = ()) -> int:
        name = checked_name(name, (aspect.name for aspect in self.aspects))
        aspect = Aspect(self._curation.next_aspect_id(), name, next_colour(self.aspects), tuple(terms))
        check_aspects([*self.aspects, aspect])
        self._save(tr("Add an aspect"), [*self.aspects, aspect])
        return aspect.id

    def rename(self, aspect_id: int, name: str) -> None:
        name = checked_name(name, (aspect.name for aspect in self.others(aspect_id)))
        self._update(tr("Rename an aspect"), replace(self.aspect(aspect_id), name=name))

    def recolour(self, aspect_id: int, colour: str) -> None:
        self._update(tr("Change an aspect's colour"), replace(self.aspect(aspect_id), colour=colour))

    def remove_aspect(self, aspect_id: int) -> None:
        self._save(tr("Remove an aspect"), self.others(aspect_id))

    def merge(self, source_id: int, target_id: int) -> None:
        before = self._workspace.lexicon
        self._workspace.edit(
            tr("Merge aspects"),
            lambda: self._curation.merge_aspects(source_id, target_id),
            lambda: self._curation.set_lexicon(before),
        )

    def add_terms(self, aspect_id: int, terms: Sequence[str]) -> None:
        self._update(tr("Add terms"), _extended(self.aspect(aspect_id), terms, ()))

    def add_exclusions(self, aspect_id: int, exclusions: Sequence[str]) -> None:
        self._update(tr("Add exclusions"), _extended(self.aspect(aspect_id), (), exclusions))

    def remove_phrases(self, aspect_id: int, phrases: Sequence[str]) -> None:
        self._update(tr("Remove terms"), _reduced(self.aspect(aspect_id), phrases))

    def respell(self, aspect_id: int, phrase: str, spellings: Sequence[str]) -> None:
        def respelled(entries: tuple[str, ...]) -> tuple[str, ...]:
            if phrase not in entries:
                return _without(entries, spellings)
            place = entries.index(phrase)
            return _joined(entries[:place], (*spellings, *entries[place + 1 :]))

        aspect = self.aspect(aspect_id)
        self._update(
            tr("Edit a term"), replace(aspect, terms=respelled(aspect.terms), exclusions=respelled(aspect.exclusions))
        )

    def move(self, source_id: int, target_id: int, phrases: Sequence[str]) -> None:
        source = self.aspect(source_id)
        terms = [phrase for phrase in phrases if phrase not in source.exclusions]
        target = _extended(self.aspect(target_id), terms, _without(phrases, terms))
        self._update(tr("Move terms"), _reduced(source, phrases), target)

    def dismiss(self, aspect_id: int | None, phrases: Iterable[str]) -> None:
        self._set_dismissed(tr("Dismiss suggestions"), aspect_id, self._curation.dismissed(aspect_id) | set(phrases))

    def restore_dismissed(self, aspect_id: int | None) -> None:
        self._set_dismissed(tr("Restore dismissed suggestions"), aspect_id, frozenset())

    def set_words(self, words: Sequence[str], side: int | None) -> None:
        """Give the analyst's own sentiment words a side or, with `None`, remove them."""
        lexicon = self._workspace.lexicon
        kept = {word: lexicon.sentiment_words[word] for word in _without(lexicon.sentiment_words, words)}
        changed = kept if side is None else kept | dict.fromkeys(words, side)
        self._workspace.set_lexicon(tr("Edit sentiment words"), replace(lexicon, sentiment_words=changed))

    def replace_all(self, new: Lexicon) -> None:
        lexicon = replace_lexicon(self._workspace.lexicon, new, self._curation.next_aspect_id())
        self._workspace.set_lexicon(tr("Replace the aspects"), lexicon)

    def add_all(self, new: Lexicon) -> None:
        """Aspects of the same name pool their terms."""
        lexicon = replace_lexicon(self._workspace.lexicon, new, self._curation.next_aspect_id())
        aspects = {aspect.id: aspect for aspect in self.aspects}
        for aspect in lexicon.aspects:
            own = aspects.get(aspect.id) or replace(aspect, colour=next_colour(aspects.values()))
            aspects[aspect.id] = _extended(own, aspect.terms, aspect.exclusions)
        check_aspects(list(aspects.values()))
        self._workspace.set_lexicon(tr("Add aspects"), replace(lexicon, aspects=tuple(aspects.values())))

    def _set_dismissed(self, title: str, aspect_id: int | None, phrases: frozenset[str]) -> None:
        before, save = self._curation.dismissed(aspect_id), self._curation.set_dismissed
        self._workspace.edit(title, lambda: save(aspect_id, phrases), lambda: save(aspect_id, before))

    def _update(self, title: str, *changed: Aspect) -> None:
        by_id = {aspect.id: aspect for aspect in changed}
        self._save(title, [by_id.get(aspect.id, aspect) for aspect in self.aspects])

    def _save(self, title: str, aspects: Sequence[Aspect]) -> None:
        self._workspace.set_lexicon(title, replace(self._workspace.lexicon, aspects=tuple(aspects)))
