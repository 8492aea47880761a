"""What the last training changed, aspect by aspect, with the ways to read it and to go back."""

from PySide6.QtWidgets import QWidget

from lse_app.translation import tr
from lse_app.widgets.basics import Button, label
from lse_app.widgets.dialogs import Dialog
from lse_app.widgets.tables import TextTable
from lse_app.workspace import Workspace
from lse_core.project.changes import Changes
from lse_core.project.filters import Filter, View


def show_changes(workspace: Workspace, parent: QWidget) -> None:
    def show(changes: Changes | None) -> None:
        asking.deleteLater()
        if changes:
            ChangesDialog(workspace, changes, parent).open()

    asking = workspace.query(parent)
    asking.run(lambda _: workspace.project.changes(), show)


class ChangesDialog(Dialog):
    def __init__(self, workspace: Workspace, changes: Changes, parent: QWidget) -> None:
        super().__init__(parent, tr("What changed since run {number}", number=changes.earlier_run), tr("Read them"))
        self._workspace = workspace
        self._earlier_run = changes.earlier_run
        self._aspects = sorted(changes.aspects, key=lambda each: -each.moved)
        self.table = TextTable(tr("Changes by aspect"))
        self.table.setSelectionBehavior(TextTable.SelectionBehavior.SelectRows)
        headers = [tr("Aspect"), tr("Complaints"), tr("Praise")]
        headers += [tr("Changed"), tr("Gained it"), tr("Lost it"), tr("Other sentiment"), tr("Mentions")]
        rows = [[tr("All reviews"), "", "", f"{changes.reviews:,}"]] + [
            [
                each.aspect.name,
                str(each.complaints),
                str(each.praise),
                *(f"{count:,}" for count in (each.moved, each.gained, each.lost, each.turned)),
                f"{each.before:,} → {each.after:,}",
            ]
            for each in self._aspects
        ]
        self.table.fill(headers, rows)
        self.table.selectRow(0)
        self.table.doubleClicked.connect(self.accept)
        hint = tr(
            "Counted in the reviews that both runs labelled, and shares in those with text. "
            "Your corrections are the same on both sides."
        )
        self.body.addWidget(label(hint, "muted", wrap=True))
        self.body.addWidget(self.table, 1)
        self.footer.insertWidget(0, Button(tr("Go back to run {number}", number=self._earlier_run), self._go_back))
        self.confirm.setEnabled(changes.reviews > 0)
        self.resize(min(980, parent.window().width() - 40), min(480, parent.window().height() - 30))

    def accept(self) -> None:
        row = self.table.currentIndex().row()
        chosen = frozenset({self._aspects[row - 1].aspect.id}) if row > 0 else frozenset()
        self._workspace.show_reviews(Filter(aspect_ids=chosen, view=View.CHANGED))
        super().accept()

    def _go_back(self) -> None:
        self._workspace.go_back(self._earlier_run)
        self.reject()
