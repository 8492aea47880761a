"""The curves of a run, or of the training that is under way."""

from collections.abc import Mapping, Sequence

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from lse_app.theme.current import theme
from lse_app.translation import tr
from lse_app.widgets.basics import ElidedLabel, column, label, plain_tip, row
from lse_app.widgets.panels import Card

Points = Sequence[tuple[float, float]]


def _figure(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 1000 else f"{round(value, 4):.4g}"


class _Curve(QWidget):
    def __init__(self) -> None:
        from lse_app.theme.plots import Plot  # pyqtgraph is slow to load, and a project with no run needs none

        super().__init__()
        self._name = ElidedLabel(role="muted")
        self._value = label(role="heading")
        self._plot = Plot("")
        self._plot.setMinimumSize(100, 70)
        self._plot.getViewBox().setDefaultPadding(0.1)
        self.line = self._plot.plot(symbol="o", symbolSize=5, symbolPen=None)
        self.setLayout(column(self._name, self._value, self._plot, spacing=2))

    def draw(self, name: str, points: Points) -> None:
        rounds, values = map(list, zip(*points, strict=True))
        accent = theme.colours.accent
        # A model that is trained several times, as in choosing C, starts a new line each time.
        joined = np.append(np.diff(rounds) > 0, False)
        self.line.setData(rounds, values, connect=joined, pen={"color": accent, "width": 2}, symbolBrush=accent)
        self._plot.getAxis("bottom").setTicks(
            [[(x, f"{x:g}") for x in sorted(set(rounds))[:: len(set(rounds)) // 7 + 1]]]
        )
        low, high = min(values), max(values)
        margin = (high - low) / 6 or 1
        self._plot.setYRange(low - margin, high + margin, padding=0)
        self._plot.getAxis("left").setTicks([[(value, _figure(value)) for value in {low, high}]])
        self._plot.setAccessibleName(tr(name))
        self._name.setText(tr(name))
        self._name.setToolTip(plain_tip(tr(name)))
        self._value.setText(_figure(values[-1]))


class CurvesCard(Card):
    def __init__(self) -> None:
        super().__init__(tr("Training curves"))
        self._source = label(role="muted")
        self.header.addWidget(self._source)
        self._curves: list[_Curve] = []
        self._row = row(spacing=14)
        self._empty = label(tr("Curves appear here, round by round, as the model learns."), "muted")
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._row.addWidget(self._empty)
        self.body.addLayout(self._row, 1)

    def draw(self, source: str, curves: Mapping[str, Points]) -> None:
        self._source.setText(source)
        self._empty.setVisible(not curves)
        while len(self._curves) < len(curves):
            self._curves.append(_Curve())
            self._row.addWidget(self._curves[-1], 1)
        for place, curve in enumerate(self._curves):
            curve.setVisible(place < len(curves))
        for curve, (name, points) in zip(self._curves, curves.items(), strict=False):
            curve.draw(name, points)
