"""Averaged k-best MIRA over a set of fully or partly labelled reviews."""

from dataclasses import dataclass

import numpy as np

from lse_core.models.chain.inputs import ChainInput, KnownLabels, count_errors
from lse_core.models.chain.mira import MiraScratch, learn_reviews
from lse_core.models.chain.model import ChainModel
from lse_core.models.chain.structure import Structure
from lse_core.support.progress import SILENT, Progress

# Sentences and their predicates handed to one kernel call: few enough that a cancel is heard at once.
WORK_PER_CALL = 50_000


@dataclass(frozen=True)
class Mira:
    """`k` and `epochs` default to the paper's."""

    k: int = 10  # split equally over the review labels, with at least one for each
    epochs: int = 5
    cost: float = 1.0  # caps the sum of an update's multipliers; lower it for few predicates or noisy labels
    seed: int = 0

    def __post_init__(self) -> None:
        if self.k < 1 or self.epochs < 1 or not 0 < self.cost < np.inf:
            raise ValueError("k, the epochs and the cost must be positive and finite.")


PAPER_MIRA = Mira()


def train_chain(
    structure: Structure,
    reviews: ChainInput,
    known: KnownLabels,
    mira: Mira = PAPER_MIRA,
    progress: Progress = SILENT,
    start: np.ndarray | None = None,
) -> ChainModel:
    """Learn weights from zero, or from the weights `start`, and return their mean over all steps."""
    shape = (reviews.predicates.shape[1], structure.width)
    model = ChainModel(structure, np.zeros(shape, np.float32) if start is None else np.array(start, np.float32))
    packed, weights = model.prepare(reviews)
    review_errors, state_errors = count_errors(structure, packed, known)
    lag = np.zeros(shape, np.float32)
    scratch = MiraScratch.of(packed, weights, max(1, mira.k // structure.review_labels))
    work = np.diff(packed.offsets + packed.row_starts[packed.offsets])
    with_sentences = np.flatnonzero(work)
    random = np.random.default_rng(mira.seed)

    progress.stage("Learning the chain of sentence labels", mira.epochs * len(with_sentences))
    steps = 0
    for epoch in range(mira.epochs):
        order = random.permutation(with_sentences)
        call = np.cumsum(work[order]) // WORK_PER_CALL
        loss = 0.0
        for batch in np.split(order, np.flatnonzero(np.diff(call)) + 1):
            loss += learn_reviews(
                packed, review_errors, state_errors, batch, float(mira.cost), weights, lag, steps, scratch
            )
            steps += len(batch)
            progress.advance(len(batch))
        progress.point("Chain loss per review", epoch + 1, loss / max(1, len(order)))
    lag /= max(1, steps)
    weights -= lag
    return ChainModel(structure, weights)
