"""The drop-downs above the charts. Each view shows those that it depends on."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from lse_app.insights_page.items import say
from lse_app.translation import tr
from lse_app.widgets.basics import frame, label, row
from lse_core.insights.analysis import Choices, Insights
from lse_core.insights.periods import Grain
from lse_core.insights.sections.trends import telling_aspects

_SHOWN = {
    "trends": ("aspect", "grain"),
    "change": ("grain", "earlier", "later", "column"),
    "groups": ("column",),
    "voices": ("aspect",),
}


class Controls(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.choices = Choices()
        self._aspect_id: int | None = None
        self._boxes: dict[str, QComboBox] = {}
        self._fields: dict[str, QWidget] = {}
        self._values: dict[str, list[Any]] = {}
        titles = {
            "aspect": tr("Aspect"),
            "grain": tr("Period"),
            "earlier": tr("Compare"),
            "later": tr("with"),
            "column": tr("Group by"),
        }
        for name, title in titles.items():
            box = self._boxes[name] = QComboBox(maxVisibleItems=16)
            box.setMaximumWidth(190)
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
            box.setAccessibleName(title)
            box.activated.connect(lambda _, name=name: self._choose(name))
            self._fields[name] = frame(row(label(title, "muted"), box, spacing=6))
        self.setLayout(row(*self._fields.values(), spacing=14))

    def aspect(self, insights: Insights) -> int:
        """The position of the chosen aspect, or else of the one with most to tell."""
        ids = [aspect.id for aspect in insights.scope.aspects]
        return ids.index(self._aspect_id) if self._aspect_id in ids else telling_aspects(insights)[0]

    def show_for(self, view: str, insights: Insights) -> None:
        aspects, calendar, change = insights.scope.aspects, insights.calendar, insights.change
        grains = [(tr("Week"), Grain.WEEK), (tr("Month"), Grain.MONTH), (tr("Quarter"), Grain.QUARTER)]
        self._fill("aspect", [(each.name, each.id) for each in aspects], aspects[self.aspect(insights)].id)
        self._fill("grain", grains if calendar else [], calendar and calendar.grain)
        self._fill(
            "column", [(name, name) for name in insights.columns], insights.grouping and insights.grouping.column
        )
        periods = [(say(each.name), each.first) for each in reversed(calendar.periods)] if calendar and change else []
        earlier, later = (change.earlier.first, change.later.first) if change else (None, None)
        self._fill("earlier", [each for each in periods if each[1] != later], earlier)
        self._fill("later", [each for each in periods if each[1] != earlier], later)
        for name, field in self._fields.items():
            field.setVisible(name in _SHOWN.get(view, ()) and bool(self._values[name]))

    def _fill(self, name: str, options: Sequence[tuple[str, object]], current: object) -> None:
        box, values = self._boxes[name], [value for _, value in options]
        self._values[name] = values
        box.clear()
        box.addItems([text for text, _ in options])
        box.setCurrentIndex(values.index(current) if current in values else -1)

    def _value(self, name: str) -> Any:
        return self._values[name][self._boxes[name].currentIndex()]

    def _choose(self, name: str) -> None:
        match name:
            case "aspect":
                self._aspect_id = self._value(name)
            case "grain":
                self.choices = replace(self.choices, grain=self._value(name), compared=None)
            case "column":
                self.choices = replace(self.choices, column=self._value(name))
            case _:
                self.choices = replace(self.choices, compared=(self._value("earlier"), self._value("later")))
        self.changed.emit()
