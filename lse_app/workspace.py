"""What the pages share while a project is open."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from lse_app.background import tasks
from lse_app.background.jobs import Job, JobQueue
from lse_app.background.queries import Background, Query
from lse_app.background.worker import Worker
from lse_app.translation import tr, translate
from lse_app.widgets.panels import Action
from lse_core.lexicon.aspects import Lexicon
from lse_core.messages import Message, UserError
from lse_core.models.encoder.source import find_encoder, installed
from lse_core.project.file import remove_project
from lse_core.project.filters import Filter, View
from lse_core.project.project import Project


class Workspace(QObject):
    reviews_changed = Signal()  # reviews were imported
    lexicon_changed = Signal()
    labels_changed = Signal()  # a correction, a note, another run or other aspects: whatever shows labels is stale
    run_changed = Signal()
    filter_changed = Signal()  # at once; `numbers` follows
    numbers_changed = Signal()
    about_to_train = Signal()  # the last moment at which to save a setting that is still being typed
    curves_changed = Signal()
    page_requested = Signal(str)
    import_requested = Signal()
    encoder_requested = Signal()  # training cannot start without the sentence encoder
    announced = Signal(str, str, object)  # text, tone, actions
    compiling = Signal()  # a worker waits for the compiler, as happens only on first use

    def __init__(self, project: Project, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.project = project
        self.undo_stack = QUndoStack(self)
        self.jobs = JobQueue(self)
        self.jobs.compiling.connect(self.compiling)
        self.lexicon = project.curation.lexicon()
        self.run = project.runs.current()
        self.filter = Filter()
        self.numbers = np.arange(len(project.reviews))  # (reviews that pass the filter,)
        self.curves: dict[str, list[tuple[float, float]]] = {}
        self.training: Job | None = None
        self.provisional = False  # made only to take an import, and so not kept without one
        self._background = Background(self.compiling.emit)
        self._selecting = self.query(self)
        self._review_count = len(project.reviews)

    def close(self) -> None:
        self.jobs.close()
        self._background.close()
        unused = self.unused
        self.undo_stack.clear()
        self.project.close()
        if unused:
            with suppress(UserError, OSError):  # another program has it open
                remove_project(self.project.path)

    @property
    def unused(self) -> bool:
        return self.provisional and not len(self.project.reviews) and not self.undo_stack.count()

    # Background work

    def query(self, owner: QObject) -> Query:
        query = self._background.query(owner)
        query.refused.connect(self.complain)
        return query

    def worker(self, purpose: str) -> Worker:
        """A process that stays for as long as the project is open, for work that would stall the window's own."""
        return self._background.worker(purpose)

    def start_job(
        self, title: str, function: Callable[..., object], *arguments: object, done: Callable[[Any], object]
    ) -> Job:
        """Run `function(*arguments, progress=...)` in another process, after the jobs that came before."""
        job = Job(title, function, arguments, self.jobs)
        # Even a cancelled job may have committed in its last moment.
        for outcome in (job.succeeded, job.failed, job.cancelled):
            outcome.connect(self.reload)
        job.succeeded.connect(done)
        job.failed.connect(self._report_failure)
        if (running := self.jobs.current) and not running.cancelling and not running.isFinished():
            self.announce(tr("{job} starts when the running job is done.", job=title), "success")
        self.jobs.add(job)
        return job

    def train(self) -> None:
        """Train with the project's saved settings. Training that is under way starts again."""
        self.about_to_train.emit()
        if self.project.curation.settings().preset == "thorough" and installed() and not find_encoder():
            self.encoder_requested.emit()
            return
        if self.training:
            self.jobs.cancel(self.training)
        job = self.training = self.start_job(tr("Training"), tasks.train, self.project.path, done=self._trained)
        job.point_added.connect(self._add_point)
        job.ended.connect(self._forget_training)
        self.curves = {}
        self.curves_changed.emit()

    def _add_point(self, curve: str, x: float, y: float) -> None:
        if self.sender() is self.training:
            self.curves.setdefault(curve, []).append((x, y))
            self.curves_changed.emit()

    def _forget_training(self) -> None:
        if self.sender() is self.training:
            self.training = None

    def _trained(self, result: Any) -> None:
        done = tr(
            "Labelled {sentences} sentences in {reviews} reviews.",
            sentences=f"{result.sentences:,}",
            reviews=f"{result.reviews:,}",
        )
        notes = [translate(note) for note in result.report.notes]
        self.announce(" ".join([done, *notes]), "info" if notes else "success")

    def _report_failure(self, error: Exception) -> None:
        if isinstance(error, UserError):
            self.complain(error.message)

    def reload(self) -> None:
        """Tell the pages what another process has changed."""
        run, count = self.project.runs.current(), len(self.project.reviews)
        imported, self._review_count = count != self._review_count, count
        earlier, self.run = self.run, run
        self._read_lexicon()
        if imported:
            self.reviews_changed.emit()
        if (earlier and (earlier.id, earlier.review_count)) != (run and (run.id, run.review_count)):
            self.run_changed.emit()
        self.labels_changed.emit()
        self._select()

    # Edits

    def edit(self, title: str, redo: Callable[[], object], undo: Callable[[], object], done: bool = False) -> None:
        """Make a saved, undoable change; `done` if it is made already. A `UserError` leaves the undo stack alone."""
        if not done:
            redo()
        self.undo_stack.push(_Edit(title, redo, undo, self._edited))

    def set_lexicon(self, title: str, lexicon: Lexicon) -> None:
        before, save = self.lexicon, self.project.curation.set_lexicon
        if lexicon != before:
            self.edit(title, lambda: save(lexicon), lambda: save(before))

    def record_correction(self, title: str, edit: int) -> None:
        """Put an edit of `project.corrections` on the undo stack."""
        corrections = self.project.corrections
        self.edit(title, lambda: corrections.redo(edit), lambda: corrections.undo(edit), done=True)

    def _edited(self) -> None:
        self._read_lexicon()
        self.labels_changed.emit()

    def _read_lexicon(self) -> None:
        earlier, self.lexicon = self.lexicon, self.project.curation.lexicon()
        if earlier != self.lexicon:
            self.lexicon_changed.emit()
            if self.filter.aspect_ids:
                self.set_filter(replace(self.filter, aspect_ids=self.filter.aspect_ids & set(self.lexicon.aspect_ids)))

    # The filter

    def set_filter(self, wanted: Filter) -> None:
        """The numbers stay put while labels are corrected, so a review does not vanish under the analyst's hands."""
        self.filter = wanted
        self.filter_changed.emit()
        self._select()

    def show_reviews(self, wanted: Filter) -> None:
        self.set_filter(wanted)
        self.page_requested.emit("reviews")

    @property
    def narrowed(self) -> bool:
        """Whether the filter is what to hand over by default. Check next is only a queue of doubtful labels."""
        return self.filter != Filter() and self.filter.view is not View.CHECK_NEXT

    @property
    def selecting(self) -> bool:
        return self._selecting.busy

    def _select(self) -> None:
        wanted = self.filter
        self._selecting.run(lambda progress: self.project.select(wanted, progress=progress), self._selected)

    def _selected(self, numbers: np.ndarray) -> None:
        self.numbers = numbers
        self.numbers_changed.emit()

    # Telling the analyst

    def announce(self, text: str, tone: str = "info", *actions: Action) -> None:
        self.announced.emit(text, tone, actions)

    def complain(self, message: Message) -> None:
        self.announce(translate(message), "error")


class _Edit(QUndoCommand):
    """An edit that is already made when it is pushed."""

    def __init__(
        self, title: str, redo: Callable[[], object], undo: Callable[[], object], changed: Callable[[], None]
    ) -> None:
        super().__init__(title)
        self._redo, self._undo, self._changed = redo, undo, changed
        self._made = True

    def redo(self) -> None:
        if not self._made:
            self._redo()
            self._made = True
        self._changed()

    def undo(self) -> None:
        if self._made:
            self._undo()
            self._made = False
        self._changed()
