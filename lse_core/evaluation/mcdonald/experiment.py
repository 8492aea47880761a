"""McDonald et al.'s results table, by ten-fold cross-validation on a CSV of labelled sentences."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy import sparse

from lse_core.evaluation.mcdonald.systems import LabelledReviews, Trainer, deal_folds
from lse_core.lexicon.opinions import count_opinions
from lse_core.models.chain.predicates import Predicates
from lse_core.models.chain.training import Mira
from lse_core.reviews.named_rows import read_named_rows
from lse_core.support.arrays import offsets_of
from lse_core.support.messages import Message, UserError
from lse_core.support.progress import SILENT, Progress
from lse_core.text.corpus import build_corpus

FOLDS = 10
LEVELS = ("sentence", "document")
SYSTEMS = {
    "document": "Document",
    "sentence": "Sentence",
    "sentence_structured": "Sentence-structured",
    "joint": "Joint",
    "sentence_to_document": "Sentence to document",
    "document_to_sentence": "Document to sentence",
}
# Shown below the six, so that what the paper's predicates do alone is always in sight.
N_GRAM_SYSTEMS = {"sentence_n_grams": "Sentence, n-grams only", "joint_n_grams": "Joint, n-grams only"}
N_GRAMS = "n-grams"
# Täckström and McDonald (2011) count their "mixed" and "not related" sentences as neutral.
NEUTRAL = {"mix": "neu", "nr": "neu"}


class SentenceRow(NamedTuple):
    review_id: str
    domain: str
    review_label: str
    sentence_label: str
    text: str


@dataclass(frozen=True)
class ChainResults:
    correct: dict[str, dict[str, np.ndarray]]  # system -> level -> (sentences,) or (reviews,) bool
    domains: dict[str, np.ndarray]  # level -> the domain of each sentence or review
    choices: list[str]  # the predicates that each fold chose

    def to_json(self) -> dict[str, dict[str, float]]:
        """Each system's total accuracy in percent, at the levels that it labels."""
        return {system: self._accuracies(system) for system in SYSTEMS}

    def table(self) -> str:
        blocks = []
        for level in LEVELS:
            rows = [[f"{level.capitalize()} accuracy", *self._domain_names, "Total"]]
            rows += [
                [title, *(f"{self._accuracies(system, domain)[level]:.1f}" for domain in [*self._domain_names, None])]
                for system, title in (SYSTEMS | N_GRAM_SYSTEMS).items()
                if level in self.correct[system]
            ]
            first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
            lines = ("  ".join([title.ljust(first), *map(str.rjust, cells, widths)]) for title, *cells in rows)
            blocks.append("\n".join(lines))
        chosen = "; ".join(f"{name} ({count} of {FOLDS})" for name, count in Counter(self.choices).most_common())
        return "\n\n".join([*blocks, f"Predicates chosen inside the training folds: {chosen}"])

    @property
    def _domain_names(self) -> list[str]:
        return np.unique(self.domains["document"]).tolist()

    def _accuracies(self, system: str, domain: str | None = None) -> dict[str, float]:
        return {
            level: round(100 * float(np.mean(correct if domain is None else correct[self.domains[level] == domain])), 1)
            for level, correct in self.correct[system].items()
        }


