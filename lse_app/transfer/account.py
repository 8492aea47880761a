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
from lse_core.workflows.import_report import ImportReport


def announce_import(workspace: Workspace, window: QWidget, reports: list[ImportReport]) -> None:
    name = Path(reports[0].file).name if len(reports) == 1 else tr("{count} files", count=len(reports))
    total = ImportReport.total(reports, name)
    remarks = [translate(each) for report in reports for each in report.reading.notes]
    tone, noted = "warning" if remarks else "success", len(total.notes) - total.renamed
    if total.renamed:
        remarks.append(
            tr("Ids that were taken, and now begin with the file's name: {count}.", count=f"{total.renamed:,}")
        )
    if total.added == total.read and not noted:
        text = tr("Imported all {count} rows of {file}.", count=f"{total.added:,}", file=total.file)
        workspace.announce(" ".join([text, *remarks]), tone)
        return
    counts = {name: f"{value:,}" for name, value in total.summary.values.items() if isinstance(value, int)}
    summary = Message(total.summary.template, total.summary.values | counts)
    text = " ".join([*map(translate, [summary, *total.updates()]), *remarks])
    if noted:
        text += " " + tr("Remarks on added rows: {count}.", count=f"{noted:,}")
    tone = "warning" if total.unreadable or noted or tone == "warning" else "info"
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
