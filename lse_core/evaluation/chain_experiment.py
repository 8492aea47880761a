"""McDonald et al.'s results table, by ten-fold cross-validation on a CSV of labelled sentences."""

import csv
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from lse_core.evaluation.chain_systems import Reviews, Training, deal_folds
from lse_core.messages import UserError
from lse_core.models.chain.predicates import Predicates
from lse_core.models.chain.training import Mira
from lse_core.progress import SILENT, Progress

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
# Täckström and McDonald (2011) count their "mixed" and "not related" sentences as neutral.
NEUTRAL = {"mix": "neu", "nr": "neu"}


class Row(NamedTuple):
    review_id: str
    domain: str
    review_label: str
    sentence_label: str
    text: str


@dataclass(frozen=True)
class ChainResults:
    correct: dict[str, dict[str, np.ndarray]]  # system -> level -> (sentences,) or (reviews,) bool
    domains: dict[str, np.ndarray]  # level -> the domain of each sentence or review

    def to_json(self) -> dict[str, dict[str, object]]:
        """Each system's accuracy in percent at the levels that it labels, in total and under "domains"."""
        return {
            system: {
                **self._accuracies(system),
                "domains": {domain: self._accuracies(system, domain) for domain in self._domain_names},
            }
            for system in SYSTEMS
        }

    def table(self) -> str:
        blocks = []
        for level in LEVELS:
            rows = [[f"{level.capitalize()} accuracy", *self._domain_names, "Total"]]
            rows += [
                [title, *(f"{self._accuracies(system, domain)[level]:.1f}" for domain in [*self._domain_names, None])]
                for system, title in SYSTEMS.items()
                if level in self.correct[system]
            ]
            first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
            lines = ("  ".join([title.ljust(first), *map(str.rjust, cells, widths)]) for title, *cells in rows)
            blocks.append("\n".join(lines))
        return "\n\n".join(blocks)

    @property
    def _domain_names(self) -> list[str]:
        return np.unique(self.domains["document"]).tolist()

    def _accuracies(self, system: str, domain: str | None = None) -> dict[str, float]:
        return {
            level: round(100 * float(np.mean(correct if domain is None else correct[self.domains[level] == domain])), 1)
            for level, correct in self.correct[system].items()
        }


def run_chain_experiment(path: Path, seed: int = 0, progress: Progress = SILENT) -> ChainResults:
    """Every system has the paper's predicates and MIRA settings; nothing is tuned. A fold trains on all domains."""
    reviews = _read(path)
    sentences = [row for review in reviews for row in review]
    sizes = np.array([len(review) for review in reviews])
    domains = np.array([review[0].domain for review in reviews])
    review_names, review_labels = np.unique([review[0].review_label for review in reviews], return_inverse=True)
    sentence_names, sentence_labels = np.unique(
        [NEUTRAL.get(row.sentence_label, row.sentence_label) for row in sentences], return_inverse=True
    )
    # With every predicate kept, listing them once leaks nothing: those that only a test fold has keep weight 0.
    _, matrix = Predicates.fit_transform(
        [row.text for row in sentences], np.append(0, np.cumsum(sizes)), progress, most=None
    )
    labelled = Training(
        Reviews(matrix, sizes), review_labels, sentence_labels, len(review_names), len(sentence_names), Mira(seed=seed)
    )

    gold = {"sentence": sentence_labels, "document": review_labels}
    correct: dict[str, dict[str, np.ndarray]] = defaultdict(dict)
    strata = np.unique(domains, return_inverse=True)[1] * len(review_names) + review_labels
    progress.stage("Cross-validating", FOLDS)
    for held in deal_folds(strata, FOLDS, seed):
        tested = {"sentence": np.repeat(held, sizes), "document": held}
        for system, levels in _predict(labelled.select(~held), labelled.reviews.select(held)).items():
            for level, predicted in levels.items():
                marks = correct[system].setdefault(level, np.zeros(len(gold[level]), bool))
                marks[tested[level]] = predicted == gold[level][tested[level]]
        progress.advance()
    return ChainResults(dict(correct), {"sentence": np.repeat(domains, sizes), "document": domains})


def _predict(training: Training, test: Reviews) -> dict[str, dict[str, np.ndarray]]:
    documents, structured, joint = training.document(test), training.sentence_structured(test), training.joint(test)
    return {
        "document": {"document": documents},
        "sentence": {"sentence": training.sentence(test)},
        "sentence_structured": {"sentence": structured},
        "joint": {"sentence": joint.sentences, "document": joint.reviews},
        "sentence_to_document": {"sentence": structured, "document": training.sentence_to_document(test, structured)},
        "document_to_sentence": {"sentence": training.document_to_sentence(test, documents), "document": documents},
    }


def _read(path: Path) -> list[list[Row]]:
    """The rows of each review, in the file's order."""
    reviews: dict[tuple[str, str], list[Row]] = defaultdict(list)
    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            reader = csv.DictReader(file, strict=True)
            if missing := [column for column in Row._fields if column not in (reader.fieldnames or ())]:
                raise UserError("{path} lacks these columns: {columns}.", path=path, columns=", ".join(missing))
            for cells in reader:
                row = Row(*((cells[column] or "").strip() for column in Row._fields))
                if not all(row) or None in cells:
                    raise UserError(
                        "{path}, line {line}: a cell is empty, or there are too many.", path=path, line=reader.line_num
                    )
                review = reviews[row.domain, row.review_id]
                review.append(row)
                if row.review_label != review[0].review_label:
                    raise UserError(
                        "{path}, line {line}: this review had another review_label above. Give it only one.",
                        path=path,
                        line=reader.line_num,
                    )
    except (OSError, UnicodeDecodeError, csv.Error) as error:
        raise UserError("{path} cannot be read as a UTF-8 CSV file: {cause}", path=path, cause=str(error)) from error
    if len(reviews) < FOLDS:
        raise UserError("{path} has {count} reviews. Ten folds need at least ten.", path=path, count=len(reviews))
    return list(reviews.values())
