"""Small random problems, and the paper's formulas written out plainly to check the kernels against."""

import itertools
import math

import numpy as np
from scipy import sparse

from lse_core.models.explanation.data import ExplanationData, Weights


def random_data(random, reviews=6, aspects=3, longest=4, constrained=False):
    offsets = np.r_[0, random.integers(0, longest + 1, reviews).cumsum()]
    sentences = offsets[-1]

    def features(rows, columns):
        values = random.normal(size=(rows, columns)) * (random.random((rows, columns)) < 0.6)
        return sparse.csr_array(values.astype(np.float32))

    return ExplanationData(
        features(sentences, 4),
        features(sentences, 3),
        features(reviews, 2),
        offsets,
        random.random((sentences, aspects)) < 0.25,
        allowed=random.random((sentences, aspects)) < 0.6 if constrained else None,
        sentence_sides=random.integers(-1, 2, sentences) if constrained else None,
    )


def random_weights(random, aspects=3):
    return Weights(random.normal(size=(4, aspects)), random.normal(size=(3, aspects)), random.normal(size=(2, 1)))


def cap_of(data, review, size):
    return max(1, math.ceil(size * (data.offsets[review + 1] - data.offsets[review])))


def every_explanation(data, review, side, size):
    options = []
    for sentence in range(data.offsets[review], data.offsets[review + 1]):
        aspects = range(data.term_hits.shape[1]) if data.allowed is None else np.flatnonzero(data.allowed[sentence])
        may_explain = data.sentence_sides is None or data.sentence_sides[sentence] == side
        options.append([-1, *aspects] if may_explain else [-1])
    cap = cap_of(data, review, size)
    return [choice for choice in itertools.product(*options) if sum(aspect >= 0 for aspect in choice) <= cap]


def psi(data, review, side, choice, size):
    """The joint feature map, flattened as by `flat`."""
    aspects, norm = data.term_hits.shape[1], math.sqrt(cap_of(data, review, size))
    polarity, subjectivity = data.polarity.toarray().astype(float), data.subjectivity.toarray().astype(float)
    polar, subjective = np.zeros((polarity.shape[1], aspects)), np.zeros((subjectivity.shape[1], aspects))
    for sentence, aspect in enumerate(choice, data.offsets[review]):
        if aspect >= 0:
            polar[:, aspect] += side * polarity[sentence] / norm
            subjective[:, aspect] += subjectivity[sentence] / norm
    return flat((polar, subjective, side * data.document.toarray()[review]))


def flat(weights):
    return np.concatenate([part.ravel() for part in weights])


def paper_loss(hits, choice, alpha, beta):
    """alpha SL + beta DL of section 3.3, for one review's term hits."""
    wrong = [not hits[row, aspect] for row, aspect in enumerate(choice) if aspect >= 0 and hits[row].any()]
    mentioned, chosen = set(np.flatnonzero(hits.any(axis=0))), set(choice) - {-1}
    sentence_loss = sum(wrong) / len(wrong) if wrong else 0
    document_loss = 1 - len(mentioned & chosen) / len(mentioned | chosen) if mentioned else 0
    return alpha * sentence_loss + beta * document_loss


def rivals_of(data, review, side, size, alpha, beta):
    """Psi and the whole loss of every explanation of the wrong side."""
    hits = data.term_hits[data.offsets[review] : data.offsets[review + 1]]
    choices = every_explanation(data, review, -side, size)
    features = np.array([psi(data, review, -side, choice, size) for choice in choices])
    return features, np.array([1 + paper_loss(hits, choice, alpha, beta) for choice in choices])
