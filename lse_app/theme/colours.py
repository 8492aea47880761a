"""The colours of both themes, and the arithmetic that keeps text readable on them."""

from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtGui import QColor

READABLE = 4.5  # the WCAG AA contrast ratio for text


@dataclass(frozen=True)
class Colours:
    dark: bool
    background: str  # behind cards
    surface: str  # cards, lists, fields
    hover: str
    border: str
    outline: str  # the edge of a control
    text: str
    muted: str
    accent: str
    on_accent: str
    selection: str
    positive: str
    negative: str
    warning: str
    star: str

    def sentiment(self, label: int) -> str:
        return self.positive if label > 0 else self.negative if label < 0 else self.muted

    def fill(self, colour: str) -> str:
        """A tint of `colour` on which `text` and `ink(colour)` can be read."""
        return blend(self.surface, colour, 0.27 if self.dark else 0.2)

    def mark(self, colour: str) -> str:
        """`colour` for a dot or a line, lightened where the ground is dark."""
        return self.ink(colour) if self.dark else colour

    def ink(self, colour: str) -> str:
        """`colour`, shifted just enough to be read on its fill, the surface and a selection."""
        return _readable(colour, (self.fill(colour), self.background, self.selection), self.dark)


LIGHT = Colours(
    dark=False,
    background="#f4f5f8",
    surface="#ffffff",
    hover="#eceef3",
    border="#e1e4eb",
    outline="#c7ccd8",
    text="#1a1f2b",
    muted="#5c6475",
    accent="#4353d9",
    on_accent="#ffffff",
    selection="#eceffd",
    positive="#08705f",
    negative="#bb3218",
    warning="#8a5a00",
    star="#d98a00",
)
DARK = Colours(
    dark=True,
    background="#13151b",
    surface="#1b1e27",
    hover="#262a36",
    border="#2c313e",
    outline="#434a5c",
    text="#eef0f5",
    muted="#9ea6b8",
    accent="#93a0ff",
    on_accent="#11142b",
    selection="#282e4a",
    positive="#4fd1b5",
    negative="#ff9078",
    warning="#f0bb55",
    star="#f0b03c",
)


def blend(base: str, colour: str, share: float) -> str:
    below, above = QColor(base), QColor(colour)
    pairs = ((below.red(), above.red()), (below.green(), above.green()), (below.blue(), above.blue()))
    return "#" + "".join(f"{round(low + (high - low) * share):02x}" for low, high in pairs)


def contrast(first: str, second: str) -> float:
    darker, lighter = sorted((_luminance(first), _luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: str) -> float:
    value = QColor(colour)
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in (value.redF(), value.greenF(), value.blueF())
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@lru_cache(maxsize=512)
def _readable(colour: str, grounds: tuple[str, ...], lighten: bool) -> str:
    extreme = "#ffffff" if lighten else "#000000"
    shades = (blend(colour, extreme, step / 20) for step in range(20))
    return next((shade for shade in shades if all(contrast(shade, ground) >= READABLE for ground in grounds)), extreme)
