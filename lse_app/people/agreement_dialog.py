"""How far people agree with each other, and with the model."""

from PySide6.QtWidgets import QWidget

from lse_app.people.wording import person_text
from lse_app.translation import tr
from lse_app.widgets.basics import label
from lse_app.widgets.dialogs import Dialog
from lse_app.widgets.tables import TextTable
from lse_app.workspace import Workspace
from lse_core.evaluation.agreement import Agreement, Kappa
from lse_core.workflows.agreement import measure_agreement


class AgreementDialog(Dialog):
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent, tr("Agreement"), tr("Close"), cancellable=False)
        self._about = label("…", "muted", wrap=True)
        self.table = TextTable(tr("Agreement"))
        self.body.addWidget(self._about)
        self.body.addWidget(self.table, 1)
        self.resize(min(860, parent.width() - 40), min(520, parent.height() - 30))
        path = workspace.project.path
        workspace.query(self).run(lambda progress: measure_agreement(path, progress), self._show)

    def _show(self, pairs: list[Agreement]) -> None:
        if not pairs:
            self._about.setText(tr("No sentence has a label yet. Correct some, or send a sample to a colleague."))
            return
        self._about.setText(
            tr(
                "Cohen's kappa, with its number of sentences: 1 is full agreement, and 0 is no more than chance. "
                "Decided conflicts count as first labelled. The model agrees more with labels that it was trained on."
            )
        )
        rows = [[tr("Sentiment"), *(_cell(pair.sentiment) for pair in pairs)]]
        rows += [[name, *(_cell(pair.aspects[name]) for pair in pairs)] for name in pairs[0].aspects]
        self.table.fill(["", *(f"{person_text(pair.a)} · {person_text(pair.b)}" for pair in pairs)], rows)


def _cell(kappa: Kappa) -> str:
    return ("–" if kappa.value is None else f"{kappa.value:.2f}") + f"  ({kappa.sentences:,})"
