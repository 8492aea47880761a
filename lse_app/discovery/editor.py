"""Every edit of the themes, each as one step that can be undone."""

from collections.abc import Callable

from lse_app.discovery.finder import finder_of
from lse_app.translation import tr
from lse_app.workspace import Workspace
from lse_core.discovery.themes import keeping
from lse_core.discovery.themes.keeping import Kept
from lse_core.discovery.themes.rules import Theme
from lse_core.lexicon.aspects import name_key


class ThemeEditor:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace

    @property
    def dismissed(self) -> list[Theme]:
        return [each.theme for each in self._workspace.project.curation.themes() if each.dismissed]

    def add(self, theme: Theme) -> None:
        self._apply(tr("Add a theme"), lambda kept: keeping.add(kept, theme))
        self._show(theme.name)

    def change(self, theme: Theme, edited: Theme) -> None:
        self._apply(tr("Edit a theme"), lambda kept: keeping.edit(kept, theme, edited.name, edited.rule))
        self._show(edited.name)

    def pin(self, theme: Theme, pinned: bool) -> None:
        self._apply(tr("Pin a theme") if pinned else tr("Unpin a theme"), lambda kept: keeping.pin(kept, theme, pinned))

    def dismiss(self, theme: Theme) -> None:
        self._apply(tr("Dismiss a theme"), lambda kept: keeping.dismiss(kept, theme))

    def restore(self, theme: Theme) -> None:
        self._apply(tr("Restore a theme"), lambda kept: keeping.dismiss(kept, theme, False))
        self._show(theme.name)

    def forget(self, theme: Theme) -> None:
        self._apply(tr("Stop keeping a theme"), lambda kept: keeping.forget(kept, theme))

    def merge(self, source: Theme, target: Theme) -> None:
        self._apply(tr("Merge themes"), lambda kept: keeping.merge(kept, source, target))
        self._show(target.name)

    def split(self, theme: Theme, words: str, name: str) -> None:
        self._apply(tr("Split a theme"), lambda kept: keeping.split(kept, theme, words, name))
        self._show(name)

    def _apply(self, title: str, edit: Callable[[Kept], Kept]) -> None:
        self._workspace.curate(title, self._workspace.project.curation.edit_themes, edit)

    def _show(self, name: str) -> None:
        kept = {name_key(each.theme.name): each.theme for each in self._workspace.project.curation.themes()}
        finder_of(self._workspace).show_all(kept[name_key(name)])
