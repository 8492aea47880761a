"""Which cells of an exported row someone has edited. The others are guesses, or stale, and must not count."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from lse_core.export.fingerprints import Field, aspects_code, read_fingerprint, span_code
from lse_core.labels.annotations import Annotations
from lse_core.lexicon.aspects import Aspect, name_key
from lse_core.project.log import LogEntry
from lse_core.reviews.named_rows import NamedRow
from lse_core.support.messages import Message
from lse_core.workflows.sheets.cells import (
    aspect_names_of,
    aspect_scores_of,
    explanation_of,
    says_none,
    score_of,
    sentiment_of,
    span_of,
)

NO_FIELD = Field(0)
_SHOWN = 0.5  # the score from which a sentence has an aspect
_ROUNDING = 1e-3  # of an exported score


class Edits(NamedTuple):
    edited: Field
    own: Field = NO_FIELD  # set by the analyst before the export
    revision: int | None = None  # the review's latest edit then; `None` for a row that is no export
    doubtful: bool = False  # it could have been edited in a way that leaves no trace


class Guess(NamedTuple):
    """What a run said of a sentence."""

    sentiment: int
    score: float
    aspects: frozenset[str]  # by `name_key`
    top_aspect_score: float
    explanation: bool


WRITTEN = Edits(~NO_FIELD)


def edits_by_fingerprint(row: NamedRow) -> Edits | None:
    """`None` for an exported row that has no fingerprint."""
    source, cell = row.cells.get("source", "").casefold(), row.cells.get("fingerprint")
    if not cell:
        return None if source in ("model", "analyst") and row.cells["start"] else WRITTEN
    if (was := read_fingerprint(cell)) is None:
        raise row.error(Message("Its fingerprint has been changed. Put it back, or empty it and the source cell."))
    if was.span != span_code(*span_of(row)):
        return WRITTEN
    if source == "analyst" and not was.own:  # she vouches for the row
        return WRITTEN._replace(revision=was.revision)
    names = aspect_names_of(row)
    same_aspects = names is None or aspects_code(names) == was.aspects or (says_none(names) and not was.aspects)
    edited = _fields(
        sentiment_of(row) not in (None, was.sentiment - 1),
        not same_aspects,
        explanation_of(row) not in (None, was.explanation),
    )
    return Edits(edited, Field(was.own), was.revision)


def guesses_in(
    labels: Annotations, aspects: Sequence[Aspect], numbers: Sequence[int]
) -> Iterator[tuple[tuple[int, int, int], Guess]]:
    """Each with its review's number, its start and its end."""
    names = np.array([name_key(aspect.name) for aspect in aspects], object)
    spans = np.column_stack([np.array(numbers, int)[labels.sentence_reviews], labels.start, labels.end])
    fields = (
        labels.sentiment.tolist(),
        labels.score.tolist(),
        [frozenset(names[shown]) for shown in labels.aspects],
        labels.aspect_scores.max(axis=1, initial=0).tolist(),
        labels.explanation.tolist(),
    )
    return zip(map(tuple, spans.tolist()), map(Guess, *fields), strict=True)


def edits_by_scores(row: NamedRow, guesses: Sequence[Guess], complete: bool, said: Sequence[LogEntry]) -> Edits:
    """Without a fingerprint, a cell was edited only if it cannot have been exported so.

    `guesses` are the stored ones for this very span, and `complete` says that no other run can have made the sheet.
    `said` is all that was ever said of the review.
    """
    score, scores = score_of(row.cells.get("sentiment_score", "")), aspect_scores_of(row)
    known = {name: value for name, value in scores.items() if value is not None}
    hers = row.cells["source"].casefold() == "analyst"
    own = _fields(hers and score in (-1, 0, 1), hers and bool(known) and set(known.values()) <= {0, 1}, False)
    if score is not None and Field.SENTIMENT not in own:
        guesses = [guess for guess in guesses if abs(guess.score - score) < _ROUNDING]
    if not complete:
        top = max(known.values(), default=-1) if score is not None else -1
        guesses = [guess for guess in guesses if abs(guess.top_aspect_score - top) < _ROUNDING]
    earlier = [entry for entry in said if (entry.start, entry.end) == span_of(row)] if hers else []
    if hers and score is None and not known and not earlier:
        return WRITTEN

    if Field.SENTIMENT in own:
        sentiments = {score}
    elif guesses:
        sentiments = {guess.sentiment for guess in guesses} | {entry.sentiment for entry in earlier}
    else:  # a score leans to a side even when the label is neutral
        sentiments = {side for side in (-1, 0, 1) if side * (score or 0) >= 0}

    names = aspect_names_of(row)
    named = frozenset(() if says_none(names or ()) else map(name_key, names or ()))
    if known:
        as_scored = _agree(named, known)
    else:
        as_scored = not guesses or bool(earlier) or named in {guess.aspects for guess in guesses}

    marks = {True, False}
    if guesses and complete and named:  # a removed aspect, or any correction of the review, may take the mark away
        marks = {guess.explanation for guess in guesses} | {bool(entry.explanation) for entry in said}
    edited = _fields(
        sentiment_of(row) not in (None, *sentiments),
        names is not None and not as_scored,
        explanation_of(row) not in (None, *marks),
    )
    return Edits(edited, own, 0, doubtful=not (guesses and complete))


def _agree(named: frozenset[str], scores: dict[str, float]) -> bool:
    """The paper preset shows the best aspect, of scores that sum to 1; the others show each that reaches `_SHOWN`."""
    if not named <= scores.keys():
        return False
    if all(score >= _SHOWN if name in named else score <= _SHOWN for name, score in scores.items()):
        return True
    is_best = len(named) == 1 and scores[min(named)] == max(scores.values())
    return is_best and abs(sum(scores.values()) - 1) < len(scores) * _ROUNDING


def _fields(sentiment: bool, aspects: bool, explanation: bool) -> Field:
    return Field(Field.SENTIMENT * sentiment | Field.ASPECTS * aspects | Field.EXPLANATION * explanation)
