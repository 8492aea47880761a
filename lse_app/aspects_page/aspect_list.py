"""The aspects themselves: add, rename, recolour, merge and remove them, and drop terms on them."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QDragEnterEvent, QDragMoveEvent, QDropEvent
from PySide6.QtWidgets import QColorDialog, QMenu

from lse_app.aspects_page.editing import Editor
from lse_app.aspects_page.phrase_list import DELETE, PHRASES_TYPE, Command, PhraseList, PhraseRow
from lse_app.theme.icons import icon
from lse_app.translation import tr
from lse_app.widgets.basics import literal
from lse_app.widgets.prompt import Prompt
from lse_app.workspace import Workspace
from lse_core.lexicon.aspects import PALETTE, Aspect


def add_aspects(menu: QMenu, title: str, aspects: Sequence[Aspect], chosen: Callable[[int], object]) -> None:
    """A submenu from which to choose an aspect."""
    submenu = menu.addMenu(title)
    submenu.setEnabled(bool(aspects))
    for aspect in aspects:
        submenu.addAction(icon("dot", aspect.colour), literal(aspect.name), partial(chosen, aspect.id))


class AspectList(PhraseList):
    dropped = Signal(int, list)  # an aspect's id, and the phrases dropped on it

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(
            tr("Aspects"),
            Command(tr("Rename…"), lambda _: self._rename(), (Qt.Key.Key_F2,)),
            Command(tr("Remove"), lambda _: self._remove(), DELETE),
            extend_menu=self._add_choices,
        )
        self._workspace = workspace
        self._editor = Editor(workspace)
        self._aspects: tuple[Aspect, ...] = ()
        self.setSelectionMode(PhraseList.SelectionMode.SingleSelection)
        self.setDragDropMode(PhraseList.DragDropMode.DropOnly)
        self.itemDoubleClicked.connect(self._rename)

    @property
    def aspect(self) -> Aspect:
        return self._aspects[max(self.currentIndex().row(), 0)]

    def refresh(self) -> None:
        """An aspect that has just appeared, whether added or brought back, becomes the current one."""
        known, self._aspects = {aspect.id for aspect in self._aspects}, self._editor.aspects
        self.show_rows(
            [
                PhraseRow(
                    aspect.name,
                    str(len(aspect.terms)),
                    tip=tr("{name}: {count} terms", name=aspect.name, count=len(aspect.terms)),
                    dot=aspect.colour,
                )
                for aspect in map(self._workspace.languages.shown, self._aspects)
            ]
        )
        if new := [aspect for aspect in self._aspects if aspect.id not in known]:
            self.choose(new[0].name)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasFormat(PHRASES_TYPE))

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        super().dragMoveEvent(event)  # lights the row under the pointer, and scrolls
        event.setAccepted(self.indexAt(event.position().toPoint()).isValid())

    def dropEvent(self, event: QDropEvent) -> None:
        place = self.indexAt(event.position().toPoint()).row()
        if place >= 0:
            phrases = bytes(event.mimeData().data(PHRASES_TYPE).data()).decode().split("\n")
            self.dropped.emit(self._aspects[place].id, phrases)
            # After a move Qt would take the rows out of the other list, which is refreshed from the lexicon instead.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def _add_choices(self, menu: QMenu) -> None:
        aspect = self.aspect
        menu.addSeparator()
        colours = menu.addMenu(tr("Colour"))
        for number, colour in enumerate(PALETTE, 1):
            title = tr("Colour {number}", number=number)
            colours.addAction(icon("dot", colour), title, partial(self._editor.recolour, aspect.id, colour))
        colours.addAction(tr("Other…"), self._ask_for_colour)
        add_aspects(menu, tr("Merge into"), self._editor.others(aspect.id), self._merge)

    def _rename(self) -> None:
        rename = partial(self._editor.rename, self.aspect.id)
        Prompt(self, tr("Name of the aspect"), tr("Rename"), self.aspect.name, rename).open()

    def _ask_for_colour(self) -> None:
        aspect = self.aspect
        dialog = QColorDialog(QColor(aspect.colour), self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.colorSelected.connect(lambda colour: self._editor.recolour(aspect.id, colour.name()))
        dialog.open()

    def _merge(self, target_id: int) -> None:
        source = self.aspect
        self.choose(self._editor.aspect(target_id).name)
        self._editor.merge(source.id, target_id)

    def _remove(self) -> None:
        aspect = self.aspect
        self._editor.remove_aspect(aspect.id)
        self._workspace.announce(tr("Removed “{name}”. Undo brings it back with its corrections.", name=aspect.name))
