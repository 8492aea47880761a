"""What the encoder reads at once: the clauses from one stop or contrast word to the next."""

from collections.abc import Iterator
from hashlib import blake2b
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from lse_core.text.corpus import Corpus
from lse_core.text.sentences import Link


class Passage(NamedTuple):
    text: str
    starts: tuple[int, ...]  # of its clauses

    def clause_keys(self) -> range:
        """A number for each clause, the same wherever the passage occurs."""
        digest = blake2b(f"{self.starts}{self.text}".encode(errors="replace"), digest_size=8).digest()
        first = int.from_bytes(digest) >> 2
        return range(first, first + len(self.starts))


def passage_offsets(corpus: Corpus) -> np.ndarray:
    """(passages + 1,) passage p owns the sentences offsets[p]:offsets[p + 1]."""
    return np.append(np.flatnonzero(corpus.link != Link.COMMA.value), corpus.sentence_count)


def passages(corpus: Corpus) -> Iterator[Passage]:
    starts, ends = (positions.tolist() for positions in corpus.text_spans)
    for first, last in pairwise(passage_offsets(corpus).tolist()):
        begin = starts[first]
        yield Passage(corpus.text[begin : ends[last - 1]], tuple(start - begin for start in starts[first:last]))


def sentence_keys(corpus: Corpus) -> np.ndarray:
    """(sentences,) int64."""
    return np.fromiter((key for passage in passages(corpus) for key in passage.clause_keys()), np.int64)
