"""The right of the top bar: Train, or the running job with its stage, its curve and Cancel."""

import time
from math import ceil

from PySide6.QtWidgets import QProgressBar, QWidget

from lse_app.background.jobs import Job
from lse_app.shell.training_curve import TrainingCurve
from lse_app.translation import tr
from lse_app.widgets.basics import Button, ElidedLabel, column, frame, label, row
from lse_app.workspace import Workspace

_STEPS = 1000
_WIDTH_FOR_CURVE = 520  # in a narrower bar, the stage needs the room
_SECONDS_TO_JUDGE = 5  # a stage's pace says little before this


def time_left(seconds: float, share: float) -> str:
    """For a stage that did `share` of its work in `seconds`. Empty until that can be judged."""
    if seconds < _SECONDS_TO_JUDGE or not 0 < share < 1:
        return ""
    left = seconds * (1 - share) / share
    if left < 55:
        return tr("{seconds} s left", seconds=5 * ceil(left / 5))
    return tr("{minutes} min left", minutes=round(left / 60))


class JobBar(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.curve = TrainingCurve()
        self._workspace = workspace
        self._job: Job | None = None
        self._began = ("", 0.0)  # the stage, and when
        self._is_sample = bool(workspace.project.curation.sample())
        self._stale = Button(
            tr("Train"), workspace.train, "warning", "warning", tr("Train again to bring the labels up to date")
        )
        self._unlabelled = Button(
            tr("Label the new reviews"),
            workspace.label_new_reviews,
            "warning",
            "warning",
            tr("With the current model. The earlier labels stay as they are."),
        )
        self._train = Button(
            tr("Train"), workspace.train, "primary", "train", tr("Learn from the reviews and label them")
        )
        self._stage = ElidedLabel()
        self._share = label(role="muted")
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName(tr("Progress"))
        self._progress = frame(column(None, row(self._stage, None, self._share), self._bar, None, spacing=3))
        self._progress.setMinimumWidth(130)
        self._progress.setMaximumWidth(276)
        self._cancel = Button(tr("Cancel"), workspace.jobs.cancel_current)
        self._layout = row(
            self.curve, self._stale, self._unlabelled, self._progress, self._cancel, self._train, spacing=12
        )
        self._layout.insertStretch(0)
        self._layout.setStretchFactor(self._progress, 1)
        self.setLayout(self._layout)
        workspace.jobs.changed.connect(self._show_job)
        workspace.labels_changed.connect(self._show_staleness)
        workspace.curves_changed.connect(self._show_curve)
        self._show_job()

    def _show_job(self) -> None:
        job = self._workspace.jobs.current
        if job and job is not self._job:
            job.progressed.connect(self._show_progress)
            self._stage.setText(job.title)
            self._share.clear()
            self._bar.setRange(0, 0)
        self._job = job
        if job and job.cancelling:
            self._stage.setText(tr("Cancelling…"))
        self._progress.setVisible(job is not None)
        self._cancel.setVisible(job is not None)
        self._cancel.setEnabled(job is not None and not job.cancelling)
        self._train.setVisible(job is None and not self._is_sample)
        self._show_staleness()
        self._show_curve()

    def _show_progress(self, stage: str, done: int, total: int) -> None:
        if self._job and not self._job.cancelling:
            share = min(done / total, 1) if total else 0
            if stage != self._began[0] or not done:
                self._began = (stage, time.monotonic())
            self._stage.setText(tr(stage))
            self._share.setText(
                time_left(time.monotonic() - self._began[1], share) or (f"{share:.0%}" if total else "")
            )
            self._bar.setRange(0, _STEPS if total else 0)
            self._bar.setValue(round(share * _STEPS))

    def _show_staleness(self) -> None:
        stale = self._workspace.project.runs.staleness()
        if stale.terms:
            self._stale.setText(tr("The model is older than the terms"))
        elif stale.model:
            self._stale.setText(tr("The reviews have changed: train again"))
        else:
            self._stale.setText(tr("New corrections to learn from"))
        can_extend = stale.reviews and bool(self._workspace.run and self._workspace.run.has_model)
        self._stale.setVisible(bool(stale) and not can_extend and self._job is None and not self._is_sample)
        self._unlabelled.setVisible(can_extend and self._job is None)

    def _show_curve(self) -> None:
        workspace = self._workspace
        shown = bool(workspace.curves) and self._job is not None and self._job is workspace.training
        self.curve.setVisible(shown and self.width() >= _WIDTH_FOR_CURVE)
        if shown:
            self.curve.draw(workspace.curves)
