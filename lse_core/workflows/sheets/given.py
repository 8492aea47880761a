"""What a file of labels has to say, whatever its format."""

from dataclasses import dataclass, field

from lse_core.labels.annotations import Sentiment
from lse_core.labels.corrections import Correction
from lse_core.lexicon.aspects import name_key
from lse_core.project.project import Project
from lse_core.support.messages import Message
from lse_core.text.folding import fold


@dataclass
class GivenLabels:
    """Reviews are named by their numbers."""

    corrections: list[Correction] = field(default_factory=list)
    review_labels: dict[int, Sentiment] = field(default_factory=dict)
    notes: list[Message] = field(default_factory=list)
    author: str = ""  # where the file itself names her
    gone: int = 0  # rows or reviews left out, as the project no longer has their words

    def __len__(self) -> int:
        return len(self.corrections) + len(self.review_labels)


def aspect_ids_by_name(project: Project) -> dict[str, int]:
    """By `name_key`. The name of an aspect that was merged away stands for the one that took it over."""
    merged_into = project.curation.merged_into()
    former = {
        name_key(each.name): merged_into[each.id] for each in project.curation.retired() if each.id in merged_into
    }
    return former | {name_key(each.name): each.id for each in project.curation.lexicon().aspects}


def unknown_aspect(project: Project, name: str) -> Message:
    names = ", ".join(aspect.name for aspect in project.curation.lexicon().aspects)
    return Message(
        "There is no aspect “{name}”. Write none, or any of these, joined by |: {names}.",
        {"name": name, "names": names},
    )


def from_elsewhere() -> Message:
    return Message("It comes from another project. Take it back into the project that it was drawn from.")


def is_quoted_from(quoted: str, text: str) -> bool:
    """By its letters alone, as a spreadsheet may have changed the spaces and signs, and an editor the figures."""
    return "".join(filter(str.isalpha, fold(quoted))) in "".join(filter(str.isalpha, fold(text)))
