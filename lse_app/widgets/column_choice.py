"""Which of the source's columns go into a file."""

from collections.abc import Iterable, Sequence
from functools import partial

from PySide6.QtWidgets import QMenu

from lse_app.translation import tr
from lse_app.widgets.basics import literal
from lse_app.widgets.menus import MenuField


class ColumnChoice(MenuField):
    def __init__(self, names: Sequence[str], chosen: Iterable[str]) -> None:
        super().__init__(self._offer)
        self._names = names
        self.setSizeAdjustPolicy(MenuField.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(24)
        self.setEnabled(bool(names))
        self.choose(chosen)

    def chosen(self) -> list[str]:
        return [name for name in self._names if name in self._chosen]

    def choose(self, names: Iterable[str]) -> None:
        self._chosen = set(names)
        self.show_choice(", ".join(self.chosen()) or tr("None"))

    def _offer(self, menu: QMenu) -> None:
        menu.addAction(tr("All"), partial(self.choose, self._names))
        menu.addAction(tr("None"), partial(self.choose, ()))
        menu.addSeparator()
        for name in self._names:
            action = menu.addAction(literal(name[:60]), partial(self.choose, self._chosen ^ {name}))
            action.setCheckable(True)
            action.setChecked(name in self._chosen)
