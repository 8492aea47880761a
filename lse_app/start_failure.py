"""Saying why the window cannot start, without Qt, which may be the cause."""

import ctypes
import os
import shutil
import subprocess
import sys

from lse_core.support.messages import Message
from lse_core.support.translation import translated

_TITLE = "LSE Studio"
_LIBRARIES = (
    "libegl1 libgl1 libdbus-1-3 libfontconfig1 libglib2.0-0 libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 "
    "libxcb-keysyms1 libxcb-shape0"
)


def report_start_failure(cause: str, advice: Message) -> None:
    message = Message(
        "The window cannot start ({cause}). {advice}", {"cause": cause.partition("\n")[0], "advice": advice}
    )
    if sys.stderr:
        print(translated(message, "en"), file=sys.stderr, flush=True)
    if getattr(sys, "frozen", False) and not (sys.stderr and sys.stderr.isatty()):  # started from its icon
        _alert(f"{translated(message, 'en')}\n\n{translated(message, 'zh')}")


def advice_on_qt() -> Message:
    if sys.platform == "win32":
        return Message(
            "It needs 64-bit Windows 10 (1809) or later, with Microsoft's Visual C++ Redistributable. If you have "
            "those, install LSE Studio again."
        )
    if sys.platform == "darwin":
        return Message("It needs macOS 14.4 or later. If you have that, install LSE Studio again.")
    return Message(
        "It needs a display that answers, and Qt's system libraries. On Debian or Ubuntu, install them with: {command}",
        {"command": f"sudo apt install {_LIBRARIES}"},
    )


def advice_on_display() -> Message:
    if sys.platform != "linux" or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        return advice_on_qt()
    return Message(
        "There is no display to open it on. Start lse from a desktop session or over ssh -X, or work without the "
        "window: see lse --help."
    )


def _alert(text: str) -> None:
    """In the system's own message box."""
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, text, _TITLE, 0x10)  # MB_ICONERROR
    elif sys.platform == "darwin":
        script = f'on run texts\ndisplay alert "{_TITLE}" message (item 1 of texts) as critical\nend run'
        subprocess.run(["osascript", "-e", script, text])
    elif shutil.which("zenity"):
        subprocess.run(["zenity", "--error", "--no-markup", "--title", _TITLE, "--text", text])
    elif shutil.which("kdialog"):
        subprocess.run(["kdialog", "--title", _TITLE, "--error", text])
