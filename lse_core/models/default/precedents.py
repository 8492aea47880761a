"""A sentence that is word for word one that the analyst corrected takes her labels."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from lse_core.labels.corrections import Resolved
from lse_core.models.default.encoder_scores import look_up
from lse_core.models.features.parsing import ParsedReviews

UNSET = 2
_STIR = np.int64(0x2545F4914F6CDD1D)


def wording_keys(parsed: ParsedReviews) -> np.ndarray:
    """(sentences,) equal for the same words in the same kind of column, whatever their case and punctuation."""
    corpus = parsed.corpus
    placed = (corpus.tokens.key + (np.arange(len(corpus.sentence_of)) - corpus.first_token[corpus.sentence_of])) * _STIR
    sums = np.append(0, np.cumsum((placed ^ (placed >> 32)) * _STIR))
    return np.diff(sums[corpus.first_token]) + parsed.roles


class HerLabels(NamedTuple):
    """A label is UNSET where she did not set it, or where she set it two ways equally often."""

    sentiment: np.ndarray  # (sentences,) int8 Sentiment
    aspects: np.ndarray  # (sentences, aspects) int8 0 or 1

    @property
    def settled(self) -> np.ndarray:
        """(sentences,) whether both its side and its aspects are hers."""
        return (self.sentiment != UNSET) & np.logical_or.reduce(list(self.aspects.T != UNSET))


@dataclass(frozen=True)
class Precedents:
    """The analyst's labels for each wording that she corrected."""

    keys: np.ndarray = field(default_factory=lambda: np.zeros(0, np.int64))  # (wordings,) sorted
    sentiment: np.ndarray = field(default_factory=lambda: np.zeros(0, np.int8))  # (wordings,) Sentiment
    aspects: np.ndarray = field(default_factory=lambda: np.zeros((0, 0), np.int8))  # (wordings, aspects) 0 or 1

    def of(self, parsed: ParsedReviews) -> HerLabels:
        sentiment, aspects = np.full(len(parsed.hits), UNSET, np.int8), np.full(parsed.hits.shape, UNSET, np.int8)
        if len(self.keys):
            rows, known = look_up(self.keys, wording_keys(parsed))
            sentiment[known], aspects[known] = self.sentiment[rows[known]], self.aspects[rows[known]]
        return HerLabels(sentiment, aspects)


def followed(hers: np.ndarray, own: np.ndarray) -> np.ndarray:
    """The model's `own` labels or scores, wherever `hers` are UNSET."""
    return np.where(hers == UNSET, own, hers)


def _commonest(wordings: np.ndarray, count: int, labels: np.ndarray, given: np.ndarray) -> np.ndarray:
    """(count,) of the `labels`, from -1 to 1, that were `given`."""
    votes = np.bincount(3 * wordings[given] + labels[given] + 1, minlength=3 * count).reshape(count, 3)
    alone = (votes == votes.max(axis=1, keepdims=True)).sum(axis=1) == 1
    return np.where(alone, votes.argmax(axis=1) - 1, UNSET).astype(np.int8)


def collect_precedents(parsed: ParsedReviews, corrected: Resolved) -> Precedents:
    rows = np.flatnonzero(corrected.sentiment_set | corrected.aspects_set)
    keys, wordings = np.unique(wording_keys(parsed)[rows], return_inverse=True)
    by_aspect = zip(corrected.aspects[rows].T, corrected.judged[rows].T, strict=True)
    return Precedents(
        keys,
        _commonest(wordings, len(keys), corrected.sentiment[rows], corrected.sentiment_set[rows]),
        np.column_stack([_commonest(wordings, len(keys), *each) for each in by_aspect]),
    )
