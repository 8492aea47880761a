"""Above a queue of sentences to check or conflicts to decide: what to do, and how far she is."""

from PySide6.QtWidgets import QProgressBar, QWidget

from lse_app.translation import tr
from lse_app.widgets.basics import column, label
from lse_app.workspace import Workspace
from lse_core.project.filters import View

_ROUND = 50  # reviews checked, after which a training has enough to learn from


class QueueAdvice(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._counting = workspace.query(self)
        self._advice, self._count = label(role="muted", wrap=True), label(wrap=True)
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName(tr("Progress"))
        self.setLayout(column(self._advice, self._bar, self._count, spacing=5, margins=(16, 0, 16, 8)))
        workspace.labels_changed.connect(self.refresh)

    def refresh(self) -> None:
        view, project = self._workspace.filter.view, self._workspace.project
        self.setVisible(view in (View.CHECK_NEXT, View.CONFLICTS))
        if view is View.CONFLICTS:
            self._advice.setText(
                tr("C keeps the label shown, and O takes the other person's. Or fix it, then press C.")
            )
            self._counting.run(
                lambda _: len({each.label.review for each in project.corrections.disputes()}), self._show_left
            )
        elif view is View.CHECK_NEXT and project.curation.sample():
            self._advice.setText(tr("Give the selected sentence its sentiment and aspects, then press C."))
            self._counting.run(lambda _: project.sample_progress(), self._show_sample)
        elif view is View.CHECK_NEXT:
            self._advice.setText(
                tr("These sentences would teach the most. Fix the selected one if it is wrong, then press C.")
            )
            self._counting.run(lambda _: project.checked_since_training(), self._show_checked)

    def _show_left(self, left: int) -> None:
        total = max(len(self._workspace.numbers), left)
        text = tr("Reviews still in conflict: {count}", count=f"{left:,}") if left else tr("Every conflict is decided.")
        self._show(total - left, total, text)

    def _show_sample(self, progress: tuple[int, int]) -> None:
        done, total = progress
        text = tr("{done} of {total} labelled", done=done, total=total)
        self._show(
            done, total, text if done < total else tr("All are labelled. Close the project and send its file back.")
        )

    def _show_checked(self, done: int) -> None:
        text = tr("Checked since the last training: {done} of {total}", done=f"{done:,}", total=_ROUND)
        self._show(
            done, _ROUND, text if done < _ROUND else tr("{done} checked. Train to learn from them.", done=f"{done:,}")
        )

    def _show(self, done: int, total: int, text: str) -> None:
        self._bar.setRange(0, max(total, 1))
        self._bar.setValue(min(done, total))
        self._count.setText(text)
