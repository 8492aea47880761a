"""Which features could be said of anything. A sentence with no others is a bare verdict: "Great app", 大品牌."""

import numpy as np

from lse_core.lexicon.matching import find_terms, longest_cover
from lse_core.lexicon.subjects import general_tokens
from lse_core.models.default.tuning import Tuning
from lse_core.models.features.space import Features, Occurrences
from lse_core.support.arrays import ranges

LEAST_NAMINGS = 20  # sentences; fewer say nothing of how a word is used


def within(first: np.ndarray, last: np.ndarray, tokens: np.ndarray) -> np.ndarray:
    """Whether each stretch `first:last` lies wholly on the `tokens`, (tokens,) bool."""
    others = np.where(tokens, np.int32(len(tokens)), np.arange(len(tokens), dtype=np.int32))
    return np.minimum.accumulate(others[::-1])[::-1].copy().take(first) >= last


def _naming_tokens(
    features: Features, grams: Occurrences, sentences: np.ndarray, company: np.ndarray, tuning: Tuning
) -> np.ndarray:
    """(tokens,) the words for the product or its seller: very common, or common and at home in no aspect."""
    homeless = company.max(axis=1) < np.log(tuning.home_aspect_lift)
    least = features.corpus.sentence_count * np.where(homeless, tuning.homeless_name_share, tuning.name_share)
    names = np.zeros(len(sentences) + 1, bool)  # the last is for MISSING
    names[: len(company)] = sentences[: len(company)] >= np.maximum(least, LEAST_NAMINGS)
    namings = np.flatnonzero(names.take(grams.column))
    tokens = np.zeros(len(features.corpus.word_start), bool)
    tokens[ranges(grams.first[namings], grams.last[namings] - grams.first[namings])] = True
    return tokens


def specific_features(
    features: Features, grams: Occurrences, sentences: np.ndarray, company: np.ndarray, tuning: Tuning
) -> tuple[np.ndarray, np.ndarray]:
    """(features,) bool, false for the general ones; and the related words that name the product in these reviews.

    `sentences` (features,) counts those with each; `company` is (words, aspects). The analyst's terms and the names of
    her aspects are always specific.
    """
    parsed, corpus, (related, words, _) = features.parsed, features.corpus, features.parsed.related
    chosen = [*parsed.terms, find_terms(corpus, [aspect.name for aspect in parsed.aspects])]
    naming = _naming_tokens(features, grams, sentences, company, tuning) & (longest_cover(corpus, chosen) == 0)
    general = within(grams.first, grams.last, general_tokens(corpus, [*chosen, related]) | naming)
    specific = 2 * np.bincount(grams.column[general] + 1, minlength=len(sentences) + 1)[1:] < sentences

    naming[parsed.opinions.last - 1] = False  # "noisy" may be common, but it is no name
    named = naming[related.first] & naming[related.last - 1]
    return specific, np.array(words, str)[np.bincount(related.phrase, 2.0 * named - 1, len(words)) > 0]
