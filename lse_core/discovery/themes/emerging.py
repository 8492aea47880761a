"""Themes that the dates bring out, though they are too small to be found by their size."""

import numpy as np
from scipy import sparse

from lse_core.discovery.themes.growing import Draft, Grower
from lse_core.discovery.themes.rising import Timeline, surprise
from lse_core.discovery.themes.sample import ThemeSample
from lse_core.discovery.themes.statements import Statements
from lse_core.support.han import COMMON_HAN
from lse_core.text.folding import code_points, fold

_MOST_RISING = 12  # on each side
_SAME_WEEKS = 0.35  # added to the likeness of a rare statement that rose together with the seed
_CLEARLY_THEN = 4.6  # the surprise, at p = 0.01, from which it did
_NEW = 6  # times its earlier share, for a character


def rising_characters(sample: ThemeSample, timeline: Timeline) -> list[str]:
    """A new fault is told in words of which none is common yet, but which in Chinese share a character."""
    rows = np.flatnonzero(sample.sides < 0)
    sentences = [sample.sentences[row] for row in rows.tolist()]
    codes, reviews = code_points(fold("".join(sentences))), np.repeat(sample.reviews[rows], list(map(len, sentences)))
    han = (codes >= COMMON_HAN.start) & (codes < COMMON_HAN.stop)
    if not han.any():
        return []
    characters, which = np.unique(codes[han], return_inverse=True)
    counts = _weekly(sparse.csr_array((np.ones(len(which), bool), (which, reviews[han]))), timeline)
    first, last, surprises = timeline.steepest(counts)
    totals, threshold = timeline.totals, timeline.threshold(len(characters))
    return [
        chr(characters[at])
        for at in np.flatnonzero(surprises >= threshold)
        if counts[at, first[at] : last[at]].sum() * totals[: first[at]].sum()
        >= _NEW * counts[at, : first[at]].sum() * totals[first[at] : last[at]].sum()
    ]


def grow_rising(statements: Statements, grower: Grower, timeline: Timeline) -> None:
    """From the statements that rise beyond doubt, with the like ones that rose in the same weeks."""
    counts = _weekly(statements.reviews, timeline)
    first, last, surprises = timeline.steepest(counts)
    single = statements.first == statements.second
    # Each side spends half of a family's false alarms.
    thresholds = np.where(single, timeline.threshold(2 * single.sum()), timeline.threshold(2 * (~single).sum()))
    for _ in range(_MOST_RISING):
        clear = surprises * (surprises >= thresholds) * (grower.open() > 0)
        if not clear.any():
            return
        seed = int(clear.argmax())
        within, earlier = slice(first[seed], last[seed]), slice(first[seed])
        hits, earlier_hits = counts[:, within].sum(axis=1), counts[:, earlier].sum(axis=1)
        size, earlier_size = timeline.totals[within].sum(), timeline.totals[earlier].sum()
        together = surprise(hits, size, earlier_hits, earlier_size) >= _CLEARLY_THEN
        # One that was as common before would bury the rise.
        steep = hits * earlier_size >= 2 * earlier_hits * size
        grower.grow(seed, np.where(steep, _SAME_WEEKS * together * (1 - statements.standing), -1))


def may_rise(draft: Draft, timeline: Timeline | None) -> bool:
    if timeline is None:
        return False
    return bool(timeline.steepest(timeline.counts(np.flatnonzero(draft.has))[None]).surprise[0] >= _CLEARLY_THEN)


def _weekly(reviews: sparse.csr_array, timeline: Timeline) -> np.ndarray:
    """From (items, reviews) to (items, weeks)."""
    dated = np.flatnonzero(timeline.weeks[: reviews.shape[1]] >= 0)
    shape = (reviews.shape[1], len(timeline.totals))
    weeks = sparse.csr_array((np.ones(len(dated), np.int32), (dated, timeline.weeks[dated])), shape)
    return (reviews @ weeks).toarray().astype(np.int64)
