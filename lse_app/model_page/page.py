"""The Model page."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget, QTabBar

from lse_app.model_page.accuracy import AccuracyCard
from lse_app.model_page.curves import CurvesCard
from lse_app.model_page.labelling import LabellingCard
from lse_app.model_page.runs import RunsCard
from lse_app.model_page.settings import SettingsCard
from lse_app.page import Page
from lse_app.theme.current import theme
from lse_app.translation import tr
from lse_app.widgets.basics import Button, column, frame, limit_width, row, stretched
from lse_app.widgets.panels import EmptyState
from lse_app.workspace import Workspace

TRAINING_TAB = 0


class ModelPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._tabs = QTabBar(drawBase=False, expanding=False, usesScrollButtons=False)
        self._tabs.setAccessibleName(tr("Parts of the Model page"))
        self._tabs.addTab(tr("Training"))
        self._tabs.addTab(tr("Accuracy check"))
        self._settings = SettingsCard(workspace)
        limit_width(self._settings, 300, 340)
        self._runs = RunsCard(workspace)
        self._no_runs = frame(
            row(self._untrained(tr("Each run is kept here, so you can compare and go back."))), "card"
        )
        self._curves = CurvesCard()
        self._curves.setMaximumHeight(220)
        self._labelling = LabellingCard(workspace)
        self._accuracy = AccuracyCard(workspace, self._labelling.start_over)
        limit_width(self._accuracy, 340, 440)
        self._history = QStackedWidget()
        self._history.addWidget(self._no_runs)
        self._history.addWidget(self._runs)
        history = stretched(column(self._history, self._curves, spacing=12), 3, 2)
        self._training = frame(stretched(row(self._settings, history, spacing=12), 1, 2))
        self._check = frame(stretched(row(self._labelling, self._accuracy, spacing=12), 3, 2))
        self._nothing_to_check = self._untrained(tr("Train first. Then label a few reviews to see how right it is."))
        self._views = QStackedWidget()
        for view in (self._training, self._check, self._nothing_to_check):
            self._views.addWidget(view)
        self.setLayout(column(row(self._tabs, None), self._views, spacing=10, margins=(16, 8, 16, 16)))

        self._tabs.currentChanged.connect(self.refresh)
        self._tabs.tabBarClicked.connect(self._focus_labelling, Qt.ConnectionType.QueuedConnection)
        self._runs.chosen.connect(self._draw_curves)
        workspace.curves_changed.connect(self._draw_curves)
        workspace.about_to_train.connect(self._settings.commit)
        self.refresh_on(workspace.labels_changed, workspace.jobs.changed, theme.changed)

    def refresh(self) -> None:
        trained = self.workspace.run is not None
        if self._tabs.currentIndex() == TRAINING_TAB:
            self._views.setCurrentWidget(self._training)
            self._history.setCurrentWidget(self._runs if trained else self._no_runs)
            self._settings.refresh()
            self._runs.refresh()
            self._draw_curves()
        elif trained:
            self._views.setCurrentWidget(self._check)
            self._labelling.refresh()
            self._accuracy.refresh()
        else:
            self._views.setCurrentWidget(self._nothing_to_check)

    def _untrained(self, hint: str) -> EmptyState:
        return EmptyState("model", tr("No model yet"), hint, Button(tr("Train now"), self.workspace.train, "primary"))

    def _focus_labelling(self) -> None:
        if self._labelling.isVisible():
            self._labelling.setFocus()

    def _draw_curves(self) -> None:
        if not self.isVisible():
            return
        if self.workspace.training:
            self._curves.draw(tr("Training now"), self.workspace.curves)
        elif run := self._runs.run:
            self._curves.draw(tr("Run {number}", number=run.id), run.report.curves)
        else:
            self._curves.draw("", {})
