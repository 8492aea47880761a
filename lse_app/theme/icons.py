"""Line icons that take the theme's colours."""

from functools import lru_cache

from PySide6.QtCore import QByteArray, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from lse_app.theme.current import ICONS

_SIDES = (16, 32, 64, 128)


@lru_cache(maxsize=256)
def icon(name: str, colour: str, spaced: bool = False) -> QIcon:
    """A `spaced` icon is a quarter wider, to keep its distance from a button's text."""
    drawing = (ICONS / f"{name}.svg").read_text(encoding="utf-8").replace("currentColor", colour)
    renderer = QSvgRenderer(QByteArray(drawing.encode()))
    result = QIcon()
    for side in _SIDES:
        pixmap = QPixmap(side * 5 // 4 if spaced else side, side)
        pixmap.fill(QColor(Qt.GlobalColor.transparent))
        with QPainter(pixmap) as painter:
            renderer.render(painter, QRectF(0, 0, side, side))
        result.addPixmap(pixmap)
    return result
