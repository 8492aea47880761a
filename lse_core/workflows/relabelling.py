"""Out-of-fold labels for the drivers. They take several trainings, so they are made when first needed, and kept."""

import numpy as np

from lse_core.insights.drivers import can_regress
from lse_core.progress import SILENT, Progress
from lse_core.project.project import Project


def label_out_of_fold(project: Project, progress: Progress = SILENT) -> None:
    """Relabel the reviews that the current run learned from, unless that is done or there is nothing to regress."""
    with project.snapshot():
        run = project.runs.current()
        if run is None or project.out_of_fold.complaints() or not can_regress(project.reviews.ratings()):
            return
        from lse_core.models.pipeline import out_of_fold, training_sample

        progress.stage("Labelling with the ratings hidden")
        corrected = np.asarray(project.corrections.reviews_to_train_on())
        at_random = training_sample(project.reviews.ratings()[: run.review_count], run.settings.seed)
        sample = np.union1d(at_random, corrected[corrected < run.review_count])
        reviews = project.reviews.read(sample)
    project.out_of_fold.save(run.id, sample, out_of_fold(reviews, run.lexicon, run.settings, progress))
