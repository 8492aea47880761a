"""What can be seen in reviews before anything is learned: sentences, sentiment words and signature terms."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from lse_core.labels.parts import parts_at
from lse_core.lexicon.aspects import Aspect, Lexicon
from lse_core.lexicon.matching import find_aspects, term_hits
from lse_core.lexicon.opinions import Opinions, plain_facts
from lse_core.lexicon.related import Related, find_related
from lse_core.lexicon.statements import read_statements
from lse_core.lexicon.subjects import Standing, term_standing
from lse_core.models.encoder.passages import sentence_keys
from lse_core.reviews.batch import ReviewBatch
from lse_core.text.corpus import Corpus
from lse_core.text.languages import unreadable_reviews
from lse_core.text.phrases import Matches
from lse_core.text.spans import Span
from lse_core.text.tokens import Char


@dataclass(frozen=True)
class ParsedReviews:
    corpus: Corpus
    opinions: Opinions
    roles: np.ndarray  # (sentences,) int8 Role of the column that it came from
    aspects: tuple[Aspect, ...]
    terms: list[Matches]  # for each aspect
    hits: np.ndarray  # (sentences, aspects) bool: holds a signature term
    standing: Standing
    related: Related  # words of the built-in topics

    @classmethod
    def of(cls, reviews: ReviewBatch, lexicon: Lexicon, spans: Sequence[Span] = ()) -> "ParsedReviews":
        corpus, opinions = read_statements(reviews.texts, lexicon.sentiment_words, spans)
        return cls._matched(corpus, opinions, sentence_roles(corpus, reviews), lexicon.aspects)

    def with_aspects(self, aspects: tuple[Aspect, ...]) -> "ParsedReviews":
        if aspects == self.aspects:
            return self
        return self._matched(self.corpus, self.opinions, self.roles, aspects)

    @classmethod
    def _matched(
        cls, corpus: Corpus, opinions: Opinions, roles: np.ndarray, aspects: tuple[Aspect, ...]
    ) -> "ParsedReviews":
        terms = find_aspects(corpus, aspects)
        standing, related = term_standing(corpus, terms, opinions.last - 1), find_related(corpus, aspects, terms)
        return cls(corpus, opinions, roles, aspects, terms, term_hits(corpus, terms), standing, related)

    def hints(self, ignored: np.ndarray) -> np.ndarray:
        """(sentences, aspects) float32, 0 to 1: how strongly its related words, but for the `ignored`, point there."""
        found, hints = self.related.found, np.zeros(self.hits.shape, np.float32)
        sentences, firsts = np.unique(self.corpus.sentence_of[found.first], return_index=True)
        hints[sentences] = np.maximum.reduceat(self.related.without(ignored)[found.phrase], firsts)
        return hints

    @cached_property
    def word_scores(self) -> np.ndarray:
        """(sentences,) the sum of its sentiment words."""
        return np.bincount(self.opinions.sentence, self.opinions.value, self.corpus.sentence_count).astype(np.float32)

    @cached_property
    def word_strengths(self) -> np.ndarray:
        """(sentences,) the same sum without the signs."""
        return np.bincount(self.opinions.sentence, np.abs(self.opinions.value), self.corpus.sentence_count)

    @cached_property
    def facts(self) -> np.ndarray:
        """(sentences,) bool: only tells what happened, and is filed under neither liked nor disliked."""
        return plain_facts(self.corpus, self.opinions) & (self.roles == 0)

    @cached_property
    def unreadable(self) -> np.ndarray:
        """(reviews,) bool: in neither Chinese nor English."""
        return unreadable_reviews(self.corpus)

    @cached_property
    def keys(self) -> np.ndarray:
        """(sentences,) by which the encoder's scores are found."""
        return sentence_keys(self.corpus)

    @cached_property
    def chinese(self) -> np.ndarray:
        """(reviews,) whether most of its tokens are Han."""
        tokens = self.corpus.tokens
        han = np.append(np.int32(0), np.cumsum(tokens.kind == Char.HAN.value, dtype=np.int32))
        return 2 * np.diff(han[tokens.offsets]) > np.diff(tokens.offsets)


def sentence_roles(corpus: Corpus, reviews: ReviewBatch) -> np.ndarray:
    parts, which = parts_at(reviews, corpus.review_of, corpus.start)
    return np.array([part.role for part in parts], np.int8)[which]


def from_neighbours(values: np.ndarray, links: np.ndarray, before: ArrayLike, after: ArrayLike) -> np.ndarray:
    """Each sentence's share of the values on either side. `before` and `after` give the share for each Link."""
    shape = (-1,) + (1,) * (values.ndim - 1)
    shares = np.zeros_like(values)
    shares[1:] += np.asarray(before, np.float32)[links[1:]].reshape(shape) * values[:-1]
    shares[:-1] += np.asarray(after, np.float32)[links[1:]].reshape(shape) * values[1:]
    return shares
