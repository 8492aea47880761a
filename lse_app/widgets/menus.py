"""Menus that are made when they are asked for."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu, QWidget


def popup_menu(anchor: QWidget, fill: Callable[[QMenu], None], place: QPoint | None = None) -> None:
    """Open at `place` within `anchor`, or else under it."""
    menu = QMenu(anchor)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    fill(menu)
    if menu.isEmpty():
        menu.deleteLater()
    else:
        menu.popup(anchor.mapToGlobal(anchor.rect().bottomLeft() if place is None else place))
