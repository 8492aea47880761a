"""Reviews as rows of features, over which all the parts of the default preset are linear."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy import sparse

from lse_core.lexicon.aspects import Aspect
from lse_core.lexicon.names import NO_NAMES, without_names
from lse_core.models.features.parsing import ParsedReviews
from lse_core.models.features.word_vectors import unit_length, word_vectors
from lse_core.models.linear import unit_rows
from lse_core.support.arrays import ranges
from lse_core.text.corpus import Corpus
from lse_core.text.features import Grams, Kind, Vocabulary, list_grams, presence
from lse_core.text.keys import MISSING
from lse_core.text.sentences import Link

Scored = dict[str, tuple[object, np.ndarray]]  # by name: a model, and what it made of the features


class Occurrences(NamedTuple):
    """Where the features are. Sentence `s` has those at `offsets[s]:offsets[s + 1]`, repeats included."""

    offsets: np.ndarray  # (sentences + 1,) int64
    column: np.ndarray  # (occurrences,) int32 the feature, or MISSING
    first: np.ndarray  # (occurrences,) int32: it covers the tokens first:last
    last: np.ndarray  # (occurrences,) int32

    @classmethod
    def of(cls, grams: Grams, vocabulary: Vocabulary) -> "Occurrences":
        return cls(grams.offsets, vocabulary.columns(grams), grams.first, grams.last)


@dataclass(frozen=True)
class Features:
    parsed: ParsedReviews
    rows: sparse.csr_array  # (sentences, features), each of length 1
    topics: np.ndarray  # (sentences, dimensions) its word vectors, summed to length 1
    headings: sparse.csr_array  # (sentences, features) the part of `rows` that comes from a form's headings
    scored: Scored = field(default_factory=dict)

    @property
    def corpus(self) -> Corpus:
        return self.parsed.corpus

    def once(self, name: str, model: object, score: Callable[["Features"], np.ndarray]) -> np.ndarray:
        """`score(self)`, which is worked out again only for another model."""
        if name not in self.scored or self.scored[name][0] is not model:
            self.scored[name] = model, score(self)
        return self.scored[name][1]

    def review_features(self) -> sparse.csr_array:
        """(reviews, features), 1 where present."""
        return presence(self.rows.indices, self.rows.indptr[self.corpus.offsets], self.rows.shape[1])

    def with_aspects(self, aspects: tuple[Aspect, ...]) -> "Features":
        return replace(self, parsed=self.parsed.with_aspects(aspects))


@dataclass(frozen=True)
class FeatureSpace:
    """The features of the training reviews, in which all other reviews are described."""

    keys: np.ndarray  # (features,) of the Vocabulary; words come first
    rarity: np.ndarray  # (features,) float32 inverse sentence frequency
    vectors: np.ndarray  # (words, dimensions) float32, each times its word's rarity
    names: np.ndarray = field(default_factory=NO_NAMES.copy)  # as `find_names` gives them; format 1 had none

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.keys)

    @property
    def word_count(self) -> int:
        """How many of the features are single words, negated or not."""
        return int((self.vocabulary.kinds <= Kind.NEGATED_WORD.value).sum())

    @classmethod
    def fit(cls, parsed: ParsedReviews, names: np.ndarray, seed: int) -> tuple["FeatureSpace", Features, Occurrences]:
        grams = list_grams(parsed.corpus, parsed.opinions.negated)
        vocabulary = Vocabulary.fit(grams)
        found = Occurrences.of(grams, vocabulary)
        columns = found.column
        del grams  # its keys are the largest array of all
        words = int((vocabulary.kinds == Kind.WORD.value).sum())
        # A clause is too short to show a word's company, so the vectors are learned from stop to stop.
        stops = np.append(np.flatnonzero(parsed.corpus.link <= Link.STOP.value), parsed.corpus.sentence_count)
        company = presence(np.where(columns < words, columns, np.int32(MISSING)), found.offsets[stops], words)
        vectors = word_vectors(company, seed)
        present = presence(columns, found.offsets, len(vocabulary))
        rarity = np.log((present.shape[0] + 2) / (present.sum(axis=0).astype(float) + 1)).astype(np.float32)
        space = cls(vocabulary.keys, rarity, vectors * rarity[:words, None], names)
        return space, space._features(parsed, found, present), found

    def occurrences(self, parsed: ParsedReviews) -> Occurrences:
        return Occurrences.of(list_grams(parsed.corpus, parsed.opinions.negated), self.vocabulary)

    def describe(self, parsed: ParsedReviews) -> Features:
        found = self.occurrences(parsed)
        return self._features(parsed, found, presence(found.column, found.offsets, len(self.keys)))

    def topics(self, present: sparse.csr_array) -> np.ndarray:
        return unit_length(present[:, : len(self.vectors)] @ self.vectors)

    def _features(self, parsed: ParsedReviews, found: Occurrences, present: sparse.csr_array) -> Features:
        parsed = replace(parsed, opinions=without_names(parsed.corpus, parsed.opinions, self.names))
        topics, rows = self.topics(present), unit_rows(present, self.rarity)
        return Features(parsed, rows, topics, self._headings(parsed, found, rows))

    def _headings(self, parsed: ParsedReviews, found: Occurrences, rows: sparse.csr_array) -> sparse.csr_array:
        first, last = parsed.opinions.headings
        sentences = parsed.corpus.sentence_of[first]
        sizes = found.offsets[sentences + 1] - found.offsets[sentences]
        grams = ranges(found.offsets[sentences], sizes)
        touches = (found.first[grams] < np.repeat(last, sizes)) & (found.last[grams] > np.repeat(first, sizes))
        touches &= found.column[grams] != MISSING
        places = np.repeat(sentences, sizes)[touches], found.column[grams[touches]]
        headings = sparse.csr_array((np.ones(len(places[0]), np.float32), places), rows.shape)
        entries = np.repeat(rows.indptr[:-1], np.diff(headings.indptr))  # a row's first entry gives away its length
        headings.data = self.rarity[headings.indices] * rows.data[entries] / self.rarity[rows.indices[entries]]
        return headings
