"""Undo and redo. A step moves from one list to the other only once the file has taken it."""

from collections.abc import Callable
from typing import NamedTuple


class Step(NamedTuple):
    title: str
    redo: Callable[[], object] | None  # None if undoing is for good: then `undo` only starts it, and `drop` ends it
    undo: Callable[[], object]


class History:
    def __init__(self) -> None:
        self.done: list[Step] = []
        self.undone: list[Step] = []

    def record(self, step: Step) -> None:
        """A step that has just been made."""
        self.done.append(step)
        self.undone.clear()

    def undo(self) -> None:
        if self.done:
            self.done[-1].undo()
            if self.done[-1].redo:
                self.undone.append(self.done.pop())

    def drop(self, step: Step) -> None:
        self.done[:] = [each for each in self.done if each is not step]
        self.undone.clear()

    def redo(self) -> None:
        if self.undone and (redo := self.undone[-1].redo):
            redo()
            self.done.append(self.undone.pop())
