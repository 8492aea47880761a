"""How often the model, and plain keyword matching, agree with the blind labels."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QWidget

from lse_app.model_page import tasks
from lse_app.theme.current import theme
from lse_app.translation import tr, translate
from lse_app.widgets.basics import Button, clear_layout, column, frame, label
from lse_app.widgets.panels import Card, scrolling
from lse_app.workspace import Workspace
from lse_core.evaluation.accuracy_check import FEWEST_LABELS, Accuracy, AccuracyCheck
from lse_core.insights.scope import read_scope
from lse_core.insights.sections.totals import next_step
from lse_core.insights.totals import CorrectedTotals, totals_of
from lse_core.project.filters import Filter


class _Interval(QWidget):
    """A dot at the accuracy and a bar over its interval, on a line from 0 to 100%."""

    def __init__(self, accuracy: Accuracy, colour: str) -> None:
        super().__init__()
        self._accuracy = accuracy
        self._colour = colour
        self.setMinimumSize(90, 20)

    def paintEvent(self, event: QPaintEvent) -> None:
        def at(share: float) -> QPointF:
            return QPointF(6 + share * (self.width() - 12), self.height() / 2)

        low, high, share = *self._accuracy.interval, self._accuracy.share
        strokes = (
            (0, 1, theme.colours.border, 2),
            (low, high, self._colour, 4),
            (share, share + 1e-4, self._colour, 11),
        )
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for start, end, colour, width in strokes:
                painter.setPen(QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap))
                painter.drawLine(at(start), at(end))


class AccuracyCard(Card):
    def __init__(self, workspace: Workspace, start_over: Callable[[], None]) -> None:
        super().__init__(tr("Agreement with your labels"))
        self._workspace = workspace
        self._query, self._totalling = workspace.query(self), workspace.query(self)
        self._clear = Button(tr("Start over"), start_over, "link")
        self.header.addWidget(self._clear)
        self._summary = label(role="muted", wrap=True)
        self._shares = label(wrap=True)
        self._grid = QGridLayout()
        self._grid.setColumnStretch(1, 1)
        self._grid.setHorizontalSpacing(10)
        key = tr(
            "The true accuracy lies within each bar, with 95% confidence. "
            "“Keywords” uses only the signature terms and sentiment words."
        )
        parts = column(self._shares, self._summary, self._grid, None, label(key, "muted", wrap=True))
        self.body.addWidget(scrolling(frame(parts)))

    def refresh(self) -> None:
        workspace = self._workspace
        count = len(workspace.project.checks.all())
        self._clear.setVisible(count > 0)
        project = workspace.project
        self._totalling.run(lambda _: totals_of(project, read_scope(project, Filter())), self._show_totals)
        if count < FEWEST_LABELS:
            self._query.cancel()
            self._ask_for_more(count)
        else:
            worker, path = workspace.worker("terms"), workspace.project.path
            self._query.ask(worker, tasks.check_accuracy, path, done=self._show)

    def _show_totals(self, totals: CorrectedTotals) -> None:
        lines = [tr("Insights and the report now show corrected shares.")] * bool(totals.totals)
        self._shares.setText(" ".join([*lines, translate(next_step(totals))]))

    def _ask_for_more(self, count: int) -> None:
        clear_layout(self._grid)
        self._summary.setText(tr("Label {count} more sentences to see the first figures.", count=FEWEST_LABELS - count))

    def _show(self, check: AccuracyCheck) -> None:
        total = check.model.both.total
        if total < FEWEST_LABELS:
            self._ask_for_more(total)
            return
        summary = [tr("The run in use, on {count} sentences of random reviews.", count=total)]
        if check.left_out:
            summary.append(
                tr("Left out, as corrected or not yet labelled by the model: {count}.", count=check.left_out)
            )
        self._summary.setText(" ".join(summary))
        clear_layout(self._grid)
        titles, colours = (tr("Sentiment"), tr("Aspects"), tr("Both right")), theme.colours
        for place, (title, model, keywords) in enumerate(zip(titles, check.model, check.keywords, strict=True)):
            heading = label(title, "heading")
            heading.setContentsMargins(0, 14, 0, 0)
            self._grid.addWidget(heading, 3 * place, 0, 1, 4)
            self._add_line(3 * place + 1, tr("Model"), model, colours.accent)
            self._add_line(3 * place + 2, tr("Keywords"), keywords, colours.muted)

    def _add_line(self, line: int, name: str, accuracy: Accuracy, colour: str) -> None:
        low, high = accuracy.interval
        cells = (
            label(name),
            _Interval(accuracy, colour),
            label(f"{accuracy.share:.0%}", "heading"),
            label(f"{100 * low:.0f}–{high:.0%}", "muted"),
        )
        for place, cell in enumerate(cells):
            self._grid.addWidget(cell, line, place)
