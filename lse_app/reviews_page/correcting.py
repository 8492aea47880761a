"""The corrections that the analyst can make to the review at hand, as actions with their keys."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from lse_app.people.wording import judgement_text
from lse_app.reviews_page.review import Review
from lse_app.sentiments import KEYS, sentiment_names
from lse_app.theme.icons import icon
from lse_app.translation import tr
from lse_app.widgets.basics import literal
from lse_app.widgets.menus import popup_menu
from lse_app.workspace import Workspace
from lse_core.labels.annotations import Sentiment
from lse_core.labels.corrections import Correction
from lse_core.labels.people import Judgement, disputes, latest_of_each


def shortcut(owner: QWidget, title: str, act: Callable[[], object], *keys: str) -> QAction:
    """An action whose keys work while the focus is inside `owner`, unless a text field wants them."""
    action = QAction(title, owner)
    action.setShortcuts([QKeySequence(key) for key in keys])
    action.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
    action.triggered.connect(lambda: act())
    owner.addAction(action)
    return action


class Corrector(QObject):
    confirmed = Signal()

    def __init__(self, workspace: Workspace, owner: QWidget) -> None:
        super().__init__(owner)
        self.review: Review | None = None
        self.sentence: int | None = None
        self._workspace = workspace
        self._actions = [
            shortcut(owner, name, partial(self.set_sentiment, label), *KEYS[label])
            for label, name in sentiment_names().items()
        ]
        self._actions.append(shortcut(owner, tr("Explanation"), self.toggle_explanation, "E"))
        self._actions.append(shortcut(owner, tr("Confirm"), self.confirm, "C"))
        self._actions.append(shortcut(owner, tr("Back to the model's labels"), self.withdraw, "Backspace", "Del"))
        self._actions.append(shortcut(owner, tr("Take the other person's label"), self.take_other, "O"))
        self._owner = owner
        for place in range(9):
            shortcut(owner, "", partial(self.toggle_aspect, place), str(place + 1))

    def set_sentiment(self, label: int) -> None:
        self._correct(tr("Correct sentiment"), sentiment=Sentiment(label))

    def toggle_explanation(self) -> None:
        if self.review and self.sentence is not None:
            self._correct(tr("Correct explanation"), explanation=not self.review.labels.explanation[self.sentence])

    def toggle_aspect(self, place: int) -> None:
        if self.review and self.sentence is not None and place < len(self.review.aspects):
            shown = self.review.aspect_ids_of(self.sentence)
            offered = frozenset(self.review.labels.aspect_ids)
            self._correct(tr("Correct aspects"), aspect_ids=shown ^ {self.review.aspects[place].id}, offered=offered)

    def confirm(self) -> None:
        """Labels that are right teach the model too."""
        if self.review and self.sentence is not None:
            edit = self._workspace.project.confirm(self.review.number, self.review.labels, self.sentence)
            self._workspace.record_correction(tr("Confirm"), edit)
            self.confirmed.emit()

    def withdraw(self) -> None:
        if self.review and self.sentence is not None and self.review.labels.cut[self.sentence]:
            edit = self._workspace.project.corrections.withdraw(self.review.number, self.review.span(self.sentence))
            self._workspace.record_correction(tr("Withdraw correction"), edit)

    def judgements(self) -> list[Judgement]:
        """What each person has said of the sentence, and of its review."""
        if not self.review or self.sentence is None:
            return []
        span = (self.review.number, *self.review.span(self.sentence))
        return [each for each in latest_of_each(self.review.judgements) if each.of_review or each.is_about(*span)]

    def rivals(self) -> list[Judgement]:
        """The colleagues' among those that are in dispute."""
        contested = {(each.person, each.label.span) for each in disputes(self.review.judgements if self.review else [])}
        return [each for each in self.judgements() if each.colleague and (each.person, each.label.span) in contested]

    def take_other(self) -> None:
        def take(judgement: Judgement) -> None:
            assert self.review is not None
            edit = self._workspace.project.take_over(judgement, self.review.span(self.sentence or 0))
            self._workspace.record_correction(tr("Decide a conflict"), edit)
            self.confirmed.emit()

        def offer(menu: QMenu) -> None:
            for each in rivals:
                menu.addAction(literal(judgement_text(each, self._workspace.lexicon.aspects)), partial(take, each))
            menu.setActiveAction(menu.actions()[0])

        if len(rivals := self.rivals()) == 1:
            take(rivals[0])
        elif rivals:
            popup_menu(self._owner, offer, self._owner.rect().center())

    def label_review(self, label: int) -> None:
        if self.review:
            edit = self._workspace.project.corrections.add([], {self.review.number: Sentiment(label)})
            self._workspace.record_correction(tr("Label review"), edit)

    def withdraw_review(self) -> None:
        if self.review:
            edit = self._workspace.project.corrections.withdraw(self.review.number)
            self._workspace.record_correction(tr("Withdraw correction"), edit)

    def fill_sentence_menu(self, menu: QMenu) -> None:
        menu.addActions(self._actions[:3])
        menu.addSeparator()
        self.fill_aspect_menu(menu.addMenu(tr("Aspects")))
        menu.addActions(self._actions[3:] if self.rivals() else self._actions[3:-1])

    def fill_aspect_menu(self, menu: QMenu) -> None:
        if self.review and self.sentence is not None:
            for place, aspect in enumerate(self.review.aspects):
                action = menu.addAction(literal(aspect.name), partial(self.toggle_aspect, place))
                shown = self.review.labels.aspects[self.sentence, place]
                action.setIcon(icon("check" if shown else "dot", aspect.colour))

    def fill_review_menu(self, menu: QMenu) -> None:
        for label, name in sentiment_names().items():
            menu.addAction(name, partial(self.label_review, label))
        menu.addSeparator()
        withdraw = menu.addAction(tr("Withdraw this review's corrections"), self.withdraw_review)
        labels = self.review.labels if self.review else None
        withdraw.setEnabled(labels is not None and bool(labels.review_corrected[0] or labels.cut.any()))

    def _correct(self, title: str, **fields: Any) -> None:
        if self.review and self.sentence is not None:
            correction = Correction(self.review.number, *self.review.span(self.sentence), **fields)
            self._workspace.record_correction(title, self._workspace.project.corrections.add([correction]))
