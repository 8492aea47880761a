"""Any of many aspects, by typing a part of its name or its number."""

from collections.abc import Callable, Collection, Sequence

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QListWidget, QListWidgetItem, QWidget

from lse_app.theme.icons import icon
from lse_app.translation import tr
from lse_app.widgets.basics import column
from lse_core.lexicon.aspects import Aspect
from lse_core.text.folding import fold

_PLACE = Qt.ItemDataRole.UserRole


class AspectPicker(QFrame):
    def __init__(
        self, parent: QWidget, aspects: Sequence[Aspect], ticked: Collection[int], chosen: Callable[[int], object]
    ) -> None:
        """`chosen` is called with a position in `aspects`."""
        super().__init__(parent, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setProperty("role", "card")
        self._aspects, self._ticked, self._chosen = aspects, ticked, chosen
        self._field = QLineEdit(placeholderText=tr("Type a name or a number, then Enter"))
        self._field.setAccessibleName(tr("Find an aspect"))
        self._field.textChanged.connect(self._narrow)
        self._list = QListWidget()
        self._list.setAccessibleName(tr("Aspects"))
        self._list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._list.itemClicked.connect(self._choose)
        self.setLayout(column(self._field, self._list, margins=8))
        self.resize(300, min(84 + 28 * len(aspects), 380))
        self._narrow("")

    def pop_up(self, place: QPoint) -> None:
        room = self.screen().availableGeometry()
        self.move(min(place.x(), room.right() - self.width()), min(place.y(), room.bottom() - self.height()))
        self.show()
        self._field.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._choose()
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self._list.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def _narrow(self, typed: str) -> None:
        typed = fold(typed.strip())
        self._list.clear()
        found = [
            (typed != str(place + 1), not fold(aspect.name).startswith(typed), place)
            for place, aspect in enumerate(self._aspects)
            if typed in fold(aspect.name) or typed == str(place + 1)
        ]
        for *_, place in sorted(found):
            aspect = self._aspects[place]
            mark = icon("check" if aspect.id in self._ticked else "dot", aspect.colour)
            item = QListWidgetItem(mark, f"{place + 1}   {aspect.name}", self._list)
            item.setData(_PLACE, place)
        self._list.setCurrentRow(0)

    def _choose(self) -> None:
        if self._list.count():
            place = self._list.currentItem().data(_PLACE)
            self.close()
            self._chosen(place)
