"""Choosing what to export, and in which format."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QBoxLayout, QGridLayout, QRadioButton, QWidget

from lse_app.background import tasks
from lse_app.translation import tr
from lse_app.widgets.basics import column, label, row, stretched
from lse_app.widgets.column_choice import ColumnChoice
from lse_app.widgets.dialogs import Dialog
from lse_app.widgets.files import ask_to_save, show_folder, usual_folder
from lse_app.widgets.panels import Card
from lse_app.workspace import Workspace
from lse_core.project.filters import Filter
from lse_core.reviews.names import names_a_person
from lse_core.support.messages import UserError


class ExportDialog(Dialog):
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent, tr("Export"), tr("Export…"))
        self._workspace = workspace
        total = len(workspace.project.reviews)
        labelled = workspace.run is not None and not workspace.project.runs.staleness().reviews
        untrained = tr("Train first, so that every review has labels.")
        top, bottom = row(), row(spacing=10)
        self.body.addLayout(column(top, bottom, spacing=10))
        self._tables = _ask(
            top,
            tr("A row for each"),
            reviews=(tr("Review"), tr("Its sentiment, explanation and aspects, with your other columns.")),
            sentences=(tr("Sentence"), tr("Its sentiment, aspects and explanation mark.") if labelled else untrained),
            aspects=(tr("Aspect"), tr("How often it is praised and complained about.") if labelled else untrained),
            drivers=(tr("Driver"), tr("The stars lost with a complaint on each aspect.") if labelled else untrained),
            themes=(tr("Theme"), tr("A specific complaint or praise, with its count.") if labelled else untrained),
            mentions=(tr("Mention"), tr("A sentence of a theme.") if labelled else untrained),
            labels=(tr("Labelled review"), tr("Only what people labelled, as JSON lines for doccano or other models.")),
        )
        for table in ("sentences", "aspects", "drivers", "themes", "mentions"):
            self._tables[table].setEnabled(labelled)
        self._scopes = _ask(
            bottom,
            tr("Reviews"),
            everything=(tr("Everything ({count})", count=f"{total:,}"), ""),
            filtered=(tr("The current filter ({count})", count=f"{len(workspace.numbers):,}"), ""),
        )
        self._scopes["filtered"].setEnabled(workspace.filter != Filter())
        self._scopes["filtered"].setChecked(workspace.narrowed)
        self._formats = _ask(
            bottom, tr("Format"), csv=("CSV", ""), xlsx=(tr("Excel workbook, with the explanations in colour"), "")
        )
        self._columns = ColumnChoice(workspace.project.reviews.column_names(), ())
        self._columns.setAccessibleName(tr("Your columns"))
        self.body.addLayout(stretched(row(label(tr("Your columns")), self._columns), 0, 1))
        for button in self._tables.values():
            button.toggled.connect(self._fit_table)
        self._fit_table()
        self.confirm.setEnabled(total > 0)
        if workspace.narrowed:  # the list keeps the reviews that she has corrected out of the filter
            select = partial(workspace.project.select, workspace.filter)
            workspace.query(self).run(lambda progress: len(select(progress)), self._show_count)

    def _show_count(self, count: int) -> None:
        self._scopes["filtered"].setText(tr("The current filter ({count})", count=f"{count:,}"))
        if not count:
            self._scopes["filtered"].setEnabled(False)
            self._scopes["everything"].setChecked(True)

    def _fit_table(self) -> None:
        """Reviewers' names and ids stay behind unless she asks for them."""
        table, names = _chosen(self._tables), self._workspace.project.reviews.column_names()
        self._columns.setEnabled(bool(names) and table in ("reviews", "sentences"))
        earlier = self._workspace.project.curation.export_columns(table)
        self._columns.choose(
            name for name in names if earlier.get(name, table == "reviews" and not names_a_person(name))
        )
        for button in self._formats.values():
            button.setEnabled(table != "labels")
        self._formats["csv"].setText("JSON Lines" if table == "labels" else "CSV")
        if table == "labels":
            self._formats["csv"].setChecked(True)

    def accept(self) -> None:
        table, suffix = _chosen(self._tables), _chosen(self._formats)
        path, suffix = self._workspace.project.path, "jsonl" if table == "labels" else suffix
        suggested = usual_folder(path) / f"{path.stem}-{table}.{suffix}"
        ask_to_save(self, tr("Export"), f"*.{suffix}", suggested, partial(self._export, table))

    def _export(self, table: str, out: Path) -> None:
        workspace = self._workspace
        selection = workspace.filter if _chosen(self._scopes) == "filtered" else None
        columns = self._columns.chosen() if self._columns.isEnabled() else None
        if columns is not None:
            names = workspace.project.reviews.column_names()
            with suppress(UserError):  # exporting must still work where the project cannot be written
                workspace.project.curation.set_export_columns(table, {name: name in columns for name in names})
        arguments = (workspace.project.path, table, out, selection, columns)
        workspace.start_job(tr("Exporting"), tasks.export, *arguments, done=partial(_exported, workspace, out))
        super().accept()


def _ask(place: QBoxLayout, title: str, **choices: tuple[str, str]) -> dict[str, QRadioButton]:
    card, grid = Card(title), QGridLayout()
    card.body.setSpacing(0)
    grid.setHorizontalSpacing(18)
    grid.setVerticalSpacing(6)
    buttons: dict[str, QRadioButton] = {}
    for name, (text, hint) in choices.items():
        buttons[name] = QRadioButton(text)
        buttons[name].setChecked(len(buttons) == 1)
        grid.addWidget(buttons[name], len(buttons), 0)
        if hint:
            grid.addWidget(label(hint, "muted"), len(buttons), 1)
    grid.setColumnStretch(1, 1)
    card.body.addLayout(grid)
    place.addWidget(card)
    return buttons


def _chosen(buttons: dict[str, QRadioButton]) -> str:
    return next(name for name, button in buttons.items() if button.isChecked())


def _exported(workspace: Workspace, out: Path, rows: int) -> None:
    show = partial(show_folder, out)
    text = tr("Wrote {count} rows to {file}.", count=f"{rows:,}", file=out)
    workspace.announce(text, "success", (tr("Open the folder"), show))
