"""The accuracy check: draw reviews for the analyst to label blind, and measure the current run against them."""

from pathlib import Path

import numpy as np

from lse_core.evaluation.accuracy_check import Accuracies, AccuracyCheck, SentenceToCheck
from lse_core.insights.scope import read_scope
from lse_core.insights.totals import CorrectedTotals, totals_of
from lse_core.labels.annotations import sentences_at
from lse_core.lexicon.matching import match_terms
from lse_core.lexicon.opinions import count_opinions
from lse_core.project.blind_sample import next_sentences
from lse_core.project.filters import Filter
from lse_core.project.project import Project
from lse_core.support.progress import SILENT, Progress
from lse_core.text.corpus import build_corpus
from lse_core.workflows.relabelling import ensure_labels


def sentences_to_check(project: Path | str, count: int = 100, progress: Progress = SILENT) -> list[SentenceToCheck]:
    """The sentences of random reviews, in order, that have no blind label yet. Save labels with `project.checks.set`.

    The order is fixed, so a check that was left off goes on where it stopped.
    """
    with Project.open(project) as opened:
        ensure_labels(opened, progress)
        return next_sentences(opened, count)


def corrected_totals(
    project: Path | str, selection: Filter | None = None, progress: Progress = SILENT
) -> CorrectedTotals:
    """Each aspect's shares of complaints and praise, corrected by the accuracy check, with their intervals."""
    with Project.open(project) as opened:
        ensure_labels(opened, progress)
        with opened.snapshot():
            return totals_of(opened, read_scope(opened, selection or Filter(), progress))


def check_accuracy(project: Path | str, progress: Progress = SILENT) -> AccuracyCheck:
    """The model's own labels, and plain keyword matching, against the blind labels."""
    with Project.open(project) as opened:
        return accuracy_of(opened, progress)


def accuracy_of(opened: Project, progress: Progress) -> AccuracyCheck:
    with opened.snapshot():
        lexicon, untrained = opened.curation.lexicon(), opened.untrained_aspect_ids()
        checks = opened.checks.all()
        numbers, owners = np.unique(np.array([label.review for label in checks], np.int64), return_inverse=True)
        labels, texts = opened.labels(numbers), opened.reviews.texts(numbers)
    progress.advance()
    start, end = np.array([(label.start, label.end) for label in checks], np.int64).reshape(-1, 2).T
    sentences = sentences_at(labels, owners, start, end)
    # A corrected sentence is trained on, so it would flatter the model. The others bear the model's own labels.
    corrected = np.append(labels.corrected, True)[sentences]
    whole = np.array([None not in (label.sentiment, label.aspect_ids) for label in checks], bool)
    fair = whole & ~corrected

    def marked(listed: list[frozenset[int]]) -> np.ndarray:
        """(fair labels, aspects) bool."""
        marks = [[aspect_id in each for aspect_id in lexicon.aspect_ids] for each in listed]
        return np.array(marks, bool).reshape(len(checks), len(lexicon.aspects))[fair]

    sentiment = np.array([label.sentiment or 0 for label in checks], np.int8)[fair]
    aspects = marked([label.aspect_ids or frozenset() for label in checks])
    judged = marked([(label.offered or frozenset()) - untrained for label in checks])

    def measured(given_sentiment: np.ndarray, given_aspects: np.ndarray) -> Accuracies:
        aspects_right = (given_aspects == aspects).all(axis=1, where=judged)
        return Accuracies.of(given_sentiment == sentiment, aspects_right, owners[fair])

    corpus = build_corpus([texts[owners[check]][start[check] : end[check]] for check in np.flatnonzero(fair)])
    positive, negative = count_opinions(corpus, lexicon.sentiment_words)
    return AccuracyCheck(
        model=measured(labels.sentiment[sentences[fair]], labels.aspects[sentences[fair]]),
        keywords=measured(
            np.sign(corpus.members @ (positive - negative)), corpus.members @ match_terms(corpus, lexicon.aspects) > 0
        ),
        left_out=int(corrected.sum()),
    )
