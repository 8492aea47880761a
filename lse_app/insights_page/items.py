"""A chart's marks as pyqtgraph items."""

from collections.abc import Iterator, Sequence

import pyqtgraph
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPen

from lse_app.theme.current import font, theme
from lse_app.translation import translate
from lse_core.insights.charts import Band, Box, Chart, Dot, Label, Line, Words


def say(words: Words) -> str:
    return words if isinstance(words, str) else translate(words)


def text_width(text: str) -> float:
    return QFontMetrics(font(12)).horizontalAdvance(text)


def paint(colour: str, opacity: float = 1) -> QColor:
    result = QColor(theme.colours.mark(colour) if colour.startswith("#") else getattr(theme.colours, colour))
    result.setAlphaF(opacity)
    return result


def items_of(chart: Chart) -> Iterator[pyqtgraph.GraphicsObject]:
    """From back to front. All boxes are one item, as are all dots and all labels: a heat map has hundreds."""
    for value, _ in chart.y.ticks if chart.y.grid else ():
        yield _curve(Line([chart.x.low, chart.x.high], [value, value], "border", 1))
    for mark in chart.marks:
        if isinstance(mark, Band):
            edges = (pyqtgraph.PlotCurveItem(list(mark.xs), list(edge)) for edge in (mark.low, mark.high))
            yield pyqtgraph.FillBetweenItem(*edges, brush=paint(mark.colour, 0.16))
        elif isinstance(mark, Line):
            yield _curve(mark)
    if boxes := [mark for mark in chart.marks if isinstance(mark, Box)]:
        yield pyqtgraph.BarGraphItem(
            x0=[box.left for box in boxes],
            x1=[box.right for box in boxes],
            y0=[box.bottom for box in boxes],
            y1=[box.top for box in boxes],
            brushes=[paint(box.colour, box.opacity) for box in boxes],
            pens=[pyqtgraph.mkPen(paint(box.colour) if box.outlined else None) for box in boxes],
        )
    if dots := [mark for mark in chart.marks if isinstance(mark, Dot)]:
        yield pyqtgraph.ScatterPlotItem(
            x=[dot.x for dot in dots],
            y=[dot.y for dot in dots],
            size=[dot.size - 1 for dot in dots],
            brush=[paint("surface" if dot.hollow else dot.colour) for dot in dots],
            pen=[pyqtgraph.mkPen(paint(dot.colour), width=1.5) for dot in dots],
        )
    yield _Labels([mark for mark in chart.marks if isinstance(mark, Label)])


def _curve(line: Line) -> pyqtgraph.PlotCurveItem:
    style = Qt.PenStyle.DashLine if line.dashed else Qt.PenStyle.SolidLine
    pen = pyqtgraph.mkPen(paint(line.colour), width=line.width, style=style)
    return pyqtgraph.PlotCurveItem(list(line.xs), list(line.ys), pen=pen, antialias=True)


class _Labels(pyqtgraph.GraphicsObject):  # type: ignore[misc]
    """Plain text at points of the plot, at a size that does not follow its scale."""

    def __init__(self, labels: Sequence[Label]) -> None:
        super().__init__()
        self._labels = [(label, say(label.words), QPen(paint(label.colour))) for label in labels]
        self._fonts = (font(12), font(12, bold=True))

    def boundingRect(self) -> QRectF:
        return self.viewRect() or QRectF()

    def viewTransformChanged(self) -> None:
        super().viewTransformChanged()
        self.prepareGeometryChange()

    def paint(self, painter: QPainter, *_: object) -> None:
        to_pixels, seen = painter.transform(), self.boundingRect().adjusted(0, -1, 0, 1)
        painter.resetTransform()
        for label, text, pen in self._labels:
            if seen.top() <= label.y <= seen.bottom():
                painter.setFont(self._fonts[label.bold])
                painter.setPen(pen)
                metrics = painter.fontMetrics()
                shift = 5 * label.side + (label.side - 1) * metrics.horizontalAdvance(text) / 2
                painter.drawText(to_pixels.map(QPointF(label.x, label.y)) + QPointF(shift, 4.5), text)
