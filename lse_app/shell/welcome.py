"""What the window shows while no project is open."""

from functools import partial
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QWidget

from lse_app.shell.preferences import Preferences
from lse_app.translation import tr
from lse_app.widgets.basics import Button, ElidedLabel, Glyph, column, frame, label, row
from lse_app.widgets.panels import Card, scrolling

_MOST_RECENT = 4


class ProjectOpener(Protocol):
    preferences: Preferences

    def ask_for_reviews(self) -> None: ...
    def ask_for_project(self) -> None: ...
    def open_project(self, path: Path) -> None: ...
    def open_demo(self, language: str) -> None: ...


class Welcome(QWidget):
    def __init__(self, window: ProjectOpener) -> None:
        super().__init__()
        names = column(
            label("LSE Studio", "hero"),
            label(tr("Find what customers praise and complain about, and read the proof."), "lead"),
            spacing=0,
        )
        choices = row(_drop_zone(window), column(_demos(window), _recent(window), spacing=14), spacing=18)
        choices.setStretch(0, 6)
        choices.setStretch(1, 5)
        privacy = label(tr("Everything runs on this computer. Your reviews never leave it."), "muted")
        content = frame(column(row(Glyph("logo", 60), names, None, spacing=18), 10, choices, privacy, spacing=16))
        content.setFixedWidth(880)
        centred = frame(column(None, row(None, content, None), None, margins=20))
        self.setLayout(row(scrolling(centred)))


def _drop_zone(window: ProjectOpener) -> QWidget:
    title = label(tr("Drop your reviews here"), "title")
    hint = label(tr("CSV, Excel, JSON or plain text, in Chinese or English.\nStars help, but are not needed."), "muted")
    for words in (title, hint):
        words.setAlignment(Qt.AlignmentFlag.AlignCenter)
    choose = Button(tr("Import reviews…"), window.ask_for_reviews, "primary")
    glyph = row(None, Glyph("import", 44, "accent"), None)
    zone = frame(column(None, glyph, title, hint, 8, row(None, choose, None), None, margins=24), "drop")
    zone.setMinimumHeight(300)
    return zone


def _demos(window: ProjectOpener) -> Card:
    card = Card(tr("Try a demo"), tr("Model-written hotel reviews, to see how it works."))
    demos = {"en": tr("English reviews"), "zh": tr("Chinese reviews")}
    card.body.addLayout(
        row(*(Button(title, partial(window.open_demo, language), icon="train") for language, title in demos.items()))
    )
    return card


def _recent(window: ProjectOpener) -> Card:
    card = Card(tr("Recent projects"))
    card.header.addWidget(Button(tr("Open…"), window.ask_for_project, "link", "folder"))
    card.body.setSpacing(2)
    paths = window.preferences.recent_projects()[:_MOST_RECENT]
    for path in paths:
        card.body.addWidget(_project_button(window, path))
    if not paths:
        card.body.addWidget(label(tr("Projects that you open are listed here."), "muted"))
    card.body.addStretch(1)
    return card


def _project_button(window: ProjectOpener, path: Path) -> QPushButton:
    button = Button("", partial(window.open_project, path), "quiet", tip=str(path))
    button.setAccessibleName(path.stem)
    names = column(ElidedLabel(path.stem), ElidedLabel(str(path.parent), "muted"), spacing=0)
    layout = row(Glyph("reviews", 20, "accent"), names, spacing=10, margins=(6, 4, 6, 4))
    layout.setStretch(1, 1)
    button.setLayout(layout)
    button.setFixedHeight(48)
    return button
