"""Draw sentences for a colleague to label, as a sheet or as a small project."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from lse_core.export.cells import CellBlock
from lse_core.export.files import table_writer
from lse_core.export.samples import SampleTable
from lse_core.export.tables import Labelled
from lse_core.labels.annotations import Annotations
from lse_core.project.cuts import cut_at_spans
from lse_core.project.filters import Filter
from lse_core.project.project import Project
from lse_core.support.messages import UserError
from lse_core.support.progress import SILENT, Progress
from lse_core.workflows.overwriting import exporting_to
from lse_core.workflows.relabelling import ensure_labels
from lse_core.workflows.sheets.sample_project import write_sample_project

MOST_SENTENCES = 5000
_POOL = 3  # reviews read for each sentence wanted, as some have no text


def draw_sample(
    project: Path | str,
    out: Path | str,
    count: int = 50,
    selection: Filter | None = None,
    answers: bool = False,
    columns: Sequence[str] = (),
    seed: int = 0,
    progress: Progress = SILENT,
) -> int:
    """Write a `.csv`, `.xlsx` or `.lse` sample, blind unless with the model's `answers`. Returns its sentences.

    Up to half are sentences that someone has labelled, so that there is agreement to measure.
    """
    out = Path(out)
    if not 1 <= count <= MOST_SENTENCES:
        raise UserError("A sample has 1 to {most} sentences.", most=MOST_SENTENCES)
    if out.suffix.lower() not in (".csv", ".xlsx", ".lse"):
        raise UserError("{file}: end the name with .csv, .xlsx or .lse, to choose the format.", file=str(out))
    with Project.open(project) as opened:
        columns = opened.reviews.checked_columns(columns)
        ensure_labels(opened, progress)
        with opened.snapshot():
            numbers, asked = _draw(opened, selection or Filter(), count, np.random.default_rng(seed), progress)
            reviews, shown = opened.reviews.read(numbers), opened.labels(numbers)
            reviews = replace(reviews, columns={name: reviews.columns[name] for name in columns})
            labels = _as_sent(opened, numbers, shown, reviews.texts, answers)
            table = SampleTable(opened.curation.lexicon().aspects, columns, answers, opened.reviews.origin())
        if out.suffix.lower() == ".lse":
            write_sample_project(opened, out, reviews, shown, labels, asked)
        else:
            block: CellBlock = table.block(Labelled(reviews, labels), asked)
            with exporting_to(opened, out, table.columns), table_writer(out, table.title, table.columns) as write:
                write(block)
    return len(asked)


def _draw(
    project: Project, selection: Filter, count: int, random: np.random.Generator, progress: Progress
) -> tuple[np.ndarray, np.ndarray]:
    """The reviews, shuffled, and the rows to ask about among their sentences: one to a review, while those last."""
    summary, selected = project.summary(selection.question), project.select(selection, progress)
    selected = random.permutation(selected[summary.sentence_sentiments[selected] != 0])
    corrected = summary.corrected[selected]
    pool = np.concatenate([selected[corrected][: _POOL * count], selected[~corrected][: _POOL * count]])
    labels = project.labels(pool)
    rows = random.permutation(
        np.flatnonzero(project.select_sentences(selection, pool, labels, project.reviews.texts(pool)))
    )
    if not len(rows):
        raise UserError("No sentence passes the filter, so there is nothing to draw. Choose a wider filter.")

    def spread(candidates: np.ndarray) -> np.ndarray:
        """First one of each review, then the others. Long reviews do not come sooner."""
        first = np.zeros(len(candidates), bool)
        first[np.unique(labels.sentence_reviews[candidates], return_index=True)[1]] = True
        return np.concatenate([random.permutation(candidates[first]), candidates[~first]])

    labelled = spread(rows[labels.corrected[rows]])[: -(-count // 2)]
    others = spread(np.concatenate([labelled, rows[~np.isin(rows, labelled)]]))
    rows = np.concatenate([labelled, others[~np.isin(others, labelled)]])[:count]
    owners = labels.sentence_reviews[rows]
    positions = random.permutation(np.unique(owners))
    places = np.zeros(len(pool), np.int64)
    places[positions] = labels.take(positions).offsets[:-1]
    return pool[positions], np.sort(places[owners] + rows - labels.offsets[owners])


def _as_sent(project: Project, numbers: np.ndarray, shown: Annotations, texts: list[str], answers: bool) -> Annotations:
    """On the sentences that the owner sees, but never with her labels."""
    if not answers:
        blank = Annotations.blank(shown.aspect_ids, len(numbers), np.diff(shown.offsets))
        return replace(blank, start=shown.start, end=shown.end)
    corrections, everywhere = project.corrections.among(numbers)[0], np.ones(len(numbers), bool)
    predicted = project.predictions(numbers)
    return cut_at_spans(predicted, numbers, everywhere, corrections, lambda at: [texts[each] for each in at])
