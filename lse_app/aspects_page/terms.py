"""The signature terms and exclusions of one aspect."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu

from lse_app.aspects_page.aspect_list import add_aspects
from lse_app.aspects_page.counts import Counter, figure_of, sentences_found
from lse_app.aspects_page.editing import Editor
from lse_app.aspects_page.entry import PhraseEntry
from lse_app.aspects_page.phrase_list import DELETE, Command, PhraseList, PhraseRow
from lse_app.theme.current import theme
from lse_app.translation import tr
from lse_app.widgets.basics import Button, ElidedLabel, label
from lse_app.widgets.menus import popup_menu
from lse_app.widgets.panels import Card
from lse_app.widgets.prompt import Prompt
from lse_app.workspace import Workspace
from lse_core.lexicon.aspects import Aspect
from lse_core.lexicon.editing import sharing, split_list
from lse_core.text.folding import fold


class TermsCard(Card):
    picked = Signal(str)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._editor = Editor(workspace)
        self._aspect = Aspect(0, "", "")
        self._shared: dict[str, list[Aspect]] = {}  # for each term, the other aspects that have it
        self._added = ""
        self._typed: set[str] = set()  # shown whatever their language, or they would seem not to be added
        self._counter = Counter(workspace, self, "counts")
        self._counter.counted.connect(self._show_rows)
        self._title = ElidedLabel(role="heading")
        exclude_tip = tr("A longer phrase in which a term does not count: “service”, but not “service charge”.")
        self.entry = PhraseEntry(
            workspace,
            tr("Add terms"),
            tr("Type a term or paste a list"),
            tr("Enter adds a term. Shift+Enter excludes a longer phrase that holds one."),
            Button(tr("Add"), self._add),
            Button(tr("Exclude"), self._exclude, "quiet", tip=exclude_tip),
        )
        self.entry.field.returnPressed.connect(self._add)
        self.entry.typed.connect(self.picked)
        for keys in ("Shift+Return", "Shift+Enter"):
            QShortcut(QKeySequence(keys), self.entry.field, self._exclude, context=Qt.ShortcutContext.WidgetShortcut)
        self.list = PhraseList(
            tr("Signature terms"),
            Command(tr("Edit…"), lambda _: self._respell(), (Qt.Key.Key_F2,)),
            Command(tr("Remove"), self._remove, DELETE, "close"),
            extend_menu=self._offer_moving,
        )
        self.list.setDragDropMode(PhraseList.DragDropMode.DragOnly)
        self.list.picked.connect(self.picked)
        self.list.itemDoubleClicked.connect(self._respell)
        more = Button("", lambda: popup_menu(more, self.list.fill_menu), "quiet", "more", tr("Edit or move terms"))
        self.header.addWidget(self._title, 1)
        self.header.addWidget(more)
        self._footnote = label(role="muted", wrap=True)
        self.body.addWidget(self.entry)
        self.body.addWidget(self.list, 1)
        self.body.addWidget(self._footnote)

    def show_aspect(self, aspect: Aspect) -> None:
        if aspect.id != self._aspect.id:
            self.list.show_rows([])
        self._aspect = self.entry.aspect = aspect
        others = self._editor.others(aspect.id)
        self._shared = {term: sharing(term, others) for term in aspect.terms}
        self._title.setText(tr("Terms of {name}", name=aspect.name))
        self._counter.count(self._workspace.languages.shown(aspect, self._typed).terms, aspect.exclusions)
        self._show_rows()
        self.list.choose(self._added)
        self._added = ""
        self.entry.look_up()

    def move_phrases(self, target_id: int, phrases: list[str]) -> None:
        if target_id != self._aspect.id:
            self._editor.move(self._aspect.id, target_id, phrases)

    def _show_rows(self) -> None:
        aspect = self._workspace.languages.shown(self._aspect, self._typed)
        terms = aspect.terms
        rows = [*map(self._term_row, terms), *map(self._exclusion_row, aspect.exclusions)]
        self.list.show_rows(rows, tr("Add two or three words that reviewers use for this aspect."))
        if terms and self._counter.get(terms[0]) and not self.list.current() and not self.entry.phrases():
            self.list.choose(terms[0])
        if any(count and not count.exact for count in map(self._counter.get, aspect.terms)):
            self._footnote.setText(tr("≈ is from a sample. Counting every review…"))
        else:
            self._footnote.setText(tr("Numbers are sentences. Drag a term to move it."))

    def _term_row(self, term: str) -> PhraseRow:
        count, others = self._counter.get(term), self._shared[term]
        row = PhraseRow(term, figure_of(count), colour=theme.colours.warning, tip=f"{term}\n{sentences_found(count)}")
        if others:
            names = ", ".join(other.name for other in others)
            tip = tr("Also a term of {names}, so it cannot tell these aspects apart.", names=names)
            return row._replace(note=tr("in two aspects"), tip=tip)
        if count == (0, True):
            return row._replace(note=tr("never occurs"))
        run = self._workspace.run
        if run and not any(each.id == self._aspect.id and term in each.terms for each in run.lexicon.aspects):
            return row._replace(note=tr("new"), colour=theme.colours.accent, tip=tr("Train again to use this term."))
        return row

    def _exclusion_row(self, exclusion: str) -> PhraseRow:
        if any(fold(term) in fold(exclusion) for term in self._aspect.terms):
            return PhraseRow(exclusion, note=tr("excluded"), tip=tr("Terms do not count inside this phrase."))
        tip = tr("An exclusion only matters where it overlaps a term of this aspect.")
        return PhraseRow(exclusion, note=tr("excluded, no term"), colour=theme.colours.warning, tip=tip)

    def _add(self) -> None:
        if terms := self.entry.take() or [self._aspect.name] * (not self._aspect.terms):
            self._added = terms[-1]
            self._typed.update(terms)
            self._editor.add_terms(self._aspect.id, terms)
            self._show_added()

    def _exclude(self) -> None:
        if exclusions := self.entry.take():
            self._added = exclusions[-1]
            self._typed.update(exclusions)
            self._editor.add_exclusions(self._aspect.id, exclusions)
            self._show_added()

    def _show_added(self) -> None:
        """Typing a hidden term of the starter changes nothing that would refresh the list."""
        if self._added:
            self.show_aspect(self._editor.aspect(self._aspect.id))

    def _remove(self, phrases: list[str]) -> None:
        self._editor.remove_phrases(self._aspect.id, phrases)

    def _respell(self) -> None:
        aspect_id, phrase = self._aspect.id, self.list.current()
        Prompt(
            self,
            tr("Edit a term"),
            tr("Save"),
            phrase,
            lambda text: self._editor.respell(aspect_id, phrase, split_list(text)),
        ).open()

    def _offer_moving(self, menu: QMenu) -> None:
        phrases = self.list.chosen()
        add_aspects(
            menu, tr("Move to"), self._editor.others(self._aspect.id), lambda target: self.move_phrases(target, phrases)
        )
