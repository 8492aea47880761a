"""How each sentence, and each review, leans before the chain weighs them together."""

from dataclasses import dataclass

import numpy as np

from lse_core.models.evidence import Evidence, Reading, from_neighbours
from lse_core.models.linear import balanced, fit_sides, unit_rows

# The vote that stands in for a sentence's label.
WORD_VOTE = 1.4  # clear words of its own outvote the rating
NEIGHBOUR_VOTE = np.array([0, 0.4, 0.7, -0.7], np.float32)  # for each Link: across "but" it counts against
PRAISE_VOTE, COMPLAINT_VOTE = 0.7, -1.3  # of the rating; good reviews hold more exceptions than bad ones
COLUMN_VOTE = 3.0  # in place of the rating: the reviewer herself filed it under liked or disliked

# A sentence's score, before tanh.
LEARNED_SHARE = 0.27  # small, as the weights are learned from votes and not from labels
WORD_SHARE = 0.6  # of a built-in sentiment word
OWN_WORD_SHARE = 1.25  # the analyst's word outweighs both
OVERRULING = 0.35  # sentiment words this strong silence learned weights that disagree
COLUMN_SHARE, WORDED_COLUMN_SHARE = 1.5, 0.6

SENTENCES_IN_REVIEW = 2.2  # the weight of the sentences' tone, beside the review's own features


def votes(reading: Reading, sides: np.ndarray) -> np.ndarray:
    """(sentences,) what its sentiment words, its neighbours', its column and its review's side say of it together."""
    corpus, own = reading.corpus, np.tanh(reading.word_scores)
    rating = np.array([0, PRAISE_VOTE, COMPLAINT_VOTE], np.float32)[sides][corpus.review_of]
    around = from_neighbours(own, corpus.link, NEIGHBOUR_VOTE, NEIGHBOUR_VOTE)
    return WORD_VOTE * own + around + np.where(reading.roles, COLUMN_VOTE * reading.roles, rating)


def word_shares(reading: Reading) -> np.ndarray:
    """(opinions,) what each adds to its sentence's score."""
    opinions = reading.opinions
    crowding = np.sqrt(reading.word_strengths[opinions.sentence].clip(min=1))  # a third word adds less than a first
    return opinions.value * np.where(opinions.own, OWN_WORD_SHARE, WORD_SHARE / crowding)


def _listed(reading: Reading) -> np.ndarray:
    return np.bincount(reading.opinions.sentence, word_shares(reading), reading.corpus.sentence_count)


def _trust(learned: np.ndarray, listed: np.ndarray) -> np.ndarray:
    return 1 - (learned * listed < 0) * np.minimum(np.abs(listed) / OVERRULING, 1)


def column_shares(reading: Reading) -> np.ndarray:
    """(sentences,) "The breakfast" under *disliked* is a complaint; "All was perfect" there is not."""
    return reading.roles * np.where(reading.word_scores == 0, COLUMN_SHARE, WORDED_COLUMN_SHARE)


@dataclass(frozen=True)
class SentimentModel:
    sentence_weights: np.ndarray  # (features,) float32
    review_scales: np.ndarray  # (features,) float32
    review_weights: np.ndarray  # (features,) float32

    def trust(self, evidence: Evidence) -> np.ndarray:
        """(sentences,) how far the learned weights count. They also pick up that beds are mostly praised, which must
        not talk down "the bed was not comfortable"; so they give way to sentiment words that say otherwise."""
        return _trust(evidence.rows @ self.sentence_weights, _listed(evidence.reading))

    def sentence_logits(self, evidence: Evidence) -> np.ndarray:
        """(sentences,) above 0 for praise; its tanh is the sentence's score."""
        learned, listed = evidence.rows @ self.sentence_weights, _listed(evidence.reading)
        logits = _trust(learned, listed) * learned + listed + column_shares(evidence.reading)
        return logits.astype(np.float32)

    def review_logits(self, evidence: Evidence, sentence_scores: np.ndarray) -> np.ndarray:
        """(reviews,) log-odds of the positive side."""
        corpus = evidence.corpus
        tone = corpus.members @ sentence_scores / np.sqrt(np.maximum(np.diff(corpus.offsets), 1))
        document = evidence.once("reviews", self, self._document_logits)
        return (document + SENTENCES_IN_REVIEW * tone).astype(np.float32)

    def _document_logits(self, evidence: Evidence) -> np.ndarray:
        return unit_rows(evidence.review_features(), self.review_scales) @ self.review_weights


def vote_importance(reading: Reading, vote: np.ndarray) -> np.ndarray:
    return balanced(np.sign(vote), np.abs(np.tanh(vote / 2)), reading.chinese[reading.corpus.review_of])


def learn_from_votes(evidence: Evidence, vote: np.ndarray, seed: int) -> np.ndarray:
    """(features,) the sentence weights."""
    importance = vote_importance(evidence.reading, vote)
    return LEARNED_SHARE * fit_sides(evidence.rows, np.sign(vote), importance, seed)


def train_sentiment(evidence: Evidence, sides: np.ndarray, seed: int) -> SentimentModel:
    """Learn words from the votes, so that they speak for themselves where there is no rating or neighbour."""
    reading = evidence.reading
    sentence_weights = learn_from_votes(evidence, votes(reading, sides), seed)

    # Features are scaled by the root of their naive-Bayes log-count ratio.
    importance = balanced(sides, np.ones(len(sides)), reading.chinese)
    importance *= len(np.unique(sides[sides != 0])) == 2
    features = evidence.review_features()
    praised, blamed = (features.T @ (importance * (sides == side)) + 0.5 for side in (1, -1))
    scales = np.sqrt(np.abs(np.log(praised / blamed))).astype(np.float32)
    review_weights = fit_sides(unit_rows(features, scales), sides, importance, seed)
    return SentimentModel(sentence_weights, scales, review_weights)
