"""Labels, buttons and layouts in the house style. A `role` names a rule of resources/window.qss."""

import html
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from lse_app.theme.current import theme
from lse_app.theme.icons import icon

Box = TypeVar("Box", bound=QBoxLayout)
Item = QWidget | QLayout | int | None  # an int is a gap in pixels; None takes up the slack


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    """Always plain text, so it is safe for reviews and aspect names."""
    result = QLabel(text)
    result.setTextFormat(Qt.TextFormat.PlainText)
    result.setProperty("role", role)
    result.setWordWrap(wrap)
    return result


def plain_tip(text: str) -> str:
    """A tooltip that shows `text` as typed."""
    return f'<p style="white-space: pre-wrap">{html.escape(text)}</p>'


def keys_text(keys: str) -> str:
    """As this system writes them: a Mac has ⌘ for Ctrl."""
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)


def literal(text: str) -> str:
    """For a button or menu, where `&` would mark a shortcut."""
    return text.replace("&", "&&")


class ElidedLabel(QLabel):
    """One line of plain text that gives way when space is short."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__(text)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            shown = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width() + 1)
            painter.drawText(self.rect(), self.alignment() | Qt.TextFlag.TextSingleLine, shown)


class LineField(QLineEdit):
    """Leaves the window's commands alone: on Linux, Qt's own field takes Ctrl+E, Ctrl+D and Ctrl+K for editing."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            commands = (Qt.Key.Key_E, Qt.Key.Key_D, Qt.Key.Key_K)
            if event.modifiers() & Qt.KeyboardModifier.ControlModifier and event.key() in commands:
                return False
        return super().event(event)


class Button(QPushButton):
    """Roles: "", "primary", "quiet", "link", "toggle", "warning". Without text, `tip` is also its accessible name."""

    def __init__(
        self, text: str, clicked: Callable[[], object] | None = None, role: str = "", icon: str = "", tip: str = ""
    ) -> None:
        super().__init__(literal(text))
        self._icon = icon
        self._spaced = bool(text)
        self.setIconSize(QSize(20 if text else 16, 16))
        self.setProperty("role", role)
        self.setAutoDefault(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        if tip:
            self.setToolTip(plain_tip(tip))
        if not text:
            self.setAccessibleName(tip)
        if clicked:
            self.clicked.connect(lambda: clicked())
        if icon:
            self._tint_icon()
            theme.changed.connect(self._tint_icon)

    def _tint_icon(self) -> None:
        colours = theme.colours
        tints = {"primary": colours.on_accent, "link": colours.accent, "warning": colours.warning}
        self.setIcon(icon(self._icon, tints.get(self.property("role"), colours.muted), spaced=self._spaced))


class Glyph(QWidget):
    """An icon on its own. `colour` names a field of the theme's colours."""

    def __init__(self, name: str, side: int = 18, colour: str = "muted") -> None:
        super().__init__()
        self.name = name
        self.colour = colour
        self.setFixedSize(side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            icon(self.name, getattr(theme.colours, self.colour)).paint(painter, self.rect())


def row(*items: Item, spacing: int = 8, margins: int | tuple[int, int, int, int] = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), items, spacing, margins)


def column(*items: Item, spacing: int = 8, margins: int | tuple[int, int, int, int] = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items, spacing, margins)


def stretched(box: Box, *shares: int) -> Box:
    """Share the room among the first items of `box`."""
    for place, share in enumerate(shares):
        box.setStretch(place, share)
    return box


def frame(layout: QLayout, role: str = "") -> QFrame:
    """Roles: "" (see-through), "panel", "bar", "footer", "card"."""
    result = QFrame()
    result.setProperty("role", role)
    result.setLayout(layout)
    return result


def limit_width(widget: QWidget, least: int, most: int) -> None:
    """For a side card, which gives way on a small screen. Its layout must give it a stretch."""
    widget.setMinimumWidth(least)
    widget.setMaximumWidth(most)


def clear_layout(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear_layout(inner)


def _filled(box: Box, items: tuple[Item, ...], spacing: int, margins: int | tuple[int, int, int, int]) -> Box:
    box.setSpacing(spacing)
    box.setContentsMargins(*((margins,) * 4 if isinstance(margins, int) else margins))
    for item in items:
        if item is None:
            box.addStretch(1)
        elif isinstance(item, int):
            box.addSpacing(item)
        elif isinstance(item, QLayout):
            box.addLayout(item)
        else:
            box.addWidget(item)
    return box
