"""What the pages share while a project is open."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from PySide6.QtCore import QObject, QTimer, Signal

from lse_app.background import tasks
from lse_app.background.jobs import Job, JobQueue
from lse_app.background.queries import Background, Query
from lse_app.background.worker import Worker
from lse_app.translation import tr, translate
from lse_app.widgets.panels import Action
from lse_core.insights.sections.voices import side_names
from lse_core.insights.wording import listed
from lse_core.models.encoder.source import find_encoder, installed
from lse_core.project.changes import Changes
from lse_core.project.faults import NotSaved, lost
from lse_core.project.file import remove_project
from lse_core.project.filters import Filter, View
from lse_core.project.history import History, Step
from lse_core.project.ordering import Order, in_order_of
from lse_core.project.project import Project
from lse_core.support.messages import Message, UserError
from lse_core.support.progress import Progress
from lse_core.workflows.language import languages_of

_WATCH_MS = 700
_SHARES_NAMED = 3


class Workspace(QObject):
    reviews_changed = Signal()  # reviews were imported, updated or removed
    lexicon_changed = Signal()
    labels_changed = Signal()  # a correction, a note, another run or other aspects: whatever shows labels is stale
    run_changed = Signal()
    corrected = Signal()  # she has just given a label
    saved = Signal()  # the file has taken an edit
    travelled = Signal()  # a step was undone or redone
    history_changed = Signal()
    moved = Signal()  # the project has another name or place
    filter_changed = Signal()  # at once; `numbers` follows
    numbers_changed = Signal()
    about_to_train = Signal()  # the last moment at which to save a setting that is still being typed
    curves_changed = Signal()
    page_requested = Signal(str)
    import_requested = Signal()
    changes_requested = Signal()
    rescue_requested = Signal()  # to save the project elsewhere
    encoder_requested = Signal()  # training cannot start without the sentence encoder
    announced = Signal(str, str, object)  # text, tone, actions
    retracted = Signal(str)  # the text of an announcement that no longer holds
    compiling = Signal()  # a worker waits for the compiler, as happens only on first use

    def __init__(self, project: Project, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.project = project
        self.history = History()
        self.jobs = JobQueue(self)
        self.jobs.compiling.connect(self.compiling)
        self.lexicon = project.curation.lexicon()
        self.languages = languages_of(project)
        self.run = project.runs.current()
        self.filter = Filter()
        self.order: Order | None = None  # of the list; by default that of the import, or of the queue
        self.numbers = project.reviews.numbers()  # (reviews that pass the filter,)
        self.curves: dict[str, list[tuple[float, float]]] = {}
        self.training: Job | None = None
        self.undoing_import = False
        self.unsaved_notes: dict[int, str] = {}  # typed while the file could not be written; tried again and again
        self.provisional = False  # made only to take an import, and so not kept without one
        self._background = Background(self.compiling.emit)
        self._selecting = self.query(self)
        self._reviews_stamp = project.reviews.stamp()
        self._seen = project.condition()
        self._watch = QTimer(self, interval=_WATCH_MS)
        self._watch.timeout.connect(self._look_for_changes)
        self._watch.start()

    def close(self) -> None:
        self._watch.stop()
        self.jobs.close()
        self._background.close()
        unused = False
        with suppress(UserError):
            unused = self.unused and not self.lost
        self.project.close()
        if unused:
            with suppress(UserError, OSError):  # another program has it open
                remove_project(self.project.path)

    @property
    def unused(self) -> bool:
        return self.provisional and not len(self.project.reviews) and not (self.history.done or self.history.undone)

    @property
    def lost(self) -> bool:
        """Whether this window holds the only copy of the project."""
        with suppress(UserError):
            return self.project.condition().lost
        return False

    @property
    def at_risk(self) -> bool:
        """Whether closing would lose something."""
        return self.lost or bool(self.unsaved_notes)

    def continue_in(self, path: Path) -> None:
        self.jobs.cancel_current()
        self.project.continue_in(path)
        self._save_notes()
        self.reload()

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
        path = self.project.path  # which may have changed by the time that the job starts

        def located() -> list[object]:
            return [self.project.locate() if isinstance(each, Path) and each == path else each for each in arguments]

        job = Job(title, function, located, self.jobs)
        # Even a cancelled job may have committed in its last moment.
        for outcome in (job.succeeded, job.failed, job.cancelled):
            outcome.connect(self.reload)
        job.succeeded.connect(done)
        job.failed.connect(partial(self._report_failure, title))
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
        self._announce_labels([done, *notes], result.changes)

    def label_new_reviews(self) -> None:
        def done(count: int) -> None:
            text = tr(
                "New reviews labelled by the current model: {count}. That changed no other label.", count=f"{count:,}"
            )
            self.run_changed.emit()
            self.announce(text, "success")

        self.start_job(tr("Labelling the new reviews"), tasks.label_new_reviews, self.project.path, done=done)

    def go_back(self, run_id: int) -> None:
        def done(result: Any) -> None:
            self._announce_labels([tr("The labels now come from run {number}.", number=run_id)], result.changes)

        title = tr("Going back to run {number}", number=run_id)
        self.start_job(title, tasks.restore_run, self.project.path, run_id, done=done)

    def _announce_labels(self, lines: list[str], changes: Changes | None) -> None:
        if not changes or not changes.reviews:
            unchanged = [tr("No review's labels changed.")] if changes else []
            self.announce(" ".join(lines + unchanged), "info" if lines[1:] else "success")
            return
        told = [tr("Reviews whose labels changed: {count}.", count=f"{changes.reviews:,}")]
        moved = [
            Message(
                "{aspect} ({side}) {move}",
                {"aspect": each.aspect.name, "side": side_names()[each.side], "move": str(each)},
            )
            for each in changes.moved_shares[:_SHARES_NAMED]
        ]
        if moved:
            told.append(translate(Message("Shares that moved most: {shares}.", {"shares": listed(moved)})))
        lines[1:1] = told
        go_back = (
            tr("Go back to run {number}", number=changes.earlier_run),
            partial(self.go_back, changes.earlier_run),
        )
        self.announce(" ".join(lines), "result", (tr("What changed"), self.changes_requested.emit), go_back)

    def _report_failure(self, title: str, error: Exception) -> None:
        if isinstance(error, UserError):
            self.complain(error, tr("Stopped: {job}.", job=title) if isinstance(error, NotSaved) else "")

    # Other programs

    def reload(self) -> None:
        """Tell the pages what another process has changed."""
        self._catch_up(jobs=True)

    def _look_for_changes(self) -> None:
        with suppress(UserError):  # a disk that is out of reach is told of by the next edit, and not every second
            if not self.project.busy():
                if self.project.condition() != self._seen:
                    self._catch_up()
                self._save_notes()

    def _catch_up(self, jobs: bool = False) -> None:
        earlier, now = self._seen, self.project.condition()
        self._seen = now
        jobs |= now.state.jobs != earlier.state.jobs
        run, stamp, self._reviews_stamp = self.run, self._reviews_stamp, self.project.reviews.stamp()
        if jobs:
            self.run = self.project.runs.current()
        if now.state.jobs_of("removal") != earlier.state.jobs_of("removal"):
            self._follow_removal()
        if now.overwritten != earlier.overwritten:
            self._start_over()
        self._read_lexicon()
        if stamp != self._reviews_stamp:
            self.languages = languages_of(self.project)
            self.reviews_changed.emit()
        if (run and (run.id, run.has_model)) != (self.run and (self.run.id, self.run.has_model)):
            self.run_changed.emit()
        self.labels_changed.emit()
        if jobs or stamp != self._reviews_stamp:
            self._select()
        if now.path != earlier.path:
            self.moved.emit()
        if now.lost and not earlier.lost:
            self.complain(lost(now.path))

    def _follow_removal(self) -> None:
        """Nothing before it can be undone, unless it is itself the undoing of an import."""
        reviews = self.project.reviews
        self.numbers = self.numbers[np.isin(self.numbers, reviews.numbers())]
        self.unsaved_notes = {review: text for review, text in self.unsaved_notes.items() if review in reviews}
        if not self.undoing_import:
            self.history.done.clear()
            self.history.undone.clear()
            self.history_changed.emit()
        if self.filter.question not in ("", *reviews.questions()):
            self.set_filter(replace(self.filter, question=""))

    def _start_over(self) -> None:
        self.history = History()
        self.history_changed.emit()
        self.filter, self.numbers = Filter(), self.project.reviews.numbers()
        self.filter_changed.emit()
        self.numbers_changed.emit()
        text = tr(
            "Another program has copied a different version over {file}, without your latest edits. "
            "If the folder is synced, look there for a conflicting copy.",
            file=self.project.path.name,
        )
        self.announce(text, "warning")

    # Edits

    def edit(self, title: str, redo: Callable[[], object], undo: Callable[[], object], done: bool = False) -> None:
        """Make a saved, undoable change; `done` if it is made already. A `UserError` leaves the history alone."""
        if not done:
            redo()
        self.history.record(Step(title, redo, undo))
        if not self.unsaved_notes:
            self.saved.emit()
        self.history_changed.emit()
        self._catch_up()

    def curate(self, title: str, edit: Callable[..., object], *arguments: object) -> None:
        """Call one of the core's edits of the aspects, terms, settings or views, as a step that can be undone."""
        curation = self.project.curation
        if change := curation.change(partial(edit, *arguments)):
            self.edit(title, partial(curation.redo, change), partial(curation.undo, change), done=True)

    def record_correction(self, title: str, edit: int) -> None:
        """Make an edit of `project.corrections` a step that can be undone."""
        corrections = self.project.corrections
        self.edit(title, partial(corrections.redo, edit), partial(corrections.undo, edit), done=True)
        self.corrected.emit()

    def note(self, review: int) -> str:
        return self.unsaved_notes.get(review, self.project.corrections.note(review))

    def set_note(self, review: int, text: str) -> None:
        self.unsaved_notes[review] = text
        try:
            self._save_notes()
        except UserError as error:
            self.complain(error)

    def _save_notes(self) -> None:
        for review, text in list(self.unsaved_notes.items()):
            self.project.corrections.set_note(review, text)
            del self.unsaved_notes[review]
            self.saved.emit()

    def undo(self) -> None:
        self._travel(self.history.undo)

    def redo(self) -> None:
        self._travel(self.history.redo)

    def _travel(self, step: Callable[[], None]) -> None:
        try:
            step()
        except UserError as error:
            self.complain(error)
        else:
            self.saved.emit()
            self.travelled.emit()
            self.history_changed.emit()
            self._catch_up()

    def _read_lexicon(self) -> None:
        earlier, self.lexicon = self.lexicon, self.project.curation.lexicon()
        if earlier != self.lexicon:
            self.lexicon_changed.emit()
            if self.filter.aspect_ids:
                self.set_filter(self.project.curation.with_todays_aspects(self.filter))

    # The filter

    def set_filter(self, wanted: Filter) -> None:
        """The numbers stay put while labels are corrected, so a review does not vanish under the analyst's hands."""
        self.filter = wanted
        self.filter_changed.emit()
        self._select()

    def set_order(self, order: Order | None) -> None:
        self.order = order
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
        wanted, order = self.filter, self.order

        def select(progress: Progress) -> np.ndarray:
            with self.project.snapshot():
                self.project.reviews.read([])  # loads the ratings and dates, which the list would otherwise wait for
                numbers = self.project.select(wanted, progress)
                queued = wanted.view is View.CHECK_NEXT
                return in_order_of(self.project, numbers, order) if order and not queued else numbers

        self._selecting.run(select, self._selected)

    def _selected(self, numbers: np.ndarray) -> None:
        self.numbers = numbers
        self.numbers_changed.emit()

    # Telling the analyst

    def announce(self, text: str, tone: str = "info", *actions: Action) -> None:
        self.announced.emit(text, tone, actions)

    def complain(self, error: UserError, lead: str = "") -> None:
        rescue = [(tr("Save elsewhere…"), self.rescue_requested.emit)] if isinstance(error, NotSaved) else []
        self.announce(f"{lead} {translate(error.message)}".strip(), "error", *rescue)
