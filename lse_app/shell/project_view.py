"""An open project: the top bar and the pages."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea, QSplitter, QStackedWidget, QTabBar, QWidget

from lse_app.page import Page
from lse_app.shell.job_bar import JobBar
from lse_app.shell.pages import build_page, page_titles
from lse_app.translation import tr
from lse_app.widgets.basics import Button, Glyph, column, frame, row
from lse_app.widgets.panels import scrolling
from lse_app.workspace import Workspace


class ProjectView(QWidget):
    def __init__(self, workspace: Workspace, export: Callable[[], None]) -> None:
        super().__init__()
        self._workspace = workspace
        self._pages: dict[str, Page] = {}
        self._stack = QStackedWidget()
        self.tabs = QTabBar(drawBase=False, expanding=False, usesScrollButtons=False)
        self.tabs.setProperty("role", "pages")
        self.tabs.setAccessibleName(tr("Pages"))
        for title in page_titles().values():
            self.tabs.addTab(title)
        self.tabs.currentChanged.connect(self._show_current)
        self.job_bar = JobBar(workspace)
        bar = row(
            *(Glyph("logo", 26), 8, self.tabs, self.job_bar),
            8,
            Button(tr("Import"), workspace.import_requested.emit, "quiet", "import"),
            Button(tr("Export"), export, "quiet", "export"),
            spacing=4,
            margins=(14, 0, 14, 0),
        )
        bar.setStretchFactor(self.job_bar, 1)
        layout = column(frame(bar, "bar"), spacing=0)
        layout.addWidget(self._stack, 1)
        self.setLayout(layout)
        workspace.page_requested.connect(self.show_page)

    @property
    def page_name(self) -> str:
        return list(page_titles())[self.tabs.currentIndex()]

    def show_page(self, name: str) -> Page:
        self.tabs.setCurrentIndex(list(page_titles()).index(name))
        page = self._show_current()
        page.setFocus()
        return page

    def _show_current(self) -> Page:
        name = self.page_name
        if name not in self._pages:
            self._pages[name] = build_page(name, self._workspace)
            self._stack.addWidget(_scrolling_if_cramped(self._pages[name]))
        self._stack.setCurrentIndex(list(self._pages).index(name))
        return self._pages[name]


def _scrolling_if_cramped(page: Page) -> QScrollArea:
    """No page may push the window beyond a small screen."""
    holder = QSplitter()  # having no layout, it asks for the page's least height and not for the height it prefers
    holder.addWidget(page)
    area = scrolling(holder)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
    return area
