"""A reviewer's words, with some of them marked."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from lse_app.theme.current import font, theme
from lse_app.widgets.text_layout import WrappedText

_INDENT, _LINE = 11, 20


class QuoteText(QWidget):
    def __init__(self, text: str, marked: Sequence[tuple[int, int]]) -> None:
        super().__init__()
        self.text, self.marked = text, marked
        self.setAccessibleName(text)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return self._wrapped(width).height

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(QRectF(0, 2, 2, self.height() - 4), QColor(theme.colours.outline))
            self._wrapped(self.width()).draw(painter, QPointF(_INDENT, 0), "", marked=self.marked)

    def _wrapped(self, width: int) -> WrappedText:
        return WrappedText(self.text, font(), max(width - _INDENT - 2, 40), _LINE)
