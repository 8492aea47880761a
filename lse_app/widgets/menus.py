"""Menus that are made when they are asked for."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QComboBox, QMenu, QWidget

from lse_app.widgets.basics import plain_tip


def popup_menu(anchor: QWidget, fill: Callable[[QMenu], None], place: QPoint | None = None) -> None:
    """Open at `place` within `anchor`, or else under it."""
    menu = QMenu(anchor)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    fill(menu)
    if menu.isEmpty():
        menu.deleteLater()
    else:
        menu.popup(anchor.mapToGlobal(anchor.rect().bottomLeft() if place is None else place))


class MenuField(QComboBox):
    """Looks like a drop-down list, but opens a menu, which can hold several ticks and submenus."""

    def __init__(self, fill: Callable[[QMenu], None]) -> None:
        super().__init__()
        self._fill = fill

    def show_choice(self, text: str) -> None:
        self.clear()
        self.addItem(text)
        self.setToolTip(plain_tip(text))

    def showPopup(self) -> None:
        popup_menu(self, self._fill)
