"""Choosing the groups, themes and searches that Trends draws a line for."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtWidgets import QMenu

from lse_app.discovery.finder import finder_of
from lse_app.insights_page.items import say
from lse_app.translation import tr
from lse_app.widgets.basics import literal
from lse_app.widgets.menus import MenuField
from lse_app.widgets.prompt import Prompt
from lse_app.workspace import Workspace
from lse_core.insights.analysis import Insights
from lse_core.insights.groups import grouping_of
from lse_core.insights.series import MOST_LINES, line_name
from lse_core.project.filters import Filter

_MOST_ENTRIES = 25


class LinesMenu(MenuField):
    def __init__(self, workspace: Workspace, chosen: Callable[[tuple[Filter, ...]], object]) -> None:
        super().__init__(self._fill_menu)
        self._workspace, self._chosen = workspace, chosen
        self._lines: tuple[Filter, ...] = ()
        self._columns: list[str] = []
        self._numbers = np.empty(0, int)
        self.setAccessibleName(tr("Lines"))
        self.setMinimumWidth(130)

    def show_for(self, insights: Insights) -> None:
        self._lines, self._columns, self._numbers = insights.choices.lines, insights.columns, insights.scope.numbers
        self.show_choice(tr("{count} chosen", count=len(self._lines)) if self._lines else tr("All reviews"))

    def _fill_menu(self, menu: QMenu) -> None:
        for line in self._lines:
            self._add(menu, line)
        if self._lines:
            menu.addAction(tr("Remove all"), lambda: self._chosen(()))
            menu.addSeparator()
        for column in self._columns:
            values = menu.addMenu(literal(column))
            values.aboutToShow.connect(partial(self._fill_values, values, column))
        if (findings := finder_of(self._workspace).findings) and findings.themes:
            themes = menu.addMenu(tr("Themes"))
            leading = sorted(findings.themes, key=lambda each: (not each.pinned, not each.rise, each.theme.side))
            for each in leading[:_MOST_ENTRIES]:
                self._add(themes, Filter(themes=(each.theme,)))
        menu.addAction(tr("A search…"), self._ask_for_search).setEnabled(len(self._lines) < MOST_LINES)

    def _fill_values(self, menu: QMenu, column: str) -> None:
        menu.clear()
        grouping = grouping_of(self._workspace.project.reviews, self._numbers, column)
        for group in sorted(np.argsort(-np.bincount(grouping.codes), kind="stable")[:_MOST_ENTRIES]):
            self._add(menu, grouping.condition(group))

    def _add(self, menu: QMenu, line: Filter) -> None:
        action = menu.addAction(literal(say(line_name(line))[:100]), partial(self._toggle, line))
        action.setCheckable(True)
        action.setChecked(line in self._lines)
        action.setEnabled(line in self._lines or len(self._lines) < MOST_LINES)

    def _toggle(self, line: Filter) -> None:
        others = tuple(each for each in self._lines if each != line)
        self._chosen(others if line in self._lines else (*others, line))

    def _ask_for_search(self) -> None:
        def add(text: str) -> None:
            self._chosen(tuple(dict.fromkeys((*self._lines, Filter(search=text.strip())))))

        Prompt(self.window(), tr("Draw a line for a search"), tr("Add"), "", add).open()
