"""The reviews that pass the filter. Only those on screen are ever read."""

from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QAbstractListModel, QModelIndex, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter

from lse_app.reviews_page import marks
from lse_app.reviews_page.rows_view import Index, RowsView
from lse_app.theme.current import font, theme
from lse_app.widgets.text_layout import WrappedText, search_hits
from lse_app.workspace import Workspace
from lse_core.insights.themes import marked_words
from lse_core.project.filters import Filter
from lse_core.project.labels import Labels
from lse_core.text.legible import LegibleText

_BLOCK = 8
_AGAIN_MS = 10
_MOST_BLOCKS = 128
_EXCERPT = 220
_ROOT = QModelIndex()


class ListedReview(NamedTuple):
    excerpt: str
    rating: float
    sentiment: int | None  # None before training
    corrected: bool
    tags: list[tuple[str, str]]  # text, colour
    marked: list[tuple[int, int]]  # in the excerpt: the words of the filter's themes


class ReviewModel(QAbstractListModel):
    def __init__(self, workspace: Workspace, parent: RowsView) -> None:
        super().__init__(parent)
        self.numbers = np.zeros(0, np.int64)
        self.filter = Filter()
        self._workspace = workspace
        self._blocks: dict[int, list[ListedReview]] = {}

    def reload(self) -> None:
        self.beginResetModel()
        self.numbers, self.filter = self._workspace.numbers, self._workspace.filter
        self.forget()
        self.endResetModel()

    def forget(self) -> None:
        self._blocks.clear()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.numbers)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role != Qt.ItemDataRole.AccessibleTextRole or not index.isValid():
            return None
        entry = self.entry(index.row())
        return f"{marks.rating_words(entry.rating)}. {entry.excerpt}"

    def has_read(self, row: int) -> bool:
        return row // _BLOCK in self._blocks

    def entry(self, row: int) -> ListedReview:
        block, place = divmod(row, _BLOCK)
        if block not in self._blocks:
            if len(self._blocks) >= _MOST_BLOCKS:
                self.forget()
            self._blocks[block] = self._read(self.numbers[block * _BLOCK : (block + 1) * _BLOCK])
        return self._blocks[block][place]

    def _read(self, numbers: np.ndarray) -> list[ListedReview]:
        project = self._workspace.project
        with project.glance(), project.snapshot():
            reviews, labels = project.reviews.read(numbers, columns=()), project.labels(numbers)
            labels = project.current.of_answers(self.filter.question, numbers, labels)
            matches = project.select_sentences(self.filter, numbers, labels, reviews.texts)
        entries = []
        for review, text in enumerate(reviews.texts):
            sentences = slice(labels.offsets[review], labels.offsets[review + 1])
            excerpt = self._excerpt(text, labels.start[sentences][matches[sentences]])
            length = (labels.end - labels.start)[sentences][matches[sentences]][:1].sum()
            entries.append(
                ListedReview(
                    excerpt,
                    float(reviews.ratings[review]),
                    int(labels.review_sentiment[review]) if labels.labelled[review] else None,
                    bool(labels.review_corrected[review]),
                    self._tags(labels, sentences),
                    marked_words(self.filter.themes, excerpt[: length + 2]),
                )
            )
        return entries

    def _excerpt(self, stored: str, matching_starts: np.ndarray) -> str:
        """Begins at what was looked for."""
        legible = LegibleText(stored)
        text, start = legible.text, legible.offset(int(matching_starts[0])) if len(matching_starts) else 0
        if hit := next(search_hits(text[start:], self.filter.search), None):
            start += hit[0] - 12 if hit[0] > 30 else 0
        return ("… " if text[:start].strip() else "") + " ".join(text[start : start + _EXCERPT].split())

    def _tags(self, labels: Labels, sentences: slice) -> list[tuple[str, str]]:
        """The aspects filtered on, then complaints, then the rest."""
        aspects, sentiment = labels.aspects[sentences], labels.sentiment[sentences]
        praised, complained = (sentiment > 0) @ aspects, (sentiment < 0) @ aspects
        known = {aspect.id: aspect for aspect in self._workspace.lexicon.aspects}
        tags = []
        for place in np.flatnonzero(aspects.any(axis=0)):
            if aspect := known.get(labels.aspect_ids[place]):
                sign = ("", " +", " −", " ±")[int(praised[place]) + 2 * int(complained[place])]
                rank = (aspect.id not in self.filter.aspect_ids, not complained[place])
                tags.append((rank, (aspect.name + sign, aspect.colour)))
        return [tag for _, tag in sorted(tags, key=lambda ranked: ranked[0])]


class ReviewList(RowsView):
    def __init__(self, workspace: Workspace, accessible_name: str) -> None:
        super().__init__(accessible_name)
        self.reviews = ReviewModel(workspace, self)
        self.setModel(self.reviews)
        self.verticalHeader().setDefaultSectionSize(82)
        self._project = workspace.project
        self._again = QTimer(self, singleShot=True, interval=_AGAIN_MS)
        self._again.timeout.connect(self.viewport().update)

    def paint_row(self, painter: QPainter, area: QRectF, row: int) -> None:
        # A job's transaction may be waiting for the disk. The row is then drawn a moment later.
        if not self.reviews.has_read(row) and (self._again.isActive() or self._project.busy()):
            if not self._again.isActive():
                self._again.start()
            return
        entry = self.reviews.entry(row)
        inner = area.adjusted(16, 9, -16, 0)
        middle = inner.top() + marks.TAG_HEIGHT / 2
        left = inner.left()
        if entry.sentiment is not None:
            marks.draw_label(painter, QPointF(left + 7.5, middle), entry.sentiment, entry.corrected, radius=7.5)
            left += 22
        marks.draw_stars(painter, left, middle, entry.rating)
        self._paint_tags(painter, entry.tags, inner.adjusted(left - inner.left() + marks.STARS_WIDTH + 8, 0, 0, 0))
        excerpt = WrappedText(entry.excerpt, font(), inner.width() - 8, 20)
        excerpt.draw(
            painter, inner.topLeft() + QPointF(0, 24), self.reviews.filter.search, most_lines=2, marked=entry.marked
        )
        painter.fillRect(QRectF(inner.left(), area.bottom() - 1, inner.width(), 1), QColor(theme.colours.border))

    @staticmethod
    def _paint_tags(painter: QPainter, tags: list[tuple[str, str]], area: QRectF) -> None:
        left = area.left()
        for place, (text, colour) in enumerate(tags):
            room = area.right() - left - (24 if place < len(tags) - 1 else 0)
            if place and marks.tag_width(text) > room:
                painter.setPen(QColor(theme.colours.muted))
                rest = QRectF(left, area.top(), 24, marks.TAG_HEIGHT)
                painter.drawText(rest, Qt.AlignmentFlag.AlignCenter, f"+{len(tags) - place}")
                return
            box = QRectF(left, area.top(), min(marks.tag_width(text), room), marks.TAG_HEIGHT)
            marks.draw_tag(painter, box, text, colour)
            left = box.right() + 4
