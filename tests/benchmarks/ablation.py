"""What is each part of the default preset worth? And does a second language in the project cost anything?

    python -m tests.benchmarks.ablation TASKS

Each row switches one part off, and gives the change in the means over the tasks. Then tasks whose names differ only
after the last "_", and that have the same aspects, are trained together.
"""

import csv
from dataclasses import replace
from itertools import combinations
from statistics import mean

import numpy as np

from lse_core.evaluation.gold import read_gold
from lse_core.evaluation.measures import MEASURES
from lse_core.lexicon.files import read_lexicon
from lse_core.models.default.tuning import Tuning
from lse_core.models.features.memory import Memory
from lse_core.models.pipeline import train_model
from lse_core.models.sampling import training_sample
from lse_core.models.settings import Settings
from lse_core.reviews.batch import ReviewBatch
from tests.benchmarks.tasks import measure_labels, task_folders, with_constant_explanations

NOTHING = (0, 0, 0, 0)
PARTS = {
    "learned sentence weights": Tuning(learned_share=0, vector_share=0),
    "sentiment words in the score": Tuning(word_share=0),
    "neighbours' and ratings' votes": Tuning(neighbour_votes=NOTHING, praise_vote=0, complaint_vote=0),
    "the chain's learning": Tuning(chain_cost=1e-9),
    "sentence scores in the review's": Tuning(sentences_in_review=0),
    "word vectors in the aspect choice": Tuning(similarity_weight=0, likeness_weight=0),
    "related words": Tuning(related_word_weight=0, related_on_topic=0),
    "neighbours' aspects": Tuning(previous_aspect_weights=NOTHING, next_aspect_weights=NOTHING),
    "the on-topic check": Tuning(on_topic_from=-10),
    "a surer aspect for explanations": Tuning(clear_aspect=0.5),
}
SMALL = 300  # reviews


def without_weights(model, part):
    learned = getattr(model.scorer, part)
    blank = replace(learned, weights=np.zeros_like(learned.weights))
    return replace(model, scorer=replace(model.scorer, **{part: blank}))


AFTER_TRAINING = {
    "document weights": lambda model: without_weights(model, "review_side"),
    "learned aspect weights": lambda model: without_weights(model, "aspects"),
    "the latent SVM's weights (all 1)": with_constant_explanations,
}


class Task:
    def __init__(self, folder):
        with (folder / "reviews.csv").open(encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file))
        self.name, self.gold, self.memory = folder.name, read_gold(folder / "gold.jsonl"), Memory()
        self.lexicon = read_lexicon(folder / "aspects.csv")
        self.terms = {aspect.name: aspect.terms for aspect in self.lexicon.aspects}
        self.reviews = ReviewBatch.of(
            [row["text"] for row in rows], [float(row.get("rating") or "nan") for row in rows]
        )
        positions = {row["id"]: position for position, row in enumerate(rows)}
        self.tested = self.reviews.take([positions[review.id] for review in self.gold])

    def train(self, tuning=None, most=None):
        return train(self.reviews, self.lexicon, tuning or Tuning(), self.memory, most)

    def measure(self, model):
        return measure_labels(model.annotate(self.tested), self.gold, model.lexicon)


def train(reviews, lexicon, tuning, memory=None, most=None):
    sample = training_sample(reviews.ratings, 0)
    sample = np.random.default_rng(0).permutation(sample)[:most] if most else sample
    return train_model(reviews.take(sample), lexicon, Settings(), memory=memory, tuning=tuning)


def train_together(one, other):
    reviews = ReviewBatch.of([*one.reviews.texts, *other.reviews.texts], [*one.reviews.ratings, *other.reviews.ratings])
    aspects = tuple(replace(each, terms=each.terms + other.terms[each.name]) for each in one.lexicon.aspects)
    return train(reviews, replace(one.lexicon, aspects=aspects), Tuning())


def show(title, figures, reference=None):
    cells = {
        name: f"{value - reference[name]:+.1f}" if reference else f"{value:.1f}" for name, value in figures.items()
    }
    print(f"{title:44}" + "".join(f"{cells.get(name, ''):>10}" for name in MEASURES), flush=True)


def main():
    tasks = [Task(folder) for folder in task_folders(__doc__)]

    def means(models):
        figures = list(map(Task.measure, tasks, models))
        return {name: mean(values) for name in MEASURES if (values := [one[name] for one in figures if name in one])}

    print(f"{'':44}" + "".join(f"{name:>10}" for name in MEASURES))
    models = {task: task.train() for task in tasks}
    whole = means(models.values())
    show("the default preset", whole)
    for part, tuning in PARTS.items():
        show(f"without {part}", means(task.train(tuning) for task in tasks), whole)
    for part, remove in AFTER_TRAINING.items():
        show(f"without {part}", means(map(remove, models.values())), whole)
    small, wordless = means(task.train(most=SMALL) for task in tasks), PARTS["sentiment words in the score"]
    show(f"trained on {SMALL} reviews in all", small)
    show("and without sentiment words in the score", means(task.train(wordless, SMALL) for task in tasks), small)
    for pair in combinations(tasks, 2):
        if pair[0].terms.keys() == pair[1].terms.keys() and len({task.name.rpartition("_")[0] for task in pair}) == 1:
            together = train_together(*pair)
            for task in pair:
                show(f"{task.name}, with both languages", task.measure(together), task.measure(models[task]))


if __name__ == "__main__":
    main()
