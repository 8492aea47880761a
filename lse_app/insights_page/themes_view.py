"""The Themes tab: complaints or praise, ranked, beside the one that is selected."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QStackedWidget, QWidget

from lse_app.discovery.dialogs import MergeDialog, SplitDialog, ThemeDialog
from lse_app.discovery.editor import ThemeEditor
from lse_app.discovery.finder import finder_of
from lse_app.insights_page.cards import Opener
from lse_app.insights_page.items import say
from lse_app.insights_page.theme_detail import ThemeDetail
from lse_app.insights_page.theme_list import ThemeList
from lse_app.insights_page.theme_status import ThemeStatus
from lse_app.translation import tr
from lse_app.widgets.basics import Button, column, frame, literal, row, stretched
from lse_app.widgets.menus import popup_menu
from lse_app.widgets.panels import Card, EmptyState
from lse_app.widgets.prompt import Prompt
from lse_app.workspace import Workspace
from lse_core.discovery.themes.keeping import signature_terms
from lse_core.discovery.themes.rules import Theme
from lse_core.insights.sections.voices import side_names
from lse_core.insights.themes import CountedTheme
from lse_core.labels.annotations import Sentiment


class ThemesView(QWidget):
    def __init__(self, workspace: Workspace, open_target: Opener) -> None:
        super().__init__()
        self._workspace, self._finder, self._editor = workspace, finder_of(workspace), ThemeEditor(workspace)
        self._side = Sentiment.NEGATIVE
        self._wanted: str | None = None  # the name of the theme to select, once it is listed
        self.list = ThemeList(workspace, tr("Themes"))
        self._detail = ThemeDetail(open_target, partial(self._with_current, self._edit), self._fill_menu)
        self._sides = {side: Button("", partial(self._turn_to, side), "toggle") for side in side_names()}
        for side, button in self._sides.items():
            button.setCheckable(True)
            button.setAccessibleName(say(side_names()[side]))
        self._dismissed = Button(tr("Dismissed"), lambda: popup_menu(self._dismissed, self._offer_dismissed), "link")
        self._status, self._none = ThemeStatus(self._finder), EmptyState("search", tr("No themes"))
        self._listing = frame(column(self.list.heads, self.list, spacing=0))
        self._states = QStackedWidget()
        for state in (self._status, self._none, self._listing):
            self._states.addWidget(state)
        card, new = Card(), Button(tr("New theme…"), self._add, "link", "add")
        card.body.setContentsMargins(1, 12, 1, 8)
        card.header.addLayout(row(*self._sides.values(), None, self._dismissed, new, spacing=4, margins=(15, 0, 12, 0)))
        card.body.addWidget(self._states, 1)
        self.setLayout(stretched(row(card, self._detail, spacing=12), 3, 2))
        self.setFocusProxy(self.list)

        self._add_action(tr("Read its reviews"), lambda _: self._detail.read(), "Return", "Enter")
        self._add_action(tr("Rename or edit the rule…"), self._edit, "F2")
        self._pin = self._add_action(tr("Pin"), lambda each: self._editor.pin(each.theme, not each.pinned), "P")
        self._merge = self._add_action(tr("Merge into…"), self._ask_to_merge, "M")
        self._add_action(tr("Split…"), lambda each: SplitDialog(workspace, self, each.theme).open(), "S")
        self._add_action(tr("Turn into an aspect…"), self._ask_for_aspect, "A")
        self._add_action(tr("Dismiss"), self._dismiss, "Del", "Backspace")
        self._forget = self._add_action(tr("Stop keeping it"), lambda each: self._editor.forget(each.theme))
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.list.customContextMenuRequested.connect(self._offer_actions)
        self.list.doubleClicked.connect(self._detail.read)
        self.list.selectionModel().currentChanged.connect(self._show_current)
        self._finder.changed.connect(self._show)
        self._show()

    def point_at(self, theme: Theme | None) -> None:
        if theme:
            self._side, self._wanted = theme.side, theme.name
            self._show()
        self.list.setFocus()

    def _turn_to(self, side: Sentiment) -> None:
        self._side = side
        self._show()
        self.list.go_to(0)

    def _show(self) -> None:
        findings, earlier, place = self._finder.findings, self.list.current, self.list.currentIndex().row()
        for side, button in self._sides.items():
            count = f"  {len(findings.of_side(side))}" if findings else ""
            button.setText(say(side_names()[side]) + count)
            button.setChecked(side == self._side)
        self._dismissed.setVisible(bool(self._editor.dismissed))
        themes = findings.of_side(self._side) if findings else []
        self._states.setCurrentWidget(self._listing if themes else self._none if findings else self._status)
        self._detail.setVisible(bool(themes))
        if findings is None:
            return
        shortage = findings.shortage if self._side == Sentiment.NEGATIVE else None
        self._none.hint.setText(say(shortage) if shortage else tr("Too few of these reviews say the same thing."))
        self.list.show_themes(findings, themes)
        names, wanted = [each.theme.name for each in themes], self._wanted
        if wanted in names:
            place, self._wanted = names.index(wanted), None
        elif earlier and earlier.theme.name in names:
            place = names.index(earlier.theme.name)
        self.list.go_to(min(max(place, 0), len(themes) - 1))

    def _show_current(self) -> None:
        if (counted := self.list.current) and (findings := self._finder.findings):
            self._detail.show_theme(findings, counted)
            self._pin.setText(tr("Unpin") if counted.pinned else tr("Pin"))
            self._merge.setEnabled(len(self.list.themes) > 1)
            self._forget.setVisible(counted.kept)

    # Editing

    def _add_action(self, title: str, act: Callable[[CountedTheme], object], *keys: str) -> QAction:
        action = QAction(title, self.list)
        action.setShortcuts([QKeySequence(key) for key in keys])
        action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        action.triggered.connect(lambda: self._with_current(act))
        self.list.addAction(action)
        return action

    def _with_current(self, act: Callable[[CountedTheme], object]) -> None:
        if counted := self.list.current:
            act(counted)

    def _fill_menu(self, menu: QMenu) -> None:
        menu.addActions(self.list.actions())

    def _offer_actions(self, place: QPoint) -> None:
        popup_menu(self.list.viewport(), self._fill_menu, place)

    def _offer_dismissed(self, menu: QMenu) -> None:
        for theme in self._editor.dismissed:
            menu.addAction(literal(tr("Restore “{name}”", name=theme.name)), partial(self._editor.restore, theme))

    def _add(self) -> None:
        dialog = ThemeDialog(self._workspace, self, None, self._workspace.filter)
        dialog.choose_side(self._side)
        dialog.open()

    def _edit(self, counted: CountedTheme) -> None:
        ThemeDialog(self._workspace, self, counted.theme, self._workspace.filter).open()

    def _dismiss(self, counted: CountedTheme) -> None:
        """The selection moves on at once, so that a quick second key is about the next theme."""
        place = self.list.currentIndex().row()
        self.list.go_to(place + 1 if place + 1 < len(self.list.themes) else place - 1)
        self._editor.dismiss(counted.theme)

    def _ask_to_merge(self, counted: CountedTheme) -> None:
        others = [each.theme for each in self.list.themes if each is not counted]
        MergeDialog(self._workspace, self, counted.theme, others).open()

    def _ask_for_aspect(self, counted: CountedTheme) -> None:
        workspace = self._workspace

        def add(name: str) -> None:
            terms = signature_terms(counted.theme)
            workspace.curate(tr("Add an aspect"), workspace.project.aspects.add, name, terms)
            text = tr("Added the aspect “{name}”, with {count} terms. Train to apply it.", name=name, count=len(terms))
            workspace.announce(text, "success", (tr("Train now"), workspace.train))

        Prompt(self, tr("Name of the aspect"), tr("Add"), counted.theme.name, add).open()
