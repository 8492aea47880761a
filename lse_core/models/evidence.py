"""What the three models are shown of some reviews."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
from scipy import sparse

from lse_core.lexicon.aspects import Aspect, Lexicon
from lse_core.lexicon.matching import find_aspects, term_hits
from lse_core.lexicon.opinions import Opinions, find_opinions
from lse_core.lexicon.related import find_related
from lse_core.models.encoder.passages import sentence_keys
from lse_core.models.linear import unit_rows
from lse_core.models.word_vectors import unit_length, word_vectors
from lse_core.reviews.batch import ReviewBatch
from lse_core.text.corpus import Corpus, build_corpus
from lse_core.text.features import Grams, Kind, Vocabulary, list_grams, presence
from lse_core.text.keys import MISSING
from lse_core.text.phrases import Matches
from lse_core.text.sentences import Link
from lse_core.text.spans import Span
from lse_core.text.tokens import Char

Scored = dict[str, tuple[object, np.ndarray]]  # by name: a model, and what it made of some evidence


@dataclass(frozen=True)
class Reading:
    """What can be seen in reviews before anything is learned."""

    corpus: Corpus
    opinions: Opinions
    grams: Grams
    roles: np.ndarray  # (sentences,) int8 Role of the column that it came from
    aspects: tuple[Aspect, ...]
    terms: list[Matches]  # for each aspect
    hits: np.ndarray  # (sentences, aspects) bool: holds a signature term
    related: Matches  # words of the built-in topics; `phrase` is the aspect

    @classmethod
    def of(cls, reviews: ReviewBatch, lexicon: Lexicon, spans: Sequence[Span] = ()) -> "Reading":
        corpus = build_corpus(reviews.texts, spans=spans)
        opinions = find_opinions(corpus, lexicon.sentiment_words)
        grams = list_grams(corpus, opinions.negated)
        return cls._matched(corpus, opinions, grams, sentence_roles(corpus, reviews), lexicon.aspects)

    def with_aspects(self, aspects: tuple[Aspect, ...]) -> "Reading":
        if aspects == self.aspects:
            return self
        return self._matched(self.corpus, self.opinions, self.grams, self.roles, aspects)

    @classmethod
    def _matched(
        cls, corpus: Corpus, opinions: Opinions, grams: Grams, roles: np.ndarray, aspects: tuple[Aspect, ...]
    ) -> "Reading":
        terms, related = find_aspects(corpus, aspects), find_related(corpus, aspects)
        return cls(corpus, opinions, grams, roles, aspects, terms, term_hits(corpus, terms), related)

    @cached_property
    def hints(self) -> np.ndarray:
        """(sentences, aspects) bool: holds a related word."""
        hints = np.zeros_like(self.hits)
        hints[self.corpus.sentence_of[self.related.first], self.related.phrase] = True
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
    def keys(self) -> np.ndarray:
        """(sentences,) by which the encoder's meanings are found."""
        return sentence_keys(self.corpus)

    @cached_property
    def chinese(self) -> np.ndarray:
        """(reviews,) whether most of its tokens are Han."""
        tokens = self.corpus.tokens
        han = np.append(np.int32(0), np.cumsum(tokens.kind == Char.HAN.value, dtype=np.int32))
        return 2 * np.diff(han[tokens.offsets]) > np.diff(tokens.offsets)


def sentence_roles(corpus: Corpus, reviews: ReviewBatch) -> np.ndarray:
    parts = [(review, *part) for review, parts in enumerate(reviews.parts) for part in parts]
    if not parts:
        return np.zeros(corpus.sentence_count, np.int8)
    review, start, end, role = np.array(parts).T
    origin = corpus.tokens.text_start
    begins = origin[corpus.review_of] + corpus.start
    part = np.searchsorted(origin[review] + start, begins, side="right") - 1
    return np.where((part >= 0) & (begins < (origin[review] + end)[part]), role[part], 0).astype(np.int8)


@dataclass(frozen=True)
class Evidence:
    reading: Reading
    columns: np.ndarray  # (grams,) the feature of each gram, or MISSING
    rows: sparse.csr_array  # (sentences, features), each of length 1
    topics: np.ndarray  # (sentences, dimensions) its word vectors, summed to length 1
    scored: Scored = field(default_factory=dict)

    @property
    def corpus(self) -> Corpus:
        return self.reading.corpus

    def once(self, name: str, model: object, score: Callable[["Evidence"], np.ndarray]) -> np.ndarray:
        """`score(self)`, which is worked out again only for another model."""
        if name not in self.scored or self.scored[name][0] is not model:
            self.scored[name] = model, score(self)
        return self.scored[name][1]

    def review_features(self) -> sparse.csr_array:
        """(reviews, features), 1 where present."""
        return presence(self.rows.indices, self.rows.indptr[self.corpus.offsets], self.rows.shape[1])

    def with_aspects(self, aspects: tuple[Aspect, ...]) -> "Evidence":
        return replace(self, reading=self.reading.with_aspects(aspects))


@dataclass(frozen=True)
class FeatureSpace:
    """The features of the training reviews, in which all other reviews are described."""

    keys: np.ndarray  # (features,) of the Vocabulary; words come first
    rarity: np.ndarray  # (features,) float32 inverse sentence frequency
    vectors: np.ndarray  # (words, dimensions) float32, each times its word's rarity

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.keys)

    @classmethod
    def fit(cls, reading: Reading, seed: int) -> tuple["FeatureSpace", Evidence]:
        vocabulary = Vocabulary.fit(reading.grams)
        columns = vocabulary.columns(reading.grams)
        reading = replace(reading, grams=reading.grams._replace(key=np.empty(0, np.int64)))  # the largest array of all
        words = int((vocabulary.kinds == Kind.WORD.value).sum())
        # A clause is too short to show a word's company, so the vectors are learned from stop to stop.
        stops = np.append(np.flatnonzero(reading.corpus.link <= Link.STOP.value), reading.corpus.sentence_count)
        company = presence(np.where(columns < words, columns, np.int32(MISSING)), reading.grams.offsets[stops], words)
        vectors = word_vectors(company, seed)
        present = presence(columns, reading.grams.offsets, len(vocabulary))
        rarity = np.log((present.shape[0] + 2) / (present.sum(axis=0).astype(float) + 1)).astype(np.float32)
        space = cls(vocabulary.keys, rarity, vectors * rarity[:words, None])
        return space, space._evidence(reading, columns, present)

    def describe(self, reading: Reading) -> Evidence:
        columns = self.vocabulary.columns(reading.grams)
        return self._evidence(reading, columns, presence(columns, reading.grams.offsets, len(self.keys)))

    def topics(self, present: sparse.csr_array) -> np.ndarray:
        return unit_length(present[:, : len(self.vectors)] @ self.vectors)

    def _evidence(self, reading: Reading, columns: np.ndarray, present: sparse.csr_array) -> Evidence:
        topics = self.topics(present)
        return Evidence(reading, columns, unit_rows(present, self.rarity), topics)


def from_neighbours(values: np.ndarray, links: np.ndarray, before: np.ndarray, after: np.ndarray) -> np.ndarray:
    """Each sentence's share of the values on either side. `before` and `after` give the share for each Link."""
    shape = (-1,) + (1,) * (values.ndim - 1)
    shares = np.zeros_like(values)
    shares[1:] += before[links[1:]].reshape(shape) * values[:-1]
    shares[:-1] += after[links[1:]].reshape(shape) * values[1:]
    return shares
