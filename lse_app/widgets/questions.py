"""Choosing one of a survey's open questions."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QSizePolicy

from lse_app.translation import tr
from lse_app.widgets.basics import plain_tip
from lse_app.workspace import Workspace

_WIDEST_LIST = 800


class QuestionChoice(QComboBox):
    """It sets the filter's question, and shows only where there are several. Add it to a layout, then `refresh`."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.setAccessibleName(tr("Question"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.activated.connect(lambda _: workspace.set_filter(replace(workspace.filter, question=self.currentData())))
        workspace.filter_changed.connect(self.refresh)
        workspace.reviews_changed.connect(self.refresh)

    def refresh(self) -> None:
        questions, chosen = self._workspace.project.reviews.questions(), self._workspace.filter.question
        self.clear()
        self.addItem(tr("All questions"), "")
        for question in questions:
            self.addItem(" ".join(question.split()), question)
        self.setCurrentIndex(max(self.findData(chosen), 0))
        self.setToolTip(plain_tip(self.currentText()))
        self.setVisible(bool(questions))

    def showPopup(self) -> None:
        self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + 40, _WIDEST_LIST))
        super().showPopup()
