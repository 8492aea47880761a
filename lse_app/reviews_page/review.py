"""One review with its labels, as the reader shows it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from lse_core.labels.people import Judgement
from lse_core.lexicon.aspects import Aspect
from lse_core.project.labels import Labels
from lse_core.reviews.batch import Part, ReviewBatch
from lse_core.text.legible import LegibleText

_LONGEST_ROW = 600  # code points; laying out no more at once keeps a huge review from stalling the window
_LONGEST_WORD = 30


class Row(NamedTuple):
    """A sentence with the stray characters around it, or a piece of a very long one."""

    text: str
    sentence: int | None  # None in a review without sentences
    span: tuple[int, int]  # the sentence within `text`
    opens: bool  # the first row of its sentence
    origin: int  # of `text`, in the review's legible text


@dataclass(frozen=True)
class Review:
    number: int
    batch: ReviewBatch  # of this review alone
    labels: Labels
    aspects: tuple[Aspect, ...]  # the columns of `labels.aspects`
    judgements: Sequence[Judgement] = ()  # what people have said of it
    quotes: Sequence[tuple[int, int]] = ()  # the spans that are pinned for the report

    @property
    def text(self) -> str:
        return self.batch.texts[0]

    @cached_property
    def legible(self) -> LegibleText:
        return LegibleText(self.text)

    def span(self, sentence: int) -> tuple[int, int]:
        return int(self.labels.start[sentence]), int(self.labels.end[sentence])

    def aspects_of(self, sentence: int) -> list[Aspect]:
        """The strongest first."""
        shown = np.flatnonzero(self.labels.aspects[sentence])
        order = np.argsort(-self.labels.aspect_scores[sentence, shown], kind="stable")
        return [self.aspects[place] for place in shown[order]]

    def is_quoted(self, sentence: int) -> bool:
        start, end = self.span(sentence)
        return any(first < end and start < last for first, last in self.quotes)

    def aspect_ids_of(self, sentence: int) -> frozenset[int]:
        return frozenset(aspect.id for aspect in self.aspects_of(sentence))

    def part_opened_by(self, sentence: int) -> Part | None:
        """Where columns were joined, the one that begins with this sentence."""
        for part in self.batch.parts[0]:
            if np.searchsorted(self.labels.start, part.start) == sentence and self.labels.start[sentence] < part.end:
                return part
        return None


class Rows:
    """Cuts a review into rows, so that every character is shown whether or not it is part of a sentence."""

    def __init__(self, review: Review) -> None:
        self._review = review
        cuts = np.concatenate([[0], review.labels.start[1:], [len(review.text)]]).astype(np.int64)
        pieces = -(-np.diff(cuts) // _LONGEST_ROW)  # (sentences,), or (1,) without any
        self._first = np.concatenate([[0], np.cumsum(pieces)])
        self._cuts = cuts

    def __len__(self) -> int:
        return int(self._first[-1])

    def first_of(self, sentence: int) -> int:
        return int(self._first[sentence])

    def __getitem__(self, number: int) -> Row:
        sentence = int(np.searchsorted(self._first, number, "right")) - 1
        piece = number - self.first_of(sentence)
        begin = self._piece_start(sentence, piece)
        legible = self._review.legible
        stretch = legible.between(begin, self._piece_start(sentence, piece + 1))
        text = stretch.strip()
        begin = legible.offset(begin) + len(stretch) - len(stretch.lstrip())
        if not len(self._review.labels.start):
            return Row(text, None, (0, 0), piece == 0, begin)
        start, end = (min(max(legible.offset(each) - begin, 0), len(text)) for each in self._review.span(sentence))
        return Row(text, sentence, (start, end), piece == 0, begin)

    def _piece_start(self, sentence: int, piece: int) -> int:
        """Between two words, if a space is near."""
        place, end = int(self._cuts[sentence]) + piece * _LONGEST_ROW, int(self._cuts[sentence + 1])
        if piece == 0 or place >= end:
            return min(place, end)
        return self._review.text.rfind(" ", place - _LONGEST_WORD, place) + 1 or place
