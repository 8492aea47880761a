"""What the window remembers between starts."""

import os
from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings

_MOST_RECENT = 8


class Preferences:
    def __init__(self, settings: QSettings) -> None:
        self._settings = settings

    @property
    def language(self) -> str:
        """Empty to follow the system."""
        return str(self._settings.value("language", ""))

    @language.setter
    def language(self, choice: str) -> None:
        self._settings.setValue("language", choice)

    @property
    def theme(self) -> str:
        """Empty to follow the system."""
        return str(self._settings.value("theme", ""))

    @theme.setter
    def theme(self, choice: str) -> None:
        self._settings.setValue("theme", choice)

    @property
    def name(self) -> str:
        """That her labels bear; empty until she gives it."""
        return str(self._settings.value("name", ""))

    @name.setter
    def name(self, name: str) -> None:
        self._settings.setValue("name", name)

    @property
    def asked_for_name(self) -> bool:
        return bool(self._settings.value("asked_for_name", False, bool))

    @asked_for_name.setter
    def asked_for_name(self, asked: bool) -> None:
        self._settings.setValue("asked_for_name", asked)

    @property
    def geometry(self) -> QByteArray:
        saved = self._settings.value("geometry")
        return saved if isinstance(saved, QByteArray) else QByteArray()

    @geometry.setter
    def geometry(self, saved: QByteArray) -> None:
        self._settings.setValue("geometry", saved)

    def recent_projects(self) -> list[Path]:
        """The latest first, without those that are gone."""
        saved = self._settings.value("recent", [], list)
        paths = [Path(name) for name in saved] if isinstance(saved, list) else []
        return [path for path in paths if os.path.isfile(path)]  # noqa: PTH113 - Path.is_file raises without permission

    def remember_project(self, path: Path) -> None:
        paths = dict.fromkeys([path, *self.recent_projects()])
        self._settings.setValue("recent", [str(each) for each in paths][:_MOST_RECENT])
