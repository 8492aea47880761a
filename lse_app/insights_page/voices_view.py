"""Phrases and quotes for one aspect: its complaints beside its praise."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout

from lse_app.insights_page.cards import Opener, Swatch
from lse_app.insights_page.chart_view import open_text
from lse_app.insights_page.items import say
from lse_app.theme.current import theme
from lse_app.translation import tr
from lse_app.widgets.basics import Button, column, frame, label, plain_tip, row
from lse_app.widgets.chips import Chip, FlowLayout
from lse_app.widgets.panels import Card, scrolling
from lse_core.insights.analysis import Insights
from lse_core.insights.charts import Target
from lse_core.insights.sections.voices import credit, new_phrases_heading, phrases_heading, side_names
from lse_core.insights.voices import Phrase, Voice
from lse_core.insights.wording import about
from lse_core.labels.annotations import Sentiment
from lse_core.lexicon.aspects import Aspect
from lse_core.project.filters import Filter
from lse_core.support.messages import Message


def voice_card(insights: Insights, aspect: Aspect, side: Sentiment, voice: Voice, open_target: Opener) -> Card:
    def add_phrases(heading: Message, phrases: Sequence[Phrase], colour: str) -> None:
        chips = FlowLayout(4)
        for phrase in phrases:
            chip = Chip(f"{phrase.text}  {phrase.target.count:,}", colour)
            chip.setCursor(Qt.CursorShape.PointingHandCursor)
            chip.setToolTip(plain_tip(open_text(phrase.target)))
            chip.clicked.connect(lambda _=False, target=phrase.target: open_target(target))
            chips.addWidget(chip)
        content.addLayout(column(label(say(heading), "section"), chips, spacing=5))

    card, content = Card(), column(spacing=12, margins=(0, 2, 6, 0))
    card.header.addLayout(row(Swatch(side.name.lower()), label(say(side_names()[side]), "heading"), None))
    if voice.reviews:
        everything = Target(about(aspect, side), voice.reviews)
        card.header.addWidget(Button(open_text(everything), partial(open_target, everything), "link"))
    else:
        content.addWidget(label(tr("None in these reviews."), "muted"))
    if voice.distinctive:
        add_phrases(phrases_heading(voice), voice.distinctive, theme.colours.sentiment(side))
    if voice.new:
        add_phrases(new_phrases_heading(insights), voice.new, theme.colours.star)
    if voice.quotes:
        content.addLayout(_quotes(voice, open_target))
    content.addStretch(1)
    card.body.addWidget(scrolling(frame(content)))
    return card


def _quotes(voice: Voice, open_target: Opener) -> QBoxLayout:
    quotes = column(label(tr("Quotes"), "section"), spacing=7)
    for quote in voice.quotes:
        words = label(f"“{quote.text}”", wrap=True)
        words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        words.setMinimumWidth(1)  # one long word must not widen the card
        read = Button(tr("Read the review"), partial(open_target, Target(Filter(numbers=(quote.number,)), 1)), "link")
        quotes.addLayout(column(words, row(label(credit(quote), "muted"), read, None), spacing=0))
    return quotes
