"""Quotes for each aspect and side, from a bounded sample of the reviews."""

from dataclasses import dataclass

import numpy as np

from lse_core.insights.phrases import PhraseTable, distinctiveness, list_phrases
from lse_core.insights.quotes import nearly_repeats, quotation, readable
from lse_core.insights.scope import Scope
from lse_core.insights.voices import Quote, Voice, Voices
from lse_core.labels.annotations import Sentiment
from lse_core.project.labels import Labels
from lse_core.project.project import Project
from lse_core.project.summary import each_aspect
from lse_core.reviews.batch import rating_sides
from lse_core.support.progress import SILENT, Progress

MOST_REVIEWS = 9000  # shared equally by the aspects and sides, where there are more
_MOST_QUOTES = 4
_QUOTE_CANDIDATES = 60
_SIDES = (Sentiment.NEGATIVE, Sentiment.POSITIVE)


@dataclass(frozen=True)
class _Reading:
    """The sample, and those of its sentences that take a side on an aspect."""

    scope: Scope
    positions: np.ndarray  # (reviews,) in the scope
    texts: list[str]
    labels: Labels
    sentences: np.ndarray  # (opinions,) positions in `labels`
    owners: np.ndarray  # (opinions,) positions in the sample
    original: np.ndarray  # (opinions,) bool: no earlier one has the same words
    table: PhraseTable  # has a row for each opinion

    def opinions(self, column: int, side: int) -> np.ndarray:
        """(opinions,) bool."""
        return self.labels.aspects[self.sentences, column] & (self.labels.sentiment[self.sentences] == side)


def collect_voices(project: Project, scope: Scope, progress: Progress = SILENT) -> Voices:
    """Call it in the snapshot that the scope was read in."""
    progress.stage("Choosing quotes")
    members = {
        (column, side): np.flatnonzero(has)
        for side, masks in zip(_SIDES, (scope.complained, scope.praised), strict=True)
        for column, has in enumerate(each_aspect(masks, len(scope.aspects)))
    }
    reading = _read(project, scope, _sample(list(members.values()), len(scope)), progress)
    voices, spellings = {}, np.array(reading.table.texts, object)
    for column, side in members:
        progress.advance()
        own, opposite = reading.opinions(column, side), reading.opinions(column, -side)
        others = ~own & (reading.labels.sentiment[reading.sentences] == side)
        # A sentence that is pasted into many reviews counts once.
        own_rows, *rivals = (np.flatnonzero(each & reading.original) for each in (own, opposite, others))
        scores = distinctiveness(reading.table, own_rows, rivals)
        scores[spellings == scope.aspects[column].name.lower()] = 0
        quotes = _best_quotes(reading, column, np.flatnonzero(own), scores)
        voices[scope.aspects[column].id, side] = Voice(len(members[column, side]), quotes)
    return voices


def _sample(members: list[np.ndarray], count: int) -> np.ndarray:
    """Positions in the scope."""
    if count <= MOST_REVIEWS:
        return np.arange(count)
    random, size = np.random.default_rng(0), MOST_REVIEWS // len(members)
    return np.unique(np.concatenate([random.choice(each, min(size, len(each)), replace=False) for each in members]))


def _read(project: Project, scope: Scope, positions: np.ndarray, progress: Progress) -> _Reading:
    texts = project.reviews.texts(scope.numbers[positions])
    progress.advance()
    labels = project.labels(scope.numbers[positions])
    progress.advance()
    sentences = np.flatnonzero(labels.aspects.any(axis=1) & (labels.sentiment != 0))
    owners = labels.sentence_reviews[sentences]
    spans = zip(owners.tolist(), labels.start[sentences].tolist(), labels.end[sentences].tolist(), strict=True)
    said = [texts[review][start:end] for review, start, end in spans]
    firsts: dict[str, int] = {}
    original = np.array([firsts.setdefault(text, row) == row for row, text in enumerate(said)], bool)
    return _Reading(scope, positions, texts, labels, sentences, owners, original, list_phrases(said))


def _best_quotes(reading: _Reading, column: int, rows: np.ndarray, phrase_scores: np.ndarray) -> list[Quote]:
    """Surely labelled sentences with the side's distinctive phrases; a phrase that has been quoted counts no more."""
    labels, scope, uses = reading.labels, reading.scope, reading.table.uses[rows]
    sentences, weights = reading.sentences[rows], phrase_scores / max(phrase_scores.max(initial=0), 1e-9)
    sureness = np.abs(labels.score[sentences]) * labels.aspect_scores[sentences, column]
    sureness = (sureness + 0.01) / labels.aspects[sentences].sum(axis=1)
    # Where the stars agree, the label is less likely to be a mistake.
    stars, sides = rating_sides(scope.ratings[reading.positions[reading.owners[rows]]]), labels.sentiment[sentences]
    sureness *= 1 + 0.5 * (stars == sides)
    sarcastic = (stars < 0) & (sides > 0) & ~labels.sentiment_set[sentences]  # too often to be quoted as praise
    # The main point tends to come first, and the owner's reply last.
    sureness /= 1 + 0.05 * (sentences - labels.offsets[reading.owners[rows]])
    quotes: list[Quote] = []
    fallback: list[Quote] = []
    for _ in range(min(len(rows), _QUOTE_CANDIDATES)):
        best = int(np.argmax(sureness * (0.5 + np.minimum(uses @ weights, 1.5))))
        sureness[best] = -1
        if sarcastic[best]:
            continue
        review = int(reading.owners[rows[best]])
        text, place = quotation(labels, review, sentences[best], reading.texts[review]), reading.positions[review]
        quote = Quote(text, int(scope.numbers[place]), float(scope.ratings[place]), scope.dates[place].item())
        if not readable(text):
            fallback.append(quote)
        elif _adds_to(quote, quotes):
            quotes.append(quote)
            weights[uses[[best]].indices] = 0
        if len(quotes) == _MOST_QUOTES:
            break
    for quote in fallback:
        if len(quotes) < _MOST_QUOTES and len(quote.text) <= 400 and _adds_to(quote, quotes):
            quotes.append(quote)
    return quotes


def _adds_to(quote: Quote, quotes: list[Quote]) -> bool:
    same_review = any(other.number == quote.number for other in quotes)
    return not same_review and not nearly_repeats(quote.text, (other.text for other in quotes))
