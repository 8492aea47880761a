"""The list of keys for reading and correcting."""

from PySide6.QtWidgets import QGridLayout, QWidget

from lse_app.translation import tr
from lse_app.widgets.basics import keys_text, label
from lse_app.widgets.dialogs import Dialog


def show_keys(parent: QWidget) -> None:
    keys = {
        "J   K": tr("Next and previous review"),
        "→   ←": tr("Into the sentences, and back to the list"),
        "↓   ↑": tr("Next and previous sentence, or review in the list"),
        "+   0   −": tr("The sentence is positive, neutral or negative"),
        "1 … 9   A": tr("Add or remove an aspect; A finds any of them"),
        "E": tr("The sentence is an explanation, or is not"),
        "C": tr("Confirm the sentence's sentiment and aspects, and go on"),
        "Backspace": tr("Back to the model's labels"),
        "O": tr("In a conflict, take the other person's label"),
        f"→   {keys_text('Shift+Right')}": tr("Inside a sentence: move the cursor; select words"),
        "S": tr("Split at the cursor, or make the selection a sentence"),
        f"M   {keys_text('Shift+M')}": tr("Join to the next sentence; to the one before"),
        "W   F": tr("Add the selection as a term or sentiment word; search for it"),
        "T": tr("Start a theme from the selection or the sentence"),
        "P": tr("Pin the selection or the sentence as a quote for the report"),
        "L": tr("Label the whole review"),
        "N": tr("Add a note on this review"),
        keys_text("Shift+Delete"): tr("Remove this review…"),
    }
    grid = QGridLayout()
    grid.setHorizontalSpacing(28)
    for line, (key, effect) in enumerate(keys.items()):
        grid.addWidget(label(key, "heading"), line, 0)
        grid.addWidget(label(effect), line, 1)
    dialog = Dialog(parent, tr("Keys for reading and correcting"), tr("Close"), cancellable=False)
    dialog.body.addLayout(grid)
    dialog.open()
