"""What do 300 corrections teach?

    python -m tests.benchmarks.corrections TASKS

The gold labels stand in for the analyst. She corrects or confirms 300 gold sentences in one half of the gold reviews,
taken from Check next or at random, and trains again. The figures are the gains on the other half, and the percentage
of those sentences whose labels she changed, over five seeds.
"""

import random
import shutil
from dataclasses import replace
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

import lse_core
from lse_core.evaluation.gold import read_gold
from lse_core.labels.annotations import Sentiment
from lse_core.labels.corrections import Correction, mostly_inside
from lse_core.project.filters import Filter, View
from lse_core.project.project import Project
from lse_core.project.queries import matching_sentences
from tests.benchmarks.tasks import measure_project, task_folders

CORRECTIONS, SEEDS = 300, 5
GAINS = ("opinion", "complaint")


def check_next(project, gold_of, rng):
    """Always the first sentence of the view, which leaves it once it is corrected."""
    view, seen = Filter(view=View.CHECK_NEXT, numbers=tuple(gold_of)), set()
    while len(numbers := project.select(view)[:1]):
        number, labels = int(numbers[0]), project.labels(numbers)
        (row,) = np.flatnonzero(matching_sentences(view, labels, project.reviews.texts(numbers)))
        middle = (labels.start[row] + labels.end[row]) / 2
        around = [(number, one) for one in gold_of[number].sentences if one.start <= middle < one.end]
        if around and around[0] not in seen:
            seen.add(around[0])
            yield around[0]
        else:  # the gold cannot answer for this sentence, so the rest of its review is skipped
            view = replace(view, numbers=tuple(other for other in view.numbers if other != number))


def at_random(project, gold_of, rng):
    sentences = [(number, one) for number, review in gold_of.items() for one in review.sentences]
    return rng.sample(sentences, len(sentences))


def correction(number, sentence, aspects):
    named, sides = {name for name, _ in sentence.opinions}, {side for _, side in sentence.opinions} - {0}
    sentiment = Sentiment(sum(sides)) if len(sides) < 2 else None
    aspect_ids = None if "other" in named else frozenset(aspect.id for aspect in aspects if aspect.name in named)
    return Correction(number, sentence.start, sentence.end, sentiment, aspect_ids)


def changes(project, label):
    """Whether the correction differs from what the project shows."""
    labels = project.labels([label.review])
    inside = mostly_inside(labels.start, labels.end, label.start, label.end)
    shown = set(np.array(labels.aspect_ids)[labels.aspects[inside].any(axis=0)].tolist())
    side = np.sign(labels.sentiment[inside].sum())
    return label.sentiment not in (None, side) or label.aspect_ids not in (None, shown)


def trial(original, gold, choose, seed):
    rng = random.Random(seed)
    shuffled = rng.sample(gold, len(gold))
    taught, tested = shuffled[::2], shuffled[1::2]
    path, changed = shutil.copyfile(original, original.with_name("corrected.lse")), []
    with Project.open(path) as project:
        before = measure_project(project, tested)
        numbers = project.reviews.numbers_by_id()
        gold_of = {numbers[review.id]: review for review in taught if review.sentences}
        aspects = project.curation.lexicon().aspects
        for each in islice(choose(project, gold_of, rng), CORRECTIONS):
            label = correction(*each, aspects)
            if (label.sentiment, label.aspect_ids) != (None, None):
                changed.append(changes(project, label))
                project.corrections.add([label])
        lse_core.train(path)
        after = measure_project(project, tested)
    return [*(after[name] - before[name] for name in GAINS), 100 * np.mean(changed)]


def main():
    folders, table = task_folders(__doc__), []
    print(f"{'':16}{'from Check next':>33}{'at random':>33}")
    print(f"{'':16}" + 2 * "".join(f"{name:>11}" for name in (*GAINS, "changed")))
    for task in folders:
        gold = [review for review in read_gold(task / "gold.jsonl") if review.sentences or review.opinions is not None]
        with TemporaryDirectory() as scratch:
            lse_core.analyze(task / "reviews.csv", task / "aspects.csv", scratch)
            original = Path(scratch, "project.lse")
            trials = [[trial(original, gold, way, seed) for way in (check_next, at_random)] for seed in range(SEEDS)]
        table.append(np.mean(trials, axis=0).ravel())
        print(f"{task.name:16}" + "".join(f"{figure:11.1f}" for figure in table[-1]), flush=True)
    print(f"{'mean':16}" + "".join(f"{figure:11.2f}" for figure in np.mean(table, axis=0)))


if __name__ == "__main__":
    main()
