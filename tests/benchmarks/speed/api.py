"""The Python API on a trained project, as in a notebook. Prints its figures as JSON."""

import json
import sys
import time

from lse_core import Curator, Filter, Rule, Sentiment, Theme, find_themes
from lse_core.project.project import Project
from tests.benchmarks.speed.words import RULE


def main(path, language):
    figures = {}

    def timed(name, function, *arguments):
        started = time.perf_counter()
        assert len(function(*arguments)), name
        figures[f"API: {name}, s"] = time.perf_counter() - started

    timed("proposing aspects", Curator(path).propose)
    timed("counting themes", lambda: find_themes(path).themes)  # which the window has found
    with Project.open(path) as project:
        theme = Theme("Service", Sentiment.NEGATIVE, Rule.parse(RULE[language]))
        timed("filtering by a theme", project.select, Filter(themes=(theme,)))
    print(json.dumps(figures))


if __name__ == "__main__":
    main(*sys.argv[1:])
