"""Cards, inline notices and empty states."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QBoxLayout, QFrame, QPushButton, QScrollArea, QWidget

from lse_app.translation import tr
from lse_app.widgets.basics import Button, Glyph, clear_layout, column, label, row

Action = tuple[str, Callable[[], object]]
_LONG_BYTES = 120
_TONE_GLYPHS = {  # an icon and its colour
    "info": ("info", "accent"),
    "result": ("info", "accent"),
    "working": ("model", "accent"),
    "success": ("success", "positive"),
    "warning": ("warning", "warning"),
    "error": ("error", "negative"),
}


class Card(QFrame):
    """Add content to `body`, and buttons to `header`, where they sit at the right."""

    def __init__(self, title: str = "", hint: str = "") -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.setAccessibleName(title)
        self.header = row(label(title, "heading"), None) if title else row()
        self.body = column(self.header, margins=(16, 14, 16, 14))
        if hint:
            self.body.addWidget(label(hint, "muted", wrap=True))
        self.setLayout(self.body)


class Notice(QFrame):
    """An expected problem or a result, said in place. Hidden until it has something to say."""

    cleared = Signal()

    def __init__(self, closable: bool = False) -> None:
        super().__init__()
        self.setProperty("role", "notice")
        self._glyph = Glyph("info")
        self._label = label(wrap=True)
        self._label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._actions = row()
        self._words = row(self._label, self._actions)
        self._words.setStretchFactor(self._label, 1)
        layout = row(self._glyph, self._words, margins=(12, 6, 8, 6))
        layout.setStretchFactor(self._words, 1)
        if closable:
            layout.addWidget(Button("", self.clear, "quiet", "close", tr("Dismiss")))
        self.setLayout(layout)
        self.hide()

    def text(self) -> str:
        return self._label.text()

    def say(self, text: str, tone: str = "info", *actions: Action) -> None:
        self._label.setText(text)
        self._glyph.name, self._glyph.colour = _TONE_GLYPHS[tone]
        clear_layout(self._actions)
        for title, act in actions:
            self._actions.addWidget(Button(title, act, "link"))
        below = len(actions) > 1 and len(text.encode()) > _LONG_BYTES  # or they would squeeze it into a column
        self._words.setDirection(QBoxLayout.Direction.TopToBottom if below else QBoxLayout.Direction.LeftToRight)
        self._words.setSpacing(0 if below else 8)
        self._words.setAlignment(self._actions, Qt.AlignmentFlag.AlignRight)
        self.setProperty("tone", tone)
        self.style().unpolish(self)
        self.style().polish(self)
        self.update()
        self.show()

    def clear(self) -> None:
        self._label.clear()
        self.hide()
        self.cleared.emit()


class EmptyState(QWidget):
    """Fills a place that has nothing to show, and says what to do next."""

    def __init__(self, icon: str, title: str, hint: str = "", *buttons: QPushButton) -> None:
        super().__init__()
        self.title = label(title, "title", wrap=True)
        self.hint = label(hint, "muted", wrap=True)
        for text in (self.title, self.hint):
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        glyph = row(None, Glyph(icon, 40), None)
        self.setLayout(column(None, glyph, self.title, self.hint, 6, row(None, *buttons, None), None, margins=24))


def scrolling(content: QWidget) -> QScrollArea:
    """Lets tall content scroll, up and down only."""
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    content.setAutoFillBackground(False)
    return area
