"""Reviews as flat arrays of sentences and tokens. A sentence is two offsets into untouched text."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from lse_core.support.arrays import owners
from lse_core.text.offsets import Shortening, read_legibly
from lse_core.text.segmentation import word_starts
from lse_core.text.sentences import CONTINUES, Split, link_tokens, sentence_spans
from lse_core.text.spans import Span, cut_at_spans
from lse_core.text.tokens import Tokens, tokenise


@dataclass(frozen=True)
class Corpus:
    text: str  # every review in its legible form, joined
    shortening: Shortening
    tokens: Tokens  # their positions are in `text`
    word_start: np.ndarray  # (tokens,) bool; a Chinese word is one or more tokens
    offsets: np.ndarray  # (reviews + 1,) int64: review r owns the sentences offsets[r]:offsets[r + 1]
    first_token: np.ndarray  # (sentences + 1,) int64: sentence s owns the tokens first_token[s]:first_token[s + 1]
    start: np.ndarray  # (sentences,) int32 code points into the review as it is stored
    end: np.ndarray  # (sentences,) int32
    link: np.ndarray  # (sentences,) int8 Link

    @property
    def review_count(self) -> int:
        return len(self.offsets) - 1

    @property
    def sentence_count(self) -> int:
        return len(self.start)

    @cached_property
    def review_of(self) -> np.ndarray:
        """(sentences,) the review of each sentence."""
        return owners(self.offsets)

    @cached_property
    def sentence_of(self) -> np.ndarray:
        """(tokens,) the sentence of each token."""
        return np.repeat(np.arange(self.sentence_count, dtype=np.int32), np.diff(self.first_token))

    @cached_property
    def members(self) -> sparse.csr_array:
        """(reviews, sentences): multiply by it to sum over each review's sentences."""
        count = self.sentence_count
        entries = (np.ones(count, np.float32), np.arange(count, dtype=np.int32), self.offsets.astype(np.int32))
        return sparse.csr_array(entries, shape=(self.review_count, count))

    @cached_property
    def text_spans(self) -> tuple[np.ndarray, np.ndarray]:
        """(sentences,) where each starts in `text`, and where it ends."""
        position = self.shortening.legible_positions
        return position(self.review_of, self.start), position(self.review_of, self.end)

    def spelling(self, first: int, last: int) -> str:
        """The tokens `first:last` as they were typed."""
        return self.text[self.tokens.start[first] : self.tokens.end[last - 1]]

    def sentence_text(self, sentence: int) -> str:
        starts, ends = self.text_spans
        return self.text[starts[sentence] : ends[sentence]]

    def sentence_texts(self) -> list[str]:
        return [self.sentence_text(sentence) for sentence in range(self.sentence_count)]

    def recut(self, links: np.ndarray, spans: Sequence[Span] = ()) -> "Corpus":
        """The same words in other sentences. `links` is as `link_tokens` gives it."""
        return _cut(self.text, self.shortening, self.tokens, self.word_start.copy(), links, spans)


def build_corpus(texts: Sequence[str], split: Split = Split.CLAUSES, spans: Sequence[Span] = ()) -> Corpus:
    """Each of the `spans` is one sentence, whatever the splitter makes of it."""
    legible, shortening = read_legibly(texts)
    text, tokens = "".join(legible), tokenise(legible)
    word_start = word_starts(text, tokens)
    return _cut(text, shortening, tokens, word_start, link_tokens(text, tokens, word_start, split), spans)


def _cut(
    text: str, shortening: Shortening, tokens: Tokens, word_start: np.ndarray, links: np.ndarray, spans: Sequence[Span]
) -> Corpus:
    first_token = np.append(np.flatnonzero(links != CONTINUES), len(links))
    offsets, link = np.searchsorted(first_token, tokens.offsets), links[first_token[:-1]]
    start, end = shortening.stored_spans(offsets, *sentence_spans(tokens, first_token, offsets))
    if spans:
        stored = shortening.stored_spans(tokens.offsets, tokens.start, tokens.end)
        offsets, first_token, start, end, link = cut_at_spans(
            tokens.offsets, *stored, (offsets, first_token, start, end, link), spans
        )
    word_start[first_token[:-1]] = True
    return Corpus(text, shortening, tokens, word_start, offsets, first_token, start, end, link)
