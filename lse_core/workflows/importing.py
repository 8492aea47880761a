"""Add files of reviews to a project, and account for every row."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from lse_core.project.file import remove_project
from lse_core.project.project import Project
from lse_core.reviews.accounting import ReadBatch, RowNote, Skip, SkippedRow
from lse_core.reviews.options import GUESS, ImportOptions
from lse_core.reviews.reader import read_reviews
from lse_core.support.messages import Message, UserError
from lse_core.support.progress import SILENT, Progress

Files = Sequence[Path | str] | Path | str


@dataclass
class ImportReport:
    """What became of each row of one file: read = added + duplicate + empty + unreadable."""

    file: str
    added: int = 0
    duplicates: list[int] = field(default_factory=list)  # row numbers
    skipped: list[SkippedRow] = field(default_factory=list)
    notes: list[RowNote] = field(default_factory=list)  # on rows that were added

    @property
    def read(self) -> int:
        return self.added + len(self.duplicates) + len(self.skipped)

    @property
    def empty(self) -> int:
        return sum(row.kind is Skip.EMPTY for row in self.skipped)

    @property
    def unreadable(self) -> int:
        return len(self.skipped) - self.empty

    @property
    def summary(self) -> Message:
        counts = {"read": self.read, "added": self.added, "empty": self.empty, "unreadable": self.unreadable}
        return Message(
            "{file}: {read} rows read, {added} added, {duplicate} duplicate, {empty} empty, {unreadable} unreadable.",
            {"file": self.file, "duplicate": len(self.duplicates), **counts},
        )

    def details(self) -> list[tuple[int, Message]]:
        """Each row that was not taken just as it stands, with the reason, in the order of the file."""
        repeated = Message("It repeats a review that is already in the project.")
        rows = [(row, repeated) for row in self.duplicates]
        rows += [(skipped.row, skipped.reason) for skipped in self.skipped]
        rows += [(note.row, note.reason) for note in self.notes]
        return sorted(rows, key=lambda row: row[0])


def import_reviews(
    project: Path | str,
    files: Files,
    options: ImportOptions | Sequence[ImportOptions] = GUESS,
    progress: Progress = SILENT,
) -> list[ImportReport]:
    """Add every file or none, creating the project if needed. `options` is one for all files, or one for each."""
    paths = as_paths(files)
    each = [options] * len(paths) if isinstance(options, ImportOptions) else options
    reports = []
    with opened_or_created(Path(project)) as opened, opened.begin_import() as pending:
        for path, file_options in zip(paths, each, strict=True):
            report = ImportReport(str(path))
            pending.start_file(path.name)
            for batch in accounted_batches(path, file_options, report, progress):
                outcome = pending.add(batch.reviews)
                report.added += outcome.added
                report.duplicates += batch.rows[outcome.duplicates].tolist()
                for position, new_id in outcome.renamed:
                    reason = Message("Its id belongs to another review, so it is now {id}.", {"id": new_id})
                    report.notes.append(RowNote(int(batch.rows[position]), reason))
            reports.append(report)
        progress.advance(0)  # the last chance to cancel
        with opened.transaction():
            opened.files.add_sources(paths)
            pending.commit()
    return reports


def as_paths(files: Files) -> list[Path]:
    return [Path(files)] if isinstance(files, Path | str) else [Path(file) for file in files]


def accounted_batches(
    path: Path, options: ImportOptions, report: ImportReport, progress: Progress
) -> Iterator[ReadBatch]:
    """The batches that hold reviews. The other rows are entered in the report."""
    found = False
    for batch in read_reviews(path, options, progress):
        report.skipped += batch.skipped
        report.notes += batch.notes
        if len(batch.reviews):
            found = True
            yield batch
    if not found:
        raise UserError(
            "{file} holds no reviews: {empty} rows are empty and {unreadable} unreadable. Check the text column.",
            file=str(path),
            empty=report.empty,
            unreadable=report.unreadable,
        )


@contextmanager
def opened_or_created(path: Path) -> Iterator[Project]:
    """A project that was created for a job that fails is removed again, unless another process has filled it."""
    existed = path.exists()
    project = Project.open_or_create(path)
    try:
        yield project
    except BaseException:
        unused = not existed and not len(project.reviews)
        project.close()
        if unused:
            with suppress(UserError):
                remove_project(path)
        raise
    project.close()
