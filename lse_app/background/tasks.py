"""What workers run. Each imports its workflow itself, so the window never loads the models' libraries."""

from pathlib import Path

from lse_core.project.project import Project

from lse_core.progress import Progress


def train(path: Path, progress: Progress) -> object:
    from lse_core.workflows import training

    with Project.open(path) as project:
        settings = project.curation.settings()
    return training.train(path, settings, progress=progress)
