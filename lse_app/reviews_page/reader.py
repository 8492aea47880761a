"""The reader: one review with its labels, the means to correct them, and the analyst's note."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QFrame, QMenu, QWidget

from lse_app.reviews_page import marks
from lse_app.reviews_page.aspect_picker import AspectPicker
from lse_app.reviews_page.correcting import Corrector, shortcut
from lse_app.reviews_page.facts import Facts
from lse_app.reviews_page.inspector import Inspector
from lse_app.reviews_page.keys import show_keys
from lse_app.reviews_page.review import Review
from lse_app.reviews_page.selecting import SelectableSentences
from lse_app.reviews_page.selection_actions import SelectionActions
from lse_app.sentiments import sentiment_names
from lse_app.transfer.removing import ask_to_remove
from lse_app.translation import tr
from lse_app.widgets.basics import Button, ElidedLabel, LineField, column, row
from lse_app.widgets.chips import FlowLayout
from lse_app.widgets.menus import popup_menu
from lse_app.widgets.panels import Notice
from lse_app.widgets.text_layout import search_hits
from lse_app.workspace import Workspace
from lse_core.project.filters import Filter

_HEIGHT_FOR_LEGEND = 500  # in a lower reader, the sentences need the room


class Reader(QFrame):
    """Its keys work wherever the focus is inside `key_owner`."""

    def __init__(self, workspace: Workspace, key_owner: QWidget) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.review: Review | None = None
        self._workspace = workspace
        self._corrector = Corrector(workspace, key_owner)
        self.confirmed = self._corrector.confirmed
        self._stars = marks.Stars()
        self._label = Button(
            tr("No label"), self._offer_review_labels, "toggle", "choose", tr("Label the whole review. Key: L")
        )
        self._source = ElidedLabel(role="muted")
        self._source.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._notice = Notice()
        self._facts = Facts()
        self.view = SelectableSentences()
        self.view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.view.customContextMenuRequested.connect(self._offer_corrections)
        self.view.selectionModel().currentChanged.connect(self._inspect)
        more_aspects = Button(tr("All aspects…"), self._offer_aspects, "link")
        self.inspector = Inspector(workspace, self._corrector, more_aspects)
        self.note = LineField(placeholderText=tr("Add a note on this review"), maxLength=1_000_000)
        self.note.setAccessibleName(tr("Note"))
        self.note.textEdited.connect(self._save_note)
        self.note.editingFinished.connect(self._finish_note)
        self.note.returnPressed.connect(self.view.setFocus)
        self._note_before = self._note_saved = ""
        self._legend = _legend()
        heading = row(self._stars, self._label, self._source, spacing=12)
        heading.setStretchFactor(self._source, 1)
        top = column(heading, self._facts, self._notice, spacing=6, margins=(18, 12, 18, 8))
        keys = Button(tr("Keys"), partial(show_keys, self), "link", tip=tr("Keys for reading and correcting"))
        bottom = row(self.note, keys, margins=(16, 4, 16, 10))
        self.setLayout(column(top, self.view, self._legend, self.inspector, bottom, spacing=0))
        shortcut(key_owner, "", self._offer_review_labels, "L")
        shortcut(key_owner, "", self._offer_aspects, "A")
        shortcut(key_owner, "", self.note.setFocus, "N")
        shortcut(key_owner, "", self.remove_review, "Shift+Delete")
        self._selection = SelectionActions(workspace, self.view, key_owner)
        workspace.jobs.changed.connect(self._explain_missing_labels)

    def show_review(self, number: int, wanted: Filter) -> None:
        """Select the first sentence that the filter is about."""
        self._finish_note()
        with self._workspace.project.snapshot():
            review = self.review = self._read(number)
            matches = self._matches(review, wanted)
        sentence = int(matches[0]) if len(matches) else 0 if len(review.labels.start) else None
        self.view.show_review(review, sentence, wanted, matches)
        if not len(matches) and (hit := next(search_hits(review.legible.text, wanted.search), None)):
            self.view.go_to_offset(review.legible.stored_offset(hit[0]))  # its words are in several sentences
        self._describe(review)

    def go_to_match(self, wanted: Filter) -> bool:
        """To another sentence of this review that the filter is still about, if there is one."""
        others = (
            [each for each in self._matches(self.review, wanted) if each != self.view.sentence] if self.review else []
        )
        if self.review and others:
            self.view.go_to_offset(int(self.review.labels.start[others[0]]))
        return bool(others)

    def _matches(self, review: Review, wanted: Filter) -> np.ndarray:
        project = self._workspace.project
        return np.flatnonzero(project.select_sentences(wanted, [review.number], review.labels, [review.text]))

    def remove_review(self) -> None:
        if self.review:
            title = tr("Remove review {id}?", id=self.review.batch.ids[0][:60])
            ask_to_remove(self._workspace, self.window(), np.array([self.review.number]), title)

    def close_review(self) -> None:
        """No key may correct a review that is out of sight."""
        self._finish_note()
        self.review = self._corrector.review = None

    def reload(self) -> None:
        if self.review and self.review.number not in self._workspace.project.reviews:
            self.review = self._corrector.review = None
            self.note.setModified(False)
            self._note_before = self._note_saved
        if self.review is None:
            return
        earlier, review = self.review, self._read(self.review.number)
        spans = [earlier.labels.start, earlier.labels.end], [review.labels.start, review.labels.end]
        if earlier.text == review.text and np.array_equal(*spans):
            self.review = review
            self.view.relabel(review)
            self._describe(review)
        else:
            sentence = self.view.sentence
            self.show_review(review.number, self._workspace.filter)
            if sentence is not None:
                self.view.go_to_offset(earlier.span(sentence)[0])

    def _read(self, number: int) -> Review:
        project = self._workspace.project
        with project.snapshot():
            aspects = project.curation.lexicon().aspects
            quotes = [(start, end) for at, start, end in project.curation.report_plan().quotes if at == number]
            said = project.corrections.judgements([number])
            return Review(number, project.reviews.read([number]), project.labels([number]), aspects, said, quotes)

    def _describe(self, review: Review) -> None:
        batch, labels = review.batch, review.labels
        self._stars.set_rating(float(batch.ratings[0]))
        has_label = labels.labelled[0] and not (
            labels.review_score[0] == 0 and self._workspace.project.curation.sample()
        )
        name = sentiment_names()[int(labels.review_sentiment[0])]
        if labels.review_corrected[0]:
            self._label.setText(tr("{label} (corrected)", label=name))
        else:
            self._label.setText(f"{name}  {abs(labels.review_score[0]):.2f}" if has_label else tr("No label"))
        day = [] if np.isnat(batch.dates[0]) else [str(batch.dates[0])]
        self._source.setText("  ·  ".join([*day, f"#{batch.ids[0][:200]}"]))
        self._facts.describe(batch)
        note = self._workspace.note(review.number)
        if not self.note.isModified():
            self._note_before = self._note_saved = note
            if note != self.note.text():
                self.note.setText(note)
        self._show_legend()
        self._explain_missing_labels()
        self._inspect()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_legend()

    def _show_legend(self) -> None:
        labelled = self.review is not None and len(self.review.labels.start) > 0
        self._legend.setVisible(labelled and self.height() >= _HEIGHT_FOR_LEGEND)

    def _explain_missing_labels(self) -> None:
        workspace = self._workspace
        if self.review and not self.review.text.strip():
            self._notice.say(tr("This review has a rating but no text."))
        elif self.review and self.review.labels.unreadable[0]:
            self._notice.say(tr("This review is in neither Chinese nor English, so the model gave it no labels."))
        elif self.review is None or self.review.labels.annotated[0]:
            self._notice.clear()
        elif workspace.jobs.current:
            self._notice.say(tr("Labels appear here when training is done. You can keep reading."))
        elif not workspace.lexicon.aspects:
            choose = (tr("Choose aspects"), partial(workspace.page_requested.emit, "aspects"))
            self._notice.say(tr("Choose the aspects to look for, then train."), "info", choose)
        else:
            label = (tr("Label the new reviews"), workspace.label_new_reviews)
            self._notice.say(
                tr("This review has no labels yet."),
                "info",
                label if workspace.run else (tr("Train now"), workspace.train),
            )

    def _inspect(self) -> None:
        self._corrector.review, self._corrector.sentence = self.review, self.view.sentence
        self.inspector.refresh()

    def _save_note(self, text: str) -> None:
        """Each key is saved at once; the finished note is one step to undo."""
        if self.review:
            self._workspace.set_note(self.review.number, text)
            self._note_saved = text

    def _finish_note(self) -> None:
        modified, before, after = self.note.isModified(), self._note_before, self._note_saved
        self.note.setModified(False)
        if self.review and modified and before != after:
            save = partial(self._workspace.project.corrections.set_note, self.review.number)
            self._workspace.edit(tr("Edit note"), partial(save, after, before), partial(save, before, after), done=True)

    def _offer_review_labels(self) -> None:
        self._offer(self._corrector.fill_review_menu, self._label, self._label.rect().bottomLeft())

    def _offer_aspects(self) -> None:
        if self.review and (sentence := self.view.sentence) is not None and self.isVisible():
            place = self.view.visualRect(self.view.currentIndex()).center()
            picker = AspectPicker(
                self, self.review.aspects, self.review.aspect_ids_of(sentence), self._corrector.toggle_aspect
            )
            picker.pop_up(self.view.viewport().mapToGlobal(place))

    def _offer_corrections(self, place: QPoint) -> None:
        def fill(menu: QMenu) -> None:
            if self.view.sentence is not None and not self.view.selected_text():
                self._corrector.fill_sentence_menu(menu)
                menu.addSeparator()
            self._selection.fill_menu(menu)
            text = self.review.legible.text if self.review else ""
            menu.addAction(tr("Copy review"), partial(QApplication.clipboard().setText, text))
            menu.addAction(tr("Remove this review…"), self.remove_review)

        self._offer(fill, self.view.viewport(), place)

    def _offer(self, fill: Callable[[QMenu], None], anchor: QWidget, place: QPoint) -> None:
        if self.isVisible():
            popup_menu(anchor, fill, place)


def _legend() -> QWidget:
    layout = FlowLayout(8)
    layout.addWidget(marks.LegendEntry("◆ " + tr("Explanation"), strong=True))
    layout.addWidget(marks.LegendEntry(tr("Mentions an aspect")))
    for label, name in sentiment_names().items():
        layout.addWidget(marks.LegendEntry(name, label))
    layout.addWidget(marks.LegendEntry(tr("Corrected"), 1, strong=True))
    legend = QWidget()
    legend.setAccessibleName(tr("Legend"))
    legend.setLayout(column(layout, margins=(18, 4, 16, 6)))
    return legend
