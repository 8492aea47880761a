"""A project to try the program on."""

from importlib import resources
from pathlib import Path

from lse_core.project.file import remove_project
from lse_core.project.project import Project
from lse_core.support.progress import SILENT, Progress
from lse_core.workflows.aspects import set_aspects
from lse_core.workflows.importing import import_reviews


def create_demo(project: Path | str, language: str = "en", progress: Progress = SILENT) -> None:
    """Create a project of model-written hotel reviews, in "en" or "zh", with the hotel starter, ready to train."""
    Project.create(project).close()
    try:
        with resources.as_file(resources.files("lse_resources") / "samples") as samples:
            import_reviews(project, sorted(samples.glob(f"hotel_{language}*.csv")), progress=progress)
        set_aspects(project, "hotel", language)
    except BaseException:
        remove_project(project)
        raise
