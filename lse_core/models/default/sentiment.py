"""How each sentence leans on its own, before the chain weighs it with the others."""

from dataclasses import dataclass

import numpy as np

from lse_core.models.default.tuning import Tuning
from lse_core.models.features.parsing import ParsedReviews, from_neighbours
from lse_core.models.features.space import Features, FeatureSpace
from lse_core.models.features.word_vectors import unit_length
from lse_core.models.linear import balanced, fit_sides

VECTOR_PENALTY, FEW_VOTES = 0.002, 10  # the second holds back what only a few sentences say


def votes(parsed: ParsedReviews, sides: np.ndarray, tuning: Tuning) -> np.ndarray:
    """(sentences,) what its sentiment words, its neighbours', its column and its review's side say of it together."""
    corpus, own = parsed.corpus, np.tanh(parsed.word_scores)
    rating = np.array([0, tuning.praise_vote, tuning.complaint_vote], np.float32)[sides][corpus.review_of]
    others = (corpus.members @ own)[corpus.review_of] - own
    rating = np.where(rating, rating, tuning.review_vote * np.tanh(others / 2))
    around = from_neighbours(own, corpus.link, tuning.neighbour_votes, tuning.neighbour_votes)
    return tuning.word_vote * own + around + np.where(parsed.roles, tuning.column_vote * parsed.roles, rating)


def word_shares(parsed: ParsedReviews, tuning: Tuning) -> np.ndarray:
    """(opinions,) what each adds to its sentence's score."""
    opinions = parsed.opinions
    crowding = np.sqrt(parsed.word_strengths[opinions.sentence].clip(min=1))  # a third word adds less than a first
    return opinions.value * np.where(opinions.own, tuning.own_word_share, tuning.word_share / crowding)


def _listed(parsed: ParsedReviews, tuning: Tuning) -> np.ndarray:
    return np.bincount(parsed.opinions.sentence, word_shares(parsed, tuning), parsed.corpus.sentence_count)


def _trust(parsed: ParsedReviews, learned: np.ndarray, listed: np.ndarray, tuning: Tuning) -> np.ndarray:
    overruled = (learned * listed < 0) * np.minimum(np.square(listed / tuning.overruling), 1)
    return np.where(parsed.facts, tuning.fact_share, 1 - overruled)


def column_shares(parsed: ParsedReviews, tuning: Tuning) -> np.ndarray:
    """(sentences,) "The breakfast" under *disliked* is a complaint; "All was perfect" there is not."""
    return parsed.roles * np.where(parsed.word_scores == 0, tuning.column_share, tuning.worded_column_share)


@dataclass(frozen=True)
class SentimentModel:
    sentence_weights: np.ndarray  # (features,) float32

    def trust(self, features: Features, tuning: Tuning) -> np.ndarray:
        """(sentences,) how far the learned weights count. They also pick up that beds are mostly praised, which must
        not talk down "the bed was not comfortable"; so they give way to sentiment words that say otherwise."""
        return _trust(features.parsed, self._learned(features), _listed(features.parsed, tuning), tuning)

    def sentence_logits(self, features: Features, tuning: Tuning) -> np.ndarray:
        """(sentences,) above 0 for praise; its tanh is the sentence's score."""
        learned, listed = self._learned(features), _listed(features.parsed, tuning)
        logits = (
            _trust(features.parsed, learned, listed, tuning) * learned + listed + column_shares(features.parsed, tuning)
        )
        return logits.astype(np.float32)

    def _learned(self, features: Features) -> np.ndarray:
        """A heading's weights only say how the question is usually answered, so they are left out."""
        return features.rows @ self.sentence_weights - features.headings @ self.sentence_weights


def vote_importance(parsed: ParsedReviews, vote: np.ndarray) -> np.ndarray:
    return balanced(np.sign(vote), np.abs(np.tanh(vote / 2)), parsed.chinese[parsed.corpus.review_of])


def learn_from_votes(
    features: Features, space: FeatureSpace, vote: np.ndarray, tuning: Tuning, seed: int
) -> np.ndarray:
    """(features,) the sentence weights."""
    importance = vote_importance(features.parsed, vote)
    weights = tuning.learned_share * fit_sides(features.rows, np.sign(vote), importance, seed)
    # The direction of praise among the sentences' vectors, by ridge regression; each word gets its part of it.
    weighted = features.topics.T * (importance / max(importance.sum(), 1)).astype(np.float32)
    spread = weighted @ features.topics + (VECTOR_PENALTY + FEW_VOTES / max(importance.sum(), 1)) * np.eye(
        len(weighted)
    )
    praise = np.linalg.solve(spread, weighted @ np.sign(vote).astype(np.float32))
    weights[: len(space.vectors)] += tuning.vector_share * unit_length(space.vectors.copy()) @ praise
    return weights


def train_sentiment(
    features: Features, space: FeatureSpace, sides: np.ndarray, tuning: Tuning, seed: int
) -> SentimentModel:
    """Learn words from the votes, so that they speak for themselves where there is no rating or neighbour."""
    return SentimentModel(learn_from_votes(features, space, votes(features.parsed, sides, tuning), tuning, seed))
