"""Import, train and export in one go."""

from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from lse_core.export.folder import results_folder, results_writer
from lse_core.messages import UserError
from lse_core.models.settings import Settings
from lse_core.progress import SILENT, Progress
from lse_core.project.file import remove_project
from lse_core.project.project import Project
from lse_core.reviews.options import GUESS, ImportOptions
from lse_core.saving import cannot_write
from lse_core.workflows.aspects import read_aspects, set_aspects
from lse_core.workflows.importing import Files, ImportReport, as_paths, import_reviews
from lse_core.workflows.training import TrainingResult, train

PROJECT_FILE = "project.lse"


@dataclass(frozen=True)
class Analysis:
    imports: list[ImportReport]
    training: TrainingResult


def analyze(
    files: Files,
    aspects: Path | str,
    out: Path | str,
    settings: Settings | None = None,
    options: ImportOptions = GUESS,
    language: str | None = None,
    progress: Progress = SILENT,
) -> Analysis:
    """Write `reviews.csv`, `sentences.csv` and `project.lse` to the folder `out`. A failure replaces none of them."""
    paths, out, settings = as_paths(files), Path(out), settings or Settings()
    target = (out / PROJECT_FILE).resolve()
    read_aspects(aspects)  # a mistake here is told before the import, not after it
    with results_folder(out, [*paths, Path(aspects)]):
        _refuse_to_lose_work(target)
        try:
            with TemporaryDirectory(prefix=".lse-", dir=target.parent) as scratch:
                draft = Path(scratch, PROJECT_FILE)
                imports = import_reviews(draft, paths, options, progress)
                lexicon = set_aspects(draft, aspects, language)
                with Project.open(draft) as project:
                    project.curation.set_settings(settings)
                    columns = project.reviews.column_names()
                with results_writer(out, lexicon.aspects, columns) as write:
                    training = train(draft, settings, progress, observer=write)
                    _replace(target, draft)
        except OSError as error:
            raise cannot_write(out, error) from error
    return Analysis(imports, training)


def _refuse_to_lose_work(path: Path) -> None:
    if not path.exists():
        return
    with Project.open(path) as project:
        runs, curation = project.runs.all(), project.curation
        as_analyzed = runs and (runs[0].lexicon, runs[0].review_count) == (curation.lexicon(), len(project.reviews))
        labelled = project.corrections.count() or project.corrections.notes() or project.checks.all()
        if labelled or curation.views() or (len(project.reviews) and not as_analyzed):
            raise UserError(
                "{file} holds your corrections or other work, so it is not replaced. Write to another folder, "
                "or update it with lse import and lse train.",
                file=str(path),
            )


def _replace(target: Path, draft: Path) -> None:
    if target.exists():
        _refuse_to_lose_work(target)  # again: it may have been corrected in the meantime
        remove_project(target)
    draft.replace(target)
