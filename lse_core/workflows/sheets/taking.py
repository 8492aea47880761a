"""Take the analyst's corrections from a file."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, islice
from pathlib import Path
from typing import Any

import numpy as np

from lse_core.export.fingerprints import Field
from lse_core.labels.annotations import Annotations, Sentiment
from lse_core.labels.corrections import Correction
from lse_core.lexicon.aspects import Aspect, name_key
from lse_core.project.corrections import LogEntry, field_reader
from lse_core.project.project import Project
from lse_core.reviews.named_rows import NamedRow
from lse_core.support.messages import Message, UserError
from lse_core.support.progress import SILENT, Progress
from lse_core.workflows.sheets import cells
from lse_core.workflows.sheets.edits import Edits, Guess, edits_by_fingerprint, edits_by_scores, guesses_in

_BATCH_ROWS = 2000
_NAMES = {Field.SENTIMENT: "sentiment", Field.ASPECTS: "aspect_ids", Field.EXPLANATION: "explanation"}


@dataclass(frozen=True)
class LabelsResult:
    taken: int
    notes: list[Message]
    edit: int | None  # for undoing it; None where nothing was taken


@dataclass
class Sheet:
    """What a file has to say that the project has not heard."""

    rows: int = 0
    doubtful: int = 0
    edited: int = 0  # of the corrections and review labels; the others were made in another project, before the export
    corrections: list[Correction] = field(default_factory=list)
    review_labels: dict[int, Sentiment] = field(default_factory=dict)


def import_labels(project: Path | str, file: Path | str, progress: Progress = SILENT) -> LabelsResult:
    """Take every row of a file with `review_id,start,end` and `sentiment` and/or `aspects`, or none of them."""
    with Project.open(project) as opened:
        sheet = SheetReader(opened).read(Path(file), progress)
        taken = len(sheet.corrections) + len(sheet.review_labels)
        edit = opened.corrections.add(sheet.corrections, sheet.review_labels) if taken else None
    notes = []
    if unused := sheet.rows - taken:
        notes.append(Message("Rows that set no new label were left out: {count}.", {"count": unused}))
    if sheet.doubtful:
        doubt = Message(
            "Rows with no fingerprint, from a run whose labels are gone: {count}. Only an edit that contradicts the "
            "row's scores was taken. To have a whole row taken, empty its source cell and give the file again.",
            {"count": sheet.doubtful},
        )
        notes.append(doubt)
    return LabelsResult(taken, notes, edit)


class SheetReader:
    def __init__(self, project: Project, with_corrections_from_elsewhere: bool = True) -> None:
        self._project = project
        self._transfers = with_corrections_from_elsewhere
        self._sheet = Sheet()

    def read(self, path: Path, progress: Progress = SILENT) -> Sheet:
        project, rows = self._project, cells.read_sheet(path)
        first = list(islice(rows, 1))
        if not first or first[0].cells.keys().isdisjoint(cells.LABEL_COLUMNS):
            raise UserError("{file} holds no labels. Give it rows with a sentiment or aspects column.", file=str(path))
        progress.stage("Reading labels")
        with project.snapshot():
            self._aspects = project.curation.lexicon().aspects
            self._read_fields = field_reader(project.curation)
            merged_into = project.curation.merged_into()
            merged = {
                name_key(each.name): merged_into[each.id]
                for each in project.curation.retired()
                if each.id in merged_into
            }
            self._ids = merged | {name_key(each.name): each.id for each in self._aspects}
            # An aspect that has no column was not there to choose.
            columns = cells.aspect_scores_of(first[0])
            offered = frozenset(self._ids[name] for name in columns if name in self._ids)
            self._offered = offered if columns else None
            numbers: dict[str, int] = {}
            rows = chain(first, rows)
            while batch := list(islice(rows, _BATCH_ROWS)):
                self._sheet.rows += len(batch)
                judged = ((row, edits_by_fingerprint(row)) for row in batch)
                if wanted := [(row, edits) for row, edits in judged if not edits or edits.edited or edits.own]:
                    numbers = numbers or project.reviews.numbers_by_id()
                    self._take_batch(wanted, numbers)
                progress.advance(len(batch))
        return self._sheet

    def _take_batch(self, rows: list[tuple[NamedRow, Edits | None]], numbers_by_id: dict[str, int]) -> None:
        project = self._project
        of_rows = [numbers_by_id.get(row.cells["review_id"], -1) for row, _ in rows]
        numbers = sorted(set(of_rows) - {-1})
        lengths = dict(zip(numbers, map(len, project.reviews.texts(numbers)), strict=True))
        said: dict[int, list[LogEntry]] = {}
        for entry in project.corrections.log(numbers):
            said.setdefault(entry.review, []).append(entry)
        guesses: dict[tuple[int, int, int], list[Guess]] = {}
        if any(edits is None for _, edits in rows):
            for labels, aspects in self._stored_labels(np.array(numbers, int)):
                for sentence, guess in guesses_in(labels, aspects, numbers):
                    guesses.setdefault(sentence, []).append(guess)
        current, in_force = project.runs.current(), project.corrections.edits()
        complete = {run.id for run in project.runs.all()} <= {current and current.id, project.runs.previous_id()}

        for (row, edits), number in zip(rows, of_rows, strict=True):
            log, span = said.get(number, []), cells.span_of(row)
            edits = edits or edits_by_scores(row, guesses.get((number, *span), []), complete, log)
            self._sheet.doubtful += edits.doubtful
            # Her earlier corrections count only in a project that has never heard of them: here they may be withdrawn.
            unheard = not any(entry.start is None or (entry.start < span[1] and span[0] < entry.end) for entry in log)
            fields = edits.edited | (edits.own if self._transfers and unheard else 0)
            if not fields:
                continue
            if number < 0:
                values: dict[str, object] = {"id": row.cells["review_id"]}
                raise row.error(Message("No review has the id “{id}”. Use the ids of an export.", values))
            if not row.cells["start"] and not row.cells["end"]:
                self._sheet.review_labels[number] = _review_label(row)
                self._sheet.edited += 1
                continue
            correction = self._correction(row, number, lengths[number], fields)
            if edits.revision is not None:
                since = [entry for entry in log if entry.edit > edits.revision and entry.edit in in_force]
                correction = self._not_yet_taken(correction, since)
            if any(getattr(correction, name) is not None for name in _NAMES.values()):
                self._sheet.corrections.append(correction)
                self._sheet.edited += bool(edits.edited)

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
                raise row.error(
                    Message(
                        "There is no aspect “{name}”. Write none, or any of these, joined by |: {names}.",
                        {"name": name, "names": ", ".join(aspect.name for aspect in self._aspects)},
                    )
                )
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
