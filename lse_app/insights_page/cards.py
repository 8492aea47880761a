"""The cards of the page: a chart, the findings, the headline figures, and a quote."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from lse_app.insights_page.chart_view import ChartView, open_text
from lse_app.insights_page.items import paint, say
from lse_app.translation import tr
from lse_app.widgets.basics import Button, ElidedLabel, column, frame, label, limit_width, row
from lse_app.widgets.files import ask_to_save, usual_folder
from lse_app.widgets.panels import Card, scrolling
from lse_app.widgets.quotes import QuoteText
from lse_app.workspace import Workspace
from lse_core.discovery.themes.rules import Theme
from lse_core.insights.charts import Chart, Finding, Target
from lse_core.insights.sections.overview import Headline
from lse_core.insights.sections.voices import credit
from lse_core.insights.themes import marked_words
from lse_core.insights.voices import Quote
from lse_core.project.filters import Filter
from lse_core.support.messages import Message, UserError
from lse_core.support.saving import atomic_path
from lse_core.workflows.overwriting import refuse_overwrite

Opener = Callable[[Target], object]
_PICTURE_WIDTH, _PICTURE_SCALE = 900, 2


class Swatch(QWidget):
    def __init__(self, colour: str, height: int = 18) -> None:
        super().__init__()
        self._colour = colour
        self.setFixedSize(9, height)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(paint(self._colour))
            painter.drawRoundedRect(0, (self.height() - 9) // 2, 9, 9, 3, 3)


class ChartCard(Card):
    def __init__(self, chart: Chart) -> None:
        super().__init__()
        self.view = ChartView(chart)
        self.body.setSpacing(4)
        self.header.addWidget(ElidedLabel(say(chart.title), "heading"), 1)
        self.body.addWidget(label(say(chart.hint), "muted", wrap=True))
        self.body.addLayout(row(self.view, self.view.scroll_bar, spacing=0, margins=(0, 4, 0, 0)), 1)
        keys = [row(Swatch(colour), label(say(words), "muted"), 8, spacing=6) for colour, words in chart.legend]
        self.body.addLayout(row(None, *keys, None))


def chart_card(chart: Chart, workspace: Workspace, open_target: Opener) -> ChartCard:
    def ask_for_picture() -> None:
        name = re.sub(r"\W+", " ", say(chart.title)).strip()[:60]
        suggested = usual_folder(workspace.project.path) / f"{name}.png"
        # The card may be replaced while the dialog is open.
        ask_to_save(card.window(), tr("Save as PNG"), "PNG (*.png)", suggested, save)

    def save(out: Path) -> None:
        refuse_overwrite(workspace.project, out)
        save_picture(chart, out)
        workspace.announce(tr("Saved the chart as {file}.", file=out), "success")

    card = ChartCard(chart)
    card.view.chosen.connect(open_target)
    card.header.addWidget(Button("", ask_for_picture, "link", "export", tr("Save as PNG")))
    return card


def save_picture(chart: Chart, out: Path) -> None:
    """The whole chart with its title and legend, whatever part of it the window has room for."""
    card = ChartCard(chart)
    card.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    card.resize(_PICTURE_WIDTH, (270 if chart.headed else 150) + ((card.view.row_height + 4) * chart.rows or 350))
    card.show()
    picture = QImage(card.size() * _PICTURE_SCALE, QImage.Format.Format_RGB32)
    picture.setDevicePixelRatio(_PICTURE_SCALE)
    picture.fill(paint("surface"))
    card.render(picture)
    card.hide()
    card.deleteLater()
    with atomic_path(out) as temporary:
        if not picture.save(str(temporary), "PNG"):  # type: ignore[call-overload]
            raise UserError("{file} cannot be written. Choose another place.", file=str(out))


def findings_card(title: str, findings: Sequence[Finding], notes: Sequence[Message], open_target: Opener) -> Card:
    entries = column(spacing=10, margins=(0, 2, 4, 0))
    for finding in findings:
        words = column(label(say(finding.words), wrap=True), spacing=0)
        if finding.target and finding.target.count:
            words.addLayout(row(Button(open_text(finding.target), partial(open_target, finding.target), "link"), None))
        entry = row(column(Swatch(finding.colour), None))
        entry.addLayout(words, 1)
        entries.addLayout(entry)
    entries.addStretch(1)
    for note in notes:
        entries.addWidget(label(say(note), "muted", wrap=True))
    card = Card(title)
    card.body.setContentsMargins(16, 14, 8, 14)
    card.body.addWidget(scrolling(frame(entries)))
    limit_width(card, 240, 320)
    return card


def headline_tiles(headlines: Sequence[Headline], open_target: Opener) -> QHBoxLayout:
    tiles = row(spacing=12)
    for name, figure, target in headlines:
        read = Button("", partial(open_target, target), "link", "reviews", open_text(target))
        read.setEnabled(target.count > 0)
        number = label(figure, "figure")
        number.setFixedHeight(34)  # a star may come from a taller font
        words = column(number, label(say(name), "muted"), spacing=0)
        tiles.addWidget(frame(row(words, None, column(read, None), margins=(16, 8, 8, 10)), "card"), 1)
    return tiles


def quote_entry(quote: Quote, open_target: Opener, themes: Sequence[Theme] = ()) -> QVBoxLayout:
    """The words by which it meets the themes' rules are marked."""
    read = Button(tr("Read the review"), partial(open_target, Target(Filter(numbers=(quote.number,)), 1)), "link")
    source = row(label(credit(quote), "muted"), read, None, margins=(11, 0, 0, 0))
    return column(QuoteText(quote.text, marked_words(themes, quote.text)), source, spacing=0)
