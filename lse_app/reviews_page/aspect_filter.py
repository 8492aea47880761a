"""The aspects as a filter, each with the number of reviews that choosing it would show."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from lse_app.theme.current import font, theme
from lse_app.theme.icons import icon
from lse_app.translation import tr
from lse_app.widgets.basics import clear_layout, column, label, literal
from lse_app.workspace import Workspace
from lse_core.lexicon.aspects import Aspect
from lse_core.project.filters import NO_ASPECT, View
from lse_core.project.queries import with_view
from lse_core.project.summary import sentiment_bits
from lse_core.support.progress import Progress

_GREY = "#8a90a0"


class AspectRow(QAbstractButton):
    def __init__(self, aspect: Aspect) -> None:
        super().__init__()
        self.aspect = aspect
        self.count: int | None = None
        self.setText(literal(aspect.name))
        self.setCheckable(True)
        self.setFixedHeight(27)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, colour, chosen = theme.colours, self.aspect.colour, self.isChecked()
        count = "" if self.count is None else f"{self.count:,}"
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            ground = colours.fill(colour) if chosen else colours.hover if self.underMouse() else colours.background
            painter.setPen(QColor(colours.accent if self.hasFocus() else ground))
            painter.setBrush(QColor(ground))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
            mark = icon("check", colours.ink(colour)) if chosen else icon("dot", colours.mark(colour))
            mark.paint(painter, 4, (self.height() - 16) // 2, 16, 16)
            words = self.rect().adjusted(25, 0, -7, 0)
            painter.setPen(QColor(colours.text if chosen else colours.muted))
            painter.drawText(words, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, count)
            room = words.width() - painter.fontMetrics().horizontalAdvance(count) - 6
            painter.setFont(font(bold=chosen))
            painter.setPen(QColor(colours.text))
            name = painter.fontMetrics().elidedText(self.aspect.name, Qt.TextElideMode.ElideRight, room)
            painter.drawText(words, Qt.AlignmentFlag.AlignVCenter, name)


class AspectFilter(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.rows: list[AspectRow] = []
        self._workspace = workspace
        self._counting = workspace.query(self)
        self._candidates: np.ndarray | None = None  # the reviews that pass all but the aspects and their sentiment
        self._layout = column(spacing=1)
        self.setLayout(self._layout)
        workspace.lexicon_changed.connect(self._make_rows)
        workspace.filter_changed.connect(self._show_filter)
        workspace.numbers_changed.connect(self._count_afresh)
        workspace.labels_changed.connect(self._count)
        self._make_rows()
        self._count()

    def _make_rows(self) -> None:
        clear_layout(self._layout)
        aspects = self._workspace.lexicon.aspects
        self.rows = [AspectRow(each) for each in (*aspects, Aspect(NO_ASPECT, tr("No aspect"), _GREY)) if aspects]
        for each in self.rows:
            each.clicked.connect(self._choose)
            self._layout.addWidget(each)
        if not self.rows:
            self._layout.addWidget(label(tr("None yet. Add them on the Aspects page."), "muted", wrap=True))
        self._show_filter()

    def _show_filter(self) -> None:
        for each in self.rows:
            each.setChecked(each.aspect.id in self._workspace.filter.aspect_ids)

    def _choose(self) -> None:
        chosen = frozenset(each.aspect.id for each in self.rows if each.isChecked())
        self._workspace.set_filter(replace(self._workspace.filter, aspect_ids=chosen))

    def _count_afresh(self) -> None:
        wanted = self._workspace.filter
        self._candidates = None if wanted.aspect_ids or wanted.sentence_sentiments else self._workspace.numbers
        self._count()

    def _count(self) -> None:
        project, wanted, known = self._workspace.project, self._workspace.filter, self._candidates
        rest = replace(wanted, aspect_ids=frozenset(), sentence_sentiments=frozenset())
        chosen = with_view(wanted).sentence_sentiments

        def count(progress: Progress) -> tuple[np.ndarray, dict[int, int]]:
            candidates = project.select(rest, progress=progress) if known is None else known
            summary = project.summary(wanted.question)
            sides = {1: summary.praised, 0: summary.neutral, -1: summary.complained}
            masks = [sides[side][candidates] for side in chosen] or [summary.mentioned[candidates]]
            counts = summary.counts(np.bitwise_or.reduce(masks))
            without = np.count_nonzero(summary.aspectless_sentiments[candidates] & sentiment_bits(chosen))
            return candidates, dict(zip(summary.aspect_ids, counts.tolist(), strict=True)) | {NO_ASPECT: int(without)}

        self._counting.run(count, self._show_counts)

    def _show_counts(self, result: tuple[np.ndarray, dict[int, int]]) -> None:
        self._candidates, counts = result
        # Among changes, choosing an aspect shows the reviews that moved on it, and not those that mention it.
        counted = self._workspace.run and self._workspace.filter.view is not View.CHANGED
        for each in self.rows:
            each.count = counts.get(each.aspect.id) if counted else None
            each.update()
