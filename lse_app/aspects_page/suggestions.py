"""Terms that the reviews suggest for one aspect."""

from PySide6.QtCore import Qt

from lse_app.aspects_page.counts import figure_of
from lse_app.aspects_page.editing import Editor
from lse_app.aspects_page.phrase_list import DELETE, ENTER, Command, PhraseList, PhraseRow
from lse_app.aspects_page.questions import CuratorQuery
from lse_app.translation import tr
from lse_app.widgets.basics import Button, label
from lse_app.widgets.panels import Card
from lse_app.workspace import Workspace
from lse_core.lexicon.aspects import Aspect
from lse_core.lexicon.findings import Suggestion


class RestoreButton(Button):
    """Shown only while there are dismissed suggestions to bring back."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(tr("Restore"), lambda: Editor(workspace).restore_dismissed(self._aspect_id), "link")
        self._curation = workspace.project.curation
        self._aspect_id: int | None = None

    def refresh(self, aspect_id: int | None) -> None:
        self._aspect_id = aspect_id
        count = len(self._curation.dismissed(aspect_id))
        self.setText(tr("Restore {count} dismissed", count=count))
        self.setVisible(count > 0)


class SuggestionsCard(Card):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(tr("Suggested terms"))
        self._editor = Editor(workspace)
        self._curation = workspace.project.curation
        self._question = CuratorQuery(workspace, self)
        self._aspect_id = 0
        self.list = PhraseList(
            tr("Suggestions"),
            Command(tr("Accept"), self._accept, (*ENTER, Qt.Key.Key_Space), "check"),
            Command(tr("Dismiss"), self._dismiss, DELETE, "close"),
        )
        self.list.setDragDropMode(PhraseList.DragDropMode.DragOnly)
        self._restore = RestoreButton(workspace)
        self.body.addWidget(self.list, 1)
        self.body.addWidget(self._restore)
        self.body.addWidget(label(tr("Enter accepts. Delete dismisses."), "muted", wrap=True))

    def show_aspect(self, aspect: Aspect) -> None:
        if aspect.id != self._aspect_id:
            self.list.show_rows([], tr("Reading the reviews…"))
        self._aspect_id = aspect.id
        self._restore.refresh(aspect.id)
        self._question.ask("suggest", aspect.id, done=self._show)

    def _show(self, suggestions: list[Suggestion]) -> None:
        rows = [PhraseRow(phrase, figure_of(hits)) for phrase, hits in suggestions]
        if self.list.hasFocus():
            # While the analyst works down the list, nothing may move or vanish under her hands.
            settled = self._curation.dismissed(self._aspect_id).union(*(each.terms for each in self._editor.aspects))
            rows = [
                row for row in {row.phrase: row for row in self.list.rows + rows}.values() if row.phrase not in settled
            ]
        self.list.show_rows(rows, tr("Suggestions appear once a term of this aspect occurs in several reviews."))

    def _accept(self, phrases: list[str]) -> None:
        self._editor.add_terms(self._aspect_id, phrases)
        self.list.drop_rows(phrases)

    def _dismiss(self, phrases: list[str]) -> None:
        self._editor.dismiss(self._aspect_id, phrases)
        self.list.drop_rows(phrases)
