"""A chart whose bars, points and cells open the reviews behind them."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent, QMouseEvent, QPainter, QPen, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QScrollBar, QToolTip

from lse_app.insights_page.items import items_of, paint, say, text_width
from lse_app.theme.current import font
from lse_app.theme.plots import Plot
from lse_app.translation import tr
from lse_app.widgets.basics import plain_tip
from lse_core.insights.charts import Box, Callout, Chart, Dot, Label, Target
from lse_core.insights.fitting import (
    LINE_HEIGHT,
    LONGEST_CALLOUT,
    SLANT,
    Heads,
    Point,
    callout_places,
    fitted,
    fitted_heads,
    leader,
    name_room,
)
from lse_core.insights.wording import reviews

_REACH = 7  # pixels around a mark, so that a small one can be hit
_TALLEST_ROW = 56
_OVERHANG = 50  # of the last period's name, beyond the end of the axis
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}


def open_text(target: Target) -> str:
    return tr("Read {reviews}", reviews=say(reviews(target.count)))


class ChartView(Plot):
    """A list with more rows than fit moves with `scroll_bar`, while its heads stay in place."""

    chosen = Signal(object)  # Target

    def __init__(self, chart: Chart) -> None:
        self.chart, self.scroll_bar = chart, QScrollBar()
        self._marks = chart.clickable
        self._current: Box | Dot | None = None
        self.row_names: list[str] = []  # as they are shown
        self._heads: Heads | None = None
        self._callouts = [mark for mark in chart.marks if isinstance(mark, Callout)]
        self._placed: tuple[list[Point], list[Point]] = ([], [])  # their points, and the places found for those
        self._built = False  # pyqtgraph resizes itself before it has axes
        super().__init__(say(chart.title))
        self._built = True
        self.scroll_bar.setAccessibleName(say(chart.title))
        self.scroll_bar.valueChanged.connect(self._frame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMinimumSize(200, 220 if chart.headed else 90)
        self.getPlotItem().showAxes((True, False, False, not chart.rows), (True, False, False, True))
        for side, axis in (("left", chart.y), ("bottom", chart.x)):
            item = self.getAxis(side)
            item.setPen(QPen(Qt.PenStyle.NoPen))
            item.setTextPen(paint("text" if side == "left" and chart.rows else "muted"))
            item.setStyle(
                tickFont=font(12), tickLength=0, tickAlpha=0, tickTextOffset=6, hideOverlappingLabels=_OVERHANG
            )
            if axis.title and item.isVisible():
                item.setLabel(say(axis.title), color=paint("muted").name())
        self.getViewBox().disableAutoRange()
        for item in items_of(chart):
            self.addItem(item)
        self._frame()

    @property
    def row_height(self) -> int:
        """The least that a row needs."""
        return 25 if self.chart.headed else 30

    def rectangle_of(self, mark: Box | Dot) -> QRectF:
        """In pixels."""
        place = self.getViewBox().mapViewToScene
        if isinstance(mark, Box):
            return QRectF(place(QPointF(mark.left, mark.top)), place(QPointF(mark.right, mark.bottom))).normalized()
        corner = place(QPointF(mark.x, mark.y)) - QPointF(mark.size, mark.size) / 2
        return QRectF(corner.x(), corner.y(), mark.size, mark.size)

    def _fit_names(self) -> tuple[float, int]:
        """Returns the width that is left for the plot, and the height that is taken above it."""
        chart = self.chart
        self.row_names = fitted([say(words) for _, words in chart.y.ticks], name_room(self.width()), text_width)
        left = max(map(text_width, self.row_names)) + (34 if chart.y.title else 12)
        self.getAxis("left").setTicks([list(zip([value for value, _ in chart.y.ticks], self.row_names, strict=True))])
        self.getAxis("left").setWidth(left)
        width, ticks = max(self.width() - left, 100), [(value, say(words)) for value, words in chart.x.ticks]
        self.getAxis("bottom").setTicks([ticks])
        top, right = (0, 0) if chart.rows else (9, 16 if chart.x.title else _OVERHANG)
        if chart.headed:
            room = width / (chart.x.high - chart.x.low) - 4
            self._heads = fitted_heads([text for _, text in ticks], room, text_width)
            top, right = round(self._heads.height), _OVERHANG * self._heads.slanted
        self.getPlotItem().layout.setContentsMargins(0, top, right, 0)
        return width, top

    def _frame(self) -> None:
        chart, box = self.chart, self.getViewBox()
        width, top = self._fit_names()
        low, high = chart.y.low, chart.y.high
        if chart.rows:
            height = max(self.height() - top, self.row_height)
            tallest = 34 if chart.headed else _TALLEST_ROW
            shown = max(min(chart.rows, height // self.row_height), height / tallest)
            self.scroll_bar.setRange(0, max(chart.rows - int(shown), 0))
            self.scroll_bar.setPageStep(int(shown))
            high -= self.scroll_bar.value()
            low = high - shown
        if self.scroll_bar.parent():  # on its own it would be a window
            self.scroll_bar.setVisible(chart.rows > 0 and self.scroll_bar.maximum() > 0)
        margin = 0 if chart.rows else (high - low) * 0.03
        box.setRange(xRange=self._range_with_labels(width), yRange=(low - margin, high + margin), padding=0)

    def _range_with_labels(self, width: float) -> tuple[float, float]:
        """The x axis, widened where a narrow chart would cut a figure, or its minus sign, off."""
        metrics = QFontMetrics(font(12, bold=True))
        reaches = [
            (mark.x, mark.side * (metrics.horizontalAdvance(say(mark.words)) + _REACH) / width)
            for mark in self.chart.marks
            if isinstance(mark, Label) and mark.side
        ]
        low, high = self.chart.x.low, self.chart.x.high
        for _ in range(6):  # widening makes a pixel worth more, and so calls for a little more
            ends = [low, high, *(x + share * (high - low) for x, share in reaches)]
            low, high = min(ends), max(ends)
        return low, high

    def _mark_at(self, point: QPointF) -> Box | Dot | None:
        def distance(mark: Box | Dot) -> tuple[float, float]:
            area = self.rectangle_of(mark)
            across = max(area.left() - point.x(), 0, point.x() - area.right())
            return max(across, area.top() - point.y(), point.y() - area.bottom()), (
                area.center() - point
            ).manhattanLength()

        nearest = min(self._marks, key=distance, default=None)
        inside = self.getViewBox().sceneBoundingRect().contains(point)
        return nearest if nearest and inside and distance(nearest)[0] <= _REACH else None

    def _point_at(self, mark: Box | Dot | None) -> None:
        if mark is self._current:
            return
        self._current = mark
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if mark else Qt.CursorShape.ArrowCursor)
        self.viewport().update()
        if mark and mark.target:
            text = f"{say(mark.target.tip)}\n{open_text(mark.target)}"
            self.setAccessibleDescription(text)
            QToolTip.showText(self.mapToGlobal(self.rectangle_of(mark).center().toPoint()), plain_tip(text), self)
        else:
            QToolTip.hideText()

    def _draw_heads(self, painter: QPainter, heads: Heads) -> None:
        box = self.getViewBox()
        painter.setPen(paint("muted"))
        for (value, _), lines in zip(self.chart.x.ticks, heads.lines, strict=True):
            painter.save()
            painter.translate(box.mapViewToScene(QPointF(value, 0)).x(), box.sceneBoundingRect().top() - 6)
            painter.rotate(-SLANT * heads.slanted)
            for up, line in enumerate(reversed(lines)):
                start = QPointF(0, 4) if heads.slanted else QPointF(-text_width(line) / 2, -up * LINE_HEIGHT)
                painter.drawText(start, line)
            painter.restore()

    def _draw_callouts(self, painter: QPainter) -> None:
        box = self.getViewBox()
        area, names = (
            box.sceneBoundingRect(),
            fitted([say(each.words) for each in self._callouts], LONGEST_CALLOUT, text_width),
        )
        spots = [box.mapViewToScene(QPointF(each.x, each.y)) - area.topLeft() for each in self._callouts]
        points, widths = [(spot.x(), spot.y()) for spot in spots], list(map(text_width, names))
        if points != self._placed[0]:
            self._placed = points, callout_places(points, widths, (area.width(), area.height()), self.chart.of_lines)
        for mark, name, width, point, place in zip(self._callouts, names, widths, *self._placed, strict=True):
            painter.setPen(paint(mark.colour))
            painter.drawLine(*(area.topLeft() + QPointF(*end) for end in leader(point, place, width)))
            painter.setPen(paint("text"))
            painter.drawText(area.topLeft() + QPointF(place[0] - width / 2, place[1] + 4.5), name)

    def drawForeground(self, painter: QPainter, _: QRectF) -> None:
        painter.setFont(font(12))
        self._draw_callouts(painter)
        if self._heads:
            self._draw_heads(painter, self._heads)
        if self._current:
            radius = 3 if isinstance(self._current, Box) else 9
            painter.setPen(QPen(paint("text"), 1.5))
            painter.drawRoundedRect(self.rectangle_of(self._current).adjusted(-2, -2, 2, 2), radius, radius)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._built:
            self._frame()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(self._mark_at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def focusOutEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (mark := self._mark_at(event.position())):
            self._point_at(None)
            self.chosen.emit(mark.target)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._point_at(None)
        QApplication.sendEvent(self.scroll_bar, event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._marks and (step := _STEPS.get(Qt.Key(event.key()))):
            mark = self._marks[(self._marks.index(self._current) + step) % len(self._marks) if self._current else 0]
            if isinstance(mark, Box):
                self.scroll_bar.setValue(round(-mark.top) - self.scroll_bar.pageStep() // 2)
            self._point_at(mark)
        elif self._current and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.chosen.emit(self._current.target)
        else:
            event.ignore()
