"""The opinions that no aspect covers, and the aspects proposed for them."""

from PySide6.QtWidgets import QMenu, QProgressBar, QWidget

from lse_app.aspects_page.aspect_list import add_aspects
from lse_app.aspects_page.counts import figure_of
from lse_app.aspects_page.editing import Editor
from lse_app.aspects_page.phrase_list import DELETE, ENTER, Command, PhraseList, PhraseRow
from lse_app.aspects_page.questions import CuratorQuery
from lse_app.aspects_page.suggestions import RestoreButton
from lse_app.translation import tr
from lse_app.widgets.basics import Button, column, label, row
from lse_app.widgets.menus import popup_menu
from lse_app.widgets.panels import Card
from lse_app.widgets.prompt import Prompt
from lse_app.workspace import Workspace
from lse_core.lexicon.findings import Coverage

SHOWN_TERMS = 6


class CoverageView(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._editor = Editor(workspace)
        self._question = CuratorQuery(workspace, self)
        self._terms: dict[str, tuple[str, ...]] = {}  # of each proposal
        self._share = label("…", "figure")
        self._bar = QProgressBar(textVisible=False, maximum=1000)
        self._bar.setAccessibleName(tr("Share of opinions with no aspect"))
        self._basis = label(role="muted", wrap=True)
        summary = Card(tr("Opinions with no aspect"))
        figures = row(self._share, column(None, self._bar, self._basis, None, spacing=6), spacing=16)
        figures.setStretch(1, 1)
        summary.body.addLayout(figures)

        self.list = PhraseList(
            tr("Proposed aspects"),
            Command(tr("New aspect…"), self._start_aspect, ENTER, "add"),
            Command(tr("Dismiss"), self._dismiss, DELETE, "close"),
            extend_menu=self._offer_aspects,
        )
        self.list.placeholder = tr("Reading the reviews…")
        self._restore = RestoreButton(workspace)
        more = Button(
            "", lambda: popup_menu(more, self.list.fill_menu), "quiet", "more", tr("Use the selected proposals")
        )
        phrases = Card(tr("Proposed aspects"), tr("What those opinions talk about, with the terms that signal it."))
        phrases.header.addWidget(self._restore)
        phrases.header.addWidget(more)
        phrases.body.addWidget(self.list, 1)
        hint = tr("Enter makes a new aspect of the selection. Right-click adds it to one of yours.")
        phrases.body.addWidget(label(hint, "muted", wrap=True))
        layout = column(summary, phrases, spacing=12)
        layout.setStretchFactor(phrases, 1)
        self.setLayout(layout)

    def refresh(self) -> None:
        self._restore.refresh(None)
        self._question.ask("coverage", done=self._show)

    def _show(self, coverage: Coverage) -> None:
        self._share.setText(f"{coverage.uncovered_share:.0%}" if coverage.opinions.sentences else "–")
        self._bar.setValue(round(1000 * coverage.uncovered_share))
        basis = [tr("Of {count} sentences that praise or complain.", count=figure_of(coverage.opinions))]
        if not coverage.opinions.exact:
            basis.append(tr("Estimated from a random sample."))
        if not coverage.from_run:
            basis.append(tr("Until you train, only terms and sentiment words are counted."))
        self._basis.setText(" ".join(basis))
        self._terms = {name: terms for name, terms, _ in coverage.proposals}
        rows = [
            PhraseRow(name, figure_of(hits), ", ".join(terms[:SHOWN_TERMS]), tip=", ".join(terms))
            for name, terms, hits in coverage.proposals
        ]
        self.list.show_rows(rows, tr("No subject comes up often among the opinions with no aspect."))
        if rows and not self.list.current():
            self.list.choose(rows[0].phrase)

    def terms_of(self, *names: str) -> list[str]:
        return [term for name in names for term in self._terms.get(name, ())]

    def _start_aspect(self, names: list[str]) -> None:
        terms = self.terms_of(*names)

        def add(name: str) -> None:
            aspect = self._editor.aspect(self._editor.add_aspect(name, terms))
            self.list.drop_rows(names)
            self._workspace.announce(
                tr("Added “{name}”. More terms are suggested for it under Signature terms.", name=aspect.name),
                "success",
            )

        Prompt(self, tr("Name of the aspect"), tr("Add"), names[0], add).open()

    def _offer_aspects(self, menu: QMenu) -> None:
        terms = self.terms_of(*self.list.chosen())
        add_aspects(menu, tr("Add to"), self._editor.aspects, lambda target: self._editor.add_terms(target, terms))

    def _dismiss(self, names: list[str]) -> None:
        self._editor.dismiss(None, self.terms_of(*names))
        self.list.drop_rows(names)
