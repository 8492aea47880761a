"""A cursor and a selection in the reader's text, by mouse and by keys. Places count the text as it is shown."""

import re
from bisect import bisect_left, bisect_right

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter

from lse_app.reviews_page.rows_view import Index
from lse_app.reviews_page.sentence_view import SentenceView
from lse_app.theme.current import theme
from lse_core.support.han import HAN_RANGE

# A Han character, a word of any other script, or a sign.
_STEP = re.compile(rf"[{HAN_RANGE}]|[^\W{HAN_RANGE}]+(?:['’][^\W{HAN_RANGE}]+)*|\S[\ufe0f\U0001f3fb-\U0001f3ff]?")


class SelectableSentences(SentenceView):
    left = Signal()  # she wants to go back to the list
    _anchor: int | None = None  # None without a cursor
    _cursor = 0

    def __init__(self) -> None:
        super().__init__()
        self.viewport().setCursor(Qt.CursorShape.IBeamCursor)
        self.sentences.modelReset.connect(self.deselect)

    def selected_span(self) -> tuple[int, int] | None:
        """In the stored text. Both ends are the same for a cursor alone."""
        if self._anchor is None or (review := self.sentences.review) is None:
            return None
        first, last = sorted((self._anchor, self._cursor))
        return review.legible.stored_offset(first), review.legible.stored_offset(last)

    def selected_text(self) -> str:
        if self._anchor is None or (review := self.sentences.review) is None:
            return ""
        return review.legible.text[slice(*sorted((self._anchor, self._cursor)))].strip()

    def deselect(self) -> None:
        if self._anchor is not None:
            self._select(None, 0)

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self.deselect()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, extending = event.key(), bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if key == Qt.Key.Key_Escape or (key == Qt.Key.Key_Left and self._anchor is None and not extending):
            self.left.emit() if self._anchor is None else self.deselect()
        elif key in (Qt.Key.Key_Left, Qt.Key.Key_Right) and self.currentIndex().isValid():
            self._step(key == Qt.Key.Key_Right, extending)
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton and self._anchor is not None:
            return  # the menu is about the selection
        super().mousePressEvent(event)
        if (place := self._place_at(event.position())) is not None:
            self._select(place, place)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        dragging = event.buttons() & Qt.MouseButton.LeftButton and self._anchor is not None
        if dragging and (place := self._place_at(event.position())) is not None:
            self._select(self._anchor, place)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if (place := self._place_at(event.position())) is not None:
            for start, end in self._steps():
                if start <= place < end:
                    self._select(start, end)

    def paint_row(self, painter: QPainter, area: QRectF, number: int) -> None:
        super().paint_row(painter, area, number)
        if self._anchor is None:
            return
        row = self.sentences.rows[number]
        text, origin, colour = self.wrap(row), self.text_origin(area, row), QColor(theme.colours.accent)
        if 0 <= self._cursor - row.origin <= len(row.text) and number == self._row_at(self._cursor):
            painter.fillRect(text.cursor_box(self._cursor - row.origin).translated(origin), colour)
        colour.setAlpha(80)
        first, last = (max(place - row.origin, 0) for place in sorted((self._anchor, self._cursor)))
        for box in text.boxes(first, last):
            painter.fillRect(box.translated(origin), colour)

    def _select(self, anchor: int | None, cursor: int) -> None:
        self._anchor, self._cursor = anchor, cursor
        self.viewport().update()

    def _steps(self) -> list[tuple[int, int]]:
        row = self.sentences.rows[self.currentIndex().row()]
        return [(row.origin + step.start(), row.origin + step.end()) for step in _STEP.finditer(row.text)]

    def _step(self, forwards: bool, extending: bool) -> None:
        """Within the current sentence. A cursor stops before a word, and a selection ends after one."""
        if not (steps := self._steps()):
            return
        cursor = self._cursor if self._anchor is not None else steps[0][0] if forwards else steps[-1][1]
        anchor = cursor if self._anchor is None else self._anchor
        grows = extending and (cursor >= anchor if forwards else cursor > anchor)
        stops = sorted({steps[0][0], steps[-1][1], *(step[grows] for step in steps)})
        if not forwards and not extending and cursor <= stops[0]:
            self.deselect()
            return
        at = bisect_right(stops, cursor) if forwards else bisect_left(stops, cursor) - 1
        cursor = stops[min(max(at, 0), len(stops) - 1)]
        self._select(anchor if extending else cursor, cursor)

    def _row_at(self, place: int) -> int:
        """Between two sentences with no space, the cursor stays in the current one."""
        rows, current = self.sentences.rows, self.currentIndex().row()
        if current >= 0 and 0 <= place - rows[current].origin <= len(rows[current].text):
            return current
        return bisect_right(range(len(rows)), place, key=lambda number: rows[number].origin) - 1

    def _place_at(self, point: QPointF) -> int | None:
        index = self.indexAt(point.toPoint())
        if not index.isValid():
            return None
        row = self.sentences.rows[index.row()]
        return row.origin + self.wrap(row).offset_at(point - self.text_origin(QRectF(self.visualRect(index)), row))
