"""The analyst labels random reviews, sentence by sentence, with no prediction in sight."""

import html
import string
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QButtonGroup, QTextEdit, QWidget

from lse_app.sentiments import KEYS, SIGNS, part_caption, sentiment_names
from lse_app.theme.current import theme
from lse_app.translation import tr
from lse_app.widgets.basics import Button, clear_layout, column, frame, label, row, stretched
from lse_app.widgets.chips import Chip, FlowLayout
from lse_app.widgets.panels import Card, scrolling
from lse_app.workspace import Workspace
from lse_core.evaluation.accuracy_check import SentenceToCheck
from lse_core.labels.annotations import Sentiment
from lse_core.labels.corrections import Correction
from lse_core.lexicon.aspects import Aspect
from lse_core.project.blind_sample import next_sentences
from lse_core.text.legible import LegibleText

CONTEXT_CHARACTERS = 140
_ASPECT_KEYS = tuple("123456789" + string.ascii_uppercase)
_SENTENCES_AT_ONCE = 100


class LabellingCard(Card):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(
            tr("Label the marked sentence"),
            tr("Its review is drawn at random, and the model's answer is hidden. These labels are never trained on."),
        )
        self._workspace = workspace
        self._checks = workspace.project.checks
        self._query = workspace.query(self)
        self._drawn: list[SentenceToCheck] = []
        self._drawn_from: object = None
        self._exhausted = False
        self._sentence: SentenceToCheck | None = None
        self._aspects: tuple[Aspect, ...] = ()
        self._chips: dict[int, Chip] = {}
        self._count = label(role="muted")
        self.header.addWidget(self._count)
        self._text = QTextEdit(readOnly=True, tabChangesFocus=True)
        self._text.setAccessibleName(tr("Sentence to label"))
        self._text.document().setDocumentMargin(12)
        self._text.installEventFilter(self)
        self.setFocusProxy(self._text)
        self._group = QButtonGroup(self)
        titles = {side: f"{SIGNS[side]}  {name}" for side, name in sentiment_names().items()}
        self._sides = {side: Button(title) for side, title in titles.items()}
        for button in self._sides.values():
            button.setCheckable(True)
            self._group.addButton(button)
        self._flow = FlowLayout()
        chips = scrolling(frame(self._flow))
        chips.setFixedHeight(92)
        self._save = Button(tr("Save and next"), self._label, "primary")
        keys = label(tr("Keys: +, 0 or - for sentiment, the key on each aspect, Enter to save."), "muted", wrap=True)
        self._form = frame(
            column(
                label(tr("How does it feel?"), "section"),
                row(*self._sides.values(), None),
                4,
                label(tr("What is it about? Choose none, one or several."), "section"),
                chips,
                stretched(row(keys, self._save), 1),
                spacing=6,
            )
        )
        self.body.addWidget(self._text, 1)
        self.body.addWidget(self._form)

    def refresh(self) -> None:
        """Shows the first drawn sentence that has no label, so undoing a label brings its sentence back."""
        stored = self._workspace.project.current.stored()
        if self._drawn_from != (
            labelled := (stored.run_id, stored.review_count, self._workspace.project.reviews.stamp())
        ):
            self._drawn_from = labelled
            self._forget()
        done = {(check.review, check.start, check.end) for check in self._checks.all()}
        sentence = next((drawn for drawn in self._drawn if drawn not in done), None)
        reviews = {review for review, _, _ in done} - {sentence and sentence.review}
        self._count.setText(tr("Reviews labelled: {count}", count=len(reviews)))
        if sentence != self._sentence or self._aspects != self._workspace.lexicon.aspects:
            self._sentence = sentence
            self._clear_form()
        self._form.setEnabled(sentence is not None)
        if sentence:
            self._show_text(sentence)
        elif self._exhausted:
            self._text.setPlainText(tr("Every review has been checked."))
        else:
            self._text.setPlainText(tr("Drawing sentences…"))
            project = self._workspace.project
            self._query.run(lambda _: next_sentences(project, _SENTENCES_AT_ONCE), self._add)

    def start_over(self) -> None:
        cleared = self._checks.clear()
        self._forget()
        restore = partial(self._checks.restore, cleared)
        self._workspace.edit(tr("Clear the accuracy check"), self._checks.clear, restore, done=True)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and self._take_key(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._take_key(event):
            super().keyPressEvent(event)

    def _take_key(self, event: QKeyEvent) -> bool:
        buttons: dict[str, QAbstractButton] = {key: self._sides[side] for side, keys in KEYS.items() for key in keys}
        buttons.update(zip(_ASPECT_KEYS, self._chips.values(), strict=False))
        button = (
            self._save if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) else buttons.get(event.text().upper())
        )
        if button and not event.isAutoRepeat():
            button.click()
        return button is not None

    def _add(self, drawn: list[SentenceToCheck]) -> None:
        self._drawn += drawn
        self._exhausted = not drawn
        self.refresh()

    def _forget(self) -> None:
        self._query.cancel()
        self._drawn, self._exhausted = [], False

    def _show_text(self, sentence: SentenceToCheck) -> None:
        review = self._workspace.project.reviews.read([sentence.review])
        [text], [parts] = review.texts, review.parts
        caption = part_caption(next((part for part in parts if part.start <= sentence.start < part.end), None))
        first, last = max(sentence.start - CONTEXT_CHARACTERS, 0), sentence.end + CONTEXT_CHARACTERS
        between = LegibleText(text).between
        before = ("…" if first else "") + between(first, sentence.start)
        after = between(sentence.end, last) + ("…" if last < len(text) else "")
        before, marked, after = map(html.escape, (before, between(sentence.start, sentence.end), after))
        colours = theme.colours
        heading = f'<p style="font-weight: 700; color: {colours.muted}">{html.escape(caption)}</p>' if caption else ""
        self._text.setHtml(
            f'{heading}<p style="font-size: 17px; line-height: 135%; color: {colours.muted}">{before}'
            f'<b style="color: {colours.text}; background: {colours.selection}">{marked}</b>{after}</p>'
        )

    def _clear_form(self) -> None:
        self._sides[0].setChecked(True)  # so that Enter alone passes a sentence that says nothing
        if self._aspects != self._workspace.lexicon.aspects:
            self._aspects, self._chips = self._workspace.lexicon.aspects, {}
            clear_layout(self._flow)
            previous: QWidget = self._sides[-1]
            for place, aspect in enumerate(self._aspects):
                key = _ASPECT_KEYS[place] if place < len(_ASPECT_KEYS) else ""
                chip = self._chips[aspect.id] = Chip(aspect.name, aspect.colour, checkable=True, key=key)
                self._flow.addWidget(chip)
                self.setTabOrder(previous, chip)
                previous = chip
        for chip in self._chips.values():
            chip.setChecked(False)

    def _label(self) -> None:
        sentence = self._sentence
        assert sentence is not None
        side = next(side for side, button in self._sides.items() if button.isChecked())
        aspect_ids = frozenset(aspect_id for aspect_id, chip in self._chips.items() if chip.isChecked())
        check = Correction(*sentence, Sentiment(side), aspect_ids, offered=frozenset(self._chips))
        self._text.setFocus()
        self._workspace.edit(
            tr("Label a sentence for the accuracy check"),
            partial(self._checks.set, check),
            partial(self._checks.remove, *sentence),
        )
        self.refresh()
