"""Read a sheet of labels: one written from scratch, a sample, or an export that comes back."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from typing import Any

import numpy as np

from lse_core.export.fingerprints import Field
from lse_core.labels.annotations import Annotations, Sentiment
from lse_core.labels.corrections import Correction
from lse_core.lexicon.aspects import Aspect, name_key
from lse_core.project.corrections import field_reader
from lse_core.project.log import LogEntry
from lse_core.project.project import Project
from lse_core.reviews.named_rows import NamedRow
from lse_core.support.messages import Message, UserError
from lse_core.support.progress import SILENT, Progress
from lse_core.workflows.sheets import cells
from lse_core.workflows.sheets.edits import Edits, Guess, edits_by_fingerprint, edits_by_scores, guesses_in
from lse_core.workflows.sheets.given import (
    GivenLabels,
    aspect_ids_by_name,
    from_elsewhere,
    is_quoted_from,
    unknown_aspect,
)

_BATCH_ROWS = 2000
MOST_READ = 1000  # rows of the model's answers that a colleague is taken to have read, if she marks none as checked
_NAMES = {Field.SENTIMENT: "sentiment", Field.ASPECTS: "aspect_ids", Field.EXPLANATION: "explanation"}
_QUOTED = 200  # characters of a row's text that are compared with its review
_WHOLE_ROW = Field.SENTIMENT | Field.ASPECTS


class SheetReader:
    """Of an export, the owner gives only the cells that she edited. A colleague also gives the rows she agreed with."""

    def __init__(self, project: Project, by_colleague: bool = False, only_edits: bool = False) -> None:
        self._project = project
        self._by_colleague = by_colleague
        self._transfers = not (by_colleague or only_edits)
        self._given = GivenLabels()
        self._doubtful = 0

    def read(self, path: Path, progress: Progress = SILENT) -> GivenLabels:
        project, rows = self._project, cells.read_sheet(path)
        first, count = list(islice(rows, MOST_READ + 1)), 0
        if not first or first[0].cells.keys().isdisjoint(cells.LABEL_COLUMNS):
            raise UserError("{file} holds no labels. Give it rows with a sentiment or aspects column.", file=str(path))
        self._all_read = self._by_colleague and len(first) <= MOST_READ and not any(map(cells.is_checked, first))
        progress.stage("Reading labels")
        with project.snapshot():
            self._aspects, self._ids = project.curation.lexicon().aspects, aspect_ids_by_name(project)
            self._read_fields, self._origin = field_reader(project.curation), project.reviews.origin()
            offered = cells.offered_names_of(first[0])
            self._offered = frozenset(self._ids[name] for name in offered if name in self._ids) if offered else None
            numbers: dict[str, int] = {}
            rows = chain(first, rows)
            while batch := list(islice(rows, _BATCH_ROWS)):
                count += len(batch)
                judged = ((row, edits_by_fingerprint(row)) for row in batch)
                wanted = [(row, edits) for row, edits in judged if not edits or self._fields(row, edits, True)]
                if wanted:
                    numbers = numbers or project.reviews.numbers_by_id()
                    self._take_batch(wanted, numbers)
                progress.advance(len(batch))
        self._given.notes = self._notes(first[0], count)
        return self._given

    def _notes(self, first: NamedRow, count: int) -> list[Message]:
        notes = []
        if unused := count - len(self._given) - self._given.gone:
            notes.append(Message("Rows that set no new label were left out: {count}.", {"count": unused}))
        if self._by_colleague and not first.cells.keys().isdisjoint(("fingerprint", "source")):
            every_row = Message("No row is marked as checked, so every unchanged answer counts as agreed.")
            marked_rows = Message("An unchanged row counts only if it has a mark in a column “checked”.")
            notes.append(every_row if self._all_read else marked_rows)
        if self._doubtful:
            doubt = Message(
                "Rows with no fingerprint, from a run whose labels are gone: {count}. Only an edit that contradicts "
                "the row's scores was taken. To have a whole row taken, empty its source cell and give the file again.",
                {"count": self._doubtful},
            )
            notes.append(doubt)
        return notes

    def _fields(self, row: NamedRow, edits: Edits, unheard: bool) -> Field:
        """Her earlier corrections count only in a project that has never heard of them: here they may be withdrawn."""
        if self._all_read or cells.is_checked(row) or (self._by_colleague and edits.edited):
            return edits.edited | _WHOLE_ROW
        return edits.edited | edits.own if self._transfers and unheard else edits.edited

    def _take_batch(self, rows: list[tuple[NamedRow, Edits | None]], numbers_by_id: dict[str, int]) -> None:
        project = self._project
        of_rows = [numbers_by_id.get(row.cells["review_id"], -1) for row, _ in rows]
        numbers = sorted(set(of_rows) - {-1})
        texts = dict(zip(numbers, project.reviews.texts(numbers), strict=True))
        said: dict[int, list[LogEntry]] = {}
        for entry in project.corrections.log(numbers):
            said.setdefault(entry.review, []).append(entry)
        guesses: dict[tuple[int, int, int], list[Guess]] = {}
        if any(edits is None for _, edits in rows):
            for labels, aspects in self._stored_labels(np.array(numbers, int)):
                for sentence, guess in guesses_in(labels, aspects, numbers):
                    guesses.setdefault(sentence, []).append(guess)
        current, in_force = project.runs.current(), project.corrections.edits()
        changed = project.reviews.were_changed()
        complete = {run.id for run in project.runs.all()} <= {current and current.id, project.runs.previous_id()}

        for (row, edits), number in zip(rows, of_rows, strict=True):
            log, span = said.get(number, []), cells.span_of(row)
            edits = edits or edits_by_scores(row, guesses.get((number, *span), []), complete, log)
            unheard = not any(entry.start is None or (entry.start < span[1] and span[0] < entry.end) for entry in log)
            fields = self._fields(row, edits, unheard)
            self._doubtful += edits.doubtful and _WHOLE_ROW not in fields
            if not fields:
                continue
            if row.cells.get("origin", "") not in ("", self._origin):
                raise row.error(from_elsewhere())
            quoted, is_sentence = row.cells.get("text", "")[:_QUOTED], span[0] < span[1]
            if changed and (
                number < 0 or not is_quoted_from(quoted, texts[number][slice(*span) if is_sentence else slice(None)])
            ):
                self._given.gone += 1
                continue
            if number < 0:
                values: dict[str, object] = {"id": row.cells["review_id"]}
                raise row.error(Message("No review has the id “{id}”. Use the ids of an export.", values))
            if not is_quoted_from(quoted, texts[number]):
                raise row.error(Message("Its text is not in the review with its id. It may come from another project."))
            if not row.cells["start"] and not row.cells["end"]:
                self._given.review_labels[number] = _review_label(row)
                continue
            correction = self._correction(row, number, len(texts[number]), fields)
            if edits.revision is not None and not self._by_colleague:
                since = [entry for entry in log if entry.edit > edits.revision and entry.edit in in_force]
                correction = self._not_yet_taken(correction, since)
            if any(getattr(correction, name) is not None for name in _NAMES.values()):
                self._given.corrections.append(correction)

    def _stored_labels(self, numbers: np.ndarray) -> Iterator[tuple[Annotations, Sequence[Aspect]]]:
        """A sheet may be from before an edit of the aspects, or from after it."""
        project = self._project
        for stored in (project.current.stored(), project.previous.stored()):
            if stored.run_id:
                labels = stored.read_as_stored(numbers)
                yield labels, project.runs.get(stored.run_id).lexicon.aspects
                yield stored.columns.labels(labels), self._aspects

    def _correction(self, row: NamedRow, review: int, length: int, fields: Field) -> Correction:
        start, end = cells.span_of(row)
        if not 0 <= start < end <= length:
            raise row.error(
                Message(
                    "“{start}” to “{end}” is not a span of the review. Give numbers with 0 <= start < end <= {length}.",
                    {"start": row.cells["start"], "end": row.cells["end"], "length": length},
                )
            )
        return Correction(
            review,
            start,
            end,
            cells.sentiment_of(row) if Field.SENTIMENT in fields else None,
            self._aspect_ids(row) if Field.ASPECTS in fields else None,
            cells.explanation_of(row) if Field.EXPLANATION in fields else None,
            offered=self._offered,
        )

    def _aspect_ids(self, row: NamedRow) -> frozenset[int] | None:
        if (names := cells.aspect_names_of(row)) is None:
            return None
        for name in names:
            if name_key(name) not in self._ids and not cells.says_none(names):
                raise row.error(unknown_aspect(self._project, name))
        return frozenset(self._ids[key] for key in map(name_key, names) if key in self._ids)

    def _not_yet_taken(self, correction: Correction, since: Sequence[LogEntry]) -> Correction:
        """A sheet that is given twice must not undo what was corrected in between."""
        for entry in since:
            if (entry.start, entry.end) == (correction.start, correction.end):
                given = self._read_fields(entry.sentiment, entry.aspect_ids, entry.explanation, entry.offered)
                repeated: dict[str, Any] = {n: None for n in _NAMES.values() if given[n] == getattr(correction, n)}
                correction = replace(correction, **repeated)
        return correction


def _review_label(row: NamedRow) -> Sentiment:
    sentiment = cells.sentiment_of(row)
    if sentiment is None or row.cells.get("aspects") or row.cells.get("explanation"):
        raise row.error(Message("Give start and end. Without them, a row can only set the whole review's sentiment."))
    return sentiment
