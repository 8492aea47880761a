"""What each command does. Workflows are imported by the command that needs them, so that the others start at once."""

import json
import sys
from argparse import Namespace
from dataclasses import fields, replace
from statistics import fmean
from typing import TYPE_CHECKING

from lse_app.cli.import_options import import_options
from lse_app.cli.imports import print_account, print_import
from lse_app.cli.selection import selection_of
from lse_core.models.settings import Settings
from lse_core.support.messages import UserError

if TYPE_CHECKING:
    from lse_app.cli.console import ConsoleProgress
    from lse_core.workflows.training_result import TrainingResult


def open_window(options: Namespace) -> int:
    if options.project and not options.project.is_file():
        raise UserError("There is no project {file}. Create one with lse import.", file=str(options.project))
    from lse_app.window import launch

    return launch(options.project, options.demo)


def version(_: Namespace) -> None:
    from importlib import metadata

    print("LSE Studio", metadata.version("lse-studio"))


def analyze(options: Namespace) -> None:
    from lse_app.background.compilers import Compilers
    from lse_app.background.importing_aside import ImportingAside

    settings, guesses = _settings(options, Settings()), import_options(options)
    with ImportingAside() as aside, _progress(options) as progress, Compilers():
        from lse_core.workflows.analyzing import analyze

        analysis = analyze(
            options.files, options.aspects, options.out, settings, guesses, options.names, progress, aside
        )
    for report in analysis.imports:
        print_import(report, options.all_rows)
    print(f"Aspects: {', '.join(aspect.name for aspect in analysis.lexicon.aspects)}.")
    _print_training(analysis.training)
    print(f"Wrote reviews.csv, sentences.csv and project.lse to {options.out}.")


def aspects(options: Namespace) -> None:
    from lse_core.project.project import Project
    from lse_core.workflows.aspects import set_aspects
    from lse_core.workflows.language import languages_of

    with _progress(options) as progress:
        lexicon = set_aspects(options.project, options.aspects, options.names, progress)
    with Project.open(options.project) as project:
        languages = languages_of(project)
    for aspect in map(languages.shown, lexicon.aspects):
        print(f"{aspect.name}: {_counted(len(aspect.terms), 'term')}")


def train(options: Namespace) -> None:
    from lse_core.project.project import Project

    with Project.open(options.project) as project:
        settings = _settings(options, project.curation.settings())
    from lse_app.background.compilers import Compilers
    from lse_core.workflows.training import train

    with _progress(options) as progress, Compilers():
        result = train(options.project, settings, progress)
    _print_training(result)


def label_new(options: Namespace) -> None:
    from lse_core.workflows.training import label_new_reviews

    with _progress(options) as progress:
        count = label_new_reviews(options.project, progress)
    print(f"Labelled {_counted(count, 'new review')}. No earlier label changed.")


def restore(options: Namespace) -> None:
    from lse_core.workflows.training import restore_run

    with _progress(options) as progress:
        result = restore_run(options.project, options.number, progress)
    print(f"The labels now come from run {result.run_id}.")
    _print_changes(result)


def labels(options: Namespace) -> None:
    from lse_core.workflows.sheets.taking import import_labels

    with _progress(options) as progress:
        result = import_labels(options.project, options.file, progress, options.by)
    print(f"Took {_counted(result.taken, 'correction')}.", *result.notes, sep="\n")
    if result.conflicts:
        print(f"{_counted(result.conflicts, 'conflict')} to decide: open the project, and press Ctrl+D.")


def sample(options: Namespace) -> None:
    from lse_core.workflows.sheets.samples import draw_sample

    choices = (options.count, selection_of(options), options.answers, options.column, Settings(seed=options.seed).seed)
    with _progress(options) as progress:
        count = draw_sample(options.project, options.out, *choices, progress)
    print(f"Wrote {_counted(count, 'sentence')} to {options.out}. Take them back with lse labels --by NAME.")


def agreement(options: Namespace) -> None:
    from lse_core.workflows.agreement import measure_agreement

    pairs = measure_agreement(options.project)
    if options.json:
        print(json.dumps([pair.to_json() for pair in pairs], indent=2))
    elif not pairs:
        print("No sentence has a label from a person yet.")
    for pair in () if options.json else pairs:
        print(f"{pair.a} and {pair.b}, on {_counted(pair.sentences, 'sentence')}. Cohen's kappa:")
        for name, kappa in (("sentiment", pair.sentiment), *pair.aspects.items()):
            print(f"  {name}: {'-' if kappa.value is None else f'{kappa.value:.2f}'} ({kappa.sentences:,})")


def export(options: Namespace) -> None:
    from lse_core.project.filters import Filter
    from lse_core.workflows.exporting import export_table

    selection = None if (chosen := selection_of(options)) == Filter() else chosen
    with _progress(options) as progress:
        rows = export_table(options.project, options.table, options.out, selection, progress, options.column)
    print(f"Wrote {_counted(rows, 'row')} to {options.out}.")


def report(options: Namespace) -> None:
    from lse_core.insights.analysis import Choices
    from lse_core.insights.periods import Grain
    from lse_core.workflows.insights import write_report

    selection, choices = selection_of(options), Choices(options.period and Grain(options.period), options.by)
    with _progress(options) as progress:
        reviews = write_report(options.project, options.out, selection, options.language, choices, progress, _pdf)
    print(f"Wrote the report on {_counted(reviews, 'review')} to {options.out}.")


