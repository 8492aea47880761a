"""The analyst's corrections, as the models take them."""

from dataclasses import dataclass

from lse_core.models.annotations import Sentiment


@dataclass(frozen=True)
class Correction:
    """Applies to each sentence that lies more than half inside the span. A field left `None` was not set."""

    review: int  # position among the reviews at hand
    start: int
    end: int
    sentiment: Sentiment | None = None
    aspect_ids: frozenset[int] | None = None
    explanation: bool | None = None
    weight: float = 1.0  # in training; below 1 for one of a bulk correction
