"""The experiments of Fang, Huang and Zhu (2013), section 4, on a task folder."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from importlib.util import find_spec
from pathlib import Path
from statistics import fmean

from lse_core.evaluation.fang.runs import ExperimentRun, Variant
from lse_core.evaluation.fang.tables import TABLES, ExplanationResults, Figures
from lse_core.evaluation.fang.task import ONE_ASPECT, Task, read_task
from lse_core.support.messages import UserError
from lse_core.support.progress import SILENT, Progress
from lse_core.support.saving import atomic_path, make_folder

EXTRACTION_PERCENTS = range(10, 100, 10)
LOSS_WEIGHTS = (0.0, 0.5, 1.0, 2.0, 3.0, 4.0)
TERM_PERCENTS = range(20, 101, 20)
_INSTALL = 'In the source folder, run: pip install ".[paper]"'


def run_explanation_experiment(
    folder: Path, seed: int = 0, progress: Progress = SILENT, tables: Sequence[str] = TABLES, out: Path | None = None
) -> ExplanationResults:
    """Those of `tables` that the task allows. `out` gets them as text and JSON, with a plot of each sweep."""
    task = read_task(folder, seed)
    if not find_spec("sklearn"):
        raise UserError(f"The experiment's baselines need scikit-learn. {_INSTALL}")
    if out:
        make_folder(out)
    impossible = {"losses"} if task.lexicon is ONE_ASPECT else set()
    impossible |= set() if task.gold else {"aspects", "terms"}
    wanted, with_plda, with_plots = set(tables) - impossible, bool(find_spec("tomotopy")), bool(find_spec("matplotlib"))
    notes = []
    if left_out := sorted(impossible.intersection(tables)):
        notes.append(f"Left out, as the task has no aspects or no gold sentences: {', '.join(left_out)}.")
    if wanted & {"aspects", "terms"} and not with_plda:
        notes.append(f"PLDA needs tomotopy. {_INSTALL}")
    if out and not with_plots:
        notes.append(f"Plots need matplotlib. {_INSTALL}")

    results = _run_all(task, wanted, with_plda, notes, seed, progress)
    if out:
        as_json = json.dumps(results.to_json(), indent=2, ensure_ascii=False)
        for name, text in (("tables.txt", results.table()), ("results.json", as_json)):
            with atomic_path(out / name) as temporary:
                temporary.write_text(text + "\n", encoding="utf-8")
        if with_plots:
            from lse_core.evaluation.fang.plots import save_plots

            save_plots(results, out)
    return results


def _run_all(
    task: Task, wanted: set[str], with_plda: bool, notes: list[str], seed: int, progress: Progress
) -> ExplanationResults:
    measured: dict[tuple[str, float | None], list[Figures]] = defaultdict(list)
    progress.stage("Cross-validating", len(task.partitions))
    for partition in task.partitions:
        run = ExperimentRun(task, partition, seed, progress)
        for name, value, row in _measurements(run, wanted, with_plda):
            measured[name, value].append(row)
        progress.advance()

    figures: dict[str, Figures] = {}
    sweeps: dict[str, dict[float, Figures]] = {}
    for (name, value), rows in measured.items():
        means = {measure: round(fmean(row[measure] for row in rows), 2) for measure in rows[0]}
        if value is None:
            figures[name] = means
        else:
            sweeps.setdefault(name, {})[value] = means
    examples = run.representative_sentences() if "examples" in wanted else {}
    return ExplanationResults(len(task.texts), len(task.partitions), figures, sweeps, examples, notes)


def _measurements(run: ExperimentRun, wanted: set[str], with_plda: bool) -> Iterator[tuple[str, float | None, Figures]]:
    """Each row's table, the value of the setting that the table sweeps, if any, and its figures."""
    if "reviews" in wanted:
        yield "review_accuracy", None, run.review_accuracy()
        yield "solver", None, run.solver_figures()
    if "aspects" in wanted:
        yield "aspect_precision", None, run.compare_aspects(1, with_plda)
    if "size" in wanted:
        for percent in EXTRACTION_PERCENTS:
            yield "extraction_size", percent, run.measure(Variant(extraction_size=percent / 100))
    if "losses" in wanted:
        yield "no_aspect_losses", None, run.measure(Variant(sentence_loss_weight=0, document_loss_weight=0))
        for weight in LOSS_WEIGHTS:
            yield "sentence_loss_weight", weight, run.measure(Variant(sentence_loss_weight=weight))
            yield "document_loss_weight", weight, run.measure(Variant(document_loss_weight=weight))
    if "terms" in wanted:
        for percent in TERM_PERCENTS:
            yield "term_share", percent, run.compare_aspects(percent / 100, with_plda)
