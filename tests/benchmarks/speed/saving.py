"""An edit during a job in another process: `python -m tests.benchmarks.speed.saving FILE STARTER`."""

import multiprocessing
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

import lse_core
from lse_core.labels.annotations import Sentiment
from lse_core.labels.corrections import Correction
from lse_core.project.project import Project


def correct_all(path):
    with Project.open(path) as project:
        project.corrections.undo(project.correct_all(lse_core.Filter(stars=frozenset({5})), Sentiment.POSITIVE)[0])


def save_copy(path):
    with Project.open(path) as project:
        project.save_copy(path.with_name("copy.lse"))


def edits_during(project, function, *arguments):
    job, seconds = multiprocessing.get_context("spawn").Process(target=function, args=arguments), []
    job.start()
    while job.is_alive():
        started = time.perf_counter()
        project.corrections.add([Correction(len(seconds) % 200, 0, 2, Sentiment.NEUTRAL)])
        seconds.append(time.perf_counter() - started)
        time.sleep(0.1)
    assert job.exitcode == 0
    return 1000 * np.array(seconds)


def main(file, starter):
    with TemporaryDirectory(dir=Path(file).parent) as folder:
        path = Path(folder, "project.lse")
        lse_core.create_demo(path)
        lse_core.set_aspects(path, starter)
        jobs = {
            "import": (lse_core.import_reviews, path, file),
            "first training": (lse_core.train, path),
            "second training": (lse_core.train, path),
            "third training": (lse_core.train, path),
            "export": (lse_core.export_table, path, "sentences", Path(folder, "sentences.csv")),
            "report": (lse_core.write_report, path, Path(folder, "report.html")),
            "copy": (save_copy, path),
            "correct all": (correct_all, path),
        }
        with Project.open(path) as project:
            for name, job in jobs.items():
                taken = edits_during(project, *job)
                print(f"{name}: {len(taken)} edits, median {np.median(taken):.0f} ms, worst {taken.max():.0f} ms")


if __name__ == "__main__":
    main(*sys.argv[1:])
