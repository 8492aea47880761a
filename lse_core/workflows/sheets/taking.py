"""Take labels from a file: the owner's own, or a colleague's under her name."""

from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from lse_core.labels.annotations import Sentiment, sentences_at
from lse_core.labels.corrections import Correction, as_correction
from lse_core.labels.people import FIELDS, Judgement, checked_person, differ, disputes
from lse_core.lexicon.aspects import name_key
from lse_core.project.file import is_project
from lse_core.project.project import Project
from lse_core.support.messages import Message, UserError
from lse_core.support.progress import SILENT, Progress
from lse_core.workflows.sheets.doccano import is_doccano, read_doccano
from lse_core.workflows.sheets.given import GivenLabels
from lse_core.workflows.sheets.reader import SheetReader
from lse_core.workflows.sheets.sample_project import read_sample_project

PREVIEWED = 500  # labels


@dataclass(frozen=True)
class LabelsResult:
    taken: int
    notes: list[Message]
    edit: int | None  # for undoing it; None where nothing was taken
    conflicts: int = 0  # among those taken


class Effect(StrEnum):
    CONFLICTS = "conflicts"  # with another person's label
    CHANGES = "changes"  # what is shown
    AGREES = "agrees"


class PreviewedLabel(NamedTuple):
    effect: Effect
    text: str
    shown: Correction
    given: Correction


@dataclass(frozen=True)
class LabelsPreview:
    author: str  # empty where the labels would be the owner's
    counts: dict[Effect, int]
    labels: list[PreviewedLabel]  # the first of them, conflicts and changes first
    notes: list[Message]


def import_labels(
    project: Path | str, file: Path | str, progress: Progress = SILENT, by: str | None = None
) -> LabelsResult:
    """Take every label of a sheet, a `labels.jsonl` or a sample project, or none. `by` names a colleague."""
    with Project.open(project) as opened:
        given = _read(opened, Path(file), by, progress)
        conflicts = len(_conflicts(opened, given))
        edit = opened.corrections.add(given.corrections, given.review_labels, colleague=given.author) if given else None
    return LabelsResult(len(given), given.notes, edit, conflicts)


def preview_labels(
    project: Path | str, file: Path | str, by: str | None = None, progress: Progress = SILENT
) -> LabelsPreview:
    """What `import_labels` would do."""
    with Project.open(project) as opened, opened.snapshot():
        given = _read(opened, Path(file), by, progress)
        labels, conflicts = _labels(given), _conflicts(opened, given)
        shown = _shown(opened, labels)
        changed = [any(differ(*pair, field) for field in FIELDS) for pair in zip(shown, labels, strict=True)]
        effects = [
            Effect.CONFLICTS if label in conflicts else Effect.CHANGES if changes else Effect.AGREES
            for label, changes in zip(labels, changed, strict=True)
        ]
        first = sorted(range(len(labels)), key=lambda at: list(Effect).index(effects[at]))[:PREVIEWED]
        texts = opened.reviews.texts([labels[at].review for at in first])
    listed = [
        PreviewedLabel(effects[at], text[labels[at].start : labels[at].end or None], shown[at], labels[at])
        for at, text in zip(first, texts, strict=True)
    ]
    return LabelsPreview(given.author, {effect: effects.count(effect) for effect in Effect}, listed, given.notes)


def _read(project: Project, path: Path, by: str | None, progress: Progress) -> GivenLabels:
    by = "" if by is None else checked_person(by)
    if path.suffix.lower() == ".lse" or is_project(path):
        given = read_sample_project(project, path)
        if not (by or given.author):
            raise UserError("{file} does not say who labelled it. Give the name.", file=path.name)
    elif is_doccano(path):
        given = read_doccano(project, path)
    else:
        given = SheetReader(project, by_colleague=bool(by)).read(path, progress)
    if given.gone:
        gone = Message(
            "Left out, as their reviews have been removed or reworded since: {count}.", {"count": given.gone}
        )
        given.notes.append(gone)
    known = {name_key(name): name for name in project.corrections.people()}
    given.author = known.get(name_key(by or given.author), by or given.author)
    if name_key(given.author) == name_key(project.curation.owner()):
        given.author = ""
    return _not_yet_given(project, given) if given.author else given


def _labels(given: GivenLabels) -> list[Correction]:
    """A review's label has an empty span, as in a `Judgement`."""
    return given.corrections + [Correction(review, 0, 0, side) for review, side in given.review_labels.items()]


def _not_yet_given(project: Project, given: GivenLabels) -> GivenLabels:
    """A file that is taken twice must not open again what the owner has decided."""
    said: dict[tuple, dict[str, Any]] = {}
    for each in sorted(project.corrections.given_one_by_one(), key=lambda each: each.edit):
        if each.voice == given.author:
            values = {field: value for field in FIELDS if (value := getattr(each.label, field)) is not None}
            said[each.label.span] = said.get(each.label.span, {}) | values

    def is_new(label: Correction) -> bool:
        known = said.get(label.span)
        return known is None or any(getattr(label, field) not in (None, known.get(field)) for field in FIELDS)

    new = list(filter(is_new, _labels(given)))
    notes = list(given.notes)
    if repeated := len(given) - len(new):
        notes.append(Message("Labels that were taken before were left out: {count}.", {"count": repeated}))
    review_labels = {each.review: Sentiment(each.sentiment or 0) for each in new if not each.end}
    return replace(given, corrections=[each for each in new if each.end], review_labels=review_labels, notes=notes)


def _conflicts(project: Project, given: GivenLabels) -> set[Correction]:
    if not given.author:
        return set()
    labels, latest = _labels(given), np.iinfo(np.int64).max
    standing = project.corrections.judgements(sorted({label.review for label in labels}))
    new = [Judgement(label, given.author, True, latest, "") for label in labels]
    return {each.label for each in disputes([*standing, *new]) if each.edit == latest}


def _shown(project: Project, given: list[Correction]) -> list[Correction]:
    reviews, start, end = np.array([label.span for label in given], np.int64).reshape(-1, 3).T
    numbers, positions = np.unique(reviews, return_inverse=True)
    labels, shown = project.labels(numbers), []
    for label, position, row in zip(given, positions, sentences_at(labels, positions, start, end), strict=True):
        if not label.end:
            shown.append(Correction(*label.span, Sentiment(labels.review_sentiment[position])))
        else:
            shown.append(Correction(*label.span) if row < 0 else as_correction(labels, row, label.span))
    return shown
