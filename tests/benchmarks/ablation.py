"""What is each part of the default preset worth? And does a second language in the project cost anything?

    python -m tests.benchmarks.ablation TASKS

Each row switches one part off, and gives the change in the means over the tasks. Then tasks whose names differ only
after the last "_", and that have the same aspects, are trained in one project.
"""

import csv
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from unittest.mock import patch

import numpy as np

import lse_core
from lse_core.evaluation.gold import read_gold
from lse_core.evaluation.measures import MEASURES
from lse_core.lexicon.files import read_lexicon
from lse_core.project.project import Project
from tests.benchmarks.tasks import measure_project, task_folders

NO_SAY = np.zeros(4, np.float32)
PARTS = {
    "learned sentence weights": {"sentiment.LEARNED_SHARE": 0.0},
    "sentiment words in the score": {"sentiment.WORD_SHARE": 0.0},
    "neighbours' and ratings' votes": {
        "sentiment.NEIGHBOUR_VOTE": NO_SAY,
        "sentiment.PRAISE_VOTE": 0.0,
        "sentiment.COMPLAINT_VOTE": 0.0,
    },
    "learned transitions": {"labelling.COST": 1e-9},
    "document weights": {"sentiment.REVIEW_RATE": 0.0},
    "sentence scores in the review's": {"sentiment.SENTENCES_IN_REVIEW": 0.0},
    "learned aspect weights": {"aspects.RATE": 0.0},
    "word vectors in the aspect choice": {"aspects.SIMILARITY": 0.0},
    "related words": {"aspects.HINT": 0.0, "aspects.HINT_ON_TOPIC": 0.0},
    "neighbours' aspects": {"aspects.BEFORE": NO_SAY, "aspects.AFTER": NO_SAY},
    "the on-topic check": {"aspects.ON_TOPIC": -10.0},
    "a surer aspect for explanations": {"explaining.CLEAR_ASPECT": 0.5},
}


@contextmanager
def patched(constants):
    with ExitStack() as stack:
        for name, value in constants.items():
            stack.enter_context(patch(f"lse_core.models.{name}", value))
        yield


def make_project(tasks, scratch):
    """One project of the tasks' reviews, with the task's name before each id, and their terms joined."""
    path, joined = Path(scratch, "+".join(task.name for task in tasks) + ".lse"), Path(scratch, "reviews.csv")
    with joined.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, ["id", "text", "rating"], extrasaction="ignore")
        writer.writeheader()
        for task in tasks:
            with (task / "reviews.csv").open(encoding="utf-8-sig", newline="") as source:
                writer.writerows(row | {"id": task.name + row["id"]} for row in csv.DictReader(source))
    lse_core.import_reviews(path, joined)
    lexicon = lse_core.set_aspects(path, tasks[0] / "aspects.csv")
    terms = [{aspect.name: aspect.terms for aspect in read_lexicon(task / "aspects.csv").aspects} for task in tasks]
    aspects = [replace(one, terms=sum((each[one.name] for each in terms), ())) for one in lexicon.aspects]
    with Project.open(path) as project:
        project.curation.set_lexicon(replace(lexicon, aspects=tuple(aspects)))
    return path


def train_and_measure(path, tasks):
    lse_core.train(path)
    with Project.open(path) as project:
        return {task: measure_project(project, read_gold(task / "gold.jsonl"), task.name) for task in tasks}


def means(figures):
    return {name: mean(values) for name in MEASURES if (values := [each[name] for each in figures if name in each])}


def show(title, figures, reference=None):
    cells = {
        name: f"{value - reference[name]:+.1f}" if reference else f"{value:.1f}" for name, value in figures.items()
    }
    print(f"{title:44}" + "".join(f"{cells.get(name, ''):>10}" for name in MEASURES), flush=True)


def main():
    tasks = task_folders(__doc__)
    print(f"{'':44}" + "".join(f"{name:>10}" for name in MEASURES))
    with TemporaryDirectory() as scratch:
        projects = {task: make_project([task], scratch) for task in tasks}

        def each_alone():
            return {task: train_and_measure(path, [task])[task] for task, path in projects.items()}

        whole = each_alone()
        show("the default preset", means(whole.values()))
        for part, constants in PARTS.items():
            with patched(constants):
                show(f"without {part}", means(each_alone().values()), means(whole.values()))
        with patched({"sampling.MOST_REVIEWS": 300}):
            small = means(each_alone().values())
            show("trained on 300 reviews in all", small)
            with patched(PARTS["sentiment words in the score"]):
                show("and without sentiment words in the score", means(each_alone().values()), small)
        for pair in combinations(tasks, 2):
            names = [{aspect.name for aspect in read_lexicon(task / "aspects.csv").aspects} for task in pair]
            if names[0] == names[1] and len({task.name.rpartition("_")[0] for task in pair}) == 1:
                for task, figures in train_and_measure(make_project(pair, scratch), pair).items():
                    show(f"{task.name}, with both languages", figures, whole[task])


if __name__ == "__main__":
    main()
