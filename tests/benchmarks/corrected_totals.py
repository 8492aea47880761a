"""How often the corrected shares cover the true ones: `python tests/benchmarks/corrected_totals.py TASK_DIR...`

The reviews with gold opinions are the population, and 150 of them, drawn 200 times, stand in for the blind check.
“Alone” is the same interval from the sample without the model. Widths and errors are in percentage points.
"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

import lse_core
from lse_core.evaluation.corrected_shares import corrected_share
from lse_core.evaluation.gold import read_gold
from lse_core.project.project import Project

DRAWS = 200


def flags_of(task, project):
    """For each aspect and side, (reviews,) bool by the gold and by the model."""
    gold = [review for review in read_gold(task / "gold.jsonl") if review.sentences]
    said = [frozenset().union(*(sentence.opinions for sentence in review.sentences)) for review in gold]
    by_id, summary = project.reviews.numbers_by_id(), project.summary()
    numbers = [by_id[review.id] for review in gold]
    return {
        f"{aspect.name} {name}": (
            np.array([(aspect.name, side) in opinions for opinions in said]),
            masks[numbers] & summary.mask_of([aspect.id]) != 0,
        )
        for aspect in project.curation.lexicon().aspects
        for name, side, masks in (("complaints", -1, summary.complained), ("praise", 1, summary.praised))
    }


def measure(true, model, size):
    random, rows = np.random.default_rng(0), []
    for _ in range(DRAWS):
        drawn = random.choice(len(true), size, replace=False)
        corrected = corrected_share(true[drawn], model[drawn], model.sum(), len(true))
        alone = corrected_share(true[drawn], np.zeros(size, bool), 0, len(true))
        further = random.choice(len(true), size + corrected.more_to_halve, replace=False)
        more = corrected_share(true[further], model[further], model.sum(), len(true))
        rows.append(
            (
                corrected.low <= true.mean() <= corrected.high,
                corrected.high - corrected.low,
                alone.high - alone.low,
                more.high - more.low,
                abs(corrected.share - true.mean()),
            )
        )
    return 100 * np.array([true.mean(), *np.mean(rows, axis=0), abs(model.mean() - true.mean())])


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("tasks", type=Path, nargs="+", help="folders with reviews.csv, aspects.csv and gold.jsonl")
    parser.add_argument("--size", type=int, default=150, help="of the sample")
    options = parser.parse_args()
    for task in options.tasks:
        with TemporaryDirectory() as out:
            lse_core.analyze(task / "reviews.csv", task / "aspects.csv", out)
            with Project.open(Path(out, "project.lse")) as project:
                rows = {name: measure(*flags, options.size) for name, flags in flags_of(task, project).items()}
        rows["mean"] = np.mean(list(rows.values()), axis=0)
        heads = ("true", "covered", "width", "alone", "halved", "error", "count's")
        print(f"{task.name:24}" + "".join(f"{head:>9}" for head in heads))
        for name, row in rows.items():
            print(f"{name:24}" + "".join(f"{value:9.1f}" for value in row))


if __name__ == "__main__":
    main()
