"""What a training tells its caller. It is apart from the models, since the window unpickles it."""

from dataclasses import dataclass

from lse_core.models.report import TrainingReport
from lse_core.project.changes import Changes


@dataclass(frozen=True)
class TrainingResult:
    run_id: int
    reviews: int
    sentences: int
    report: TrainingReport
    changes: Changes | None  # since the labels before; None for a project's first
