"""The default preset's use of the chain: sentence scores are its emissions, and it learns how labels follow on."""

from typing import NamedTuple

import numpy as np

from lse_core.labels.corrections import Resolved
from lse_core.models.chain.inputs import LATENT, ChainInput, KnownLabels
from lse_core.models.chain.model import ChainModel
from lse_core.models.chain.structure import CLIQUE, CliqueLabel, Structure
from lse_core.models.chain.training import Mira, train_chain
from lse_core.models.default.aspects import SHOWN
from lse_core.models.default.scores import LocalScores
from lse_core.models.default.tuning import Tuning
from lse_core.models.features.parsing import from_neighbours
from lse_core.support.progress import Progress
from lse_core.text.features import presence
from lse_core.text.sentences import Link

STRUCTURE = Structure(
    review_labels=2, sentence_labels=3, backoffs=(CLIQUE, CliqueLabel.PREVIOUS | CliqueLabel.SENTENCE)
)
EPOCHS = 3


class SentenceLabels(NamedTuple):
    sentiment: np.ndarray  # (sentences,) int8 Sentiment
    score: np.ndarray  # (sentences,) float32, -1 to 1


def _neutral_margin(local: LocalScores, tuning: Tuning) -> np.ndarray:
    """(sentences,) how much more it takes to be an opinion: a sentence with no sentiment word is often a fact."""
    parsed = local.features.parsed
    wordless = (parsed.word_strengths == 0) & (parsed.roles == 0)
    margins = np.array([tuning.aspectless_neutral_margin, tuning.neutral_margin], np.float32)
    return margins[(local.top_aspect_score >= SHOWN).astype(np.int8)] * wordless


def chain_input(local: LocalScores, tuning: Tuning) -> ChainInput:
    corpus = local.features.corpus
    scores, neutral_margin, review_logits = local.scores, _neutral_margin(local, tuning), local.review_logits
    links = presence(corpus.link.astype(np.int32), np.arange(corpus.sentence_count + 1), len(Link))
    emissions = tuning.sharpness * np.column_stack(
        [-scores - tuning.complaint_from, neutral_margin, scores - tuning.praise_from]
    )
    return ChainInput(links, corpus.offsets, emissions, np.column_stack([-review_logits, review_logits]))


def label_sentences(chain: ChainModel, reviews: ChainInput, tuning: Tuning) -> SentenceLabels:
    decoded = chain.decode(reviews)
    negative, _, positive = decoded.max_marginals.T / tuning.sharpness
    sentiment = (decoded.sentences - 1).astype(np.int8)
    lean = (positive - negative + tuning.praise_from - tuning.complaint_from) / 2
    lean = np.where(lean * sentiment < 0, sentiment * np.float32(0.01), lean)
    return SentenceLabels(sentiment, np.tanh(lean))


def train_labelling(
    local: LocalScores, sides: np.ndarray, corrected: Resolved, tuning: Tuning, seed: int, progress: Progress
) -> ChainModel:
    """Sentence labels are latent, and from ratings alone the chain collapses to one label a review. So the clear cases
    are filled in from each sentence's score in its context, and MIRA completes the rest.
    """
    corpus, scores, neutral_margin = local.features.corpus, local.scores, _neutral_margin(local, tuning)
    leaning = np.where(sides, sides, local.review_scores)
    context = (
        from_neighbours(scores, corpus.link, tuning.guide_neighbours, tuning.guide_neighbours)
        + tuning.guide_review * leaning[corpus.review_of]
    )
    smoothed = scores + context
    praise, complaint = (
        smoothed - tuning.praise_from - neutral_margin,
        -smoothed - tuning.complaint_from - neutral_margin,
    )
    guide = (praise > 0).astype(np.int64) - (complaint > 0) + 1
    unsure = np.minimum(np.abs(praise), np.abs(complaint)) < tuning.guide_unsure
    taught = corrected.sentiment_set & (corrected.weight >= 1)  # she has not read each of a bulk correction
    known = np.where(taught, corrected.sentiment + 1, np.where(unsure, LATENT, guide))

    chained, positive = chain_input(local, tuning), leaning > 0
    allowed = np.column_stack([~positive, positive])
    sample = ChainInput(chained.predicates, corpus.offsets, chained.sentence_scores, allowed=allowed)
    labels = KnownLabels(positive.astype(np.int64), known)
    return train_chain(STRUCTURE, sample, labels, Mira(k=4, epochs=EPOCHS, cost=tuning.chain_cost, seed=seed), progress)
