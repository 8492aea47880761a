"""The project's imports: to read, rename or remove."""

from datetime import datetime
from functools import partial

from PySide6.QtWidgets import QTableView, QWidget

from lse_app.transfer.removing import ask_to_remove
from lse_app.translation import tr
from lse_app.widgets.basics import Button, frame, row
from lse_app.widgets.dialogs import Dialog
from lse_app.widgets.prompt import Prompt
from lse_app.widgets.tables import TextTable
from lse_app.workspace import Workspace
from lse_core.project.filters import Filter
from lse_core.project.sources import Source
from lse_core.workflows.removing import imports_of


class ImportsDialog(Dialog):
    def __init__(self, workspace: Workspace, window: QWidget) -> None:
        super().__init__(window, tr("Imports"), tr("Close"), cancellable=False)
        self._workspace, self._window = workspace, window
        self._sources: list[Source] = []
        self.table = TextTable(tr("Imports"))
        self.table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.table.doubleClicked.connect(lambda _: self._show())
        self._buttons = [
            Button(tr("Show its reviews"), self._show),
            Button(tr("Rename…"), self._rename),
            Button(tr("Remove…"), self._remove),
        ]
        self.body.addWidget(frame(row(self.table, margins=8), "card"))
        self.footer.insertLayout(0, row(*self._buttons))
        self.resize(720, 400)
        workspace.reviews_changed.connect(self._list)
        self._list()

    @property
    def _chosen(self) -> Source:
        return self._sources[max(self.table.currentIndex().row(), 0)]

    def _list(self) -> None:
        place, listed = self.table.currentIndex().row(), imports_of(self._workspace.project)
        self._sources = [each.source for each in listed]
        self.table.fill(
            ["#", tr("Name"), tr("Reviews"), tr("Imported"), tr("File")],
            [(each.number, each.name, f"{count:,}", _when(each), ", ".join(each.files)) for each, count in listed],
        )
        self.table.selectRow(place if 0 <= place < len(listed) else len(listed) - 1)
        for button in self._buttons:
            button.setEnabled(bool(listed))

    def _show(self) -> None:
        self._workspace.show_reviews(Filter.of_source(self._chosen.name))
        self.accept()

    def _rename(self) -> None:
        source, workspace = self._chosen, self._workspace
        rename = partial(workspace.project.sources.rename, source.number)

        def take(name: str) -> None:
            workspace.edit(tr("Rename import"), partial(rename, name), partial(rename, source.name))
            if workspace.filter == Filter.of_source(source.name):
                workspace.set_filter(Filter.of_source(name.strip()))

        Prompt(self, tr("Rename import"), tr("Rename"), source.name, take).open()

    def _remove(self) -> None:
        source, workspace = self._chosen, self._workspace
        self.accept()
        title = tr("Remove {name}?", name=source.name[:60])
        ask_to_remove(workspace, self._window, workspace.project.reviews.of_source(source), title)


def _when(source: Source) -> str:
    return f"{datetime.fromisoformat(source.created).astimezone():%Y-%m-%d %H:%M}" if source.created else ""
