"""Notices that float over a corner of the window, so that nothing moves under the analyst's pointer."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from lse_app.translation import tr
from lse_app.widgets.basics import column
from lse_app.widgets.panels import Action, Notice

_MOST = 2
_SHOWN_MS = {"success": 12_000, "info": 40_000, "result": 40_000}
_COMPILING_MS = 10_000  # of silence from the compiler, after which it is taken to be done


# Old good news gives way to anything, and word of a wait to its outcome.
_SUPERSEDED = {"success": ("success", "working"), "result": ("success", "working")}


class Notices(QWidget):
    """News goes by itself; a warning or an error stays until it is dismissed or pushed out."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: list[Notice] = []
        self._layout = column(spacing=6, margins=12)
        self.setLayout(self._layout)
        self.setFixedWidth(620)
        self._compiling = QTimer(self, singleShot=True, interval=_COMPILING_MS)
        self.hide()

    def add(self, text: str, tone: str, actions: tuple[Action, ...]) -> Notice:
        for earlier in list(self._shown):
            if earlier.text() == text and tone == "error":  # a fault in a paint would otherwise cause the next paint
                return earlier
            if earlier.text() == text or earlier.property("tone") in _SUPERSEDED.get(tone, ("success",)):
                earlier.clear()
        if len(self._shown) >= _MOST:
            min(self._shown, key=lambda notice: notice.property("tone") != "working").clear()
        notice = Notice(closable=True)
        notice.cleared.connect(self._remove)
        self._shown.append(notice)
        self._layout.addWidget(notice)
        notice.say(text, tone, *actions)
        if tone in _SHOWN_MS:
            QTimer.singleShot(_SHOWN_MS[tone], notice, notice.clear)
        self.show()
        return notice

    def explain_compiling(self) -> None:
        if not self._compiling.isActive():
            text = tr("Preparing the models for this computer. This happens only on first use, and may take a minute.")
            self._compiling.timeout.connect(self.add(text, "working", ()).clear)
        self._compiling.start()

    def errors(self) -> list[str]:
        return [notice.text() for notice in self._shown if notice.property("tone") == "error"]

    def clear(self) -> None:
        for notice in list(self._shown):
            notice.clear()

    def retract(self, text: str) -> None:
        for notice in [notice for notice in self._shown if notice.text() == text]:
            notice.clear()

    def clear_errors(self) -> None:
        """Another attempt has begun."""
        self._clear_tone("error")

    def clear_successes(self) -> None:
        self._clear_tone("success")

    def clear_warnings(self) -> None:
        self._clear_tone("warning")

    def clear_results(self) -> None:
        """Their ways to read the changes and to go back are of labels that have been replaced."""
        self._clear_tone("result")

    def clear_accounts(self) -> None:
        """They were of other reviews than the project now has."""
        for tone in ("info", "result", "warning"):
            self._clear_tone(tone)

    def _clear_tone(self, tone: str) -> None:
        for notice in [notice for notice in self._shown if notice.property("tone") == tone]:
            notice.clear()

    def _remove(self) -> None:
        for notice in [notice for notice in self._shown if not notice.text()]:
            self._shown.remove(notice)
            notice.deleteLater()
        self.setVisible(bool(self._shown))
