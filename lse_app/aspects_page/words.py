"""The analyst's own sentiment words, which overrule the built-in ones."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox

from lse_app.aspects_page.counts import Counter, figure_of, sentences_found
from lse_app.aspects_page.editing import Editor
from lse_app.aspects_page.entry import PhraseEntry
from lse_app.aspects_page.phrase_list import DELETE, Command, PhraseList, PhraseRow
from lse_app.sentiments import KEYS, sentiment_names
from lse_app.theme.current import theme
from lse_app.translation import tr
from lse_app.widgets.basics import Button, label
from lse_app.widgets.panels import Card
from lse_app.workspace import Workspace


class WordsCard(Card):
    picked = Signal(str)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(
            tr("Your sentiment words"),
            tr("Teach the model your reviewers' slang, or silence a built-in word that misleads it."),
        )
        self._workspace = workspace
        self._editor = Editor(workspace)
        self._counter = Counter(workspace, self, "counts")
        self._counter.counted.connect(self._show_rows)
        self._sides = sentiment_names()
        self._side = QComboBox()
        self._side.setAccessibleName(tr("Sentiment of the new words"))
        for side in (1, -1, 0):
            self._side.addItem(self._sides[side], side)
        self.entry = PhraseEntry(
            workspace,
            tr("Add sentiment words"),
            tr("Type a word or paste a list"),
            tr("For example “rip-off” or “踩雷” as negative, “绝绝子” as positive."),
            self._side,
            Button(tr("Add"), self._add),
        )
        self.entry.field.returnPressed.connect(self._add)
        self.entry.typed.connect(self.picked)
        keys = {side: tuple(Qt.Key(ord(key)) for key in each) for side, each in KEYS.items()}
        self.list = PhraseList(
            tr("Own sentiment words"),
            *(Command(self._sides[side], partial(self._editor.set_words, side=side), keys[side]) for side in keys),
            Command(tr("Remove"), partial(self._editor.set_words, side=None), DELETE, "close"),
        )
        self.list.picked.connect(self.picked)
        self.body.addWidget(self.entry)
        self.body.addWidget(self.list, 1)
        self.body.addWidget(label(tr("Press +, - or 0, or right-click, to change a word's sentiment."), "muted"))

    def refresh(self) -> None:
        self._counter.count(sorted(self._workspace.lexicon.sentiment_words))
        self._show_rows()

    def _show_rows(self) -> None:
        rows = []
        for word, side in sorted(self._workspace.lexicon.sentiment_words.items()):
            count = self._counter.get(word)
            tip = f"{word}\n{sentences_found(count)}"
            rows.append(PhraseRow(word, figure_of(count), self._sides[side], theme.colours.sentiment(side), tip))
        self.list.show_rows(rows, tr("No words of your own yet. The built-in Chinese and English lists are in use."))

    def _add(self) -> None:
        if words := self.entry.take():
            self._editor.set_words(words, self._side.currentData())
            self.refresh()
            self.list.choose(words[-1])
