"""The figures and notes of a training report, for any preset."""

import numpy as np

from lse_core.lexicon.aspects import Lexicon
from lse_core.support.messages import Message
from lse_core.text.corpus import Corpus
from lse_core.text.phrases import Matches

FEW_REVIEWS = 100


def review_figures(corpus: Corpus, sides: np.ndarray, validation: np.ndarray, scores: np.ndarray) -> dict[str, float]:
    """Held-out accuracy is the mean over the sides, so that calling everything positive earns one half."""
    figures = {"reviews": float(corpus.review_count), "sentences": float(corpus.sentence_count)}
    judged = validation & (np.diff(corpus.offsets) > 0)
    cases = [np.sign(scores[judged & (sides == side)]) == side for side in (-1, 1)]
    if all(len(right) for right in cases):
        figures["held_out_accuracy"] = float(np.mean([right.mean() for right in cases]))
        figures["held_out_reviews"] = float(sum(map(len, cases)))
    return figures


def training_notes(corpus: Corpus, lexicon: Lexicon, terms: list[Matches], sides: np.ndarray) -> list[Message]:
    """What there was too little of, and what was done about it."""
    notes = [
        Message(
            "No signature term of {aspect} occurs in the reviews. Add words that reviewers use for it.",
            {"aspect": aspect.name},
        )
        for aspect, found in zip(lexicon.aspects, terms, strict=True)
        if not len(found.first)
    ]
    if not sides.any():
        notes.append(Message("No review has a clear rating, so sentiment was learned from the wording alone."))
    elif sides.min() >= 0 or sides.max() <= 0:
        notes.append(Message("The ratings are all on one side, so sentiment was learned mostly from the wording."))
    if corpus.review_count < FEW_REVIEWS:
        notes.append(Message("With so few reviews, labels rest mostly on the signature terms and built-in words."))
    return notes


def language_notes(unreadable: np.ndarray) -> list[Message]:
    """`unreadable` is (reviews,) bool, for those that the model learned from."""
    note = Message(
        "{count} of the {total} training reviews are in neither Chinese nor English. Such reviews get no labels.",
        {"count": f"{int(unreadable.sum()):,}", "total": f"{len(unreadable):,}"},
    )
    return [note] if unreadable.any() else []
