"""The reviews under study, and the way back from a figure to the reviews behind it."""

from collections.abc import Iterator
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from lse_core.insights.charts import Words
from lse_core.insights.nps import Nps, nps_of
from lse_core.labels.annotations import Sentiment
from lse_core.lexicon.aspects import Aspect
from lse_core.project.filters import NO_ASPECT, Filter, View
from lse_core.project.project import Project
from lse_core.project.summary import aspect_counts, each_aspect, sentiment_bits
from lse_core.support.messages import Message
from lse_core.support.progress import SILENT, Progress


class Subject(NamedTuple):
    """An aspect, or what is said of none."""

    id: int
    name: Words


OTHER = Subject(NO_ASPECT, Message("Other (no aspect)"))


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
    with_text: np.ndarray  # bool. The others count for the rating alone
    aspectless: np.ndarray  # as `Summary.aspectless_sentiments`
    praised: np.ndarray
    complained: np.ndarray
    mentioned: np.ndarray
    nps: Nps | None = None

    def __len__(self) -> int:
        return len(self.numbers)

    @cached_property
    def rated(self) -> np.ndarray:
        return ~np.isnan(self.ratings)

    @cached_property
    def text_count(self) -> int:
        """What every share of opinions is a share of."""
        return int(np.count_nonzero(self.with_text))

    @cached_property
    def text_ratings(self) -> np.ndarray:
        """NaN too where there is no text."""
        return np.where(self.with_text, self.ratings, np.nan)

    @cached_property
    def subjects(self) -> tuple[Subject, ...]:
        """The aspects, and then "other"."""
        return *(Subject(each.id, each.name) for each in self.aspects), OTHER

    def saying(self, side: Sentiment) -> Iterator[np.ndarray]:
        """For each subject, (reviews,) whether it has a sentence on that side."""
        yield from each_aspect(self.praised if side > 0 else self.complained, len(self.aspects))
        yield self.aspectless & sentiment_bits([side]) != 0

    def share(self, count: float) -> float:
        return count / max(self.text_count, 1)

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
        clashing = bool(on_sentences and (condition.aspect_ids or condition.sentence_sentiments))
        clashing |= bool(own.search and condition.search)
        if not condition.themes:  # which are counted in the scope's own sentences, and so need its filter
            if condition.numbers is not None:
                return replace(condition, question=own.question)
            # A filter holds one search and one condition on sentences, and has no word for "labelled".
            if self.unlabelled or (self.unreadable and not condition.aspect_ids) or clashing:
                return replace(condition, numbers=self._listed, question=own.question)
        changes = {each.name: getattr(condition, each.name) for each in fields(Filter)}
        changes = {name: value for name, value in changes.items() if value != getattr(Filter(), name)}
        held = dict(own.columns)
        narrowing = {name: (values & held.get(name, values)) or values for name, values in condition.columns}
        changes["columns"] = tuple((held | narrowing).items())
        changes["themes"] = tuple(dict.fromkeys(own.themes + condition.themes))
        changes["stars"] = (own.stars & condition.stars) or own.stars or condition.stars
        changes["first_date"] = max(filter(None, (own.first_date, condition.first_date)), default=None)
        changes["last_date"] = min(filter(None, (own.last_date, condition.last_date)), default=None)
        return replace(own, **changes)

    @cached_property
    def _listed(self) -> tuple[int, ...]:
        return tuple(self.numbers.tolist())


def read_scope(project: Project, selection: Filter, progress: Progress = SILENT) -> Scope:
    with project.snapshot():
        summary, selected = project.summary(selection.question), project.select(selection, progress)
        annotated, unreadable = summary.annotated[selected], summary.unread[selected]
        numbers = np.sort(selected[annotated & ~unreadable])
        # An aspect that no run has looked for would pass for one that nobody mentions.
        trained = project.current.stored().columns.only_trained()
        aspects = tuple(each for each in project.curation.lexicon().aspects if each.id in trained.aspect_ids)
        arrays = [array[numbers] for array in (project.reviews.ratings(), project.reviews.dates(), summary.sentiment)]
        arrays += [summary.with_text[numbers], summary.aspectless_sentiments[numbers]]
        arrays += [trained.masks(masks[numbers]) for masks in (summary.praised, summary.complained, summary.mentioned)]
        left_out = int((~annotated).sum()), int(unreadable.sum())
        nps = nps_of(project, np.sort(selected), by_number=any(left_out))  # which needs no labels
        return replace(Scope(selection, aspects, *left_out, numbers, *arrays), nps=nps)
