"""Every run, what set it apart from the one before, and going back to it."""

import html

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHeaderView, QTextEdit, QTreeWidget, QTreeWidgetItem

from lse_app.model_page.wording import changes, named, settings_lines, word_entries
from lse_app.theme.current import theme
from lse_app.translation import tr, translate
from lse_app.widgets.basics import Button, column, label, plain_tip, row
from lse_app.widgets.panels import Card
from lse_app.workspace import Workspace
from lse_core.project.runs import Run

_ACCURACY_COLUMN = 2


class RunsCard(Card):
    chosen = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(tr("Runs"))
        self._workspace = workspace
        self._runs: list[Run] = []  # the newest first
        self._table = QTreeWidget()
        self._table.setRootIsDecorated(False)
        self._table.setAllColumnsShowFocus(True)
        self._table.setMinimumSize(370, 130)
        self._table.header().setDefaultSectionSize(40)
        self._table.setAccessibleName(tr("Training runs"))
        self._table.setHeaderLabels([tr("Run"), tr("Trained"), tr("Agrees with stars"), ""])
        self._table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self._table.currentItemChanged.connect(self._describe)
        self._details = QTextEdit(readOnly=True, tabChangesFocus=True)
        self._details.document().setDocumentMargin(8)
        self._details.setAccessibleName(tr("About the run"))
        self._back = Button(
            tr("Go back to this run"), self._go_back, tip=tr("Bring back the labels that it gave. Corrections stay.")
        )
        self._reuse = Button(
            tr("Use its terms and settings"), self._use_terms, tip=tr("Put them in place of the present ones.")
        )
        self._changes = Button(tr("What changed"), workspace.changes_requested.emit)
        meaning = tr(
            "Agrees with stars: how often it tells good reviews from bad among those whose stars it never saw. "
            "Terms and corrections hardly move it; the accuracy check measures those."
        )
        self.header.addWidget(self._changes)
        self.header.addWidget(self._reuse)
        self.header.addWidget(self._back)
        both = row(spacing=14)
        both.addLayout(column(self._table, label(meaning, "muted", wrap=True)), 1)
        both.addWidget(self._details, 1)
        self.body.addLayout(both, 1)

    @property
    def run(self) -> Run | None:
        return self._runs[max(self._table.currentIndex().row(), 0)] if self._runs else None

    def refresh(self) -> None:
        """A new run is selected as it appears."""
        runs, current = self._workspace.project.runs.all()[::-1], self._workspace.run
        place = self._table.currentIndex().row() if len(runs) == len(self._runs) else 0
        self._table.clear()
        self._runs = runs
        for run in runs:
            accuracy = run.report.figures.get("held_out_accuracy")
            item = QTreeWidgetItem(
                [
                    str(run.id),
                    f"{run.created.astimezone():%Y-%m-%d %H:%M}",
                    "–" if accuracy is None else f"{accuracy:.1%}",
                    tr("In use") if current and run.id == current.id else "",
                ]
            )
            if accuracy is None:
                item.setToolTip(_ACCURACY_COLUMN, plain_tip(tr("This needs both good and bad ratings.")))
            self._table.addTopLevelItem(item)
        self._table.setCurrentIndex(self._table.model().index(place, 0))

    def _describe(self) -> None:
        run, workspace = self.run, self._workspace
        if run is None:
            return
        in_use = workspace.run is not None and workspace.run.id == run.id
        self._back.setVisible(not in_use and (run.has_model or workspace.project.runs.previous_id() == run.id))
        self._changes.setVisible(in_use and workspace.project.runs.previous_id() is not None)
        self._reuse.setEnabled(
            (run.lexicon, run.settings) != (workspace.lexicon, workspace.project.curation.settings())
        )
        summary = tr(
            "{reviews} reviews, in {seconds} seconds.", reviews=f"{run.review_count:,}", seconds=f"{run.seconds:.1f}"
        )
        about = [summary, *map(translate, run.report.notes)]
        if not run.has_model:
            about.append(tr("Its model has been deleted: it was old, or had learned from removed reviews."))
        if run.changed_reviews is not None:
            about.append(tr("Reviews whose sentiment it changed: {count}", count=f"{run.changed_reviews:,}"))
        sections = {tr("Run {number}", number=run.id): about}
        if earlier := next((other for other in self._runs if other.id < run.id), None):
            lines = changes(earlier, run) or [tr("The same reviews, terms, corrections and settings.")]
            sections[tr("Since run {number}", number=earlier.id)] = lines
        sections[tr("Settings")] = settings_lines(run.settings)
        aspects = map(self._workspace.languages.shown, run.lexicon.aspects)
        sections[tr("Signature terms")] = [named(each.name, ", ".join(each.terms)) for each in aspects]
        sections[tr("Sentiment words")] = word_entries(run.lexicon)
        self._details.setHtml("".join(_section(title, lines) for title, lines in sections.items() if lines))
        self.chosen.emit()

    def _go_back(self) -> None:
        if run := self.run:
            self._workspace.go_back(run.id)

    def _use_terms(self) -> None:
        if run := self.run:
            use = self._workspace.project.runs.use_terms_and_settings
            self._workspace.curate(tr("Use a run's terms and settings"), use, run.id)


def _section(title: str, lines: list[str]) -> str:
    heading = f'<p style="margin: 8px 0 2px; font-weight: 700; color: {theme.colours.muted}">{html.escape(title)}</p>'
    return heading + "".join(f'<p style="margin: 0 0 2px">{html.escape(line)}</p>' for line in lines)
