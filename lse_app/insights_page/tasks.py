"""What the page runs in other processes. Each imports what it needs, so the window never loads the models."""

from pathlib import Path

from lse_core.insights.scope import read_scope
from lse_core.insights.voices import Voices
from lse_core.project.filters import Filter
from lse_core.project.project import Project
from lse_core.support.progress import Progress
from lse_core.workflows.relabelling import label_out_of_fold


def relabel(path: Path, progress: Progress) -> None:
    with Project.open(path) as project:
        label_out_of_fold(project, progress)


def find_voices(path: Path, selection: Filter, progress: Progress) -> Voices:
    from lse_core.insights.voice_finding import collect_voices

    with Project.open(path) as project, project.snapshot():
        return collect_voices(project, read_scope(project, selection, progress), progress)


def report(path: Path, out: Path, selection: Filter, language: str, progress: Progress) -> int:
    from lse_app.transfer.pdf import report_pdf
    from lse_core.workflows.insights import write_report

    return write_report(path, out, selection, language, progress=progress, pdf=report_pdf)
