"""The Python API in one process, as in a notebook. Prints its figures as JSON."""

import json
import sys
import time
from pathlib import Path

import lse_core as lse
from lse_core.insights.analysis import analyse
from lse_core.project.project import Project
from tests.benchmarks.speed.edits import SEARCHED, TERM, edits_for, language_of


def main(file, aspects, folder):
    figures, path = {}, folder / "api.lse"

    def timed(name, function, *arguments, **options):
        started = time.perf_counter()
        result = function(*arguments, **options)
        figures[f"API: {name}, s"] = time.perf_counter() - started
        return result

    [report] = timed("import", lse.import_reviews, path, file)
    lse.set_aspects(path, aspects)
    train, memory = lse.train, lse.Memory()  # the libraries are loaded here, outside the first training's time
    timed("first training", train, path, memory=memory)
    for name, edit in edits_for(report.added):
        edit(path)
        timed(f"training after {name}", train, path, memory=memory)
    timed("export of the sentences", lse.export_table, path, "sentences", folder / "sentences.csv")
    with timed("opening", Project.open, path) as project:
        language, aspect_ids = language_of(project), frozenset(project.curation.lexicon().aspect_ids[:1])
        timed("filter", project.select, lse.Filter(aspect_ids=aspect_ids, sentence_sentiments=frozenset({-1})))
        timed("search", project.select, lse.Filter(search=SEARCHED[language]))
        timed("insights", analyse, project, lse.Filter(), lse.Choices())
    timed("a common term's exact count", lse.Curator(path).count_exactly, [TERM[language]])
    print(json.dumps(figures))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
