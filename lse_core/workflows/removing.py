"""List a project's imports, and remove reviews for good."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from lse_core.models.encoder.source import forget_vectors
from lse_core.project.filters import Filter
from lse_core.project.project import Project
from lse_core.project.sources import Source
from lse_core.support.messages import Message, UserError
from lse_core.support.progress import SILENT, Progress


class ListedImport(NamedTuple):
    source: Source
    reviews: int  # that are still there


@dataclass(frozen=True)
class Removal:
    """What goes, or has gone."""

    numbers: np.ndarray
    labelled: int  # of the reviews have corrections, checks or notes
    models: int  # have learned from them
    takes_current_model: bool

    def consequences(self, undoing: bool = False) -> list[Message]:
        counts: dict[str, object] = {"count": f"{len(self.numbers):,}", "labelled": f"{self.labelled:,}"}
        lines = [Message("Reviews to erase from the project for good: {count}.", counts)]
        if self.labelled:
            lines.append(Message("Your corrections or notes on {labelled} of them are erased too.", counts))
        if self.takes_current_model and not undoing:
            lines.append(
                Message(
                    "Every model that learned their words is deleted. The other reviews keep their labels, "
                    "but you will need to train before labelling new ones."
                )
            )
        else:
            lines.append(Message("Any model that learned their words is deleted."))
        elsewhere = Message(
            "What the thorough preset has cached on this computer is cleared. Your files, exports and copies of the "
            "project still hold the text, and importing such a file brings it back."
        )
        return [*lines, elsewhere]


def list_imports(project: Path | str) -> list[ListedImport]:
    with Project.open(project) as opened:
        return imports_of(opened)


def imports_of(project: Project) -> list[ListedImport]:
    with project.snapshot():
        return [ListedImport(each, len(project.reviews.of_source(each))) for each in project.sources.all()]


def remove_reviews(
    project: Path | str,
    imports: Sequence[int] = (),
    ids: Sequence[str] = (),
    selection: Filter | None = None,
    progress: Progress = SILENT,
    dry_run: bool = False,
) -> Removal:
    """Those of these imports, those with these ids, and those that pass the filter. It cannot be undone."""
    with Project.open(project) as opened:
        chosen = [np.empty(0, np.int64), *(opened.reviews.of_source(opened.sources.get(each)) for each in imports)]
        if ids:
            by_id = opened.reviews.numbers_by_id()
            if unknown := [each for each in ids if each not in by_id]:
                raise UserError("There is no review {id}. Nothing has been removed.", id=", ".join(unknown[:5]))
            chosen.append(np.array([by_id[each] for each in ids]))
        if selection is not None:
            chosen.append(opened.select(selection, progress))
        removal = removal_of(opened, np.concatenate(chosen))
        if len(removal.numbers) and not dry_run:
            forget_vectors()
            opened.remove(removal.numbers, progress)
    return removal


def removal_of(project: Project, numbers: np.ndarray) -> Removal:
    with project.snapshot():
        present = project.reviews.present()
        numbers = np.flatnonzero(present & (np.bincount(numbers, minlength=len(present)) > 0))
        corrections, current = project.corrections, project.runs.current()
        own = [*corrections.notes(), *(each.review for each in project.checks.all())]
        labelled = project.summary().corrected[numbers] | np.isin(numbers, own)
        taught = [run.id for run in project.runs.all() if run.has_model and (numbers[:1] < run.end).any()]
        others = len(project.reviews) > len(numbers)
    return Removal(numbers, int(labelled.sum()), len(taught), bool(current and current.id in taught and others))
