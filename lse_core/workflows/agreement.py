"""Agreement between each pair of people, and between each of them and the model."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import numpy as np

from lse_core.evaluation.agreement import Agreement, agreement_of
from lse_core.labels.annotations import sentences_at
from lse_core.labels.corrections import Correction, as_correction
from lse_core.labels.people import MODEL, Judgement, by_review, latest_of_each, without_decisions
from lse_core.project.project import Project
from lse_core.support.progress import SILENT, Progress

Pair = tuple[Correction, Correction]


def measure_agreement(project: Path | str, progress: Progress = SILENT) -> list[Agreement]:
    """On the sentences that both labelled one by one. The owner's decisions of conflicts are left out."""
    with Project.open(project) as opened, opened.snapshot():
        given = opened.corrections.given_one_by_one()
        labels = [each for each in latest_of_each(without_decisions(given)) if not each.of_review]
        progress.advance()
        pairs: dict[tuple[str, str], list[Pair]] = {}
        for own in by_review(labels):
            for first, second in combinations(sorted(own, key=lambda each: each.person), 2):
                if first.person != second.person and first.is_about(*second.label.span):
                    pairs.setdefault((first.person, second.person), []).append((first.label, second.label))
        for person, pair in _beside_the_model(opened, labels):
            pairs.setdefault((person, MODEL), []).append(pair)
        aspects = opened.curation.lexicon().aspects
    ordered = sorted(pairs, key=lambda names: (names[1] == MODEL, names))
    return [agreement_of(*names, pairs[names], aspects) for names in ordered]


def _beside_the_model(project: Project, labels: Sequence[Judgement]) -> Iterator[tuple[str, Pair]]:
    numbers, start, end = np.array([each.label.span for each in labels], np.int64).reshape(-1, 3).T
    predicted = project.predictions(numbers)
    trained = frozenset(predicted.aspect_ids) - project.untrained_aspect_ids()
    for each, row in zip(labels, sentences_at(predicted, np.arange(len(labels)), start, end), strict=True):
        if row >= 0:
            yield each.person, (each.label, replace(as_correction(predicted, row, each.label.span), offered=trained))
