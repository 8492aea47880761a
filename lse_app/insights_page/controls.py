"""The drop-downs above the charts. Each view shows those that it depends on."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from lse_app.insights_page.fields import Choice, titled
from lse_app.insights_page.items import say
from lse_app.insights_page.lines_menu import LinesMenu
from lse_app.translation import tr
from lse_app.widgets.basics import row
from lse_app.workspace import Workspace
from lse_core.insights.analysis import Insights, with_kept
from lse_core.insights.cohorts import Pair
from lse_core.insights.periods import Grain
from lse_core.insights.sections.trends import telling_aspects
from lse_core.project.filters import Filter
from lse_core.reviews.options import NO_COLUMN

_SHOWN = {
    "trends": ("lines", "aspect", "grain"),
    "change": ("grain", "earlier", "later", "column"),
    "groups": ("column",),
    "voices": ("aspect",),
}


class Controls(QWidget):
    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.choices = with_kept(workspace.project)
        self._aspect_id: int | None = None
        titles = {
            "aspect": tr("Aspect"),
            "grain": tr("Period"),
            "earlier": tr("Compare"),
            "later": tr("with"),
            "column": tr("Group by"),
        }
        self._boxes = {name: Choice(title, partial(self._choose, name)) for name, title in titles.items()}
        self._lines = LinesMenu(workspace, self._choose_lines)
        self._fields = {name: titled(box) for name, box in ({"lines": self._lines} | self._boxes).items()}
        self.setLayout(row(*self._fields.values(), spacing=14))

    def subject(self, insights: Insights, or_other: bool = True) -> int:
        """The position of the chosen aspect, or else of the one with most to tell."""
        ids = [each.id for each in (insights.scope.subjects if or_other else insights.scope.aspects)]
        return ids.index(self._aspect_id) if self._aspect_id in ids else telling_aspects(insights)[0]

    def show_for(self, view: str, insights: Insights) -> None:
        calendar, change, boxes = insights.calendar, insights.change, self._boxes
        subjects = insights.scope.subjects[: None if view == "trends" else -1]
        subject = insights.scope.subjects[self.subject(insights, view == "trends")]
        boxes["aspect"].offer([(say(each.name), each.id) for each in subjects], subject.id)
        grains = [(tr("Week"), Grain.WEEK), (tr("Month"), Grain.MONTH), (tr("Quarter"), Grain.QUARTER)]
        boxes["grain"].offer(grains if calendar else [], calendar and calendar.grain)
        columns = [(name, name) for name in insights.columns]
        column = insights.grouping.column if insights.grouping else NO_COLUMN
        boxes["column"].offer(columns and [(tr("Nothing"), NO_COLUMN), *columns], column)
        periods = [(say(each.name), each.first) for each in reversed(calendar.periods)] if calendar and change else []
        earlier, later = (change.earlier.first, change.later.first) if change else (None, None)
        boxes["earlier"].offer([each for each in periods if each[1] != later], earlier)
        boxes["later"].offer([each for each in periods if each[1] != earlier], later)
        self._lines.show_for(insights)
        for name, field in self._fields.items():
            offers = boxes[name].count() > 0 if name in boxes else calendar is not None
            field.setVisible(name in _SHOWN.get(view, ()) and offers)

    def choose_pair(self, pair: Pair) -> None:
        self.choices = replace(self.choices, pair=pair)
        self.changed.emit()

    def _choose_lines(self, lines: tuple[Filter, ...]) -> None:
        self.choices = replace(self.choices, lines=lines)
        self.changed.emit()

    def _choose(self, name: str) -> None:
        boxes = self._boxes
        match name:
            case "aspect":
                self._aspect_id = boxes[name].value
            case "grain":
                self.choices = replace(self.choices, grain=boxes[name].value, compared=None)
            case "column":
                self.choices = replace(self.choices, column=boxes[name].value)
            case _:
                self.choices = replace(self.choices, compared=(boxes["earlier"].value, boxes["later"].value))
        self.changed.emit()
