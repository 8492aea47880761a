"""What a model says about itself: how its training went, and why it labelled a sentence as it did."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, get_args

from lse_core.support.messages import Message
from lse_core.support.progress import Progress


@dataclass(frozen=True)
class TrainingReport:
    figures: dict[str, float] = field(default_factory=dict)
    curves: dict[str, list[tuple[float, float]]] = field(default_factory=dict)
    notes: list[Message] = field(default_factory=list)


def report_from_json(stored: dict[str, Any]) -> TrainingReport:
    curves = {name: [(x, y) for x, y in points] for name, points in stored["curves"].items()}
    return TrainingReport(stored["figures"], curves, [Message(**note) for note in stored["notes"]])


ExplanationKind = Literal["deciding_word", "clarity", "subject", "length", "place"]


class Reason(NamedTuple):
    """Above 0, the weight speaks for `aspect_id` if there is one, else for being an explanation, or for praise."""

    kind: (
        Literal["term", "aspect_word", "sentiment_word", "word", "column", "meaning", "contrast", "neighbour", "review"]
        | ExplanationKind
    )
    text: str  # the reviewer's own words; "" where the reason is not a word
    weight: float
    aspect_id: int | None = None

    @property
    def of_explanation(self) -> bool:
        return self.kind in get_args(ExplanationKind)

    def holds_for(self, part: str) -> bool:
        """For a part that she split from the model's sentence: the words of the other parts are no reasons for it."""
        return self.kind in ("contrast", "neighbour") or self.text in part


class CurveRecorder(Progress):
    """Passes progress on, and keeps the curves for the report."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self.curves: dict[str, list[tuple[float, float]]] = {}

    def stage(self, name: str, total: int = 0) -> None:
        self._progress.stage(name, total)

    def advance(self, steps: int = 1) -> None:
        self._progress.advance(steps)

    def point(self, curve: str, x: float, y: float) -> None:
        self.curves.setdefault(curve, []).append((float(x), float(y)))
        self._progress.point(curve, x, y)
