"""From vectors to meanings: linear heads, fitted to the same weak labels that the words are learned from."""

from collections.abc import Iterator, Sequence

import numpy as np

from lse_core.models.encoder.passages import passage_offsets, passages, sentence_keys
from lse_core.models.encoder.vectors import sentence_vectors
from lse_core.models.evidence import Evidence
from lse_core.models.meanings import Meanings, look_up
from lse_core.models.sentiment import learn_from_votes, vote_importance, votes
from lse_core.models.word_vectors import unit_length
from lse_core.progress import Progress
from lse_core.text.corpus import Corpus, build_corpus

MOST_BYTES = 16_000_000  # of UTF-8, in which Chinese and English take equally long: five minutes on two cores
VOTE = 4.0  # from the sentiment head's output to the scale of the votes
SENTIMENT_SHARE, WORD_SHARE = 0.6, 0.5
ASPECT_SHARE = 6.0
ENOUGH_SENTENCES = 2000  # heads that are fitted to fewer have less say
_ROWS_AT_ONCE = 8192


def learn_meanings(
    texts: Sequence[str], sample: Evidence, sides: np.ndarray, seed: int, progress: Progress
) -> Meanings:
    """The first of the `texts` are encoded, as far as the budget goes. `sides` (reviews,) are those of the `sample`."""
    sizes = np.array([len(text.encode(errors="replace")) for text in texts])
    corpus = build_corpus(texts[: int(np.searchsorted(np.cumsum(sizes) - sizes, MOST_BYTES))])
    vectors = sentence_vectors(list(passages(corpus)), progress)

    progress.stage("Learning from the encoder")
    keys, first = np.unique(sentence_keys(corpus), return_index=True)
    rows, encoded = look_up(keys, sample.reading.keys)
    rows, vote, hits = first[rows], votes(sample.reading, sides), sample.reading.hits
    say = min(encoded.sum() / ENOUGH_SENTENCES, 1)

    importance = vote_importance(sample.reading, vote * encoded)
    own = _fit_and_apply(vectors, rows, np.sign(vote)[:, None], importance, progress)[:, 0]
    opinion = VOTE * (own + _passage_means(corpus, own)) / 2

    seeds = hits * ((hits.sum(axis=1) == 1) & encoded)[:, None]
    aspects = _fit_and_apply(vectors, rows, seeds, seeds @ (seeds.sum(axis=0) + 1.0) ** -0.5, progress)
    return Meanings(
        keys,
        (say * SENTIMENT_SHARE * np.tanh(opinion[first] / 2)).astype(np.float16),
        (say * ASPECT_SHARE * aspects[first]).astype(np.float16),
        np.array(1 - say * (1 - WORD_SHARE), np.float32),
        learn_from_votes(sample, vote + say * opinion[rows] * encoded, seed),
    )


def _fit_and_apply(
    vectors: np.ndarray, rows: np.ndarray, targets: np.ndarray, importance: np.ndarray, progress: Progress
) -> np.ndarray:
    """(vectors, outputs) by ridge regression of the `targets` (rows, outputs) on those rows, less the mean target."""
    used = np.flatnonzero(importance)
    rows, targets, shares = rows[used], targets[used], (importance[used] / importance.sum()).astype(np.float32)
    width = vectors.shape[1]
    mean, spread, pull = np.zeros(width), np.zeros((width, width)), np.zeros((width, targets.shape[1]))
    for block, unit in _blocks(vectors[rows], progress):
        weighted = unit.T * shares[block]
        mean += weighted.sum(axis=1)
        spread += weighted @ unit
        pull += weighted @ targets[block]
    spread -= np.outer(mean, mean)
    pull -= np.outer(mean, shares @ targets)
    penalty = max(spread.trace(), 0.1) / width  # the mean variance of a dimension
    weights = np.linalg.solve(spread + penalty * np.eye(width), pull).astype(np.float32)
    return np.concatenate([unit @ weights for _, unit in _blocks(vectors, progress)]) - mean @ weights


def _blocks(vectors: np.ndarray, progress: Progress) -> Iterator[tuple[slice, np.ndarray]]:
    for first in range(0, len(vectors), _ROWS_AT_ONCE):
        progress.advance(0)
        block = slice(first, first + _ROWS_AT_ONCE)
        yield block, unit_length(vectors[block].astype(np.float32))


def _passage_means(corpus: Corpus, values: np.ndarray) -> np.ndarray:
    """(sentences,) the mean over the sentence's passage, by length."""
    offsets, lengths = passage_offsets(corpus), corpus.end - corpus.start
    means = np.add.reduceat(values * lengths, offsets[:-1]) / np.add.reduceat(lengths, offsets[:-1])
    return np.repeat(means, np.diff(offsets))
