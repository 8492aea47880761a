"""The reviews under study, and the way back from a figure to the reviews behind it."""

from dataclasses import dataclass, fields, replace
from functools import cached_property

import numpy as np

from lse_core.lexicon.aspects import Aspect
from lse_core.project.filters import Filter, View
from lse_core.project.project import Project
from lse_core.project.summary import aspect_counts
from lse_core.support.messages import Message
from lse_core.support.progress import SILENT, Progress


@dataclass(frozen=True)
class Scope:
    """The labelled reviews that pass a filter. Arrays are (reviews,); bit `i` of a mask stands for `aspects[i]`."""

    selection: Filter
    aspects: tuple[Aspect, ...]
    unlabelled: int  # pass the filter, but were imported after the last training
    unreadable: int  # pass the filter, but are in a language that the model cannot read
    numbers: np.ndarray  # ascending
    ratings: np.ndarray
    dates: np.ndarray
    sentiment: np.ndarray
    praised: np.ndarray
    complained: np.ndarray
    mentioned: np.ndarray

    def __len__(self) -> int:
        return len(self.numbers)

    @cached_property
    def rated(self) -> np.ndarray:
        return ~np.isnan(self.ratings)

    @cached_property
    def complaints(self) -> np.ndarray:
        """(aspects,) how many reviews complain about each."""
        return self.counts(self.complained)

    def left_out(self) -> list[Message]:
        """What no figure counts, though it passes the filter and has been seen by the model."""
        foreign = Message("{count} in other languages are left out", {"count": f"{self.unreadable:,}"})
        return [foreign] if self.unreadable else []

    def counts(self, masks: np.ndarray) -> np.ndarray:
        return aspect_counts(masks, len(self.aspects))

    def narrowed(self, condition: Filter) -> Filter:
        """The reviews of the scope that meet a condition, which asks for nothing that the scope has ruled out."""
        own = self.selection
        on_sentences = own.themes or own.aspect_ids or own.sentence_sentiments or own.view is View.HIDDEN_COMPLAINTS
        if condition.numbers is not None:
            return condition
        if condition.themes:  # counted in the scope's own sentences
            days = condition.first_date or own.first_date, condition.last_date or own.last_date
            themes = tuple(dict.fromkeys(own.themes + condition.themes))
            return replace(own, themes=themes, first_date=days[0], last_date=days[1])
        # A filter holds one condition on sentences, and has no word for "labelled".
        if self.unlabelled or (self.unreadable and not condition.aspect_ids) or (on_sentences and condition.aspect_ids):
            return replace(condition, numbers=tuple(self.numbers.tolist()))
        changes = {each.name: getattr(condition, each.name) for each in fields(Filter)}
        changes = {name: value for name, value in changes.items() if value != getattr(Filter(), name)}
        changes["columns"] = tuple((dict(own.columns) | dict(condition.columns)).items())
        changes["themes"] = tuple(dict.fromkeys(own.themes + condition.themes))
        changes["stars"] = (own.stars & condition.stars) or own.stars or condition.stars
        return replace(own, **changes)


def read_scope(project: Project, selection: Filter, progress: Progress = SILENT) -> Scope:
    with project.snapshot():
        summary, selected = project.summary(), project.select(selection, progress)
        annotated, unreadable = summary.annotated[selected], (summary.unreadable & ~summary.corrected)[selected]
        numbers = np.sort(selected[annotated & ~unreadable])
        # An aspect that no run has looked for would pass for one that nobody mentions.
        trained = project.current.stored().columns.only_trained()
        aspects = tuple(each for each in project.curation.lexicon().aspects if each.id in trained.aspect_ids)
        arrays = [array[numbers] for array in (project.reviews.ratings(), project.reviews.dates(), summary.sentiment)]
        arrays += [trained.masks(masks[numbers]) for masks in (summary.praised, summary.complained, summary.mentioned)]
        return Scope(selection, aspects, int((~annotated).sum()), int(unreadable.sum()), numbers, *arrays)
