"""The themes that lead the Overview: what is rising, and the largest complaints and praise."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLabel, QWidget

from lse_app.discovery.finder import finder_of
from lse_app.insights_page.items import say
from lse_app.insights_page.theme_list import ThemeList
from lse_app.insights_page.theme_status import ThemeStatus
from lse_app.translation import tr
from lse_app.widgets.basics import Button, column, frame, label
from lse_app.widgets.panels import Card, scrolling
from lse_app.workspace import Workspace
from lse_core.insights.sections.themes import leading, nothing_rises
from lse_core.insights.themes import CountedTheme, ThemeFindings
from lse_core.labels.annotations import Sentiment
from lse_core.support.messages import Message

_RISING, _COMPLAINTS, _PRAISE = 3, 5, 3


def leading_themes_card(workspace: Workspace) -> Card:
    finder, card = finder_of(workspace), Card(tr("Themes"))
    card.header.addWidget(Button(tr("All themes"), finder.show_all, "link"))
    card.header.setContentsMargins(15, 0, 12, 0)
    card.body.setContentsMargins(1, 12, 1, 8)
    card.body.setSpacing(2)
    if (findings := finder.findings) is None:
        card.body.addWidget(ThemeStatus(finder), 1)
        return card
    content = column(spacing=6)
    if rising := findings.rising()[:_RISING]:
        title = tr("Rising") if all(each.rise and each.rise.ongoing for each in rising) else tr("Rises and spikes")
        content.addWidget(brief_list(workspace, title, findings, rising))
    for side, count, titles in (
        (Sentiment.NEGATIVE, _COMPLAINTS, (tr("Top complaints"), tr("Other top complaints"))),
        (Sentiment.POSITIVE, _PRAISE, (tr("Top praise"), tr("Other top praise"))),
    ):
        if themes := leading(findings, side, count, beside=rising):
            title = titles[themes != leading(findings, side, count)]
            content.addWidget(brief_list(workspace, title, findings, themes))
    if findings.shortage:
        content.addWidget(_note(findings.shortage))
    elif not rising:
        content.addWidget(_note(nothing_rises(findings)))
    content.addStretch(1)
    card.body.addWidget(scrolling(frame(content)), 1)
    return card


def brief_list(workspace: Workspace, title: str, findings: ThemeFindings, themes: Sequence[CountedTheme]) -> QWidget:
    """A click, or Enter, shows the theme in full."""

    def show() -> None:
        if listed.current:
            finder_of(workspace).show_all(listed.current.theme)

    listed = ThemeList(workspace, title, brief=True)
    listed.heads.title = title
    listed.show_themes(findings, themes)
    listed.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
    listed.clicked.connect(show)
    for key in ("Return", "Enter"):
        QShortcut(QKeySequence(key), listed, show, context=Qt.ShortcutContext.WidgetShortcut)
    return frame(column(listed.heads, listed, spacing=0))


def _note(words: Message) -> QLabel:
    note = label(say(words), "muted", wrap=True)
    note.setContentsMargins(15, 2, 15, 0)
    return note
