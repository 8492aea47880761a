"""CCCP (section 3.5.1): solve a structural SVM, explain the reviews anew, and halt on validation."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lse_core.models.explanation.data import NOT_CHOSEN, ExplanationData
from lse_core.models.explanation.model import ExplanationModel
from lse_core.models.explanation.solver import Solver
from lse_core.support.progress import SILENT, Progress

PATIENCE = 2  # rounds in a row without a gain on validation


@dataclass(frozen=True)
class ExplanationSettings:
    cost: float = 0.1  # the paper's C / N
    extraction_size: float = 0.5
    sentence_loss_weight: float = 1.0  # alpha
    document_loss_weight: float = 1.0  # beta
    max_rounds: int = 8
    tolerance: float = 0.02  # of the duality gap, as a share of the objective
    max_passes: int = 40  # over the reviews, in each round
    seed: int = 0


class Round(NamedTuple):
    objective: float  # of OP1, with the explanations that this round's weights choose
    gap: float  # the solver's duality gap
    validation_accuracy: float  # weighted, 0 to 1; NaN without validation reviews


@dataclass(frozen=True)
class ExplanationTraining:
    model: ExplanationModel
    rounds: list[Round]
    kept: Round  # the one whose weights the model has


def train_explanations(
    data: ExplanationData,
    sides: np.ndarray,
    initial: np.ndarray,
    validation: np.ndarray,
    settings: ExplanationSettings,
    review_weights: np.ndarray | None = None,
    progress: Progress = SILENT,
) -> ExplanationTraining:
    """Learn from the reviews of side 1 or -1 outside `validation` (reviews,), from the explanation `initial`."""
    importance = (sides != 0) * (np.ones(len(sides)) if review_weights is None else review_weights)
    held_out, costs = importance * validation, settings.cost * importance * ~validation
    loss_weights = (settings.sentence_loss_weight, settings.document_loss_weight)
    solver = Solver(data, sides, costs, settings.extraction_size, loss_weights, settings.seed, progress)
    explanation = _within_constraints(data, sides, initial)
    learning = (costs > 0)[data.review_of]

    progress.stage("Learning explanations", settings.max_rounds)
    rounds: list[Round] = []
    best_accuracy, stale = -1.0, 0
    for number in range(1, settings.max_rounds + 1):
        weights, _, gap = solver.solve(explanation, settings.tolerance, settings.max_passes)
        latest = ExplanationModel(weights, settings.extraction_size)
        previous, explanation = explanation, latest.explain(data, sides).aspects
        accuracy = float("nan")
        if held_out.any():
            accuracy = float(np.average(latest.predict(data).sides == sides, weights=held_out))
            progress.point("Explanations: agreement with unseen stars", number, accuracy)
        rounds.append(Round(solver.objective(weights, explanation), gap, accuracy))
        progress.point("Explanations: objective", number, rounds[-1].objective)
        progress.point("Explanations: duality gap", number, gap)
        progress.advance()

        stale = stale + 1 if accuracy <= best_accuracy else 0
        if not accuracy < best_accuracy:  # without validation, the last round is kept
            best_accuracy, model, kept = accuracy, latest, rounds[-1]
        if stale >= PATIENCE or np.array_equal(previous[learning], explanation[learning]):
            break
    progress.advance(settings.max_rounds - len(rounds))
    return ExplanationTraining(model, rounds, kept)


def _within_constraints(data: ExplanationData, sides: np.ndarray, initial: np.ndarray) -> np.ndarray:
    explanation = initial.astype(np.int64)
    allowed = np.ones(data.term_hits.shape, bool) if data.allowed is None else data.allowed
    explanation[~allowed[np.arange(len(explanation)), explanation]] = NOT_CHOSEN
    if data.sentence_sides is not None:
        explanation[data.sentence_sides != sides[data.review_of]] = NOT_CHOSEN
    if data.forced is not None:
        missing = (data.forced > 0) & (explanation == NOT_CHOSEN)
        explanation[missing] = allowed[missing].argmax(axis=1)
        explanation[data.forced < 0] = NOT_CHOSEN
    return explanation
