"""The accuracy check: draw sentences for the analyst to label blind, and measure the current run against them."""

from pathlib import Path

import numpy as np

from lse_core.evaluation.accuracy_check import Accuracies, AccuracyCheck, SentenceToCheck
from lse_core.labels.annotations import sentences_at
from lse_core.lexicon.matching import match_terms
from lse_core.lexicon.opinions import count_opinions
from lse_core.lexicon.statements import default_sentences
from lse_core.project.project import Project
from lse_core.support.progress import SILENT, Progress
from lse_core.text.corpus import build_corpus

POOL_REVIEWS = 3000


def sentences_to_check(project: Path | str, count: int = 100, progress: Progress = SILENT) -> list[SentenceToCheck]:
    """Sentences with no blind label yet, each as likely as any other. Save labels with `project.checks.set`.

    The order is fixed, so a check that was left off goes on where it stopped.
    """
    random = np.random.default_rng(1)
    with Project.open(project) as opened:
        numbers = random.choice(len(opened.reviews), min(POOL_REVIEWS, len(opened.reviews)), replace=False)
        corpus = default_sentences(opened.reviews.texts(numbers))
        done = {(label.review, label.start, label.end) for label in opened.checks.all()}
    progress.advance()
    drawn = random.permutation(corpus.sentence_count)[: count + len(done)]
    spans = np.column_stack([numbers[corpus.review_of[drawn]], corpus.start[drawn], corpus.end[drawn]]).tolist()
    return [SentenceToCheck(*span) for span in spans if tuple(span) not in done][:count]


def check_accuracy(project: Path | str, progress: Progress = SILENT) -> AccuracyCheck:
    """The model's own labels, and plain keyword matching, against the blind labels."""
    with Project.open(project) as opened, opened.snapshot():
        lexicon, untrained = opened.curation.lexicon(), opened.untrained_aspect_ids()
        checks = opened.checks.all()
        numbers = [label.review for label in checks]
        labels, texts = opened.labels(numbers), opened.reviews.texts(numbers)
    progress.advance()
    start, end = np.array([(label.start, label.end) for label in checks], np.int64).reshape(-1, 2).T
    sentences = sentences_at(labels, np.arange(len(checks)), start, end)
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
        return Accuracies.of(given_sentiment == sentiment, (given_aspects == aspects).all(axis=1, where=judged))

    corpus = build_corpus([texts[check][start[check] : end[check]] for check in np.flatnonzero(fair)])
    positive, negative = count_opinions(corpus, lexicon.sentiment_words)
    return AccuracyCheck(
        model=measured(labels.sentiment[sentences[fair]], labels.aspects[sentences[fair]]),
        keywords=measured(
            np.sign(corpus.members @ (positive - negative)), corpus.members @ match_terms(corpus, lexicon.aspects) > 0
        ),
        left_out=int(corrected.sum()),
    )
