"""Which features could be said of anything. A sentence with no others is a bare verdict: "Great app", 大品牌."""

import numpy as np

from lse_core.lexicon.matching import find_terms, longest_cover
from lse_core.lexicon.subjects import general_tokens
from lse_core.models.default.tuning import Tuning
from lse_core.models.features.space import Features, FeatureSpace, Occurrences
from lse_core.support.arrays import ranges

LEAST_NAMINGS = 20  # sentences; fewer say nothing of how a word is used


def touching(first: np.ndarray, last: np.ndarray, tokens: np.ndarray) -> np.ndarray:
    """Whether each stretch `first:last` covers one of the `tokens`, (tokens,) bool."""
    before = np.append(np.int32(0), np.cumsum(tokens, dtype=np.int32))
    return before[last] > before[first]


def _naming_tokens(
    features: Features, grams: Occurrences, space: FeatureSpace, company: np.ndarray, tuning: Tuning
) -> np.ndarray:
    """(tokens,) the words for the product or its seller: very common, or common and at home in no aspect."""
    count = features.corpus.sentence_count
    sentences = (count + 2) * np.exp(-space.rarity[: len(company)]) - 1
    homeless = company.max(axis=1) < np.log(tuning.home_aspect_lift)
    least = count * np.where(homeless, tuning.homeless_name_share, tuning.name_share)
    names = np.zeros(len(space.keys) + 1, bool)  # the last is for MISSING
    names[: len(company)] = sentences >= np.maximum(least, LEAST_NAMINGS)
    namings = np.flatnonzero(names[grams.column])
    tokens = np.zeros(len(features.corpus.word_start), bool)
    tokens[ranges(grams.first[namings], grams.last[namings] - grams.first[namings])] = True
    return tokens


def specific_features(
    features: Features, grams: Occurrences, space: FeatureSpace, company: np.ndarray, tuning: Tuning
) -> tuple[np.ndarray, np.ndarray]:
    """(features,) bool, false for the general ones; and the related words that name the product in these reviews.

    `company` is (words, aspects). The analyst's terms and the names of her aspects are always specific.
    """
    parsed, corpus, related = features.parsed, features.corpus, features.parsed.related
    chosen = [*parsed.terms, find_terms(corpus, [aspect.name for aspect in parsed.aspects])]
    naming = _naming_tokens(features, grams, space, company, tuning) & (longest_cover(corpus, chosen) == 0)
    named = naming[related.found.first] & naming[related.found.last - 1]
    named &= ~np.isin(related.found.last, parsed.opinions.last)
    general = general_tokens(corpus, [*chosen, related.found]) | naming
    specific = _mostly(grams.column + 1, touching(grams.first, grams.last, ~general), len(space.keys) + 1)[1:]
    return specific, np.array(related.words, str)[_mostly(related.found.phrase, named, len(related.words))]


def _mostly(kinds: np.ndarray, marked: np.ndarray, count: int) -> np.ndarray:
    """(count,) whether most occurrences of each kind are marked."""
    return 2 * np.bincount(kinds[marked], minlength=count) > np.bincount(kinds, minlength=count)
