"""The frame of every dialog."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from lse_app.translation import tr
from lse_app.widgets.basics import Button, column, label, row


class Dialog(QDialog):
    """A title, a `body` to fill, and a `footer` that ends in the buttons. Show it with `open()`; it deletes itself."""

    def __init__(self, parent: QWidget, title: str, confirm: str, cancellable: bool = True) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.confirm = Button(confirm, self.accept, "primary")
        self.confirm.setDefault(True)
        self.body = column(spacing=10)
        self._cancel = [Button(tr("Cancel"), self.reject)] if cancellable else []
        self.footer = row(None, *self._cancel, self.confirm)
        layout = column(label(title, "title"), self.body, spacing=14, margins=(22, 18, 22, 18))
        layout.setStretchFactor(self.body, 1)
        self.setLayout(layout)
        self._layout = layout

    def prefer_cancel(self) -> None:
        """For what cannot be undone: a stray Enter must not do it."""
        self.confirm.setDefault(False)
        for button in self._cancel:
            button.setDefault(True)
            button.setFocus()

    def open(self) -> None:
        self._layout.addLayout(self.footer)  # last, so that the focus starts in the body
        super().open()

    def done(self, result: int) -> None:
        super().done(result)
        # Closing together with its file dialog, it would leave no window with the keys.
        if (parent := self.parentWidget()) and not QApplication.activeModalWidget():
            parent.window().activateWindow()


def tell(parent: QWidget, title: str, text: str, confirm: str, cancellable: bool = False) -> Dialog:
    dialog = Dialog(parent, title, confirm, cancellable)
    words = label(text, wrap=True)
    words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    words.setMinimumWidth(440)
    dialog.body.addWidget(words)
    dialog.open()
    return dialog
