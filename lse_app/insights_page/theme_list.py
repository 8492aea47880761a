"""Themes, ranked: each with its aspect, a quote, its trend and its figures."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QAbstractListModel, QModelIndex, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from lse_app.insights_page.items import paint, say
from lse_app.reviews_page import marks
from lse_app.reviews_page.rows_view import Index, RowsView
from lse_app.theme.current import font, theme
from lse_app.theme.icons import icon
from lse_app.translation import tr
from lse_app.widgets.basics import plain_tip
from lse_app.workspace import Workspace
from lse_core.insights.sections.themes import rise_word, stars, trend_of
from lse_core.insights.themes import CountedTheme, ThemeFindings
from lse_core.insights.wording import percent, reviews

_ROOT = QModelIndex()
_MARGIN = 16
_ROW, _BRIEF_ROW = 52, 29
_TREND, _FIGURE = 84, 60  # the widths of the columns
_ROOM_FOR_TREND = 420  # a narrower list leaves it out
_LEFT = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine
_RIGHT = _LEFT | Qt.AlignmentFlag.AlignRight


def rise_tag(counted: CountedTheme) -> str:
    return say(rise_word(counted.rise)) if counted.rise else ""


class _ThemeModel(QAbstractListModel):
    themes: Sequence[CountedTheme] = ()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.themes)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if not index.isValid():
            return None
        each = self.themes[index.row()]
        if role == Qt.ItemDataRole.AccessibleTextRole:
            words = (each.theme.name, say(reviews(each.reviews)), percent(each.share), stars(each), rise_tag(each))
            return "; ".join(filter(None, (*words, tr("Pinned") * each.pinned)))
        if role == Qt.ItemDataRole.ToolTipRole:
            return plain_tip("\n".join([each.theme.name, *(f"“{quote.text}”" for quote in each.quotes[:1])]))
        return None


class ThemeList(RowsView):
    """A `brief` one has a line for each theme, and is as tall as its rows."""

    def __init__(self, workspace: Workspace, name: str, brief: bool = False) -> None:
        super().__init__(name)
        self._workspace, self._brief = workspace, brief
        self._findings: ThemeFindings | None = None
        self._model = _ThemeModel(self)
        self.setModel(self._model)
        self.verticalHeader().setDefaultSectionSize(_BRIEF_ROW if brief else _ROW)
        self.setVerticalScrollBarPolicy(
            Qt.ScrollBarPolicy.ScrollBarAlwaysOff if brief else Qt.ScrollBarPolicy.ScrollBarAlwaysOn
        )
        self.heads = _Heads(self)

    @property
    def themes(self) -> Sequence[CountedTheme]:
        return self._model.themes

    @property
    def current(self) -> CountedTheme | None:
        return self.themes[self.currentIndex().row()] if self.currentIndex().isValid() else None

    def show_themes(self, findings: ThemeFindings, themes: Sequence[CountedTheme]) -> None:
        scrolled = self.verticalScrollBar().value()
        self._model.beginResetModel()
        self._findings, self._model.themes = findings, themes
        self._model.endResetModel()
        self.updateGeometries()
        self.verticalScrollBar().setValue(scrolled)
        self.heads.update()
        if self._brief:
            self.setFixedHeight(_BRIEF_ROW * len(themes))

    def columns(self, area: QRectF) -> tuple[QRectF, dict[str, QRectF]]:
        """The room for the names, and that of each column that is shown."""
        findings, shown = self._findings, {}
        rated = not self._brief and any(map(stars, self.themes))
        dated = findings is not None and len(findings.periods) > 1 and area.width() >= _ROOM_FOR_TREND
        right = area.right() - _MARGIN
        for name, width in (
            ("rating", _FIGURE * rated),
            ("share", 50),
            ("reviews", _FIGURE),
            ("trend", _TREND * dated),
        ):
            if width:
                right -= width
                shown[name] = QRectF(right, area.top(), width, area.height())
        return QRectF(area.left() + _MARGIN, area.top(), right - area.left() - _MARGIN - 8, area.height()), shown

    def paint_row(self, painter: QPainter, area: QRectF, row: int) -> None:
        each = self.themes[row]
        words, columns = self.columns(area)
        if self._brief:
            self._paint_name(painter, words, each)
        else:
            self._paint_name(painter, words.adjusted(0, 5, 0, 27 - _ROW), each)
            self._paint_quote(painter, words.adjusted(0, 27, 0, -5), each)
            painter.fillRect(QRectF(words.left(), area.bottom() - 1, area.width() - 2 * _MARGIN, 1), paint("border"))
        for name, text in (("reviews", f"{each.reviews:,}"), ("share", percent(each.share)), ("rating", stars(each))):
            if name in columns:
                painter.setFont(font(13, bold=name == "reviews"))
                painter.setPen(paint("text" if name == "reviews" else "muted"))
                painter.drawText(columns[name], _RIGHT, text)
        if "trend" in columns:
            inset = 7 if self._brief else 14
            self._paint_trend(painter, columns["trend"].adjusted(4, inset, -4, -inset), each)

    def _paint_name(self, painter: QPainter, area: QRectF, each: CountedTheme) -> None:
        if each.pinned:
            icon("pin", theme.colours.accent).paint(
                painter, QRect(int(area.left()), int(area.center().y()) - 7, 14, 14)
            )
            area = area.adjusted(18, 0, 0, 0)
        tag = rise_tag(each)
        room = marks.tag_width(tag) if tag else 0
        width = _draw_elided(painter, area.adjusted(0, 0, -room - 8 * bool(tag), 0), each.theme.name, not self._brief)
        if tag:
            box = QRectF(area.left() + width + 8, area.center().y() - marks.TAG_HEIGHT / 2, room, marks.TAG_HEIGHT)
            marks.draw_tag(painter, box, tag, theme.colours.star, filled=False)

    def _paint_quote(self, painter: QPainter, area: QRectF, each: CountedTheme) -> None:
        for aspect in self._workspace.lexicon.aspects:
            if aspect.id == each.aspect_id:
                width = min(marks.tag_width(aspect.name), 130)
                marks.draw_tag(painter, QRectF(area.left(), area.top() + 1, width, 18), aspect.name, aspect.colour)
                area = area.adjusted(width + 8, 0, 0, 0)
        if each.quotes:
            _draw_elided(painter, area, f"“{each.quotes[0].text}”", colour="muted", size=12)

    def _paint_trend(self, painter: QPainter, area: QRectF, each: CountedTheme) -> None:
        assert self._findings is not None
        shares = np.array([count / period.reviews for period, count in trend_of(self._findings, each)])
        step, colour = area.width() / len(shares), paint(each.theme.side.name.lower(), 1 if each.rise else 0.55)
        painter.fillRect(QRectF(area.left(), area.bottom(), area.width(), 1), paint("outline"))
        for place, height in enumerate(shares / max(shares.max(), 1e-9) * area.height()):
            painter.fillRect(QRectF(area.left() + place * step, area.bottom() - height, 0.75 * step, height), colour)


def _draw_elided(
    painter: QPainter, area: QRectF, text: str, bold: bool = False, colour: str = "text", size: int = 13
) -> int:
    """Returns its width."""
    painter.setFont(font(size, bold=bold))
    painter.setPen(paint(colour))
    shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(area.width()))
    painter.drawText(area, _LEFT, shown)
    return painter.fontMetrics().horizontalAdvance(shown)


class _Heads(QWidget):
    """The names of a list's columns, to stand above it."""

    def __init__(self, themes: ThemeList) -> None:
        super().__init__()
        self._themes = themes
        self.title = tr("Theme")
        self.setFixedHeight(22)

    def paintEvent(self, event: QPaintEvent) -> None:
        titles = {"trend": tr("Trend"), "reviews": tr("Reviews"), "share": tr("Share"), "rating": tr("Rating")}
        words, columns = self._themes.columns(QRectF(0, 0, self._themes.viewport().width(), self.height()))
        with QPainter(self) as painter:
            _draw_elided(painter, words, self.title, True, "muted", 12)
            painter.setFont(font(12))
            for name, area in columns.items():
                painter.drawText(area, Qt.AlignmentFlag.AlignCenter if name == "trend" else _RIGHT, titles[name])
