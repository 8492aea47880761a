"""The paper's binary predicates P(s) of a sentence (the slides' "Feature Space").

Every run of one to three tagged words, with any of its words replaced by a wildcard: `a:DT great:JJ product:NN`,
`a:DT *:JJ product:NN`, and so on to `*:DT *:JJ *:NN`. With `positions`, also the slides' further work: the fifth of
the review that the sentence is in, and each word again where the sentence is first, is last or has a summary cue.
A predicate is a 64-bit key, made one template at a time, so that no string or object exists for each.
"""

import re
from array import array
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from hashlib import blake2b
from itertools import product
from typing import NamedTuple, Self

import numpy as np
from scipy import sparse

from lse_core.support.progress import SILENT, Progress
from lse_core.text.folding import fold
from lse_core.text.tagging import tag_words
from lse_core.text.word_lists import word_lists

MOST_PREDICATES = 200_000  # keeps a saved model to tens of megabytes
POSITION_BANDS = 5
# True keeps the word; False keeps only its tag.
_TEMPLATES = [template for length in (1, 2, 3) for template in product((True, False), repeat=length)]


class _Tagged(NamedTuple):
    words: np.ndarray  # (words,) keys of word and tag together
    tags: np.ndarray  # (words,) keys
    sentence_of: np.ndarray  # (words,)
    band: np.ndarray  # (sentences,)
    contexts: dict[str, np.ndarray]  # each (sentences,) bool


@dataclass(frozen=True)
class Predicates:
    keys: np.ndarray  # (predicates,) uint64, sorted
    positions: bool
    english_tags: bool  # without them the optional tagger is not needed, and all English words have one tag

    @classmethod
    def fit_transform(
        cls,
        sentences: Sequence[str],
        offsets: np.ndarray,
        progress: Progress = SILENT,
        *,
        positions: bool = False,
        english_tags: bool = True,
        most: int | None = MOST_PREDICATES,
    ) -> tuple[Self, sparse.csr_array]:
        """Keep the `most` commonest predicates of these sentences, and give their (sentences, predicates) matrix."""
        progress.stage("Tagging parts of speech", len(sentences))
        tagged = _tag(sentences, offsets, english_tags, progress)
        progress.stage("Listing predicates")
        keys, counts = np.empty(0, np.uint64), np.empty(0, np.int64)
        for _, occurring in _occurrences(tagged, positions):
            new_keys, new_counts = np.unique(occurring, return_counts=True)
            keys, counts = np.concatenate([keys, new_keys]), np.concatenate([counts, new_counts])
            kept = np.argsort(-counts, kind="stable")[:most]
            keys, counts = keys[kept], counts[kept]
            progress.advance()
        predicates = cls(np.sort(keys), positions, english_tags)
        return predicates, predicates._matrix(tagged, progress)

    def transform(self, sentences: Sequence[str], offsets: np.ndarray) -> sparse.csr_array:
        """(sentences, predicates), binary float32."""
        return self._matrix(_tag(sentences, offsets, self.english_tags, SILENT), SILENT)

    def to_arrays(self) -> dict[str, np.ndarray]:
        return {
            "keys": self.keys,
            "positions": np.array([self.positions]),
            "english_tags": np.array([self.english_tags]),
        }

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, np.ndarray]) -> Self:
        return cls(arrays["keys"], bool(arrays["positions"][0]), bool(arrays["english_tags"][0]))

    def _matrix(self, tagged: _Tagged, progress: Progress) -> sparse.csr_array:
        shape = (len(tagged.band), len(self.keys))
        matrix = sparse.csr_array(shape, dtype=bool)
        for rows, keys in _occurrences(tagged, self.positions) if len(self.keys) else ():
            columns = np.minimum(np.searchsorted(self.keys, keys), len(self.keys) - 1).astype(np.int32)
            known = self.keys[columns] == keys
            matrix += sparse.csr_array((known[known], (rows[known], columns[known])), shape=shape)
            progress.advance()
        return sparse.csr_array((np.ones(matrix.nnz, np.float32), matrix.indices, matrix.indptr), shape=shape)


def _tag(sentences: Sequence[str], offsets: np.ndarray, english_tags: bool, progress: Progress) -> _Tagged:
    numbers: dict[tuple[str, str], int] = {}
    words, lengths = array("i"), array("i")
    for sentence in sentences:
        pairs = tag_words(sentence, english_tags)
        words.extend([numbers.setdefault(pair, len(numbers)) for pair in pairs])
        lengths.append(len(pairs))
        progress.advance()
    sizes = np.diff(offsets)
    position, size = np.arange(len(sentences)) - np.repeat(offsets[:-1], sizes), np.repeat(sizes, sizes)
    return _Tagged(
        np.array([_key(f"{word}:{tag}") for word, tag in numbers], np.uint64)[words],
        np.array([_key(f":{tag}") for _, tag in numbers], np.uint64)[words],
        np.repeat(np.arange(len(sentences), dtype=np.int32), lengths),
        (POSITION_BANDS * position // size).astype(np.uint64),
        {
            "first": position == 0,
            "last": position == size - 1,
            "cue": np.array([bool(_summary_cue().search(fold(sentence))) for sentence in sentences], bool),
        },
    )


def _occurrences(tagged: _Tagged, positions: bool) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """For each kind of predicate, the sentences where one occurs and its keys. No two kinds share a key."""
    sentence_of = tagged.sentence_of
    every = np.arange(len(tagged.band), dtype=np.int32)
    yield every, np.full(len(every), _key("always"))
    for template in _TEMPLATES:
        last = sentence_of[len(template) - 1 :]
        starts = np.flatnonzero(sentence_of[: len(last)] == last)
        keys = np.full(len(starts), _key("words"))
        for distance, keeps_word in enumerate(template):
            keys = _extend(keys, (tagged.words if keeps_word else tagged.tags)[starts + distance])
        yield sentence_of[starts], keys
    if positions:
        yield every, _extend(_key("band"), tagged.band)
        for name, holds in tagged.contexts.items():
            yield every[holds], np.full(holds.sum(), _key(name))
            inside = holds[sentence_of]
            yield sentence_of[inside], _extend(_key(name), tagged.words[inside])


def _key(name: str) -> np.uint64:
    return np.uint64(int.from_bytes(blake2b(name.encode("utf-8", "surrogatepass"), digest_size=8).digest()))


def _extend(keys: np.ndarray | np.uint64, items: np.ndarray) -> np.ndarray:
    mixed = (keys + items) * np.uint64(0x9E3779B97F4A7C15)
    return mixed ^ (mixed >> np.uint64(29))


@cache
def _summary_cue() -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z])(?:{'|'.join(map(re.escape, word_lists('cues')['summary']))})(?![a-z])")
