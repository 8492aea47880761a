"""Loss-augmented inference: the explanation that maximises score + alpha SL + beta DL (sections 3.3 and 3.5.1).

SL is the share of wrong aspects among the chosen sentences that hold a signature term; any term's aspect is right.
DL is 1 less the Jaccard overlap of the chosen aspects with those whose terms the review holds; 0 if it holds none.

Neither is a sum over sentences. SL becomes one once the number of chosen sentences with a term is fixed, so trying
each number is exact. DL makes it a facility-location problem, so that part is a search: ban the review's own aspects
one by one, and improve each result by changing single sentences.

Every search takes one review: `table` (sentences, aspects) holds normalised scores, -inf where a choice is not allowed.
"""

from typing import NamedTuple, cast

import numpy as np

from lse_core.models.explanation.data import NOT_CHOSEN
from lse_core.support.compiled import subroutine

# Both searches take quadratic time, so they are cut short on very long reviews.
EVERY_COUNT_UP_TO = 32
MOST_SENTENCES_TO_BAN_ON = 200
STAY = 1e-9  # a change must gain more than rounding can
PLAIN, RIGHT, WRONG = 0, 1, 2  # what taking an aspect means to SL
# Given a literal 0, numba would compile a subroutine a second time, for that value.
ZERO = cast(int, np.int64(0))


class SearchScratch(NamedTuple):
    values: np.ndarray  # (4, sentences of the longest review)
    picks: np.ndarray  # (5, the same)
    trial: np.ndarray  # (the same,)
    uses: np.ndarray  # (aspects,)
    banned: np.ndarray  # (aspects,)

    @classmethod
    def of(cls, longest: int, aspects: int) -> "SearchScratch":
        picks = np.empty((6, longest), np.int64)
        return cls(np.empty((4, longest)), picks[:5], picks[5], np.empty(aspects, np.int64), np.empty(aspects, bool))


@subroutine
def sort_descending(order: np.ndarray, count: int, keys: np.ndarray) -> None:
    """Shell-sort `order[:count]` by `keys`; numba's own sort is slow on few items, and slow to compile."""
    gap = 1
    while gap < count // 9:
        gap = 3 * gap + 1
    while gap:
        for position in range(gap, count):
            item = order[position]
            while position >= gap and keys[order[position - gap]] < keys[item]:
                order[position] = order[position - gap]
                position -= gap
            order[position] = item
        gap //= 3


@subroutine
def aspect_loss(
    with_term: int, wrong: int, shared: int, extra: int, mentioned: int, loss_weights: tuple[float, float]
) -> float:
    """alpha SL + beta DL, where `shared` of the chosen aspects are among the `mentioned` ones and `extra` are not."""
    loss = loss_weights[0] * wrong / with_term if with_term else 0.0
    return loss + loss_weights[1] * (1 - shared / (mentioned + extra)) if mentioned else loss


@subroutine
def best_single(
    table: np.ndarray, kinds: np.ndarray, mentioned: np.ndarray, loss_weights: tuple[float, float], chosen: np.ndarray
) -> tuple[float, float]:
    """As `most_violating`, where there is room for one sentence alone, and so every choice can be tried."""
    mentions, best_sentence, best_aspect = ZERO, -1, NOT_CHOSEN
    for aspect in range(len(mentioned)):
        mentions += mentioned[aspect]
    score, loss = 0.0, aspect_loss(ZERO, ZERO, ZERO, ZERO, mentions, loss_weights)
    for sentence in range(len(table)):
        chosen[sentence] = NOT_CHOSEN
        for aspect in range(len(mentioned)):
            kind, shared = kinds[sentence, aspect], int(mentioned[aspect])
            cost = aspect_loss(int(kind != PLAIN), int(kind == WRONG), shared, 1 - shared, mentions, loss_weights)
            if table[sentence, aspect] + cost > score + loss:
                score, loss, best_sentence, best_aspect = table[sentence, aspect], cost, sentence, aspect
    if best_sentence >= 0:
        chosen[best_sentence] = best_aspect
    return score, loss


@subroutine
def best_with_sentence_loss(
    table: np.ndarray, kinds: np.ndarray, cap: int, loss_weight: float, chosen: np.ndarray, scratch: SearchScratch
) -> float:
    """Fill `chosen` with the explanation that maximises score + alpha SL without the banned aspects; return that."""
    sentences = len(table)
    values, picks, banned = scratch.values, scratch.picks, scratch.banned
    keys, plain, termed = values[3], picks[3], picks[4]
    plain_count = termed_count = ZERO
    for sentence in range(sentences):
        chosen[sentence] = NOT_CHOSEN
        values[PLAIN, sentence] = values[RIGHT, sentence] = values[WRONG, sentence] = -np.inf
        for aspect in range(table.shape[1]):
            kind = kinds[sentence, aspect]
            if not banned[aspect] and table[sentence, aspect] > values[kind, sentence]:
                values[kind, sentence], picks[kind, sentence] = table[sentence, aspect], aspect
        if values[PLAIN, sentence] > 0:
            keys[sentence], plain[plain_count] = values[PLAIN, sentence], sentence
            plain_count += 1
        elif values[RIGHT, sentence] > -np.inf or values[WRONG, sentence] > -np.inf:
            termed[termed_count] = sentence
            termed_count += 1
    sort_descending(plain, plain_count, keys)

    best, count, most = -np.inf, 0, min(cap, termed_count)
    while count <= most:
        bonus = loss_weight / max(count, 1)
        for rank in range(termed_count):
            sentence = termed[rank]
            keys[sentence] = max(values[RIGHT, sentence], values[WRONG, sentence] + bonus)
        sort_descending(termed, termed_count, keys)
        total, others = 0.0, min(plain_count, cap - count)
        for rank in range(count):
            total += keys[termed[rank]]
        for rank in range(others):
            total += keys[plain[rank]]
        if total > best:
            best = total
            for rank in range(termed_count):
                sentence = termed[rank]
                kind = RIGHT if keys[sentence] == values[RIGHT, sentence] else WRONG
                chosen[sentence] = picks[kind, sentence] if rank < count else NOT_CHOSEN
            for rank in range(plain_count):
                chosen[plain[rank]] = picks[PLAIN, plain[rank]] if rank < others else NOT_CHOSEN
        count += 1 if count < EVERY_COUNT_UP_TO else count // 2
    return best


