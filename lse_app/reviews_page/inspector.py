"""Under the reader: the selected sentence's labels, as buttons that correct them, and why the model chose them."""

from collections.abc import Callable
from functools import partial
from itertools import compress

from PySide6.QtWidgets import QFrame, QLayout, QPushButton

from lse_app.people.wording import judgement_text
from lse_app.reviews_page.correcting import Corrector
from lse_app.reviews_page.review import Review
from lse_app.reviews_page.why import Why
from lse_app.sentiments import KEYS, SIGNS, sentiment_names
from lse_app.translation import tr
from lse_app.widgets.basics import Button, ElidedLabel, clear_layout, column, label, plain_tip
from lse_app.widgets.chips import Chip, FlowLayout
from lse_app.workspace import Workspace
from lse_core.lexicon.aspects import Aspect
from lse_core.project.changes import labels_before
from lse_core.project.filters import View

_MOST_CHIPS = 16  # as many as are proposed
_MOST_PEOPLE = 5


class Inspector(QFrame):
    def __init__(self, workspace: Workspace, corrector: Corrector, more_aspects: QPushButton) -> None:
        super().__init__()
        self.setProperty("role", "footer")
        self.setAccessibleName(tr("Selected sentence"))
        self._corrector = corrector
        self._sentiments = {
            side: self._toggle(f"{SIGNS[side]} {name}", KEYS[side][0], partial(corrector.set_sentiment, side))
            for side, name in sentiment_names().items()
        }
        self._explanation = self._toggle("◆ " + tr("Explanation"), "E", corrector.toggle_explanation)
        self._withdraw = Button(tr("Reset"), corrector.withdraw, "link", tip=tr("Back to the model's labels"))
        self._more_aspects = more_aspects
        self._aspects: tuple[Aspect, ...] = ()
        self._chips: list[Chip] = []
        self._chip_layout: QLayout = FlowLayout(4)
        self._workspace = workspace
        self._has_model = not workspace.project.curation.sample()
        self._before = ElidedLabel(role="muted")
        self._people = label(wrap=True)
        self._people.setAccessibleName(tr("People's labels"))
        self.why = Why(workspace)
        tip = tr("The sentiment and aspects are right: let the model learn from them, and go on. Key: C")
        confirm = Button(tr("Confirm"), corrector.confirm, "toggle", "check", tip)
        buttons = FlowLayout(4)
        for button in (*self._sentiments.values(), self._explanation, confirm, self._withdraw, more_aspects):
            button.setFixedHeight(28)  # their signs come from fonts of different heights
            buttons.addWidget(button)
        self.setLayout(
            column(buttons, self._chip_layout, self._people, self._before, self.why, margins=(16, 10, 16, 6))
        )

    @staticmethod
    def _toggle(text: str, key: str, act: Callable[[], object]) -> Button:
        button = Button(text, act, "toggle", tip=tr("Correct this sentence. Key: {key}", key=key))
        button.setCheckable(True)
        return button

    def refresh(self) -> None:
        review, sentence = self._corrector.review, self._corrector.sentence
        self.setVisible(sentence is not None)
        if review is None or sentence is None:
            return
        labels = review.labels
        for side, button in self._sentiments.items():
            button.setChecked(bool(labels.sentiment[sentence] == side))
        self._explanation.setChecked(bool(labels.explanation[sentence]))
        self._withdraw.setVisible(bool(labels.cut[sentence]))
        if review.aspects != self._aspects:
            self._make_chips(review.aspects)
        for chip, shown in zip(self._chips, labels.aspects[sentence], strict=False):
            chip.setChecked(bool(shown))
        self._more_aspects.setVisible(len(review.aspects) > _MOST_CHIPS)
        self._show_people(review)
        self._before.setVisible(self._workspace.filter.view is View.CHANGED)
        if self._workspace.filter.view is View.CHANGED:
            self._before.setText(self._earlier_labels(review, sentence))
        self.why.setVisible(self._has_model)
        if self._has_model:
            self.why.explain(review, sentence)

    def _show_people(self, review: Review) -> None:
        lines = [judgement_text(each, review.aspects) for each in self._corrector.judgements()[-_MOST_PEOPLE:]]
        self._people.setText("\n".join([tr("In conflict:")] * bool(self._corrector.rivals()) + lines))
        self._people.setVisible(bool(lines))

    def _earlier_labels(self, review: Review, sentence: int) -> str:
        before = self._workspace.project.previous.labels([review.number])
        sentiment, shown = (values[sentence] for values in labels_before(review.labels, before))
        named = {aspect.id: aspect.name for aspect in review.aspects}
        names = ", ".join(named.get(each, "") for each in compress(before.aspect_ids, shown)) or tr("No aspect")
        return tr(
            "In run {number}: {sentiment} · {aspects}",
            number=self._workspace.project.runs.previous_id(),
            sentiment=sentiment_names()[sentiment],
            aspects=names,
        )

    def _make_chips(self, aspects: tuple[Aspect, ...]) -> None:
        clear_layout(self._chip_layout)
        self._aspects, self._chips = aspects, []
        for place, aspect in enumerate(aspects[:_MOST_CHIPS]):
            chip = Chip(aspect.name, aspect.colour, checkable=True, key=str(place + 1) if place < 9 else "")
            chip.setToolTip(plain_tip(tr("Correct this sentence. Key: {key}", key=place + 1 if place < 9 else "A")))
            chip.clicked.connect(lambda _=False, place=place: self._corrector.toggle_aspect(place))
            self._chip_layout.addWidget(chip)
            self._chips.append(chip)
