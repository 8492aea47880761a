"""Every edit of a project's aspects and terms. Each is one transaction, on the lexicon as it is at that moment."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from lse_core.lexicon.aspects import Aspect, Lexicon, checked_name, next_colour, replace_lexicon
from lse_core.lexicon.editing import extended, joined, reduced, respelled, without
from lse_core.project.curation import Curation
from lse_core.project.database import Database
from lse_core.support.messages import UserError


class Aspects:
    """An aspect that comes back under its name, however that happens, has its corrections again."""

    def __init__(self, database: Database, curation: Curation) -> None:
        self._database = database
        self._curation = curation

    def add(self, name: str, terms: Sequence[str] = ()) -> int:
        """Returns its id."""
        with self._database.writing():
            name = checked_name(name, (aspect.name for aspect in self._curation.lexicon().aspects))
            return self.add_all(Lexicon((Aspect(0, name, "", tuple(terms)),))).aspect_ids[-1]

    def add_all(self, new: Lexicon) -> Lexicon:
        """Aspects of the same name pool their terms."""

        def pooled(current: Lexicon) -> Lexicon:
            lexicon, aspects = self._identified(current, new), {aspect.id: aspect for aspect in current.aspects}
            for aspect in lexicon.aspects:
                own = aspects.get(aspect.id) or replace(aspect, colour=next_colour(aspects.values()))
                aspects[aspect.id] = extended(own, aspect.terms, aspect.exclusions)
            return replace(lexicon, aspects=tuple(aspects.values()))

        return self._curation.edit_lexicon(pooled)

    def replace_all(self, new: Lexicon) -> Lexicon:
        return self._curation.edit_lexicon(lambda current: self._identified(current, new))

    def rename(self, aspect_id: int, name: str) -> None:
        self._update(aspect_id, lambda aspect: replace(aspect, name=checked_name(name)))

    def recolour(self, aspect_id: int, colour: str) -> None:
        self._update(aspect_id, lambda aspect: replace(aspect, colour=colour))

    def remove(self, aspect_id: int) -> None:
        self._curation.edit_lexicon(
            lambda lexicon: replace(lexicon, aspects=tuple(each for each in lexicon.aspects if each.id != aspect_id))
        )

    def merge(self, source_id: int, target_id: int) -> None:
        """The target takes over the source's terms, corrections and predictions."""
        if source_id == target_id:
            raise ValueError("An aspect cannot be merged into itself.")
        with self._database.writing():
            source = self._find(source_id)
            self._update(
                target_id,
                lambda target: replace(
                    target,
                    terms=joined(target.terms, source.terms),
                    exclusions=joined(target.exclusions, source.exclusions),
                ),
            )
            self.remove(source_id)
            self._curation.set_merged_into(source_id, target_id)

    def add_terms(self, aspect_id: int, terms: Sequence[str] = (), exclusions: Sequence[str] = ()) -> None:
        self._update(aspect_id, lambda aspect: extended(aspect, terms, exclusions))

    def remove_phrases(self, aspect_id: int, phrases: Sequence[str]) -> None:
        self._update(aspect_id, lambda aspect: reduced(aspect, phrases))

    def respell(self, aspect_id: int, phrase: str, spellings: Sequence[str]) -> None:
        self._update(aspect_id, lambda aspect: respelled(aspect, phrase, spellings))

    def move(self, source_id: int, target_id: int, phrases: Sequence[str]) -> None:
        with self._database.writing():
            exclusions = self._find(source_id).exclusions
            terms = [phrase for phrase in phrases if phrase not in exclusions]
            self.remove_phrases(source_id, phrases)
            self.add_terms(target_id, terms, without(phrases, terms))

    def dismiss(self, aspect_id: int | None, phrases: Iterable[str]) -> None:
        with self._database.writing():
            self._curation.set_dismissed(aspect_id, self._curation.dismissed(aspect_id).union(phrases))

    def set_words(self, words: Sequence[str], side: int | None) -> None:
        """Give the analyst's own sentiment words a side or, with `None`, remove them."""

        def edited(lexicon: Lexicon) -> Lexicon:
            kept = {word: lexicon.sentiment_words[word] for word in without(lexicon.sentiment_words, words)}
            return replace(lexicon, sentiment_words=kept if side is None else kept | dict.fromkeys(words, side))

        self._curation.edit_lexicon(edited)

    def _identified(self, current: Lexicon, new: Lexicon) -> Lexicon:
        return replace_lexicon(current, new, self._curation.next_aspect_id(), self._curation.retired())

    def _find(self, aspect_id: int) -> Aspect:
        for aspect in self._curation.lexicon().aspects:
            if aspect.id == aspect_id:
                return aspect
        raise UserError("That aspect has been removed or merged meanwhile. Choose another.")

    def _update(self, aspect_id: int, edit: Callable[[Aspect], Aspect]) -> None:
        def updated(lexicon: Lexicon) -> Lexicon:
            edited = edit(self._find(aspect_id))
            return replace(lexicon, aspects=tuple(edited if each.id == aspect_id else each for each in lexicon.aspects))

        self._curation.edit_lexicon(updated)
