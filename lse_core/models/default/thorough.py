"""The thorough preset: linear heads on an encoder's vectors, fitted to the weak labels that teach the words."""

from collections.abc import Iterator, Sequence

import numpy as np

from lse_core.lexicon.statements import default_sentences
from lse_core.models.default.encoder_scores import EncoderScores, look_up
from lse_core.models.default.sentiment import learn_from_votes, vote_importance, votes
from lse_core.models.default.tuning import Tuning
from lse_core.models.encoder.passages import passage_offsets, passages, sentence_keys
from lse_core.models.encoder.vectors import sentence_vectors
from lse_core.models.features.space import Features, FeatureSpace
from lse_core.models.features.word_vectors import unit_length
from lse_core.support.progress import Progress
from lse_core.text.corpus import Corpus

MOST_BYTES = 16_000_000  # of UTF-8, in which Chinese and English take equally long: five minutes on two cores
_ROWS_AT_ONCE = 8192


def learn_encoder_scores(
    texts: Sequence[str],
    sample: Features,
    space: FeatureSpace,
    sides: np.ndarray,
    tuning: Tuning,
    seed: int,
    progress: Progress,
) -> EncoderScores:
    """The first of the `texts` are encoded, as far as the budget goes. `sides` (reviews,) are those of the `sample`."""
    sizes = np.array([len(text.encode(errors="replace")) for text in texts])
    corpus = default_sentences(texts[: int(np.searchsorted(np.cumsum(sizes) - sizes, MOST_BYTES))])
    vectors = sentence_vectors(list(passages(corpus)), progress)

    progress.stage("Learning from the encoder")
    keys, first = np.unique(sentence_keys(corpus), return_index=True)
    rows, encoded = look_up(keys, sample.parsed.keys)
    rows, vote, hits = first[rows], votes(sample.parsed, sides, tuning), sample.parsed.hits
    say = min(encoded.sum() / tuning.enough_encoded, 1)

    importance = vote_importance(sample.parsed, vote * encoded)
    own = _fit_and_apply(vectors, rows, np.sign(vote)[:, None], importance, progress)[:, 0]
    opinion = tuning.encoder_vote * (own + _passage_means(corpus, own)) / 2

    seeds = hits * ((hits.sum(axis=1) == 1) & encoded)[:, None]
    aspects = _fit_and_apply(vectors, rows, seeds, seeds @ (seeds.sum(axis=0) + 1.0) ** -0.5, progress)
    return EncoderScores(
        keys,
        (say * tuning.encoder_sentiment_share * np.tanh(opinion[first] / 2)).astype(np.float16),
        (say * tuning.encoder_aspect_share * aspects[first]).astype(np.float16),
        np.array(1 - say * (1 - tuning.encoder_word_share), np.float32),
        learn_from_votes(sample, space, vote + say * opinion[rows] * encoded, tuning, seed),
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
