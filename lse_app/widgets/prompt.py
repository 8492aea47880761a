"""Asking for one line of text."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QWidget

from lse_app.translation import translate
from lse_app.widgets.dialogs import Dialog
from lse_app.widgets.panels import Notice
from lse_core.support.messages import UserError


class Prompt(Dialog):
    """Stays open, and says why, if `take` refuses the text."""

    def __init__(self, parent: QWidget, title: str, confirm: str, text: str, take: Callable[[str], object]) -> None:
        super().__init__(parent, title, confirm)
        self._take = take
        self.field = QLineEdit(text)
        self.field.setAccessibleName(title)
        self.field.setMinimumWidth(360)
        self.field.selectAll()
        self.field.textChanged.connect(self._require_text)
        self._notice = Notice()
        self.body.addWidget(self.field)
        self.body.addWidget(self._notice)
        self.field.setFocus()
        self._require_text()

    def _require_text(self) -> None:
        self.confirm.setEnabled(bool(self.field.text().strip()))

    def accept(self) -> None:
        try:
            self._take(self.field.text())
        except UserError as error:
            self._notice.say(translate(error.message), "error")
        else:
            super().accept()
