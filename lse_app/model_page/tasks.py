"""What the Model page asks of workers. Each imports its workflow itself, so the window never loads the models."""

from pathlib import Path

from lse_core.evaluation.accuracy_check import AccuracyCheck, SentenceToCheck
from lse_core.support.progress import Progress


def sentences_to_check(path: Path, progress: Progress) -> list[SentenceToCheck]:
    from lse_core.workflows import auditing

    return auditing.sentences_to_check(path, progress=progress)


def check_accuracy(path: Path, progress: Progress) -> AccuracyCheck:
    from lse_core.workflows import auditing

    return auditing.check_accuracy(path, progress=progress)
