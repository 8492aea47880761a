"""An open project. Any thread may use it; every read sees the latest commit of any process."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from lse_core.discovery.themes.matching import rule_searches
from lse_core.discovery.themes.rules import Theme
from lse_core.labels.annotations import Annotations, Sentiment
from lse_core.labels.corrections import Correction, as_correction
from lse_core.labels.people import Judgement, disputes, sentences_of
from lse_core.project import removal
from lse_core.project.aspects import Aspects
from lse_core.project.blocks import Numbers, in_order
from lse_core.project.changes import Changes, count_changes, moved_reviews, moved_sentences
from lse_core.project.checks import Checks
from lse_core.project.concordance import BlockText, block_texts
from lse_core.project.corrections import Corrections
from lse_core.project.curation import Curation
from lse_core.project.cuts import spans_after_cut
from lse_core.project.database import Database, State
from lse_core.project.faults import lost
from lse_core.project.file import copy_file, create_file, open_file
from lse_core.project.files import KnownFiles
from lse_core.project.filters import Filter, View
from lse_core.project.found_themes import FoundThemes
from lse_core.project.importing import PendingImport, Undoing
from lse_core.project.jobs import discard_leftovers, pending_job
from lse_core.project.labelling import BATCH_REVIEWS, Labelling
from lse_core.project.labels import Labels
from lse_core.project.out_of_fold import OutOfFold
from lse_core.project.queries import matching_reviews, matching_sentences
from lse_core.project.reviews import Reviews
from lse_core.project.runs import PendingRun, Runs
from lse_core.project.sources import Sources
from lse_core.project.summary import Summary
from lse_core.project.updating import Relabel
from lse_core.reviews.batch import ReviewBatch
from lse_core.support.arrays import slices
from lse_core.support.messages import UserError
from lse_core.support.progress import SILENT, Progress


class Condition(NamedTuple):
    """Two are equal if nothing has happened to the project in between."""

    path: Path
    lost: bool  # deleted, replaced or moved to another disk: it can be read and copied, but not written
    overwritten: int  # how often another version was copied over it, which lacked something
    state: State
    notes: dict[int, str]


def _without_a_model(run_id: int, reviews: ReviewBatch) -> None:
    return None


class Project:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._counted: tuple[object, Mapping[Theme, np.ndarray]] = (None, {})
        self.reviews = Reviews(database)
        self.sources = Sources(database)
        self.curation = Curation(database)
        self.aspects = Aspects(database, self.curation)
        self.corrections = Corrections(database, self.curation)
        self.checks = Checks(database, self.curation)
        self.runs = Runs(database, self.curation, self.corrections)
        self.found_themes = FoundThemes(database, self.runs)
        self.current = Labelling(database, "run")
        self.previous = Labelling(database, "previous")
        self.out_of_fold = OutOfFold(database, self.current, self.runs)
        self.files = KnownFiles(database)

    @classmethod
    def open(cls, path: Path | str) -> Self:
        database = open_file(Path(path).resolve())
        discard_leftovers(database)
        removal.finish_removal(database)
        return cls(database)

    @classmethod
    def create(cls, path: Path | str) -> Self:
        create_file(Path(path).resolve())
        return cls.open(path)

    @classmethod
    def open_or_create(cls, path: Path | str) -> Self:
        return cls.open(path) if Path(path).exists() else cls.create(path)

    def close(self) -> None:
        """Everything is saved already, so this cannot fail."""
        discard_leftovers(self._database)
        self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def path(self) -> Path:
        """Where the file was last seen."""
        return self._database.path

    def locate(self) -> Path:
        """Where another process finds this very file now."""
        with self._database.reading():
            if self._database.connection.lost:
                raise lost(self.path)
            return self.path

    def condition(self) -> Condition:
        database = self._database
        with database.reading():
            whereabouts = self.path, database.connection.lost, database.overwritten
            return Condition(*whereabouts, database.latest_state(), self.corrections.notes())

    def busy(self) -> bool:
        """Whether a read would have to wait noticeably."""
        return self._database.connection.busy()

    def snapshot(self) -> AbstractContextManager[None]:
        """Inside it, this thread reads one state of the project, and cannot change it. Others can."""
        return self._database.snapshot()

    def glance(self) -> AbstractContextManager[object]:
        """A few small reads in one turn, so that a job's writes cannot come between each two. It must be short."""
        return self._database.reading()

    def transaction(self) -> AbstractContextManager[object]:
        """The edits inside it are saved together or not at all. Everyone else waits, so it must be short."""
        return self._database.writing()

    def save_copy(self, path: Path | str) -> None:
        copy_file(self._database, Path(path).resolve())

    def continue_in(self, path: Path | str) -> None:
        """Save a copy, and work in that from now on. The edits so far can still be undone."""
        self.save_copy(path)
        self._database.switch_to(Path(path).resolve())

    @contextmanager
    def begin_import(self, relabel: Relabel = _without_a_model, dry: bool = False) -> Iterator[PendingImport]:
        """Nothing changes unless it is committed, which a `dry` one cannot be."""
        with ExitStack() as stack:
            job = None if dry else stack.enter_context(removal.changing_reviews(self._database))
            yield PendingImport(self._database, job, relabel, stack)

    def remove(self, numbers: Numbers, progress: Progress = SILENT) -> None:
        """For good, with their labels and notes, and the models that learned from them."""
        removal.remove(self._database, in_order(numbers, self.reviews.end)[0], progress)

    def take_back(self, undoing: Undoing, relabel: Relabel = _without_a_model, progress: Progress = SILENT) -> None:
        removal.take_back(self._database, undoing, relabel, progress)

    @contextmanager
    def begin_run(self, extending: bool = False) -> Iterator[PendingRun]:
        """Nothing changes unless it is committed. With `extending`, only the reviews that have no labels get some."""
        with pending_job(self._database, "run") as job:
            yield PendingRun(job, self.curation, self.corrections, extending)

    def predictions(self, numbers: Numbers) -> Annotations:
        """The model's own labels, without corrections."""
        return self.current.predictions(numbers)

    def labels(self, numbers: Numbers) -> Labels:
        """The labels of distinct reviews, with corrections laid over them."""
        return self.current.labels(numbers)

    def summary(self, question: str = "") -> Summary:
        """With a question, of the answers to that one alone."""
        return self.current.summary(question)

    def untrained_aspect_ids(self) -> frozenset[int]:
        """Those that the current run has not looked for."""
        columns = self.current.stored().columns
        return frozenset(columns.aspect_ids) - columns.trained_ids

    def changes(self) -> Changes | None:
        """What the current labels changed; `None` for a project's first."""
        with self.snapshot():
            if (earlier := self.runs.previous_id()) is None:
                return None
            return count_changes(earlier, self.curation.lexicon().aspects, self.summary(), self.previous.summary())

    def select(self, wanted: Filter, progress: Progress = SILENT) -> np.ndarray:
        """The numbers of the reviews that pass the filter: ascending, or by priority for `View.CHECK_NEXT`."""
        with self.snapshot():
            if wanted == Filter():
                return self.reviews.numbers().copy()
            if wanted.themes:
                return self._saying(wanted, self.select(replace(wanted, themes=()), progress), progress)
            if wanted.view is View.CHANGED:
                numbers = self.select(_besides_the_change(wanted), progress)
                return numbers[moved_reviews(self.summary(), self.previous.summary(), wanted.aspect_ids)[numbers]]
            noted = self.corrections.notes() if wanted.view is View.NOTED else {}
            numbers = matching_reviews(wanted, self.reviews, self.summary(wanted.question), noted, progress)
            if wanted.question and wanted.search.strip():
                numbers = self._saying(wanted, numbers, progress)
            if wanted.view is View.CONFLICTS:
                numbers = numbers[np.isin(numbers, [each.label.review for each in self.corrections.disputes()])]
            return numbers[np.isin(numbers, self.corrections.reviews_of(wanted.people))] if wanted.people else numbers

    def select_sentences(self, wanted: Filter, numbers: Numbers, labels: Labels, texts: Sequence[str]) -> np.ndarray:
        """(sentences,) bool: those that the filter is about, among reviews that it has selected."""
        if wanted.view is View.CHANGED:
            moved = moved_sentences(labels, self.previous.labels(numbers), wanted.aspect_ids)
            return moved & self.select_sentences(_besides_the_change(wanted), numbers, labels, texts)
        keep = matching_sentences(wanted, labels, texts, self.current.answering(wanted.question, numbers, labels))
        if wanted.view is View.CONFLICTS:
            keep &= sentences_of(disputes(self.corrections.judgements(numbers)), numbers, labels)
        if wanted.people:
            theirs = (each for each in self.corrections.judgements(numbers) if each.person in wanted.people)
            keep &= sentences_of(theirs, numbers, labels)
        return keep

    def _saying(self, wanted: Filter, numbers: np.ndarray, progress: Progress) -> np.ndarray:
        """Those of the reviews that have a sentence that the filter is about."""

        def saying(some: np.ndarray) -> np.ndarray:
            labels = self.labels(some)
            return some[labels.sentence_reviews[self.select_sentences(wanted, some, labels, self.reviews.texts(some))]]

        def search() -> np.ndarray:
            (stamp, counted), candidates = self._counted, np.sort(numbers)
            for theme in wanted.themes:
                if theme in counted and stamp == self.labels_stamp():
                    candidates = np.intersect1d(candidates, counted[theme], assume_unique=True)
                elif searches := rule_searches(theme.rule):
                    holding = np.unique(np.hstack([self.reviews.meeting(each, progress) for each in searches]))
                    candidates = np.intersect1d(candidates, holding, assume_unique=True)
            progress.stage("Searching", len(candidates))
            kept = np.zeros(self.reviews.end, bool)
            for some in slices(candidates, BATCH_REVIEWS):
                kept[saying(some)] = True
                progress.advance(len(some))
            return kept

        return numbers[self._database.cached("themes", (self.labels_stamp(), wanted), search)[numbers]]

    def block_texts(self) -> Iterator[BlockText]:
        return block_texts(self._database)

    def expect_themes(self, stamp: object, numbers: Mapping[Theme, np.ndarray]) -> None:
        """Where a count over every review found each, so that filters read no others while the labels are the same."""
        self._counted = stamp, numbers

    def labels_stamp(self) -> object:
        """Differs after anything that could change a label, or what a filter selects."""
        with self.snapshot():
            state, columns = self._database.state(), (self.curation.lexicon().aspect_ids, self.curation.merged_into())
            return state.jobs, state.edits, columns, sorted(self.corrections.notes()), self._database.overwritten

    def confirm(self, number: int, shown: Labels, sentence: int) -> int:
        """The sentiment and aspects of one of a review's sentences are right as shown. Returns the edit.

        That says nothing of an aspect that no run has looked for yet.
        """
        label = as_correction(shown, sentence, (number, shown.start[sentence], shown.end[sentence]))
        offered = frozenset(shown.aspect_ids) - self.untrained_aspect_ids()
        contested = disputes(self.corrections.judgements([number]))
        # It decides what is in dispute about the sentence, and about its review.
        marked = any(each.is_about(*label.span) and each.label.explanation is not None for each in contested)
        side = {number: Sentiment(shown.review_sentiment[0])} if any(each.of_review for each in contested) else {}
        if side and not any(each.is_about(*label.span) for each in contested):
            return self.corrections.add(review_labels=side)
        label = replace(label, offered=offered, explanation=label.explanation if marked else None)
        return self.corrections.add([label], side)

    def checked_since_training(self) -> int:
        """The reviews that she has labelled one by one since then."""
        with self.snapshot():
            run = self.runs.current()
            return self.corrections.count_since(run.created.isoformat() if run else "")

    def sample_progress(self) -> tuple[int, int]:
        """In a sample: how many of its sentences have been given a sentiment, and how many it has."""
        with self.snapshot():
            spans, given = (
                (self.curation.sample() or {})["spans"],
                self.corrections.judgements(self.reviews.numbers()),
            )
        sides: dict[int, list[Judgement]] = {}
        for each in given:
            sides.setdefault(each.label.review, []).extend([each] * (each.label.sentiment is not None))
        return sum(any(each.is_about(*span) for each in sides.get(span[0], ())) for span in spans), len(spans)

    def take_over(self, judgement: Judgement, span: tuple[int, int]) -> int:
        """Decide a conflict over the sentence with this span for another person's label. Returns the edit."""
        label = judgement.label
        if judgement.of_review:
            return self.corrections.add(review_labels={label.review: Sentiment(label.sentiment or 0)})
        return self.corrections.add([replace(label, start=span[0], end=span[1])])

    def split(self, number: int, first: int, last: int) -> int:
        """Cut a review at two places, with one sentence between them; or at one, if they are the same."""
        labels, (text,) = self.labels([number]), self.reviews.texts([number])
        return self.corrections.cut(number, spans_after_cut(labels, text, first, last))

    def join(self, number: int, sentence: int) -> int:
        """Make one sentence of this one and the next. It keeps her labels: the first's, where the two differ."""
        labels = self.labels([number])
        if not 0 <= sentence < len(labels.start) - 1:
            raise UserError("There is no sentence on that side to join it to.")
        both = slice(sentence, sentence + 2)
        sides, marks = (
            labels.sentiment[both][labels.sentiment_set[both]],
            labels.explanation[both][labels.explanation_set[both]],
        )
        judged, chosen = (
            frozenset(np.compress(marked[both].any(axis=0), labels.aspect_ids).tolist())
            for marked in (labels.judged, labels.judged & labels.aspects)
        )
        span = number, labels.start[sentence], labels.end[sentence + 1]
        side, mark = Sentiment(sides[0]) if len(sides) else None, bool(marks[0]) if len(marks) else None
        return self.corrections.restate(Correction(*span, side, chosen if judged else None, mark, offered=judged))

    def correct_all(
        self,
        wanted: Filter,
        sentiment: Sentiment | None = None,
        aspect_ids: frozenset[int] | None = None,
        explanation: bool | None = None,
        progress: Progress = SILENT,
    ) -> tuple[int, int]:
        """Correct every sentence that the filter is about, as one edit. Returns it and the number of sentences."""
        spans: list[list[int]] = []
        with self.snapshot():
            selected = np.sort(self.select(wanted, progress))
            progress.stage("Correcting", len(selected))
            for numbers in slices(selected, BATCH_REVIEWS):
                labels, texts = self.labels(numbers), self.reviews.texts(numbers)
                chosen = self.select_sentences(wanted, numbers, labels, texts)
                spans += np.column_stack([numbers[labels.sentence_reviews], labels.start, labels.end])[chosen].tolist()
                progress.advance(len(numbers))
        corrections = (
            Correction(review, start, end, sentiment, aspect_ids, explanation) for review, start, end in spans
        )
        return self.corrections.add(corrections, bulk=True), len(spans)

    def label_all(self, wanted: Filter, sentiment: Sentiment) -> tuple[int, int]:
        """Set the sentiment of every review in the filter, as one edit. Returns it and the number of reviews."""
        review_labels = dict.fromkeys(self.select(wanted).tolist(), sentiment)
        return self.corrections.add(review_labels=review_labels, bulk=True), len(review_labels)


def _besides_the_change(wanted: Filter) -> Filter:
    """A review that lost an aspect has changed on it, though it no longer mentions it."""
    return replace(wanted, view=View.ALL, aspect_ids=frozenset())
