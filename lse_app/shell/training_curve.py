"""The latest training curve, small enough for the top bar."""

from PySide6.QtWidgets import QWidget

from lse_app.theme.current import theme
from lse_app.theme.plots import Plot
from lse_app.translation import tr
from lse_app.widgets.basics import ElidedLabel, column, label, row


class TrainingCurve(QWidget):
    def __init__(self) -> None:
        super().__init__()
        plot = Plot(tr("Training curve"))
        plot.hideAxis("left")
        plot.hideAxis("bottom")
        plot.setFixedSize(96, 38)
        plot.getViewBox().setDefaultPadding(0.12)
        self.line = plot.plot(symbol="o", symbolSize=3, symbolPen=None)
        self._name = ElidedLabel(role="muted")
        self._name.setMaximumWidth(150)
        self._value = label()
        self.setLayout(row(plot, column(self._name, self._value, spacing=0), spacing=6))

    def draw(self, name: str, points: list[tuple[float, float]]) -> None:
        accent = theme.colours.accent
        self.line.setData(
            *map(list, zip(*points, strict=True)), pen={"color": accent, "width": 1.6}, symbolBrush=accent
        )
        self._name.setText(tr(name))
        self._value.setText(f"{points[-1][1]:.3g}")
