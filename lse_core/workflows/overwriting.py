"""What no export may replace: a project, a file that a project was made from, and a sheet with edits in it."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from lse_core.export.cells import TableColumn
from lse_core.export.files import is_export
from lse_core.export.folder import REVIEWS_FILE, SENTENCES_FILE
from lse_core.export.tables import ASPECT_PREFIX, SOURCE_PREFIX, ReviewTable, SentenceTable
from lse_core.project.file import is_project
from lse_core.project.importing import EXPORTED_COLUMN
from lse_core.project.project import Project
from lse_core.reviews.table import open_source
from lse_core.support.formulas import as_typed
from lse_core.support.messages import UserError
from lse_core.support.saving import make_folder
from lse_core.workflows.sheets.cells import read_sheet
from lse_core.workflows.sheets.edits import edits_by_fingerprint, edits_by_scores
from lse_core.workflows.sheets.reader import SheetReader


@contextmanager
def exporting_to(project: Project, target: Path, columns: Sequence[TableColumn] = ()) -> Iterator[None]:
    """Write `target` inside it. `columns` are those of the table, if it is one."""
    refuse_overwrite(project, target, columns)
    yield
    note_written(project, [target])


def note_written(project: Project, paths: Iterable[Path]) -> None:
    with suppress(UserError):  # the export stands, even where the project's own disk is full
        project.files.add_written(paths)


def refuse_overwrite(
    project: Project | None, target: Path, columns: Sequence[TableColumn] = (), inputs: Iterable[Path] = ()
) -> None:
    if not target.is_file():
        return
    if any(source.exists() and target.samefile(source) for source in inputs):
        raise UserError("{file} is being read, so it is not overwritten. Write to another place.", file=str(target))
    if is_project(target):
        raise UserError("{file} is a project, so it is not overwritten. Choose another name.", file=str(target))
    as_written = project is not None and project.files.wrote(target)
    if project and _is_source(project, target, columns, as_written):
        raise UserError(
            "The project was made from {file}, so it is not overwritten. Choose another name.", file=str(target)
        )
    changed_table = not as_written and columns and is_export(target, columns)
    if changed_table and _holds_additions(project, target, columns, own_reviews=not inputs):
        raise UserError(
            "{file} has columns or notes that were added to it, so it is not overwritten. Write to another place.",
            file=str(target),
        )
    if not as_written and is_export(target, SentenceTable(()).columns) and _holds_edits(project, target):
        raise UserError(
            "{file} holds edits that are not in the project, so it is not overwritten. "
            "Take them with lse labels, or write to another place.",
            file=str(target),
        )


def refuse_results(project: Project | None, folder: Path, inputs: Sequence[Path]) -> None:
    for path, table in ((folder / REVIEWS_FILE, ReviewTable(())), (folder / SENTENCES_FILE, SentenceTable(()))):
        refuse_overwrite(project, path, table.columns, inputs)
        # The analyst chose only the folder, and her own data may well have this name.
        if path.is_file() and not is_export(path, table.columns):
            raise UserError(
                "{file} is not an earlier result, so it is not overwritten. Write to another folder.", file=str(path)
            )


@contextmanager
def results_folder(folder: Path) -> Iterator[None]:
    """Make the folder. One that a failed job leaves empty is removed again."""
    existed = folder.is_dir()
    make_folder(folder)
    try:
        yield
    except BaseException:
        if not existed:
            with suppress(OSError):
                folder.rmdir()
        raise


def _is_source(project: Project, target: Path, columns: Sequence[TableColumn], as_written: bool) -> bool:
    if target.resolve().name.casefold() in map(str.casefold, project.reviews.sources()):
        # A copy of the source, or its next edition, has only the name. But so may an earlier export.
        sources_were_exports = EXPORTED_COLUMN in project.reviews.column_names()
        if sources_were_exports or not (as_written or (columns and is_export(target, columns))):
            return True
    return not as_written and project.files.is_source(target)


def _holds_additions(project: Project | None, target: Path, columns: Sequence[TableColumn], own_reviews: bool) -> bool:
    """Of a table of the same kind. In one of reviews from elsewhere, the source's columns cannot be told from hers."""
    try:
        rows = (row for row in open_source(target, is_header=lambda _: True).rows() if isinstance(row, list))
        header = [as_typed(name).removeprefix(SOURCE_PREFIX) for name in next(rows, [])]
        if header[:2] != [column.name for column in columns[:2]]:
            return False
        known = {"", *(column.name for column in columns), *(project.reviews.column_names() if project else ())}
        added = any(name not in known and not name.startswith(ASPECT_PREFIX) for name in header)
        if added and (own_reviews or header[0] != "id"):
            return True
        notes = {"", *map(str.strip, project.corrections.notes().values() if project else ())}
        at = header.index("note") if "note" in header and "checked_by" in header else None
        return at is not None and any(as_typed(row[at]).strip() not in notes for row in rows if len(row) > at)
    except UserError:
        return False


def _holds_edits(project: Project | None, sheet: Path) -> bool:
    try:
        if project:
            return len(SheetReader(project, only_edits=True).read(sheet)) > 0
        return any(
            (edits_by_fingerprint(row) or edits_by_scores(row, (), False, ())).edited for row in read_sheet(sheet)
        )
    except UserError:
        return _has_sentences(sheet)  # a row that cannot be taken was not exported so


def _has_sentences(sheet: Path) -> bool:
    """A workbook is an export whichever table it holds, and a table may have no rows."""
    try:
        return any(True for _ in read_sheet(sheet))
    except UserError as error:
        return "row" in error.message.values
