"""What the last training changed: the current labels beside the previous ones, both with the same corrections."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

from lse_core.labels.annotations import Annotations, Sentiment, sentences_at
from lse_core.lexicon.aspects import Aspect
from lse_core.project.summary import MASKS, Summary


class ShareChange(NamedTuple):
    """The share of the reviews with text that complain about an aspect, or praise it."""

    aspect: Aspect
    side: Sentiment
    before: float
    after: float

    def __str__(self) -> str:
        return f"{self.before:.1%} → {self.after:.1%}"


class AspectChange(NamedTuple):
    """In reviews."""

    aspect: Aspect
    before: int  # that mentioned it
    gained: int
    lost: int
    turned: int  # mention it as before, but with other sentiments
    complaints: ShareChange
    praise: ShareChange

    @property
    def after(self) -> int:
        return self.before + self.gained - self.lost

    @property
    def moved(self) -> int:
        return self.gained + self.lost + self.turned


class Changes(NamedTuple):
    """Among the reviews that both runs labelled."""

    earlier_run: int
    reviews: int  # whose sentiment, aspects, or sentiments on an aspect differ
    aspects: list[AspectChange]

    @property
    def moved_shares(self) -> list[ShareChange]:
        """Those that read otherwise to a tenth of a point, the largest move first."""
        shares = (share for each in self.aspects for share in (each.complaints, each.praise))
        moved = (share for share in shares if f"{share.before:.1%}" != f"{share.after:.1%}")
        return sorted(moved, key=lambda share: -abs(share.after - share.before))


def moved_masks(now: Summary, before: Summary) -> np.ndarray:
    """(reviews,) the aspects on which each is labelled otherwise."""
    differences = [getattr(now, name) ^ getattr(before, name) for name in MASKS.values()]
    return np.bitwise_or.reduce(differences) * (now.annotated & before.annotated)


def moved_reviews(now: Summary, before: Summary, aspect_ids: Collection[int] = ()) -> np.ndarray:
    """(reviews,) bool. With aspects, only a change on one of those counts."""
    if aspect_ids:
        return moved_masks(now, before) & now.mask_of(aspect_ids) != 0
    return (moved_masks(now, before) != 0) | ((now.sentiment != before.sentiment) & now.annotated & before.annotated)


def count_changes(earlier_run: int, aspects: Sequence[Aspect], now: Summary, before: Summary) -> Changes:
    moved, was, has = moved_masks(now, before), before.mentioned * now.annotated, now.mentioned
    counts = (now.counts(masks).tolist() for masks in (was, moved & ~was, moved & ~has, moved & was & has))
    compared = now.annotated & before.annotated & now.with_text & ~now.unread

    def shares(side: Sentiment) -> list[ShareChange]:
        old, new = (now.counts(getattr(each, MASKS[side])[compared]) / max(compared.sum(), 1) for each in (before, now))
        return [
            ShareChange(aspect, side, *pair) for aspect, *pair in zip(aspects, old.tolist(), new.tolist(), strict=True)
        ]

    rows = zip(aspects, *counts, shares(Sentiment.NEGATIVE), shares(Sentiment.POSITIVE), strict=True)
    each = [AspectChange(*row) for row in rows]
    return Changes(earlier_run, int(moved_reviews(now, before).sum()), each)


def labels_before(now: Annotations, before: Annotations) -> tuple[np.ndarray, np.ndarray]:
    """(sentences,) the earlier sentiment, and (sentences, aspects) the earlier aspects, for today's sentences."""
    rows = sentences_at(before, now.sentence_reviews, now.start, now.end)
    return np.append(before.sentiment, 0)[rows], np.pad(before.aspects, ((0, 1), (0, 0)))[rows]


def moved_sentences(now: Annotations, before: Annotations, aspect_ids: Collection[int] = ()) -> np.ndarray:
    """(sentences,) bool."""
    sentiment, aspects = labels_before(now, before)
    turned = now.sentiment != sentiment
    moved = (now.aspects != aspects) | (now.aspects & turned[:, None])
    return moved[:, np.isin(now.aspect_ids, list(aspect_ids))].any(axis=1) if aspect_ids else moved.any(axis=1) | turned
