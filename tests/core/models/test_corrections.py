"""A correction moves the sentences that resemble it, and no others."""

from dataclasses import replace
from functools import cache
from itertools import product

import numpy as np
import pytest

from lse_core.labels.annotations import Sentiment
from lse_core.labels.corrections import Correction
from lse_core.lexicon.aspects import Aspect
from lse_core.lexicon.files import read_starter
from lse_core.models.pipeline import train_model
from lse_core.models.settings import Settings
from lse_core.reviews.batch import ReviewBatch
from tests.core.models.trained import sample_reviews

HOTEL = read_starter("hotel")
COLUMN = {aspect.name: column for column, aspect in enumerate(HOTEL.aspects)}
SAMPLE = sample_reviews("en")
FRAMES = ("The {} was {}.", "We found the {} {}.", "Our {} seemed {}.", "I thought {} was {}.", "{} is {} here.")
VERDICTS = ("good", "poor", "great", "awful", "fine", "okay", "excellent", "bad", "decent", "terrible", "nice", "usual")


def with_subject(subject):
    """Sixty sentences about it, and then the sample."""
    texts = [frame.format(subject, verdict) for frame, verdict in product(FRAMES, VERDICTS)]
    texts = np.random.default_rng(0).permutation(texts).tolist()
    return ReviewBatch.of([*texts, *SAMPLE.texts], [*[np.nan] * len(texts), *SAMPLE.ratings])


def labels_of(reviews, corrections=(), lexicon=HOTEL):
    return train_model(reviews, lexicon, Settings(), corrections).annotate(reviews)


@pytest.mark.parametrize("weight", [1, 0.5])
@pytest.mark.parametrize(
    ("subject", "old", "new"), [("room service", "service", "food"), ("parking", "facilities", "price")]
)
def test_correcting_a_subject_leaves_the_rest_of_its_aspect(subject, old, new, weight):
    reviews, wanted = with_subject(subject), frozenset({HOTEL.aspect_ids[COLUMN[new]]})
    given = [Correction(at, 0, len(reviews.texts[at]), aspect_ids=wanted, weight=weight) for at in range(40)]
    before, after = labels_of(reviews), labels_of(reviews, given)

    assert before.aspects[40:60, COLUMN[old]].all()
    assert after.aspects[40:60, COLUMN[old]].mean() <= 0.1
    assert after.aspects[40:60, COLUMN[new]].mean() >= 0.8
    assert (before.aspects == after.aspects)[60:].all(axis=1).mean() >= 0.9
    assert after.aspects[60:, COLUMN[old]].sum() >= 0.85 * before.aspects[60:, COLUMN[old]].sum()


def test_correcting_the_side_of_a_subject_leaves_other_subjects():
    reviews = with_subject("minibar")
    given = [Correction(at, 0, len(reviews.texts[at]), Sentiment.NEGATIVE) for at in range(40)]
    before, after = labels_of(reviews), labels_of(reviews, given)
    assert (after.sentiment[40:60] < 0).sum() >= (before.sentiment[40:60] < 0).sum() + 5
    assert (before.sentiment == after.sentiment)[60:].mean() >= 0.9


@cache
def confirmations():
    labels, ids = labels_of(SAMPLE), np.array(HOTEL.aspect_ids)
    return [
        Correction(
            labels.sentence_reviews[at],
            labels.start[at],
            labels.end[at],
            Sentiment(labels.sentiment[at]),
            frozenset(ids[labels.aspects[at]].tolist()),
            offered=frozenset(HOTEL.aspect_ids),
        )
        for at in range(400)
    ]


def test_confirmations_say_nothing_of_a_later_aspect():
    later = replace(
        HOTEL, aspects=(*HOTEL.aspects, Aspect(99, "sleep", "#000000", ("night", "sleep", "noise", "quiet")))
    )
    without, confirmed = (labels_of(SAMPLE, given, later).aspects[:, -1].sum() for given in ((), confirmations()))
    assert without > 20
    assert confirmed == pytest.approx(without, rel=0.1)
