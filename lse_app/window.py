"""Starting the window."""

import gc
import os
import signal
import sys
import traceback
from pathlib import Path

from lse_app.start_failure import advice_on_display, advice_on_qt, report_start_failure
from lse_core.support.messages import Message

_FAILED = 2
# A paint calls Qt hundreds of times, and after each call may have to wait its turn behind a query. Windows waits in
# whole milliseconds, so less would be no wait at all, and the threads would spin.
_SWITCH_SECONDS = 0.001 if sys.platform == "win32" else 0.0005


def launch(project: Path | None, demo: str | None) -> int:
    """Run the window until it is closed. `demo` is "en", "zh", or "" for the window's language."""
    try:
        return _run(project, demo)
    except ImportError as error:
        report_start_failure(str(error), advice_on_qt())
    except Exception as error:  # once the window is up, its own hook reports faults
        traceback.print_exc()
        report_start_failure(f"{type(error).__name__}: {error}", Message("Try installing LSE Studio again."))
    return _FAILED


def _run(project: Path | None, demo: str | None) -> int:
    from PySide6.QtCore import QMessageLogContext, QSettings, QTimer, QtMsgType, qInstallMessageHandler

    from lse_app.background.compilers import Compilers
    from lse_app.shell.application import Application
    from lse_app.shell.faults import report_faults_to
    from lse_app.shell.main_window import MainWindow
    from lse_app.shell.preferences import Preferences

    def explain_failure(kind: QtMsgType, context: QMessageLogContext, text: str) -> None:
        if kind == QtMsgType.QtFatalMsg:  # Qt would abort next
            report_start_failure(text.partition(". ")[0], advice_on_display())
            os._exit(_FAILED)

    qInstallMessageHandler(explain_failure)
    application = Application(["LSE Studio"])
    qInstallMessageHandler(None)
    application.setApplicationName("LSE Studio")
    application.setDesktopFileName("lse-studio")
    sys.setswitchinterval(_SWITCH_SECONDS)
    # Every edit is saved already, and workers end with their parent.
    signal.signal(signal.SIGINT, signal.SIG_DFL)

    gc.freeze()  # or each full collection would go through the libraries' objects, for longer than a frame
    window = MainWindow(Preferences(QSettings("LSE Studio", "LSE Studio")))
    sys.excepthook = report_faults_to(window)
    application.project_requested.connect(window.open_project)
    window.show()
    if demo is not None:
        QTimer.singleShot(0, lambda: window.open_demo(demo))
    elif project is not None:
        QTimer.singleShot(0, lambda: window.open_project(project))
    with Compilers() as compilers:
        compilers.work_ahead()
        return application.exec()
