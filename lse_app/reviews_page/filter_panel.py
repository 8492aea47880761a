"""The filter, at the left of the Reviews page."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLineEdit, QMenu, QSizePolicy, QWidget

from lse_app.discovery.dialogs import start_from_search
from lse_app.discovery.finder import finder_of
from lse_app.people.wording import person_text
from lse_app.reviews_page.aspect_filter import AspectFilter
from lse_app.reviews_page.filter_dialogs import ColumnDialog, DatesDialog
from lse_app.sentiments import sentiment_names
from lse_app.theme.current import theme
from lse_app.theme.icons import icon
from lse_app.translation import tr, translate
from lse_app.widgets.basics import Button, LineField, clear_layout, column, label, literal, plain_tip, row
from lse_app.widgets.chips import Chip, FlowLayout
from lse_app.widgets.menus import popup_menu
from lse_app.widgets.prompt import Prompt
from lse_app.widgets.questions import QuestionChoice
from lse_app.workspace import Workspace
from lse_core.insights.sections.voices import side_names
from lse_core.labels.annotations import Sentiment
from lse_core.project.filters import Filter, View

_TYPING_PAUSE_MS = 200


def view_titles() -> dict[View, str]:
    return {
        View.ALL: tr("All reviews"),
        View.HIDDEN_COMPLAINTS: tr("Complaints in good reviews"),
        View.DISAGREEING: tr("Stars disagree with text"),
        View.CHECK_NEXT: tr("Check next"),
        View.CHANGED: tr("Changed by training"),
        View.CONFLICTS: tr("Conflicts"),
        View.CORRECTED: tr("Corrected"),
        View.NOTED: tr("With a note"),
    }


class FilterPanel(QWidget):
    view_chosen = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._toggles: dict[str, dict[int, Button]] = {}  # by the field of the filter that they set
        self.search = LineField(placeholderText=tr("Search reviews"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Search reviews"))
        self.search.addAction(icon("search", theme.colours.muted), QLineEdit.ActionPosition.LeadingPosition)
        self.search.setToolTip(
            plain_tip(tr('All of these words, this OR that, "a phrase", -not this, or a review\'s #id'))
        )
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._pause.timeout.connect(self._change)
        self.search.textEdited.connect(lambda: self._pause.start())
        self._views = QComboBox()
        self._views.setAccessibleName(tr("View"))
        self._views.addItems(list(view_titles().values()))
        self._views.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._views.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # after a click, the arrow keys stay with the list
        self._views.activated.connect(lambda place: self._change(view=list(view_titles())[place]))
        self._views.activated.connect(self.view_chosen)
        self.question = QuestionChoice(workspace)
        self.aspects = AspectFilter(workspace)
        self._as_theme = Button(tr("Keep as a theme…"), lambda: start_from_search(workspace, self), "link", "pin")
        self._theme = Button(tr("Theme"), lambda: popup_menu(self._theme, self._offer_themes), "link", "add")
        self._chips = FlowLayout(4)
        self._more = Button(
            tr("Column, date or person"), lambda: popup_menu(self._more, self._offer_columns), "link", "add"
        )
        self._saved = Button(tr("Saved views"), lambda: popup_menu(self._saved, self._offer_saved), "link", "folder")
        sides = {Sentiment(side): name for side, name in sentiment_names().items()}
        stars = {count: str(count) for count in range(1, 6)} | {0: "–"}
        self.setLayout(
            column(
                *(self.search, row(self._as_theme, None), self._views, self.question),
                *(self._chips, row(self._theme, None), row(self._more, None)),
                *(label(tr("Aspects"), "section"), self.aspects, 4),
                *self._toggle_row(tr("Sentence sentiment"), "sentence_sentiments", sides),
                *self._toggle_row(tr("Review sentiment"), "review_sentiments", sides),
                *self._toggle_row(tr("Stars"), "stars", stars),
                *(row(self._saved, None), None),
                spacing=5,
                margins=12,
            )
        )
        self.question.refresh()
        self._toggles["stars"][0].setToolTip(tr("Unrated"))
        workspace.filter_changed.connect(self._show_filter)
        self._show_filter()

    def _toggle_row(self, title: str, field: str, choices: dict[Any, str]) -> tuple[QWidget, QHBoxLayout, int]:
        buttons = self._toggles[field] = {}
        for value, name in choices.items():
            button = buttons[value] = Button(name, partial(self._toggle, field, value), "toggle")
            button.setCheckable(True)
            button.setAccessibleName(f"{title}: {name}")
        return label(title, "section"), row(*buttons.values(), spacing=4), 4

    def _toggle(self, field: str, value: object) -> None:
        self._change(**{field: getattr(self._workspace.filter, field) ^ {value}})

    def _change(self, **fields: Any) -> None:
        self._workspace.set_filter(replace(self._workspace.filter, search=self.search.text(), **fields))

    def _show_filter(self) -> None:
        wanted = self._workspace.filter
        self._pause.stop()
        if self.search.text() != wanted.search:
            self.search.setText(wanted.search)
        self._views.setCurrentIndex(list(view_titles()).index(wanted.view))
        for field, buttons in self._toggles.items():
            for value, button in buttons.items():
                button.setChecked(value in getattr(wanted, field))
        self._as_theme.setVisible(self._workspace.run is not None and any(map(str.isalnum, wanted.search)))
        clear_layout(self._chips)
        for each in wanted.themes:
            self._add_chip(each.name, partial(self._change, themes=tuple(t for t in wanted.themes if t != each)))
        for name, values in wanted.columns:
            others = tuple(each for each in wanted.columns if each[0] != name)
            shown = ", ".join(value[:40] or tr("(empty)") for value in sorted(values)[:5])
            self._add_chip(f"{name}: {shown}", partial(self._change, columns=others))
        if wanted.first_date or wanted.last_date:
            days = f"{wanted.first_date or '…'} – {wanted.last_date or '…'}"
            self._add_chip(days, partial(self._change, first_date=None, last_date=None))
        if wanted.people:
            names = ", ".join(map(person_text, sorted(wanted.people)))
            self._add_chip(tr("Labelled by {names}", names=names), partial(self._change, people=frozenset()))
        if wanted.numbers is not None:
            chosen = tr("{count} chosen reviews", count=f"{len(wanted.numbers):,}")
            self._add_chip(chosen, partial(self._change, numbers=None))

    def _add_chip(self, text: str, remove: Callable[[], None]) -> None:
        chip = Chip(text, theme.colours.accent, removable=True, widest=165)
        chip.clicked.connect(lambda: remove())
        self._chips.addWidget(chip)

    def _offer_themes(self, menu: QMenu) -> None:
        """Those that she keeps, and those that were found for the widest filter."""
        workspace, finder = self._workspace, finder_of(self._workspace)
        kept = [each.theme for each in workspace.project.curation.themes() if not each.dismissed]
        found = [each.theme for each in finder.widest.themes if not each.kept] if finder.widest else []
        for side, title in side_names().items():
            if themes := [each for each in kept + found if each.side == side]:
                listed = menu.addMenu(translate(title))
                for each in themes:
                    listed.addAction(literal(each.name), partial(self._change, themes=(each,)))
        menu.addAction(tr("Find themes"), lambda: finder.show_all())

    def _offer_columns(self, menu: QMenu) -> None:
        workspace = self._workspace
        dates = workspace.project.reviews.dates()
        dates = dates[~np.isnat(dates)]
        menu.addAction(
            tr("Date range…"), lambda: DatesDialog(workspace, dates.min().item(), dates.max().item(), self).open()
        ).setEnabled(len(dates) > 0)
        if people := workspace.project.corrections.people():
            choices = menu.addMenu(tr("Labelled by"))
            for person in people:
                choices.addAction(literal(person_text(person)), partial(self._toggle, "people", person))
        menu.addSeparator()
        for name in workspace.project.reviews.column_names():
            menu.addAction(literal(name[:60]), partial(self._choose_values, name))

    def _choose_values(self, name: str) -> None:
        ColumnDialog(self._workspace, name, self).open()

    def _offer_saved(self, menu: QMenu) -> None:
        curation = self._workspace.project.curation
        views = curation.views()
        for name, wanted in views.items():
            menu.addAction(literal(name), partial(self._workspace.set_filter, curation.with_todays_aspects(wanted)))
        menu.addSeparator()
        menu.addAction(tr("Save this view…"), self._ask_for_name).setEnabled(self._workspace.filter != Filter())
        if views:
            removals = menu.addMenu(tr("Remove"))
            for name in views:
                removals.addAction(literal(name), partial(self._set_view, tr("Remove view"), name, None))

    def _ask_for_name(self) -> None:
        def save(name: str) -> None:
            self._set_view(tr("Save this view"), name.strip(), self._workspace.filter)

        prompt = Prompt(self, tr("Save this view"), tr("Save"), "", save)
        prompt.field.setPlaceholderText(tr("Name"))
        prompt.field.setMaxLength(60)
        prompt.open()

    def _set_view(self, title: str, name: str, wanted: Filter | None) -> None:
        self._workspace.curate(title, self._workspace.project.curation.set_view, name, wanted)
