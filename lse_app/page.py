"""What the four pages have in common."""

from PySide6.QtCore import QTimer, SignalInstance
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from lse_app.workspace import Workspace


class Page(QWidget):
    """Built when its tab is first opened, and refreshed only while it can be seen."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self._stale = True
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._refresh_if_stale)

    def refresh(self) -> None:
        """Show the project as it is now. Called on first showing, and once after any burst of watched signals."""
        raise NotImplementedError

    def refresh_on(self, *signals: SignalInstance) -> None:
        for signal in signals:
            signal.connect(self._mark_stale)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh_if_stale()

    def _mark_stale(self) -> None:
        self._stale = True
        self._soon.start()

    def _refresh_if_stale(self) -> None:
        if self._stale and self.isVisible():
            self._stale = False
            self.refresh()
