"""The preset and the settings of the next run."""

import unicodedata
from dataclasses import asdict
from functools import partial
from typing import Any

from PySide6.QtWidgets import QComboBox, QLineEdit

from lse_app.model_page.wording import number_text, numeric_settings, preset_text, presets
from lse_app.translation import tr, translate
from lse_app.widgets.basics import Button, column, frame, label, row
from lse_app.widgets.panels import Card, Notice, scrolling
from lse_app.workspace import Workspace
from lse_core.models.settings import Settings
from lse_core.support.messages import UserError


class SettingsCard(Card):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(tr("Settings for the next run"))
        self._workspace = workspace
        self._curation = workspace.project.curation
        self._reset = Button(tr("Reset"), lambda: self._save(**asdict(Settings())), "link")
        self.header.addWidget(self._reset)
        self._preset = QComboBox()
        self._preset.setAccessibleName(tr("Preset"))
        for name, choice in presets().items():
            self._preset.addItem(choice.title, name)
        self._preset.activated.connect(self._choose_preset)
        self._preset_tip = label(role="muted", wrap=True)
        self._refusal = Notice()
        form = column(row(label(tr("Preset")), None, self._preset), self._preset_tip, spacing=3)
        self._fields: dict[str, QLineEdit] = {}
        for name, choice in numeric_settings().items():
            field = self._fields[name] = QLineEdit()
            field.setAccessibleName(choice.title)
            field.setAccessibleDescription(choice.tip)
            field.editingFinished.connect(partial(self._read, name))
            form.addSpacing(9)
            form.addLayout(row(label(choice.title), None, field))
            form.addWidget(label(choice.tip, "muted", wrap=True))
        for widget in (self._preset, *self._fields.values()):
            widget.setFixedWidth(100)
        form.addStretch(1)
        form.addWidget(label(tr("Grey values are the preset's."), "muted", wrap=True))
        self.body.addWidget(self._refusal)
        self.body.addWidget(scrolling(frame(form)), 1)

    def refresh(self) -> None:
        settings = self._curation.settings()
        self._preset.setCurrentIndex(self._preset.findData(settings.preset))
        self._preset_tip.setText(presets()[settings.preset].tip)
        for name, field in self._fields.items():
            field.setPlaceholderText(preset_text(settings, name))
            if not field.isModified():
                field.setText(number_text(getattr(settings, name)))
        self._reset.setEnabled(settings != Settings())

    def commit(self) -> None:
        """Take what is still being typed: a click on Train does not move the focus."""
        for name in self._fields:
            self._read(name)

    def _choose_preset(self) -> None:
        self._save(preset=self._preset.currentData())

    def _read(self, name: str) -> None:
        field = self._fields[name]
        if not field.isModified():
            return
        field.setModified(False)
        try:
            self._save(**{name: _number(name, field.text())})
        except UserError as error:
            self._refusal.say(translate(error.message), "error")
        self.refresh()

    def _save(self, **values: object) -> None:
        self._refusal.clear()
        self._workspace.curate(tr("Change the settings"), partial(self._curation.edit_settings, **values))


def _number(name: str, typed: str) -> Any:
    text = unicodedata.normalize("NFKC", typed).strip().replace("。", ".")
    if not text:
        return getattr(Settings(), name)
    try:
        if name == "seed":
            return int(text)
        return float(text[:-1]) / 100 if text.endswith("%") else float(text)
    except ValueError:
        raise UserError("“{text}” is not a number that this setting takes.", text=typed) from None
