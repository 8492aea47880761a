"""The list of keys for reading and correcting."""

from PySide6.QtWidgets import QGridLayout, QWidget

from lse_app.translation import tr
from lse_app.widgets.basics import label
from lse_app.widgets.dialogs import Dialog


def show_keys(parent: QWidget) -> None:
    keys = {
        "J   K": tr("Next and previous review"),
        "→   ←": tr("Into the sentences, and back to the list"),
        "↓   ↑": tr("Next and previous sentence, or review in the list"),
        "+   0   −": tr("The sentence is positive, neutral or negative"),
        "1 … 9   A": tr("Add or remove an aspect; A lists them all"),
        "E": tr("The sentence is an explanation, or is not"),
        "C": tr("Confirm the sentence's sentiment and aspects, and go on"),
        "Backspace": tr("Back to the model's labels"),
        "T": tr("Start a theme from this sentence"),
        "L": tr("Label the whole review"),
        "N": tr("Add a note on this review"),
    }
    grid = QGridLayout()
    grid.setHorizontalSpacing(28)
    for line, (key, effect) in enumerate(keys.items()):
        grid.addWidget(label(key, "heading"), line, 0)
        grid.addWidget(label(effect), line, 1)
    dialog = Dialog(parent, tr("Keys for reading and correcting"), tr("Close"), cancellable=False)
    dialog.body.addLayout(grid)
    dialog.open()
