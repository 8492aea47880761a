"""Several people's labels for the same sentences: which of them count, and which are in dispute.

The owner's label always stands. One that she gives after a colleague's is her decision, and settles the matter.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, groupby
from typing import Any

import numpy as np

from lse_core.labels.annotations import Annotations, sentences_at
from lse_core.labels.corrections import Correction, placed_spans, resolve
from lse_core.support.messages import UserError

FIELDS = ("sentiment", "aspect_ids", "explanation")
MODEL = "model"
OWNER = "owner"  # stands in for her name until she gives it
_LONGEST_NAME = 60


@dataclass(frozen=True)
class Judgement:
    """What one person said at one time."""

    label: Correction  # with an empty span, it is the sentiment of the whole review
    person: str
    colleague: bool
    edit: int  # later ones are higher
    created: str
    bulk: bool = False

    @property
    def of_review(self) -> bool:
        return self.label.start == self.label.end

    @property
    def sets_label(self) -> bool:
        """Otherwise it only cuts a sentence."""
        return any(getattr(self.label, field) is not None for field in FIELDS)

    @property
    def voice(self) -> str:
        """Whoever works in the project itself speaks as its owner."""
        return self.person if self.colleague else ""

    def is_about(self, review: int, start: int, end: int) -> bool:
        """Two spans are the same sentence if they share more than half of the shorter."""
        own = self.label
        shared = min(own.end, end) - max(own.start, start)
        same = start == end if self.of_review else start < end and 2 * shared > min(own.end - own.start, end - start)
        return own.review == review and same


def checked_person(name: str) -> str:
    """The name as it is kept."""
    name = " ".join(name.split())
    if not 0 < len(name) <= _LONGEST_NAME or "|" in name or name.casefold() in (MODEL, OWNER):
        raise UserError(
            "“{name}” cannot be a person's name here. Give up to {most} characters, without |.",
            name=name,
            most=_LONGEST_NAME,
        )
    return name


def differ(first: Correction, second: Correction, field: str) -> bool:
    """Of aspects, only those count that both were offered."""
    mine, theirs = getattr(first, field), getattr(second, field)
    if mine is None or theirs is None:
        return False
    if field == "aspect_ids":
        return any(first.judges(aspect) and second.judges(aspect) for aspect in mine ^ theirs)
    return bool(mine != theirs)


def by_review(judgements: Iterable[Judgement]) -> list[list[Judgement]]:
    """Each review's, oldest first."""
    ordered = sorted(judgements, key=lambda each: (each.label.review, each.edit))
    return [list(group) for _, group in groupby(ordered, lambda each: each.label.review)]


def disputed(judgements: Sequence[Judgement]) -> set[tuple[int, str]]:
    """Among one review's judgements, oldest first: the position and the field of each label that is in dispute."""
    found: set[tuple[int, str]] = set()
    if any(each.colleague for each in judgements):
        for field in FIELDS:
            for first, second in combinations(_open_labels(judgements, field), 2):
                mine, theirs = judgements[first], judgements[second]
                if mine.voice != theirs.voice and _same(mine, theirs) and differ(mine.label, theirs.label, field):
                    found |= {(first, field), (second, field)}
    return found


def in_effect(judgements: Sequence[Judgement], to_learn_from: bool = False) -> list[Judgement]:
    """In the order in which later ones win. What is in dispute is left out, but the owner's is still shown."""
    if not any(each.colleague for each in judgements):
        return sorted(judgements, key=lambda each: each.edit)
    kept = []
    for own in by_review(judgements):
        contested = [(own[place], field) for place, field in disputed(own)]
        for each in own:
            # Her earlier labels for the sentence go too, or they would take the disputed one's place.
            fields = [field for other, field in contested if _same(each, other) and (each.colleague or to_learn_from)]
            kept.append(_without(each, fields))
    return sorted(kept, key=lambda each: (not each.colleague, each.edit))


def disputes(judgements: Sequence[Judgement]) -> list[Judgement]:
    """Each that has a label in dispute."""
    return [own[place] for own in by_review(judgements) for place in sorted({place for place, _ in disputed(own)})]


def without_decisions(judgements: Sequence[Judgement]) -> list[Judgement]:
    """What each said for herself: not what the owner said of a sentence once it had been in dispute."""
    kept = []
    for own in by_review(judgements):
        contested: list[Judgement] = []
        for place, each in enumerate(own):
            if each.colleague:
                contested += disputes(own[: place + 1])
            if each.colleague or not any(_same(each, other) for other in contested):
                kept.append(each)
    return kept


def latest_of_each(judgements: Iterable[Judgement]) -> list[Judgement]:
    """One for each person and span, with her latest label of each kind."""
    latest: dict[tuple, Judgement] = {}
    for each in sorted(judgements, key=lambda each: each.edit):
        key = (each.person, *each.label.span)
        earlier = latest.get(key, each).label
        kept = {field: getattr(earlier, field) for field in FIELDS if getattr(each.label, field) is None}
        kept |= {"offered": earlier.offered} if "aspect_ids" in kept else {}
        latest[key] = replace(each, label=replace(each.label, **kept))
    return [each for each in latest.values() if each.sets_label]


def sentences_of(judgements: Iterable[Judgement], numbers: Iterable[int], labels: Annotations) -> np.ndarray:
    """(sentences,) bool: those that any of them is about, in the labels of the reviews with these numbers."""
    said, among = [each.label for each in judgements], np.fromiter(numbers, np.int64)
    covered = resolve(said, among, labels.offsets, labels.start, labels.end, ()).covered
    reviews, start, end = placed_spans([each for each in said if each.end], among).T
    # A colleague may have labelled a part of the owner's sentence.
    return covered | np.isin(np.arange(len(covered)), sentences_at(labels, reviews, start, end))


def _same(first: Judgement, second: Judgement) -> bool:
    return first.is_about(*second.label.span)


def _open_labels(judgements: Sequence[Judgement], field: str) -> list[int]:
    """The positions of those that set the field, and that neither their author nor the owner has since overruled."""
    places = [place for place, each in enumerate(judgements) if getattr(each.label, field) is not None]
    return [
        place
        for at, place in enumerate(places)
        if not any(
            _same(judgements[place], judgements[later]) and judgements[later].voice in ("", judgements[place].voice)
            for later in places[at + 1 :]
        )
    ]


def _without(judgement: Judgement, fields: Sequence[str]) -> Judgement:
    unset: dict[str, Any] = dict.fromkeys(fields)
    return replace(judgement, label=replace(judgement.label, **unset)) if fields else judgement
