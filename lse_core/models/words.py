"""The long part of the default training: what the sample's words say of aspects and of sentiment."""

from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np

from lse_core.lexicon.aspects import Lexicon
from lse_core.models.adjustment import NO_ADJUSTMENT
from lse_core.models.aspects import train_aspects
from lse_core.models.evidence import Evidence, FeatureSpace, Reading
from lse_core.models.leanings import Scorer
from lse_core.models.memory import Memory, Shelf, contents
from lse_core.models.sampling import held_out
from lse_core.models.sentiment import train_sentiment
from lse_core.progress import Progress
from lse_core.reviews.batch import ReviewBatch


class Words(NamedTuple):
    space: FeatureSpace
    evidence: Evidence
    held_out: np.ndarray  # (reviews,) bool: their sides taught nothing
    scorer: Scorer  # before any correction
    shelf: Shelf


def learn_words(
    reviews: ReviewBatch, lexicon: Lexicon, sides: np.ndarray, seed: int, memory: Memory, progress: Progress
) -> Words:
    """A term edit leaves the features and the sentiment as they were, and a corrected sentence the aspects too."""
    read = (contents(reviews), dict(lexicon.sentiment_words), seed)
    with ThreadPoolExecutor(1, "learn") as aside:

        def fit_space() -> tuple[FeatureSpace, Evidence, np.ndarray, Shelf]:
            validation = aside.submit(held_out, reviews.texts, seed)
            space, evidence = FeatureSpace.fit(Reading.of(reviews, lexicon), seed)
            return (
                space,
                evidence,
                validation.result(),
                memory.new_shelf(len(evidence.corpus.word_start) / len(reviews)),
            )

        progress.stage("Reading the reviews")
        space, evidence, validation, shelf = memory.recall("features", read, fit_space)
        evidence = evidence.with_aspects(lexicon.aspects)
        progress.stage("Learning aspects")
        sentiment = aside.submit(
            memory.recall,
            "sentiment",
            (read, sides.tolist()),
            lambda: train_sentiment(evidence, sides * ~validation, seed),
        )
        aspects = memory.recall("aspects", (read, lexicon.aspects), lambda: train_aspects(evidence, space, seed))
        progress.stage("Learning sentiment")
        return Words(space, evidence, validation, Scorer(aspects, sentiment.result(), NO_ADJUSTMENT), shelf)
