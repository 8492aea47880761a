"""What workers run for labelling together. Each imports its workflow itself, so the window never loads the models."""

from pathlib import Path
from typing import Any

from lse_core.support.progress import Progress


def draw_sample(path: Path, out: Path, choices: dict[str, Any], progress: Progress) -> int:
    from lse_core.workflows.sheets import samples

    return samples.draw_sample(path, out, **choices, progress=progress)


def preview_labels(path: Path, file: Path, by: str | None, progress: Progress) -> Any:
    from lse_core.workflows.sheets import taking

    return taking.preview_labels(path, file, by, progress)


def import_labels(path: Path, file: Path, by: str | None, progress: Progress) -> object:
    from lse_core.workflows.sheets import taking

    return taking.import_labels(path, file, progress, by)
