"""Wrapped text whose spans are given in code points, as the project counts them."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QPainter, QTextLayout, QTextLine, QTextOption

from lse_app.theme.current import theme
from lse_core.text.folding import fold
from lse_core.text.search_terms import search_terms

# One character for one, so that offsets hold.
_SHOWN_AS = str.maketrans({"\n": "\u2028", "\r": "\u200b", "\t": " "})
# Where a Chinese font comes first, it draws a curly apostrophe as wide as a Han character.
_APOSTROPHE = re.compile(r"(?<=[A-Za-z])’")


def utf16_offset(text: str, offset: int) -> int:
    """Qt counts an emoji or a rare Han character as two."""
    return len(text[:offset].encode("utf-16-le", "surrogatepass")) // 2


def search_hits(text: str, search: str) -> Iterator[tuple[int, int]]:
    terms = sorted(search_terms(search).sought, key=len, reverse=True)
    return (hit.span() for hit in re.finditer("|".join(map(re.escape, terms)), fold(text))) if terms else iter(())


class WrappedText:
    def __init__(self, text: str, font: QFont, width: float, line_height: int) -> None:
        self._text = text
        self._line_height = line_height
        self._layout = QTextLayout(_APOSTROPHE.sub("'", text.translate(_SHOWN_AS)), font)
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self._layout.setTextOption(option)
        self._lines: list[QTextLine] = []
        self._layout.beginLayout()
        while (line := self._layout.createLine()).isValid():
            line.setLineWidth(width)
            # On a fixed baseline, since an emoji's font is taller than the text's.
            baseline = (line_height + 0.76 * font.pixelSize()) / 2
            line.setPosition(QPointF(0, len(self._lines) * line_height + baseline - line.ascent()))
            self._lines.append(line)
        self._layout.endLayout()
        self.height = max(len(self._lines), 1) * line_height

    def boxes(self, start: int, end: int) -> list[QRectF]:
        """What `text[start:end]` covers: a box on each of its lines."""
        first, last = utf16_offset(self._text, start), utf16_offset(self._text, end)
        boxes = []
        for number, line in enumerate(self._lines):
            begin, stop = max(first, line.textStart()), min(last, line.textStart() + line.textLength())
            if begin < stop:
                left, right = sorted(line.cursorToX(offset)[0] for offset in (begin, stop))  # type: ignore[index]
                right = min(right, line.naturalTextWidth())
                boxes.append(QRectF(left, number * self._line_height + 1, right - left, self._line_height - 2))
        return boxes

    def cursor_box(self, offset: int) -> QRectF:
        place = utf16_offset(self._text, offset)
        number = max((number for number, line in enumerate(self._lines) if line.textStart() <= place), default=0)
        left = self._lines[number].cursorToX(place)[0] if self._lines else 0  # type: ignore[index]
        return QRectF(left - 1, number * self._line_height + 2, 2, self._line_height - 4)

    def offset_at(self, point: QPointF) -> int:
        if not self._lines:
            return 0
        line = self._lines[min(max(int(point.y() // self._line_height), 0), len(self._lines) - 1)]
        return bisect_left(range(len(self._text)), line.xToCursor(point.x()), key=partial(utf16_offset, self._text))

    def draw(
        self,
        painter: QPainter,
        origin: QPointF,
        search: str,
        most_lines: int | None = None,
        marked: Sequence[tuple[int, int]] = (),
    ) -> None:
        colours = theme.colours
        painter.setPen(QColor(colours.star))
        painter.setBrush(QColor(colours.fill(colours.star)))
        for start, end in (*search_hits(self._text, search), *marked):
            for box in self.boxes(start, end):
                if most_lines is None or box.top() < most_lines * self._line_height:
                    painter.drawRoundedRect(box.translated(origin), 3, 3)
        painter.setPen(QColor(colours.text))
        for line in self._lines[:most_lines]:
            line.draw(painter, origin)
        if most_lines is not None and len(self._lines) > most_lines:
            last = self._lines[most_lines - 1]
            painter.setFont(self._layout.font())
            painter.drawText(origin + QPointF(last.naturalTextWidth(), last.y() + last.ascent()), "…")
