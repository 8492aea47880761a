"""The latest training curve, small enough for the top bar."""

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from lse_app.theme.current import theme
from lse_app.translation import tr
from lse_app.widgets.basics import ElidedLabel, column, label, row

_MARGIN = 6


class _Line(QWidget):
    """Painted here, as loading pyqtgraph would stall the window just when training starts."""

    def __init__(self) -> None:
        super().__init__()
        self.points: list[tuple[float, float]] = []
        self.setAccessibleName(tr("Training curve"))
        self.setFixedSize(96, 38)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.points:
            return
        points = np.array(self.points)
        low, high = points.min(axis=0), points.max(axis=0)
        shares = (points - (low + high) / 2) / np.where(high > low, high - low, 1)  # -0.5 to 0.5
        inner = self.rect().adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN).toRectF()
        places = [inner.center() + QPointF(x * inner.width(), -y * inner.height()) for x, y in shares]
        accent = QColor(theme.colours.accent)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(accent, 1.6))
            painter.drawPolyline(places)
            painter.setBrush(accent)
            for place in places:
                painter.drawEllipse(place, 1, 1)


class TrainingCurve(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.line = _Line()
        self._name = ElidedLabel(role="muted")
        self._name.setMaximumWidth(200)
        self._value = label()
        self.setLayout(row(self.line, column(None, self._name, self._value, None, spacing=0), spacing=6))

    def draw(self, curves: dict[str, list[tuple[float, float]]]) -> None:
        """The first curve of the latest step; a step's curves share what comes before the colon."""
        step = list(curves)[-1].partition(":")[0]
        name, points = next(curve for curve in curves.items() if curve[0].startswith(step))
        self.line.points = points
        self.line.update()
        self._name.setText(tr(name))
        self._value.setText(f"{points[-1][1]:.3g}")
