"""Task folders, as `lse evaluate` takes them, for the benchmarks that measure labels without exporting them."""

import argparse
from dataclasses import replace
from pathlib import Path

import numpy as np

from lse_core.evaluation.measures import PredictedSentence, measure


def task_folders(description):
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("tasks", type=Path, help="a folder of task folders")
    folders = [gold.parent for gold in sorted(parser.parse_args().tasks.glob("*/gold.jsonl"))]
    return folders or parser.error("no folder there has a gold.jsonl")


def with_constant_explanations(model):
    weights = model.explanations.weights
    return replace(model, explanations=replace(model.explanations, weights=weights._make(map(np.ones_like, weights))))


def measure_project(project, gold):
    numbers = project.reviews.numbers_by_id()
    return measure_labels(project.labels([numbers[review.id] for review in gold]), gold, project.curation.lexicon())


def measure_labels(labels, gold, lexicon):
    names = [aspect.name for aspect in lexicon.aspects]
    sentences = {
        review.id: [
            PredictedSentence(
                int(labels.start[row]),
                int(labels.end[row]),
                int(labels.sentiment[row]),
                float(labels.score[row]),
                [name for name, shown in zip(names, labels.aspects[row], strict=True) if shown],
                dict(zip(names, labels.aspect_scores[row].tolist(), strict=True)),
                bool(labels.explanation[row]),
            )
            for row in range(*labels.offsets[position : position + 2])
        ]
        for position, review in enumerate(gold)
        if review.sentences or review.opinions is not None
    }
    scores = dict(zip((review.id for review in gold), labels.review_score.tolist(), strict=True))
    return measure(gold, names, scores, sentences)
