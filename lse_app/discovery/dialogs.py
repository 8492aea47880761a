"""Writing, splitting and merging themes. A rule is counted as it is typed."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QPlainTextEdit, QWidget

from lse_app.discovery import tasks
from lse_app.discovery.editor import ThemeEditor
from lse_app.translation import tr, translate
from lse_app.widgets.basics import clear_layout, column, frame, label
from lse_app.widgets.dialogs import Dialog
from lse_app.widgets.panels import Notice, scrolling
from lse_app.widgets.quotes import QuoteText
from lse_app.workspace import Workspace
from lse_core.discovery.themes import keeping
from lse_core.discovery.themes.rules import Rule, Theme
from lse_core.insights.themes import CountedTheme, marked_words
from lse_core.insights.wording import percent, reviews
from lse_core.labels.annotations import Sentiment
from lse_core.lexicon.aspects import MAX_NAME_LENGTH
from lse_core.project.filters import Filter
from lse_core.support.messages import UserError
from lse_core.text.search_terms import as_phrase

_TYPING_PAUSE_MS = 350
_SIDES = (Sentiment.NEGATIVE, Sentiment.POSITIVE)


class _EditDialog(Dialog):
    """Stays open, and says why, if the edit is refused."""

    def __init__(self, workspace: Workspace, parent: QWidget, title: str, confirm: str) -> None:
        super().__init__(parent.window(), title, confirm)
        self._workspace, self._editor = workspace, ThemeEditor(workspace)
        self._form, self._notice = QFormLayout(), Notice()
        self.body.addLayout(self._form)
        self.body.addWidget(self._notice)
        self.setMinimumWidth(580)

    def _add_field(self, title: str, field: QWidget) -> None:
        field.setAccessibleName(title)
        self._form.addRow(title, field)

    def _save(self) -> None:
        raise NotImplementedError

    def accept(self) -> None:
        try:
            self._save()
        except UserError as error:
            self._notice.say(translate(error.message), "error")
        else:
            super().accept()


class _RuleDialog(_EditDialog):
    """Shows what the theme that is being drafted would find among the reviews of `selection`."""

    def __init__(self, workspace: Workspace, parent: QWidget, title: str, confirm: str, selection: Filter) -> None:
        super().__init__(workspace, parent, title, confirm)
        self._selection = selection
        self._name = QLineEdit(maxLength=MAX_NAME_LENGTH)
        self._counting = workspace.query(self)
        self._count, self._quotes = label(role="section", wrap=True), column(spacing=4)
        preview = frame(column(self._count, scrolling(frame(column(self._quotes, None))), margins=12), "card")
        preview.setMinimumHeight(150)
        self.body.addWidget(preview, 1)
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._pause.timeout.connect(self._preview)
        self._pause.start(0)
        self.finished.connect(self._counting.cancel)

    def _draft(self) -> Theme:
        raise NotImplementedError

    def _redraft(self) -> None:
        self._counting.cancel()
        self._notice.clear()
        self._count.setText(tr("Counting…"))
        self._pause.start(_TYPING_PAUSE_MS)

    def _preview(self) -> None:
        clear_layout(self._quotes)
        try:
            arguments = (self._workspace.project.path, self._selection, self._draft())
        except UserError as error:
            self._count.setText(translate(error.message))
        else:
            self._count.setText(tr("Counting…"))
            self._counting.ask(self._workspace.worker("themes"), tasks.count, *arguments, done=self._show_count)

    def _show_count(self, counted: CountedTheme) -> None:
        self._count.setText(f"{translate(reviews(counted.reviews))} · {percent(counted.share)}")
        for quote in counted.quotes:
            self._quotes.addWidget(QuoteText(quote.text, marked_words([counted.theme], quote.text)))


class ThemeDialog(_RuleDialog):
    """Edits `theme`, or with `None` adds one."""

    def __init__(self, workspace: Workspace, parent: QWidget, theme: Theme | None, selection: Filter) -> None:
        super().__init__(workspace, parent, tr("Edit theme") if theme else tr("New theme"), tr("Save"), selection)
        self._theme = theme
        self._side, self._rule = QComboBox(), QPlainTextEdit(tabChangesFocus=True)
        self._side.addItems([tr("Complaints"), tr("Praise")])
        self._side.setEnabled(theme is None)
        self._rule.setFixedHeight(112)
        self._rule.setPlaceholderText(tr("black/blank + screen -trailer"))
        self._add_field(tr("Name"), self._name)
        self._add_field(tr("Among"), self._side)
        self._add_field(tr("Rule"), self._rule)
        grammar = tr(
            "A sentence counts if it meets any line. a + b needs both words, a/b either one, and -c rules a word out. "
            "“not load” is “load” after any negation."
        )
        self.body.insertWidget(1, label(grammar, "muted", wrap=True))
        self._rule.textChanged.connect(self._redraft)
        self._side.currentIndexChanged.connect(self._redraft)
        QShortcut(QKeySequence("Ctrl+Return"), self, self.accept)  # Enter alone begins a line of the rule
        self._name.setFocus()
        if theme:
            self.fill(theme)

    def fill(self, theme: Theme) -> None:
        self._name.setText(theme.name)
        self._name.selectAll()
        self.choose_side(theme.side)
        self._rule.setPlainText(str(theme.rule))

    def choose_side(self, side: Sentiment) -> None:
        self._side.setCurrentIndex(int(side > 0))

    def start_from(self, sentence: str, side: Sentiment) -> None:
        """The rule is written by the worker, from the sentences that say the same."""

        def refused(error: UserError) -> None:
            self._count.setText(translate(error.message))

        self.choose_side(side)
        self._pause.stop()
        self._count.setText(tr("Finding sentences that say the same…"))
        arguments = (self._workspace.project.path, sentence, _SIDES[side > 0])
        self._counting.ask(self._workspace.worker("themes"), tasks.around, *arguments, done=self.fill, failed=refused)

    def _draft(self) -> Theme:
        return Theme(self._name.text(), _SIDES[self._side.currentIndex()], Rule.parse(self._rule.toPlainText()))

    def _save(self) -> None:
        if self._theme:
            self._editor.change(self._theme, self._draft())
        else:
            self._editor.add(self._draft())
            self._workspace.set_filter(self._selection)


class SplitDialog(_RuleDialog):
    def __init__(self, workspace: Workspace, parent: QWidget, theme: Theme) -> None:
        super().__init__(workspace, parent, tr("Split theme"), tr("Split"), workspace.filter)
        self._theme, self._words = theme, QLineEdit()
        hint = tr("The sentences of “{name}” with any of these words leave for a new theme.", name=theme.name)
        self.body.insertWidget(0, label(hint, "muted", wrap=True))
        self._add_field(tr("Words"), self._words)
        self._add_field(tr("Name"), self._name)
        self._words.setPlaceholderText(tr("tv/chromecast"))
        self._words.textChanged.connect(self._redraft)
        self._words.setFocus()

    def _draft(self) -> Theme:
        if not self._words.text().strip():
            raise UserError("A rule needs at least one word.")
        return keeping.split((), replace(self._theme, name="1"), self._words.text(), "2")[-1].theme

    def _save(self) -> None:
        self._editor.split(self._theme, self._words.text(), self._name.text() or self._words.text())


class MergeDialog(_EditDialog):
    def __init__(self, workspace: Workspace, parent: QWidget, theme: Theme, others: Sequence[Theme]) -> None:
        super().__init__(workspace, parent, tr("Merge themes"), tr("Merge"))
        self._theme, self._others = theme, others
        self._target = QComboBox(maxVisibleItems=16)
        self._target.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._target.addItems([other.name for other in others])
        hint = tr("The theme that you choose keeps its name, and takes over the rule of “{name}”.", name=theme.name)
        self.body.insertWidget(0, label(hint, "muted", wrap=True))
        self._add_field(tr("Merge into"), self._target)

    def _save(self) -> None:
        self._editor.merge(self._theme, self._others[self._target.currentIndex()])


def start_from_search(workspace: Workspace, parent: QWidget) -> None:
    wanted = workspace.filter
    side = Sentiment.POSITIVE if wanted.sentence_sentiments == {Sentiment.POSITIVE} else Sentiment.NEGATIVE
    _start(workspace, parent, wanted.search, side)


def start_from_words(workspace: Workspace, parent: QWidget, words: str, side: Sentiment) -> None:
    _start(workspace, parent, as_phrase(words), side or Sentiment.NEGATIVE)


def _start(workspace: Workspace, parent: QWidget, search: str, side: Sentiment) -> None:
    theme = Theme(search.replace('"', "").strip(), side, Rule.of_search(search))
    dialog = ThemeDialog(workspace, parent, None, Filter())
    dialog.fill(theme)
    dialog.open()


def start_from_sentence(workspace: Workspace, parent: QWidget, sentence: str, side: Sentiment) -> None:
    dialog = ThemeDialog(workspace, parent, None, Filter())
    dialog.start_from(sentence, side)
    dialog.open()
