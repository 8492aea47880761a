"""One file before it is imported: the guesses, which the analyst can change, and the rows as they come out."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from PySide6.QtCore import QDate, Signal
from PySide6.QtWidgets import QComboBox, QDateEdit, QGridLayout, QMenu, QSizePolicy, QTabWidget, QWidget

from lse_app.background.queries import Background
from lse_app.translation import tr, translate
from lse_app.widgets.basics import column, frame, label, literal, plain_tip, row
from lse_app.widgets.menus import MenuField
from lse_app.widgets.panels import Notice
from lse_app.widgets.tables import TextTable
from lse_core.reviews.options import ENCODINGS, NO_COLUMN, SCALES, DateOrder, ImportOptions, Question
from lse_core.reviews.preview import Preview, preview
from lse_core.support.messages import Message, UserError

# A choice here can rename the columns or change their meaning, so those that rest on it are guessed afresh.
_COLUMNS = ("text", "rating", "date", "id", "nps", "scale", "date_order")
_RESTS_ON = {"sheet": _COLUMNS, "encoding": _COLUMNS, "header": _COLUMNS, "rating": ("scale",), "date": ("date_order",)}
_BUTTONS = 4


def _shortened(name: str, length: int) -> str:
    """A survey's questions often differ only in their last words."""
    return name if len(name) <= length else f"{name[: length // 3]}…{name[length // 3 + 1 - length :]}"


