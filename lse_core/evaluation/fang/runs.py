"""One run of Fang et al.'s experiments: train on its folds with some settings, and measure on the others."""

import math
from dataclasses import replace
from itertools import compress
from typing import NamedTuple

import numpy as np
from scipy import sparse

from lse_core.evaluation.fang.baselines import multiclass_svm_aspects, plda_aspects, svm_sides
from lse_core.evaluation.fang.task import Partition, Task
from lse_core.lexicon.aspects import Aspect
from lse_core.lexicon.matching import find_terms, match_terms
from lse_core.models.explanation.data import NOT_CHOSEN, ExplanationData
from lse_core.models.explanation.initialisation import word_balance
from lse_core.models.explanation.model import ExplanationModel
from lse_core.models.explanation.published import COSTS, Unigrams, train_published
from lse_core.models.explanation.training import ExplanationSettings, ExplanationTraining
from lse_core.models.linear import unit_rows
from lse_core.support.progress import Progress
from lse_core.text.corpus import build_corpus


class Variant(NamedTuple):
    """What a sweep changes. The defaults are the paper's."""

    extraction_size: float = 0.5
    sentence_loss_weight: float = 1.0
    document_loss_weight: float = 1.0
    term_share: float = 1.0


PUBLISHED = Variant()


class _Heartbeat(Progress):
    """Lets a job be cancelled during training, without showing the stages of each of its many models."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress

    def advance(self, steps: int = 1) -> None:
        self._progress.advance(0)


class ExperimentRun:
    """Words, their rarity and C come from the training and validation folds alone. Figures are in percent."""

    def __init__(self, task: Task, partition: Partition, seed: int, progress: Progress) -> None:
        self.task, self.seed, self.progress = task, seed, _Heartbeat(progress)
        self.corpus = build_corpus(list(compress(task.texts, ~partition.test)), task.split)
        self.sides, self.validation = task.sides[~partition.test], partition.validation[~partition.test]
        self.test_corpus = build_corpus(list(compress(task.texts, partition.test)), task.split)
        self.test_sides = task.sides[partition.test]
        self.balance = word_balance(self.corpus, task.lexicon.sentiment_words)

        unigrams, aspects = Unigrams.fit(self.corpus), task.lexicon.aspects
        self.data = unigrams.describe(self.corpus, match_terms(self.corpus, aspects))
        self.test = unigrams.describe(self.test_corpus, match_terms(self.test_corpus, aspects))
        if task.gold:
            self.gold = unigrams.describe(task.gold.corpus, match_terms(task.gold.corpus, aspects))
        self.cost, self.training = self._train(PUBLISHED, COSTS)

    def review_accuracy(self) -> dict[str, float]:
        """`svm` has the model's own document features; `svm_presence` has those of Pang et al. (2002)."""

        def svm(reviews: sparse.csr_array, test: sparse.csr_array) -> float:
            return _percent(svm_sides(reviews, self.sides, self.validation, test, self.seed) == self.test_sides)

        words = [data.document[:, :-1] for data in (self.data, self.test)]
        return {
            "svm_presence": svm(*(unit_rows(rows, np.ones(rows.shape[1], np.float32)) for rows in words)),
            "svm": svm(*words),
            "lse": _percent(self.training.model.predict(self.test).sides == self.test_sides),
        }

    def solver_figures(self) -> dict[str, float]:
        kept = self.training.kept
        return {"cost": self.cost, "rounds": len(self.training.rounds), "gap_percent": 100 * kept.gap / kept.objective}

    def measure(self, variant: Variant) -> dict[str, float]:
        """A variant keeps the C that was chosen for the published settings."""
        model = self._model(variant)
        figures = {"review_accuracy": _percent(model.predict(self.test).sides == self.test_sides)}
        if not (gold := self.task.gold):
            return figures
        aspects = _extract(model, self.gold)
        chosen = aspects != NOT_CHOSEN
        figures["aspect_precision"] = self._aspect_precision(aspects, chosen)
        if gold.judged.any():
            precision = _percent(gold.explains[gold.judged & chosen])
            recall = _percent(chosen[gold.judged & gold.explains])
            figures |= {
                "precision": precision,
                "recall": recall,
                "f1": 2 * precision * recall / (precision + recall or 1),
            }
        return figures

    def compare_aspects(self, term_share: float, with_plda: bool) -> dict[str, float]:
        """Each system's aspect precision, on the sentences that the model extracts."""
        found = {"lse": _extract(self._model(Variant(term_share=term_share)), self.gold)}
        learning = ~self.validation[self.corpus.review_of]
        examples = self.data.polarity[learning], self._term_hits(term_share)[learning], self.gold.polarity, self.seed
        found["svm_multiclass"] = multiclass_svm_aspects(*examples)
        if with_plda:
            found["plda"] = plda_aspects(*examples)
        return {name: self._aspect_precision(aspects, found["lse"] != NOT_CHOSEN) for name, aspects in found.items()}

    def representative_sentences(self) -> dict[str, dict[str, str]]:
        """For each aspect and side, the extracted test sentences of highest score with a term and without one."""
        sides = self.training.model.predict(self.test).sides
        aspects, scores, _ = self.training.model.explain(self.test, sides)
        positive, termed = sides[self.test_corpus.review_of] > 0, self.test.term_hits.any(axis=1)
        kinds = {
            "positive": positive & termed,
            "positive, no term": positive & ~termed,
            "negative": ~positive & termed,
            "negative, no term": ~positive & ~termed,
        }
        return {
            aspect.name: {
                kind: self.test_corpus.sentence_text(int((scores * fitting).argmax()))
                for kind, of_kind in kinds.items()
                if (fitting := of_kind & (aspects == column)).any()
            }
            for column, aspect in enumerate(self.task.lexicon.aspects)
        }

    def _aspect_precision(self, aspects: np.ndarray, chosen: np.ndarray) -> float:
        assert self.task.gold
        sentences = np.flatnonzero(chosen & self.task.gold.aspects.any(axis=1))
        return _percent(self.task.gold.aspects[sentences, aspects[sentences]])

    def _model(self, variant: Variant) -> ExplanationModel:
        return (self.training if variant == PUBLISHED else self._train(variant, (self.cost,))[1]).model

    def _train(self, variant: Variant, costs: tuple[float, ...]) -> tuple[float, ExplanationTraining]:
        settings = ExplanationSettings(
            extraction_size=variant.extraction_size,
            sentence_loss_weight=variant.sentence_loss_weight,
            document_loss_weight=variant.document_loss_weight,
            seed=self.seed,
        )
        data = replace(self.data, term_hits=self._term_hits(variant.term_share))
        return train_published(data, self.balance, self.sides, self.validation, settings, costs, None, self.progress)

    def _term_hits(self, share: float) -> np.ndarray:
        """With only the commonest `share` of each aspect's signature terms."""

        def review_frequency(term: str, aspect: Aspect) -> int:
            found = find_terms(self.corpus, [term], aspect.exclusions)
            return len(np.unique(self.corpus.review_of[self.corpus.sentence_of[found.first]]))

        def reduced(aspect: Aspect) -> Aspect:
            terms = sorted(aspect.terms, key=lambda term: -review_frequency(term, aspect))
            return replace(aspect, terms=tuple(terms[: math.ceil(round(share * len(terms), 9))]))

        if share == 1:
            return self.data.term_hits
        return match_terms(self.corpus, [reduced(aspect) for aspect in self.task.lexicon.aspects])


def _extract(model: ExplanationModel, data: ExplanationData) -> np.ndarray:
    return model.explain(data, model.predict(data).sides).aspects


def _percent(right: np.ndarray) -> float:
    return 100 * float(right.mean()) if len(right) else 0.0
