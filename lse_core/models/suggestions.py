"""Words that could join an aspect, and words that could start one. Neither needs a trained model."""

from collections.abc import Collection, Iterable, Mapping, Sequence

import numpy as np

from lse_core.lexicon.aspects import Aspect
from lse_core.lexicon.inflections import inflections
from lse_core.lexicon.matching import find_aspects, find_terms
from lse_core.lexicon.opinions import Opinions
from lse_core.models.annotations import ranges
from lse_core.models.candidates import LEAST_REVIEWS, Candidates
from lse_core.models.word_vectors import unit_length
from lse_core.text.corpus import Corpus
from lse_core.text.phrases import Matches

TAKEN_SHARE = 0.5  # a word that lies inside the lexicon's matches this often has little to add
RIVALRY = 0.5  # how far a word's likeness to another aspect counts against it
FREQUENCY_POWER = 0.2


def suggest_terms(
    corpus: Corpus,
    candidates: Candidates,
    aspects: Sequence[Aspect],
    dismissed: Mapping[int, Collection[str]],
    limit: int,
) -> dict[int, list[str]]:
    """For each aspect's id, the best first: frequent words that keep the company of its terms and of no other's."""
    if not aspects or not candidates.phrases:
        return {aspect.id: [] for aspect in aspects}
    found = find_aspects(corpus, aspects)
    counts = candidates.present.sum(axis=0)
    seeds = np.array([candidates.share_among(_inside(corpus, [matches])) for matches in found])  # (aspects, words)
    centres = unit_length(np.sqrt(seeds * seeds * counts) @ candidates.vectors)
    likeness = candidates.vectors @ centres.T  # (words, aspects)
    free = _free_words(corpus, candidates, aspects)
    suggestions = {}
    for column, aspect in enumerate(aspects):
        rival = np.delete(likeness, column, axis=1).max(axis=1, initial=0)
        scores = (likeness[:, column] - RIVALRY * rival) * counts**FREQUENCY_POWER * candidates.keyness
        fitting = free & (likeness[:, column] > rival)
        suggestions[aspect.id] = _best(candidates, scores * fitting, dismissed.get(aspect.id, ()), limit)
    return suggestions


def uncovered_phrases(
    corpus: Corpus,
    candidates: Candidates,
    aspects: Sequence[Aspect],
    opinions: Opinions,
    uncovered: np.ndarray,
    dismissed: Collection[str],
    limit: int,
) -> list[str]:
    """The subjects of the `uncovered` sentences, (sentences,) bool: nouns that are frequent there, and seldom covered."""
    if not candidates.phrases:
        return []
    counts = uncovered.astype(np.float32) @ candidates.present
    # The last token of an opinion is its sentiment word; those before may be its subject.
    judging = np.zeros(len(corpus.word_start), bool)
    judging[opinions.last - 1] = True
    subject = candidates.noun & (candidates.share_among(judging) < 0.3) & (counts >= LEAST_REVIEWS)
    scores = counts * np.sqrt(counts / candidates.present.sum(axis=0)) * candidates.keyness**2
    return _best(candidates, scores * (subject & _free_words(corpus, candidates, aspects)), dismissed, limit)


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
    return candidates.usable & (taken < TAKEN_SHARE)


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