def _pdf(html: str) -> bytes:
    from lse_app.transfer.pdf import report_pdf  # a web page is written without Qt's system libraries

    return report_pdf(html)


def compare(options: Namespace) -> None:
    from lse_core.insights.cohorts import Pair
    from lse_core.insights.sections.compare import comparison_section
    from lse_core.workflows.comparing import compare

    *values, out = options.words
    if len(values) != (0 if options.date or options.imports or options.views else 3):
        raise UserError(
            "Give COLUMN A B, or one of --date, --imports and --views; and then OUT. See lse compare --help."
        )
    if options.date:
        pair = Pair.around(options.date)
    elif options.imports:
        pair = Pair.of_imports(*options.imports)
    else:
        pair = Pair.of_views(*options.views) if options.views else Pair.of_values(*values)
    with _progress(options) as progress:
        comparison = compare(options.project, pair, out, selection_of(options), progress)
    print(*(finding.words for finding in comparison_section(comparison).findings), sep="\n")
    print(f"Wrote {_counted(len(comparison.differences), 'row')} to {out}.")


def annotate(options: Namespace) -> None:
    from lse_core.workflows.annotating import annotate

    with _progress(options) as progress:
        report = annotate(options.project, options.file, options.out, import_options(options), progress)
    print(f"{report.file}: {report.read} rows read, {report.added} labelled, {len(report.skipped)} left out.")
    print_account(report, options.all_rows)
    print(f"Wrote reviews.csv and sentences.csv to {options.out}.")


def evaluate(options: Namespace) -> None:
    from lse_core.evaluation.measures import MEASURES
    from lse_core.workflows.evaluating import evaluate

    settings = _settings(options, Settings())
    names = [task.resolve().name for task in options.tasks]
    with _progress(options) as progress:
        rows = {
            name if names.count(name) == 1 else str(task): evaluate(
                task, settings, options.keep, not options.no_ratings, progress
            )
            for name, task in zip(names, options.tasks, strict=True)
        }
    if len(rows) > 1:
        columns = {name: [figures[name] for figures in rows.values() if name in figures] for name in MEASURES}
        rows["mean"] = {name: round(fmean(values), 1) for name, values in columns.items() if values}
    if options.json:
        print(json.dumps(rows, indent=2))
        return
    width = max(len(name) for name in ("task", *rows)) + 2
    print("task".ljust(width) + "".join(f"{name:>10}" for name in MEASURES))
    for task, figures in rows.items():
        print(task.ljust(width) + "".join(f"{figures.get(name, '-'):>10}" for name in MEASURES))


def explanation_experiment(options: Namespace) -> None:
    from lse_core.evaluation.fang.experiment import run_explanation_experiment

    seed = Settings(seed=options.seed).seed
    with _progress(options) as progress:
        result = run_explanation_experiment(options.path, seed, progress, options.tables, options.out)
    print(json.dumps(result.to_json(), indent=2) if options.json else result.table())


def chain_experiment(options: Namespace) -> None:
    from lse_core.evaluation.mcdonald.experiment import run_chain_experiment

    with _progress(options) as progress:
        result = run_chain_experiment(options.path, Settings(seed=options.seed).seed, progress)
    print(json.dumps(result.to_json(), indent=2) if options.json else result.table())


def _progress(options: Namespace) -> "ConsoleProgress":
    from lse_app.cli.console import ConsoleProgress

    return ConsoleProgress(options.quiet)


def _settings(options: Namespace, usual: Settings) -> Settings:
    """The usual settings with those that were given. Naming a preset starts afresh from it.

    What the preset needs is fetched here, so that any question comes before the work.
    """
    given = {field.name: value for field in fields(Settings) if (value := getattr(options, field.name)) is not None}
    settings = replace(Settings() if options.preset else usual, **given)
    if settings.preset == "thorough":
        from lse_app.cli.encoder import provide_encoder

        provide_encoder(options)
    elif options.encoder:
        raise UserError("--encoder is for the thorough preset. Add --preset thorough.")
    return settings


def _print_training(result: "TrainingResult") -> None:
    print(f"Labelled {_counted(result.sentences, 'sentence')} in {_counted(result.reviews, 'review')}.")
    if "held_out_accuracy" in result.report.figures:
        print(f"Agreement with unseen stars: {result.report.figures['held_out_accuracy']:.1%}.")
    for note in result.report.notes:
        print(f"Note: {note}", file=sys.stderr)
    _print_changes(result)


def _print_changes(result: "TrainingResult") -> None:
    if (changes := result.changes) is None:
        return
    print(f"Since run {changes.earlier_run}, the labels of {_counted(changes.reviews, 'review')} changed.")
    for each in changes.aspects:
        if each.moved:
            how = f"{each.gained:,} gained it, {each.lost:,} lost it, {each.turned:,} changed sentiment"
            print(f"  {each.aspect.name}: {how}; now in {each.after:,}")
            print(f"    complaints {each.complaints}, praise {each.praise}")
    if changes.reviews:
        print(f"Read them: lse export PROJECT changes OUT.csv. Go back: lse restore PROJECT {changes.earlier_run}.")


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
