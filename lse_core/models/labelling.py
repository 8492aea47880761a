"""The default preset's use of the chain: sentence scores are its emissions, and it learns how labels follow on."""

from typing import NamedTuple

import numpy as np

from lse_core.models.chain.inputs import LATENT, ChainInput, Labels
from lse_core.models.chain.model import ChainModel
from lse_core.models.chain.structure import CLIQUE, Label, Structure
from lse_core.models.chain.training import Mira, train_chain
from lse_core.models.corrections import Resolved
from lse_core.models.evidence import from_neighbours
from lse_core.models.leanings import Leanings
from lse_core.progress import Progress
from lse_core.text.features import presence
from lse_core.text.sentences import Link

STRUCTURE = Structure(review_labels=2, sentence_labels=3, backoffs=(CLIQUE, Label.PREVIOUS | Label.SENTENCE))
SHARPNESS = 3.0  # scales a sentence's own score against the chain's transitions
PRAISE_FROM, COMPLAINT_FROM = 0.15, 0.33  # the scores at which a lone sentence stops being neutral
# The guide stands in for the sentence labels in training.
CONTEXT = np.array([0, 0.2, 0.35, -0.25], np.float32)  # a neighbour's say in the guide, for each Link
REVIEW_CONTEXT = 0.12  # the say of the review's side in the guide
UNSURE = 0.05  # a guide this near a threshold is left latent
COST = 0.01  # small steps, as the guide is noisy and the chain has few predicates
EPOCHS = 3


class SentenceLabels(NamedTuple):
    sentiment: np.ndarray  # (sentences,) int8 Sentiment
    score: np.ndarray  # (sentences,) float32, -1 to 1


def chain_input(leanings: Leanings) -> ChainInput:
    corpus = leanings.evidence.corpus
    scores, calm, review_logits = leanings.scores, leanings.calm, leanings.review_logits
    links = presence(corpus.link.astype(np.int32), np.arange(corpus.sentence_count + 1), len(Link))
    emissions = SHARPNESS * np.column_stack([-scores - COMPLAINT_FROM, calm, scores - PRAISE_FROM])
    return ChainInput(links, corpus.offsets, emissions, np.column_stack([-review_logits, review_logits]))


def label_sentences(chain: ChainModel, reviews: ChainInput) -> SentenceLabels:
    decoded = chain.decode(reviews)
    negative, _, positive = decoded.max_marginals.T / SHARPNESS
    sentiment = (decoded.sentences - 1).astype(np.int8)
    lean = (positive - negative + PRAISE_FROM - COMPLAINT_FROM) / 2
    lean = np.where(lean * sentiment < 0, sentiment * np.float32(0.01), lean)
    return SentenceLabels(sentiment, np.tanh(lean))


def train_labelling(
    leanings: Leanings, sides: np.ndarray, corrected: Resolved, seed: int, progress: Progress
) -> ChainModel:
    """Sentence labels are latent, and from ratings alone the chain collapses to one label a review. So the clear cases
    are filled in from each sentence's score in its context, and MIRA completes the rest.
    """
    corpus, scores, calm = leanings.evidence.corpus, leanings.scores, leanings.calm
    leaning = np.where(sides, sides, leanings.review_scores)
    context = from_neighbours(scores, corpus.link, CONTEXT, CONTEXT) + REVIEW_CONTEXT * leaning[corpus.review_of]
    smoothed = scores + context
    praise, complaint = smoothed - PRAISE_FROM - calm, -smoothed - COMPLAINT_FROM - calm
    guide = (praise > 0).astype(np.int64) - (complaint > 0) + 1
    unsure = np.minimum(np.abs(praise), np.abs(complaint)) < UNSURE
    taught = corrected.sentiment_set & (corrected.weight >= 1)  # she has not read each of a bulk correction
    known = np.where(taught, corrected.sentiment + 1, np.where(unsure, LATENT, guide))

    chained, positive = chain_input(leanings), leaning > 0
    allowed = np.column_stack([~positive, positive])
    sample = ChainInput(chained.predicates, corpus.offsets, chained.sentence_scores, allowed=allowed)
    labels = Labels(positive.astype(np.int64), known)
    return train_chain(STRUCTURE, sample, labels, Mira(k=4, epochs=EPOCHS, cost=COST, seed=seed), progress)
