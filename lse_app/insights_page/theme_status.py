"""Stands in for the themes while they are being found."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QProgressBar, QWidget

from lse_app.discovery.finder import ThemeFinder
from lse_app.translation import tr, translate
from lse_app.widgets.basics import Button, column, label, row
from lse_core.support.messages import Message


class ThemeStatus(QWidget):
    def __init__(self, finder: ThemeFinder) -> None:
        super().__init__()
        self._finder = finder
        self._text = label(role="muted", wrap=True)
        self._text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._bar = QProgressBar(textVisible=False, maximum=0)
        self._bar.setFixedWidth(200)
        self._bar.setAccessibleName(tr("Finding themes"))
        self._cancel = Button(tr("Cancel"), finder.cancel)
        self._start = Button(tr("Find themes"), finder.start, "primary")
        buttons = row(None, self._cancel, self._start, None)
        self.setLayout(column(None, self._text, row(None, self._bar, None), buttons, None, spacing=12))
        finder.changed.connect(self._show_state)
        finder.progressed.connect(self._show_progress)
        self._show_state()

    def _show_state(self) -> None:
        stopped = self._finder.stopped
        self._text.setText(self._finder.refusal or tr("The search was cancelled.") if stopped else tr("Finding themes"))
        self._bar.setMaximum(0)
        self._bar.setVisible(not stopped)
        self._cancel.setVisible(not stopped)
        self._start.setVisible(stopped)

    def _show_progress(self, stage: str, done: int, total: int) -> None:
        if stage and self._finder.busy:
            self._text.setText(translate(Message(stage)))
            self._bar.setMaximum(total)
            self._bar.setValue(min(done, total))
