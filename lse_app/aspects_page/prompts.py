"""Asking for one line of text."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QWidget

from lse_app.translation import translate
from lse_app.widgets.dialogs import Dialog
from lse_app.widgets.panels import Notice
from lse_core.messages import UserError


class Prompt(Dialog):
    """Stays open, and says why, if `take` refuses the text."""

    def __init__(self, parent: QWidget, title: str, confirm: str, text: str, take: Callable[[str], object]) -> None:
        super().__init__(parent, title, confirm)
        self._take = take
        self._field = QLineEdit(text)
        self._field.setAccessibleName(title)
        self._field.setMinimumWidth(360)
        self._field.selectAll()
        self._notice = Notice()
        self.body.addWidget(self._field)
        self.body.addWidget(self._notice)
        self._field.setFocus()

    def accept(self) -> None:
        try:
            self._take(self._field.text())
        except UserError as error:
            self._notice.say(translate(error.message), "error")
        else:
            super().accept()