@subroutine
def improve(
    table: np.ndarray,
    kinds: np.ndarray,
    mentioned: np.ndarray,
    cap: int,
    loss_weights: tuple[float, float],
    chosen: np.ndarray,
    uses: np.ndarray,
) -> tuple[float, float]:
    """Change one sentence of `chosen` at a time for as long as that gains. Return its score and its loss."""
    sentences, aspects = table.shape
    size = with_term = wrong = shared = extra = mentions = ZERO
    for aspect in range(aspects):
        uses[aspect] = 0
        mentions += mentioned[aspect]
    score, sweep, changed = 0.0, 0, True
    while changed:
        changed = sweep == 0  # the first sweep only counts what is chosen
        for sentence in range(sentences):
            before = pick = chosen[sentence]
            if sweep and before != NOT_CHOSEN:
                uses[before] -= 1
                size -= 1
                score -= table[sentence, before]
                with_term -= kinds[sentence, before] != PLAIN
                wrong -= kinds[sentence, before] == WRONG
                shared -= uses[before] == 0 and mentioned[before]
                extra -= uses[before] == 0 and not mentioned[before]
            if sweep and size < cap:
                pick, best = NOT_CHOSEN, aspect_loss(with_term, wrong, shared, extra, mentions, loss_weights)
                best += STAY * (before == NOT_CHOSEN)
                for aspect in range(aspects):
                    if table[sentence, aspect] > -np.inf:
                        gain = table[sentence, aspect] + STAY * (before == aspect)
                        gain += aspect_loss(
                            with_term + (kinds[sentence, aspect] != PLAIN),
                            wrong + (kinds[sentence, aspect] == WRONG),
                            shared + (uses[aspect] == 0 and mentioned[aspect]),
                            extra + (uses[aspect] == 0 and not mentioned[aspect]),
                            mentions,
                            loss_weights,
                        )
                        if gain > best:
                            pick, best = aspect, gain
            if pick != NOT_CHOSEN:
                shared += uses[pick] == 0 and mentioned[pick]
                extra += uses[pick] == 0 and not mentioned[pick]
                uses[pick] += 1
                size += 1
                score += table[sentence, pick]
                with_term += kinds[sentence, pick] != PLAIN
                wrong += kinds[sentence, pick] == WRONG
            changed |= pick != before
            chosen[sentence] = pick
        sweep += 1
    return score, aspect_loss(with_term, wrong, shared, extra, mentions, loss_weights)


@subroutine
def most_violating(
    table: np.ndarray,
    kinds: np.ndarray,
    mentioned: np.ndarray,
    cap: int,
    loss_weights: tuple[float, float],
    chosen: np.ndarray,
    scratch: SearchScratch,
) -> tuple[float, float]:
    """Fill `chosen` (sentences,) with the best explanation found. Return its score and its loss."""
    sentences, aspects = table.shape
    banned, trial = scratch.banned, scratch.trial
    for aspect in range(aspects):
        banned[aspect] = False
    ceiling = best_with_sentence_loss(table, kinds, cap, loss_weights[0], chosen, scratch)
    score, loss = improve(table, kinds, mentioned, cap, loss_weights, chosen, scratch.uses)
    # A ban can only lower score + alpha SL, and DL is at most 1.
    while sentences <= MOST_SENTENCES_TO_BAN_ON and ceiling + loss_weights[1] > score + loss + STAY:
        cheapest, ceiling = -1, -np.inf
        for aspect in range(aspects):
            if banned[aspect] or not mentioned[aspect]:
                continue
            banned[aspect] = True
            value = best_with_sentence_loss(table, kinds, cap, loss_weights[0], trial, scratch)
            banned[aspect] = False
            if value > ceiling:
                cheapest, ceiling = aspect, value
            if value + loss_weights[1] > score + loss:
                trial_score, trial_loss = improve(table, kinds, mentioned, cap, loss_weights, trial, scratch.uses)
                if trial_score + trial_loss > score + loss:
                    score, loss = trial_score, trial_loss
                    for sentence in range(sentences):
                        chosen[sentence] = trial[sentence]
        if cheapest < 0:
            break
        banned[cheapest] = True
    return score, loss
