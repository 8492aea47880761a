"""k-best MIRA (the slides' "Training"). For each review in turn,

    minimise    |w' - w|^2 / 2 + cost * slack
    subject to  score'(target) - score'(y) >= loss(y) - slack,  slack >= 0,  for each of the k best labellings y.

The slides have no slack. It stays 0 while the step is smaller than `cost`, and it bounds the step when no weights
could satisfy the constraints. The target is the best labelling that agrees with every known label, and

    loss(y) = Hamming * (1 + review error) + review error,  over the known labels.
"""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from lse_core.models.chain.inference import CliqueScratch, PathScratch, best_paths, score_cliques
from lse_core.models.chain.inputs import PackedChain
from lse_core.support.compiled import kernel, subroutine

TOLERANCE = 1e-6  # of a margin; one wrong label asks for a margin of 1
MOST_STEPS = 100_000


class MiraScratch(NamedTuple):
    """Room for the longest review. Its labellings are the target and the k best for each review label."""

    scoring: CliqueScratch
    ranking: PathScratch
    paths: np.ndarray  # (k, sentences)
    nothing_barred: np.ndarray  # (sentences, states), all 0
    active: np.ndarray  # (labellings, sentences, back-offs): the weight columns of each clique
    scores: np.ndarray  # (labellings,)
    shortfalls: np.ndarray  # (labellings,)
    gram: np.ndarray  # (labellings, labellings)
    slots: np.ndarray  # (predicates,), all 0 between reviews
    features: np.ndarray  # (predicates that a review repeats + 1, width, labellings), likewise

    @classmethod
    def of(cls, packed: PackedChain, weights: np.ndarray, k_each: int) -> "MiraScratch":
        scoring = CliqueScratch.of(packed, weights)
        longest, review_labels, states, _ = scoring.cliques.shape
        labellings = 1 + review_labels * k_each
        entries = (np.ones(len(packed.values), bool), packed.predicates, packed.row_starts[packed.offsets])
        distinct = sparse.csr_array(entries, (len(packed.review_scores), len(weights)), copy=True)
        distinct.sum_duplicates()
        repeated = min(np.diff(entries[2] - distinct.indptr).max(initial=0), len(weights))
        return cls(
            scoring,
            PathScratch.of(longest, states, k_each),
            np.empty((k_each, longest), np.int32),
            np.zeros((longest, states), np.uint8),
            np.empty((labellings, longest, packed.columns.shape[-1]), np.int32),
            np.empty(labellings),
            np.empty(labellings),
            np.empty((labellings, labellings)),
            np.zeros(len(weights), np.int32),
            np.zeros((repeated + 1, weights.shape[1], labellings)),
        )


@subroutine
def solve_dual(gram: np.ndarray, shortfalls: np.ndarray, cost: float, multipliers: np.ndarray) -> None:
    """Maximise a.shortfalls - a.gram.a / 2 over a >= 0 with sum(a) = cost, by sequential minimal optimisation.

    Entry 0 is the target, whose row and shortfall are 0: it holds the unspent cost. `shortfalls` becomes what is left,
    and `multipliers` becomes a.
    """
    count = len(multipliers)
    for j in range(count):
        multipliers[j] = cost if j == 0 else 0.0
    for _ in range(MOST_STEPS):
        up = 0
        for j in range(count):
            if shortfalls[j] > shortfalls[up]:
                up = j
        down, best_gain, step = -1, 0.0, 0.0
        for j in range(count):
            slope = shortfalls[up] - shortfalls[j]
            if multipliers[j] > 0 and slope > TOLERANCE:
                curvature = gram[up, up] + gram[j, j] - 2 * gram[up, j]
                size = slope / curvature if curvature * multipliers[j] > slope else multipliers[j]
                gain = size * (slope - size * curvature / 2)
                if gain > best_gain:
                    down, best_gain, step = j, gain, size
        if down < 0:
            break
        multipliers[up] += step
        multipliers[down] -= step
        for j in range(count):
            shortfalls[j] -= step * (gram[up, j] - gram[down, j])


