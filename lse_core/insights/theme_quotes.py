"""The quotes of a theme: sentences whose words are usual in it, and that are unlike each other."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from lse_core.discovery.themes.rules import Theme
from lse_core.discovery.themes.wording import Wording
from lse_core.insights.quotes import nearly_repeats, quotation, readable
from lse_core.insights.voices import Quote
from lse_core.project.project import Project
from lse_core.project.sentences import Passages
from lse_core.support.arrays import offsets_of, owners

_CANDIDATES = 80
_SHORTLIST = 6
_MOST_QUOTES = 3
_PLAIN_LENGTH = 10  # tokens: a sentence with far fewer says little beyond the theme's name


class QuoteCandidate(NamedTuple):
    number: int  # of its review
    start: int
    text: str
    score: float


def quote_candidates(passages: Passages, rows: np.ndarray, share: float) -> list[QuoteCandidate]:
    """Evenly from a theme's `rows`, in a batch that is this `share` of all the reviews."""
    rows = rows[:: math.ceil(len(rows) / max(_CANDIDATES * share, 1)) or 1]
    texts = [passages.texts[row] for row in rows.tolist()]
    numbers, starts, scores = (each[rows].tolist() for each in (passages.review, passages.start, passages.score))
    return list(map(QuoteCandidate, numbers, starts, texts, scores))


def choose_quotes(
    project: Project, themes: Sequence[Theme], candidates: Sequence[list[QuoteCandidate]]
) -> list[list[Quote]]:
    offsets, merits = offsets_of(np.array([len(each) for each in candidates])), _merits(themes, candidates)
    shortlists = [
        [own[row] for row in np.argsort(-merits[first:last], kind="stable")[:_SHORTLIST]]
        for own, first, last in zip(candidates, offsets[:-1], offsets[1:], strict=True)
    ]
    numbers = np.unique([each.number for shortlist in shortlists for each in shortlist]).astype(np.int64)
    labels, texts = project.labels(numbers), project.reviews.texts(numbers)
    ratings, dates = project.reviews.ratings(), project.reviews.dates()

    def quote(candidate: QuoteCandidate) -> Quote:
        number, review = candidate.number, int(np.searchsorted(numbers, candidate.number))
        first, last = labels.offsets[review : review + 2]
        sentence = first + np.searchsorted(labels.start[first:last], candidate.start)
        text = quotation(labels, review, sentence, texts[review])
        return Quote(text, number, float(ratings[number]), dates[number].item())

    chosen: list[list[Quote]] = [[] for _ in themes]
    for quotes, shortlist in zip(chosen, shortlists, strict=True):
        for each in sorted(map(quote, shortlist), key=lambda each: not readable(each.text)):
            if len(quotes) < _MOST_QUOTES and not nearly_repeats(each.text, (other.text for other in quotes)):
                quotes += [each] * all(other.number != each.number for other in quotes)
    return chosen


def _merits(themes: Sequence[Theme], candidates: Sequence[list[QuoteCandidate]]) -> np.ndarray:
    """(candidates,) high for a sentence that is surely on its side, with the name's words and others that are usual
    in its theme and unusual in the rest.
    """
    everyone = [each for own in candidates for each in own]
    theme_of = np.append(owners(offsets_of(np.array([len(own) for own in candidates]))), np.arange(len(themes)))
    wording = Wording([*(each.text for each in everyone), *(theme.name for theme in themes)])
    kinds, token = np.unique(wording.key, return_inverse=True)
    sentence, token = np.divmod(np.unique(wording.sentence * np.int64(len(kinds)) + token), max(len(kinds), 1))
    themed = np.unique(theme_of[sentence] * len(kinds) + token, return_inverse=True)[1]
    sizes = np.bincount(theme_of)[theme_of[sentence]]
    usual = (np.bincount(themed)[themed] - 1) / sizes + 0.3 * np.bincount(themed, sentence >= len(everyone))[themed]
    weights = np.sqrt(usual) * np.log((len(theme_of) + 1) / np.bincount(token)[token])
    typical = np.bincount(sentence, weights, len(theme_of)) / (np.diff(wording.offsets) + _PLAIN_LENGTH)
    sureness = np.array(
        [each.score * theme.side for theme, own in zip(themes, candidates, strict=True) for each in own]
    )
    return typical[: len(everyone)] * (2 + sureness)
