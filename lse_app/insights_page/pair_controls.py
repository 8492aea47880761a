"""Choosing which two sets of reviews to compare."""

from dataclasses import replace
from datetime import date

from PySide6.QtCore import QDate, Signal
from PySide6.QtWidgets import QDateEdit, QWidget

from lse_app.insights_page.fields import Choice, titled
from lse_app.insights_page.items import say
from lse_app.translation import tr
from lse_app.widgets.basics import row
from lse_core.insights.cohorts import Basis, Pair, PairOffer

_WIDEST = 230


class PairControls(QWidget):
    chosen = Signal(object)  # Pair

    def __init__(self) -> None:
        super().__init__()
        self._pair: Pair | None = None
        self._basis = Choice(tr("Compare"), lambda: self.chosen.emit(self._basis.value))
        self._a, self._b = (Choice(title, self._choose_sides, _WIDEST) for title in "AB")
        self._day = QDateEdit()
        self._day.setCalendarPopup(True)
        self._day.setDisplayFormat("yyyy-MM-dd")
        self._day.setKeyboardTracking(False)
        self._day.setAccessibleName(tr("First day of B"))
        self._day.dateChanged.connect(self._choose_day)
        self._fields = {field: titled(field) for field in (self._basis, self._a, self._b, self._day)}
        self.setLayout(row(*self._fields.values(), spacing=14))

    def show_offer(self, offer: PairOffer) -> None:
        pair = self._pair = offer.pair
        names = {
            Basis.DATE: tr("Before and after a date"),
            Basis.IMPORTS: tr("Two imports"),
            Basis.VIEWS: tr("Two saved views"),
        }
        current = [each for each in offer.starts if pair and (each.basis, each.column) == (pair.basis, pair.column)]
        self._basis.offer(
            [(names.get(each.basis, each.column), each) for each in offer.starts], next(iter(current), None)
        )
        options = [(say(name), value) for name, value in offer.options]
        rest = [(tr("All others"), None)] if pair and pair.basis in (Basis.COLUMN, Basis.IMPORTS) else []
        self._a.offer(options, pair and pair.a)
        self._b.offer([*rest, *options], pair and pair.b)
        dated = pair is not None and pair.basis is Basis.DATE
        if pair and dated:
            self._day.setDate(QDate.fromString(pair.a, "yyyy-MM-dd"))
        for field, shown in zip(self._fields.values(), (offer.starts, options, options, dated), strict=True):
            field.setVisible(bool(shown))

    def _choose_sides(self) -> None:
        assert self._pair is not None
        a = self._a.value if self._a.currentIndex() >= 0 else self._pair.a
        b = self._b.value if self._b.currentIndex() >= 0 else self._pair.b
        if a == b and self._pair.b is not None:  # she chose what stood on the other side
            a, b = self._pair.b, self._pair.a
        self.chosen.emit(replace(self._pair, a=a, b=b))

    def _choose_day(self, day: QDate) -> None:
        if (pair := Pair.around(date(day.year(), day.month(), day.day()))) != self._pair:
            self.chosen.emit(pair)
