"""Small random chains, and the model written out the slow way, without its kernels."""

from collections import Counter
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import numpy as np
from scipy import sparse

from lse_core.models.chain.inputs import LATENT, ChainInput, KnownLabels
from lse_core.models.chain.model import ChainModel
from lse_core.models.chain.structure import PAPER_BACKOFFS, CliqueLabel, Place, Structure
from lse_core.models.chain.texts import THREE_LEVEL_BACKOFFS


class Joint(NamedTuple):
    review: int
    paragraphs: tuple[int, ...]  # for each sentence
    sentences: tuple[int, ...]


@dataclass
class Case:
    """One review, what is known of it, and random weights."""

    model: ChainModel
    review: ChainInput
    known: KnownLabels

    def labellings(self):
        structure, opens = self.model.structure, self.review.opens_paragraph
        paragraph_of = np.cumsum(opens) - 1
        return [
            Joint(int(review), tuple(paragraphs[p] for p in paragraph_of), sentences)
            for review in np.flatnonzero(self.review.allowed[0])
            for paragraphs in product(range(structure.paragraph_labels), repeat=opens.sum())
            for sentences in product(range(structure.sentence_labels), repeat=len(opens))
        ]

    def features(self, joint):
        """f(y, s), in the shape of the weights."""
        structure, dense = self.model.structure, self.review.predicates.toarray()
        features = np.zeros(self.model.weights.shape)
        previous = 0
        for i, (paragraph, sentence) in enumerate(zip(joint.paragraphs, joint.sentences, strict=True)):
            opens = self.review.opens_paragraph[i]
            place = Place.OPENS_REVIEW if i == 0 else Place.OPENS_PARAGRAPH if opens else Place.CONTINUES
            state = paragraph * structure.sentence_labels + sentence
            features[:, structure.columns[place, joint.review, previous, state]] += dense[i][:, None]
            previous = state
        return features

    def named_features(self, joint):
        """f(y, s) from its definition: a predicate conjoined with the labels of a back-off."""
        features = Counter()
        for i, row in enumerate(self.review.predicates.toarray()):
            opens = self.review.opens_paragraph[i]
            labels = {
                CliqueLabel.REVIEW: joint.review,
                CliqueLabel.PARAGRAPH: joint.paragraphs[i],
                CliqueLabel.SENTENCE: joint.sentences[i],
                CliqueLabel.PREVIOUS: None if opens else joint.sentences[i - 1],
                CliqueLabel.PREVIOUS_PARAGRAPH: joint.paragraphs[i - 1] if opens and i else None,
            }
            for backoff, (predicate, value) in product(self.model.structure.backoffs, enumerate(row)):
                features[predicate, backoff, *(labels[label] for label in backoff)] += float(value)
        return features

    def fixed_score(self, joint):
        sentences = sum(self.review.sentence_scores[i, label] for i, label in enumerate(joint.sentences))
        return sentences + self.review.review_scores[0, joint.review]

    def score(self, joint):
        return np.vdot(self.model.weights, self.features(joint)) + self.fixed_score(joint)

    def loss(self, joint):
        def wrong(known, labels):
            return (known != LATENT) & (known != labels)

        review = wrong(self.known.reviews, joint.review).sum()
        paragraphs = wrong(self.known.paragraphs, joint.paragraphs)[self.review.opens_paragraph].sum()
        return (wrong(self.known.sentences, joint.sentences).sum() + paragraphs) * (1 + review) + review


def random_case(seed, shortest=0):
    """Odd seeds have three levels."""
    random = np.random.default_rng(seed)
    three_levels = seed % 2
    length, predicates = random.integers(shortest, 5), 6
    reviews, sentences = random.integers(1, 4), random.integers(2, 3 if three_levels else 4)
    backoffs = THREE_LEVEL_BACKOFFS if three_levels else PAPER_BACKOFFS[: random.integers(1, 6)]
    structure = Structure(int(reviews), int(sentences), backoffs, 1 + three_levels)

    def partly(labels, count):
        return np.where(random.random(count) < 0.3, LATENT, random.integers(labels, size=count))

    opens = (random.random(length) < 0.5) | (np.arange(length) == 0)
    paragraphs = partly(structure.paragraph_labels, opens.sum())[np.cumsum(opens) - 1]
    known = KnownLabels(partly(reviews, 1), partly(sentences, length), paragraphs)
    allowed = random.random((1, reviews)) < 0.8
    allowed[0, known.reviews[0]] = True
    values = random.normal(size=(length, predicates)) * (random.random((length, predicates)) < 0.5)
    review = ChainInput(
        sparse.csr_array(values.astype(np.float32)),
        np.array([0, length]),
        random.normal(size=(length, sentences)),
        random.normal(size=(1, reviews)),
        allowed,
        opens,
    )
    weights = random.normal(scale=0.5, size=(predicates, structure.width)).astype(np.float32)
    return Case(ChainModel(structure, weights), review, known)
