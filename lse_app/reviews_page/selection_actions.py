"""What can be done with the selected words, and with the cuts between sentences."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from lse_app.aspects_page.aspect_list import add_aspects
from lse_app.aspects_page.editing import Editor
from lse_app.discovery.dialogs import start_from_sentence, start_from_words
from lse_app.reviews_page.correcting import shortcut
from lse_app.reviews_page.selecting import SelectableSentences
from lse_app.sentiments import sentiment_names
from lse_app.translation import tr
from lse_app.widgets.menus import popup_menu
from lse_app.workspace import Workspace
from lse_core.labels.annotations import Sentiment
from lse_core.project.filters import Filter
from lse_core.support.messages import UserError
from lse_core.text.search_terms import as_phrase

_LONGEST_TERM = 60


class SelectionActions(QObject):
    def __init__(self, workspace: Workspace, view: SelectableSentences, key_owner: QWidget) -> None:
        super().__init__(view)
        self._workspace, self._view, self._editor = workspace, view, Editor(workspace)
        self._split = shortcut(key_owner, "", self._cut, "S")
        self._joins = [
            shortcut(key_owner, tr("Join to the next sentence"), partial(self._join, 0), "M"),
            shortcut(key_owner, tr("Join to the sentence before"), partial(self._join, -1), "Shift+M"),
        ]
        self._search = shortcut(key_owner, tr("Search for it"), self._search_for, "F")
        self._theme = shortcut(key_owner, "", self._start_theme, "T")
        self._pin = shortcut(key_owner, tr("Pin as a quote for the report"), self._toggle_pin, "P")
        self._copy = shortcut(view, tr("Copy"), self._copy_text, "Ctrl+C")
        shortcut(key_owner, "", self._offer_words, "W")

    def fill_menu(self, menu: QMenu) -> None:
        selected = bool(self._view.selected_text())
        self._split.setText(tr("Make it a sentence of its own") if selected else tr("Split the sentence here"))
        self._theme.setText(tr("Start a theme from it…") if selected else tr("Start a theme from this sentence…"))
        if self._view.sentence is not None:
            menu.addActions([self._split] * (self._view.selected_span() is not None) + self._joins * (not selected))
        if selected:
            self._fill_word_menu(menu)
            menu.addAction(self._search)
        menu.addActions([self._theme, self._pin] * (self._view.sentence is not None) + [self._copy])

    def _fill_word_menu(self, menu: QMenu) -> None:
        words = " ".join(self._view.selected_text().split()).strip(".,;:!?，。；：！？、")
        if 0 < len(words) <= _LONGEST_TERM:
            add_aspects(menu, tr("Add as a term of"), self._editor.aspects, partial(self._add_term, words))
            sides = menu.addMenu(tr("Add as a sentiment word"))
            for side, name in sentiment_names().items():
                sides.addAction(name, partial(self._add_word, words, side))

    def _add_term(self, words: str, aspect_id: int) -> None:
        self._editor.add_terms(aspect_id, [words])
        name = self._editor.aspect(aspect_id).name
        text = tr("“{term}” is now a term of {name}. It counts from the next training.", term=words, name=name)
        self._workspace.announce(text, "success")

    def _add_word(self, words: str, side: int) -> None:
        self._editor.set_words([words], side)
        text = tr("“{word}” is now a sentiment word. It counts from the next training.", word=words)
        self._workspace.announce(text, "success")

    def _toggle_pin(self) -> None:
        view, review = self._view, self._view.sentences.review
        if review is None or view.sentence is None or not view.isVisible():
            return
        span = (view.selected_text() and view.selected_span()) or review.span(view.sentence)
        curation, quote = self._workspace.project.curation, (review.number, *span)
        pinned = quote not in curation.report_plan().quotes
        title = tr("Pin a quote") if pinned else tr("Unpin a quote")
        self._workspace.curate(title, curation.edit_report_plan, lambda plan: plan.with_quote(quote, pinned))
        told = tr("Pinned for the report. Press P again to unpin it.") if pinned else tr("Unpinned from the report.")
        self._workspace.announce(told, "success")

    def _offer_words(self) -> None:
        if self._require_selection():
            place = self._view.visualRect(self._view.currentIndex()).center()
            popup_menu(self._view.viewport(), self._fill_word_menu, place)

    def _search_for(self) -> None:
        if self._require_selection():
            self._workspace.set_filter(Filter(as_phrase(" ".join(self._view.selected_text().split()))))

    def _start_theme(self) -> None:
        review, sentence = self._view.sentences.review, self._view.sentence
        if review and sentence is not None and self._view.isVisible():
            side = Sentiment(int(review.labels.sentiment[sentence]))
            if words := self._view.selected_text():
                start_from_words(self._workspace, self._view, words, side)
            else:
                start_from_sentence(self._workspace, self._view, review.legible.between(*review.span(sentence)), side)

    def _copy_text(self) -> None:
        if review := self._view.sentences.review:
            sentence = self._view.sentence
            whole = review.legible.text if sentence is None else review.legible.between(*review.span(sentence))
            QApplication.clipboard().setText(self._view.selected_text() or whole)

    def _cut(self) -> None:
        review, sentence = self._view.sentences.review, self._view.sentence
        if review and sentence is not None and self._view.isVisible():
            first, last = self._view.selected_span() or (0, 0)
            if self._record(tr("Split a sentence"), partial(self._workspace.project.split, review.number, first, last)):
                self._view.go_to_offset((first + last) // 2 if first < last else review.span(sentence)[0])
                self._view.deselect()

    def _join(self, shift: int) -> None:
        review, sentence = self._view.sentences.review, self._view.sentence
        if review and sentence is not None and self._view.isVisible():
            self._record(tr("Join sentences"), partial(self._workspace.project.join, review.number, sentence + shift))

    def _record(self, title: str, edit: partial[int]) -> bool:
        try:
            self._workspace.record_correction(title, edit())
        except UserError as error:
            self._workspace.complain(error)
            return False
        return True

    def _require_selection(self) -> bool:
        selected = self._view.isVisible() and bool(self._view.selected_text())
        if not selected:
            self._workspace.announce(tr("Select some words first: drag over them, or hold Shift and press →."))
        return selected
