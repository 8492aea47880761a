"""What the Aspects page asks of its worker, which keeps its sample of the reviews between questions."""

from functools import cache
from pathlib import Path
from typing import Any

from lse_core.support.progress import Progress


@cache
def _curator(path: Path) -> object:
    from lse_core.workflows.curating import Curator

    return Curator(path)


def ask_curator(path: Path, method: str, *arguments: object, progress: Progress) -> Any:
    return getattr(_curator(path), method)(*arguments, progress=progress)


def propose(path: Path, progress: Progress) -> object:
    from lse_core.workflows.aspects import proposed_lexicon

    return proposed_lexicon(path, progress=progress)
