"""A read-only table of plain text."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QTableView

from lse_app.translation import translate
from lse_core.support.messages import Message

_ROOT = QModelIndex()
_LONGEST_CELL = 300
_WIDEST_COLUMN = 260


class TextTable(QTableView):
    def __init__(self, accessible_name: str) -> None:
        super().__init__()
        self.setAccessibleName(accessible_name)
        self._cells = _Cells(self)
        self.setModel(self._cells)
        self.setWordWrap(False)
        self.setShowGrid(False)
        self.setAlternatingRowColors(True)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.horizontalHeader().setResizeContentsPrecision(20)
        self.horizontalHeader().setStretchLastSection(True)

    def fill(self, headers: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
        self._cells.beginResetModel()
        self._cells.headers, self._cells.rows = headers, rows
        self._cells.endResetModel()
        for place in range(len(headers) - 1):
            width = max(self.sizeHintForColumn(place), self.horizontalHeader().sectionSizeHint(place))
            self.setColumnWidth(place, min(width + 14, _WIDEST_COLUMN))


class _Cells(QAbstractTableModel):
    headers: Sequence[str] = ()
    rows: Sequence[Sequence[object]] = ()

    def rowCount(self, parent: QModelIndex | QPersistentModelIndex = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: QModelIndex | QPersistentModelIndex = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.headers)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | None:
        named = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self.headers[section] if named else None

    def data(self, index: QModelIndex | QPersistentModelIndex, role: int = 0) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole or index.column() >= len(self.rows[index.row()]):
            return None
        cell = self.rows[index.row()][index.column()]
        text = translate(cell) if isinstance(cell, Message) else str(cell)
        return " ".join(text[:_LONGEST_CELL].split())
