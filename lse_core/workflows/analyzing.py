"""Import, train and export in one go."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from lse_core.export.folder import RESULT_FILES, results_writer
from lse_core.lexicon.aspects import Lexicon
from lse_core.models.settings import Settings
from lse_core.project.file import put_in_place, remove_project
from lse_core.project.project import Project
from lse_core.reviews.options import GUESS, ImportOptions
from lse_core.support.messages import UserError
from lse_core.support.progress import SILENT, Progress
from lse_core.support.saving import cannot_write, draft_of
from lse_core.workflows.aspects import is_auto, read_aspects, set_aspects
from lse_core.workflows.import_report import ImportReport
from lse_core.workflows.importing import Files, as_paths, import_reviews
from lse_core.workflows.overwriting import note_written, refuse_results, results_folder
from lse_core.workflows.training_result import TrainingResult

PROJECT_FILE = "project.lse"


@dataclass(frozen=True)
class Analysis:
    imports: list[ImportReport]
    training: TrainingResult
    lexicon: Lexicon


def analyze(
    files: Files,
    aspects: Path | str,
    out: Path | str,
    settings: Settings | None = None,
    options: ImportOptions = GUESS,
    language: str | None = None,
    progress: Progress = SILENT,
    importing: Callable[[Path, list[Path], ImportOptions, Progress], list[ImportReport]] = import_reviews,
) -> Analysis:
    """Write `reviews.csv`, `sentences.csv` and `project.lse` to the folder `out`. A failure replaces none of them."""
    paths, out, settings = as_paths(files), Path(out), settings or Settings()
    target = (out / PROJECT_FILE).resolve()
    if not is_auto(aspects):
        read_aspects(aspects)  # a mistake here is told before the import, not after it
    inputs, results = [*paths, Path(aspects)], [out / name for name in RESULT_FILES]
    with results_folder(out):
        _refuse_to_lose_work(target, out, inputs)
        try:
            with draft_of(target) as draft:
                imports = importing(draft, paths, options, progress)
                from lse_core.workflows.training import train  # `importing` may have loaded its libraries meanwhile

                lexicon = set_aspects(draft, aspects, language, progress)
                with Project.open(draft) as project:
                    project.curation.set_settings(settings)
                    columns, questions = project.reviews.own_columns(), bool(project.reviews.questions())
                with results_writer(out, lexicon.aspects, columns, questions) as write:
                    training = train(draft, settings, progress, observer=write)
                    _refuse_to_lose_work(target, out, inputs)  # again: there may be some by now
                    remove_project(target, successor=draft) if target.exists() else put_in_place(draft, target)
        except OSError as error:
            raise cannot_write(out, error) from error
    with Project.open(target) as project:
        note_written(project, results)
    return Analysis(imports, training, lexicon)


def _refuse_to_lose_work(path: Path, out: Path, inputs: list[Path]) -> None:
    if not path.exists():
        refuse_results(None, out, inputs)
        return
    with Project.open(path) as project:
        runs, curation = project.runs.all(), project.curation
        as_analyzed = runs and (runs[0].lexicon, runs[0].review_count) == (curation.lexicon(), len(project.reviews))
        labelled = project.corrections.count() or project.corrections.notes() or project.checks.all()
        if labelled or curation.goes_beyond_terms() or (len(project.reviews) and not as_analyzed):
            raise UserError(
                "{file} holds your corrections or other work, so it is not replaced. Write to another folder, "
                "or update it with lse import and lse train.",
                file=str(path),
            )
        refuse_results(project, out, inputs)
        for result in (out / name for name in RESULT_FILES):
            if result.is_file() and project.files.wrote_any() and not project.files.wrote(result):
                raise UserError(
                    "{file} has been changed since it was written, so it is not overwritten. Write to another folder.",
                    file=str(result),
                )
