"""What the Model page asks of workers. Each imports its workflow itself, so the window never loads the models."""

from pathlib import Path

from lse_core.evaluation.accuracy_check import AccuracyCheck
from lse_core.support.progress import Progress


def check_accuracy(path: Path, progress: Progress) -> AccuracyCheck:
    from lse_core.workflows import auditing

    return auditing.check_accuracy(path, progress=progress)
