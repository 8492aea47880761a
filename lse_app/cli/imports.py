"""The commands that add, list and remove reviews, and the account that they print."""

import sys
from argparse import Namespace
from typing import TYPE_CHECKING

from lse_app.cli.import_options import import_options
from lse_core.support.messages import UserError

if TYPE_CHECKING:
    from lse_core.workflows.import_report import ImportReport

_MOST_REASONS, _MOST_RANGES = 8, 6  # unless all rows are asked for


def add(options: Namespace) -> None:
    from lse_app.cli.console import ConsoleProgress
    from lse_core.workflows.importing import import_reviews

    choices = (options.name, options.as_new, options.dry_run)
    with ConsoleProgress(options.quiet) as progress:
        reports = import_reviews(options.project, options.files, import_options(options), progress, *choices)
    for report in reports:
        print_import(report, options.all_rows)
    if options.dry_run:
        print("This was a dry run: nothing has changed.")


def show(options: Namespace) -> None:
    from lse_core.workflows.removing import list_imports

    listed = list_imports(options.project)
    for source, count in listed:
        facts = [f"{count:,} review{'s' * (count != 1)}", source.created[:10]]
        facts += [] if source.name == ", ".join(source.files) else [f"from {', '.join(source.files)}"]
        print(f"{source.number}. {source.name}: {', '.join(filter(None, facts))}")
        for question in source.questions:
            print(f"   Question: {question}")
    if not listed:
        print("The project has no reviews.")


def remove(options: Namespace) -> None:
    from lse_app.cli.console import ConsoleProgress
    from lse_app.cli.selection import selection_of
    from lse_core.project.filters import Filter
    from lse_core.workflows.removing import remove_reviews

    selection = selection_of(options)
    chosen = (options.imports or (), options.ids or (), None if selection == Filter() else selection)
    if sum(map(bool, chosen)) != 1:
        raise UserError("Say which reviews to remove, in one way: --import N, --id ID, or conditions such as --search.")
    if options.dry_run or (sys.stdin.isatty() and not options.yes):
        planned = remove_reviews(options.project, *chosen, dry_run=True)
        print(*planned.consequences(), sep="\n")
        if options.dry_run or (
            len(planned.numbers) and input("Remove them? [y/N] ").strip().lower() not in ("y", "yes")
        ):
            print("Nothing has been removed.")
            return
    with ConsoleProgress(options.quiet) as progress:
        removal = remove_reviews(options.project, *chosen, progress)
    print(f"Removed {len(removal.numbers):,} review{'s' * (len(removal.numbers) != 1)}.")
    if len(removal.numbers):
        print(*removal.consequences()[1:], sep="\n")


def print_import(report: "ImportReport", all_rows: bool) -> None:
    print(report.summary)
    print_account(report, all_rows)


def print_account(report: "ImportReport", all_rows: bool) -> None:
    """How the file was read; then each reason once, with the rows that it holds for."""
    for line in (*report.reading.describe(), *report.reading.notes, *report.updates()):
        print(f"  {line}")
    rows_by_reason: dict[str, list[int]] = {}
    first_of_kind: dict[str, str] = {}
    for row, reason in report.details():
        text = str(reason)
        rows_by_reason.setdefault(text if all_rows else first_of_kind.setdefault(reason.template, text), []).append(row)
    varied = {first_of_kind[r.template] for _, r in report.details() if first_of_kind.get(r.template, str(r)) != str(r)}
    cut = bool(varied) or (not all_rows and len(rows_by_reason) > _MOST_REASONS)
    for text, rows in list(rows_by_reason.items())[: None if all_rows else _MOST_REASONS]:
        ranges = _ranges(rows)
        if not all_rows and len(ranges) > _MOST_RANGES:
            ranges[_MOST_RANGES:], cut = [f"... ({len(rows):,} rows)"], True
        print(f"  {'Row' if len(rows) == 1 else 'Rows'} {', '.join(ranges)}{', the first' * (text in varied)}: {text}")
    if cut:
        print("  Add --all-rows for the full list.")


def _ranges(rows: list[int]) -> list[str]:
    runs: list[list[int]] = []
    for row in rows:
        if runs and row == runs[-1][-1] + 1:
            runs[-1][1:] = [row]
        else:
            runs.append([row])
    return ["-".join(map(str, run)) for run in runs]
