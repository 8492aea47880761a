"""The reader: one review with its labels, the means to correct them, and the analyst's note."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QFrame, QLineEdit, QMenu, QWidget

from lse_app.discovery.dialogs import start_from_sentence
from lse_app.reviews_page import marks
from lse_app.reviews_page.correcting import Corrector, shortcut
from lse_app.reviews_page.inspector import Inspector
from lse_app.reviews_page.keys import show_keys
from lse_app.reviews_page.review import Review
from lse_app.reviews_page.sentence_view import SentenceView
from lse_app.sentiments import sentiment_names
from lse_app.translation import tr
from lse_app.widgets.basics import Button, ElidedLabel, column, plain_tip, row
from lse_app.widgets.chips import FlowLayout
from lse_app.widgets.menus import popup_menu
from lse_app.widgets.panels import Notice
from lse_app.workspace import Workspace
from lse_core.labels.annotations import Sentiment
from lse_core.project.filters import Filter
from lse_core.reviews.batch import ReviewBatch

_LONGEST_FACT = 30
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
        self.view = SentenceView()
        self.view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.view.customContextMenuRequested.connect(self._offer_corrections)
        self.view.selectionModel().currentChanged.connect(self._inspect)
        more_aspects = Button(tr("All aspects…"), self._offer_aspects, "link")
        self.inspector = Inspector(workspace, self._corrector, more_aspects)
        self.note = QLineEdit(placeholderText=tr("Add a note on this review"), maxLength=1_000_000)
        self.note.setAccessibleName(tr("Note"))
        self.note.textEdited.connect(self._save_note)
        self.note.editingFinished.connect(self._finish_note)
        self.note.returnPressed.connect(self.view.setFocus)
        self._note_before = self._note_saved = ""
        self._legend = _legend()
        heading = row(self._stars, self._label, self._source, spacing=12)
        heading.setStretchFactor(self._source, 1)
        top = column(heading, self._notice, margins=(18, 12, 18, 8))
        keys = Button(tr("Keys"), partial(show_keys, self), "link", tip=tr("Keys for reading and correcting"))
        bottom = row(self.note, keys, margins=(16, 4, 16, 10))
        self.setLayout(column(top, self.view, self._legend, self.inspector, bottom, spacing=0))
        shortcut(key_owner, "", self._offer_review_labels, "L")
        shortcut(key_owner, "", self._offer_aspects, "A")
        shortcut(key_owner, "", self.note.setFocus, "N")
        self._copy = shortcut(self.view, tr("Copy sentence"), self._copy_sentence, "Ctrl+C")
        self._as_theme = shortcut(key_owner, tr("Start a theme from this sentence…"), self._start_theme, "T")
        workspace.jobs.changed.connect(self._explain_missing_labels)

    def show_review(self, number: int, wanted: Filter) -> None:
        """Select the first sentence that the filter is about."""
        self._finish_note()
        project = self._workspace.project
        with project.snapshot():
            review = self.review = self._read(number)
            matches = np.flatnonzero(project.select_sentences(wanted, [number], review.labels, [review.text]))
        sentence = int(matches[0]) if len(matches) else 0 if len(review.labels.start) else None
        self.view.show_review(review, sentence, wanted, matches)
        self._describe(review)

    def close_review(self) -> None:
        """No key may correct a review that is out of sight."""
        self._finish_note()
        self.review = self._corrector.review = None

    def reload(self) -> None:
        if self.review is None or self.review.number >= len(self._workspace.project.reviews):
            return
        earlier, review = self.review, self._read(self.review.number)
        if np.array_equal([earlier.labels.start, earlier.labels.end], [review.labels.start, review.labels.end]):
            self.review = review
            self.view.relabel(review)
            self._describe(review)
        else:
            self.show_review(review.number, self._workspace.filter)

    def _read(self, number: int) -> Review:
        project = self._workspace.project
        with project.snapshot():
            aspects = project.curation.lexicon().aspects
            return Review(number, project.reviews.read([number]), project.labels([number]), aspects)

    def _describe(self, review: Review) -> None:
        batch, labels = review.batch, review.labels
        self._stars.set_rating(float(batch.ratings[0]))
        name = sentiment_names()[int(labels.review_sentiment[0])]
        if labels.review_corrected[0]:
            self._label.setText(tr("{label} (corrected)", label=name))
        else:
            self._label.setText(f"{name}  {abs(labels.review_score[0]):.2f}" if labels.labelled[0] else tr("No label"))
        facts = {tr("Id"): batch.ids[0]} | {name: values[0] for name, values in batch.columns.items()}
        facts = {name: " ".join(value[:200].split()) for name, value in facts.items() if value}
        self._source.setText("  ·  ".join(_telling_facts(batch)))
        self._source.setToolTip(plain_tip("\n".join(f"{name}: {value}" for name, value in facts.items())))
        note = self._workspace.project.corrections.note(review.number)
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
            self._notice.say(tr("This review has no labels yet."), "info", (tr("Train now"), workspace.train))

    def _inspect(self) -> None:
        self._corrector.review, self._corrector.sentence = self.review, self.view.sentence
        self.inspector.refresh()

    def _save_note(self, text: str) -> None:
        """Each key is saved at once; the finished note is one step to undo."""
        if self.review:
            self._workspace.project.corrections.set_note(self.review.number, text)
            self._note_saved = text

    def _finish_note(self) -> None:
        modified, before, after = self.note.isModified(), self._note_before, self._note_saved
        self.note.setModified(False)
        if self.review and modified and before != after:
            save = partial(self._workspace.project.corrections.set_note, self.review.number)
            self._workspace.edit(tr("Edit note"), partial(save, after, before), partial(save, before, after), done=True)

    def _copy_sentence(self) -> None:
        if self.review:
            sentence = self.view.sentence
            span = (0, len(self.review.text)) if sentence is None else self.review.span(sentence)
            QApplication.clipboard().setText(self.review.legible.between(*span))

    def _start_theme(self) -> None:
        if self.review and (sentence := self.view.sentence) is not None and self.isVisible():
            text = self.review.legible.between(*self.review.span(sentence))
            side = self.review.labels.sentiment[sentence]
            start_from_sentence(self._workspace, self, text, Sentiment(int(side)))

    def _offer_review_labels(self) -> None:
        self._offer(self._corrector.fill_review_menu, self._label, self._label.rect().bottomLeft())

    def _offer_aspects(self) -> None:
        place = self.view.visualRect(self.view.currentIndex()).center()
        self._offer(self._corrector.fill_aspect_menu, self.view.viewport(), place)

    def _offer_corrections(self, place: QPoint) -> None:
        def fill(menu: QMenu) -> None:
            if self.view.sentence is not None:
                self._corrector.fill_sentence_menu(menu)
                menu.addSeparator()
                menu.addActions([self._as_theme, self._copy])
            text = self.review.legible.text if self.review else ""
            menu.addAction(tr("Copy review"), partial(QApplication.clipboard().setText, text))

        self._offer(fill, self.view.viewport(), place)

    def _offer(self, fill: Callable[[QMenu], None], anchor: QWidget, place: QPoint) -> None:
        if self.isVisible():
            popup_menu(anchor, fill, place)


def _telling_facts(batch: ReviewBatch) -> list[str]:
    """The date, short names such as a branch's, and the id. A bare number says nothing without its column."""
    day = [] if np.isnat(batch.dates[0]) else [str(batch.dates[0])]
    values = (" ".join(values[0].split()) for values in batch.columns.values() if len(values[0]) <= _LONGEST_FACT)
    return [*day, *(value for value in values if any(map(str.isalpha, value))), f"#{batch.ids[0][:200]}"]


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
