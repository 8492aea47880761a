"""Words that could join an aspect. This needs no trained model."""

from collections.abc import Collection, Iterable, Sequence

import numpy as np

from lse_core.discovery.candidates import Candidates
from lse_core.lexicon.aspects import Aspect
from lse_core.lexicon.inflections import inflections
from lse_core.lexicon.matching import find_aspects, find_terms, term_hits
from lse_core.models.features.parsing import from_neighbours
from lse_core.models.features.word_vectors import unit_length
from lse_core.support.arrays import ranges
from lse_core.text.corpus import Corpus
from lse_core.text.folding import fold
from lse_core.text.phrases import Matches

TAKEN_SHARE = 0.5  # a word that lies inside the lexicon's matches this often has little to add
RIVALRY = 0.5  # how far a word's likeness to another aspect counts against it
NEIGHBOUR_SAY = np.array([0, 0.3, 0.6, 0.3], np.float32)  # of a term in the sentence before or after, for each Link
DOUBT = 10  # every word starts with this many sentences of average company, so that rare words earn little trust
BALANCE = 0.25  # how far rare aspects are weighted up, as a power of their rarity
UNATTACHED = 0.1  # the say of "no aspect at all"
PURITY_POWER, FREQUENCY_POWER, NOT_A_NOUN = 3, 0.2, 0.6


def suggest_terms(
    corpus: Corpus,
    candidates: Candidates,
    aspects: Sequence[Aspect],
    column: int,
    dismissed: Collection[str],
    limit: int,
) -> list[str]:
    """Terms for `aspects[column]`, the best first.

    A term decides its sentence's aspect outright, so purity counts most: one that strays does more harm than a missing
    one. Then come likeness to the aspect's terms, and the share of the word's sentences that those do not yet reach.
    """
    if not candidates.phrases:
        return []
    found = find_aspects(corpus, aspects)
    hits = term_hits(corpus, found).astype(np.float32)
    if not hits[:, column].any():
        return []
    sentences = candidates.present.sum(axis=0)
    seeds = np.array([candidates.share_among(_inside(corpus, [matches])) for matches in found])  # (aspects, words)
    likeness = candidates.vectors @ unit_length(seeds * np.sqrt(sentences) @ candidates.vectors).T  # (words, aspects)
    rival = np.delete(likeness, column, axis=1).max(axis=1, initial=0)
    scores = (
        _purity(corpus, candidates, hits)[:, column] ** PURITY_POWER
        * (likeness[:, column] - RIVALRY * rival)
        * (1 - hits[:, column] @ candidates.present / (sentences + 1))
        * candidates.counts**FREQUENCY_POWER
        * np.where(candidates.noun, 1, NOT_A_NOUN)
        * candidates.keyness
    )
    fitting = _free_words(corpus, candidates, aspects) & (likeness[:, column] > rival)
    return _best(candidates, scores * fitting, dismissed, limit)


def _purity(corpus: Corpus, candidates: Candidates, hits: np.ndarray) -> np.ndarray:
    """(words, aspects) each aspect's share of the signature terms in and beside the word's sentences."""
    nearby = from_neighbours(hits, corpus.link, NEIGHBOUR_SAY, NEIGHBOUR_SAY)
    company = np.where(hits.any(axis=1, keepdims=True), hits, nearby)  # (sentences, aspects)
    usual = company.mean(axis=0) + 1e-9
    votes = (candidates.present.T @ company + DOUBT * usual) * (usual.mean() / usual) ** BALANCE
    unattached = UNATTACHED * usual.sum() * (candidates.present.sum(axis=0) + DOUBT)
    return votes / (votes.sum(axis=1) + unattached)[:, None]


def _inside(corpus: Corpus, found: Iterable[Matches]) -> np.ndarray:
    """(tokens,) whether a match covers it."""
    inside = np.zeros(len(corpus.word_start), bool)
    for matches in found:
        inside[ranges(matches.first, matches.last - matches.first)] = True
    return inside


def _free_words(corpus: Corpus, candidates: Candidates, aspects: Sequence[Aspect]) -> np.ndarray:
    """(words,) usable, and neither found by a term already nor excluded."""
    entries = [entry for aspect in aspects for entry in aspect.terms + aspect.exclusions]
    taken = candidates.share_among(_inside(corpus, [find_terms(corpus, entries)] if entries else []))
    taken = candidates.forms @ (taken * candidates.counts) / (candidates.forms @ candidates.counts)
    folded = {fold(entry) for entry in entries}
    # "swimming pool" would find nothing that "pool" does not.
    fresh = np.array([folded.isdisjoint(phrase.split()) for phrase in candidates.phrases])
    return candidates.usable & fresh & (taken < TAKEN_SHARE)


def _best(candidates: Candidates, scores: np.ndarray, dismissed: Collection[str], limit: int) -> list[str]:
    """Those that score above 0, without a second form of any."""
    best: list[str] = []
    seen = {form for phrase in dismissed for form in (phrase, *inflections(phrase))}
    for word in np.argsort(-scores, kind="stable")[: int((scores > 0).sum())]:
        phrase = candidates.phrases[word]
        if len(best) == limit:
            break
        if phrase not in seen:
            best.append(phrase)
            seen.update((phrase, *inflections(phrase)))
    return best
