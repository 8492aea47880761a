"""Labels that are made only when an export or the insights first need them, and then kept."""

from lse_core.insights.drivers import can_regress
from lse_core.project.project import Project
from lse_core.support.messages import UserError
from lse_core.support.progress import SILENT, Progress


def ensure_labels(project: Project, progress: Progress) -> None:
    """Let the model label reviews that came after it was trained: a table without them would pass for the whole."""
    if project.runs.current() is None:
        raise UserError("{file} has no model yet. Train it first.", file=str(project.path))
    if project.runs.staleness().reviews:
        from lse_core.workflows.training import extend_labels  # loads the models, which an export rarely needs

        extend_labels(project, progress)


def label_out_of_fold(project: Project, progress: Progress = SILENT) -> None:
    """For the drivers: relabel the reviews that the current run learned from, with their ratings hidden.

    It takes several trainings, so it is skipped where it has been done or there is nothing to regress.
    """
    with project.snapshot():
        run = project.runs.current()
        if run is None or project.out_of_fold.complaints() or not can_regress(project.reviews.ratings()):
            return
        from lse_core.models.pipeline import out_of_fold
        from lse_core.workflows.training import reviews_to_learn_from

        progress.stage("Labelling with the ratings hidden")
        _, sample = reviews_to_learn_from(project, run.end, run.settings.seed)
        reviews = project.reviews.read(sample)
    project.out_of_fold.save(run.id, sample, out_of_fold(reviews, run.lexicon, run.settings, progress))
