"""Choosing the values of a column, and a range of dates."""

from dataclasses import replace
from datetime import date
from itertools import islice

import numpy as np
from PySide6.QtCore import QDate, Qt
from PySide6.QtWidgets import QDateEdit, QLineEdit, QListWidget, QListWidgetItem, QWidget

from lse_app.translation import tr
from lse_app.widgets.basics import column, label, row
from lse_app.widgets.dialogs import Dialog
from lse_app.workspace import Workspace
from lse_core.support.progress import Progress

_MOST_VALUES = 300


class ColumnDialog(Dialog):
    def __init__(self, workspace: Workspace, name: str, parent: QWidget) -> None:
        super().__init__(parent, tr("Filter on {column}", column=name), tr("Apply"))
        self._workspace, self._name = workspace, name
        self._chosen = set(dict(workspace.filter.columns).get(name, ()))
        self._listing = workspace.query(self)
        self._search = QLineEdit(placeholderText=tr("Find a value"))
        self._search.setAccessibleName(tr("Find a value"))
        self._search.textChanged.connect(self._list_values)
        self.values = QListWidget()
        self.values.setAccessibleName(tr("Values"))
        self.values.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.values.itemChanged.connect(self._tick)
        self._more = label(tr("Only the commonest are listed. Type to find others."), "muted")
        self._more.hide()
        self.body.addLayout(column(self._search, self.values, self._more))
        self.resize(420, 480)
        self.accepted.connect(self._apply)
        self._list_values("")

    def _list_values(self, search: str) -> None:
        reviews, name, needle = self._workspace.project.reviews, self._name, search.casefold()

        def commonest(progress: Progress) -> list[tuple[str, int]]:
            values, codes = (found := reviews.column(name)).values, found.codes
            counts = np.bincount(codes[reviews.numbers()], minlength=len(values))
            hits = (code for code in np.argsort(-counts, kind="stable") if needle in values[code].casefold())
            return [(values[code], int(counts[code])) for code in islice(hits, _MOST_VALUES + 1) if counts[code]]

        self._listing.run(commonest, self._show_values)

    def _show_values(self, values: list[tuple[str, int]]) -> None:
        self.values.clear()
        for value, count in values[:_MOST_VALUES]:
            item = QListWidgetItem(f"{' '.join(value[:80].split()) or tr('(empty)')}   ({count:,})")
            item.setData(Qt.ItemDataRole.UserRole, value)
            item.setCheckState(Qt.CheckState.Checked if value in self._chosen else Qt.CheckState.Unchecked)
            self.values.addItem(item)
        self._more.setVisible(len(values) > _MOST_VALUES)

    def _tick(self, item: QListWidgetItem) -> None:
        self._chosen ^= {item.data(Qt.ItemDataRole.UserRole)}

    def _apply(self) -> None:
        wanted = self._workspace.filter
        columns = dict(wanted.columns) | {self._name: frozenset(self._chosen)}
        self._workspace.set_filter(replace(wanted, columns=tuple(each for each in columns.items() if each[1])))


class DatesDialog(Dialog):
    def __init__(self, workspace: Workspace, first: date, last: date, parent: QWidget) -> None:
        super().__init__(parent, tr("Filter on dates"), tr("Apply"))
        self._workspace = workspace
        self._first = self._field(tr("First day"), workspace.filter.first_date or first)
        self._last = self._field(tr("Last day"), workspace.filter.last_date or last)
        fields = (column(label(field.accessibleName(), "section"), field) for field in (self._first, self._last))
        self.body.addLayout(row(*fields, spacing=12))
        self.setMinimumWidth(360)
        self.accepted.connect(self._apply)

    @staticmethod
    def _field(name: str, day: date) -> QDateEdit:
        field = QDateEdit(QDate(day.year, day.month, day.day))
        field.setAccessibleName(name)
        field.setDisplayFormat("yyyy-MM-dd")
        field.setCalendarPopup(True)
        return field

    def _apply(self) -> None:
        days = (self._first.date(), self._last.date())
        first, last = sorted(date(day.year(), day.month(), day.day()) for day in days)
        self._workspace.set_filter(replace(self._workspace.filter, first_date=first, last_date=last))
