"""How fast is it, through the commands, the window and the Python API? Prints the table of docs/speed.md.

    python -m tests.benchmarks.speed --baseline "python baseline.py" \\
        --corpus en aspects.csv en-2000.csv en-100000.csv en-1000000.csv --corpus zh ...

A corpus is a language, its aspects, and CSV files with the columns id, text, rating, date and a group, the smallest
first. The baseline is run as `COMMAND FILE --aspects ASPECTS --out FOLDER`. The window needs a display.
"""

import argparse
import csv
import os
import shlex
import sys
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from lse_core.project.project import Project
from tests.benchmarks.speed.processes import LSE, run, run_module

LANGUAGES = {"en": "English", "zh": "Chinese"}
MOST_FOR_BASELINE = 200_000
FIRST_ROWS = 500


def commands(file, aspects, folder, baseline, first):
    """The number of reviews, and the figures."""
    figures, arguments = {}, (file, "--aspects", aspects, "--out")
    if first:
        cold = run(*LSE, "analyze", *arguments, folder / "cold", NUMBA_CACHE_DIR=str(folder / "kernels"))
        figures["`lse analyze`, first on a machine, s"] = cold.seconds
        run(*LSE, "analyze", *arguments, folder / "warming")
    ours, project = run(*LSE, "analyze", *arguments, folder / "out"), folder / "out" / "project.lse"
    figures |= {"`lse analyze`, s": ours.seconds, "`lse analyze`, GB": ours.gigabytes}
    with Project.open(project) as opened:
        count = len(opened.reviews)
    if count <= MOST_FOR_BASELINE:
        theirs = run(*baseline, *arguments, folder / "baseline").seconds
        figures |= {"The usual script, s": theirs, "Its time over ours": theirs / ours.seconds}
    figures["`lse report`, s"] = run(*LSE, "report", project, folder / "report.html").seconds
    return count, figures


def window_and_api(language, file, aspects, folder):
    """The project starts with the file's first rows, so that there is something to scroll during the import."""
    os.environ["XDG_CONFIG_HOME"] = str(folder)  # the window's preferences
    project, first_rows = folder / "window.lse", folder / "first.csv"
    with file.open(encoding="utf-8-sig", newline="") as source, first_rows.open("w", -1, "utf-8", newline="") as target:
        csv.writer(target).writerows(islice(csv.reader(source), FIRST_ROWS + 1))
    run(*LSE, "import", project, first_rows)
    run(*LSE, "aspects", project, aspects)
    built, building = run_module("window", "build", project, file)
    read, reading = run_module("window", "read", project, language)
    figures = built | read | {"Window: with its workers, GB": max(building, reading)}
    return figures | run_module("api", project, language)[0]


def shown(figure):
    return "" if figure is None else f"{figure:.{0 if figure >= 10 else 1 if figure >= 1 else 2}f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--baseline", type=shlex.split, required=True, help="the command to compare with")
    parser.add_argument("--corpus", nargs="+", action="append", required=True, metavar="LANGUAGE ASPECTS FILE")
    options = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an install has its bytecode
    columns = {}
    for language, aspects, *files in options.corpus:
        for file in files:
            with TemporaryDirectory() as scratch:
                count, figures = commands(file, aspects, Path(scratch), options.baseline, first=file == files[0])
            with TemporaryDirectory() as scratch:
                figures |= window_and_api(language, Path(file), aspects, Path(scratch))
            columns[f"{LANGUAGES[language]} {count:,}"] = figures
            print(file, figures, file=sys.stderr, flush=True)
    measures = dict.fromkeys(measure for figures in columns.values() for measure in figures)
    rows = [[measure, *(shown(figures.get(measure)) for figures in columns.values())] for measure in measures]
    for row in (["", *columns], ["---", *["--:"] * len(columns)], *rows):
        print(f"| {' | '.join(row)} |")


if __name__ == "__main__":
    main()
