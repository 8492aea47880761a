"""What happens to an exception that nothing caught."""

import logging
from collections.abc import Callable
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

import platformdirs
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialog

from lse_app.shell.main_window import MainWindow
from lse_app.translation import tr, translate
from lse_app.widgets.dialogs import tell
from lse_core.messages import UserError

_LOG_BYTES = 1_000_000


def report_faults_to(window: MainWindow) -> Callable[[type[BaseException], BaseException, TracebackType | None], None]:
    """A `sys.excepthook` that logs the fault, says so, and lets the analyst go on."""

    def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if isinstance(error, UserError):
            window.announce(translate(error.message), "error")
            return
        try:
            details = tr("The details are in this log file:\n{file}", file=_log(error))
        except OSError:
            details = f"{kind.__name__}: {error}"
        # Later, as the fault may be in the middle of a paint.
        QTimer.singleShot(0, window, lambda: _apologise(window, details))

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


def _apologise(window: MainWindow, details: str) -> None:
    if not any(dialog.isVisible() for dialog in window.findChildren(QDialog, "fault")):
        text = tr("That did not work, through no fault of yours. Your work is saved and you can carry on.")
        tell(window, tr("Something went wrong"), f"{text}\n\n{details}", tr("Carry on")).setObjectName("fault")
