"""Themes and quotes for one aspect: its complaints beside its praise."""

from functools import partial

from lse_app.discovery.finder import finder_of
from lse_app.insights_page.cards import Opener, Swatch, quote_entry
from lse_app.insights_page.chart_view import open_text
from lse_app.insights_page.items import say
from lse_app.insights_page.leading_themes import brief_list
from lse_app.translation import tr
from lse_app.widgets.basics import Button, column, frame, label, row
from lse_app.widgets.panels import Card, scrolling
from lse_app.workspace import Workspace
from lse_core.insights.charts import Target
from lse_core.insights.sections.voices import side_names
from lse_core.insights.voices import Voice
from lse_core.insights.wording import about
from lse_core.labels.annotations import Sentiment
from lse_core.lexicon.aspects import Aspect

_MOST_THEMES = 4
_INSET = (15, 0, 12, 0)


def voice_card(workspace: Workspace, aspect: Aspect, side: Sentiment, voice: Voice, open_target: Opener) -> Card:
    card, content = Card(), column(spacing=10)
    card.body.setContentsMargins(1, 14, 1, 10)
    card.header.setContentsMargins(*_INSET)
    card.header.addLayout(row(Swatch(side.name.lower()), label(say(side_names()[side]), "heading"), None))
    if voice.reviews:
        everything = Target(about(aspect, side), voice.reviews)
        card.header.addWidget(Button(open_text(everything), partial(open_target, everything), "link"))
    else:
        content.addLayout(row(label(tr("None in these reviews."), "muted"), margins=_INSET))
    findings = finder_of(workspace).findings
    if findings and (themes := [each for each in findings.of_side(side) if each.aspect_id == aspect.id]):
        content.addWidget(brief_list(workspace, tr("Themes"), findings, themes[:_MOST_THEMES]))
    if voice.quotes:
        quotes = (quote_entry(quote, open_target) for quote in voice.quotes)
        content.addLayout(column(label(tr("Quotes"), "section"), *quotes, spacing=6, margins=_INSET))
    content.addStretch(1)
    card.body.addWidget(scrolling(frame(content)))
    return card
