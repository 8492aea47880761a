"""The Aspects page."""

from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from lse_app.aspects_page.aspect_list import AspectList
from lse_app.aspects_page.contexts import ContextCard
from lse_app.aspects_page.coverage import CoverageView
from lse_app.aspects_page.editing import Editor
from lse_app.aspects_page.exchange import Exchange
from lse_app.aspects_page.suggestions import SuggestionsCard
from lse_app.aspects_page.terms import TermsCard
from lse_app.aspects_page.words import WordsCard
from lse_app.page import Page
from lse_app.theme.current import theme
from lse_app.translation import tr
from lse_app.widgets.basics import Button, column, frame, limit_width, row, stretched
from lse_app.widgets.menus import popup_menu
from lse_app.widgets.panels import Card, EmptyState
from lse_app.widgets.prompt import Prompt
from lse_app.workspace import Workspace
from lse_core.lexicon.aspects import Aspect

TERMS_TAB, COVERAGE_TAB, WORDS_TAB = range(3)
HEADER_HEIGHT = 28  # that of a button, so that the headings of all cards line up


class AspectsPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._editor = Editor(workspace)
        self._shown: Aspect | None = None
        self._tabs = QTabBar(drawBase=False, expanding=False, usesScrollButtons=False)
        self._tabs.setAccessibleName(tr("Parts of the lexicon"))
        for title in (tr("Signature terms"), tr("Coverage"), tr("Sentiment words")):
            self._tabs.addTab(title)
        self._exchange = Exchange(workspace)
        self._aspects = AspectList(workspace)
        self._terms = TermsCard(workspace)
        self._suggestions = SuggestionsCard(workspace)
        self._coverage = CoverageView(workspace)
        self._words = WordsCard(workspace)
        self._contexts = ContextCard(workspace)
        self._empty, self._workbench = self._build_empty_state(), self._build_workbench()
        self._views = QStackedWidget()
        for view in (self._empty, self._workbench, self._coverage, self._words):
            self._views.addWidget(view)
        body = self._body = row(spacing=12)
        body.addWidget(self._views, 7)
        body.addWidget(self._contexts, 3)
        top = row(self._tabs, None, self._exchange)
        layout = column(top, body, spacing=10, margins=(16, 8, 16, 16))
        layout.setStretchFactor(body, 1)
        self.setLayout(layout)

        for card in self.findChildren(Card):
            card.header.addStrut(HEADER_HEIGHT)
            card.body.setContentsMargins(12, 10, 12, 12)

        self._tabs.currentChanged.connect(self._switch)
        self._aspects.picked.connect(self._turn_to_aspect)
        self._aspects.dropped.connect(self._terms.move_phrases)
        self._terms.picked.connect(self._show_term)
        self._suggestions.list.picked.connect(self._show_term)
        self._coverage.list.picked.connect(self._show_uncovered)
        self._words.picked.connect(self._contexts.show_phrase)
        self.refresh_on(workspace.labels_changed, theme.changed)

    def refresh(self) -> None:
        tab = self._tabs.currentIndex()
        if tab == COVERAGE_TAB:
            self._views.setCurrentWidget(self._coverage)
            self._coverage.refresh()
        elif tab == WORDS_TAB:
            self._views.setCurrentWidget(self._words)
            self._words.refresh()
        elif self._editor.aspects:
            self._views.setCurrentWidget(self._workbench)
            self._aspects.refresh()
            self._show_aspect()
        else:
            self._views.setCurrentWidget(self._empty)
        self._body.setStretchFactor(self._views, 8 if tab == TERMS_TAB else 3)
        self._contexts.setVisible(self._views.currentWidget() is not self._empty)

    def _build_workbench(self) -> QWidget:
        card = Card(tr("Aspects"))
        limit_width(card, 160, 200)
        more = Button("", lambda: popup_menu(more, self._aspects.fill_menu), "quiet", "more", tr("Edit the aspect"))
        card.header.addWidget(more)
        card.body.addWidget(Button(tr("Add an aspect"), self._ask_for_aspect, icon="add"))
        card.body.addWidget(self._aspects, 1)
        self._terms.setMinimumWidth(280)
        self._suggestions.setMinimumWidth(230)
        return frame(stretched(row(card, self._terms, self._suggestions, spacing=12), 4, 7, 6))

    def _build_empty_state(self) -> QWidget:
        starter = Button(tr("Choose a starter"), lambda: self._exchange.offer_starters(starter))
        return EmptyState(
            "aspects",
            tr("What do you want to hear about?"),
            tr("An aspect is a subject, such as service or price, with a few words that signal it."),
            Button(tr("Propose from the reviews"), self._exchange.propose, "primary"),
            starter,
            Button(tr("Add an aspect"), self._ask_for_aspect),
        )

    def _ask_for_aspect(self) -> None:
        prompt = Prompt(self, tr("Name of the aspect"), tr("Add"), "", self._editor.add_aspect)
        prompt.accepted.connect(self._start_typing)
        prompt.open()

    def _start_typing(self) -> None:
        self.refresh()
        self._terms.entry.field.setFocus()

    def _switch(self) -> None:
        self._shown = None
        self._contexts.show_phrase("")
        self.refresh()
        self._show_uncovered(self._coverage.list.current())
        if not self._tabs.hasFocus():
            starts = (self._terms.entry.field, self._coverage.list, self._words.entry.field)
            starts[self._tabs.currentIndex()].setFocus()

    def _turn_to_aspect(self) -> None:
        if self._aspects.aspect != self._shown:
            self._show_aspect()

    def _show_aspect(self) -> None:
        earlier, self._shown = self._shown, self._aspects.aspect
        self._terms.show_aspect(self._shown)
        if earlier != self._shown and not self._suggestions.list.hasFocus() and not self._terms.entry.phrases():
            self._show_term(self._terms.list.current())
        self._suggestions.show_aspect(self._shown)

    def _show_term(self, phrase: str) -> None:
        if self._views.currentWidget() is self._workbench:  # a list may be filled after its tab was left
            aspect = self._aspects.aspect
            self._contexts.show_phrase(phrase, () if phrase in aspect.exclusions else aspect.exclusions, aspect.colour)

    def _show_uncovered(self, proposal: str) -> None:
        if self._views.currentWidget() is self._coverage:
            self._contexts.show_phrase(next(iter(self._coverage.terms_of(proposal)), ""), uncovered=True)
