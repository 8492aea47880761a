"""What became of every row of an import."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from lse_app.translation import tr, translate
from lse_app.widgets.basics import frame, row
from lse_app.widgets.dialogs import Dialog
from lse_app.widgets.tables import TextTable
from lse_app.workspace import Workspace
from lse_core.support.messages import Message
from lse_core.workflows.importing import ImportReport


def announce_import(workspace: Workspace, window: QWidget, reports: list[ImportReport]) -> None:
    total = ImportReport(Path(reports[0].file).name if len(reports) == 1 else tr("{count} files", count=len(reports)))
    for report in reports:
        total.added += report.added
        total.duplicates += report.duplicates
        total.skipped += report.skipped
        total.notes += report.notes
    if total.added == total.read and not total.notes:
        workspace.announce(
            tr("Imported all {count} rows of {file}.", count=f"{total.added:,}", file=total.file), "success"
        )
        return
    counts = {name: f"{value:,}" for name, value in total.summary.values.items() if isinstance(value, int)}
    text = translate(Message(total.summary.template, total.summary.values | counts))
    if total.notes:
        text += " " + tr("Remarks on added rows: {count}.", count=f"{len(total.notes):,}")
    tone = "warning" if total.unreadable or total.notes else "info"
    workspace.announce(text, tone, (tr("Show the rows"), partial(_show_rows, window, reports)))


def _show_rows(window: QWidget, reports: list[ImportReport]) -> None:
    table = TextTable(tr("Rows"))
    rows = [
        (name, number, reason)
        for name, report in ((Path(report.file).name, report) for report in reports)
        for number, reason in report.details()
    ]
    table.fill([tr("File"), tr("Row"), tr("What happened")], rows)
    dialog = Dialog(window, tr("Rows that were not taken as they stand"), tr("Close"), cancellable=False)
    dialog.body.addWidget(frame(row(table, margins=8), "card"))
    dialog.resize(860, 520)
    dialog.open()