class FilePreview(QWidget):
    changed = Signal()

    def __init__(self, path: Path, background: Background) -> None:
        super().__init__()
        self.path = path
        self.options = ImportOptions()  # only what the analyst has set
        self.preview: Preview | None = None
        self.ready = False
        self._worker = background.worker("preview")
        self._reading = background.query(self)
        self._text = MenuField(self._offer_text_columns)
        self._text.setAccessibleName(tr("Review text"))
        self._saved_on = QDateEdit(QDate.currentDate())
        self._saved_on.setCalendarPopup(True)
        self._saved_on.setDisplayFormat("yyyy-MM-dd")
        self._saved_on.setKeyboardTracking(False)
        self._saved_on.setAccessibleName(tr("Collected on"))
        self._saved_on.dateChanged.connect(self._count_back)
        self._fields: dict[str, QComboBox] = {}
        self._cells: dict[str, QWidget] = {}
        self._choices: dict[str, dict[Any, str]] = {}
        self._notice = Notice()
        self._count = label(role="muted")
        self._result, self._source = TextTable(tr("As it will be imported")), TextTable(tr("As in the file"))
        tables = self._tables = QTabWidget()
        for table in (self._result, self._source):
            tables.addTab(table, table.accessibleName())
        tables.setCornerWidget(self._count)
        layout = column(
            self._lay_out_fields(), self._notice, frame(row(tables, margins=(10, 2, 10, 8)), "card"), spacing=10
        )
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self._offer("encoding", {name: name.upper() for name in ENCODINGS}, None, tr("Automatic"))
        self._read()

    @property
    def reading(self) -> bool:
        return self._reading.busy

    def _lay_out_fields(self) -> QGridLayout:
        titles = {
            "rating": tr("Rating"),
            "date": tr("Date"),
            "id": tr("Id"),
            "nps": tr("Recommendation (0–10)"),
            "header": tr("First row"),
            "scale": tr("Rating scale"),
            "date_order": tr("Date order"),
            "encoding": tr("Encoding"),
            "sheet": tr("Sheet"),
        }
        for option, title in titles.items():
            field = self._fields[option] = QComboBox()
            field.setEnabled(False)
            field.setAccessibleName(title)
            field.activated.connect(partial(self._choose, option))
        grid = QGridLayout()
        grid.setHorizontalSpacing(12)
        for place, (option, widget) in enumerate(
            {"text": self._text, **self._fields, "saved_on": self._saved_on}.items()
        ):
            widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            cell = self._cells[option] = frame(column(label(widget.accessibleName(), "section"), widget, spacing=3))
            # A workbook has sheets instead of an encoding, in the same place.
            grid.addWidget(cell, *divmod(place - (place > 8), 5))
            grid.setColumnStretch(place % 5, 1)
        self._cells["sheet"].hide()
        self._cells["saved_on"].hide()
        return grid

    def _choose(self, option: str, place: int) -> None:
        self._set(option, list(self._choices[option])[place])

    def _set(self, option: str, value: object) -> None:
        changes: dict[str, Any] = dict.fromkeys(_RESTS_ON.get(option, ())) | {option: value}
        self.options = replace(self.options, **changes)
        self._read()

    def _count_back(self) -> None:
        self._set("saved_on", self._saved_on.date().toPython())

    def _offer_text_columns(self, menu: QMenu) -> None:
        if self.preview is None:
            return
        columns, chosen = self.preview.columns, self.preview.options.text or ()
        joined = QMenu(tr("Join several columns"), menu)
        for name in columns:
            toggled = tuple(other for other in columns if (other in chosen) != (other == name))
            for holder, text in ((menu, (name,)), (joined, toggled or None)):
                action = holder.addAction(literal(_shortened(name, 80)), partial(self._set, "text", text))
                action.setCheckable(True)
                action.setChecked(name in chosen)
        menu.addSeparator()
        menu.addMenu(joined)

    def _read(self) -> None:
        self.ready = False
        self._count.setText(tr("Reading the file…"))
        self._reading.ask(self._worker, preview, self.path, self.options, done=self._show, failed=self._refuse)
        self.changed.emit()

    def _refuse(self, error: UserError) -> None:
        self._count.clear()
        self._result.fill([], [])
        self._notice.say(self._naming_fields(error.message), "error")
        self.changed.emit()

    def _naming_fields(self, message: Message) -> str:
        """Where a message names an option of the command line, the window has a field."""
        template = tr(message.template)
        for option, field in self._fields.items():
            template = template.replace(f"--{option}", f"“{field.accessibleName()}”")
        inner = {
            name: self._naming_fields(value) for name, value in message.values.items() if isinstance(value, Message)
        }
        return template.format(**message.values | inner)

    def _show(self, seen: Preview) -> None:
        self.preview, self.ready = seen, not seen.questions
        self._count.setText(tr("{count} rows", count=f"{seen.row_count:,}"))
        self._show_options(seen)
        self._tables.setCurrentWidget(self._source if seen.questions else self._result)
        if seen.questions:
            self._ask(seen.questions[0])
        elif seen.has_relative_dates and not self.options.saved_on:
            words = tr("Dates such as “3 weeks ago” are left out, unless you say when the reviews were collected.")
            self._notice.say(words, "warning", (tr("Give the day"), self._count_back))
        elif seen.reading.notes:
            self._notice.say(" ".join(map(self._naming_fields, seen.reading.notes)), "warning")
        else:
            self._notice.clear()
        reviews = seen.reviews
        stars = ["" if np.isnan(rating) else f"{rating:.2g} ★" for rating in reviews.ratings]
        days = ["" if np.isnat(day) else str(day) for day in reviews.dates]
        headers = [tr("Id"), tr("Rating"), tr("Date"), tr("Review text")]
        self._result.fill(headers, list(zip(reviews.ids, stars, days, reviews.texts, strict=True)))
        self._result.setColumnHidden(0, not any(reviews.ids))
        self._source.fill(seen.columns, seen.rows)
        self.changed.emit()

    def _ask(self, question: Question) -> None:
        """In the window's words, since the question's own name an option of the command line."""
        option = question.option
        words = {
            "text": tr("Which column holds the review text?"),
            "rating": tr("Which column holds the rating?"),
            "sheet": tr("Which sheet holds the reviews?"),
            "scale": tr("The ratings fit more than one scale. Which is it?"),
            "date_order": tr("The dates can be read in more than one order. Which is it?"),
        }.get(option, translate(question.message))
        answers = [
            (
                _shortened(self._choices.get(option, {}).get(choice, str(choice)), 30),
                partial(self._set, option, (choice,) if option == "text" else choice),
            )
            for choice in question.choices[:_BUTTONS]
        ]
        self._notice.say(words, "warning", *answers)

    def _show_options(self, seen: Preview) -> None:
        guess, asked = seen.options, {question.option for question in seen.questions}
        chosen = " + ".join(guess.text or ())
        if len(guess.text or ()) > 1:
            chosen = tr("{count} columns: {names}", count=len(guess.text or ()), names=chosen)
        self._text.show_choice(tr("Choose…") if "text" in asked else chosen)
        columns = {NO_COLUMN: tr("(none)")} | {name: _shortened(name, 80) for name in seen.columns}
        orders = (tr("Day, month, year"), tr("Month, day, year"), tr("Year, month, day"))
        choices: dict[str, dict[Any, str]] = {
            "rating": columns,
            "date": columns,
            "id": columns,
            "nps": columns,
            "scale": {top: tr("0 to 1, or percent") if top == 1 else tr("Out of {top}", top=top) for top in SCALES},
            "date_order": dict(zip(DateOrder, orders, strict=True)),
            "sheet": {name: name for name in seen.sheets},
            "header": {True: tr("Column names"), False: tr("A review")},
            "encoding": {name: name.upper() for name in ENCODINGS},
        }
        for option, titles in choices.items():
            if option in asked:
                self._offer(option, titles, None, tr("Choose…"))
            else:
                self._offer(option, titles, getattr(guess, option), tr("Automatic"))
        self._fields["scale"].setEnabled(bool(guess.rating))
        if guess.date_order is None and "date_order" not in asked:
            self._offer("date_order", {}, None, tr("As written"))
            self._fields["date_order"].setEnabled(False)
        self._cells["saved_on"].setVisible(seen.has_relative_dates and bool(self.options.saved_on))
        self._cells["sheet"].setVisible(bool(seen.sheets))
        self._cells["encoding"].setVisible(not seen.sheets)

    def _offer(self, option: str, titles: dict[Any, str], current: object, otherwise: str) -> None:
        field, values = self._fields[option], list(titles)
        self._choices[option] = titles
        field.clear()
        field.setPlaceholderText(otherwise)
        field.addItems(list(titles.values()))
        field.setCurrentIndex(values.index(current) if current in values else -1)
        field.view().setMinimumWidth(field.view().sizeHintForColumn(0) + 30)
        field.setToolTip(plain_tip(field.currentText()))
        field.setEnabled(True)
