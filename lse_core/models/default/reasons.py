"""Why a sentence got its labels: the default model's own weights, traced back to the reviewer's words."""

import numpy as np

from lse_core.lexicon.aspects import Lexicon
from lse_core.models.chain.model import ChainModel
from lse_core.models.default.aspects import SHOWN
from lse_core.models.default.explaining import Polarity, Trait
from lse_core.models.default.labelling import chain_input
from lse_core.models.default.scores import LocalScores, Scorer
from lse_core.models.default.sentiment import column_shares, word_shares
from lse_core.models.default.tuning import Tuning
from lse_core.models.explanation.data import ExplanationData, Weights
from lse_core.models.features.space import Features, Occurrences
from lse_core.models.report import Reason
from lse_core.text.corpus import Corpus
from lse_core.text.folding import fold
from lse_core.text.sentences import Link
from lse_core.text.word_lists import word_lists

MOST_WORDS = 4
SLIGHT = 0.08
_NEUTRAL = 1  # among the chain's labels


def _token_weights(features: Features, grams: Occurrences, sentence: int, weights: np.ndarray) -> np.ndarray:
    """(tokens,) the sentence's features times their weights, each shared equally among its tokens."""
    row = features.rows[[sentence]]
    unclaimed = dict(zip(row.indices.tolist(), (row.data * weights[row.indices]).tolist(), strict=True))
    shares = np.zeros(len(features.corpus.word_start))
    for gram in range(grams.offsets[sentence], grams.offsets[sentence + 1]):
        first, last = grams.first[gram], grams.last[gram]
        shares[first:last] += unclaimed.pop(grams.column[gram], 0.0) / (last - first)
    return shares


def _by_word(corpus: Corpus, sentence: int, shares: np.ndarray) -> list[tuple[str, float]]:
    """The weightiest words of the sentence."""
    first, last = corpus.first_token[sentence : sentence + 2]
    starts = first + np.flatnonzero(corpus.word_start[first:last])
    ends, sums = np.append(starts[1:], last), np.add.reduceat(shares[:last], starts)
    weightiest = np.argsort(-np.abs(sums))[:MOST_WORDS]
    return [
        (corpus.spelling(starts[word], ends[word]), float(sums[word]))
        for word in weightiest
        if abs(sums[word]) > SLIGHT
    ]


def aspect_reasons(
    local: LocalScores, grams: Occurrences, sentence: int, scorer: Scorer, lexicon: Lexicon
) -> list[Reason]:
    features, scores = local.features, local.aspect_scores[sentence]
    corpus, weights = features.corpus, scorer.aspects.weights
    if len(scorer.adjustment.aspect_weights):
        weights = weights + scorer.adjustment.aspect_weights[: len(weights)]
    reasons = []
    for column in np.flatnonzero(scores >= SHOWN):
        aspect_id, found = lexicon.aspect_ids[column], features.parsed.terms[column]
        inside = corpus.sentence_of[found.first] == sentence
        terms = dict.fromkeys(map(corpus.spelling, found.first[inside], found.last[inside]))
        reasons += [Reason("term", term, float(scores[column]), aspect_id) for term in terms]
        if not terms:
            shares = _token_weights(features, grams, sentence, weights[:, column]).clip(min=0)
            related = features.parsed.related
            hinting = corpus.sentence_of[related.found.first] == sentence
            strengths = related.without(scorer.aspects.product_names)[related.found.phrase[hinting], column]
            shares[related.found.first[hinting]] += scorer.tuning.related_word_weight * strengths
            words = _by_word(corpus, sentence, shares)
            telling = [word for word in words if fold(word[0]) not in word_lists("common")["everyday"]]
            reasons += [Reason("aspect_word", *word, aspect_id) for word in telling or words]
            meant = scorer.encoder.aspect_logits(features.parsed)[sentence, column] if scorer.encoder else 0
            if meant > SLIGHT:
                reasons.append(Reason("meaning", "", float(meant), aspect_id))
    return reasons


