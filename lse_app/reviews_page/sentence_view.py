"""A review, a sentence to a row: the chain labels down the left, the text, and the aspects at the right."""

import numpy as np
from PySide6.QtCore import QAbstractListModel, QModelIndex, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QResizeEvent

from lse_app.reviews_page import marks
from lse_app.reviews_page.review import Review, Row, Rows
from lse_app.reviews_page.rows_view import Index, RowsView
from lse_app.sentiments import part_caption, sentiment_names
from lse_app.theme.current import font, theme
from lse_app.theme.icons import icon
from lse_app.translation import tr
from lse_app.widgets.text_layout import WrappedText
from lse_core.insights.themes import marked_words
from lse_core.project.filters import Filter

_GUTTER = 50
_TAGS = 138
_LINE = 25
_PADDING = 4
_CAPTION = 22
_ROOT = QModelIndex()


class SentenceModel(QAbstractListModel):
    review: Review | None = None
    rows: Rows

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() or self.review is None else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role != Qt.ItemDataRole.AccessibleTextRole or not index.isValid() or self.review is None:
            return None
        row = self.rows[index.row()]
        if row.sentence is None:
            return row.text
        labels = self.review.labels
        words = [_caption(self.review, row), row.text, sentiment_names()[int(labels.sentiment[row.sentence])]]
        words += [aspect.name for aspect in self.review.aspects_of(row.sentence)]
        if labels.explanation[row.sentence]:
            words.append(tr("Strongest explanation") if labels.strongest[row.sentence] else tr("Explanation"))
        words += [tr("Corrected")] if labels.corrected[row.sentence] else []
        return "; ".join(filter(None, words))


