"""What the analyst may set before training."""

from dataclasses import dataclass

from lse_core.support.messages import UserError

_USUAL = {"extraction_size": 0.8, "sentence_loss_weight": 1.0, "document_loss_weight": 1.0, "cost": 0.02}
PRESET_VALUES: dict[str, dict[str, float | None]] = {
    "default": {**_USUAL},
    "thorough": {**_USUAL},
    # The paper chooses C on validation.
    "paper": {"extraction_size": 0.5, "sentence_loss_weight": 1.0, "document_loss_weight": 1.0, "cost": None},
}
PRESETS = tuple(PRESET_VALUES)


@dataclass(frozen=True)
class Settings:
    """A field left `None` takes the preset's value."""

    preset: str = "default"
    seed: int = 0
    extraction_size: float | None = None  # the largest share of a review's sentences that may explain it
    sentence_loss_weight: float | None = None  # Fang et al.'s alpha
    document_loss_weight: float | None = None  # Fang et al.'s beta
    cost: float | None = None  # Fang et al.'s C, for each review

    def values(self) -> dict[str, float]:
        """The model settings that have a value, the analyst's or else the preset's."""
        chosen = {name: getattr(self, name) for name in PRESET_VALUES[self.preset]}
        return {
            name: value
            for given in (PRESET_VALUES[self.preset], chosen)
            for name, value in given.items()
            if value is not None
        }

    def __post_init__(self) -> None:
        if self.preset not in PRESETS:
            raise UserError(
                "There is no preset {name}. Use one of: {names}.", name=self.preset, names=", ".join(PRESETS)
            )
        if self.seed < 0:
            raise UserError("The seed must be 0 or more.")
        if self.extraction_size is not None and not 0 < self.extraction_size <= 1:
            raise UserError("The extraction size is a share of a review's sentences: give more than 0 and at most 1.")
        weights = (self.sentence_loss_weight, self.document_loss_weight)
        if any(weight is not None and not 0 <= weight < float("inf") for weight in weights):
            raise UserError("A loss weight must be 0 or more.")
        if self.cost is not None and not 0 < self.cost < float("inf"):
            raise UserError("C must be more than 0.")
