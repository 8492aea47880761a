"""Whether the insights find effects where there are none, and one where there is.

    python -m tests.benchmarks.insights_calibration [--corpora 20] [--aspects 15] [--task TASK_DIR]

The corpora have planted labels, so nothing is trained for them. TASK_DIR holds reviews.csv and aspects.csv; its ratings
are shuffled before each of 20 trainings, so every driver should be zero. The status is 1 if a limit is missed.
"""

import argparse
import csv
import sys
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

import lse_core
from lse_core.discovery.themes.rules import Rule, Theme
from lse_core.insights.analysis import Choices, analyse
from lse_core.insights.cohorts import Pair, offer_pairs
from lse_core.insights.drivers import regress
from lse_core.insights.periods import Grain
from lse_core.insights.sections.compare import compare_section
from lse_core.insights.sections.outline import sections_of
from lse_core.insights.theme_counts import Population, count_themes
from lse_core.labels.annotations import Sentiment
from lse_core.project.filters import Filter
from lse_core.project.project import Project
from lse_core.workflows.relabelling import label_out_of_fold
from tests.core.insights.planting import plant

MOST_BIAS, LEAST_COVERAGE, MOST_ALARMS, LEAST_FOUND = 0.1, 0.9, 0.05, 0.8
FAULTS = ["leak", "rattle", "queue", "smell", "delay", "crash", "fee", "scratch", "glare", "stain"]


def drawn_reviews(random, count, aspect_count):
    """Complaints run from 1% to 25% of reviews, and come together in unhappy ones. The last subject is "other"."""
    unhappy = random.random((count, 1)) < 0.3
    chances = np.geomspace(0.01, 0.25, aspect_count + 1) * np.where(unhappy, 2.4, 0.4)
    draws = random.random(chances.shape)
    sides = np.select([draws < chances, draws > 1 - chances[:, ::-1] * ~unhappy * 3], [-1, 1], 0)
    return sides, np.clip(np.round(np.where(unhappy[:, 0], 2, 4.6) + random.normal(0, 0.8, count)), 1, 5)


def planted(path, random, sides, ratings, days, branches=None, blank=None):
    """With the themes of its sentences: each complaint and praise names one of a few things."""
    names = [f"aspect{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"[: sides.shape[1] - 1]]
    sentences = [[f"A {FAULTS[at]}." for at in row] for row in random.integers(len(FAULTS), size=sides.shape).tolist()]
    project = plant(path, sides, ratings, days, branches, sentences, blank=blank, names=names)
    themes = [
        Theme(word, side, Rule.parse(word)) for word in FAULTS for side in (Sentiment.NEGATIVE, Sentiment.POSITIVE)
    ]
    with project.snapshot():
        return project, count_themes(project, Population.of(project, Filter()), themes)


def findings_in_noise(path, seed, aspect_count):
    """The views with a finding, among 6,000 reviews at random branches and dates. One branch is 70% star-only."""
    random = np.random.default_rng(seed)
    branches, days = (
        random.integers(8, size=6000),
        np.datetime64("2025-01-01") + random.integers(365, size=6000).astype("m8[D]"),
    )
    blank = random.random(6000) < np.where(branches == 0, 0.7, 0.03)
    project, themes = planted(path, random, *drawn_reviews(random, 6000, aspect_count), days, branches, blank)
    with project:
        insights = analyse(project, Filter(), Choices())
        views = {name: sections_of(insights, ())[name] for name in ("trends", "change", "groups")}
        other = offer_pairs(project, insights.scope, ["branch"], None).pair.b
        views["compare"] = compare_section(project, insights.scope, Pair.of_values("branch", "B00", other), themes)
    found = [
        name for name, view in views.items() if any(each.colour in ("negative", "positive") for each in view.findings)
    ]
    return found + ["themes"] * any(each.rise for each in themes)


def finds_rise(path, seed, aspect_count):
    """Whether What changed, and Compare, tell of a rise from 4% to 7% between two months of 2,000 reviews."""
    random = np.random.default_rng(seed)
    sides, ratings = drawn_reviews(random, 4000, aspect_count)
    sides[:, 0] = -(random.random(4000) < np.repeat([0.04, 0.07], 2000)).astype(int)
    days = np.repeat(np.array(["2025-07-01", "2025-08-01"], "M8[D]"), 2000) + random.integers(31, size=4000).astype(
        "m8[D]"
    )
    project, themes = planted(path, random, sides, ratings, days)
    with project:
        insights = analyse(project, Filter(), Choices(Grain.MONTH))
        compared = compare_section(project, insights.scope, Pair.around(date(2025, 8, 1)), themes)
    return tuple(
        any(str(each.words).startswith(f"Complaints about “aspecta”{ending}") for each in section.findings)
        for section, ending in ((sections_of(insights, ())["change"], " rose"), (compared, ": clearly higher"))
    )


def check_corpora(count, aspect_count):
    alarms, found = [], []
    for seed in range(count):
        with TemporaryDirectory() as folder:
            alarms.append(findings_in_noise(Path(folder, "noise.lse"), seed, aspect_count))
            found.append(finds_rise(Path(folder, "rise.lse"), seed, aspect_count))
    wrong, (in_change, in_compare) = sum(map(bool, alarms)), np.sum(found, axis=0)
    print(f"{wrong} of {count} random corpora have a finding:", *(" and ".join(each) for each in alarms if each))
    print(f"The rise is found in {in_change} of {count} by What changed, and in {in_compare} by Compare.")
    return wrong <= MOST_ALARMS * count and min(in_change, in_compare) >= LEAST_FOUND * count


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


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--corpora", type=int, default=20)
    parser.add_argument("--aspects", type=int, default=15)
    parser.add_argument("--task", type=Path)
    options = parser.parse_args()
    passed = [check_corpora(options.corpora, options.aspects), not options.task or check_shuffles(options.task, 20)]
    return not all(passed)


if __name__ == "__main__":
    sys.exit(main())