@subroutine
def gram_matrix(
    packed: PackedChain,
    first: int,
    length: int,
    active: np.ndarray,
    slots: np.ndarray,
    features: np.ndarray,
    gram: np.ndarray,
) -> None:
    """Fill `gram` with the inner products of f(target) - f(y), from each labelling's `active` columns.

    Most n-grams occur in one sentence of a review. Those of a sentence all have the same differences up to scale, so
    they count as one predicate with their joint length.
    """
    row_starts, predicates, values = packed.row_starts, packed.predicates, packed.values
    count, backoffs, width = len(active), active.shape[2], features.shape[1]
    repeated = 0
    for entry in range(row_starts[first], row_starts[first + length]):
        if slots[predicates[entry]] == 0:
            slots[predicates[entry]] = -1
        elif slots[predicates[entry]] == -1:
            repeated += 1
            slots[predicates[entry]] = repeated

    # Row 0 serves each sentence's own predicates in turn; the others are the repeated predicates.
    for j in range(count):
        for other in range(count):
            gram[j, other] = 0.0
    for i in range(length):
        own = 0.0
        for entry in range(row_starts[first + i], row_starts[first + i + 1]):
            slot, value = slots[predicates[entry]], float(values[entry])
            if slot < 0:
                own += value * value
            else:
                for j in range(count):
                    for backoff in range(backoffs):
                        features[slot, active[j, i, backoff], j] += value
        if own > 0:
            for j in range(count):
                for backoff in range(backoffs):
                    features[0, active[j, i, backoff], j] = own**0.5
        for slot in range(0 if own > 0 else 1, repeated + 1 if i == length - 1 else 1):
            for column in range(width):
                target = features[slot, column, 0]
                for j in range(1, count):
                    difference = target - features[slot, column, j]
                    if difference != 0:
                        for other in range(1, count):
                            gram[j, other] += difference * (target - features[slot, column, other])
                for j in range(count):
                    features[slot, column, j] = 0.0

    for entry in range(row_starts[first], row_starts[first + length]):
        slots[predicates[entry]] = 0


@kernel
def learn_reviews(
    packed: PackedChain,
    review_errors: np.ndarray,
    state_errors: np.ndarray,
    order: np.ndarray,
    cost: float,
    weights: np.ndarray,
    lag: np.ndarray,
    steps_done: int,
    scratch: MiraScratch,
) -> float:
    """One update for each review in `order`. Returns the summed loss of the predictions made before the updates.

    `lag` sums each change times the steps before it, so that the mean of all weights so far is weights - lag / steps.
    """
    row_starts, predicates, values, offsets, places, _, review_scores, columns, _ = packed
    scoring, ranking, paths, nothing_barred, active, scores, shortfalls, gram, slots, features = scratch
    cliques, change = scoring
    review_labels, backoffs, width, k_each = columns.shape[1], columns.shape[4], len(change), len(paths)
    total_loss = 0.0
    for step in range(len(order)):
        review = order[step]
        first = offsets[review]
        length = score_cliques(packed, weights, review, scoring)
        errors = state_errors[first : first + length]

        # The first round of review labels finds the target, labelling 0; the second, its rivals.
        count, target_score, top_score, top_loss, violated = 1, -np.inf, -np.inf, 0.0, False
        for turn in range(2 * review_labels):
            seeks_target = turn < review_labels
            label = turn if seeks_target else turn - review_labels
            wrong = review_errors[review, label]
            if review_scores[review, label] == -np.inf or (seeks_target and wrong):
                continue
            barred = errors if seeks_target else nothing_barred[:length]
            for rank in range(
                best_paths(cliques, label, barred, paths, scores[: 1 if seeks_target else k_each], ranking)
            ):
                score = scores[rank] + review_scores[review, label]
                if seeks_target and score <= target_score:
                    continue
                labelling, previous, hamming = 0 if seeks_target else count, 0, 0.0
                for i in range(length):
                    state = paths[rank, i]
                    hamming += errors[i, state]
                    for backoff in range(backoffs):
                        active[labelling, i, backoff] = columns[places[first + i], label, previous, state, backoff]
                    previous = state
                if seeks_target:
                    target_score, shortfalls[0] = score, 0.0
                    continue
                loss = hamming * (1 + wrong) + wrong
                shortfalls[count] = loss - (target_score - score)
                violated = violated or shortfalls[count] > TOLERANCE
                count += 1
                if score > top_score:
                    top_score, top_loss = score, loss
        total_loss += top_loss
        if not violated or target_score == -np.inf:
            continue

        gram_matrix(packed, first, length, active[:count], slots, features, gram)
        multipliers = scores[:count]
        solve_dual(gram, shortfalls, cost, multipliers)
        for i in range(length):
            for column in range(width):
                change[column] = 0.0
            for j in range(1, count):
                for backoff in range(backoffs):
                    if active[j, i, backoff] != active[0, i, backoff]:
                        change[active[0, i, backoff]] += multipliers[j]
                        change[active[j, i, backoff]] -= multipliers[j]
            for entry in range(row_starts[first + i], row_starts[first + i + 1]):
                predicate, value = predicates[entry], values[entry]
                for column in range(width):
                    weights[predicate, column] += value * change[column]
                    lag[predicate, column] += (steps_done + step) * value * change[column]
    return total_loss