def sentiment_reasons(features: Features, grams: Occurrences, sentence: int, scorer: Scorer) -> list[Reason]:
    """A sentiment word's weight is its listed value plus what was learned about its tokens."""
    corpus, opinions = features.corpus, features.parsed.opinions
    words, share, reasons = scorer.taught, 1.0, []
    if scorer.encoder:
        meant, counts = scorer.encoder.sentiment_logits(features.parsed)
        if counts[sentence]:
            words, share = scorer.sentiment, float(scorer.encoder.word_share)
            reasons.append(Reason("meaning", "", float(meant[sentence])))
    weights = share * words.trust(features, scorer.tuning)[sentence] * words.sentence_weights
    weights[features.headings[[sentence]].indices] = 0
    if len(scorer.adjustment.sentiment_weights):
        weights += scorer.adjustment.sentiment_weights[: len(weights)]
    shares, listed = (
        _token_weights(features, grams, sentence, weights),
        share * word_shares(features.parsed, scorer.tuning),
    )
    for opinion in np.flatnonzero(opinions.sentence == sentence):
        first, last = opinions.first[opinion], opinions.last[opinion]
        weight = float(listed[opinion] + shares[first:last].sum())
        reasons.append(Reason("sentiment_word", corpus.spelling(first, last), weight))
        shares[first:last] = 0
    reasons += [Reason("word", *word) for word in _by_word(corpus, sentence, shares)]
    if column := column_shares(features.parsed, scorer.tuning)[sentence]:
        reasons.append(Reason("column", "", share * float(column)))
    return sorted(reasons, key=lambda reason: -abs(reason.weight))[: 2 * MOST_WORDS]


def chain_reasons(local: LocalScores, sentence: int, chain: ChainModel, tuning: Tuning) -> list[Reason]:
    """How far the review's side, and each neighbour's label in place of neutral, favour praise over complaint."""
    corpus, chained = local.features.corpus, chain_input(local, tuning)
    decoded = chain.decode(chained)
    side, labels, cliques = decoded.reviews[0], decoded.sentences, chain.clique_scores(chained, 0)
    before = labels[sentence - 1] if sentence else _NEUTRAL
    pulls = [(Reason("review", "", 0), (cliques[sentence, side, before] - cliques[sentence, 1 - side, before]) / 2)]
    for neighbour in (each for each in (sentence - 1, sentence + 1) if 0 <= each < corpus.sentence_count):
        later = max(neighbour, sentence)
        by_neighbour = cliques[later, side] if neighbour < sentence else cliques[later, side].T
        contrast = corpus.link[later] == Link.CONTRAST
        reason = Reason("contrast" if contrast else "neighbour", corpus.sentence_text(neighbour), 0)
        pulls.append((reason, by_neighbour[labels[neighbour]] - by_neighbour[_NEUTRAL]))
    return [
        reason._replace(weight=weight)
        for reason, (negative, _, positive) in pulls
        if abs(weight := float(positive - negative) / (2 * tuning.sharpness)) > SLIGHT
    ]


def explanation_reasons(
    local: LocalScores, grams: Occurrences, sentence: int, scorer: Scorer, data: ExplanationData, weights: Weights
) -> list[Reason]:
    """The parts of the latent SVM's score, under the sentence's best aspect. Only a candidate has any."""
    assert data.allowed is not None
    assert data.sentence_sides is not None
    side, row, features = data.sentence_sides[sentence], data.subjectivity[[sentence]], local.features
    if not row.nnz:
        return []
    polar = side * data.polarity[[sentence]].toarray().T * weights.polarity  # (polarity features, aspects)
    subjective = row.data[:, None] * weights.subjectivity[row.indices]  # (its traits and words, aspects)
    aspect = np.where(data.allowed[sentence], polar.sum(axis=0) + subjective.sum(axis=0), -np.inf).argmax()

    traits, words = np.split(subjective[:, aspect], [len(Trait)])
    own = features.rows[[sentence]]
    by_feature = side * weights.polarity[Polarity.WORDS, aspect] * scorer.review_side.word_weights
    is_word = np.isin(own.indices, row.indices[len(Trait) :] - len(Trait))
    by_feature[own.indices[is_word]] += words / own.data[is_word]
    telling = _by_word(features.corpus, sentence, _token_weights(features, grams, sentence, by_feature))
    parts = [
        *(Reason("deciding_word", *word) for word in telling),
        Reason("clarity", "", float(polar[Polarity.SCORE, aspect])),
        Reason("subject", "", float(traits[: Trait.LENGTH].sum())),
        Reason("length", "", float(traits[Trait.LENGTH])),
        Reason("place", "", float(traits[Trait.PLACE :].sum())),
    ]
    return sorted((part for part in parts if abs(part.weight) > SLIGHT / 2), key=lambda part: -abs(part.weight))