class SentenceView(RowsView):
    """Rows get their true height only as they come into sight."""

    def __init__(self) -> None:
        super().__init__(tr("Sentences"))
        self.sentences = SentenceModel(self)
        self._wanted, self._matches = Filter(), np.empty(0, int)
        self._fitting = False
        self.setModel(self.sentences)
        self.verticalHeader().setDefaultSectionSize(_LINE + 2 * _PADDING)
        # A bar that came and went would change the width, and so the heights that called for it.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().valueChanged.connect(self._fit_rows)

    @property
    def sentence(self) -> int | None:
        index = self.currentIndex()
        return self.sentences.rows[index.row()].sentence if index.isValid() else None

    def show_review(self, review: Review, sentence: int | None, wanted: Filter, matches: np.ndarray) -> None:
        """In the sentences `matches`, the words of the filter's themes are marked."""
        self._wanted, self._matches = wanted, matches
        self.sentences.beginResetModel()
        self.sentences.review, self.sentences.rows = review, Rows(review)
        self.sentences.endResetModel()
        self.scrollToTop()
        self._fit_rows()
        if sentence is not None:
            self.go_to(self.sentences.rows.first_of(sentence))
            self.scrollTo(self.currentIndex(), RowsView.ScrollHint.PositionAtCenter)

    def go_to_offset(self, offset: int) -> None:
        """To the sentence that holds this place in the stored text, or else the next."""
        if (review := self.sentences.review) and len(ends := review.labels.end):
            self.go_to(self.sentences.rows.first_of(min(int(np.searchsorted(ends, offset, "right")), len(ends) - 1)))

    def relabel(self, review: Review) -> None:
        """Show other labels on the same sentences, without moving."""
        self.sentences.review = review
        self._fit_rows()
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_rows()

    def _fit_rows(self) -> None:
        review = self.sentences.review
        if self._fitting or review is None:
            return
        self._fitting = True
        number = max(self.rowAt(0), 0)
        while number < len(self.sentences.rows) and self.rowViewportPosition(number) < self.viewport().height():
            row = self.sentences.rows[number]
            tags = len(_tags(review, row.sentence)) if row.sentence is not None and row.opens else 0
            caption = _CAPTION if _caption(review, row) else 0
            self.setRowHeight(number, max(self.wrap(row).height, tags * _LINE) + 2 * _PADDING + caption)
            number += 1
        self.updateGeometries()
        self.verticalScrollBar().setEnabled(self.verticalScrollBar().maximum() > 0)
        self._fitting = False

    def text_origin(self, area: QRectF, row: Row) -> QPointF:
        assert self.sentences.review is not None
        caption = _CAPTION if _caption(self.sentences.review, row) else 0
        return area.topLeft() + QPointF(20 if row.sentence is None else _GUTTER, _PADDING + caption)

    def wrap(self, row: Row) -> WrappedText:
        margins = 40 if row.sentence is None else _GUTTER + _TAGS
        return WrappedText(row.text, font(15), max(self.viewport().width() - margins, 80), _LINE)

    def paint_row(self, painter: QPainter, area: QRectF, number: int) -> None:
        review, row = self.sentences.review, self.sentences.rows[number]
        assert review is not None
        text, origin = self.wrap(row), self.text_origin(area, row)
        if caption := _caption(review, row):
            painter.setFont(font(12, bold=True))
            painter.setPen(QColor(theme.colours.muted))
            caption = painter.fontMetrics().elidedText(caption, Qt.TextElideMode.ElideRight, int(area.width()) - 36)
            painter.drawText(area.topLeft() + QPointF(18, _CAPTION - 3), caption)
            area = area.adjusted(0, _CAPTION, 0, 0)
        if row.sentence is not None:
            colours = [aspect.colour for aspect in review.aspects_of(row.sentence)]
            explanation, strongest = review.labels.explanation[row.sentence], review.labels.strongest[row.sentence]
            for box in text.boxes(*row.span):
                marks.draw_highlight(painter, box.translated(origin), colours, explanation, strongest)
            self._paint_chain(painter, area, review, row.sentence, row.opens)
            if row.opens:
                self._paint_tags(painter, area, review, row.sentence)
        text.draw(painter, origin, self._wanted.search, marked=self.marked_words(row))

    def marked_words(self, row: Row) -> list[tuple[int, int]]:
        return marked_words(self._wanted.themes, row.text) if row.sentence in self._matches else []

    @staticmethod
    def _paint_chain(painter: QPainter, area: QRectF, review: Review, sentence: int, opens: bool) -> None:
        labels = review.labels
        centre = QPointF(area.left() + 27, area.top() + _PADDING + _LINE / 2)
        top = centre.y() if sentence == 0 and opens else area.top()
        bottom = centre.y() if sentence == len(labels.start) - 1 else area.bottom()
        if opens or sentence < len(labels.start) - 1:
            painter.setPen(QPen(QColor(theme.colours.outline), 2))
            painter.drawLine(QPointF(centre.x(), top), QPointF(centre.x(), bottom))
        if opens:
            marks.draw_label(painter, centre, int(labels.sentiment[sentence]), bool(labels.sentiment_set[sentence]))

    @staticmethod
    def _paint_tags(painter: QPainter, area: QRectF, review: Review, sentence: int) -> None:
        explanation = bool(review.labels.explanation[sentence])
        top = area.top() + _PADDING + (_LINE - marks.TAG_HEIGHT) / 2
        for place, (name, colour) in enumerate(_tags(review, sentence)):
            width = min(marks.tag_width(name), _TAGS - 42)
            box = QRectF(area.right() - _TAGS + 12, top + place * _LINE, width, marks.TAG_HEIGHT)
            marks.draw_tag(painter, box, name, colour, filled=explanation)
        if review.labels.cut[sentence]:
            icon("edit", theme.colours.accent).paint(painter, QRect(int(area.right()) - 27, int(top) + 2, 16, 16))


def _tags(review: Review, sentence: int) -> list[tuple[str, str]]:
    """The text and colour of each."""
    tags = [(aspect.name, aspect.colour) for aspect in review.aspects_of(sentence)]
    if review.labels.explanation[sentence]:
        name, colour = tags[0] if tags else (tr("Explanation"), theme.colours.muted)
        tags[:1] = [(f"◆ {name}", colour)]
        if review.labels.strongest[sentence]:
            tags.append((tr("Strongest"), colour))
    if review.is_quoted(sentence):
        tags.append((tr("Quoted"), theme.colours.accent))
    return tags


def _caption(review: Review, row: Row) -> str:
    return part_caption(review.part_opened_by(row.sentence)) if row.sentence is not None and row.opens else ""
