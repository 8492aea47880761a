"""The six systems of McDonald et al.'s results. Each is the one chain, with a level or its links taken away."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from scipy import sparse

from lse_core.models.chain.inputs import ChainInput, KnownLabels
from lse_core.models.chain.model import Decoded
from lse_core.models.chain.structure import CliqueLabel, Structure
from lse_core.models.chain.training import Mira, train_chain
from lse_core.support.arrays import offsets_of

INNER_FOLDS = 3


@dataclass(frozen=True)
class LabelledReviews:
    predicates: sparse.csr_array  # (sentences, predicates)
    sizes: np.ndarray  # (reviews,) sentences in each

    @property
    def chain_input(self) -> ChainInput:
        return ChainInput(self.predicates, offsets_of(self.sizes))

    def select(self, chosen: np.ndarray) -> Self:
        return replace(self, predicates=self.predicates[np.repeat(chosen, self.sizes)], sizes=self.sizes[chosen])

    def conjoined(self, labels: np.ndarray, label_count: int) -> Self:
        """Each predicate alone, and again with the label (sentences,) that another system gave its sentence."""
        copies = [self.predicates.multiply((labels == label)[:, None]) for label in range(label_count)]
        predicates = sparse.hstack([self.predicates, *copies], format="csr")
        predicates.eliminate_zeros()
        return replace(self, predicates=predicates)

    def whole(self) -> ChainInput:
        """Each review as one long sentence."""
        offsets = self.chain_input.offsets
        members = sparse.csr_array((np.ones(offsets[-1], np.float32), np.arange(offsets[-1]), offsets))
        return ChainInput((members @ self.predicates).sign(), np.arange(len(offsets)))

    def isolated(self) -> ChainInput:
        """Each sentence as a review of its own."""
        return ChainInput(self.predicates, np.arange(self.predicates.shape[0] + 1))


@dataclass(frozen=True)
class Trainer:
    """Labelled reviews. Each system trains on them and labels the `test` reviews, whose own labels it never sees."""

    reviews: LabelledReviews
    review_labels: np.ndarray  # (reviews,)
    sentence_labels: np.ndarray  # (sentences,)
    review_label_count: int
    sentence_label_count: int
    mira: Mira

    def select(self, chosen: np.ndarray) -> Self:
        return replace(
            self,
            reviews=self.reviews.select(chosen),
            review_labels=self.review_labels[chosen],
            sentence_labels=self.sentence_labels[np.repeat(chosen, self.reviews.sizes)],
        )

    def document(self, test: LabelledReviews) -> np.ndarray:
        structure = Structure(self.review_label_count, 1, (CliqueLabel.REVIEW,))
        model = train_chain(structure, self.reviews.whole(), KnownLabels(reviews=self.review_labels), self.mira)
        return model.decode(test.whole()).reviews

    def sentence(self, test: LabelledReviews) -> np.ndarray:
        structure = Structure(1, self.sentence_label_count, (CliqueLabel.SENTENCE,))
        model = train_chain(structure, self.reviews.isolated(), KnownLabels(sentences=self.sentence_labels), self.mira)
        return model.decode(test.isolated()).sentences

    def sentence_structured(self, test: LabelledReviews) -> np.ndarray:
        structure = Structure(
            1, self.sentence_label_count, (CliqueLabel.SENTENCE, CliqueLabel.PREVIOUS | CliqueLabel.SENTENCE)
        )
        model = train_chain(structure, self.reviews.chain_input, KnownLabels(sentences=self.sentence_labels), self.mira)
        return model.decode(test.chain_input).sentences

    def joint(self, test: LabelledReviews) -> Decoded:
        structure = Structure(self.review_label_count, self.sentence_label_count)
        known = KnownLabels(self.review_labels, self.sentence_labels)
        return train_chain(structure, self.reviews.chain_input, known, self.mira).decode(test.chain_input)

    def sentence_to_document(self, test: LabelledReviews, predicted_sentences: np.ndarray) -> np.ndarray:
        count = self.sentence_label_count
        held_out = self._held_out(Trainer.sentence_structured, self.reviews.sizes)
        second_stage = replace(self, reviews=self.reviews.conjoined(held_out, count))
        return second_stage.document(test.conjoined(predicted_sentences, count))

    def document_to_sentence(self, test: LabelledReviews, predicted_reviews: np.ndarray) -> np.ndarray:
        count = self.review_label_count
        held_out = np.repeat(self._held_out(Trainer.document, 1), self.reviews.sizes)
        second_stage = replace(self, reviews=self.reviews.conjoined(held_out, count))
        return second_stage.sentence_structured(test.conjoined(np.repeat(predicted_reviews, test.sizes), count))

    def validation_accuracy(self) -> float:
        """The joint model's sentence accuracy on a third of these reviews, when trained on the rest."""
        held = next(deal_folds(self.review_labels, INNER_FOLDS, self.mira.seed))
        validation = self.select(held)
        return float(np.mean(self.select(~held).joint(validation.reviews).sentences == validation.sentence_labels))

    def _held_out(self, system: Callable[[Self, LabelledReviews], np.ndarray], each: np.ndarray | int) -> np.ndarray:
        """A first stage's labels for the training reviews, `each` a review, as fallible as they will be at test."""
        labels = np.empty(len(np.repeat(self.review_labels, each)), np.int32)
        for held in deal_folds(self.review_labels, INNER_FOLDS, self.mira.seed):
            labels[np.repeat(held, each)] = system(self.select(~held), self.reviews.select(held))
        return labels


def deal_folds(strata: np.ndarray, count: int, seed: int) -> Iterator[np.ndarray]:
    """A (reviews,) mask for each fold, with every stratum spread evenly over them."""
    order = np.lexsort((np.random.default_rng(seed).random(len(strata)), strata))
    fold_of = np.argsort(order) % count
    return (fold_of == fold for fold in range(count))
