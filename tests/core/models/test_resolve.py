import random
from itertools import pairwise

import numpy as np
import pytest

from lse_core.labels.annotations import Sentiment
from lse_core.labels.corrections import Correction, resolve


@pytest.mark.parametrize("seed", range(20))
def test_the_latest_correction_over_half_of_a_sentence_wins_each_field(seed):
    rng = random.Random(seed)
    cuts = [sorted(rng.sample(range(30), rng.randrange(6))) for _ in range(5)]
    sentences = [(review, *span) for review, own in enumerate(cuts) for span in pairwise(own)]
    offsets = np.cumsum([0] + [max(len(own) - 1, 0) for own in cuts])
    numbers = rng.sample(range(100), 5)
    corrections = [
        Correction(
            rng.choice(numbers),
            *sorted(rng.sample(range(31), 2)),
            sentiment=rng.choice([None, *Sentiment]),
            aspect_ids=rng.choice([None, frozenset(), frozenset({7}), frozenset({3, 99})]),
            explanation=rng.choice([None, True, False]),
            weight=rng.choice([1, 0.25]),
            offered=rng.choice([None, frozenset({7}), frozenset({3, 7}), frozenset({99})]),
        )
        for _ in range(seed)
    ]
    _, start, end = np.array(sentences, np.int32).reshape(-1, 3).T
    resolved = resolve(corrections, np.array(numbers), offsets, start, end, (7, 3))

    for at, (review, first, last) in enumerate(sentences):
        won, said = {}, {}
        for each in corrections:
            inside = sum(each.start <= point < each.end for point in range(first, last))
            if each.review == numbers[review] and inside > (last - first) / 2:
                fields = ("sentiment", "explanation")
                if each.aspect_ids is not None and (asked := {7, 3} & (each.offered or {7, 3})):
                    won["aspect_ids"] = each
                    said |= {aspect: aspect in each.aspect_ids for aspect in asked}
                won |= {name: each for name in fields if getattr(each, name) is not None}
        assert resolved.sentiment_set[at] == ("sentiment" in won)
        assert resolved.aspects_set[at] == ("aspect_ids" in won)
        assert resolved.explanation_set[at] == ("explanation" in won)
        assert resolved.weight[at] == min((each.weight for each in won.values()), default=0)
        if "sentiment" in won:
            assert resolved.sentiment[at] == won["sentiment"].sentiment
        assert resolved.judged[at].tolist() == [aspect in said for aspect in (7, 3)]
        assert resolved.aspects[at].tolist() == [said.get(aspect, False) for aspect in (7, 3)]
        if "explanation" in won:
            assert resolved.explanation[at] == won["explanation"].explanation
