"""A phrase in the reviews' own words."""

import html
from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QTextDocument
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from lse_app.aspects_page.phrase_list import paint_placeholder
from lse_app.aspects_page.questions import CuratorQuery
from lse_app.theme.current import theme
from lse_app.translation import tr
from lse_app.widgets.basics import label
from lse_app.widgets.panels import Card
from lse_app.workspace import Workspace
from lse_core.lexicon.findings import SAMPLE_REVIEWS, Context
from lse_core.project.filters import Filter

ENOUGH = 5  # with fewer from the sample, every review is searched
Index = QModelIndex | QPersistentModelIndex


class _ContextList(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.contexts: list[Context] = []
        self.colour = ""
        self.placeholder = ""
        self.setAccessibleName(tr("Sentences in context"))
        self.setItemDelegate(_ContextDelegate(self))
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setWordWrap(True)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_contexts(self, contexts: list[Context], placeholder: str) -> None:
        self.clear()
        self.contexts, self.placeholder = contexts, placeholder
        self.addItems(["".join(context[1:]) for context in contexts])
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.contexts:
            paint_placeholder(self.viewport(), self.placeholder)


class _ContextDelegate(QStyledItemDelegate):
    def __init__(self, view: _ContextList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._document(index).size().toSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter.save()
        if option.state & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_HasFocus):
            painter.fillRect(option.rect, QColor(theme.colours.selection))
        painter.setPen(QColor(theme.colours.border))
        painter.drawLine(option.rect.topLeft(), option.rect.topRight())
        painter.translate(option.rect.topLeft())
        self._document(index).drawContents(painter)
        painter.restore()

    def _document(self, index: Index) -> QTextDocument:
        colours, context = theme.colours, self._view.contexts[index.row()]
        colour = self._view.colour or colours.accent
        before, match, after = map(html.escape, (context.before, context.match, context.after))
        marked = f'<b style="color: {colours.ink(colour)}; background: {colours.fill(colour)}">{match}</b>'
        document = QTextDocument()
        document.setDefaultFont(self._view.font())
        document.setDocumentMargin(7)
        document.setHtml(f'<span style="color: {colours.text}">{before}{marked}{after}</span>')
        document.setTextWidth(self._view.viewport().width())
        return document


class ContextCard(Card):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(tr("In context"))
        self._workspace = workspace
        self._quick = CuratorQuery(workspace, self)
        self._thorough = CuratorQuery(workspace, self, "search")
        self._hint = label(role="muted", wrap=True)
        self._list = _ContextList()
        self._list.itemActivated.connect(self._open)
        self.body.addWidget(self._hint)
        self.body.addWidget(self._list, 1)
        self.show_phrase("")

    def show_phrase(
        self, phrase: str, exclusions: Sequence[str] = (), colour: str = "", uncovered: bool = False
    ) -> None:
        self._quick.query.cancel()
        self._thorough.query.cancel()
        if not phrase:
            self._hint.clear()
            self._list.show_contexts([], tr("Type or select a word to read the sentences that hold it."))
            return

        def show(contexts: list[Context]) -> None:
            self._hint.setText(tr("Double-click a sentence to open its review.") if contexts else "")
            self._list.colour = colour
            self._list.show_contexts(contexts, tr("No review holds “{term}”.", term=phrase))

        def show_sampled(contexts: list[Context]) -> None:
            show(contexts)
            if len(contexts) < ENOUGH and not uncovered and len(self._workspace.project.reviews) > SAMPLE_REVIEWS:
                self._list.placeholder = tr("Searching every review…")
                self._thorough.ask("rare_contexts", phrase, exclusions, done=show)

        if not self._list.contexts:
            self._list.show_contexts([], tr("Reading the reviews…"))
        self._quick.ask("contexts", phrase, exclusions, uncovered, done=show_sampled)

    def _open(self, item: QListWidgetItem) -> None:
        self._workspace.show_reviews(Filter(numbers=(self._list.contexts[self._list.row(item)].review,)))