def run_chain_experiment(path: Path, seed: int = 0, progress: Progress = SILENT) -> ChainResults:
    """MIRA has the paper's settings. A fold trains on all domains, and picks one set of predicates for all systems."""
    reviews = _read(path)
    sentences = [row for review in reviews for row in review]
    sizes = np.array([len(review) for review in reviews])
    domains = np.array([review[0].domain for review in reviews])
    review_names, review_labels = np.unique([review[0].review_label for review in reviews], return_inverse=True)
    sentence_names, sentence_labels = np.unique(
        [NEUTRAL.get(row.sentence_label, row.sentence_label) for row in sentences], return_inverse=True
    )
    label_counts = len(review_names), len(sentence_names)
    candidates = {
        name: Trainer(LabelledReviews(matrix, sizes), review_labels, sentence_labels, *label_counts, Mira(seed=seed))
        for name, matrix in _predicate_sets([row.text for row in sentences], sizes, progress).items()
    }

    gold = {"sentence": sentence_labels, "document": review_labels}
    correct: dict[str, dict[str, np.ndarray]] = defaultdict(dict)
    choices = []
    strata = np.unique(domains, return_inverse=True)[1] * len(review_names) + review_labels
    progress.stage("Cross-validating", FOLDS)
    for held in deal_folds(strata, FOLDS, seed):
        validation = {name: labelled.select(~held).validation_accuracy() for name, labelled in candidates.items()}
        choices.append(max(validation, key=validation.__getitem__))
        tested = {"sentence": np.repeat(held, sizes), "document": held}
        for system, levels in _predict(candidates[choices[-1]], candidates[N_GRAMS], held).items():
            for level, predicted in levels.items():
                marks = correct[system].setdefault(level, np.zeros(len(gold[level]), bool))
                marks[tested[level]] = predicted == gold[level][tested[level]]
        progress.advance()
    return ChainResults(dict(correct), {"sentence": np.repeat(domains, sizes), "document": domains}, choices)


def _predicate_sets(sentences: list[str], sizes: np.ndarray, progress: Progress) -> dict[str, sparse.csr_array]:
    """The slides allow any predicate. Theirs are the n-grams; positions and cues are their further work."""
    offsets = offsets_of(sizes)
    # With every predicate kept, listing them once leaks nothing: those that only a test fold has keep weight 0.
    _, n_grams = Predicates.fit_transform(sentences, offsets, progress, most=None)
    _, with_positions = Predicates.fit_transform(sentences, offsets, progress, positions=True, most=None)
    corpus = build_corpus(sentences)
    positive, negative = (corpus.members @ counts for counts in count_opinions(corpus, {}))
    lead = positive - negative
    tests = [positive > 0, negative > 0, positive + negative == 0, lead > 0, lead > 1, lead < 0, lead < -1]
    sentiment_words = sparse.csr_array(np.column_stack(tests), dtype=np.float32)
    return {
        N_GRAMS: n_grams,
        "n-grams and sentiment words": sparse.hstack([n_grams, sentiment_words], format="csr"),
        "n-grams, sentiment words, positions and cues": sparse.hstack([with_positions, sentiment_words], format="csr"),
    }


def _predict(chosen: Trainer, n_grams: Trainer, held: np.ndarray) -> dict[str, dict[str, np.ndarray]]:
    training, test = chosen.select(~held), chosen.reviews.select(held)
    plain_training, plain_test = n_grams.select(~held), n_grams.reviews.select(held)
    plain_joint = plain_training.joint(plain_test)
    documents, structured, joint = training.document(test), training.sentence_structured(test), training.joint(test)
    return {
        "document": {"document": documents},
        "sentence": {"sentence": training.sentence(test)},
        "sentence_structured": {"sentence": structured},
        "joint": {"sentence": joint.sentences, "document": joint.reviews},
        "sentence_to_document": {"sentence": structured, "document": training.sentence_to_document(test, structured)},
        "document_to_sentence": {"sentence": training.document_to_sentence(test, documents), "document": documents},
        "sentence_n_grams": {"sentence": plain_training.sentence(plain_test)},
        "joint_n_grams": {"sentence": plain_joint.sentences, "document": plain_joint.reviews},
    }


def _read(path: Path) -> list[list[SentenceRow]]:
    """The rows of each review, in the file's order."""
    reviews: dict[tuple[str, str], list[SentenceRow]] = defaultdict(list)
    for named in read_named_rows(path, dict.fromkeys(SentenceRow._fields, ()), required=SentenceRow._fields):
        row = SentenceRow(**named.cells)
        if not all(row):
            raise named.error(Message("A cell is empty. Each sentence needs its review, domain, labels and text."))
        review = reviews[row.domain, row.review_id]
        review.append(row)
        if row.review_label != review[0].review_label:
            raise named.error(Message("This review has another review_label above. Give it only one."))
    if len(reviews) < FOLDS:
        raise UserError("{file} has {count} reviews. Ten folds need at least ten.", file=str(path), count=len(reviews))
    return list(reviews.values())
