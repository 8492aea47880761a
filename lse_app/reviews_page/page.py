"""The Reviews page: the filter, the list and the reader, side by side."""

from functools import partial

import numpy as np
from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QMenu, QSplitter, QStackedWidget

from lse_app.page import Page
from lse_app.reviews_page.bulk import fill_bulk_menu
from lse_app.reviews_page.correcting import shortcut
from lse_app.reviews_page.filter_panel import FilterPanel
from lse_app.reviews_page.queue_advice import QueueAdvice
from lse_app.reviews_page.reader import Reader
from lse_app.reviews_page.review_list import ReviewList
from lse_app.translation import tr
from lse_app.widgets.basics import Button, ElidedLabel, column, frame, literal, row
from lse_app.widgets.menus import popup_menu
from lse_app.widgets.panels import EmptyState, scrolling
from lse_app.workspace import Workspace
from lse_core.project.filters import Filter, View
from lse_core.project.ordering import DATE, RATING, SCORE, Order, number_columns


class ReviewsPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.filters = FilterPanel(workspace)
        self.list = ReviewList(workspace, tr("Review list"))
        self.list.selectionModel().currentChanged.connect(self._read)
        self._reading = QSplitter(childrenCollapsible=False, handleWidth=1)
        self.reader = Reader(workspace, key_owner=self)
        self._count = ElidedLabel(role="section")
        self._clear = Button(tr("Clear filter"), self._clear_filter, "link")
        self._bulk = Button(tr("Correct all…"), self._offer_bulk, "link", tip=tr("Correct all that pass the filter"))
        self._advice = QueueAdvice(workspace)
        self._sorting = Button("", self._offer_orders, "quiet", "sort", tr("Sort the reviews"))
        self._nothing = EmptyState(
            "search",
            tr("No reviews match"),
            tr("Try fewer filters or another search."),
            Button(tr("Show all reviews"), self._clear_filter),
        )
        self._empty = EmptyState(
            "import",
            tr("No reviews yet"),
            tr("Drop a file here: CSV, Excel, JSON or plain text."),
            Button(tr("Import reviews…"), workspace.import_requested.emit, "primary"),
        )
        self._importing = EmptyState("import", tr("Importing reviews"), tr("They appear here when all are read."))
        self._order = workspace.order
        self._lay_out()
        self._bind_keys()
        workspace.numbers_changed.connect(self._show_numbers)
        workspace.jobs.changed.connect(self._show_state)
        self.reader.confirmed.connect(self._go_on)
        # At once, so that a quick second key corrects the labels that the first one left.
        workspace.labels_changed.connect(self.refresh)
        self._show_numbers()

    def _lay_out(self) -> None:
        heading = row(self._count, None, self._clear, self._bulk, self._sorting, spacing=2, margins=(16, 0, 10, 0))
        heading.addStrut(40)
        listing = frame(column(heading, self._advice, self.list, spacing=0), "panel")
        listing.setMinimumWidth(260)
        self._reading.addWidget(listing)
        self._reading.addWidget(self.reader)
        self._reading.setSizes([390, 640])
        self._reading.setStretchFactor(0, 2)
        self._reading.setStretchFactor(1, 3)
        self._middle = QStackedWidget()
        for state in (self._reading, self._nothing, self._empty, self._importing):
            self._middle.addWidget(state)
        self._side = scrolling(self.filters)
        self._side.setFixedWidth(244)
        self.setLayout(row(self._side, frame(row(self._middle), "sheet"), spacing=0))
        self.setFocusProxy(self.list)

    def _bind_keys(self) -> None:
        shortcut(self, "", partial(self._step, 1), "J")
        shortcut(self, "", partial(self._step, -1), "K")
        shortcut(self.list, "", self.reader.view.setFocus, "Right", "Return", "Enter")
        self.reader.view.left.connect(self.list.setFocus)
        self.filters.view_chosen.connect(self._leave_search)
        self.filters.search.returnPressed.connect(self.list.setFocus)

    def _leave_search(self) -> None:
        """Or the keys that the view asks for would be typed into it."""
        if self.focusWidget() is self.filters.search:
            self.list.setFocus()

    def start_search(self) -> None:
        self.filters.search.setFocus()
        self.filters.search.selectAll()

    def refresh(self) -> None:
        self.list.reviews.forget()
        self.list.viewport().update()
        self.reader.reload()

    def _show_numbers(self) -> None:
        model, numbers = self.list.reviews, self.workspace.numbers
        same_filter = model.filter == self.workspace.filter
        if not (same_filter and np.array_equal(model.numbers, numbers)):
            reading = self.reader.review
            # A new queue is worked from its head.
            stay = (
                same_filter
                and self._order == self.workspace.order
                and len(numbers)
                and model.filter.view is not View.CHECK_NEXT
            )
            place = (
                min(self.list.currentIndex().row(), len(numbers) - 1) if stay and not reading else 0
            )  # it was removed
            place = int(np.argmax(numbers == reading.number)) if reading and stay else max(place, 0)
            self._order = self.workspace.order
            model.reload()
            self.list.scrollToTop()
            self.list.go_to(place)
            if not len(numbers):
                self.reader.close_review()
        self._show_state()

    def _show_state(self) -> None:
        workspace = self.workspace
        shown, total = len(workspace.numbers), len(workspace.project.reviews)
        filtered = self.list.reviews.filter != Filter()
        self._count.setText(
            tr("{shown} of {total}", shown=f"{shown:,}", total=f"{total:,}")
            if filtered
            else tr("{count} reviews", count=f"{shown:,}")
        )
        self._clear.setVisible(filtered)
        self._advice.refresh()
        self._sorting.setVisible(self.list.reviews.filter.view is not View.CHECK_NEXT)
        self._bulk.setVisible(filtered and workspace.run is not None)
        # After a job, the filter might be about other sentences than those on screen.
        self._bulk.setEnabled(workspace.jobs.current is None)
        self._side.setVisible(total > 0)
        if shown or (total and filtered):
            self._middle.setCurrentWidget(self._reading if shown else self._nothing)
        else:
            self._middle.setCurrentWidget(self._importing if total or workspace.jobs.current else self._empty)

    def _read(self, index: QModelIndex) -> None:
        if index.isValid():
            self.reader.show_review(int(self.list.reviews.numbers[index.row()]), self.list.reviews.filter)

    def _step(self, rows: int) -> None:
        self.list.go_to(self.list.currentIndex().row() + rows)

    def _go_on(self) -> None:
        """To the review's next sentence; but Check next asks about only one in each review."""
        view = self.reader.view
        following = view.currentIndex().row() + 1
        if self.list.reviews.filter.view is View.CONFLICTS or self.workspace.project.curation.sample():
            if not self.reader.go_to_match(self.list.reviews.filter):
                self._step(1)
        elif self.list.reviews.filter.view is View.CHECK_NEXT or following == view.model().rowCount():
            self._step(1)
        else:
            view.go_to(following)

    def _offer_orders(self) -> None:
        def fill(menu: QMenu) -> None:
            def offer(place: QMenu, title: str, order: Order | None) -> None:
                action = place.addAction(title, partial(self.workspace.set_order, order))
                action.setCheckable(True)
                action.setChecked(order == self.workspace.order)

            offer(menu, tr("As imported"), None)
            for key, (high, low) in {
                DATE: (tr("Newest first"), tr("Oldest first")),
                RATING: (tr("Most stars first"), tr("Fewest stars first")),
                SCORE: (tr("Most positive first"), tr("Most negative first")),
            }.items():
                menu.addSeparator()
                offer(menu, high, Order(key, descending=True))
                offer(menu, low, Order(key))
            menu.addSeparator()
            for name in number_columns(self.workspace.project):
                ways = menu.addMenu(literal(name[:60]))
                offer(ways, tr("Highest first"), Order(name, descending=True, is_column=True))
                offer(ways, tr("Lowest first"), Order(name, is_column=True))

        popup_menu(self._sorting, fill)

    def _clear_filter(self) -> None:
        self.workspace.set_filter(Filter())

    def _offer_bulk(self) -> None:
        popup_menu(self._bulk, partial(fill_bulk_menu, self.workspace))
