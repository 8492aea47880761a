"""The application object, which hears when the desktop asks for a project to be opened."""

from pathlib import Path

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication


class Application(QApplication):
    project_requested = Signal(object)  # its Path

    def event(self, event: QEvent) -> bool:
        # macOS hands over a double-clicked file this way, not as an argument. It may hand over the script itself, too.
        if isinstance(event, QFileOpenEvent) and event.file().lower().endswith(".lse"):
            self.project_requested.emit(Path(event.file()))
            return True
        return super().event(event)
