"""How a long job reports where it is, and how it is cancelled."""


class Cancelled(Exception):
    """Raised from a `Progress` method to stop the job. The project stays as it was."""


class Progress:
    """Reports nothing. Subclass it to show progress, and raise `Cancelled` from any method to stop the job."""

    def stage(self, name: str, total: int = 0) -> None:
        """A new stage of `total` steps begins; 0 where the number is not known."""

    def advance(self, steps: int = 1) -> None:
        """Steps of the current stage are done."""

    def point(self, curve: str, x: float, y: float) -> None:
        """A training curve has a new point."""


SILENT = Progress()
