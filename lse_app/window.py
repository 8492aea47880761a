"""Starting the window, or saying what this computer lacks for it."""

import os
import signal
import sys
from pathlib import Path

_LIBRARIES = (
    "On Debian or Ubuntu, install them with: sudo apt install libegl1 libgl1 libdbus-1-3 libfontconfig1 libglib2.0-0 "
    "libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0"
)
_NO_DISPLAY = (
    "There is no display to open the window on. Start lse from a desktop session or over ssh -X, "
    "or work without the window: see lse --help."
)


def launch(project: Path | None, demo: str | None) -> int:
    """Run the window until it is closed. `demo` is "en", "zh", or "" for the window's language."""
    try:
        from PySide6.QtCore import QMessageLogContext, QSettings, QTimer, QtMsgType, qInstallMessageHandler

        from lse_app.shell.application import Application
    except ImportError as error:
        print(f"The window needs system libraries that are missing ({error}). {_LIBRARIES}", file=sys.stderr)
        return 2

    from lse_app.shell.faults import report_faults_to
    from lse_app.shell.main_window import MainWindow
    from lse_app.shell.preferences import Preferences

    def explain_failure(kind: QtMsgType, context: QMessageLogContext, text: str) -> None:
        if kind == QtMsgType.QtFatalMsg:  # Qt would abort next
            has_display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
            no_plugin = f"The display does not answer, or the window lacks system libraries. {_LIBRARIES}"
            print(no_plugin if has_display else _NO_DISPLAY, file=sys.stderr, flush=True)
            os._exit(2)

    qInstallMessageHandler(explain_failure)
    application = Application(["LSE Studio"])
    qInstallMessageHandler(None)
    application.setApplicationName("LSE Studio")
    application.setDesktopFileName("lse-studio")
    # A paint calls Qt hundreds of times, and after each call may have to wait its turn behind a query.
    sys.setswitchinterval(0.0005)
    # Every edit is saved already, and workers end with their parent.
    signal.signal(signal.SIGINT, signal.SIG_DFL)

    window = MainWindow(Preferences(QSettings("LSE Studio", "LSE Studio")))
    sys.excepthook = report_faults_to(window)
    application.project_requested.connect(window.open_project)
    window.show()
    if demo is not None:
        QTimer.singleShot(0, lambda: window.open_demo(demo))
    elif project is not None:
        QTimer.singleShot(0, lambda: window.open_project(project))
    return application.exec()
