"""How near do suggested terms come to a full lexicon?

    python tests/benchmarks/suggestions.py TASKS

TASKS holds a folder for each task, as `lse evaluate` takes it. Each aspect starts from its first two terms and accepts
its top eight suggestions at once. The figure is the `aspect` measure, beside those of two terms and of all terms.
"""

import argparse
import shutil
from dataclasses import replace
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from lse_core.lexicon.files import write_lexicon
from lse_core.project.project import Project
from lse_core.workflows.aspects import set_aspects
from lse_core.workflows.curating import Curator
from lse_core.workflows.evaluating import evaluate
from lse_core.workflows.importing import import_reviews

SEEDS, ACCEPTED = 2, 8


def with_terms(lexicon, terms_of):
    return replace(lexicon, aspects=tuple(replace(aspect, terms=terms_of(aspect)) for aspect in lexicon.aspects))


def measure_task(task, scratch):
    path = scratch / "project.lse"
    import_reviews(path, [task / "reviews.csv"])
    given = set_aspects(path, task / "aspects.csv")
    seeded = with_terms(given, lambda aspect: aspect.terms[:SEEDS])
    with Project.open(path) as project:
        project.curation.set_lexicon(seeded)
    curator = Curator(path)
    grown = with_terms(
        seeded, lambda aspect: (*aspect.terms, *(each.phrase for each in curator.suggest(aspect.id, ACCEPTED)))
    )
    for aspect in grown.aspects:
        print(f"  {aspect.name}: {', '.join(aspect.terms[:SEEDS])} + {', '.join(aspect.terms[SEEDS:])}")
    for name in ("reviews.csv", "gold.jsonl"):
        shutil.copyfile(task / name, scratch / name)
    figures = []
    for lexicon in (seeded, grown, given):
        write_lexicon(lexicon, scratch / "aspects.csv")
        figures.append(evaluate(scratch).get("aspect"))
    return figures


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("tasks", type=Path)
    table = {}
    for gold in sorted(parser.parse_args().tasks.glob("*/gold.jsonl")):
        print(gold.parent.name)
        with TemporaryDirectory() as scratch:
            figures = measure_task(gold.parent, Path(scratch))
        if None not in figures:
            table[gold.parent.name] = figures
    if not table:
        parser.error("no folder there has a gold.jsonl with aspect labels on sentences")
    table["mean"] = [mean(column) for column in zip(*table.values(), strict=True)]
    print(f"\n{'':16}{'two terms':>12}{'+ suggested':>12}{'all terms':>12}")
    for name, figures in table.items():
        print(f"{name:16}" + "".join(f"{figure:12.1f}" for figure in figures))


if __name__ == "__main__":
    main()
