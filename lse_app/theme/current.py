"""The theme in use."""

from dataclasses import asdict
from importlib.resources import files
from pathlib import Path
from string import Template

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from lse_app.theme.colours import DARK, LIGHT, Colours, blend

ICONS = Path(str(files("lse_resources") / "icons"))
# Han characters have regional shapes: name the Simplified Chinese fonts, or a Japanese one may be picked.
FONTS = ["Segoe UI", "Microsoft YaHei UI", "Helvetica Neue", "PingFang SC", "Noto Sans", "Noto Sans CJK SC"]


class Appearance(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.colours = LIGHT
        self._choice: str | None = None

    def apply(self, choice: str) -> None:
        """Use "light" or "dark"; "" follows the system."""
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        first = self._choice is None
        self._choice = choice
        if first:
            application.setStyle("Fusion")
            application.setFont(font())
            application.styleHints().colorSchemeChanged.connect(self._follow_system)
        system_is_dark = application.styleHints().colorScheme() == Qt.ColorScheme.Dark
        colours = DARK if choice == "dark" or (not choice and system_is_dark) else LIGHT
        if first or colours != self.colours:
            self.colours = colours
            application.setPalette(_palette(colours))
            application.setStyleSheet(_stylesheet(colours))
            self.changed.emit()

    def _follow_system(self) -> None:
        self.apply(self._choice or "")


theme = Appearance()


def font(pixels: int = 13, bold: bool = False) -> QFont:
    result = QFont(FONTS)
    result.setStyleHint(QFont.StyleHint.SansSerif)
    result.setPixelSize(pixels)
    result.setBold(bold)
    return result


def _palette(colours: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(colours.surface), QColor(colours.background))
    roles = {
        colours.surface: (role.Base, role.ToolTipBase),
        colours.background: (role.AlternateBase,),
        colours.text: (role.Text, role.WindowText, role.ButtonText, role.ToolTipText),
        colours.muted: (role.PlaceholderText,),
        colours.accent: (role.Highlight, role.Link, role.Accent),
        colours.on_accent: (role.HighlightedText,),
    }
    for colour, coloured in roles.items():
        for each in coloured:
            palette.setColor(each, QColor(colour))
    for each in (role.Text, role.WindowText, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(blend(colours.surface, colours.muted, 0.6)))
    return palette


def _stylesheet(colours: Colours) -> str:
    template = Template((files("lse_resources") / "window.qss").read_text(encoding="utf-8"))
    tones = {"info": colours.accent, "success": colours.positive, "warning": colours.warning, "error": colours.negative}
    return template.substitute(
        asdict(colours),
        icons=ICONS.as_posix(),
        tick="tick-dark" if colours.dark else "tick-light",
        disabled=blend(colours.surface, colours.muted, 0.6),
        accent_hover=blend(colours.accent, colours.text, 0.18),
        **{f"{name}_fill": blend(colours.surface, colour, 0.1) for name, colour in tones.items()},
        **{f"{name}_edge": blend(colours.surface, colour, 0.35) for name, colour in tones.items()},
    )
