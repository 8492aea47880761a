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
        self._name.setMaximumWidth(200)
        self._value = label()
        self.setLayout(row(plot, column(None, self._name, self._value, None, spacing=0), spacing=6))

    def draw(self, curves: dict[str, list[tuple[float, float]]]) -> None:
        """The first curve of the latest step; a step's curves share what comes before the colon."""
        step = list(curves)[-1].partition(":")[0]
        name, points = next(curve for curve in curves.items() if curve[0].startswith(step))
        accent = theme.colours.accent
        self.line.setData(
            *map(list, zip(*points, strict=True)), pen={"color": accent, "width": 1.6}, symbolBrush=accent
        )
        self._name.setText(tr(name))
        self._value.setText(f"{points[-1][1]:.3g}")
