"""Whether the insights find effects where there are none.

    python tests/benchmarks/insights_calibration.py TASK_DIR CORPUS.csv... [--shuffles 20]

TASK_DIR holds reviews.csv and aspects.csv. Its ratings are shuffled before training, so every driver should be zero.
Each CORPUS has random branches and dates, so nothing in it should be flagged. The status is 1 if a limit is missed.
"""

import argparse
import csv
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

import lse_core
from lse_core.insights.analysis import Choices, analyse
from lse_core.insights.drivers import regress
from lse_core.insights.periods import Grain
from lse_core.project.filters import Filter
from lse_core.project.project import Project
from lse_core.workflows.relabelling import label_out_of_fold

MOST_BIAS, LEAST_COVERAGE, MOST_ALARMS = 0.1, 0.9, 0.1


def trained(folder, reviews, aspects):
    path = Path(folder, "calibration.lse")
    lse_core.import_reviews(path, [reviews])
    lse_core.set_aspects(path, aspects)
    lse_core.train(path)
    return Project.open(path)


def shuffled_drivers(task, seed):
    """The aspects, and the drivers by out-of-fold labels and by the model's own."""
    with (task / "reviews.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    rated = [row for row in rows if row["rating"]]
    for row, rating in zip(rated, np.random.default_rng(seed).permutation([r["rating"] for r in rated]), strict=True):
        row["rating"] = rating
    with TemporaryDirectory() as folder:
        reviews = Path(folder, "reviews.csv")
        with reviews.open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, list(rows[0]))
            writer.writeheader()
            writer.writerows(rows)
        with trained(folder, reviews, task / "aspects.csv") as project:
            label_out_of_fold(project)
            insights = analyse(project, Filter(), Choices())
    scope = insights.scope
    own = regress(scope.complained[scope.rated], scope.ratings[scope.rated], len(scope.aspects))
    return scope.aspects, insights.drivers, own


def check_shuffles(task, shuffles):
    aspects, honest, own = zip(*(shuffled_drivers(task, seed) for seed in range(shuffles)), strict=True)
    print(f"{task.name}, {shuffles} shuffles; mean stars lost for", ", ".join(aspect.name for aspect in aspects[0]))
    figures = {}
    for name, runs in (("out of fold", honest), ("model's own", own)):
        means = np.mean([run.stars_lost for run in runs], axis=0)
        coverage = np.mean([(run.low <= 0) & (run.high >= 0) for run in runs])
        figures[name] = np.abs(means).max(), coverage
        print(f"  {name}: {np.round(means, 3)}; {coverage:.1%} of intervals cover zero", flush=True)
    bias, coverage = figures["out of fold"]
    return bias <= MOST_BIAS and coverage >= LEAST_COVERAGE


def alarms(corpus, aspects):
    """For each grain, None being the default: how many branches, periods and changes are flagged."""
    with TemporaryDirectory() as folder, trained(folder, corpus, aspects) as project:
        each = {grain: analyse(project, Filter(), Choices(grain, "branch")) for grain in (None, *Grain)}
    return {
        grain: [
            int(flags.sum())
            for flags in (one.by_group.flagged, one.by_period.flagged, one.change.flagged | one.change.rating_flagged)
        ]
        for grain, one in each.items()
    }


def check_alarms(corpora, aspects):
    runs = [alarms(corpus, aspects) for corpus in corpora]
    for grain in runs[0]:
        flagged = np.array([run[grain] for run in runs]) > 0
        branches, periods, changes = flagged.sum(axis=0)
        print(
            f"By {grain or 'default'}: {flagged.any(axis=1).sum()} of {len(runs)} runs flag anything "
            f"({branches} a branch, {periods} a period, {changes} a change)"
        )
    return np.mean([any(run[None]) for run in runs]) <= MOST_ALARMS


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("task", type=Path)
    parser.add_argument("corpora", type=Path, nargs="+")
    parser.add_argument("--shuffles", type=int, default=20, help="0 skips them")
    options = parser.parse_args()
    passed = [
        not options.shuffles or check_shuffles(options.task, options.shuffles),
        check_alarms(options.corpora, options.task / "aspects.csv"),
    ]
    return not all(passed)


if __name__ == "__main__":
    sys.exit(main())
