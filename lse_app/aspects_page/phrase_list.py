"""The list that shows aspects, terms, suggestions and sentiment words alike."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QMimeData, QPoint, Qt, Signal
from PySide6.QtGui import QColor, QContextMenuEvent, QFocusEvent, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QMenu, QTreeWidget, QTreeWidgetItem, QWidget

from lse_app.theme.current import theme
from lse_app.theme.icons import icon
from lse_app.widgets.basics import plain_tip
from lse_app.widgets.menus import popup_menu

PHRASES_TYPE = "application/x-lse-phrases"
ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
DELETE = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)
_PHRASE, _NOTE, _FIGURE, _FIRST_BUTTON = range(4)
_ROOM_BESIDE_NOTE = 170


class PhraseRow(NamedTuple):
    phrase: str
    figure: str = ""
    note: str = ""
    colour: str = ""  # of the note
    tip: str = ""
    dot: str = ""  # the colour of a dot before the phrase


class Command(NamedTuple):
    """Done to the selected phrases by a key, from the menu or, given an icon, by a click on their row."""

    title: str
    act: Callable[[list[str]], object]
    keys: tuple[Qt.Key, ...] = ()
    icon: str = ""


class PhraseList(QTreeWidget):
    picked = Signal(str)  # the analyst has turned to this phrase

    def __init__(self, name: str, *commands: Command, extend_menu: Callable[[QMenu], None] | None = None) -> None:
        super().__init__()
        self.placeholder = ""
        self.rows: list[PhraseRow] = []
        self._items: list[QTreeWidgetItem] = []
        self._commands = commands
        self._buttons = [command for command in commands if command.icon]
        self._extend_menu = extend_menu
        self.setAccessibleName(name)
        self.setColumnCount(_FIRST_BUTTON + len(self._buttons))
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAllColumnsShowFocus(True)
        self.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        header = self.header()
        header.setStretchLastSection(False)
        header.setMinimumSectionSize(0)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(_PHRASE, QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(_NOTE, QHeaderView.ResizeMode.Fixed)
        for place in range(_FIRST_BUTTON, self.columnCount()):
            header.setSectionResizeMode(place, QHeaderView.ResizeMode.Fixed)
            header.resizeSection(place, 28)
        self.currentItemChanged.connect(self._announce)
        self.itemClicked.connect(self._click)

    def current(self) -> str:
        place = self.currentIndex().row()
        return self.rows[place].phrase if place >= 0 else ""

    def chosen(self) -> list[str]:
        return [self.rows[place].phrase for place in sorted(at.row() for at in self.selectionModel().selectedRows())]

    def choose(self, phrase: str) -> None:
        for place, row in enumerate(self.rows):
            if row.phrase == phrase:
                self.setCurrentIndex(self.model().index(place, _PHRASE))

    def show_rows(self, rows: Sequence[PhraseRow], placeholder: str = "") -> None:
        """The selection stays on its phrase or, if that is gone, passes to the one that takes its place."""
        phrases, current, place = [row.phrase for row in rows], self.current(), self.currentIndex().row()
        changed = phrases != [row.phrase for row in self.rows]
        self.blockSignals(True)
        if changed:
            self.clear()
            self._items = [QTreeWidgetItem(self) for _ in rows]
        self.rows, self.placeholder = list(rows), placeholder
        for item, row in zip(self._items, rows, strict=True):
            self._fill(item, row)
        self._fit_notes()
        if changed and rows and place >= 0:
            self.choose(current if current in phrases else phrases[min(place, len(rows) - 1)])
        self.blockSignals(False)
        self.viewport().update()
        if self.hasFocus() and self.current() != current:
            self._announce()

    def drop_rows(self, phrases: Sequence[str]) -> None:
        self.show_rows([row for row in self.rows if row.phrase not in phrases], self.placeholder)

    def fill_menu(self, menu: QMenu) -> None:
        if phrases := self.chosen():
            for command in self._commands:
                action = menu.addAction(command.title, partial(command.act, phrases))
                if command.keys:
                    action.setShortcut(command.keys[0])
            if self._extend_menu:
                self._extend_menu(menu)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        place: QPoint = event.pos() if by_mouse else self.visualRect(self.currentIndex()).bottomLeft()
        popup_menu(self, self.fill_menu, place)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        phrases = self.chosen() or [self.current()]
        for command in self._commands:
            if event.key() in command.keys and phrases[0]:
                command.act(phrases)
                return
        super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() != Qt.FocusReason.MouseFocusReason and self.rows:
            if not self.chosen():
                self.choose(self.current())
            self._announce()

    def mimeData(self, items: Sequence[QTreeWidgetItem]) -> QMimeData:
        data = QMimeData()
        data.setData(PHRASES_TYPE, "\n".join(item.text(_PHRASE) for item in items).encode())
        return data

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_notes()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rows:
            paint_placeholder(self.viewport(), self.placeholder)

    def _fit_notes(self) -> None:
        """In a narrow list the notes give way to the phrases."""
        widest = max((self.fontMetrics().horizontalAdvance(row.note) + 22 for row in self.rows if row.note), default=0)
        self.setColumnWidth(_NOTE, min(widest, max(self.viewport().width() - _ROOM_BESIDE_NOTE, 0)))

    def _fill(self, item: QTreeWidgetItem, row: PhraseRow) -> None:
        colours = theme.colours
        for place, text in enumerate((row.phrase, row.note, row.figure)):
            item.setText(place, text)
            item.setToolTip(place, plain_tip(row.tip or row.phrase))
        item.setForeground(_NOTE, QColor(row.colour or colours.muted))
        item.setForeground(_FIGURE, QColor(colours.muted))
        item.setTextAlignment(_FIGURE, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        if row.dot:
            item.setIcon(_PHRASE, icon("dot", colours.mark(row.dot)))
        for place, command in enumerate(self._buttons, _FIRST_BUTTON):
            item.setIcon(place, icon(command.icon, colours.muted if command.icon == "close" else colours.accent))
            item.setToolTip(place, plain_tip(command.title))
            item.setData(place, Qt.ItemDataRole.AccessibleTextRole, command.title)

    def _announce(self) -> None:
        if phrase := self.current():
            self.picked.emit(phrase)

    def _click(self, item: QTreeWidgetItem, place: int) -> None:
        if place >= _FIRST_BUTTON:
            self._buttons[place - _FIRST_BUTTON].act([item.text(_PHRASE)])
        else:
            self._announce()


def paint_placeholder(viewport: QWidget, text: str) -> None:
    with QPainter(viewport) as painter:
        painter.setPen(QColor(theme.colours.muted))
        area = viewport.rect().adjusted(12, 12, -12, -12)
        painter.drawText(area, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, text)
