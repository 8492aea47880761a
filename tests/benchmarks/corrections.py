"""What do 200 corrections teach?

    python -m tests.benchmarks.corrections TASKS

The gold labels stand in for the analyst. She corrects 200 gold sentences in one half of the gold reviews, taken from
"check next" or at random, and trains again. The figure is the gain in `complaint` on the other half, over five seeds.
"""

import random
import shutil
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

import numpy as np

import lse_core
from lse_core.evaluation.measures import read_gold
from lse_core.models.annotations import Sentiment
from lse_core.models.corrections import Correction
from lse_core.project.filters import Filter, View
from lse_core.project.project import Project
from tests.benchmarks.tasks import measure_project, task_folders

CORRECTIONS, SEEDS = 200, 5


def check_next(project, gold_of, rng):
    """The most doubtful sentence of each review, in the view's order; then round again, as an analyst would."""
    numbers = project.select(Filter(view=View.CHECK_NEXT, numbers=tuple(gold_of)))
    labels = project.labels(numbers)
    queue = []
    for position, number in enumerate(numbers.tolist()):
        rows = np.arange(*labels.offsets[position : position + 2])
        middles = (labels.start[rows] + labels.end[rows]) / 2
        doubts = [
            (labels.doubt[rows][(one.start <= middles) & (middles < one.end)].max(initial=0), one)
            for one in gold_of[number].sentences
        ]
        doubts.sort(key=lambda pair: -pair[0])
        queue += [(turn, -doubt, number, one) for turn, (doubt, one) in enumerate(doubts)]
    return [(number, one) for *_, number, one in sorted(queue, key=lambda entry: entry[:3])]


def at_random(project, gold_of, rng):
    sentences = [(number, one) for number, review in gold_of.items() for one in review.sentences]
    return rng.sample(sentences, len(sentences))


def correction(number, sentence, aspects):
    named, sides = {name for name, _ in sentence.opinions}, {side for _, side in sentence.opinions} - {0}
    sentiment = Sentiment(sum(sides)) if len(sides) < 2 else None
    aspect_ids = None if "other" in named else frozenset(aspect.id for aspect in aspects if aspect.name in named)
    return Correction(number, sentence.start, sentence.end, sentiment, aspect_ids)


def gain(original, gold, choose, seed):
    rng = random.Random(seed)
    shuffled = rng.sample(gold, len(gold))
    taught, tested = shuffled[::2], shuffled[1::2]
    path = shutil.copyfile(original, original.with_name("corrected.lse"))
    with Project.open(path) as project:
        before = measure_project(project, tested)["complaint"]
        numbers = project.reviews.numbers_of([review.id for review in taught])
        gold_of = {numbers[review.id]: review for review in taught if review.sentences}
        aspects = project.curation.lexicon().aspects
        project.corrections.add([correction(*each, aspects) for each in choose(project, gold_of, rng)[:CORRECTIONS]])
        lse_core.train(path)
        return measure_project(project, tested)["complaint"] - before


def main():
    folders, table = task_folders(__doc__), []
    print(f"{'':16}{'check next':>12}{'random':>12}")
    for task in folders:
        gold = [review for review in read_gold(task / "gold.jsonl") if review.sentences or review.opinions is not None]
        with TemporaryDirectory() as scratch:
            lse_core.analyze(task / "reviews.csv", task / "aspects.csv", scratch)
            original = Path(scratch, "project.lse")
            table.append(
                [mean(gain(original, gold, way, seed) for seed in range(SEEDS)) for way in (check_next, at_random)]
            )
        print(f"{task.name:16}" + "".join(f"{figure:+12.1f}" for figure in table[-1]), flush=True)
    print(f"{'mean':16}" + "".join(f"{figure:+12.2f}" for figure in np.mean(table, axis=0)))


if __name__ == "__main__":
    main()
