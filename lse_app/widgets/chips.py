"""Chips, and a layout that wraps them like words."""

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QLayout, QLayoutItem, QSizePolicy

from lse_app.theme.current import theme
from lse_app.widgets.basics import literal


class Chip(QAbstractButton):
    """A small pill in an aspect's colour, or grey. A checkable one is filled only when checked.

    A `removable` one shows a cross; connect `clicked` to remove it. `key` is the one that works it.
    """

    def __init__(
        self,
        text: str,
        colour: str = "",
        checkable: bool = False,
        removable: bool = False,
        widest: int = 220,
        key: str = "",
    ) -> None:
        super().__init__()
        self.setText(literal(text))
        self._caption = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, widest)
        self._caption = f"{key}  {self._caption}" if key else self._caption
        self._caption += "  ×" if removable else ""
        self._colour = colour
        self.setCheckable(checkable)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        if checkable or removable:
            self.setCursor(Qt.CursorShape.PointingHandCursor)

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance(self._caption) + 22, 24)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours
        colour = self._colour or colours.muted
        filled = self.isChecked() or not self.isCheckable()
        ink = colours.ink(colour) if filled else colours.muted
        fill = (colours.fill(colour) if self._colour else colours.hover) if filled else colours.surface
        edge = colours.text if self.hasFocus() else ink if self.isChecked() else fill if filled else colours.outline
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.5)
            painter.setBrush(QColor(fill))
            painter.setPen(QPen(QColor(edge), 2 if self.isChecked() else 1))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 11, 11)
            painter.setPen(QColor(ink if self._colour or not filled else colours.text))
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextSingleLine, self._caption)


class FlowLayout(QLayout):
    def __init__(self, spacing: int = 6) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self.setSpacing(spacing)
        self.setContentsMargins(0, 0, 0, 0)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for place in self._places(width)), default=0)

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def minimumSize(self) -> QSize:
        size = QSize(0, 0)
        for item in self._items:
            size = size.expandedTo(item.minimumSize())
        return size

    def setGeometry(self, area: QRect) -> None:
        super().setGeometry(area)
        for item, place in zip(self._items, self._places(area.width()), strict=True):
            item.setGeometry(place.translated(area.topLeft()))

    def _places(self, width: int) -> list[QRect]:
        places = []
        left = top = bottom = 0
        for item in self._items:
            size = item.sizeHint()
            if left and left + size.width() > width:
                left, top = 0, bottom + self.spacing()
            places.append(QRect(QPoint(left, top), size))
            if not item.isEmpty():
                left += size.width() + self.spacing()
                bottom = max(bottom, top + size.height())
        return places
