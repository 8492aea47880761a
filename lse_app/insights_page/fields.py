"""The drop-down lists of the page."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QWidget

from lse_app.widgets.basics import frame, label, plain_tip, row

_WIDEST_LIST = 800


class Choice(QComboBox):
    """Its list is as wide as its longest entry, so that long names can be told apart."""

    def __init__(self, title: str, chosen: Callable[[], object], widest: int = 190) -> None:
        super().__init__(maxVisibleItems=16)
        self._values: list[Any] = []
        self.setMaximumWidth(widest)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setAccessibleName(title)
        self.view().setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.activated.connect(lambda _: chosen())

    @property
    def value(self) -> Any:
        return self._values[self.currentIndex()]

    def offer(self, options: Sequence[tuple[str, object]], current: object) -> None:
        texts, values = [text for text, _ in options], [value for _, value in options]
        if values != self._values or texts != [self.itemText(at) for at in range(self.count())]:
            self._values = values
            self.clear()
            self.addItems(texts)
        self.setCurrentIndex(values.index(current) if current in values else -1)
        self.setToolTip(plain_tip(self.currentText()))

    def showPopup(self) -> None:
        self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + 40, _WIDEST_LIST))
        super().showPopup()


def titled(field: QWidget) -> QWidget:
    return frame(row(label(field.accessibleName(), "muted"), field, spacing=6))
