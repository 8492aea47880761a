"""The field in which terms and sentiment words are typed, with what the reviews say of them beneath it."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from lse_app.aspects_page.counts import Counter, sentences_found
from lse_app.translation import tr
from lse_app.widgets.basics import Glyph, column, label, row
from lse_app.workspace import Workspace
from lse_core.lexicon.aspects import Aspect
from lse_core.lexicon.editing import sharing, split_list

TYPING_PAUSE = 120  # milliseconds


class PhraseEntry(QWidget):
    typed = Signal(str)  # the phrase that is being typed

    def __init__(self, workspace: Workspace, name: str, placeholder: str, hint: str, *buttons: QWidget) -> None:
        super().__init__()
        self.aspect: Aspect | None = None  # that the phrases are meant for
        self._workspace = workspace
        self._hint = hint
        self._counter = Counter(workspace, self, "search")
        self._counter.counted.connect(self._describe)
        self._pause = QTimer(self, singleShot=True, interval=TYPING_PAUSE)
        self._pause.timeout.connect(self.look_up)
        self.field = QLineEdit(placeholderText=placeholder, maxLength=1 << 20)
        self.field.setAccessibleName(name)
        self.field.textChanged.connect(self._pause.start)
        self._warning = Glyph("warning", 16, "warning")
        self._status = label(role="muted", wrap=True)
        self._status.setMinimumHeight(2 * self.fontMetrics().lineSpacing() + 2)
        self._status.setAlignment(Qt.AlignmentFlag.AlignTop)
        status = row(self._warning, self._status, spacing=6)
        status.setAlignment(self._warning, Qt.AlignmentFlag.AlignTop)
        status.setStretchFactor(self._status, 1)
        self.setLayout(column(row(self.field, *buttons, spacing=6), status, spacing=4))
        self._describe()

    def phrases(self) -> list[str]:
        return split_list(self.field.text())

    def take(self) -> list[str]:
        phrases = self.phrases()
        self.field.clear()
        self.field.setFocus()
        return phrases

    def look_up(self) -> None:
        last = self.phrases()[-1:]
        self._counter.count(last, self.aspect.exclusions if self.aspect else ())
        self._describe()
        if last:
            self.typed.emit(last[0])

    def _describe(self) -> None:
        phrases = self.phrases()
        words, warning = [self._hint], False
        if len(phrases) > 1:
            words = [tr("A list of {count}. Enter adds them all.", count=len(phrases))]
        elif phrases:
            count = self._counter.get(phrases[0])
            owners = sharing(phrases[0], self._workspace.lexicon.aspects) if self.aspect else []
            words = [sentences_found(count), *(tr("Already a term of {name}.", name=owner.name) for owner in owners)]
            warning = bool(owners) or count == (0, True)
        self._status.setText(" ".join(words))
        self._warning.setVisible(warning)
