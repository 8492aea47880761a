"""Proposed aspects, starters, and the lexicon as a file."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu, QWidget

from lse_app.aspects_page.editing import Editor
from lse_app.aspects_page.tasks import propose
from lse_app.translation import tr
from lse_app.widgets.basics import Button, row
from lse_app.widgets.dialogs import tell
from lse_app.widgets.files import ask_to_open, ask_to_save, usual_folder
from lse_app.widgets.menus import popup_menu
from lse_app.widgets.starters import starter_titles
from lse_app.workspace import Workspace
from lse_core.lexicon.aspects import Lexicon
from lse_core.workflows.aspects import choose_lexicon, export_terms


class Exchange(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._editor = Editor(workspace)
        starters = Button(tr("Starters"), lambda: self.offer_starters(starters), "quiet", "aspects")
        importing = Button(tr("Import terms…"), self._ask_for_file, "quiet", "import")
        exporting = Button(tr("Export terms…"), self._ask_where, "quiet", "export")
        self.setLayout(row(starters, importing, exporting, spacing=2))

    def offer_starters(self, anchor: QWidget) -> None:
        def fill(menu: QMenu) -> None:
            menu.addAction(tr("Propose from the reviews"), self.propose)
            menu.addSeparator()
            for name, title in starter_titles().items():
                menu.addAction(title, partial(self._take_from, name))

        popup_menu(anchor, fill)

    def _take_from(self, source: Path | str) -> None:
        self._take(choose_lexicon(self._workspace.project, source))

    def propose(self) -> None:
        self._workspace.start_job(tr("Proposing aspects"), propose, self._workspace.project.path, done=self._take)

    def _ask_for_file(self) -> None:
        ask_to_open(self, tr("Import terms"), "CSV (*.csv)", self._take_from)

    def _take(self, new: Lexicon) -> None:
        if not self._editor.aspects or not new.aspects:
            self._editor.add_all(new)
            return
        question = tr(
            "Add these aspects to yours, or replace yours? Aspects of the same name keep their corrections.\n\n{names}",
            names=", ".join(aspect.name for aspect in new.aspects),
        )
        dialog = tell(self, tr("You already have aspects"), question, tr("Add to mine"), cancellable=True)
        dialog.accepted.connect(partial(self._editor.add_all, new))
        replacing = Button(tr("Replace mine"), partial(self._editor.replace_all, new))
        replacing.clicked.connect(dialog.reject)
        dialog.footer.insertWidget(0, replacing)

    def _ask_where(self) -> None:
        project = self._workspace.project.path
        suggested = usual_folder(project) / f"{project.stem}-terms.csv"
        ask_to_save(self, tr("Export terms"), "CSV (*.csv)", suggested, self._export)

    def _export(self, path: Path) -> None:
        export_terms(self._workspace.project.locate(), path)
        self._workspace.announce(tr("Saved the terms as {file}.", file=path.name), "success")
