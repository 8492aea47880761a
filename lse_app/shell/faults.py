"""What happens to an exception that nothing caught."""

import logging
import traceback
from collections.abc import Callable
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

import platformdirs
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialog

from lse_app.shell.main_window import MainWindow
from lse_app.translation import tr
from lse_app.widgets.dialogs import tell
from lse_core.support.messages import UserError

_LOG_BYTES = 1_000_000


def report_faults_to(window: MainWindow) -> Callable[[type[BaseException], BaseException, TracebackType | None], None]:
    """A `sys.excepthook` that logs the fault, says so, and lets the analyst go on."""
    told: set[tuple] = set()

    def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if isinstance(error, UserError):
            window.complain(error)
            return
        try:
            details = tr("The details are in this log file:\n{file}", file=_log(error))
        except OSError:
            details = f"{kind.__name__}: {error}"
        # A fault in a paint or a timer comes again and again, and a dialog for each would lock the window.
        place = (kind, *(frame[:2] for frame in traceback.extract_tb(trace)[-1:]))
        say = _remind if place in told else _apologise
        told.add(place)
        QTimer.singleShot(0, window, lambda: say(window, details))  # later, as it may be in the middle of a paint

    return report


def _log(error: BaseException) -> Path:
    path = platformdirs.user_log_path("LSE Studio", appauthor=False, ensure_exists=True) / "lse-studio.log"
    handler = RotatingFileHandler(path, maxBytes=_LOG_BYTES, backupCount=1, encoding="utf-8", errors="replace")
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    handler.emit(
        logging.makeLogRecord({"msg": "Unexpected error", "exc_info": (type(error), error, error.__traceback__)})
    )
    handler.close()
    return path


def _apology() -> str:
    return tr("That did not work, through no fault of yours. If it was an edit, it may not have been saved.")


def _remind(window: MainWindow, details: str) -> None:
    window.announce(f"{_apology()}\n{details}", "error")


def _apologise(window: MainWindow, details: str) -> None:
    if not any(dialog.isVisible() for dialog in window.findChildren(QDialog, "fault")):
        tell(window, tr("Something went wrong"), f"{_apology()}\n\n{details}", tr("Carry on")).setObjectName("fault")
