"""What the core says to the analyst. Templates stay apart from their values, so the window can translate them."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Message:
    template: str
    values: dict[str, object] = field(default_factory=dict)

    def __str__(self) -> str:
        return self.template.format(**self.values)


class UserError(Exception):
    """A problem that the analyst can fix. The message names the file, the row, the cause and the fix."""

    def __init__(self, template: str, /, **values: object) -> None:
        super().__init__(template)
        self.message = Message(template, values)

    def __str__(self) -> str:
        return str(self.message)
