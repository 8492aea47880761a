"""Exact joint inference (the slides' "Inference as Sequential Labeling"): Viterbi once for each review label.

    score(y, s) = review_score(y_d) + sum over i of [w . f(y_d, y_i-1, y_i, s) + sentence_score_i(y_i)]

A review's first clique has no previous state; its scores are the same in every row, and row 0 is the one read.
"""

from typing import NamedTuple

import numpy as np

from lse_core.models.chain.inputs import PackedChain
from lse_core.support.compiled import kernel, subroutine


class CliqueScratch(NamedTuple):
    cliques: np.ndarray  # (sentences of the longest review, review labels, states, states)
    sums: np.ndarray  # (width,)

    @classmethod
    def of(cls, packed: PackedChain, weights: np.ndarray) -> "CliqueScratch":
        longest = np.diff(packed.offsets).max(initial=0)
        return cls(np.empty((longest, *packed.columns.shape[1:4])), np.empty(weights.shape[1]))


class PathScratch(NamedTuple):
    tops: np.ndarray  # (sentences + 2, states, k): for each state, the scores of its k best ways in
    sources: np.ndarray  # (sentences + 1, states, k, 2): the state and the rank that each comes from
    taken: np.ndarray  # (states,)

    @classmethod
    def of(cls, sentences: int, states: int, k: int) -> "PathScratch":
        sources = np.empty((sentences + 1, states, k, 2), np.int32)
        return cls(np.empty((sentences + 2, states, k)), sources, np.empty(states, np.int32))


@subroutine
def score_cliques(packed: PackedChain, weights: np.ndarray, review: int, scratch: CliqueScratch) -> int:
    """Fill in the cliques of one review, the fixed sentence scores included, and return its number of sentences."""
    row_starts, predicates, values, offsets, places, state_scores, _, columns, barriers = packed
    _, review_labels, states, _, backoffs = columns.shape
    cliques, sums = scratch
    first, length = offsets[review], offsets[review + 1] - offsets[review]
    for i in range(length):
        sentence = first + i
        for column in range(len(sums)):
            sums[column] = 0.0
        for entry in range(row_starts[sentence], row_starts[sentence + 1]):
            predicate, value = predicates[entry], values[entry]
            for column in range(len(sums)):
                sums[column] += value * weights[predicate, column]
        place = places[sentence]
        for label in range(review_labels):
            for previous in range(states):
                for state in range(states):
                    score = float(barriers[place, previous, state] + state_scores[sentence, state])
                    for backoff in range(backoffs):
                        score += sums[columns[place, label, previous, state, backoff]]
                    cliques[i, label, previous, state] = score
    return length


@kernel
def decode_reviews(
    packed: PackedChain,
    weights: np.ndarray,
    label_scores: np.ndarray,
    best_states: np.ndarray,
    marginals: np.ndarray,
    scratch: CliqueScratch,
    ahead: np.ndarray,
    behind: np.ndarray,
) -> None:
    """Fill in the best score under each review label, the best states, and their max-marginals less the best score.

    `marginals` starts at -inf. `ahead` and `behind` (longest review + 1, review labels, states) are scratch.
    """
    review_labels, states = packed.review_scores.shape[1], marginals.shape[1]
    cliques = scratch.cliques
    for review in range(len(label_scores)):
        first = packed.offsets[review]
        length = score_cliques(packed, weights, review, scratch)

        # ahead[i, label, state]: the best score of sentences i and on, coming from that state.
        best_label, best_score = 0, -np.inf
        for label in range(review_labels):
            for state in range(states):
                ahead[length, label, state] = packed.review_scores[review, label]
            for i in range(length - 1, -1, -1):
                for previous in range(states):
                    top = -np.inf
                    for state in range(states):
                        score = cliques[i, label, previous, state] + ahead[i + 1, label, state]
                        top = score if score > top else top
                    ahead[i, label, previous] = top
            label_scores[review, label] = ahead[0, label, 0]
            if ahead[0, label, 0] > best_score:
                best_label, best_score = label, ahead[0, label, 0]

        chosen = 0
        for i in range(length):
            previous, top = chosen, -np.inf
            for state in range(states):
                score = cliques[i, best_label, previous, state] + ahead[i + 1, best_label, state]
                if score > top:
                    chosen, top = state, score
            best_states[first + i] = chosen

        # behind[i, label, state]: the best score of the first i sentences, ending in that state.
        for label in range(review_labels):
            for state in range(states):
                behind[0, label, state] = -best_score
            for i in range(length):
                for state in range(states):
                    top = -np.inf
                    for previous in range(states):
                        score = behind[i, label, previous] + cliques[i, label, previous, state]
                        top = score if score > top else top
                    behind[i + 1, label, state] = top
                    score, other = top + ahead[i + 1, label, state], marginals[first + i, state]
                    marginals[first + i, state] = score if score > other else other


@subroutine
def best_paths(
    cliques: np.ndarray, label: int, barred: np.ndarray, paths: np.ndarray, scores: np.ndarray, scratch: PathScratch
) -> int:
    """k-best Viterbi under one review label, through the states where `barred` (sentences, states) is 0.

    Fills `paths` (k, sentences) and `scores` (k,), best first, and returns how many paths there are, at most k.
    """
    length, states = barred.shape
    k = len(scores)
    tops, sources, taken = scratch  # one step past the end gathers all states into state 0
    for state in range(states):
        for rank in range(k):
            tops[0, state, rank] = -np.inf
    tops[0, 0, 0] = 0.0
    for i in range(length + 1):
        for state in range(states if i < length else 1):
            for previous in range(states):
                taken[previous] = 0
            for rank in range(k):
                source, top = 0, -np.inf
                if i == length or barred[i, state] == 0:
                    for previous in range(states):
                        score = tops[i, previous, taken[previous]]
                        if i < length:
                            score += cliques[i, label, previous, state]
                        if score > top:
                            source, top = previous, score
                tops[i + 1, state, rank] = top
                sources[i, state, rank, 0], sources[i, state, rank, 1] = source, taken[source]
                taken[source] += 1

    for found in range(k):
        scores[found] = tops[length + 1, 0, found]
        if scores[found] == -np.inf:
            return found
        state, rank = 0, found
        for i in range(length, 0, -1):
            state, rank = sources[i, state, rank, 0], sources[i, state, rank, 1]
            paths[found, i - 1] = state
    return k
