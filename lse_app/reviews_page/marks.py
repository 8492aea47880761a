"""The small marks that the list and the reader both draw. Each has a shape or a word as well as a colour."""

import math

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from lse_app.theme.current import font, theme
from lse_app.translation import tr

STARS_WIDTH = 70
TAG_HEIGHT = 20
_STAR = QPolygonF(
    [
        QPointF(radius * math.sin(corner * math.pi / 5), -radius * math.cos(corner * math.pi / 5))
        for corner, radius in enumerate((6.6, 3.1) * 5)
    ]
)


def rating_words(rating: float) -> str:
    return tr("Unrated") if math.isnan(rating) else tr("{rating} of 5 stars", rating=f"{rating:.2g}")


def draw_stars(painter: QPainter, left: float, middle: float, rating: float) -> None:
    colours = theme.colours
    area = QRectF(left, middle - 10, STARS_WIDTH, 20)
    if math.isnan(rating):
        painter.setFont(font(12))
        painter.setPen(QColor(colours.muted))
        painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, tr("Unrated"))
        return
    step = STARS_WIDTH / 5
    for fill, edge, stars in (("transparent", colours.outline, 5), (colours.star, colours.star, rating)):
        painter.save()
        painter.setClipRect(QRectF(left, area.top(), stars * step, 20), Qt.ClipOperation.IntersectClip)
        painter.setPen(QPen(QColor(edge), 0.8))
        painter.setBrush(QColor(fill))
        for star in range(5):
            painter.drawPolygon(_STAR.translated(left + (star + 0.5) * step, middle + 0.5))
        painter.restore()


def draw_label(painter: QPainter, centre: QPointF, sentiment: int, corrected: bool, radius: float = 9) -> None:
    """A ring for the model's label, a solid square for the analyst's."""
    colours = theme.colours
    colour = colours.sentiment(sentiment)
    box = QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
    painter.setPen(QPen(QColor(colour), 1.2))
    painter.setBrush(QColor(colour if corrected else colours.fill(colour) if sentiment else colours.surface))
    painter.drawRoundedRect(box, 3 if corrected else radius, 3 if corrected else radius)
    stroke = QPen(QColor(colours.surface if corrected else colour), 1.8 if sentiment else 3.2)
    stroke.setCapStyle(Qt.PenCapStyle.RoundCap)
    painter.setPen(stroke)
    arm = radius * 0.45 if sentiment else 0.01
    painter.drawLine(centre - QPointF(arm, 0), centre + QPointF(arm, 0))
    if sentiment > 0:
        painter.drawLine(centre - QPointF(0, arm), centre + QPointF(0, arm))


def tag_width(text: str) -> int:
    return QFontMetrics(font(11)).horizontalAdvance(text) + 14


def draw_tag(painter: QPainter, box: QRectF, text: str, colour: str, filled: bool = True) -> None:
    colours = theme.colours
    painter.setPen(Qt.PenStyle.NoPen if filled else QPen(QColor(colours.ink(colour)), 0.8))
    painter.setBrush(QColor(colours.fill(colour) if filled else colours.surface))
    painter.drawRoundedRect(box, 5, 5)
    painter.setFont(font(11))
    painter.setPen(QColor(colours.ink(colour)))
    shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()) - 10)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextSingleLine, shown)


def draw_highlight(
    painter: QPainter, box: QRectF, colours_of_aspects: list[str], explanation: bool, strongest: bool = False
) -> None:
    """An explanation is filled with its first aspect's colour, and outlined if strongest. Others are underlined."""
    colours = theme.colours
    painter.setPen(Qt.PenStyle.NoPen)
    if explanation:
        first = colours_of_aspects[0] if colours_of_aspects else colours.muted
        if strongest:
            painter.setPen(QPen(QColor(colours.mark(first)), 1.2))
        painter.setBrush(QColor(colours.fill(first)))
        painter.drawRoundedRect(box.adjusted(-2, 0, 2, 0), 4, 4)
        return
    for place, colour in enumerate(colours_of_aspects):
        width = box.width() / len(colours_of_aspects)
        painter.fillRect(QRectF(box.left() + place * width, box.bottom() - 1, width, 2), QColor(colours.mark(colour)))


class Stars(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._rating = math.nan
        self.setFixedSize(STARS_WIDTH, 22)

    def set_rating(self, rating: float) -> None:
        self._rating = rating
        self.setAccessibleName(rating_words(rating))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_stars(painter, 0, self.height() / 2, self._rating)


class LegendEntry(QWidget):
    """Words drawn the way that the reader draws what they name: after a label, or under a highlight."""

    def __init__(self, text: str, sentiment: int | None = None, strong: bool = False) -> None:
        super().__init__()
        self._text, self._sentiment, self._strong = text, sentiment, strong
        self._indent = 3 if sentiment is None else 18
        self.setAccessibleName(text)

    def sizeHint(self) -> QSize:
        return QSize(self._indent + QFontMetrics(font(11)).horizontalAdvance(self._text) + 6, 20)

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect()).adjusted(self._indent, 1, -5, -2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._sentiment is None:
                draw_highlight(painter, box, [theme.colours.accent], explanation=self._strong)
            else:
                draw_label(painter, QPointF(7.5, 10), self._sentiment, corrected=self._strong, radius=6)
            painter.setFont(font(11))
            painter.setPen(
                QColor(theme.colours.text if self._strong and self._sentiment is None else theme.colours.muted)
            )
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, self._text)
