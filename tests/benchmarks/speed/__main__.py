"""How fast is it, through the commands, the Python API and the window? Prints the tables of docs/speed.md.

    python -m tests.benchmarks.speed --baseline "python baseline.py" --tasks TASKS \\
        --corpus English aspects.csv en-2000.csv en-100000.csv en-1000000.csv --corpus Chinese ...

A corpus is a name, its aspects, and CSV files with the columns id, text and rating. The baseline is run as
`COMMAND FILE --aspects ASPECTS --out FOLDER`. Each step is a fresh process. The window needs a display.
"""

import argparse
import csv
import os
import shlex
import sys
from itertools import islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from lse_core.project.project import Project
from tests.benchmarks.speed.edits import edits_for
from tests.benchmarks.speed.processes import LSE, run, run_module
from tests.benchmarks.speed.tables import print_figures, print_targets

MOST_FOR_BASELINE = 200_000
FIRST_ROWS, LONG_REVIEW = 500, 300_000
TASK_REPEATS = 3


def commands(file, aspects, folder, baseline):
    """The number of reviews, and the figures."""
    figures, path, out = {}, folder / "commands.lse", folder / "out"

    def timed(name, *command, memory=False):
        cost = run(*command)
        figures[f"{name}, s"] = cost.seconds
        if memory:
            figures[f"{name}, GB"] = cost.gigabytes

    timed("`lse analyze`", *LSE, "analyze", file, "--aspects", aspects, "--out", out, memory=True)
    with Project.open(out / "project.lse") as project:
        count = len(project.reviews)
    if count <= MOST_FOR_BASELINE:
        timed("Baseline", *baseline, file, "--aspects", aspects, "--out", folder / "baseline", memory=True)
    timed("`lse import`", *LSE, "import", path, file)
    run(*LSE, "aspects", path, aspects)
    timed("`lse train`", *LSE, "train", path)
    for name, edit in edits_for(count):
        edit(path)
        timed(f"`lse train` after {name}", *LSE, "train", path)
    timed("`lse export` of the sentences", *LSE, "export", path, "sentences", out / "sentences.csv")
    timed("`lse report`", *LSE, "report", path, out / "report.html")
    timed("`lse annotate`", *LSE, "annotate", path, file, "--out", out, memory=True)
    return count, figures


def api(file, aspects, folder):
    figures, gigabytes = run_module("api", file, aspects, folder)
    return figures | {"API: all of that, GB": gigabytes}


def window(file, aspects, folder):
    os.environ["XDG_CONFIG_HOME"] = str(folder)  # the window's preferences
    path, long = small_project(file, aspects, folder / "window.lse"), folder / "long.lse"
    small_project(file, aspects, long, with_long_review=True)
    figures, peak = {}, 0
    for scene in (
        ["start"],
        ["build", path, file],
        ["retrain", path],
        ["read", path],
        ["stop", path, file],
        ["long", long],
    ):
        found, gigabytes = run_module("window", *scene)
        figures, peak = figures | found, max(peak, gigabytes)
    return figures | {"Window: with its workers, GB": peak}


def small_project(file, aspects, path, with_long_review=False):
    with file.open(encoding="utf-8-sig", newline="") as source:
        rows = list(islice(csv.DictReader(source), FIRST_ROWS))
    if with_long_review:
        rows[1]["text"] = (" ".join(row["text"] for row in rows) * 100)[:LONG_REVIEW]
    with path.with_suffix(".csv").open("w", encoding="utf-8", newline="") as target:
        writer = csv.DictWriter(target, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
    run(*LSE, "import", path, path.with_suffix(".csv"))
    run(*LSE, "aspects", path, aspects)
    return path


def tasks(folder, baseline):
    """The first run of all, with no compiled kernels; then each task's median time, ours and the baseline's in turn."""
    times, first_run = {}, None
    for aspects in sorted(folder.glob("*/aspects.csv")):
        with TemporaryDirectory() as scratch:
            arguments = (aspects.with_name("reviews.csv"), "--aspects", aspects, "--out")
            ours = [*LSE, "analyze", *arguments, Path(scratch, "ours")]
            theirs = [*baseline, *arguments, Path(scratch, "baseline")]
            if first_run is None:
                first_run = run(*ours, NUMBA_CACHE_DIR=scratch).seconds
                run(*ours)
            pairs = [[run(*each).seconds for each in (ours, theirs)] for _ in range(TASK_REPEATS)]
        times[aspects.parent.name] = tuple(map(median, zip(*pairs, strict=True)))
    return first_run, times


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--baseline", type=shlex.split, required=True, help="the command to compare with")
    parser.add_argument("--tasks", type=Path, help="a folder of folders with a reviews.csv and an aspects.csv")
    parser.add_argument("--corpus", nargs="+", action="append", required=True, metavar="NAME ASPECTS FILE")
    options = parser.parse_args()
    first_run, times = tasks(options.tasks, options.baseline) if options.tasks else (None, {})
    results = {}
    for name, aspects, *files in options.corpus:
        for file in map(Path, files):
            with TemporaryDirectory() as scratch:
                count, figures = commands(file, aspects, Path(scratch), options.baseline)
            for interface in (api, window):
                with TemporaryDirectory() as scratch:
                    figures |= interface(file, aspects, Path(scratch))
            results[name, count] = figures
            print(name, count, figures, file=sys.stderr, flush=True)
    print_targets(results, times)
    print_figures(results, first_run)


if __name__ == "__main__":
    main()
