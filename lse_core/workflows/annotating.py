"""Label new reviews with a project's model, without storing them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

from lse_core.export.cells import CellBlock, CellKind, TableColumn
from lse_core.export.folder import results_writer
from lse_core.export.tables import Labelled, ReviewTable, SentenceTable
from lse_core.lexicon.aspects import Aspect
from lse_core.models.pipeline import Model, model_from_bytes
from lse_core.project.predictions import AspectColumns
from lse_core.project.project import Project
from lse_core.reviews.batch import ReviewBatch
from lse_core.reviews.options import GUESS, ImportOptions
from lse_core.support.messages import UserError
from lse_core.support.progress import SILENT, Progress
from lse_core.workflows.batches import annotated, bounded
from lse_core.workflows.import_report import ImportReport
from lse_core.workflows.importing import accounted_batches
from lse_core.workflows.overwriting import refuse_results, results_folder

Row = dict[str, str | int | float | None]
Ratings = Sequence[float | None] | None


@dataclass(frozen=True)
class Annotator:
    """A trained model with the names of its aspects. It holds no file, so it can be sent to other processes."""

    model: Model
    aspects: tuple[Aspect, ...]
    columns: AspectColumns  # from the model's aspects to these

    def reviews(self, texts: Sequence[str], ratings: Ratings = None, ids: Sequence[str] | None = None) -> list[Row]:
        """The rows of `reviews.csv`. Without ids, the reviews are numbered from 0."""
        table = ReviewTable(self.aspects)
        return _rows(table.columns, table.block(self._label(texts, ratings, ids)))

    def sentences(self, texts: Sequence[str], ratings: Ratings = None, ids: Sequence[str] | None = None) -> list[Row]:
        """The rows of `sentences.csv`. Ratings only decide which side the explanations are for."""
        table = SentenceTable(self.aspects)
        return _rows(table.columns, table.block(self._label(texts, ratings, ids)))

    def _label(self, texts: Sequence[str], ratings: Ratings, ids: Sequence[str] | None) -> Labelled:
        if isinstance(texts, str) or any(len(given) != len(texts) for given in (ratings, ids) if given is not None):
            raise ValueError("Give a list of texts, and as many ratings and ids as there are texts.")
        names = [str(name) for name in (range(len(texts)) if ids is None else ids)]
        reviews = replace(ReviewBatch.of(texts, ratings), ids=names)
        if ((reviews.ratings < 1) | (reviews.ratings > 5)).any():
            raise ValueError("Give ratings on the scale of 1 to 5, and None where there is none.")
        return Labelled(reviews, self.columns.labels(self.model.annotate(reviews)))


def _rows(columns: Sequence[TableColumn], block: CellBlock) -> list[Row]:
    values = [
        [_number(cell) for cell in cells] if column.kind is CellKind.NUMBER else cells
        for column, cells in zip(columns, block.cells, strict=True)
    ]
    names = [column.name for column in columns]
    return [dict(zip(names, row, strict=True)) for row in zip(*values, strict=True)]


def _number(cell: str) -> int | float | None:
    return None if not cell else int(cell) if cell.isdecimal() else float(cell)


def load_model(project: Path | str) -> Annotator:
    """The model of the current run, with its aspects as they have since been renamed, merged or removed."""
    with Project.open(project) as opened, opened.snapshot():
        run = opened.runs.current()
        if run is None:
            raise UserError("{file} has no model yet. Train it first.", file=str(project))
        untrained = opened.untrained_aspect_ids()
        aspects = tuple(aspect for aspect in opened.curation.lexicon().aspects if aspect.id not in untrained)
        columns = AspectColumns.of(
            run.lexicon.aspect_ids, tuple(each.id for each in aspects), opened.curation.merged_into()
        )
        return Annotator(model_from_bytes(opened.runs.model(run.id)), aspects, columns)


def annotate(
    project: Path | str, file: Path | str, out: Path | str, options: ImportOptions = GUESS, progress: Progress = SILENT
) -> ImportReport:
    """Write `reviews.csv` and `sentences.csv` to the folder `out`, in constant memory. Repeated rows are kept."""
    annotator, report = load_model(project), ImportReport(str(file))

    def batches() -> Iterator[ReviewBatch]:
        for batch in accounted_batches(Path(file), options, report, progress):
            report.added += len(batch.reviews)
            ids = [given or f"row-{row}" for given, row in zip(batch.reviews.ids, batch.rows.tolist(), strict=True)]
            yield replace(batch.reviews, ids=ids)

    with Project.open(project) as opened, results_folder(Path(out)):
        refuse_results(opened, Path(out), [Path(file)])
        stream = batches()
        first = next(stream)
        with results_writer(Path(out), annotator.aspects, list(first.columns)) as write:
            for labelled in annotated(annotator.model, bounded(chain([first], stream)), progress):
                write(replace(labelled, labels=annotator.columns.labels(labelled.labels)))
    return report
