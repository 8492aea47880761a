"""pyqtgraph in the theme's colours. Importing this loads pyqtgraph, so do it when a plot is first needed."""

import pyqtgraph
from PySide6.QtWidgets import QWidget

from lse_app.theme.current import font, theme

pyqtgraph.setConfigOptions(antialias=True)


class Plot(pyqtgraph.PlotWidget):  # type: ignore[misc]
    """A quiet plot that stays still under the mouse. Its axes follow the theme; its items are the caller's."""

    def __init__(self, accessible_name: str, parent: QWidget | None = None) -> None:
        super().__init__(parent, enableMenu=False)
        self.setAccessibleName(accessible_name)
        self.setMouseEnabled(x=False, y=False)
        self.hideButtons()
        self._restyle()
        theme.changed.connect(self._restyle)

    def _restyle(self) -> None:
        self.setBackground(theme.colours.surface)
        for side in ("left", "bottom"):
            axis = self.getAxis(side)
            axis.setPen(theme.colours.outline)
            axis.setTextPen(theme.colours.muted)
            axis.setTickFont(font(11))
            axis.enableAutoSIPrefix(False)
