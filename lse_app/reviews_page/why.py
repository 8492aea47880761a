"""Why the model labelled a sentence as it did."""

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from lse_app.background import tasks
from lse_app.reviews_page import marks
from lse_app.reviews_page.review import Review
from lse_app.theme.current import font, theme
from lse_app.translation import tr, translate
from lse_app.widgets.basics import plain_tip
from lse_app.workspace import Workspace
from lse_core.labels.annotations import sentences_at
from lse_core.models.report import Reason
from lse_core.support.messages import UserError

_LINE = marks.TAG_HEIGHT + 4
_LINES = 3  # the last is for the explanation
_LONGEST_WORD = 30
_LONGEST_NEIGHBOUR = 12


class Why(QWidget):
    """The model is asked in a process of its own, as loading it here would stall the window."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.reasons: list[Reason] = []
        self._workspace = workspace
        self._asking = workspace.query(self)
        self._question: tuple[int, int, int, str] | None = None
        self._status = ""
        self._part: str | None = None  # the text, where she has split it from the model's sentence
        self._explanation_title = ""  # empty where the sentence's standing as an explanation needs no reasons
        self.setAccessibleName(tr("Why"))
        self.setFixedHeight(_LINES * _LINE)

    def explain(self, review: Review, sentence: int) -> None:
        run = self._workspace.run
        self._explanation_title = _explanation_title(review, sentence)
        # Her spans may cut the review otherwise than the model does.
        predicted = self._workspace.project.predictions([review.number])
        span = (bounds[[sentence]] for bounds in (review.labels.start, review.labels.end))
        own, sentence = sentence, int(sentences_at(predicted, np.zeros(1, int), *span)[0])
        start, end = review.span(own)
        whole = sentence < 0 or start <= predicted.start[sentence] < predicted.end[sentence] <= end
        self._part = None if whole else review.legible.between(start, end)
        if run is None or sentence < 0 or not run.has_model:
            self._question = None
            self._asking.cancel()
            deleted = run and not run.has_model
            self._show(
                [], tr("Train again to see the reasons.") if deleted else tr("The model has not seen this review.")
            )
        elif (question := (run.id, review.number, sentence, review.text)) != self._question:
            self._question = question
            self._show([], "…")
            path, worker = self._workspace.project.path, self._workspace.worker("why")
            arguments = (path, run.id, review.batch, sentence)
            self._asking.ask(worker, tasks.reasons, *arguments, done=self._answer, failed=self._refuse)
        else:
            self._show(self.reasons, self._status)

    def _answer(self, reasons: list[Reason]) -> None:
        self._show(reasons, "" if reasons else tr("Nothing here that the model knows."))

    def _refuse(self, error: UserError) -> None:
        self._question = None
        self._show([], translate(error.message))

    def _show(self, reasons: list[Reason], status: str) -> None:
        self.reasons, self._status = reasons, status
        words = "\n".join(text for text, _, _ in self._tags() + self._explanation_tags()) or status
        self.setAccessibleDescription(words)
        scale = tr("The model's own weights: above 0 speaks for praise, below 0 for a complaint.")
        if self._explanation_tags():
            scale += "\n" + tr("After ◆, above 0 speaks for deciding the verdict.")
        self.setToolTip(plain_tip(f"{words}\n\n{scale}"))
        self.update()

    def _relevant(self) -> list[Reason]:
        return [reason for reason in self.reasons if self._part is None or reason.holds_for(self._part)]

    def _tags(self) -> list[tuple[str, str, bool]]:
        """Text, colour, and whether it speaks of sentiment rather than of an aspect."""
        aspects = {aspect.id: aspect for aspect in self._workspace.lexicon.aspects}
        tags = []
        for reason in self._relevant():
            if reason.of_explanation:
                continue
            if reason.aspect_id is None:
                colour = theme.colours.sentiment(1 if reason.weight > 0 else -1 if reason.weight < 0 else 0)
                tags.append((_with_weight(reason), colour, True))
            elif aspect := aspects.get(reason.aspect_id):
                tags.append((f"{_describe(reason)} → {aspect.name}", aspect.colour, False))
        return tags

    def _explanation_tags(self) -> list[tuple[str, str, bool]]:
        colour = theme.colours.accent
        tags = [(_with_weight(reason), colour, False) for reason in self._relevant() if reason.of_explanation]
        return [(f"◆ {self._explanation_title}", colour, True), *tags] if tags and self._explanation_title else []

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(theme.colours.muted))
            painter.setFont(font(12, bold=True))
            painter.drawText(QRectF(0, 0, self.width(), marks.TAG_HEIGHT), Qt.AlignmentFlag.AlignVCenter, tr("Why"))
            indent = painter.fontMetrics().horizontalAdvance(tr("Why")) + 10
            painter.setFont(font(12))
            painter.drawText(self.rect().adjusted(indent, 1, 0, 0), Qt.TextFlag.TextWordWrap, self._status)
            last = self._explanation_tags()
            lines = self._paint_tags(painter, self._tags(), indent, range(_LINES - bool(last)))
            self._paint_tags(painter, last, indent, range(lines, _LINES))

    def _paint_tags(self, painter: QPainter, tags: list[tuple[str, str, bool]], indent: int, lines: range) -> int:
        """As many as fit. Returns the first line that is left free."""
        left, line = self.width(), lines.start - 1
        for text, colour, filled in tags:
            width = min(marks.tag_width(text), self.width() - indent)
            if left + width > self.width():
                if line + 1 not in lines:
                    break
                left, line = indent, line + 1
            marks.draw_tag(painter, QRectF(left, line * _LINE + 0.5, width, marks.TAG_HEIGHT), text, colour, filled)
            left += width + 4
        return line + 1


def _explanation_title(review: Review, sentence: int) -> str:
    labels = review.labels
    if labels.explanation[sentence]:
        return tr("Strongest explanation") if labels.strongest[sentence] else tr("Explanation")
    return tr("Not an explanation") if labels.strength[sentence] < 0 else ""


def _with_weight(reason: Reason) -> str:
    weight = f"{reason.weight:+.1f}".replace("-", "−")
    return f"{_describe(reason)}  {weight}" if reason.weight else _describe(reason)


def _describe(reason: Reason) -> str:
    longest = _LONGEST_NEIGHBOUR if reason.kind in ("contrast", "neighbour") else _LONGEST_WORD
    text = reason.text if len(reason.text) <= longest else reason.text[:longest] + "…"
    return {
        "term": tr("{text} (term)", text=text),
        "contrast": tr("in contrast to “{text}”", text=text),
        "column": tr("the column it was written in"),
        "meaning": tr("its meaning as a whole"),
        "review": tr("the review's side"),
        "clarity": tr("a clear opinion"),
        "subject": tr("its aspect"),
        "length": tr("its length"),
        "place": tr("its place in the review"),
        "neighbour": tr("next to “{text}”", text=text),
    }.get(reason.kind, text)
