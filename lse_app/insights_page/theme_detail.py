"""One theme in full: its figures, its rise, its trend, its rule and its quotes."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QMenu

from lse_app.insights_page.cards import Opener, quote_entry
from lse_app.insights_page.chart_view import ChartView, open_text
from lse_app.insights_page.items import say
from lse_app.translation import tr
from lse_app.widgets.basics import Button, clear_layout, column, frame, label, row
from lse_app.widgets.menus import popup_menu
from lse_app.widgets.panels import Card, Notice, scrolling
from lse_core.insights.sections.themes import rise_finding, stars, target_of, trend_chart
from lse_core.insights.themes import CountedTheme, ThemeFindings
from lse_core.insights.wording import percent

_CHART_HEIGHT = 104


class ThemeDetail(Card):
    def __init__(self, open_target: Opener, edit: Callable[[], object], fill_menu: Callable[[QMenu], None]) -> None:
        super().__init__()
        self.setAccessibleName(tr("Theme"))
        self._open = open_target
        self._counted: CountedTheme | None = None
        self._name, self._facts = label(role="title", wrap=True), label(role="muted", wrap=True)
        self._name.setMinimumWidth(1)  # one long word must not widen the card
        self._read = Button("", self.read, "primary")
        more = Button(tr("More"), lambda: popup_menu(more, fill_menu), icon="more")
        self._content = column(spacing=12, margins=(0, 0, 6, 0))
        self.header.addWidget(self._name)
        self.body.setSpacing(4)
        self.body.setContentsMargins(16, 12, 10, 10)
        self.body.addWidget(self._facts)
        self.body.addLayout(row(self._read, Button(tr("Edit…"), edit, icon="edit"), more, None, margins=(0, 4, 0, 6)))
        self.body.addWidget(scrolling(frame(self._content)), 1)

    def read(self) -> None:
        if self._counted and self._counted.reviews:
            self._open(target_of(self._counted))

    def show_theme(self, findings: ThemeFindings, counted: CountedTheme) -> None:
        self._counted = counted
        self._name.setText(counted.theme.name)
        facts = [tr("{share} of the reviews with text", share=percent(counted.share)), stars(counted)]
        self._facts.setText(" · ".join(filter(None, [*facts, tr("Kept") * counted.kept])))
        self._read.setText(open_text(target_of(counted)))
        self._read.setEnabled(counted.reviews > 0)
        clear_layout(self._content)
        if counted.rise:
            notice = Notice()
            self._content.addWidget(notice)
            notice.say(say(rise_finding(counted).words), "warning")
        if counted.reviews and (chart := trend_chart(findings, counted)):
            view = ChartView(chart)
            view.getPlotItem().layout.setContentsMargins(0, 9, 0, 0)
            view.setFixedHeight(_CHART_HEIGHT)
            view.chosen.connect(self._open)
            self._content.addWidget(view)
        self._content.addLayout(_rule(counted))
        if counted.quotes:
            quotes = (quote_entry(quote, self._open, [counted.theme]) for quote in counted.quotes)
            self._content.addLayout(column(label(tr("Quotes"), "section"), *quotes, spacing=4))
        self._content.addStretch(1)


def _rule(counted: CountedTheme) -> QBoxLayout:
    written = [str(line).replace("/", " / ") for line in counted.theme.rule.lines]
    lines = label(";   ".join(written), wrap=True)
    lines.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    lines.setMinimumWidth(1)
    return column(label(tr("Rule"), "section"), lines, spacing=4)
